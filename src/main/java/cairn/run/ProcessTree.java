package cairn.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.io.Cleanup;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A process that cairn started and everything that came of it. No other process is ever signalled. */
final class ProcessTree implements AutoCloseable {
    private static final long MILLIS_PER_TICK = 10;
    private static final int FEW_PROCESSES = 100;
    private static final ReadWriteLock STARTING = new ReentrantReadWriteLock();

    /** An entry for the environment, by which a child is known even after it has left both its parent and the group. */
    final String mark = "CAIRN_RUN=" + UUID.randomUUID();

    private final Cleanup cleanup;
    private volatile @Nullable Process root;
    private boolean ended;

    ProcessTree() throws IOException {
        cleanup = Cleanup.uninterrupted(() -> Cleanup.later(this::end));
    }

    synchronized Process start(ProcessBuilder builder) throws IOException {
        if (ended) {
            throw new InterruptedIOException();
        }
        STARTING.readLock().lock();
        try {
            root = builder.start();
            return root;
        } finally {
            STARTING.readLock().unlock();
        }
    }

    /** A process that is starting shares cairn's open files, and Linux will not run a file that is open for writing. */
    @SuppressWarnings("LockNotBeforeTry") // Getting the lock is all that there is to do.
    static void awaitStarts() {
        STARTING.writeLock().lock();
        STARTING.writeLock().unlock();
    }

    boolean endsWithin(long millis) throws InterruptedIOException {
        try {
            return requireNonNull(root).waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** What the root has printed on standard error, once it has ended. */
    String printed() throws IOException {
        try (InputStream in = requireNonNull(root).getErrorStream()) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }

    /**
     * The members at one moment.
     *
     * @param memoryKib the resident memory of the largest
     * @param runnable whether any thread is on a core or waiting for one
     */
    record Snapshot(long cpuMillis, long memoryKib, boolean runnable) {}

    Snapshot snapshot() {
        ProcessHandle shell = requireNonNull(root).toHandle();
        long ticks = 0;
        long memory = 0;
        boolean runnable = false;
        for (ProcessHandle member :
                Stream.concat(Stream.of(shell), shell.descendants()).toList()) {
            // User and system time, its own and that of the children that it has waited for.
            ticks += stat(member.pid() + "/stat")
                    .skip(11)
                    .limit(4)
                    .mapToLong(Long::parseLong)
                    .sum();
            for (String line : read(member.pid() + "/status").lines().toList()) {
                if (line.startsWith("VmRSS:")) {
                    memory = Math.max(memory, Long.parseLong(line.replaceAll("[^0-9]", "")));
                }
            }
            runnable = runnable || isRunnable(member.pid());
        }
        return new Snapshot(ticks * MILLIS_PER_TICK, memory, runnable);
    }

    private static boolean isRunnable(long pid) {
        return list(pid + "/task")
                .flatMap(thread -> stat(pid + "/task/" + thread + "/stat").limit(1))
                .anyMatch("R"::equals);
    }

    /** Ends all members. The root, a shell, is given a moment to end its process group itself. */
    private synchronized void end() {
        Process shell = root;
        boolean nothingToEnd = ended;
        ended = true;
        if (shell == null || nothingToEnd) {
            return;
        }
        for (int round = 0; round < 200 && shell.isAlive(); round++) {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(5_000_000);
        }
        // Through its handle, which leaves its last output there to be read.
        shell.toHandle().destroyForcibly();
        for (int round = 0; round < 200; round++) {
            List<ProcessHandle> strays = startedSince(shell.pid())
                    .filter(pid -> read(pid + "/environ").contains(mark))
                    .boxed()
                    .flatMap(pid -> ProcessHandle.of(pid).stream())
                    .toList();
            if (strays.isEmpty()) {
                return;
            }
            strays.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** Process ids are handed out in order, so after a short run only a few need a look. Otherwise all get one. */
    private static LongStream startedSince(long pid) {
        String load = read("loadavg").strip();
        long newest = Long.parseLong("0" + load.substring(load.lastIndexOf(' ') + 1));
        return newest > pid && newest - pid <= FEW_PROCESSES
                ? LongStream.rangeClosed(pid + 1, newest)
                : list("").filter(name -> Character.isDigit(name.charAt(0))).mapToLong(Long::parseLong);
    }

    /** The fields that follow the command's name, which may itself hold spaces and brackets. */
    private static Stream<String> stat(String file) {
        String line = read(file);
        return Stream.of(line.substring(line.lastIndexOf(')') + 1).strip().split(" "));
    }

    private static Stream<String> list(String folder) {
        return Stream.of(requireNonNullElse(new File("/proc", folder).list(), new String[0]));
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream("/proc/" + file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }

    @Override
    public void close() {
        // Cleanup would do it too, but under the lock that all threads share.
        end();
        cleanup.close();
    }
}
