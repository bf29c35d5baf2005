package cairn.exec;

import cairn.exec.process.ProcessTree;
import cairn.support.work.Workers;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/** A program that is running, with its standard input and output in cairn's hands. Closing this ends it. */
public final class LiveRun implements AutoCloseable {
    private final Pipes pipes;
    private final Future<RunResult> result;
    private final ProcessTree process;
    private boolean deaf;

    LiveRun(IOFunction<Pipes, RunResult> run) {
        Pipes own = new Pipes();
        this.pipes = own;
        this.result = Workers.inBackground(() -> {
            try {
                return Uncheck.apply(run, own);
            } catch (RuntimeException | Error failure) {
                own.process.completeExceptionally(failure);
                throw failure;
            }
        });
        this.process = Workers.resultOf(own.process);
    }

    /** Its clock stands still while it sleeps and this says that its partner is at work. */
    public void waitsFor(BooleanSupplier partnerWorks) {
        pipes.partnerWorks = partnerWorks;
    }

    /** Waits for some of its output, and returns how many bytes came, or -1 once it has ended. */
    public int read(byte[] buffer) throws IOException {
        int length = process.output().read(buffer);
        pipes.written.addAndGet(Math.max(0, length));
        return length;
    }

    /** Sends it some input. What it no longer listens to is dropped. */
    public void send(byte[] bytes, int from, int length) {
        if (deaf) {
            return;
        }
        try {
            process.input().write(bytes, from, length);
            process.input().flush();
            pipes.read.addAndGet(length);
        } catch (IOException hasEnded) {
            // How it ended is in its result.
            deaf = true;
        }
    }

    public void endInput() {
        IOUtils.closeQuietly(process.input());
    }

    /** How long it has slept with nothing said either way. */
    public long idleMillis() {
        return pipes.idleMillis();
    }

    public boolean endsWithin(long millis) {
        return Workers.endsWithin(result, millis);
    }

    /** Waits for its end. */
    public RunResult result() {
        return Workers.resultOf(result);
    }

    /** Ends it, if it has not ended. Its result then says only what it has used. */
    @Override
    public void close() {
        pipes.stopped = true;
        // Whoever is interrupted must still leave no process behind, and the watcher sees to that.
        Workers.endsWithin(result, Long.MAX_VALUE);
    }
}
