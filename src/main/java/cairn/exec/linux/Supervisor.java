package cairn.exec.linux;

import cairn.exec.process.RunLimits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/**
 * Answers the system calls on which a run's {@link SeccompFilter} asks cairn, as seccomp_unotify(2) describes. A call goes on
 * only if its registers decide that. A program could change a path after cairn has read it, so cairn makes such a call itself.
 */
final class Supervisor {
    private static final long RECEIVE = 0xC050_2100L;
    private static final long SEND = 0xC018_2101L;
    private static final int NOTIFICATION_BYTES = 80;

    /** An answer that lets the call go on. All others are the call's result. */
    private static final int CONTINUE = 1;

    private static final int PATH_MAX = 4096;
    private static final int TIMES_BYTES = 32;

    /** What a folder's mode always keeps, so that cairn can still fetch the output from it. */
    private static final int OWNER_MAY_ALL = 0x1C0;

    private final Launcher launcher;
    private final long listener;
    private final long group;
    private final List<Path> writable;

    /** At least as many as the run has: each start is counted, and ends are noticed only at the limit. */
    private int threads = 1;

    /** A struct seccomp_notif. */
    private record Request(ByteBuffer fields) {
        int thread() {
            return fields.getInt(8);
        }

        boolean is(SystemCall call) {
            return fields.getInt(16) == call.number();
        }

        boolean isAny(List<SystemCall> calls) {
            return calls.stream().anyMatch(this::is);
        }

        long argument(int index) {
            return fields.getLong(32 + Long.BYTES * index);
        }

        /** Up to this many bytes of the caller's memory, from the address in an argument. */
        byte[] memory(int argument, int length) throws IOException {
            try (RandomAccessFile memory = new RandomAccessFile("/proc/" + thread() + "/mem", "r")) {
                byte[] bytes = new byte[length];
                memory.seek(argument(argument));
                return memory.read(bytes) < 0 ? new byte[length] : bytes;
            }
        }

        /** The file that the path in an argument names, relative to a descriptor. Without a path, it is the descriptor's own. */
        Path file(long descriptor, int argument) throws IOException {
            String base =
                    "/proc/" + thread() + ((int) descriptor == Launcher.AT_FDCWD ? "/cwd" : "/fd/" + (int) descriptor);
            boolean hasPath = argument >= 0 && argument(argument) != 0;
            String name = hasPath ? new String(memory(argument, PATH_MAX), Launcher.NAMES).split("\0", 2)[0] : "";
            return Path.of(base).resolve(name).toRealPath();
        }
    }

    Supervisor(Launcher launcher, long listener, long group, List<Path> writable) {
        this.launcher = launcher;
        this.listener = listener;
        this.group = group;
        this.writable = writable;
    }

    /** Queues the answer to the call that is waiting. Returns false, and gives none, if the run starts too many threads. */
    boolean answer() {
        Request request = new Request(Launcher.struct(NOTIFICATION_BYTES));
        if (launcher.call(SystemCall.IOCTL, listener, RECEIVE, request.fields).result() < 0) {
            // A signal has interrupted the call.
            return true;
        }
        long answer = CONTINUE;
        if (request.isAny(SystemCall.STARTING_A_THREAD)) {
            threads = threads < RunLimits.MAX_THREADS
                    ? threads + 1
                    : ProcessTable.countThreads(ProcessTable.descendants(launcher.pid())) + 1;
            if (threads > RunLimits.MAX_THREADS) {
                return false;
            }
        } else if (request.isAny(SystemCall.SETTING_MODE_OR_DATES) || request.isAny(SystemCall.SETTING_THE_OWNER)) {
            answer = changeFile(request);
        } else if (!isOwnProcess((int) request.argument(0))) {
            answer = -Errno.EPERM;
        }
        // A struct seccomp_notif_resp: the request's id, a value, an error and flags.
        ByteBuffer reply =
                Launcher.struct(24).putLong(request.fields.getLong(0)).putLong(0);
        reply.putInt((int) Math.min(answer, 0)).putInt(answer == CONTINUE ? 1 : 0);
        launcher.call(SystemCall.IOCTL, listener, SEND, reply);
        return true;
    }

    /** True if the target of a signal is the run's group, or a process in it. */
    private boolean isOwnProcess(int target) {
        return target == 0 || target == -group || (target > 0 && ProcessTable.isInGroup(target, group));
    }

    /** Sets the mode or the dates of a file in one of the run's own folders, as linkers do. Those folders hold no links.
     * A change of owner, which tar asks for as root, is ignored there. */
    private long changeFile(Request request) {
        try {
            boolean byPath = request.isAny(List.of(SystemCall.CHMOD, SystemCall.CHOWN, SystemCall.LCHOWN));
            int path = byPath ? 0 : request.isAny(List.of(SystemCall.FCHMOD, SystemCall.FCHOWN)) ? -1 : 1;
            Path file = request.file(byPath ? Launcher.AT_FDCWD : request.argument(0), path);
            if (!isOwnFile(file)) {
                return -Errno.EPERM;
            } else if (request.isAny(SystemCall.SETTING_THE_OWNER)) {
                return 0;
            } else if (request.is(SystemCall.UTIMENSAT)) {
                Object times = request.argument(2) == 0 ? 0 : ByteBuffer.wrap(request.memory(2, TIMES_BYTES));
                return launcher.call(SystemCall.UTIMENSAT, Launcher.AT_FDCWD, file, times, 0)
                        .result();
            }
            long permissions = request.argument(request.is(SystemCall.FCHMODAT) ? 2 : 1) & 0x1FF;
            permissions |= (Files.isDirectory(file) ? OWNER_MAY_ALL : 0);
            return launcher.call(SystemCall.FCHMODAT, Launcher.AT_FDCWD, file, permissions)
                    .result();
        } catch (NoSuchFileException e) {
            return -Errno.ENOENT;
        } catch (IOException | InvalidPathException e) {
            return -Errno.EPERM;
        }
    }

    private boolean isOwnFile(Path file) throws IOException {
        for (Path folder : writable) {
            if (Files.isDirectory(folder) && file.startsWith(folder.toRealPath())) {
                return true;
            }
        }
        return false;
    }
}
