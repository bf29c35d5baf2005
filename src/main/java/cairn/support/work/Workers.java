package cairn.support.work;

import cairn.support.message.Escaper;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Does independent jobs on several threads and hands over their results in order. Also counts them, for progress. */
public final class Workers {
    private final int threads;
    private final Progress progress;

    /** What is being done, and how far it is. */
    private static final class Progress {
        private final AtomicLong expected = new AtomicLong();
        private final AtomicLong done = new AtomicLong();
        private volatile String stage = "";
    }

    public Workers(int threads) {
        this(threads, new Progress());
    }

    private Workers(int threads, Progress progress) {
        this.threads = threads;
        this.progress = progress;
    }

    /** Names the work that follows, and counts its jobs from 0. */
    public void begin(String stage) {
        progress.stage = stage;
        progress.expected.set(0);
        progress.done.set(0);
    }

    /** One worker, whose jobs count towards the same progress. */
    public Workers oneAtATime() {
        return new Workers(1, progress);
    }

    public int threads() {
        return threads;
    }

    public <T, R> List<R> map(List<T> jobs, Function<T, R> work) {
        List<R> results = new ArrayList<>();
        forEach(jobs, work, results::add);
        return results;
    }

    /** If jobs fail, the first in order is thrown, so that a failure does not depend on the number of threads. */
    public <T, R> void forEach(List<T> jobs, Function<T, R> work, Consumer<R> receiver) {
        progress.expected.addAndGet(jobs.size());
        if (threads == 1 || jobs.size() <= 1) {
            for (T job : jobs) {
                receiver.accept(counted(work.apply(job)));
            }
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(threads, jobs.size()));
        try {
            Deque<Future<R>> results = new ArrayDeque<>();
            for (T job : jobs) {
                results.add(pool.submit(() -> counted(work.apply(job))));
            }
            while (!results.isEmpty()) {
                receiver.accept(resultOf(results.remove()));
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private <R> R counted(R result) {
        progress.done.incrementAndGet();
        return result;
    }

    /** Starts a job on a thread of its own. */
    public static <R> Future<R> inBackground(Supplier<R> job) {
        FutureTask<R> task = new FutureTask<>(job::get);
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    /** Waits a while for a job, and returns whether it has ended in any way. */
    public static boolean endsWithin(Future<?> job, long millis) {
        try {
            job.get(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UncheckedIOException(new InterruptedIOException());
        } catch (ExecutionException | TimeoutException failedOrRunning) {
            return job.isDone();
        }
        return true;
    }

    /** Waits for a job. What it threw is thrown here. */
    public static <R> R resultOf(Future<R> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UncheckedIOException(new InterruptedIOException());
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }

    /** As in "drawing: 3 of 20". There is no count while there is only one job. */
    public String progress() {
        String count = progress.expected.get() > 1 ? progress.done.get() + " of " + progress.expected.get() : "";
        return Escaper.text(progress.stage) + (progress.stage.isEmpty() || count.isEmpty() ? "" : ": ") + count;
    }
}
