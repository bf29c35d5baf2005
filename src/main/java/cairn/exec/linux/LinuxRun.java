package cairn.exec.linux;

import cairn.exec.process.Confinement;
import cairn.exec.process.ProcessTree;
import cairn.exec.process.RunLimits;
import cairn.support.io.Cleanup;
import cairn.support.message.UsageException;
import cairn.support.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The processes of a run on Linux. None can leave the run's process group, and the launcher adopts the orphans among them,
 * so all are measured, and one signal ends them all.
 */
final class LinuxRun implements ProcessTree {
    static final int SIGKILL = 9;
    private static final short POLLIN = 1;

    /** __WALL: waits for children of every kind, also those that send no SIGCHLD. */
    private static final int ANY_KIND = 0x4000_0000;

    private static final int RUSAGE_BYTES = 144;

    private final Kernel kernel;
    private final Kernel.Station station;
    private final Launcher launcher;
    private final RunLimits limits;
    private final ProgramStart program;
    private final Supervisor supervisor;
    private final Cleanup cleanup;
    private final AtomicBoolean closing = new AtomicBoolean();
    private boolean hasTooManyThreads;
    private long lastTotalKib;
    private @Nullable Exit exit;

    private LinuxRun(Kernel kernel, Kernel.Station station, Launch launch) throws IOException {
        this.kernel = kernel;
        this.station = station;
        this.launcher = station.launcher();
        this.limits = launch.limits();
        this.program = ProgramStart.of(kernel, station, launch);
        List<Path> writable = launch.confinement().map(Confinement::writable).orElse(List.of());
        this.supervisor = new Supervisor(launcher, station.listener(), program.pid(), writable);
        this.cleanup = Cleanup.register(this::kill);
    }

    static ProcessTree start(Kernel kernel, Kernel.Station station, Launch launch) throws IOException {
        try {
            return new LinuxRun(kernel, station, launch);
        } catch (IOException | UsageException e) {
            station.launcher().close();
            throw new UsageException("cannot start " + launch.command().get(0) + ": " + e.getMessage());
        }
    }

    @Override
    public OutputStream input() {
        return program.input();
    }

    @Override
    public InputStream output() {
        return program.output();
    }

    /** Meanwhile answers the calls on which the sandbox asks cairn, so a run must be waited for all the time. */
    @Override
    public synchronized boolean endsWithin(long millis) throws IOException {
        Deadline deadline = Deadline.in(millis);
        do {
            if (closing.get() || Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            // Three of struct pollfd. The last asks for no event, and so wakes the launcher only if cairn has died.
            ByteBuffer events = Launcher.struct(24);
            events.putInt(0, (int) program.exited()).putShort(4, POLLIN);
            events.putInt(8, (int) station.listener()).putShort(12, POLLIN);
            events.putInt(16, LauncherProgram.REQUESTS_FD);
            long left = deadline.millisLeft();
            ByteBuffer timeout = Launcher.struct(16).putLong(left / 1000).putLong(left % 1000 * 1_000_000);
            launcher.call(SystemCall.PPOLL, events, 3, timeout, 0, 0).require();
            hasTooManyThreads |= (events.getShort(14) & POLLIN) != 0 && !supervisor.answer();
            if (events.getShort(6) != 0 || hasTooManyThreads) {
                return true;
            }
        } while (!deadline.hasPassed());
        launcher.flush();
        return false;
    }

    @Override
    public synchronized Snapshot snapshot() {
        List<ProcessTable.Member> members = ProcessTable.descendants(launcher.pid());
        hasTooManyThreads |= ProcessTable.countThreads(members) > RunLimits.MAX_THREADS;
        LongSummaryStatistics resident =
                members.stream().mapToLong(ProcessTable.Member::residentKib).summaryStatistics();
        long total = resident.getSum();
        if (members.size() > 1 && total > limits.memoryMib() << 10) {
            total = members.stream()
                    .mapToLong(ProcessTable.Member::proportionalKib)
                    .sum();
        }
        // Between vfork and exec, a child shows its parent's memory as its own. So a total counts once it is seen
        // twice.
        long memoryKib = Math.max(resident.getMax(), Math.min(total, lastTotalKib));
        lastTotalKib = total;
        long cpuMillis =
                members.stream().mapToLong(ProcessTable.Member::cpuMillis).sum();
        return new Snapshot(cpuMillis, memoryKib, members.stream().anyMatch(ProcessTable.Member::runnable));
    }

    /** Kills what is left of the run, and adds up what all of its processes have used. */
    @Override
    public synchronized Exit exit() throws IOException {
        if (exit != null) {
            return exit;
        }
        launcher.call(SystemCall.KILL, -program.pid(), SIGKILL);
        launcher.killOnExit(LauncherProgram.NOBODY);
        ByteBuffer status = Launcher.struct(4);
        ByteBuffer used = Launcher.struct(RUSAGE_BYTES);
        Launcher.Call first = launcher.call(SystemCall.WAIT4, program.pid(), status, ANY_KIND, used);
        List<ByteBuffer> usages = new ArrayList<>(List.of(used));
        program.descriptors().stream().filter(fd -> fd >= 0).forEach(fd -> launcher.call(SystemCall.CLOSE, fd));
        do {
            used = Launcher.struct(RUSAGE_BYTES);
            usages.add(used);
        } while (launcher.call(SystemCall.WAIT4, -1, 0, ANY_KIND, used).result() > 0);
        first.require();
        long micros = 0;
        long peakKib = 0;
        // A struct rusage starts with the user and system time, each in seconds and microseconds, and the peak memory.
        for (ByteBuffer usage : usages) {
            micros += 1_000_000 * (usage.getLong(0) + usage.getLong(16)) + usage.getLong(8) + usage.getLong(24);
            peakKib = Math.max(peakKib, usage.getLong(32));
        }
        int signal = status.getInt(0) & 0x7F;
        int code = signal == 0 ? status.getInt(0) >> 8 & 0xFF : 128 + signal;
        exit = new Exit(code, micros / 1000, OptionalLong.of(peakKib), hasTooManyThreads);
        return exit;
    }

    private void kill() throws IOException {
        // The flag makes a thread in endsWithin give up its lock.
        boolean isFirst = !closing.getAndSet(true);
        synchronized (this) {
            if (isFirst) {
                IOUtils.closeQuietly(program.input());
                try {
                    exit();
                    station.pool().push(station);
                } catch (UsageException launcherKilled) {
                    launcher.close();
                    kernel.killGroup(program.pid());
                }
            }
        }
    }

    @Override
    public void close() {
        // Cleanup would kill them too, but under the lock that all threads share.
        try (cleanup) {
            Uncheck.run(this::kill);
        }
    }
}
