package cairn.exec.process;

import cairn.support.io.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A process that cairn started, with all its descendants. No other process is ever signalled. */
public interface ProcessTree extends AutoCloseable {
    /** Starts a command where cairn has no launcher: on Windows, on macOS, and on a Linux that is too old. */
    static ProcessTree start(Launch launch) throws IOException {
        return Platform.isWindows() ? WindowsJob.start(launch) : new ProcessGroup(launch);
    }

    /**
     * The resource use of the tree at one moment.
     *
     * @param memoryKib the resident memory of all processes together
     * @param runnable true if a thread is running or waiting for a CPU; on Windows, if one has just run
     */
    record Snapshot(long cpuMillis, long memoryKib, boolean runnable) {}

    /**
     * How the command ended.
     *
     * @param status the exit code, which {@link ExitCodes} interprets
     * @param peakKib the peak resident memory of the largest process, if the system records it
     * @param hasTooManyThreads true if it was killed for having more than {@link RunLimits#MAX_THREADS}
     */
    record Exit(int status, long cpuMillis, OptionalLong peakKib, boolean hasTooManyThreads) {}

    /** The command's standard input, if that is a pipe. */
    OutputStream input();

    /** The command's standard output, if that is a pipe. It can be read to its end even after {@link #close}. */
    InputStream output();

    boolean endsWithin(long millis) throws IOException;

    Snapshot snapshot() throws IOException;

    /** The exit status and resource use. Call this only after the command has ended. */
    Exit exit() throws IOException;

    /** Kills every process of the tree. They are also killed when cairn ends, in whatever way. */
    @Override
    void close();

    /**
     * All that is needed to start a command: its files, and limits for the kernel as a backstop. The caller must still
     * watch those limits.
     *
     * @param command starts with the path of an executable
     * @param confinement empty to run without a sandbox
     * @param stdin if empty, input and output are pipes, and {@code stdout} is not written
     * @param stdout an existing, empty file
     * @param stderr an existing file, which is overwritten from its start
     */
    record Launch(
            List<String> command,
            Map<String, String> environment,
            Optional<Confinement> confinement,
            Path work,
            Optional<Path> stdin,
            Path stdout,
            Path stderr,
            RunLimits limits) {}
}
