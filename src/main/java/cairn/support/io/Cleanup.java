package cairn.support.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/**
 * A cleanup action that runs on {@link #close}, or at the latest when cairn exits, even by Ctrl-C. The newest runs
 * first.
 */
public final class Cleanup implements AutoCloseable {
    private static final Deque<Cleanup> PENDING = new ArrayDeque<>();
    private static boolean shuttingDown;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Cleanup::undoAll));
    }

    private final IORunnable undo;

    private Cleanup(IORunnable undo) {
        this.undo = undo;
    }

    public static Cleanup register(IORunnable undo) {
        synchronized (PENDING) {
            PENDING.push(new Cleanup(undo));
            return PENDING.getFirst();
        }
    }

    /** Runs work that Ctrl-C must wait for. Once cairn is shutting down, this blocks for ever instead. */
    public static <T> T uninterrupted(IOSupplier<T> work) throws IOException {
        synchronized (PENDING) {
            while (shuttingDown) {
                try {
                    PENDING.wait();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException();
                }
            }
            return work.get();
        }
    }

    @Override
    public void close() {
        Uncheck.run(() -> uninterrupted(this::undoOnce));
    }

    private boolean undoOnce() throws IOException {
        boolean pending = PENDING.remove(this);
        if (pending) {
            undo.run();
        }
        return pending;
    }

    private static void undoAll() {
        synchronized (PENDING) {
            shuttingDown = true;
            while (!PENDING.isEmpty()) {
                try {
                    PENDING.getFirst().undoOnce();
                } catch (IOException e) {
                    // cairn is shutting down, so there is no caller to throw to.
                    System.err.println("cairn: could not clean up: " + e.getMessage());
                }
            }
        }
    }
}
