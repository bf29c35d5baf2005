package cairn.exec.process;

import cairn.support.io.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.OptionalLong;

/** A process that cairn started and everything that came of it. No other process is ever signalled. */
public interface ProcessTree extends AutoCloseable {
    static ProcessTree start(Launch launch) throws IOException {
        return Platform.isWindows() ? WindowsJob.start(launch) : ProcessGroup.start(launch);
    }

    /** A process that is starting shares cairn's open files, and Linux will not run a file that is open for writing. */
    static void awaitStarts() {
        Children.awaitStarts();
    }

    /**
     * The members at one moment.
     *
     * @param memoryKib the resident memory of the largest
     * @param runnable whether any thread is on a core or waiting for one; failing that, whether any has just used one
     */
    record Snapshot(long cpuMillis, long memoryKib, boolean runnable) {}

    /**
     * How the command ended.
     *
     * @param status as {@link ExitCodes} reads it
     * @param peakKib the most resident memory that it held, if the system tells
     */
    record Exit(int status, long cpuMillis, OptionalLong peakKib) {}

    /** The way to its standard input, if it talks through pipes. */
    OutputStream input();

    /** What it says through its pipe. This can be read to its end even after {@link #close}. */
    InputStream output();

    boolean endsWithin(long millis) throws IOException;

    Snapshot snapshot() throws IOException;

    /** Only once it has ended. */
    Exit exit() throws IOException;

    /** Ends all members. So does the end of cairn, however that comes. */
    @Override
    void close();
}
