package cairn.exec;

import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.function.IOFunction;

/** Permission to run programs: shared with other runs, or exclusive to retry a run that lacked CPU or disk space. */
public record RunSlot(boolean exclusive) {
    private static final ReadWriteLock MACHINE = new ReentrantReadWriteLock(true);

    /**
     * Does one run, or both runs of an interaction. If the machine is overloaded, retries with no other run beside it.
     *
     * @throws UsageException if the retry fails too
     */
    public static <T> T take(IOFunction<RunSlot, T> work) throws IOException {
        try {
            return attempt(work, false);
        } catch (UsageException perhapsFromOtherRuns) {
            return attempt(work, true);
        }
    }

    private static <T> T attempt(IOFunction<RunSlot, T> work, boolean exclusive) throws IOException {
        Lock lock = exclusive ? MACHINE.writeLock() : MACHINE.readLock();
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        try {
            return work.apply(new RunSlot(exclusive));
        } finally {
            lock.unlock();
        }
    }
}
