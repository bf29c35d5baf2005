package cairn.problem.model;

import cairn.exec.LiveRun;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.RunSlot;
import cairn.problem.CheckerProgram;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** A setter's interactor under testlib's or Kattis's convention, for one test. */
final class InteractorProgram {
    /** It may use this part of a checker's time, and twice the solution's on top. */
    private static final int SHARE = 6;

    private final Program program;
    private final ProgramVerdict verdict;
    private final Optional<Path> answer;
    private final Path record;
    private final List<String> arguments = new ArrayList<>();

    /** There is no answer yet while the model runs. It gets copies, so that it cannot change a test. */
    InteractorProgram(Task task, CheckerProgram interactor, Path input, Optional<SolvedTest> solved, TempDir temp) {
        Optional<Path> answer = solved.map(SolvedTest::answer);
        Path feedback = temp.newFolder();

        this.program = task.parts().programs().helper("the interactor", interactor);
        this.verdict = new ProgramVerdict(
                "the interactor",
                interactor,
                feedback,
                task.worth(solved.map(SolvedTest::subtasks).orElse(List.of())));
        this.answer = answer;
        this.record = temp.write(".tout", out -> {});
        String answerFile = answer.map(file -> temp.copy(DataFile.of(file), ".ans"))
                .orElseGet(() -> temp.write(".ans", out -> {}))
                .toString();
        arguments.add(temp.copy(DataFile.of(input), ".in").toString());
        arguments.addAll(
                interactor.kattis()
                        ? List.of(answerFile, feedback + File.separator)
                        : List.of(record.toString(), answerFile));
        arguments.addAll(interactor.arguments());
    }

    LiveRun start(long solutionMillis, RunSlot turn) {
        return program.start(
                arguments, program.timeMillis() / SHARE + 2 * solutionMillis, Interaction.MOST_BYTES, turn);
    }

    Optional<Mismatch> objection(RunResult run, DataFile secret, Transcript transcript) {
        try {
            return verdict.objection(run, secret);
        } catch (JuryException fault) {
            throw new JuryException(fault.getMessage() + "\n" + String.join("\n", transcript.end()), fault);
        }
    }

    /** Lets it hear a file in place of a solution. */
    Optional<Mismatch> hear(Path words, DataFile secret, Optional<Comparer> checker) {
        RunResult run = Uncheck.get(() -> program.run(
                arguments, words, words.resolveSibling("said"), program.timeMillis() / SHARE, Interaction.MOST_BYTES));
        return verdict.objection(run, secret).or(() -> checkRecord(secret, checker));
    }

    private Optional<Mismatch> checkRecord(DataFile secret, Optional<Comparer> checker) {
        DataFile jurys = DataFile.of(answer.orElse(record));
        return checker.flatMap(
                comparer -> DataFile.of(record).read(in -> comparer.compare(secret, jurys, in, Comparison.TOKENS)));
    }

    /** The outcome of a dialogue, once any checker has read the record of one that the interactor has accepted. */
    Interaction.Outcome checked(Interaction.Outcome outcome, DataFile secret, Optional<Comparer> checker) {
        if (outcome.result().failed()) {
            return outcome;
        }
        TestResult result = checkRecord(secret, checker)
                .map(wrong -> outcome.result()
                        .rejected(wrong)
                        .after(outcome.transcript().end()))
                .orElse(outcome.result());
        return new Interaction.Outcome(
                result, outcome.transcript(), record.toFile().length() > 0 ? record : outcome.record(), false);
    }
}
