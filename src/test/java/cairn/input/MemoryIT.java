package cairn.input;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import cairn.Ran;
import cairn.Volume;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Validates 100 MB inputs in a 64 MB heap. {@link MemoryTest} checks the same claims on small inputs. */
@Volume
class MemoryIT {
    private static final String SPEC = """
            import cairn.api.*;
            public class Large extends Spec {
                final Variable KIND = tag("kind", "row", "sorted", "grid", "words", "word");
                final Variable N = count("n", 1, 10_000_000), A = number("a", 1, N);
                final Variable MAP = grid("map", ".#", N, N), S = word("s", "a-z", 1, 2_000_000_000);

                protected void input(Input in) {
                    String kind = in.tag(KIND);
                    in.line(N);
                    switch (kind) {
                        case "row" -> in.row(A, N);
                        case "sorted" -> in.row(A, N, Trait.SORTED);
                        case "grid" -> in.grid(MAP);
                        case "words" -> in.column(S, N);
                        default -> in.line(S);
                    }
                }
            }
            """;

    @TempDir
    Path folder;

    /** Feeds a head, {@code bytes} bytes of a repeated piece (endless for -1) and a tail. Returns the output. */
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

    @Test
    void anEndlessWordIsRejectedBeforeItFillsTheHeap() throws Exception {
        assertContains(validate("word 1\n", "a", -1, "", 1), "cairn reads at most 10,000,000");
    }
}
