package cairn.exec;

import cairn.exec.process.ExitCodes;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a program once.
 *
 * @param status its exit code, which may stand for a signal or a crash
 * @param memoryKib the peak resident memory, if it could be measured
 * @param message why it did not finish, as in "it used more than 256 MiB"
 * @param errors the lines of standard error that matter most, safe to print
 * @param stderr the start and the end of standard error, however it ended
 */
public record RunResult(
        ExitReason ending,
        int status,
        long cpuMillis,
        @Nullable Long memoryKib,
        String message,
        List<String> errors,
        ErrorText stderr) {
    RunResult saying(ExitReason how, String other) {
        return new RunResult(how, status, cpuMillis, memoryKib, other, errors, stderr);
    }

    /** The same with each line of standard error changed. */
    RunResult map(UnaryOperator<String> change) {
        return new RunResult(
                ending,
                status,
                cpuMillis,
                memoryKib,
                message,
                errors.stream().map(change).toList(),
                stderr.map(change));
    }

    public boolean finished() {
        return ending == ExitReason.FINISHED;
    }

    /**
     * True if the program died of a signal or, on Windows, of an exception, and did not choose its exit code. A program
     * that exits with 128 plus a signal's number looks the same.
     */
    public boolean diedOfSignal() {
        return ending == ExitReason.CRASHED && ExitCodes.isSignal(status);
    }

    /** Whether it ended within its limits, so that {@link #status} is its own, whatever that is. */
    public boolean withinLimits() {
        return finished() || ending == ExitReason.CRASHED;
    }
}
