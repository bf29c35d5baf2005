package cairn.exec.linux;

import cairn.exec.process.ProcessTree;
import cairn.exec.process.RunLimits;
import cairn.support.io.Platform;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.AutoCloseInputStream;

/**
 * Starts a program as a child of a launcher. The child shares the launcher's memory and descriptors, and makes the queued
 * calls in its place until it has called {@code execve}. It does that only after each step into the sandbox has succeeded.
 *
 * @param exited a descriptor that becomes readable when the program's first process has ended
 * @param descriptors all that the launcher must close after the run
 */
record ProgramStart(long pid, long exited, List<Long> descriptors, OutputStream input, InputStream output) {
    static final int RLIMIT_CPU = 0;
    static final int RLIMIT_FSIZE = 1;
    static final int RLIMIT_STACK = 3;
    private static final int RLIMIT_CORE = 4;

    /** CLONE_VM, CLONE_FILES, CLONE_PIDFD and CLONE_VFORK, with SIGCHLD as the signal of the child's end. */
    private static final int CLONE_FLAGS = 0x100 | 0x400 | 0x1000 | 0x4000 | 17;

    private static final int O_RDONLY = 0;
    private static final int O_WRONLY = 1;
    private static final int O_RDWR = 2;
    private static final int PR_SET_PDEATHSIG = 1;
    private static final int SIG_SETMASK = 2;

    /** The exit code with which a shell says that it cannot start a command. */
    private static final int CANNOT_START = 127;

    /** After a failure, the launcher may still have its child, and must be closed. */
    static ProgramStart of(Kernel kernel, Kernel.Station station, ProcessTree.Launch launch) throws IOException {
        Launcher launcher = station.launcher();
        ByteBuffer pipes = Launcher.struct(8);
        ByteBuffer morePipes = Launcher.struct(8);
        boolean piped = launch.stdin().isEmpty();
        Launcher.Call stdin =
                piped ? pipe(launcher, pipes) : open(launcher, launch.stdin().get(), O_RDONLY);
        Launcher.Call stdout = piped ? pipe(launcher, morePipes) : open(launcher, launch.stdout(), O_WRONLY);
        Launcher.Call stderr = open(launcher, launch.stderr(), O_RDWR);
        Launcher.Call nothing = open(launcher, Platform.NO_INPUT, O_RDWR);
        ByteBuffer exited = Launcher.struct(4);
        Launcher.Call clone = launcher.call(SystemCall.CLONE, CLONE_FLAGS, 0, exited, 0, 0);
        Launcher.Call self = launcher.call(SystemCall.GETPID);
        Optional<Landlock.Ruleset> landlock = launch.confinement().map(station.landlock()::open);
        clone.require();
        List<Long> streams = new ArrayList<>(List.of(stdin.require(), stdout.require(), stderr.require()));
        OutputStream input = OutputStream.nullOutputStream();
        InputStream output = InputStream.nullInputStream();
        if (piped) {
            streams.set(0, (long) pipes.getInt(0));
            streams.set(1, (long) morePipes.getInt(4));
            streams.addAll(List.of((long) pipes.getInt(4), (long) morePipes.getInt(0)));
            String folder = "/proc/" + launcher.pid() + "/fd/";
            input = new FileOutputStream(folder + pipes.getInt(4));
            output = AutoCloseInputStream.builder()
                    .setInputStream(new FileInputStream(folder + morePipes.getInt(0)))
                    .get();
        }
        enter(kernel, launcher, launch, streams, landlock);
        launcher.killOnExit(-self.require());
        execute(launcher, launch);
        // The program has its own copies now. A pipe ends only when all copies of its other side are closed.
        for (int stream = 0; stream < 3; stream++) {
            launcher.call(SystemCall.DUP3, nothing.require(), stream, 0);
        }
        streams.forEach(stream -> launcher.call(SystemCall.CLOSE, stream));
        List<Long> descriptors = new ArrayList<>(List.of((long) exited.getInt(0), nothing.require()));
        descriptors.addAll(landlock.isPresent() ? landlock.get().descriptors() : List.of());
        return new ProgramStart(self.require(), exited.getInt(0), descriptors, input, output);
    }

    private static Launcher.Call open(Launcher launcher, Path file, int mode) {
        return launcher.call(SystemCall.OPENAT, Launcher.AT_FDCWD, file.toAbsolutePath(), mode | Launcher.O_CLOEXEC);
    }

    private static Launcher.Call pipe(Launcher launcher, ByteBuffer ends) {
        return launcher.call(SystemCall.PIPE2, ends, Launcher.O_CLOEXEC);
    }

    /** Gives the child its group, streams, folder and limits, and confines it.  */
    private static void enter(
            Kernel kernel,
            Launcher launcher,
            ProcessTree.Launch launch,
            List<Long> streams,
            Optional<Landlock.Ruleset> landlock)
            throws IOException {
        List<Launcher.Call> steps = new ArrayList<>();
        steps.add(launcher.call(SystemCall.SETSID));
        steps.add(launcher.call(SystemCall.PRCTL, PR_SET_PDEATHSIG, LinuxRun.SIGKILL));
        steps.add(launcher.call(SystemCall.CHDIR, launch.work()));
        for (int stream = 0; stream < 3; stream++) {
            steps.add(launcher.call(SystemCall.DUP3, streams.get(stream), stream, 0));
        }
        RunLimits limits = launch.limits();
        long seconds = Math.min(limits.backstopSeconds(), kernel.hardLimit(RLIMIT_CPU));
        long bytes = Math.min(limits.fileBytes(), kernel.hardLimit(RLIMIT_FSIZE));
        long stack = kernel.hardLimit(RLIMIT_STACK);
        steps.add(limit(launcher, RLIMIT_CORE, 0, 0));
        steps.add(limit(launcher, RLIMIT_CPU, seconds, seconds));
        steps.add(limit(launcher, RLIMIT_FSIZE, bytes, bytes));
        steps.add(limit(
                launcher,
                RLIMIT_STACK,
                Math.min(limits.memoryMib() << 20, stack),
                stack == Long.MAX_VALUE ? -1 : stack));
        steps.addAll(landlock.isPresent() ? landlock.get().enforce() : List.of());

        for (Launcher.Call step : steps) {
            step.require();
        }
    }

    private static Launcher.Call limit(Launcher launcher, int resource, long soft, long hard) {
        return launcher.call(
                SystemCall.PRLIMIT64,
                0,
                resource,
                Launcher.struct(16).putLong(soft).putLong(hard),
                0);
    }

    /** Ends the child's part. When the launcher goes on, it stores the child's id as the result of the child's last call. */
    private static void execute(Launcher launcher, ProcessTree.Launch launch) throws IOException {
        List<String> environment = new ArrayList<>();
        launch.environment().forEach((name, value) -> environment.add(name + "=" + value));
        String program = launch.command().get(0);
        launcher.call(SystemCall.RT_SIGPROCMASK, SIG_SETMASK, Launcher.struct(8), 0, 8);
        long result = launcher.call(
                        SystemCall.EXECVE, program, launcher.strings(launch.command()), launcher.strings(environment))
                .result();
        if (result < 0) {
            String message = "cannot start " + program + ": " + Errno.describe(-result) + "\n";
            launcher.call(SystemCall.WRITE, 2, message, message.getBytes(Launcher.NAMES).length);
            launcher.call(SystemCall.EXIT_GROUP, CANNOT_START);
        }
    }
}
