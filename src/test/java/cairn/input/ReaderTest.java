package cairn.input;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static cairn.Fixtures.bytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.cli.Cairn;
import cairn.input.report.ValidationReport;
import cairn.problem.Task;
import cairn.support.io.DataFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReaderTest {
    private static final String[] PIECES = {
        "0",
        "1",
        "2",
        "3",
        "9",
        "00",
        "-",
        "+",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        "\r\n",
        "\t",
        ",",
        "x",
        ".",
        "\0",
        "\u00A1",
        "\u00C2\u00A0",
        "\u00EF\u00BC\u0093",
        "\u00EF\u00BB\u00BF",
        "\u00FF\u00FE",
        "\u00E2\u0080\u008B",
        "12345678",
        "1000000000000000000",
        "9223372036854775808"
    };

    /** A valid file with a few pieces inserted or bytes deleted. */
    private static byte[] mutated(String id, long seed) {
        Dice dice = new Dice(seed);
        StringBuilder text = new StringBuilder(id.equals(JOHN) ? "2\n3\n3 5 1\n1\n1\n" : "2\n9 0\n3 3\n1\n6 2\n0\n");
        for (long edits = dice.between(0, 3); edits > 0; edits--) {
            int at = dice.below(text.length() + 1);
            text.replace(at, at + dice.below(2), dice.below(5) == 0 ? "" : PIECES[dice.below(PIECES.length)]);
        }
        return bytes(text.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {JOHN, STONE})
    void aFileIsValidExactlyWhenItEqualsItsNormalFormWhichIsValid(String id) throws IOException {
        Task task = Fixtures.task(id, "hard");
        for (int seed = 0; seed < Rounds.of(2000); seed++) {
            assertValidOnlyIfNormal(task, mutated(id, seed));
        }
    }

    private static void assertValidOnlyIfNormal(Task task, byte[] input) throws IOException {
        ByteArrayOutputStream once = new ByteArrayOutputStream();
        ValidationReport report = task.inputs().normalize(new ByteArrayInputStream(input), once);
        assertEquals(report.isReadable() && Arrays.equals(input, once.toByteArray()), report.isValid());
        if (report.isReadable()) {
            ByteArrayOutputStream twice = new ByteArrayOutputStream();
            assertTrue(task.inputs()
                    .normalize(new ByteArrayInputStream(once.toByteArray()), twice)
                    .isValid());
            assertArrayEquals(once.toByteArray(), twice.toByteArray());
        }
    }

    @Test
    void theReaderAgreesWithASimpleValidator() throws IOException {
        Task task = Fixtures.task(STONE, "hard");
        for (int seed = 0; seed < Rounds.of(4000); seed++) {
            byte[] input = mutated(STONE, seed);
            String text = new String(input, ISO_8859_1);
            assertEquals(
                    isValidStoneFile(text),
                    task.inputs().validate(DataFile.of("", input)).isValid(),
                    text);
        }
    }

    /** A naive validator to compare the reader with. */
    private static boolean isValidStoneFile(String text) {
        Iterator<String> lines = List.of(text.split("\n", -1)).iterator();
        for (String head = lines.next(); head.matches("[1-9][0-9]{0,4}") && lines.hasNext(); ) {
            for (int left = Integer.parseInt(head); left > 0; left--) {
                String box = lines.hasNext() ? lines.next() : "";
                if (!box.matches("(0|[1-9][0-9]*) (0|[1-9][0-9]*)") || !lines.hasNext()) {
                    return false;
                }
                BigInteger size = new BigInteger(box.split(" ")[0]);
                if (size.compareTo(BigInteger.TEN.pow(18)) > 0
                        || new BigInteger(box.split(" ")[1]).compareTo(size) > 0) {
                    return false;
                }
            }
            head = lines.next();
            if (head.equals("0")) {
                return lines.hasNext() && lines.next().isEmpty() && !lines.hasNext();
            }
        }
        return false;
    }

    @Test
    void noBytesMakeACommandThrowOrPrintWithoutBound() {
        for (int seed = 0; seed < Rounds.of(500); seed++) {
            byte[] noise = new byte[seed % 3 == 0 ? seed % 7 : seed];
            new Random(seed).nextBytes(noise);
            assertCommandsSurvive(noise, seed);
        }
    }

    private static void assertCommandsSurvive(byte[] noise, long seed) {
        for (byte[] input : List.of(noise, mutated(JOHN, seed), mutated(STONE, seed))) {
            for (String command : List.of("validate", "solve", "normalize")) {
                Ran ran = Cairn.feed(input, command, seed % 2 == 0 ? JOHN : STONE);
                assertTrue(ran.exit() <= 1, ran::err);
                String printed = ran.out() + ran.err();
                assertTrue(printed.length() < 20_000 && printed.chars().noneMatch(c -> c < ' ' && c != '\n'), printed);
            }
        }
    }

    @Property(seed = "4")
    void numbersAreWrittenAndReadAsJavaDoes(@ForAll long bits, @ForAll @IntRange(max = 63) int shift) {
        long value = Math.max(-Long.MAX_VALUE, bits >> shift);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CaseWriter.write(out -> out.line(value, -value), bytes);
        assertEquals(value + " " + -value + "\n", bytes.toString(UTF_8));

        Variable x = Variable.number("x");
        InputBuffer buffer = new InputBuffer(new ByteArrayInputStream(bytes.toByteArray()));
        ErrorCollector errors = new ErrorCollector(buffer);
        CaseInput reader = new CaseInput(
                Limits.profile("any", 1, 1).with(x, -Long.MAX_VALUE, Long.MAX_VALUE),
                self -> new TextValueSource(buffer, errors, self));
        assertArrayEquals(new long[] {value, -value}, reader.numbers(x, 2));
        assertTrue(errors.report(1).isValid());
    }

    @ParameterizedTest
    @ValueSource(strings = {"7 123456789012345678\n", "7 1\r\n", "7\u00A0１２\n", "7 1 \u2028", "7 1"})
    void nothingChangesAtTheEdgeOfTheBuffer(String end) throws IOException {
        Task task = Fixtures.task(JOHN, "hard");
        List<String> expected = messages(task.inputs().validate(DataFile.of("", ("1\n2\n" + end).getBytes(UTF_8))));
        String normalEnd = Cairn.feed("1\n2\n" + end, "normalize", JOHN, "--profile", "hard")
                .out()
                .substring(4);
        for (int length = InputBuffer.SIZE - 60; length <= InputBuffer.SIZE + 10; length++) {
            String piles = "1 ".repeat(length / 2 - 5) + (length % 2 == 0 ? "1 " : "11 ");
            String head = "1\n" + (length / 2 - 2) + "\n" + piles;
            ByteArrayOutputStream normal = new ByteArrayOutputStream();
            ValidationReport report =
                    task.inputs().normalize(new ByteArrayInputStream((head + end).getBytes(UTF_8)), normal);
            assertEquals(expected, messages(report));
            assertEquals(head + normalEnd, normal.toString(UTF_8));
            report.errors().forEach(finding -> assertTrue(finding.column() > piles.length()));
        }
    }

    private static List<String> messages(ValidationReport report) {
        return report.errors().stream()
                .map(finding -> finding.line() + finding.summary())
                .toList();
    }

    @Test
    void aStreamThatYieldsOneByteAtATimeReadsTheSame() {
        byte[] input = "\uFEFF2\r\n3\r\n３\u00A05 1\r\n1\r\n1".getBytes(UTF_8);
        InputStream trickle = new FilterInputStream(new ByteArrayInputStream(input)) {
            @Override
            public int read(byte[] into, int from, int length) throws IOException {
                return super.read(into, from, Math.min(1, length));
            }
        };
        assertEquals(Cairn.feed(input, "validate", JOHN), Cairn.feed(trickle, "validate", JOHN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "0", "x"})
    void anEndlessTokenIsRefused(String character) {
        InputStream endless = new SequenceInputStream(
                new ByteArrayInputStream(bytes("1\n1\n")), new CircularInputStream(bytes(character), -1));
        Cairn.feed(endless, "validate", JOHN).exits(1).prints("3:1: expected a, found a token that is too long");
    }

    @Test
    void aHugeCountIsRefusedEvenIfTheLimitsAllowIt() {
        Cairn.feed("2000000000\n1 1\n", "validate", STONE, "--limit", "N=2e9")
                .exits(1)
                .prints("at most 10000000 items");
    }
}
