package cairn.exec;

import cairn.exec.process.ExitCodes;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says how a run ended, in words, with the lines of standard error that show it. */
record Diagnosis(
        RunLimits limits,
        int status,
        long cpuMillis,
        @Nullable Long memoryKib,
        ErrorText stderr) {
    private static final int TRACE_LINES = 6;

    /** The result, given the limit that the run broke, if any. */
    RunResult result(Optional<ExitReason> exceeded) {
        if (exceeded.isPresent()) {
            return result(exceeded.get(), reason(exceeded.get()), List.of());
        }
        return status == 0 ? result(ExitReason.FINISHED, "", List.of()) : crash();
    }

    private RunResult result(ExitReason ending, String message, List<String> errors) {
        return new RunResult(ending, status, cpuMillis, memoryKib, message, errors, stderr);
    }

    private String reason(ExitReason ending) {
        if (ending == ExitReason.TOO_MUCH_OUTPUT) {
            return "it wrote more than " + Phrases.size(limits.outputBytes()) + " of output, or "
                    + Phrases.size(limits.fileBytes()) + " of errors or other files";
        }
        if (ending == ExitReason.OUT_OF_MEMORY) {
            return "it used more than " + limits.memoryMib() + " MiB";
        }
        return cpuMillis > limits.cpuMillis()
                ? "it used more than " + Phrases.seconds(limits.cpuMillis()) + " s of CPU time"
                : "it had not ended after " + Phrases.seconds(limits.wallMillis())
                        + " s on the clock; it may be asleep or waiting";
    }

    private RunResult crash() {
        // Java names the exception above its trace, and Python below.
        List<String> errors = stderr.end();
        int from = IntStream.range(0, errors.size())
                .filter(i -> errors.get(i).matches(".*Exception in thread.*|panic: .*"))
                .findFirst()
                .orElse(Math.max(0, errors.size() - TRACE_LINES));
        List<String> trace = List.copyOf(errors.subList(from, Math.min(errors.size(), from + TRACE_LINES)));
        if (stderr.mentions(": runtime error: ", "ERROR: AddressSanitizer")) {
            // A sanitizer's report is long. Its headline counts, and the frames that lie in the source itself.
            trace = errors.stream()
                    .filter(line ->
                            line.matches(".*(: runtime error: |ERROR: AddressSanitizer|solution[.]\\w+:[0-9]).*"))
                    .limit(TRACE_LINES)
                    .toList();
        }
        // An uncaught exception ends in one of these. With another code, a checker may be quoting someone's output.
        boolean uncaught = status == 1 || ExitCodes.isAbort(status);
        if (uncaught && stderr.mentions("MemoryError", "std::bad_alloc")) {
            return result(ExitReason.OUT_OF_MEMORY, "it ran out of memory", trace);
        }
        return result(ExitReason.CRASHED, "it ended with " + ExitCodes.inWords(status), trace);
    }
}
