package cairn.problem;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** The usual kind of task: a solution reads an input to its end, and a checker judges what it has printed. */
public record BatchType(Task task, Checker outputChecker) implements TaskType {
    @Override
    public TestResult judge(Program program, SolvedTest test, long timeMillis) {
        Path output = task.context().temp().newFile(".out");
        try {
            long outputLimit = task.checking().outputLimit(test);
            RunResult run = Uncheck.get(() -> program.run(test.input(), output, timeMillis, outputLimit));
            if (!run.finished() || !Files.exists(output)) {
                return TestResult.of(run);
            }
            if (task.checking().isExact() && Uncheck.apply(Files::mismatch, output, test.answer()) < 0) {
                return TestResult.of(run, Optional.empty());
            }
            return TestResult.of(run, checkOrSave(test, DataFile.of(output), program.name()));
        } finally {
            output.toFile().delete();
        }
    }

    /** Runs the checker, and saves the output if the checker itself fails on it. */
    private Optional<Mismatch> checkOrSave(SolvedTest test, DataFile output, String program) {
        try {
            return judge(output, test);
        } catch (JuryException fault) {
            String shortName = program.replaceFirst(".*[/\\\\](?=.*[/\\\\])", "");
            String hash = Fingerprint.ofContent(output).substring(0, 6);
            String name = String.join("-", task.id(), test.name(), shortName, hash);
            throw fault.withSuffix("; the output is saved as " + task.context().saveFailure(name, ".out", output));
        }
    }

    @Override
    public Optional<Mismatch> judge(DataFile printed, SolvedTest test) {
        boolean hasOwnFlags = !task.scoring().checkerFlagsOf(test).isEmpty();
        return (hasOwnFlags ? task.checkedAs(test).requireChecker() : outputChecker).check(test, printed);
    }

    @Override
    public Optional<DataFile> rightOutput(SolvedTest test) {
        return Optional.of(DataFile.of(test.answer()));
    }

    @Override
    public Optional<Checker> checker() {
        return Optional.of(outputChecker);
    }
}
