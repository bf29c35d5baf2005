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
 * The checker of a problem with a model program. It judges an output by the jury's answer file, in one of three ways:
 * by tokens or lines, with the setter's Java, or with the setter's checker program.
 *
 * @param trustsAnswerFiles true if an answer file stands in for the model, as in a package
 */
record AnswerFileChecker(Task task, boolean trustsAnswerFiles) implements Checker {
    /** One way to compare an output with the answer. The input is valid but for its layout. */
    interface Comparer {
        Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
                throws IOException;

        default Optional<Mismatch> compare(DataFile input, DataFile answer, DataFile output) {
            return output.read(out -> compare(input, answer, out, Comparison.TOKENS));
        }
    }

    /** {@code testPoints} matters only to a checker program that gives points. */
    static Comparer comparer(Task task, double testPoints) {
        JuryCode own = task.checking().checker().orElse(null);
        if (own instanceof JuryProgram program) {
            return new ProgramComparer(task.programs().compiled("the checker", program), program, testPoints);
        }
        return own instanceof JuryCode.JavaChecker java ? new JavaComparer(task, java.code()) : new TokenComparer(task);
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        DataFile answer = DataFile.named("the answer of " + test.name(), test.answer());
        Comparer comparer = comparer(task, task.scoring().pointsOf(test));
        try {
            return comparer.compare(test.inputFile(), answer, output);
        } catch (JuryException fault) {
            throw task.withSavedInput(fault, test);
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
        return comparer(task, 0)
                .compare(
                        DataFile.of("the input", input),
                        DataFile.of("the answer", answer),
                        DataFile.of("the output", output))
                .isEmpty();
    }
}
