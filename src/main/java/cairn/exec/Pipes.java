package cairn.exec;

import cairn.exec.process.ProcessTree;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** The standard streams of a run that talks, and how its waiting counts. Its watcher and its partner share this. */
final class Pipes {
    /** Two sides that have waited for each other this long will do so for ever. */
    static final long SILENCE_MILLIS = 2000;

    /** While the two take turns, each mostly sleeps. Only so much of that counts, so that endless talk still ends. */
    private static final int SHARE_OF_TURNS = 10;

    final CompletableFuture<ProcessTree> process = new CompletableFuture<>();
    final AtomicLong written = new AtomicLong();
    final AtomicLong read = new AtomicLong();

    volatile BooleanSupplier partnerWorks = () -> true;
    volatile boolean stopped;

    private long traffic;
    private long idle;
    private long silent;

    /** Notes a step of time, and returns how much of it counts on the run's clock. */
    long passed(long millis, boolean runnable) {
        boolean excused = partnerWorks.getAsBoolean();
        synchronized (this) {
            boolean moved = traffic != written.get() + read.get();
            traffic = written.get() + read.get();
            idle = moved || runnable ? 0 : idle + millis;
            silent = moved ? 0 : runnable || excused ? silent : silent + millis;
            return runnable ? millis : excused ? 0 : moved ? millis / SHARE_OF_TURNS : millis;
        }
    }

    /** How long it has slept with nothing said either way. */
    synchronized long idleMillis() {
        return traffic == written.get() + read.get() ? idle : 0;
    }

    /** How long both sides have. */
    synchronized long silentMillis() {
        return silent;
    }
}
