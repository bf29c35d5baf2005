package cairn.input;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import cairn.Ran;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Validating keeps no more than a rule needs, and what passes a limit is refused without being read to its end. */
class MemoryIT {
    private static final String SPEC = """
            import cairn.api.*;
            public class Large extends Spec {
                final Variable KIND = tag("kind", "row", "sorted", "grid", "words", "word", "text", "digits", "real");
                final Variable N = count("n", 1, 10_000_000), A = number("a", 1, N), X = real("x", 0, 1, 9);
                final Variable MAP = grid("map", ".#", N, N), S = word("s", "a-z", 1, 2_000_000_000);
                final Variable LINE = text("line", 1, 100), D = digits("d", 1, 100_000);

                protected void input(Input in) {
                    String kind = in.tag(KIND);
                    in.line(N);
                    switch (kind) {
                        case "row" -> in.row(A, N);
                        case "sorted" -> in.row(A, N, Trait.SORTED);
                        case "grid" -> in.grid(MAP);
                        case "words" -> in.column(S, N);
                        case "word" -> in.line(S);
                        case "text" -> in.line(LINE);
                        case "digits" -> in.line(D);
                        default -> in.line(X);
                    }
                }
            }
            """;

    @TempDir
    Path folder;

    /** Feeds a head and so many bytes of a repeated piece, or no end of them for -1. Returns what was printed. */
    private String validate(String head, String piece, long bytes, String tail, int exit) throws Exception {
        write(folder.resolve("large/Large.java"), SPEC);
        Path printed = folder.resolve("printed");
        Process process = new ProcessBuilder(
                        Ran.JAVA.toString(), "-Xmx64m", "-jar", Ran.JAR.toString(), "validate", "./large")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(head.getBytes(UTF_8));
            new CircularInputStream(piece.getBytes(UTF_8), bytes).transferTo(in);
            in.write(tail.getBytes(UTF_8));
        } catch (IOException stoppedReading) {
            assertNotEquals(0, exit, stoppedReading::toString);
        }
        assertEquals(exit, process.waitFor(), Files.readString(printed));
        return Files.readString(printed);
    }

    @Test
    void whatNoRuleNeedsIsNotKept() throws Exception {
        assertContains(validate("row 10000000\n", "9999999 ", 8 * 9_999_999, "1\n", 0), "valid");
        assertContains(validate("sorted 10000000\n", "7 ", 2 * 9_999_999, "8\n", 0), "valid");
        assertContains(validate("grid 10000\n", ".#".repeat(5000) + "\n", 10_001L * 10_000, "", 0), "valid");
        assertContains(validate("words 10000000\n", "abcdefghi\n", 100_000_000, "", 0), "valid");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        row 10000001 | '1 ' | n is 10000001, out of range
        row 5        | '1 ' | expected a line end after a
        grid 100     | .    | row 1 has more than 100 cells
        word 1       | a    | cairn reads at most 10,000,000
        word 1       | A    | s has "A" as letter 1
        text 1       | 'a ' | line has more than 100 letters
        digits 1     | 1    | d has more than 100,000 digits
        digits 1     | 0    | more than 1000 leading zeros
        real 1       | 0    | a token that is too long
        """)
    void anEndlessInputIsRefused(String head, String piece, String finding) throws Exception {
        assertContains(validate(head + "\n", piece, -1, "", 1), finding);
    }
}
