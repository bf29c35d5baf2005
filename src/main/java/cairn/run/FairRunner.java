package cairn.run;

import cairn.io.UsageException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Runs a command beside others, and again alone if it was short of a core or of room on the disk. */
record FairRunner(List<String> command, Optional<String> fileIo, RunLimits limits) {
    private static final ReadWriteLock MACHINE = new ReentrantReadWriteLock(true);

    /**
     * Unless a limit is broken, moves what the command wrote to {@code output}.
     *
     * @throws UsageException if the machine fails the command even when it runs alone
     */
    Measurement run(Path input, Optional<Path> output) throws IOException {
        try {
            return attempt(input, output, false);
        } catch (UsageException perhapsFromCrowding) {
            return attempt(input, output, true);
        }
    }

    private Measurement attempt(Path input, Optional<Path> output, boolean alone) throws IOException {
        Lock turn = alone ? MACHINE.writeLock() : MACHINE.readLock();
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        try (RunFolder folder = new RunFolder(fileIo)) {
            Measurement run = new LimitedRun(folder, limits, alone).measure(command, input);
            if (run.exceeded().isEmpty()) {
                output.ifPresent(folder::keepOutput);
            }
            return run;
        } finally {
            turn.unlock();
        }
    }
}
