package cairn.problem.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The default checker. It compares tokens, numbers within the problem's tolerance, and then lines if the problem asks for that. */
record TokenComparer(Task task) implements AnswerFileChecker.Comparer {
    private static final String LINES_DIFFER =
            "the tokens are right, but this problem compares lines, and these differ in their spaces or line breaks";

    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        if (!task.checking().comparison().byLines()) {
            return compareTokens(input, answer, output, comparison);
        }
        try (TempDir temp = new TempDir()) {
            DataFile printed = DataFile.of(temp.write(".out", output::transferTo));
            return printed.read(in -> compareTokens(input, answer, in, comparison))
                    .or(() -> printed.read(found -> answer.read(wanted -> compareLines(lines(wanted), lines(found)))));
        }
    }

    private Optional<Mismatch> compareTokens(
            DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        OutputReader reply = new OutputReader(output, task.checking().lenient(comparison));
        return answer.read(answers -> {
            OutputReader jury = new OutputReader(answers, comparison);
            try {
                reply.expectAllOf(jury);
                return Optional.empty();
            } catch (Rejection wrong) {
                List<String> expected = jury.found();
                int number = caseOf(input, answer, jury.tokenLine());
                return Optional.of(wrong.mismatch().inCase(number, preview(input, number), expected, reply.found()));
            }
        });
    }

    /** The case that a line of the answer belongs to, or 0 unless there are as many lines as cases. */
    private int caseOf(DataFile input, DataFile answer, long line) {
        if (!hasSeveralCases()) {
            return 0;
        }
        long lines = answer.read(in -> lines(in).lines().count());
        return line <= lines && lines == task.inputs().validate(input).cases() ? (int) line : 0;
    }

    private List<String> preview(DataFile input, int number) {
        if (number == 0) {
            return hasSeveralCases() ? List.of() : input.preview();
        }
        return task.read(input, in -> {
            CaseReader<?> reader = task.requireFormat().reader(in).recording();
            IntStream.range(0, number).forEach(earlier -> reader.next());
            return CaseWriter.preview(reader.tape()::writeTo);
        });
    }

    private boolean hasSeveralCases() {
        return task.format().filter(CaseFormat::hasSeveralCases).isPresent();
    }

    private static BufferedReader lines(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, ISO_8859_1));
    }

    /** Compares as most schools' judges do, ignoring whitespace at the end of a line and empty lines after the last. */
    private static Optional<Mismatch> compareLines(BufferedReader answer, BufferedReader output) throws IOException {
        for (long number = 1; ; number++) {
            String expected = answer.readLine();
            String found = output.readLine();
            if (expected == null && found == null) {
                return Optional.empty();
            }
            String wanted = requireNonNullElse(expected, "").stripTrailing();
            if (!wanted.equals(requireNonNullElse(found, "").stripTrailing())) {
                Mismatch mismatch = Mismatch.at(number, 1, LINES_DIFFER, false);
                return Optional.of(mismatch.inCase(0, List.of(), shown(expected), shown(found)));
            }
        }
    }

    private static List<String> shown(@Nullable String line) {
        return line == null ? List.of() : Escaper.lines(line.getBytes(ISO_8859_1), 1);
    }
}
