package cairn.support.work;

import cairn.support.message.Escaper;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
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

/** A thread pool that runs independent jobs and returns their results in order. It counts the jobs for a progress line. */
public final class Workers {
    /** The pool that the current thread works for, if any. */
    private static final ThreadLocal<ExecutorService> POOL = new ThreadLocal<>();

    private final int threads;
    private final Progress progress;

    /** The current stage of the work, and its counts of jobs. */
    private static final class Progress {
        private final AtomicLong total = new AtomicLong();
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

    /** Names the stage that follows in the progress line, and counts its jobs from 0. */
    public void beginStage(String stage) {
        progress.stage = stage;
        progress.total.set(0);
        progress.done.set(0);
    }

    /** A single-threaded pool whose jobs count towards the same progress. */
    public Workers singleThreaded() {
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

    /**
     * Passes each result to the receiver, in order. The first failure in that order is thrown, whatever the number of
     * threads. A job may call this again: its smaller jobs then share the same threads, and are not counted.
     */
    public <T, R> void forEach(List<T> jobs, Function<T, R> work, Consumer<R> receiver) {
        ExecutorService outer = POOL.get();
        Function<T, R> counted = outer == null ? work.andThen(this::counted) : work;
        progress.total.addAndGet(outer == null ? jobs.size() : 0);
        if (threads == 1 || jobs.size() <= 1) {
            jobs.forEach(job -> receiver.accept(counted.apply(job)));
            return;
        }
        ExecutorService pool = outer == null ? Executors.newFixedThreadPool(threads) : outer;
        Deque<FutureTask<R>> results = new ArrayDeque<>();
        jobs.forEach(job -> results.add(new FutureTask<>(() -> counted.apply(job))));
        Queue<Runnable> waiting = new ConcurrentLinkedQueue<>(results);
        try {
            for (int helpers = Math.min(threads, jobs.size()); helpers > 0; helpers--) {
                pool.execute(() -> {
                    POOL.set(pool);
                    runAll(waiting);
                });
            }
            if (outer != null) {
                // The other threads may all be busy with outer jobs, so this one must not just wait for them.
                runAll(waiting);
            }
            while (!results.isEmpty()) {
                receiver.accept(resultOf(results.remove()));
            }
        } finally {
            waiting.clear();
            if (outer == null) {
                pool.shutdownNow();
            }
        }
    }

    private static void runAll(Queue<Runnable> jobs) {
        for (Runnable job = jobs.poll(); job != null; job = jobs.poll()) {
            job.run();
        }
    }

    private <R> R counted(R result) {
        progress.done.incrementAndGet();
        return result;
    }

    /** Starts a job on a daemon thread of its own. */
    public static <R> Future<R> inBackground(Supplier<R> job) {
        FutureTask<R> task = new FutureTask<>(job::get);
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    /** Waits at most this long for a job. Returns true if it has finished or failed. */
    public static boolean endsWithin(Future<?> job, long millis) {
        try {
            job.get(millis, TimeUnit.MILLISECONDS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UncheckedIOException(new InterruptedIOException());
        } catch (ExecutionException | TimeoutException failedOrRunning) {
            return job.isDone();
        }
    }

    /** Waits for a job, and returns its result or rethrows its exception. */
    public static <R> R resultOf(Future<R> job) {
        try {
            return job.get();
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

    /** The progress line, as in "judging: 3 of 20". A single job is not counted. */
    public String progress() {
        String count = progress.total.get() > 1 ? progress.done + " of " + progress.total : "";
        return Escaper.text(progress.stage) + (progress.stage.isEmpty() || count.isEmpty() ? "" : ": ") + count;
    }
}
