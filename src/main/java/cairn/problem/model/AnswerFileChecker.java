package cairn.problem.model;

import cairn.input.finding.ValidationReport;
import cairn.problem.Checker;
import cairn.problem.Inputs;
import cairn.problem.JuryCode;
import cairn.problem.JuryProgram;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The checker of a problem with a model program. It judges an output by the jury's answer file, in one of four ways:
 * by tokens, by lines, with the setter's Java, or with the setter's checker program.
 *
 * @param trustsAnswerFiles true if an answer file stands in for the model, as in a package
 */
public record AnswerFileChecker(Task task, boolean trustsAnswerFiles) implements Checker {
    /** One way to compare an output with the answer. The input is valid but for its layout. */
    interface Comparer {
        Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
                throws IOException;
    }

    /** {@code testPoints} matters only to a checker program that gives points. */
    static Comparer comparer(Task task, double testPoints) {
        JuryCode own = task.checking().checker().orElse(null);
        if (own instanceof JuryProgram program) {
            return new ProgramComparer(task.programs().compiled("the checker", program), program, testPoints);
        }
        if (own instanceof JuryCode.JavaChecker java) {
            return new JavaComparer(task, java.code());
        }
        TokenComparer tokens = new TokenComparer(task);
        return task.checking().comparison().byLines() ? new LineComparer(tokens) : tokens;
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        DataFile answer = DataFile.named("the answer of " + test.name(), test.answer());
        Comparer comparer = comparer(task, task.scoring().pointsOf(test));
        try {
            return output.read(out -> comparer.compare(test.inputFile(), answer, out, Comparison.TOKENS));
        } catch (JuryException fault) {
            throw fault.withSuffix("; the input is saved as " + task.saveFailure(test.name(), test.input()));
        }
    }

    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException {
        if (trustsAnswerFiles && answer != null) {
            ValidationReport report = task.inputs().validate(input);
            if (!report.isReadable()) {
                throw OutputCheck.invalidInput(input.name(), report);
            }
            return new OutputCheck(
                    report, comparer(task, 0).compare(input, BomStripper.file(answer), output, comparison));
        }
        try (TempDir temp = new TempDir()) {
            Inputs.Repaired repaired = task.inputs().repairJuryInput(input, temp);
            SolvedTest test = answer == null
                    ? task.solver().solve(input.baseName(), repaired.file(), temp)
                    : task.withAnswer(input.baseName(), repaired.file(), answer, temp);
            return new OutputCheck(
                    repaired.report(),
                    comparer(task, 0).compare(test.inputFile(), DataFile.of(test.answer()), output, comparison));
        }
    }

    @Override
    public boolean accepts(byte[] input, byte[] answer, byte[] output) {
        DataFile inputFile = DataFile.of("the input", input);
        DataFile answerFile = DataFile.of("the answer", answer);
        return DataFile.of("the output", output)
                .read(out -> comparer(task, 0).compare(inputFile, answerFile, out, Comparison.TOKENS))
                .isEmpty();
    }
}
