package cairn.problem.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Framing;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.support.io.DataFile;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares tokens, and numbers within the problem's tolerance. */
record TokenComparer(Task task) implements AnswerFileChecker.Comparer {
    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        OutputReader reply = new OutputReader(output, task.checking().lenient(comparison));
        return answer.read(answers -> {
            OutputReader jury = new OutputReader(answers, comparison);
            try {
                reply.expectAllOf(jury);
                return Optional.empty();
            } catch (Rejection wrong) {
                List<String> expected = jury.found();
                int number = caseOf(input, answer, jury.tokenLine());
                return Optional.of(wrong.in(number, preview(input, number), expected, reply.found(), null));
            }
        });
    }

    /** A line of the answer tells its case only if there are as many lines as cases. Otherwise this is 0. */
    private int caseOf(DataFile input, DataFile answer, long line) {
        if (!hasCases()) {
            return 0;
        }
        long lines = answer.read(in -> new BufferedReader(new InputStreamReader(in, ISO_8859_1))
                .lines()
                .count());
        return line <= lines && lines == task.inputs().validate(input).cases() ? (int) line : 0;
    }

    private List<String> preview(DataFile input, int number) {
        if (number == 0) {
            return hasCases() ? List.of() : input.preview();
        }
        return task.read(input, in -> {
            CaseReader<?> reader = task.requireFormat().reader(in).recording();
            IntStream.range(0, number).forEach(earlier -> reader.next());
            return CaseWriter.preview(reader.tape()::writeTo);
        });
    }

    private boolean hasCases() {
        return task.format()
                .filter(cases -> cases.format().framing() != Framing.ONE_CASE)
                .isPresent();
    }
}
