package cairn.support.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Changes several files of a folder as one step. New files are first written into a hidden folder. The commit is only
 * renames, which Ctrl-C waits for; if one fails, or the process is killed among them, they are undone.
 */
public final class FolderSwap implements AutoCloseable {
    private static final String WORK = ".cairn-swap";
    private static final String LOCK = ".cairn-lock";

    /** Where in a folder the journal lies. */
    public static final String JOURNAL = WORK + "/journal";

    private final Path folder;
    private final Path incoming;
    private final Path outgoing;

    /** Lists the incoming files, and exists only while a commit is under way. */
    private final Path journal;

    private final List<String> added = new ArrayList<>();
    private final List<String> removed = new ArrayList<>();
    private final Cleanup cleanup;

    private FolderSwap(Path folder, FileChannel lock) {
        this.folder = folder;
        this.incoming = folder.resolve(WORK).resolve("new");
        this.outgoing = setAsideIn(folder);
        this.journal = folder.resolve(JOURNAL);
        this.cleanup = Cleanup.later(() -> {
            try (lock) {
                undo();
                RetryingFiles.delete(folder.resolve(LOCK));
                // Whoever waits on this file, which no longer has a name, sees the byte and starts again.
                lock.write(ByteBuffer.allocate(1));
            }
        });
    }

    /** Waits until no other cairn is changing the folder, and undoes what a killed one left. */
    public static FolderSwap begin(Path folder) throws IOException {
        Folders.create(folder);
        FolderSwap swap = new FolderSwap(folder, lock(folder.resolve(LOCK)));
        swap.undo();
        return swap;
    }

    /** Where a commit that was killed has put the files that it was replacing. */
    public static Path setAsideIn(Path folder) {
        return folder.resolve(WORK).resolve("old");
    }

    /** Whether a commit has begun in the folder and not ended, so that its files do not belong together. */
    public static boolean isUnfinishedIn(Path folder) {
        return Files.exists(folder.resolve(JOURNAL));
    }

    private static FileChannel lock(Path file) throws IOException {
        for (int tries = 0; tries < 1000; tries++) {
            // On Windows, a deleted file may keep its name, and refuse to open, until its last handle is closed.
            FileChannel channel = RetryingFiles.patiently(
                    () -> FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (channel.lock().isValid() && channel.size() == 0) {
                return channel;
            }
            channel.close();
        }
        throw new FileAlreadyExistsException(file.toString());
    }

    public Path folder() {
        return folder;
    }

    /** Takes over a file, which the commit puts under this name. */
    public void add(String name, Path file) throws IOException {
        added.add(name);
        Cleanup.uninterrupted(
                () -> RetryingFiles.move(file, Files.createDirectories(incoming).resolve(name)));
    }

    public void remove(String name) {
        removed.add(name);
    }

    public void commit() throws IOException {
        if (added.isEmpty() && removed.isEmpty()) {
            return;
        }
        Cleanup.uninterrupted(() -> {
            Files.createDirectories(outgoing);
            Files.write(journal, added);
            for (String name : removed) {
                RetryingFiles.move(folder.resolve(name), outgoing.resolve(name));
            }
            for (String name : added) {
                RetryingFiles.move(incoming.resolve(name), folder.resolve(name));
            }
            return RetryingFiles.delete(journal);
        });
    }

    private void undo() throws IOException {
        if (Files.exists(journal)) {
            for (String name : Files.readAllLines(journal)) {
                Path placed = folder.resolve(FilenameUtils.getName(name));
                Path staged = incoming.resolve(FilenameUtils.getName(name));
                if (!Files.exists(staged) && Files.isRegularFile(placed)) {
                    RetryingFiles.move(placed, staged);
                }
            }
            try (Stream<Path> old = Files.list(outgoing)) {
                for (Path file : old.toList()) {
                    RetryingFiles.move(file, folder.resolve(file.getFileName()));
                }
            }
            RetryingFiles.delete(journal);
        }
        Folders.delete(folder.resolve(WORK));
    }

    @Override
    public void close() {
        cleanup.close();
    }
}
