package cairn.exec;

import cairn.exec.process.ExitCodes;
import cairn.support.io.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of running a program once.
 *
 * @param status the exit code, which may stand for a signal or a crash
 * @param memoryKib the peak resident memory, if it could be measured
 * @param message why the run did not finish, as in "it used more than 256 MiB"
 * @param errors the lines of standard error that best explain a crash, safe to print
 * @param stderr the start and the end of standard error, however the run ended
 */
public record RunResult(
        ExitReason exitReason,
        int status,
        long cpuMillis,
        @Nullable Long memoryKib,
        String message,
        List<String> errors,
        ErrorText stderr) {
    private static final int TRACE_LINES = 6;

    /** The compilation of a language that has no such step. */
    static final RunResult NOTHING_TO_DO = ofExit(0, 0, null, new ErrorText(List.of(), List.of()));

    /** The result of a program that ended by itself and broke no limit. */
    static RunResult ofExit(int status, long cpuMillis, @Nullable Long memoryKib, ErrorText stderr) {
        if (status == 0) {
            return new RunResult(ExitReason.FINISHED, status, cpuMillis, memoryKib, "", List.of(), stderr);
        }
        // An uncaught exception gives one of these codes. With another, a checker may be quoting someone's output.
        boolean uncaught = status == 1 || ExitCodes.isAbort(status);
        boolean outOfMemory = uncaught && stderr.mentions("MemoryError", "std::bad_alloc");
        ExitReason reason = outOfMemory ? ExitReason.OUT_OF_MEMORY : ExitReason.CRASHED;
        String message =
                outOfMemory ? "it ran out of memory" : "it ended with " + ExitCodes.describe(status, Platform.HOST);
        return new RunResult(reason, status, cpuMillis, memoryKib, message, trace(stderr), stderr);
    }

    private static List<String> trace(ErrorText stderr) {
        List<String> lines = new ArrayList<>(stderr.end());
        if (stderr.mentions(": runtime error: ", "ERROR: AddressSanitizer")) {
            // A sanitizer's report is long. Keep its headline, and the frames that lie in the source itself.
            lines.removeIf(
                    line -> !line.matches(".*(: runtime error: |ERROR: AddressSanitizer|solution[.]\\w+:[0-9]).*"));
            return lines.stream().limit(TRACE_LINES).toList();
        }
        // Java and Go name the exception above its stack trace, and Python below.
        int from = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).matches(".*Exception in thread.*|panic: .*"))
                .findFirst()
                .orElse(Math.max(0, lines.size() - TRACE_LINES));
        return lines.stream().skip(from).limit(TRACE_LINES).toList();
    }

    RunResult withReason(ExitReason reason, String newMessage) {
        return new RunResult(reason, status, cpuMillis, memoryKib, newMessage, errors, stderr);
    }

    /** This result with other lines in place of its standard error. */
    RunResult withErrors(List<String> lines) {
        return new RunResult(exitReason, status, cpuMillis, memoryKib, message, lines, new ErrorText(lines, lines));
    }

    RunResult mapErrorLines(UnaryOperator<String> change) {
        Function<List<String>, List<String>> all =
                lines -> lines.stream().map(change).toList();
        ErrorText changed = new ErrorText(all.apply(stderr.start), all.apply(stderr.end));
        return new RunResult(exitReason, status, cpuMillis, memoryKib, message, all.apply(errors), changed);
    }

    /** True if the program exited with code 0 and broke no limit. */
    public boolean finished() {
        return exitReason == ExitReason.FINISHED;
    }

    /**
     * True if the program died of a signal or, on Windows, of an exception, and did not choose its exit code. A program
     * that exits with 128 plus a signal's number looks the same.
     */
    public boolean diedOfSignal() {
        return exitReason == ExitReason.CRASHED && ExitCodes.isSignal(status, Platform.HOST);
    }

    /** True if the program broke no limit, so that {@link #status} is its own, whether 0 or not. */
    public boolean withinLimits() {
        return finished() || exitReason == ExitReason.CRASHED;
    }

    /**
     * A run's standard error, as lines that are safe to print. If it is short, both parts hold all of it.
     *
     * @param start the first 12 lines, where a compiler or a checker prints its message
     * @param end the lines of the last 128 KiB, where a crashing program prints its stack trace
     */
    public record ErrorText(List<String> start, List<String> end) {
        boolean mentions(String... phrases) {
            return Stream.concat(start.stream(), end.stream())
                    .anyMatch(line -> Stream.of(phrases).anyMatch(line::contains));
        }
    }
}
