package cairn.exec;

import cairn.exec.process.ProcessTree;
import cairn.support.work.Workers;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/**
 * One side of an interaction: a running program whose standard input and output are pipes to cairn. A {@link LimitedRun}
 * watches its limits on a background thread. Closing this kills the program.
 */
public final class InteractiveRun implements AutoCloseable {
    /** Two sides that have waited for each other this long are taken to be deadlocked. */
    private static final long DEADLOCK_MILLIS = 2000;

    /** While the sides take turns, each mostly sleeps. A tenth of that counts, so that an endless exchange times out. */
    private static final int TURN_TIME_DIVISOR = 10;

    private final CompletableFuture<ProcessTree> started = new CompletableFuture<>();
    private final AtomicLong outputBytes = new AtomicLong();
    private final AtomicLong inputBytes = new AtomicLong();
    private final Future<RunResult> result;
    private final ProcessTree process;
    private volatile BooleanSupplier partnerIsBusy = () -> true;
    private volatile boolean closed;
    private boolean inputIsBroken;
    private long lastTraffic;
    private long idleMillis;
    private long deadlockedMillis;

    /** Returns once {@code watcher}, which runs in the background, has called {@link #attach}. */
    InteractiveRun(IOFunction<InteractiveRun, RunResult> watcher) {
        this.result = Workers.inBackground(() -> {
            try {
                return Uncheck.apply(watcher, this);
            } catch (RuntimeException | Error failure) {
                started.completeExceptionally(failure);
                throw failure;
            }
        });
        this.process = Workers.resultOf(started);
    }

    void attach(ProcessTree tree) {
        started.complete(tree);
    }

    /** Stops the program's wall clock whenever it sleeps while its partner is busy. */
    public void pauseClockWhile(BooleanSupplier busy) {
        partnerIsBusy = busy;
    }

    /** Blocks until the program prints something. Returns the number of bytes read, or -1 at the end of its output. */
    public int read(byte[] buffer) throws IOException {
        int length = process.output().read(buffer);
        outputBytes.addAndGet(Math.max(0, length));
        return length;
    }

    /** Writes to the program's standard input. The bytes are dropped if the program has closed that, or has ended. */
    public void send(byte[] bytes, int from, int length) {
        if (inputIsBroken) {
            return;
        }
        try {
            process.input().write(bytes, from, length);
            process.input().flush();
            inputBytes.addAndGet(length);
        } catch (IOException brokenPipe) {
            // The run's result says how the program ended.
            inputIsBroken = true;
        }
    }

    public void closeInput() {
        IOUtils.closeQuietly(process.input());
    }

    /** Records that some time has passed, and returns how much of it counts against the wall-time limit. */
    long charge(long millis, boolean runnable) {
        boolean excused = partnerIsBusy.getAsBoolean();
        synchronized (this) {
            long traffic = outputBytes.get() + inputBytes.get();
            boolean moved = traffic != lastTraffic;
            lastTraffic = traffic;
            idleMillis = moved || runnable ? 0 : idleMillis + millis;
            deadlockedMillis = moved ? 0 : deadlockedMillis + (runnable || excused ? 0 : millis);
            return runnable ? millis : excused ? 0 : moved ? millis / TURN_TIME_DIVISOR : millis;
        }
    }

    long outputBytes() {
        return outputBytes.get();
    }

    synchronized boolean mustStop() {
        return closed || deadlockedMillis > DEADLOCK_MILLIS;
    }

    /** True if both sides have been waiting for long enough to explain a timeout. */
    synchronized boolean seemsDeadlocked() {
        return deadlockedMillis > DEADLOCK_MILLIS / 4;
    }

    /** How long the program has slept with no byte sent in either direction. */
    public synchronized long idleMillis() {
        return lastTraffic == outputBytes.get() + inputBytes.get() ? idleMillis : 0;
    }

    public boolean endsWithin(long millis) {
        return Workers.endsWithin(result, millis);
    }

    /** Blocks until the program has ended. */
    public RunResult result() {
        return Workers.resultOf(result);
    }

    /** Kills the program if it still runs. Only the time and memory in its result are then meaningful. */
    @Override
    public void close() {
        closed = true;
        // The watcher does the killing, so no process is left even if this thread is interrupted.
        Workers.endsWithin(result, Long.MAX_VALUE);
    }
}
