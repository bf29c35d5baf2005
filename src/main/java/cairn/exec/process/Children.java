package cairn.exec.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Starts processes on Linux and macOS, so that others can wait until none is half started. */
public final class Children {
    private static final ReadWriteLock STARTING = new ReentrantReadWriteLock();

    private Children() {}

    static Process start(ProcessBuilder builder) throws IOException {
        STARTING.readLock().lock();
        try {
            return builder.start();
        } finally {
            STARTING.readLock().unlock();
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // Getting the lock is all that there is to do.
    static void awaitStarts() {
        STARTING.writeLock().lock();
        STARTING.writeLock().unlock();
    }

    /** All that a short command prints, on both streams. */
    public static String printedBy(List<String> command) throws IOException {
        Process process = start(new ProcessBuilder(command).redirectErrorStream(true));
        String printed;
        try (InputStream in = process.getInputStream()) {
            printed = new String(in.readAllBytes(), ISO_8859_1);
        }
        try {
            process.waitFor();
        } catch (InterruptedException e) {
            // Whoever is interrupted still needs this to end what is left of a run.
            Thread.currentThread().interrupt();
        }
        return printed;
    }
}
