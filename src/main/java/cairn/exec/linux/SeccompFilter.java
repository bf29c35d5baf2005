package cairn.exec.linux;

import static cairn.exec.linux.Bpf.ALLOW;
import static cairn.exec.linux.Bpf.ASK_CAIRN;
import static cairn.exec.linux.Bpf.fail;
import static cairn.exec.linux.Bpf.ifAnyBit;
import static cairn.exec.linux.Bpf.ifAnyOf;

import cairn.exec.process.Confinement;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The rules of seccomp, which close what Landlock leaves open. Calls that need one of root's powers are left to the kernel,
 * since no program has those.
 */
final class SeccompFilter {
    private static final Bpf DO_NOTHING = fail(0);
    private static final Bpf FORBID = fail(Errno.EPERM);

    /** Calls from this number on came with Linux 5.1 or later, io_uring first among them. C libraries can do without them. */
    private static final int FIRST_NEW_CALL = 424;

    /** CLONE_PARENT, and the flags for new namespaces. */
    private static final int ESCAPING_CLONE_FLAGS = 0x8000 | 0x2_0000 | 0x7E00_0000;

    /** FIONREAD, FIONBIO, FIONCLEX and FIOCLEX. Other requests could change a file that is only open for reading. */
    private static final List<Integer> HARMLESS_IOCTLS = List.of(0x541B, 0x5421, 0x5450, 0x5451);

    /** F_SETOWN, F_SETOWN_EX, F_SETLEASE and F_NOTIFY, which signal, hold up or watch other processes. */
    private static final List<Integer> HARMFUL_FCNTLS = List.of(8, 15, 1024, 1026);

    private static final int AF_UNIX = 1;
    private static final int SOCK_DGRAM = 2;
    private static final int O_TRUNC = 0x200;
    private static final int O_WRONLY = 1;
    private static final int O_RDWR = 2;
    private static final int SIGCHLD = 17;

    private final NavigableMap<Integer, Bpf> ranges = new TreeMap<>(Map.of(0, ALLOW));

    /** A run's processes stay in their group, so that one signal ends them all. */
    private SeccompFilter() {
        put(DO_NOTHING, SystemCall.SETSID, SystemCall.SETPGID);
    }

    /** The filter of a run without a sandbox. */
    static Bpf unconfined() {
        return Bpf.ifNative(Bpf.byNumber(new SeccompFilter().ranges), ALLOW);
    }

    /** The filter of the sandbox. {@link Confinement#isStrict} explains {@code strict}. */
    static Bpf confined(Kernel kernel, boolean strict) {
        SeccompFilter filter = new SeccompFilter();
        Bpf ask = kernel.canListen ? ASK_CAIRN : FORBID;
        filter.forbidNetwork();
        filter.forbidOtherProcesses(kernel.scopesSignals() ? ALLOW : ask);
        filter.forbidOtherFiles(ask);
        Bpf onFork = strict && kernel.canListen ? ASK_CAIRN : ALLOW;
        filter.put(onFork, SystemCall.FORK, SystemCall.VFORK);
        filter.put(ifAnyBit(0, ESCAPING_CLONE_FLAGS, FORBID, onFork), SystemCall.CLONE);
        if (strict) {
            // The kernel keeps no account of the time of children whose parent ignores SIGCHLD.
            filter.put(ifAnyOf(0, List.of(SIGCHLD), DO_NOTHING, ALLOW), SystemCall.RT_SIGACTION);
        }
        filter.ranges.put(FIRST_NEW_CALL, fail(Errno.ENOSYS));
        return Bpf.ifNative(Bpf.byNumber(filter.ranges), Bpf.KILL_PROCESS);
    }

    /** A pair of stream sockets is only a pipe. A datagram socket could send to any address. */
    private void forbidNetwork() {
        put(fail(Errno.EACCES), SystemCall.SOCKET, SystemCall.BIND, SystemCall.CONNECT);
        put(ifAnyOf(0, List.of(AF_UNIX), ifAnyBit(1, SOCK_DGRAM, FORBID, ALLOW), FORBID), SystemCall.SOCKETPAIR);
    }

    private void forbidOtherProcesses(Bpf onSignal) {
        put(onSignal, SystemCall.SIGNALLING);
        put(FORBID, SystemCall.REACHING_INTO_PROCESSES);
        put(FORBID, SystemCall.OUTLASTING_A_RUN);
        put(FORBID, SystemCall.EXPOSING_THE_KERNEL);
        Bpf onlyItself = ifAnyBit(0, -1, FORBID, ALLOW);
        put(onlyItself, SystemCall.TUNING_A_PROCESS);
        put(ifAnyBit(1, -1, FORBID, onlyItself), SystemCall.SETPRIORITY);
        put(ifAnyOf(1, HARMFUL_FCNTLS, FORBID, ALLOW), SystemCall.FCNTL);
    }

    /** Landlock does not govern a file's mode, owner, dates or attributes, nor truncation before Linux 6.2. */
    private void forbidOtherFiles(Bpf ask) {
        put(ask, SystemCall.SETTING_MODE_OR_DATES);
        put(ask, SystemCall.SETTING_THE_OWNER);
        put(FORBID, SystemCall.PASSING_LANDLOCK_BY);
        put(fail(Errno.EOPNOTSUPP), SystemCall.ON_ATTRIBUTES);
        // With fallocate, a program could fill a large disk in an instant.
        put(fail(Errno.EOPNOTSUPP), SystemCall.FALLOCATE);
        put(ifAnyOf(1, HARMLESS_IOCTLS, ALLOW, fail(Errno.ENOTTY)), SystemCall.IOCTL);
        put(truncatesOnlyToWrite(1), SystemCall.OPEN);
        put(truncatesOnlyToWrite(2), SystemCall.OPENAT);
    }

    /** O_TRUNC empties a file even if it is opened for reading, or with both bits of the mode, which means neither. */
    private static Bpf truncatesOnlyToWrite(int flags) {
        Bpf writes = ifAnyBit(
                flags, O_WRONLY, ifAnyBit(flags, O_RDWR, FORBID, ALLOW), ifAnyBit(flags, O_RDWR, ALLOW, FORBID));
        return ifAnyBit(flags, O_TRUNC, writes, ALLOW);
    }

    private void put(Bpf rule, SystemCall... calls) {
        put(rule, List.of(calls));
    }

    private void put(Bpf rule, List<SystemCall> calls) {
        for (SystemCall call : calls) {
            if (call.number() >= 0) {
                ranges.put(call.number(), rule);
                ranges.putIfAbsent(call.number() + 1, ALLOW);
            }
        }
    }
}
