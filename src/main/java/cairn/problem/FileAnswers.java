package cairn.problem;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.Fingerprint;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Answers by which a program reads its input to the end, and is judged by what it has printed. */
public abstract class FileAnswers implements Answers {
    protected final Task task;

    protected FileAnswers(Task task) {
        this.task = task;
    }

    @Override
    public SolvedTest adopt(String name, Path input, DataFile answer, TempDir temp) {
        SolvedTest test = solve(name, input, temp);
        check(test, BomStripper.file(answer)).ifPresent(wrong -> {
            throw OutputCheck.wrongAnswer(answer.name(), wrong);
        });
        return test;
    }

    @Override
    public TestResult judge(Program program, SolvedTest test, long timeMillis) {
        try (TempDir temp = new TempDir()) {
            Path output = temp.newFile(".out");
            long most = task.checking().outputLimit(test);
            RunResult run = program.run(test.input(), output, timeMillis, most);
            if (!run.finished() || !Files.exists(output)) {
                return TestResult.of(run);
            }
            boolean isTheAnswer = task.checking().isExact() && Files.mismatch(output, test.answer()) < 0;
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
            String name = task.id() + "-" + test.name() + "-" + end + "-"
                    + Fingerprint.ofContent(output).substring(0, 6);
            throw fault.adding(
                    "; the output is saved as " + task.parts().programs().save(name, ".out", output));
        }
    }
}
