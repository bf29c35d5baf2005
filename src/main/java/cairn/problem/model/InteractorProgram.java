package cairn.problem.model;

import cairn.exec.InteractiveRun;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.RunSlot;
import cairn.problem.CheckerRun;
import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** The setter's interactor program on one test, and the checker that may read the interactor's record afterwards. */
final class InteractorProgram {
    /** An interactor may use this fraction of a checker's time, and twice the solution's time on top. */
    private static final int TIME_DIVISOR = 6;

    private final Task task;
    private final JuryProgram interactor;
    private final Program program;
    private final DataFile secret;
    private final Optional<SolvedTest> solved;
    private final Path feedback;
    private final Path record;
    private final List<String> arguments;

    /** There is no solved test yet while the model runs. The interactor gets copies, so that it cannot change a test. */
    InteractorProgram(Task task, JuryProgram interactor, DataFile secret, Optional<SolvedTest> solved, TempDir temp) {
        this.task = task;
        this.interactor = interactor;
        this.program = task.programs().compiled("the interactor", interactor);
        this.secret = secret;
        this.solved = solved;
        this.feedback = temp.newFolder();
        this.record = temp.write(".tout", out -> {});
        Path answer = solved.map(test -> temp.copy(DataFile.of(test.answer()), ".ans"))
                .orElseGet(() -> temp.write(".ans", out -> {}));
        this.arguments =
                new ArrayList<>(interactor.protocol().arguments(temp.copy(secret, ".in"), record, answer, feedback));
        arguments.addAll(interactor.arguments());
    }

    InteractiveRun start(long solutionMillis, RunSlot slot) {
        return program.start(
                arguments, program.timeMillis() / TIME_DIVISOR + 2 * solutionMillis, Interaction.MOST_BYTES, slot);
    }

    /** The verdict of a finished run. If there is none, the error shows the end of the transcript. */
    Optional<Mismatch> verdict(RunResult run, Transcript transcript) {
        try {
            return verdict(run);
        } catch (JuryException fault) {
            throw new JuryException(fault.getMessage() + "\n" + String.join("\n", transcript.end()), fault);
        }
    }

    private Optional<Mismatch> verdict(RunResult run) {
        double points = solved.map(task.scoring()::pointsOf).orElse(0.0);
        return new CheckerRun("the interactor", interactor, secret.name(), run, feedback, points).mismatch();
    }

    /** Lets the interactor read a file in place of a solution's output. */
    Optional<Mismatch> judge(Path output) {
        RunResult run = Uncheck.get(() -> program.run(
                arguments,
                output,
                output.resolveSibling("said"),
                program.timeMillis() / TIME_DIVISOR,
                Interaction.MOST_BYTES));
        return verdict(run).or(this::checkRecord);
    }

    private Optional<Mismatch> checkRecord() {
        DataFile answer = DataFile.of(solved.map(SolvedTest::answer).orElse(record));
        return task.checking()
                .checker()
                .flatMap(any -> DataFile.of(record)
                        .read(in ->
                                AnswerFileChecker.comparer(task, 0).compare(secret, answer, in, Comparison.TOKENS)));
    }

    /** The outcome of an interaction once any checker has read the record, which it does only if the interactor has accepted. */
    Interaction.Outcome checked(Interaction.Outcome outcome) {
        if (outcome.result().failed()) {
            return outcome;
        }
        TestResult result = checkRecord()
                .map(wrong -> outcome.result()
                        .rejected(wrong)
                        .withTranscript(outcome.transcript().end()))
                .orElse(outcome.result());
        return new Interaction.Outcome(
                result, outcome.transcript(), record.toFile().length() > 0 ? record : outcome.record(), false);
    }
}
