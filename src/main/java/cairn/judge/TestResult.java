package cairn.judge;

import cairn.check.Mismatch;
import cairn.io.Words;
import cairn.run.CompileError;
import cairn.run.RunResult;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a solution did on one file.
 *
 * @param caseNumber the first wrong case, or 0 if no case can be named
 * @param memoryKib the peak resident memory, if it could be measured
 * @param notes the end of its dialogue, and what it or its compiler wrote to standard error, as labelled lines
 */
public record TestResult(
        Verdict verdict,
        int caseNumber,
        long cpuMillis,
        OptionalLong memoryKib,
        String message,
        List<String> notes,
        @Nullable Mismatch mismatch) {
    /** The result of a run that left no output to check. */
    static TestResult of(RunResult run) {
        Verdict verdict = switch (run.ending()) {
            case FINISHED -> Verdict.WA;
            case CRASHED -> Verdict.RE;
            case OUT_OF_TIME -> Verdict.TLE;
            case OUT_OF_MEMORY -> Verdict.MLE;
            case TOO_MUCH_OUTPUT -> Verdict.OLE;
        };
        return new TestResult(
                verdict,
                0,
                run.cpuMillis(),
                run.memoryKib(),
                run.message(),
                Words.labelled("stderr", run.errors()),
                null);
    }

    static TestResult of(RunResult run, Optional<Mismatch> mismatch) {
        return mismatch.map(wrong -> new TestResult(
                        Verdict.WA,
                        wrong.caseNumber(),
                        run.cpuMillis(),
                        run.memoryKib(),
                        wrong.summary(),
                        List.of(),
                        wrong))
                .orElseGet(() -> new TestResult(Verdict.AC, 0, run.cpuMillis(), run.memoryKib(), "", List.of(), null));
    }

    static TestResult rejected(RunResult run, Objection objection) {
        return new TestResult(
                Verdict.WA,
                objection.caseNumber(),
                run.cpuMillis(),
                run.memoryKib(),
                objection.summary(),
                List.of(),
                null);
    }

    /** The same run, found wrong after all. */
    TestResult rejected(String reason) {
        return new TestResult(Verdict.WA, 0, cpuMillis, memoryKib, reason, notes, null);
    }

    /** The same, with these lines before its notes. */
    TestResult after(List<String> lines) {
        return new TestResult(
                verdict,
                caseNumber,
                cpuMillis,
                memoryKib,
                message,
                Stream.concat(lines.stream(), notes.stream()).toList(),
                mismatch);
    }

    /** The result of something that is not a program's run. */
    public static TestResult unmeasured(Verdict verdict, int caseNumber) {
        return new TestResult(verdict, caseNumber, 0, OptionalLong.empty(), "", List.of(), null);
    }

    static TestResult of(CompileError error) {
        return new TestResult(Verdict.CE, 0, 0, OptionalLong.empty(), error.message(), error.details(), null);
    }

    /** Lines that show the fault: the wrong case, or the end of standard error. */
    public List<String> details() {
        return mismatch == null ? notes : mismatch.details();
    }

    public boolean failed() {
        return verdict != Verdict.AC;
    }
}
