package cairn.input;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static cairn.Fixtures.bytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import cairn.Ran;
import cairn.cli.Cairn;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people save and type them. In the inputs here, each character stands for one byte. */
class FormsTest {
    private static final String PILES = "2\n3\n3 5 1\n1\n1\n";
    private static final String BOXES = "3\n2 0\n3 3\n6 2\n2\n6 3\n6 3\n0\n";

    @Test
    void cleanFilesAreValidAndSolvedWithoutWarnings() {
        assertEquals(new Ran(0, "John\nBrother\n", ""), Cairn.feed(PILES, "solve", JOHN));
        assertEquals(new Ran(0, "Case 1:\nYes\nCase 2:\nNo\n", ""), Cairn.feed(BOXES, "solve", STONE));
        assertEquals(new Ran(0, "Case 1:\nYes\n", ""), Cairn.feed("2\n0 0\n2 1\n0\n", "solve", STONE));
        Cairn.feed(PILES, "validate", JOHN).exits(0).prints("1 valid");
        Cairn.feed(BOXES, "validate", STONE).exits(0);
        Cairn.feed("2\n0 0\n2 1\n0\n", "validate", STONE).exits(0);
    }

    private static String utf8(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    static Stream<Arguments> layouts() {
        Map<String, UnaryOperator<String>> ways = new LinkedHashMap<>();
        ways.put("1:2: CRLF", text -> text.replace("\n", "\r\n"));
        ways.put("1:2: a line end other than LF (CR)", text -> text.replace("\n", "\r"));
        ways.put("1:2: a line end other than LF (U+2028)", text -> utf8(text.replace("\n", "\u2028")));
        ways.put("1:1: the file starts with a UTF-8 byte order mark", text -> utf8("\uFEFF" + text));
        for (String encoding : List.of("UTF-16LE", "UTF-16BE", "UTF-32LE")) {
            ways.put(
                    "1:1: the file is encoded in " + encoding,
                    text -> new String(
                            ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(Charset.forName(encoding)), ISO_8859_1));
        }
        ways.put("1:2: trailing space", text -> text.replace("\n", " \n").strip());
        ways.put("no final line end", String::strip);
        ways.put("1:1: leading space", text -> text.indent(2));
        ways.put("extra space", text -> text.replace(" ", " ".repeat(3000)));
        ways.put("no-break space (U+00A0)", text -> utf8(text.replace(" ", "\u00A0")));
        ways.put("full-width space", text -> utf8(text.replace(" ", "\u3000")));
        ways.put("unusual space (U+2009)", text -> utf8(text.replace(" ", "\u2009")));
        ways.put("full-width digit", text -> utf8(text.replace('3', '３').replace('0', '０')));
        ways.put("1:2: invisible character (U+200B)", text -> utf8(text.replace("\n", "\u200B\n")));
        ways.put("invisible character (U+001A)", text -> text + "\u001A");
        ways.put("1:2: tab", text -> text.replace(" ", "\t").replace("\n", "\t\t\n"));
        ways.put("2:1: empty line", text -> text.replace("\n", "\n\n"));
        ways.put("1:1: empty line", text -> "\n" + text);
        ways.put("1:2: expected a line end", text -> text.strip().replace("\n", " ") + "\n");
        ways.put("the line ends early", text -> text.replace(" ", "\n"));
        ways.put("1:1: leading zero", text -> text.replaceAll("[0-9]+", "00$0"));
        ways.put("1:1: plus sign", text -> text.replaceAll("[0-9]+", "+$0"));
        return ways.entrySet().stream()
                .flatMap(way -> Stream.of(
                        arguments(JOHN, way.getKey(), way.getValue().apply(PILES), PILES),
                        arguments(STONE, way.getKey(), way.getValue().apply(BOXES), BOXES)));
    }

    static Stream<Arguments> typed() {
        return Stream.of(
                arguments(JOHN, "1:2: CRLF (Windows) line end (5 times)", "2\r\n3\r\n3 5 1\r\n1\r\n1\r\n", PILES),
                arguments(
                        JOHN,
                        "1:1: the file is encoded in UTF-16",
                        "\u00FF\u00FE1\0\r\0\n\0001\0\r\0\n\0002\0\r\0\n\0",
                        "1\n1\n2\n"),
                arguments(JOHN, "3:2: no-break space", utf8("2\n3\n3\u00A05\u00A01\n1\n1\n"), PILES),
                arguments(JOHN, "3:1: full-width digit", utf8("2\n3\n３\u30005 1\n1\n1\n"), PILES),
                arguments(JOHN, "1:2: tab", "2\t\t\n3\t\t\n3\t5\t1\n1\t\t\n1\t\t\n", PILES),
                arguments(JOHN, "2:1: empty line (3 times)", "2\n\n3\n3 5 1\n\n1\n1\n\n", PILES),
                arguments(JOHN, "3:1: leading zero", "2\n3\n03 +5 1\n1\n1\n", PILES),
                arguments(JOHN, "3:4: plus sign", "2\n3\n03 +5 1\n1\n1\n", PILES),
                arguments(STONE, "3:1: leading zero", "1\n6 2\n00\n", "1\n6 2\n0\n"),
                arguments(STONE, "2:3: negative zero", "1\n6 -0\n0\n", "1\n6 0\n0\n"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource({"layouts", "typed"})
    void aLayoutErrorIsReportedAndToleratedBySolve(String id, String finding, String input, String clean) {
        Cairn.feed(bytes(input), "validate", id).exits(1).prints(finding);
        assertEquals(clean, Cairn.feed(bytes(input), "normalize", id).exits(0).out());
        Ran solved = Cairn.feed(bytes(input), "solve", id).exits(0).tells("warning");
        assertEquals(Cairn.feed(clean, "solve", id).out(), solved.out());
        assertEquals(1, solved.err().lines().count());
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments(JOHN, "1:1: expected T, found text", "Sample Input\n" + PILES),
                arguments(STONE, "1:1: expected N, found text", "Sample Input\n" + BOXES),
                arguments(JOHN, "3:2: expected a, found a comma", "1\n2\n3,500 1\n"),
                arguments(JOHN, "3:2: expected a, found a comma", "1\n3\n3, 5, 1\n"),
                arguments(STONE, "2:2: expected s, found a comma", utf8("1\n6，2\n0\n")),
                arguments(JOHN, "3:2: expected a, found byte 0x00", "1\n1\n1\0002\n"),
                arguments(JOHN, "1:2: expected T, found byte 0x00", "1\0\n\0001\0\n\0002\0\n\0"),
                arguments(JOHN, "3:2: expected a, found an invisible character (U+200B)", utf8("1\n1\n1\u200B2\n")),
                arguments(JOHN, "3:4: the line ends early: case 1 has 2 of 3 piles", "2\n3\n3 5\n1\n1\n"),
                arguments(JOHN, "3:4: the line ends early: case 1 has 2 of 3 piles", "2\n3\n3 5\n2\n1 1\n"),
                arguments(JOHN, "3:4: expected a line end after a, found 77 (N is 2)", "2\n2\n3 5 77\n1\n1\n"),
                arguments(STONE, "2:2: the line ends early: case 1 has 0 of 2 boxes, expected c", "2\n6\n3 2\n0\n"),
                arguments(STONE, "4:2: the line ends early: case 1 has 2 of 3 boxes", "3\n2 0\n3 3\n2\n6 3\n6 3\n0\n"),
                arguments(STONE, "3:2: expected a line end after N, found 3", "1\n2 0\n3 3\n0\n"),
                arguments(JOHN, "the file ends after 2 of 3 cases", "3\n3\n3 5 1\n1\n1\n"),
                arguments(JOHN, "3:4: the file ends early: case 1 has 2 of 3 piles", "1\n3\n3 5"),
                arguments(JOHN, "4:1: data after the last case", "1\n3\n3 5 1\n1\n1\n"),
                arguments(JOHN, "3:1: a is -3, allowed 1..5000 (case 1)", "1\n1\n-3\n"),
                arguments(JOHN, "3:1: a is 18446744073709551617, out of range", "1\n1\n18446744073709551617\n"),
                arguments(JOHN, "3:1: a is 9223372036854775808, out of range", "1\n1\n9223372036854775808\n"),
                arguments(JOHN, "2:1: N is 2000000000, out of range", "1\n2000000000\n1\n"),
                arguments(JOHN, "1:1: T is 0, out of range", "0\n"),
                arguments(JOHN, "1:1: the file is empty", ""),
                arguments(STONE, "1:1: the file is empty", ""),
                arguments(STONE, "2:3: c is 6, allowed 0..2", "1\n2 6\n0\n"),
                arguments(STONE, "2:1: s is -5, allowed 0..1000000", "1\n-5 3\n0\n"),
                arguments(STONE, "the closing 0 is missing: the file may be cut short", "1\n6 2\n"),
                arguments(STONE, "4:1: data after the closing 0", "1\n6 2\n0\n1\n6 2\n0\n"),
                arguments(STONE, "0 cases, allowed 1..1000", "0\n"),
                arguments(STONE, "2001:1: the file has more than 1,000 cases", "1\n6 2\n".repeat(1001) + "0\n"),
                arguments(STONE, "2:1: expected s, found 1e6, which is not a plain integer", "1\n1e6 5\n0\n"),
                arguments(STONE, "2:1: expected s, found 6.0, which is not a plain integer", "1\n6.0 5\n0\n"),
                arguments(STONE, "2:1: expected s, found 10⁶, which is not a plain integer", utf8("1\n10⁶ 5\n0\n")),
                arguments(STONE, "2:2: expected s, found byte 0xA1, not UTF-8", "1\n6\u00A1\u00A12\n0\n"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("refusals")
    void anAmbiguousFileIsRejectedWithOneError(String id, String finding, String input) {
        Ran validated = Cairn.feed(bytes(input), "validate", id).exits(1).prints(finding);
        assertEquals(
                1,
                validated
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("stdin:"))
                        .count(),
                validated.out());
        for (String command : List.of("solve", "normalize")) {
            assertEquals(
                    "",
                    Cairn.feed(bytes(input), command, id)
                            .exits(1)
                            .tells(finding)
                            .out());
        }
    }

    @Test
    void everyIndependentErrorIsReportedWithItsLineAndACaret() {
        String report = Cairn.feed("2\r\n3\n0 5001 1\n2\nx\t7000\n", "validate", JOHN)
                .exits(1)
                .out();
        assertEquals(
                List.of("1:2", "3:1", "3:3", "5:1", "5:2", "5:3"),
                report.lines()
                        .filter(line -> line.startsWith("stdin:"))
                        .map(line -> line.substring(6, 9))
                        .toList());
        assertContains(
                report, "3:1: a is 0, allowed 1..5000 (case 1)", "a is 5001", "    | x<TAB>7000\n    |       ^\n");
        Cairn.feed("1\n3\n0 5001 1\n", "solve", JOHN).exits(1).tells("--profile", "--limit");
    }

    @Test
    void errorsAreCappedAndTheRestCounted() {
        Ran ran = Cairn.feed("1\n50\n" + "0 ".repeat(49) + "0\n", "validate", JOHN)
                .exits(1)
                .prints("... and 30 more");
        assertEquals(
                20, ran.out().lines().filter(line -> line.startsWith("stdin:")).count());
    }

    @Test
    void theSumOfCountsIsLimited() {
        Cairn.feed(PILES, "validate", JOHN, "--limit", "total=3")
                .exits(1)
                .prints("4:1: total, the sum of N, reaches 4");
    }
}
