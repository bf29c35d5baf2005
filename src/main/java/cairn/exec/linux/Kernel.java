package cairn.exec.linux;

import static java.util.Objects.requireNonNull;

import cairn.exec.process.ProcessStarter;
import cairn.exec.process.ProcessTree;
import cairn.support.io.TempDir;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/** What this Linux kernel offers for running programs, and the launchers that are waiting for their next run. */
public final class Kernel {
    /** The first Landlock that keeps signals inside the sandbox. */
    private static final int SCOPED_ABI = 6;

    private static final int PR_SET_CHILD_SUBREAPER = 36;
    private static final int PR_SET_NO_NEW_PRIVS = 38;
    private static final int CAPABILITY_VERSION_3 = 0x20080522;

    /** CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH, without which root could not read a problem that another user owns. */
    private static final int KEPT_CAPABILITIES = 1 << 1 | 1 << 2;

    private static final int SIG_BLOCK = 0;
    private static final long SIGPIPE_BIT = 1L << 12;

    private final Path executable;
    private final Map<Bpf, Deque<Station>> idle = new ConcurrentHashMap<>();
    private final Map<Integer, Long> hardLimits = new HashMap<>();
    private final Bpf unconfined = SeccompFilter.unconfined();
    private final Map<Boolean, Bpf> filters = new ConcurrentHashMap<>();

    /** The version of Landlock's interface, or an error's number, negated. */
    final long landlockAbi;

    /** False where cairn itself runs under a seccomp listener, as a process can have only one. WSL 2 may do that. */
    final boolean canListen;

    /**
     * A launcher under one seccomp filter, with what it keeps from run to run.
     *
     * @param listener the descriptor for a {@link Supervisor}, or -1
     * @param pool where it waits for its next run
     */
    record Station(Launcher launcher, long listener, Landlock landlock, Deque<Station> pool) {}

    /** Probes the kernel. Throws, with the cause, if programs cannot be run through a launcher here. */
    public Kernel() throws IOException {
        if (!LauncherProgram.IS_SUPPORTED) {
            throw new IOException("it needs an x86-64 or 64-bit Arm processor");
        } else if (!new File("/proc/thread-self/children").exists()) {
            throw new IOException("this kernel's /proc does not list a process's children");
        }
        executable = new TempDir().write("-launcher", LauncherProgram.bytes());
        executable.toFile().setExecutable(true);
        if (!Files.isExecutable(executable)) {
            throw new IOException(
                    "no program may run from " + TempDir.systemFolder() + "; set TMPDIR to another folder");
        }
        ProcessStarter.awaitStarts();
        try (Launcher probe = newLauncher()) {
            int askVersion = 1;
            long abi = probe.call(SystemCall.LANDLOCK_CREATE_RULESET, 0, 0, askVersion)
                    .result();
            // The tests lower the version, to try the ways of older kernels.
            landlockAbi = Math.min(abi, Long.getLong("cairn.landlock", abi));
            probe.call(SystemCall.PIDFD_OPEN, probe.pid(), 0).require();
            for (int resource :
                    List.of(ProgramStart.RLIMIT_CPU, ProgramStart.RLIMIT_FSIZE, ProgramStart.RLIMIT_STACK)) {
                ByteBuffer limit = Launcher.struct(16);
                probe.call(SystemCall.PRLIMIT64, 0, resource, 0, limit).require();
                hardLimits.put(resource, limit.getLong(8) < 0 ? Long.MAX_VALUE : limit.getLong(8));
            }
            probe.install(unconfined, false).require();
            canListen = probe.install(unconfined, true).result() >= 0 && !Boolean.getBoolean("cairn.noListener");
        }
    }

    /** Why this kernel can have no sandbox, if so. */
    public Optional<String> whyNoSandbox() {
        return landlockAbi > 0
                ? Optional.empty()
                : Optional.of("it needs Landlock, from Linux 5.13, but " + Errno.describe(-landlockAbi));
    }

    public ProcessTree start(ProcessTree.Launch launch) throws IOException {
        Bpf filter = launch.confinement()
                .map(rules -> filters.computeIfAbsent(rules.isStrict(), strict -> SeccompFilter.confined(this, strict)))
                .orElse(unconfined);
        Deque<Station> waiting = idle.computeIfAbsent(filter, first -> new ConcurrentLinkedDeque<>());
        Station station = waiting.poll();
        if (station == null) {
            Launcher launcher = newLauncher();
            boolean listens = launch.confinement().isPresent() && canListen;
            long listener = launcher.install(filter, listens).require();
            station = new Station(launcher, listens ? listener : -1, new Landlock(this, launcher), waiting);
        }
        return LinuxRun.start(this, station, launch);
    }

    /** Kills the processes of a run whose own launcher has been killed. */
    void killGroup(long group) throws IOException {
        try (Launcher other = new Launcher(executable)) {
            other.call(SystemCall.KILL, -group, LinuxRun.SIGKILL).result();
        }
    }

    boolean scopesSignals() {
        return landlockAbi >= SCOPED_ABI;
    }

    /** The most that the user's own limits allow of a resource. */
    long hardLimit(int resource) {
        return requireNonNull(hardLimits.get(resource));
    }

    /** Starts a launcher that adopts its programs' orphans, outlives a Ctrl-C and a broken pipe, and has none of root's powers. */
    private Launcher newLauncher() throws IOException {
        Launcher launcher = new Launcher(executable);
        List<Launcher.Call> calls = new ArrayList<>();
        calls.add(launcher.call(SystemCall.SETSID));
        calls.add(launcher.call(
                SystemCall.RT_SIGPROCMASK, SIG_BLOCK, Launcher.struct(8).putLong(SIGPIPE_BIT), 0, 8));
        calls.add(launcher.call(SystemCall.PRCTL, PR_SET_CHILD_SUBREAPER, 1));
        calls.add(launcher.call(SystemCall.PRCTL, PR_SET_NO_NEW_PRIVS, 1));
        // The effective, permitted and inheritable sets come twice: first their lower halves, then their upper ones.
        ByteBuffer held = Launcher.struct(24);
        launcher.call(SystemCall.CAPGET, Launcher.struct(8).putInt(CAPABILITY_VERSION_3), held)
                .require();
        int kept = held.getInt(0) & KEPT_CAPABILITIES;
        ByteBuffer sets = Launcher.struct(24).putInt(kept).putInt(kept);
        calls.add(launcher.call(SystemCall.CAPSET, Launcher.struct(8).putInt(CAPABILITY_VERSION_3), sets));
        for (Launcher.Call call : calls) {
            call.require();
        }
        return launcher;
    }
}
