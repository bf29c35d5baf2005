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
        @Nullable Long memoryKib,
        String message,
        List<String> notes,
        @Nullable Mismatch mismatch) {
    /** The result of a run that left no output to check. */
    public static TestResult of(RunResult run) {
        Verdict verdict = switch (run.exitReason()) {
            case FINISHED -> Verdict.WA;
            case CRASHED -> Verdict.RE;
            case OUT_OF_TIME, DEADLOCKED -> Verdict.TLE;
            case OUT_OF_MEMORY -> Verdict.MLE;
            case TOO_MUCH_OUTPUT -> Verdict.OLE;
        };
        return new TestResult(
                verdict,
                0,
                run.cpuMillis(),
                run.memoryKib(),
                run.message(),
                Phrases.labelled("stderr", run.errors()),
                null);
    }

    public static TestResult of(RunResult run, Optional<Mismatch> mismatch) {
        return mismatch.map(wrong -> new TestResult(
                        wrong.share() > 0 ? Verdict.PC : Verdict.WA,
                        wrong.caseNumber(),
                        run.cpuMillis(),
                        run.memoryKib(),
                        wrong.summary(),
                        List.of(),
                        wrong))
                .orElseGet(() -> new TestResult(Verdict.AC, 0, run.cpuMillis(), run.memoryKib(), "", List.of(), null));
    }

    /** The same run, found wrong after all. */
    public TestResult rejected(Mismatch wrong) {
        return new TestResult(
                wrong.share() > 0 ? Verdict.PC : Verdict.WA, 0, cpuMillis, memoryKib, wrong.message(), notes, wrong);
    }

    /** The same, shown by the end of its dialogue. */
    public TestResult withTranscript(List<String> dialogue) {
        return new TestResult(
                verdict,
                caseNumber,
                cpuMillis,
                memoryKib,
                message,
                Stream.concat(dialogue.stream(), notes.stream()).toList(),
                verdict == Verdict.PC ? mismatch : null);
    }

    /** The result of something that is not a program's run. */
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

    /** Lines that show the fault: the wrong case, or the end of standard error. */
    public List<String> details() {
        return mismatch == null ? notes : mismatch.details();
    }

    public boolean failed() {
        return verdict != Verdict.AC;
    }

    /** The part of the test's points that it earns. */
    public double share() {
        return !failed() ? 1 : mismatch == null ? 0 : mismatch.share();
    }

    /** The message, and then the details. */
    public List<String> lines() {
        return Stream.concat(Stream.of(message), details().stream()).toList();
    }
}
