package cairn.support.io;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Deletes the temporary files that a killed cairn left. A running cairn holds a lock on its own. */
final class StaleTempFiles {
    /** Identifies this process. Its id alone would not do: ids are reused, on Windows soon. */
    private static final String OWN = Long.toHexString(ProcessHandle.current().pid()) + "-"
            + HexFormat.of().toHexDigits(System.nanoTime());

    private static final AtomicLong NAMES = new AtomicLong();

    /** The possible error in a process's start time, as the system reports it. */
    private static final int SLACK_SECONDS = 2;

    private StaleTempFiles() {}

    /** A name with this prefix that no other temporary file has. */
    static String uniqueName(String prefix) {
        return prefix + OWN + Long.toHexString(NAMES.incrementAndGet());
    }

    /** Creates a file, and locks it until the channel is closed or this process ends. */
    static FileChannel createLocked(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            channel.lock();
        } catch (IOException diskWithoutLocks) {
            // Then no other run gets the lock either, and so none takes the file for stale.
        }
        return channel;
    }

    /** Deletes the folder's entries with this prefix whose owner is gone. {@code lock} is the locked file's path within an entry. */
    static void clear(Path folder, String prefix, String lock) {
        for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
            // Merely opening and closing a file of our own would release our lock on it.
            if (name.startsWith(prefix) && !name.startsWith(prefix + OWN)) {
                deleteIfAbandoned(folder.resolve(name), folder.resolve(name).resolve(lock));
            }
        }
    }

    private static void deleteIfAbandoned(Path file, Path lock) {
        try {
            if (isFree(lock) && !ownerIsAlive(file, lock)) {
                Folders.delete(file);
            }
        } catch (IOException goneOrAnotherUsers) {
            // The file is gone already, or is another user's.
        }
    }

    /** True if no process holds the lock. It is released at once: Windows cannot delete a folder with an open file. */
    private static boolean isFree(Path lock) throws IOException {
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return channel.tryLock() != null;
        }
    }

    /**
     * True if the process in a file's name still runs; it may not have locked the file yet. A zombie has no command,
     * and a process that started later only reuses the id.
     */
    private static boolean ownerIsAlive(Path file, Path lock) throws IOException {
        Instant latestStart = Files.getLastModifiedTime(lock).toInstant().plusSeconds(SLACK_SECONDS);
        Matcher owner = Pattern.compile(".*-([0-9a-f]{1,15})-[0-9a-f]+").matcher(file.toString());
        return !owner.matches()
                || ProcessHandle.of(Long.parseLong(owner.group(1), 16))
                        .map(ProcessHandle::info)
                        .filter(info -> !info.startInstant().orElse(latestStart).isAfter(latestStart))
                        .flatMap(ProcessHandle.Info::command)
                        .isPresent();
    }
}
