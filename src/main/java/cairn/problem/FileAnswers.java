package cairn.problem;

import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.store.SolvedTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    public TestResult judge(Program program, SolvedTest test, long timeMillis, boolean remembered) {
        try (Scratch scratch = new Scratch()) {
            Path output = scratch.newFile(".out");
            long most = posed.checking().outputLimit(test);
            RunResult run = remembered
                    ? program.runOnce(List.of(), test.input(), output, timeMillis, most)
                    : program.run(test.input(), output, timeMillis, most);
            if (!run.finished() || !Files.exists(output)) {
                return TestResult.of(run);
            }
            boolean isTheAnswer = posed.checking().isExact() && Files.mismatch(output, test.answer()) < 0;
            return TestResult.of(run, isTheAnswer ? Optional.empty() : check(test, DataFile.of(output)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
