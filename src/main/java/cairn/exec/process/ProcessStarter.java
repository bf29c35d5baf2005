package cairn.exec.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Starts processes on Linux and macOS under a shared lock, so that a thread can wait until none is half started. */
public final class ProcessStarter {
    private static final ReadWriteLock STARTING = new ReentrantReadWriteLock();

    private ProcessStarter() {}

    public static Process start(ProcessBuilder builder) throws IOException {
        STARTING.readLock().lock();
        try {
            return builder.start();
        } finally {
            STARTING.readLock().unlock();
        }
    }

    /**
     * Waits until no process is between fork and exec. Such a process shares cairn's open files, and Linux refuses to run
     * a file that is open for writing.
     */
    @SuppressWarnings("LockNotBeforeTry") // Getting the lock is all that there is to do.
    public static void awaitStarts() {
        STARTING.writeLock().lock();
        STARTING.writeLock().unlock();
    }

    /** Runs a short command, and returns all that it prints on both streams. */
    public static String outputOf(List<String> command) throws IOException {
        Process process = start(new ProcessBuilder(command).redirectErrorStream(true));
        String printed;
        try (InputStream in = process.getInputStream()) {
            printed = new String(in.readAllBytes(), ISO_8859_1);
        }
        try {
            process.waitFor();
        } catch (InterruptedException e) {
            // An interrupted thread still needs the output, to kill what is left of a run.
            Thread.currentThread().interrupt();
        }
        return printed;
    }
}
