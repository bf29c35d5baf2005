package cairn.problem;

import cairn.exec.CompileError;
import cairn.exec.RunResult;
import cairn.problem.output.Mismatch;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict and the measurements of one run of a solution on one test.
 *
 * @param caseNumber the first wrong case, or 0 if no case can be named
 * @param memoryKib the peak resident memory, if it could be measured
 * @param notes the end of an interaction, and the standard error of the solution or its compiler, as labelled lines
 */
public record TestResult(
        Verdict verdict,
        int caseNumber,
        long cpuMillis,
        @Nullable Long memoryKib,
        String message,
        List<String> notes,
        @Nullable Mismatch mismatch) {
    /** The result of a run that left no output to check. */
    public static TestResult of(RunResult run) {
        Verdict verdict = switch (run.exitReason()) {
            case FINISHED -> Verdict.WA;
            case CRASHED, TOO_MANY_THREADS -> Verdict.RE;
            case OUT_OF_TIME, DEADLOCKED -> Verdict.TLE;
            case OUT_OF_MEMORY -> Verdict.MLE;
            case TOO_MUCH_OUTPUT -> Verdict.OLE;
        };
        List<String> stderr = Phrases.labelled("stderr", run.errors());
        return new TestResult(verdict, 0, run.cpuMillis(), run.memoryKib(), run.message(), stderr, null);
    }

    /** The result of a run whose output has been checked. */
    public static TestResult of(RunResult run, Optional<Mismatch> mismatch) {
        if (mismatch.isEmpty()) {
            return new TestResult(Verdict.AC, 0, run.cpuMillis(), run.memoryKib(), "", List.of(), null);
        }
        Mismatch wrong = mismatch.get();
        Verdict verdict = wrong.share() > 0 ? Verdict.PC : Verdict.WA;
        return new TestResult(
                verdict, wrong.caseNumber(), run.cpuMillis(), run.memoryKib(), wrong.summary(), List.of(), wrong);
    }

    /** Shows the end of an interaction in place of the mismatch, which is kept only for its partial points. */
    public TestResult withTranscript(List<String> transcript) {
        List<String> lines = Stream.concat(transcript.stream(), notes.stream()).toList();
        Mismatch partial = verdict == Verdict.PC ? mismatch : null;
        return new TestResult(verdict, caseNumber, cpuMillis, memoryKib, message, lines, partial);
    }

    /** A result without time or memory, such as that of a mistake in Java. */
    public static TestResult unmeasured(Verdict verdict, int caseNumber) {
        return new TestResult(verdict, caseNumber, 0, null, "", List.of(), null);
    }

    public static TestResult of(CompileError error) {
        return new TestResult(Verdict.CE, 0, 0, null, error.message(), error.details(), null);
    }

    public static TestResult of(JuryException fault) {
        List<String> lines = String.valueOf(fault.getMessage()).lines().toList();
        return new TestResult(Verdict.JE, 0, 0, null, lines.get(0), lines.subList(1, lines.size()), null);
    }

    /** The lines that explain a failure: the wrong case, or else the notes. */
    public List<String> details() {
        return mismatch == null ? notes : mismatch.details();
    }

    public boolean failed() {
        return verdict != Verdict.AC;
    }

    /** The share of the test's points that the run earns, from 0 to 1. */
    public double share() {
        return !failed() ? 1 : mismatch == null ? 0 : mismatch.share();
    }
}
