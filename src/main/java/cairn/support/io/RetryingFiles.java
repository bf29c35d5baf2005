package cairn.support.io;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IOSupplier;

/**
 * Moves and deletes files, retrying on Windows. There an open file is locked, and a virus scanner opens each new one.
 */
public final class RetryingFiles {
    private static final long FIRST_PAUSE_NANOS = 1_000_000;
    private static final int PAUSES = 11;

    private RetryingFiles() {}

    public static Path move(Path file, Path target, CopyOption... options) throws IOException {
        return retry(() -> Files.move(file, target, options));
    }

    public static boolean delete(Path file) throws IOException {
        return retry(() -> Files.deleteIfExists(file));
    }

    /** Runs a file operation. On Windows, retries it for about two seconds while the file is busy. */
    static <T> T retry(IOSupplier<T> work) throws IOException {
        for (int pause = 0; Platform.isWindows() && pause < PAUSES; pause++) {
            try {
                return work.get();
            } catch (NoSuchFileException | FileAlreadyExistsException lasting) {
                throw lasting;
            } catch (FileSystemException perhapsBusy) {
                LockSupport.parkNanos(FIRST_PAUSE_NANOS << pause);
            }
        }
        return work.get();
    }
}
