package cairn.judge;

import cairn.check.Mismatch;
import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.output.Comparison;
import cairn.plugin.CheckerProgram;
import cairn.run.LiveRun;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.run.Turn;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A setter's interactor under testlib's or Kattis's convention, for one test. */
final class InteractorProgram {
    /** It may use this part of a checker's time, and twice the solution's on top. */
    private static final int SHARE = 6;

    private final Jury<?> jury;
    private final Program program;
    private final ProgramVerdict verdict;
    private final Optional<Path> answer;
    private final Path record;
    private final List<String> arguments = new ArrayList<>();

    /** There is no answer yet while the model runs. */
    InteractorProgram(Jury<?> jury, CheckerProgram interactor, Path input, Optional<Path> answer, Scratch scratch) {
        Path feedback = scratch.newFolder();
        this.jury = jury;
        this.program = jury.programs().helper("the interactor", interactor.source());
        this.verdict = new ProgramVerdict("the interactor", interactor, feedback);
        this.answer = answer;
        this.record = scratch.write(".tout", out -> {});
        String answerFile = answer.orElseGet(() -> scratch.write(".ans", out -> {}))
                .toAbsolutePath()
                .toString();
        arguments.add(input.toAbsolutePath().toString());
        arguments.addAll(
                interactor.kattis()
                        ? List.of(answerFile, feedback + File.separator)
                        : List.of(record.toString(), answerFile));
    }

    LiveRun start(long solutionMillis, Turn turn) {
        return program.start(arguments, program.timeMillis() / SHARE + 2 * solutionMillis, Dialogue.MOST_BYTES, turn);
    }

    Optional<Objection> objection(RunResult run, DataFile secret, Transcript transcript) {
        try {
            return verdict.rejection(run, secret).map(reason -> new Objection(0, reason));
        } catch (JuryException fault) {
            throw new JuryException(fault.getMessage() + "\n" + String.join("\n", transcript.end()), fault);
        }
    }

    /** The outcome of a dialogue that the interactor has accepted, once a checker has read the record of it. */
    Dialogue.Outcome checked(Dialogue.Outcome outcome, DataFile secret) {
        TestResult result = outcome.result();
        if (jury.posed().parts().checkerProgram().isPresent()) {
            Optional<Mismatch> wrong = DataFile.of(record)
                    .read(in ->
                            jury.comparer().compare(secret, DataFile.of(answer.orElse(record)), in, Comparison.TOKENS));
            result = wrong.map(mismatch -> outcome.result()
                            .rejected(mismatch.message())
                            .after(outcome.transcript().end()))
                    .orElse(result);
        }
        return new Dialogue.Outcome(
                result, outcome.transcript(), record.toFile().length() > 0 ? record : outcome.record());
    }
}
