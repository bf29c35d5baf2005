package cairn.cli;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.STONE;
import static cairn.Fixtures.bytes;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code cairn check}, and the testlib and Kattis protocols. */
class CheckTest {
    private static final String INPUT = "1\n2 1\n1\n4 1\n0\n";
    private static final String RIGHT = "Case 1:\nYes\nCase 2:\nNo\n";
    private static final String WRONG = "Case 1:\nYes\nCase 2:\nYes\n";

    @TempDir
    Path folder;

    private Path input;
    private Path answer;

    @BeforeEach
    void writeTheJurysFiles() throws IOException {
        input = write(folder.resolve("a.in"), INPUT);
        answer = write(folder.resolve("a.ans"), RIGHT);
    }

    private Ran check(String output, Object... more) {
        return Cairn.feed(
                output,
                Stream.concat(Stream.of("check", STONE, input, "-"), Stream.of(more))
                        .toArray());
    }

    @Test
    void aDifferenceShowsItsCaseBothAnswersAndTheReason() {
        String expected = """
                stdin:4:1: WA: case 2: expected "No" as the answer, found "Yes"
                  input:    1
                            4 1
                  expected: Case 2:
                            No
                  found:    Case 2:
                            Yes
                  reason:   the box is worth 0 and the xor is 0, so there is no winning move
                """;
        assertEquals(expected, check(WRONG).exits(1).out());
        assertEquals(
                2,
                check(WRONG, "--json")
                        .json()
                        .getAsJsonObject("mismatch")
                        .get("caseNumber")
                        .getAsInt());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Case 1: Yes Case 2: No",
                "Case 1:\r\nYes\r\nCase 2:\r\nNo\r\n",
                RIGHT + "\n",
                " " + RIGHT,
                "\uFEFF" + RIGHT,
                "Case 1:\nYes\nCase 2:\nNo"
            })
    void onlyExactMindsTheLayout(String output) {
        check(output, answer).exits(0).prints("AC: 2 cases");
        check(output, "--exact")
                .exits(1)
                .prints(output.startsWith("\uFEFF") ? "byte order mark" : "only the layout differs");
    }

    @Test
    void aPartialScoreIsPcAndNotWa() throws IOException {
        Twice twice = Twice.in(folder, "").with("checker.c", """
                #include <stdio.h>
                int main() { fputs("points 0.6 nearly", stderr); return 7; }""");
        twice.check("2\n4\n5\n").exits(1).prints(": PC: it earns 60%");
        assertEquals(
                "PC",
                twice.check("2\n4\n5\n", "--json")
                        .exits(1)
                        .json()
                        .get("verdict")
                        .getAsString());
    }

    @Test
    void exactAcceptsTheExactOutput() {
        check(RIGHT, "--exact").exits(0);
    }

    @Test
    void letterCaseMattersUnlessIgnored() {
        check(RIGHT.replace("Yes", "YES")).exits(1).prints("only the letter case differs");
        check(RIGHT.replace("Yes", "YES"), "--ignore-case", "--exact").exits(0);
    }

    @Test
    void theKindOfDifferenceIsNamed() {
        check("Case 1:\nYes\n").exits(1).prints("case 2: the output ends early");
        check("").exits(1).prints("the output is empty");
        check(RIGHT + "Case 3:").exits(1).prints("5:1", "runs on");
        check("Yes\nNo\n").exits(1).prints("as the heading");
        Cairn.feed(bytes("\033[2J\u00FF"), "check", STONE, input, "-").exits(1).prints("<0x1B>[2J<0xFF>");
        Cairn.feed(new CircularInputStream(bytes("Y"), -1), "check", STONE, input, "-")
                .exits(1)
                .prints("YYY...");
    }

    @Test
    void aBrokenJuryFileIsNeverTheContestantsFault() throws IOException {
        check(WRONG, write(folder.resolve("b.ans"), WRONG))
                .refuses(3, "the jury's answer is wrong", "b.ans:4:1: case 2");
        check("junk", write(folder.resolve("b.ans"), RIGHT + "more")).refuses(3, "runs on");
        write(input, "1\n2 1\n1\n4 5\n0\n");
        check("junk").refuses(3, "the jury's input is invalid", "a.in:4:3");
    }

    @Test
    void aJuryFileThatCannotBeReadIsNamed() {
        check(RIGHT, folder).refuses(2, "cannot read the jury's answer " + folder);
    }

    private Ran testlib(String output, Object... more) throws IOException {
        Path file = write(folder.resolve("a.out"), output);
        return Cairn.run(Stream.concat(
                        Stream.of("check", STONE, "--protocol", "testlib", "--testset", "x", input, file),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void testlibCheckersAnswerOnStandardError() throws IOException {
        assertEquals(new Ran(0, "", "ok 2 cases right\n"), testlib("\uFEFF" + RIGHT, answer));
        assertTrue(testlib(WRONG, answer).exits(1).err().startsWith("wrong answer case 2"));
        testlib("", answer).exits(1);
        testlib(RIGHT + "more", answer).exits(1);
        assertTrue(testlib(RIGHT, "missing").exits(3).err().startsWith("FAIL "));
        assertTrue(testlib(RIGHT).exits(3).err().startsWith("FAIL "));
        assertTrue(Cairn.run("check", STONE, "--protocol=testlib", input, "missing", answer)
                .exits(2)
                .err()
                .startsWith("wrong output format "));
    }

    @Test
    void testlibCheckersWriteAResultFile() throws IOException {
        Path result = folder.resolve("result");
        assertEquals("", testlib(RIGHT, answer, result).exits(0).err());
        assertEquals("2 cases right", Files.readString(result));
        testlib("<b>", answer, result, "-appes").exits(1);
        assertContains(Files.readString(result), "<result outcome = \"wrong-answer\">case 1", "&lt;b&gt;");
    }

    @Test
    void testlibValidatorsFailWith3AndLogTheBoundsHit() {
        Cairn.feed("1\n2 3\n0\n", "validate", STONE, "--protocol", "testlib")
                .refuses(3, "FAIL c is 3, allowed 0..2 (case 1) (stdin, line 2)");
        Cairn.feed(
                        "1\n2 2\n0\n",
                        "validate",
                        STONE,
                        "--protocol",
                        "testlib",
                        "--unknown",
                        "x",
                        "--group",
                        "1",
                        "--testOverviewLogFileName",
                        "stdout")
                .exits(0)
                .prints(
                        "\"N\": min-value-hit\n\"T\": min-value-hit\n\"c\": max-value-hit\n\"s\":\nfeature ",
                        "feature \"a full box, s=c\": hit\n",
                        "feature \"the box 0 0\":\n",
                        "constant-bounds \"c\": 0 ?\n",
                        "variable \"s\"\n");
    }

    @Test
    void kattisValidatorsExitWith42Or43() throws IOException {
        Cairn.feed(INPUT, "validate", STONE, "--protocol", "kattis").exits(42);
        Cairn.feed(INPUT + "\n", "validate", STONE, "--protocol", "kattis")
                .exits(43)
                .tells("empty line");
        Cairn.feed(RIGHT, "check", STONE, "--protocol", "kattis", input, answer, folder, "case_sensitive")
                .exits(42);
        Cairn.feed(" " + RIGHT, "check", STONE, "--protocol", "kattis", input, answer, folder, "space_change_sensitive")
                .exits(43);
        Cairn.feed(WRONG, "check", STONE, "--protocol", "kattis", input, answer, folder + "/")
                .exits(43);
        assertContains(Files.readString(folder.resolve("judgemessage.txt")), "case 2", "4 1");
        Cairn.feed(RIGHT, "check", STONE, "--protocol", "kattis", input, input, folder)
                .exits(3);
    }
}
