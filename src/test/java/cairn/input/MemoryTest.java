package cairn.input;

import static cairn.Claims.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.report.ValidationReport;
import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Validation stores only what a rule needs, and rejects an oversized input without reading to its end. */
class MemoryTest {
    private static final Declared LARGE = Declared.of(new Spec() {
        final Variable KIND = tag("kind", "row", "sorted", "grid", "words", "word", "text", "digits", "real");
        final Variable N = count("n", 1, 10_000_000), A = number("a", 1, N), X = real("x", 0, 1, 9);
        final Variable MAP = grid("map", ".#", N, N), S = word("s", "a-z", 1, 2_000_000_000);
        final Variable LINE = text("line", 1, 100), D = digits("d", 1, 100_000);

        @Override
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
    });

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        row    | 500000 | 1      | 99999 | ' '
        sorted | 500000 | 1      | 7     | ' '
        grid   | 1000   | 500    | '.#'  | /
        words  | 500000 | 1      | abc   | /
        """)
    void validationAllocatesLessThanHalfOfTheInput(String kind, int n, int pieces, String piece, String separator) {
        String items = String.join(separator, Collections.nCopies(n, piece.repeat(pieces)));
        byte[] file = (kind + " " + n + "/" + items + "/").replace('/', '\n').getBytes(UTF_8);
        // The first pass loads classes, which allocates too.
        LARGE.validate(file);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        ValidationReport report = LARGE.validate(file);
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertEquals(List.of(), report.errors());
        assertTrue(allocated < file.length / 2, allocated + " bytes");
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
    void anEndlessInputIsRejected(String head, String piece, String error) {
        InputStream endless = new SequenceInputStream(
                new ByteArrayInputStream((head + "\n").getBytes(UTF_8)),
                new CircularInputStream(piece.getBytes(UTF_8), -1));
        ValidationReport report = new CaseReader<>(endless, LARGE.format(), LARGE.limits()).finish();
        assertContains(report.worst().message(), error);
    }
}
