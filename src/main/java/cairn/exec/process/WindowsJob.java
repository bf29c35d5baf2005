package cairn.exec.process;

import static cairn.exec.process.Kernel32.CALLS;
import static cairn.exec.process.Kernel32.require;

import cairn.support.io.Cleanup;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.apache.commons.io.function.Uncheck;

/** A run's processes on Windows: a job object, which none can leave, and which kills them when cairn's handle closes. */
final class WindowsJob implements ProcessTree {
    private static final int ACCOUNTING = 1;
    private static final int MEMBERS = 3;
    private static final int LIMITS = 9;
    private static final int DIE_ON_UNHANDLED_EXCEPTION = 0x400;
    private static final int KILL_ON_CLOSE = 0x2000;
    private static final int QUERY_AND_WAIT = 0x1000 | 0x10 | 0x100000;
    private static final int MAX_MEMBERS = 1024;
    private static final long UNITS_PER_MILLI = 10_000;
    private static final int KILL_WAIT_MILLIS = 5000;

    private final long job;
    private final SuspendedProcess root;
    private final Cleanup cleanup;
    private long cpuUnits;
    private boolean ended;

    private WindowsJob(long job, SuspendedProcess root) {
        this.job = job;
        this.root = root;
        this.cleanup = Cleanup.register(this::kill);
    }

    static ProcessTree start(Launch launch) {
        if (!System.getProperty("os.arch").contains("64")) {
            throw new UsageException("running programs on Windows takes a 64-bit Java");
        }
        try {
            return Cleanup.uninterrupted(() -> begin(launch));
        } catch (IOException e) {
            throw new UsageException(UsageException.reason(e));
        }
    }

    private static WindowsJob begin(Launch launch) throws IOException {
        SuspendedProcess root = SuspendedProcess.of(launch);
        WindowsJob tree = new WindowsJob(CALLS.createJobObjectW(0, 0), root);
        // A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose third word holds the flags.
        long[] limits = new long[18];
        limits[2] = KILL_ON_CLOSE | DIE_ON_UNHANDLED_EXCEPTION;
        try {
            require(
                    CALLS.setInformationJobObject(tree.job, LIMITS, limits, limits.length * Long.BYTES)
                            && CALLS.assignProcessToJobObject(tree.job, root.process())
                            && CALLS.resumeThread(root.thread()) >= 0,
                    "run a program in a job");
            return tree;
        } catch (IOException e) {
            tree.close();
            throw e;
        }
    }

    @Override
    public OutputStream input() {
        return root.input();
    }

    @Override
    public InputStream output() {
        return root.output();
    }

    @Override
    public synchronized boolean endsWithin(long millis) throws InterruptedIOException {
        if (ended || Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException();
        }
        return CALLS.waitForSingleObject(root.process(), (int) millis) == 0;
    }

    @Override
    public synchronized Snapshot snapshot() {
        long before = cpuUnits;
        long cpuMillis = cpuMillis();
        long[] members = openMembers();
        long memory = LongStream.of(members).map(WindowsJob::peakKib).sum();
        LongStream.of(members).forEach(CALLS::closeHandle);
        return new Snapshot(cpuMillis, memory, cpuUnits > before);
    }

    @Override
    public synchronized Exit exit() throws IOException {
        int[] status = new int[1];
        require(CALLS.getExitCodeProcess(root.process(), status), "tell how a program ended");
        return new Exit(
                status[0],
                cpuMillis(),
                LongStream.of(peakKib(root.process())).filter(kib -> kib > 0).max(),
                false);
    }

    /** The job's CPU time. Wine keeps no account for a job, but knows the time of a living thread. */
    private long cpuMillis() {
        // A JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, which begins with the user and kernel time of all members, ever.
        long[] account = query(ACCOUNTING, 6);
        long[] kernel = new long[1];
        long[] user = new long[1];
        CALLS.getThreadTimes(root.thread(), new long[1], new long[1], kernel, user);
        cpuUnits = Math.max(cpuUnits, Math.max(account[0] + account[1], kernel[0] + user[0]));
        return cpuUnits / UNITS_PER_MILLI;
    }

    /** Handles for the members, from a JOBOBJECT_BASIC_PROCESS_ID_LIST: two counts in one word, then the ids. */
    private long[] openMembers() {
        long[] list = query(MEMBERS, 1 + MAX_MEMBERS);
        return Arrays.stream(list, 1, 1 + (int) (list[0] >>> 32))
                .map(id -> CALLS.openProcess(QUERY_AND_WAIT, false, (int) id))
                .filter(handle -> handle != 0)
                .toArray();
    }

    private long[] query(int kind, int words) {
        long[] information = new long[words];
        CALLS.queryInformationJobObject(job, kind, information, words * Long.BYTES, 0);
        return information;
    }

    /** The peak working set, which is the second word of a PROCESS_MEMORY_COUNTERS, or 0 if it is not known. */
    private static long peakKib(long process) {
        long[] counters = new long[9];
        return CALLS.k32GetProcessMemoryInfo(process, counters, counters.length * Long.BYTES) ? counters[1] >> 10 : 0;
    }

    /** Kills the job's processes and waits for them, since until they end their files cannot be moved or deleted. */
    private synchronized void kill() throws IOException {
        if (ended) {
            return;
        }
        ended = true;
        long[] members = openMembers();
        CALLS.terminateJobObject(job, 1);
        CALLS.terminateProcess(root.process(), 1);
        for (long process : LongStream.concat(LongStream.of(members), LongStream.of(root.process()))
                .toArray()) {
            CALLS.waitForSingleObject(process, KILL_WAIT_MILLIS);
            CALLS.closeHandle(process);
        }
        CALLS.closeHandle(root.thread());
        CALLS.closeHandle(job);
        root.input().close();
    }

    @Override
    public void close() {
        // Cleanup would kill them too, but under the lock that all threads share.
        Uncheck.run(this::kill);
        cleanup.close();
    }
}
