package cairn.run;

import cairn.io.Words;
import cairn.process.ExitCodes;
import cairn.source.Language;
import java.util.List;
import java.util.stream.IntStream;

/** How a run ended, in words, with the lines of standard error that show it. */
record Diagnosis(Ending ending, String message, List<String> errors) {
    private static final int TRACE_LINES = 6;

    static Diagnosis of(Measurement run, RunLimits limits) {
        if (run.exceeded().isPresent()) {
            return new Diagnosis(run.exceeded().get(), exceeded(run.exceeded().get(), run, limits), List.of());
        }
        return run.status() == 0 ? new Diagnosis(Ending.FINISHED, "", List.of()) : crash(run);
    }

    /** For a run that was asleep at its end, as its partner was. */
    static Diagnosis ofSilent(Measurement run, RunLimits limits, Language language) {
        Diagnosis usual = of(run, limits);
        return usual.ending != Ending.OUT_OF_TIME
                ? usual
                : new Diagnosis(
                        usual.ending,
                        "both sides wait for each other; if it has printed a line, it must flush it, as by "
                                + language.flush(),
                        List.of());
    }

    private static String exceeded(Ending ending, Measurement run, RunLimits limits) {
        if (ending == Ending.TOO_MUCH_OUTPUT) {
            return "it wrote more than " + Words.size(limits.outputBytes()) + " of output, or "
                    + Words.size(limits.fileBytes()) + " of errors or other files";
        }
        if (ending == Ending.OUT_OF_MEMORY) {
            return "it used more than " + limits.memoryMib() + " MiB";
        }
        return run.cpuMillis() > limits.cpuMillis()
                ? "it used more than " + Words.seconds(limits.cpuMillis()) + " s of CPU time"
                : "it had not ended after " + Words.seconds(limits.wallMillis())
                        + " s on the clock; it may be asleep or waiting";
    }

    private static Diagnosis crash(Measurement run) {
        // Java names the exception above its trace, and Python below.
        List<String> errors = run.stderr().end();
        int from = IntStream.range(0, errors.size())
                .filter(i -> errors.get(i).contains("Exception in thread"))
                .findFirst()
                .orElse(Math.max(0, errors.size() - TRACE_LINES));
        List<String> trace = List.copyOf(errors.subList(from, Math.min(errors.size(), from + TRACE_LINES)));
        // An uncaught exception ends in one of these. With another code, a checker may be quoting someone's output.
        boolean uncaught = run.status() == 1 || ExitCodes.isAbort(run.status());
        if (uncaught && run.stderr().mentions("MemoryError", "std::bad_alloc")) {
            return new Diagnosis(Ending.OUT_OF_MEMORY, "it ran out of memory", trace);
        }
        return new Diagnosis(Ending.CRASHED, "it ended with " + ExitCodes.inWords(run.status()), trace);
    }
}
