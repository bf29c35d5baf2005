package cairn.problem.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares as most schools' judges do: line by line, but for blanks at the ends of lines and empty lines after the last. */
record LineComparer(TokenComparer tokens) implements AnswerFileChecker.Comparer {
    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
            throws IOException {
        try (TempDir temp = new TempDir()) {
            DataFile printed = DataFile.of(temp.write(".out", output::transferTo));
            return printed.read(in -> tokens.compare(input, answer, in, comparison))
                    .or(() -> printed.read(
                            found -> answer.read(expected -> firstOtherLine(lines(expected), lines(found)))));
        }
    }

    private static BufferedReader lines(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, ISO_8859_1));
    }

    private static Optional<Mismatch> firstOtherLine(BufferedReader answer, BufferedReader output) throws IOException {
        for (long number = 1; ; number++) {
            String expected = answer.readLine();
            String found = output.readLine();
            if (expected == null && found == null) {
                return Optional.empty();
            }
            if (!requireNonNullElse(expected, "")
                    .stripTrailing()
                    .equals(requireNonNullElse(found, "").stripTrailing())) {
                return Optional.of(new Mismatch(
                        0,
                        number,
                        1,
                        "the tokens are right, but this problem compares lines, and these differ in their blanks or line breaks",
                        false,
                        List.of(),
                        shown(expected),
                        shown(found),
                        null));
            }
        }
    }

    private static List<String> shown(@Nullable String line) {
        return line == null ? List.of() : Escaper.lines(line.getBytes(ISO_8859_1), 1);
    }
}
