package cairn.exec;

import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.function.IOFunction;

/** A run's place on the machine: beside other runs, or alone if it was short of a core or of room on the disk. */
public final class RunSlot {
    private static final ReadWriteLock MACHINE = new ReentrantReadWriteLock(true);

    final boolean alone;

    private RunSlot(boolean alone) {
        this.alone = alone;
    }

    /**
     * Does the work of one run, or of two that talk with each other, and does it again alone if need be.
     *
     * @throws UsageException if the machine fails it even then
     */
    public static <T> T take(IOFunction<RunSlot, T> work) throws IOException {
        try {
            return attempt(work, false);
        } catch (UsageException perhapsFromCrowding) {
            return attempt(work, true);
        }
    }

    private static <T> T attempt(IOFunction<RunSlot, T> work, boolean alone) throws IOException {
        Lock lock = alone ? MACHINE.writeLock() : MACHINE.readLock();
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        try {
            return work.apply(new RunSlot(alone));
        } finally {
            lock.unlock();
        }
    }
}
