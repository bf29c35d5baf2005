package cairn.problem;

import cairn.cache.Fingerprint;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.message.JuryException;
import cairn.output.Mismatch;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.store.SolvedTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Answers by which a program reads its input to the end, and is judged by what it has printed. */
public abstract class FileAnswers implements Answers {
    protected final PosedProblem posed;

    protected FileAnswers(PosedProblem posed) {
        this.posed = posed;
    }

    @Override
    public SolvedTest adopt(String name, Path input, DataFile answer, Scratch scratch) {
        SolvedTest test = solve(name, input, scratch);
        check(test, Unmarked.file(answer)).ifPresent(wrong -> {
            throw OutputCheck.wrongAnswer(answer.name(), wrong);
        });
        return test;
    }

    @Override
    public TestResult judge(Program program, SolvedTest test, long timeMillis) {
        try (Scratch scratch = new Scratch()) {
            Path output = scratch.newFile(".out");
            long most = posed.checking().outputLimit(test);
            RunResult run = program.run(test.input(), output, timeMillis, most);
            if (!run.finished() || !Files.exists(output)) {
                return TestResult.of(run);
            }
            boolean isTheAnswer = posed.checking().isExact() && Files.mismatch(output, test.answer()) < 0;
            return TestResult.of(
                    run, isTheAnswer ? Optional.empty() : checkOrSave(test, DataFile.of(output), program.name()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Mismatch> checkOrSave(SolvedTest test, DataFile output, String program) {
        try {
            return check(test, output);
        } catch (JuryException fault) {
            String end = program.replaceFirst(".*[/\\\\](?=.*[/\\\\])", "");
            String name = posed.id() + "-" + test.name() + "-" + end + "-"
                    + Fingerprint.ofContent(output).substring(0, 6);
            throw fault.adding(
                    "; the output is saved as " + posed.parts().programs().save(name, ".out", output));
        }
    }
}
