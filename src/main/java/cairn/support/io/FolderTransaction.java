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
 * Adds and removes several files of a folder as one transaction. New files are first staged in a hidden folder. The
 * commit only renames, and Ctrl-C waits for it; if a rename fails or the process is killed, the commit is rolled back.
 */
public final class FolderTransaction implements AutoCloseable {
    private static final String WORK = ".cairn-swap";
    private static final String LOCK = ".cairn-lock";

    /** The journal's path within a folder. */
    public static final String JOURNAL = WORK + "/journal";

    private final Path folder;
    private final Path incoming;
    private final Path outgoing;

    /** Lists the incoming files, and exists only while a commit is under way. */
    private final Path journal;

    private final List<String> added = new ArrayList<>();
    private final List<String> removed = new ArrayList<>();
    private final Cleanup cleanup;

    private FolderTransaction(Path folder, FileChannel lock) {
        this.folder = folder;
        this.incoming = folder.resolve(WORK).resolve("new");
        this.outgoing = backupFolderIn(folder);
        this.journal = folder.resolve(JOURNAL);
        this.cleanup = Cleanup.register(() -> {
            try (lock) {
                rollBack();
                RetryingFiles.delete(folder.resolve(LOCK));
                // A process that waits for the lock on this deleted file sees the byte, and opens a new one.
                lock.write(ByteBuffer.allocate(1));
            }
        });
    }

    /** Waits until no other cairn is changing the folder, and rolls back the commit of a killed one. */
    public static FolderTransaction begin(Path folder) throws IOException {
        Folders.create(folder);
        FolderTransaction transaction = new FolderTransaction(folder, lock(folder.resolve(LOCK)));
        transaction.rollBack();
        return transaction;
    }

    /** The folder that holds the replaced files during a commit, and after a killed one. */
    public static Path backupFolderIn(Path folder) {
        return folder.resolve(WORK).resolve("old");
    }

    /** True if a commit in the folder has begun and not ended, so that the folder's files may be inconsistent. */
    public static boolean isUnfinishedIn(Path folder) {
        return Files.exists(folder.resolve(JOURNAL));
    }

    private static FileChannel lock(Path file) throws IOException {
        for (int tries = 0; tries < 1000; tries++) {
            // On Windows, a deleted file may keep its name, and refuse to open, until its last handle is closed.
            FileChannel channel = RetryingFiles.retry(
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

    /** Moves a file into the staging folder. The commit gives it this name. */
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

    private void rollBack() throws IOException {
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
