package cairn.formats.kattis;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Fixtures;
import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KattisPackageTest {
    private static final String CURRENT = "problem_format_version: 2025-09\nname: Echo\nlimits: {time_limit: 5}\n";
    private static final String PDF = "%PDF-1.1\n%%EOF\n";

    @TempDir
    Path folder;

    private Written pack(String yaml) throws IOException {
        return Written.in(folder)
                .with("problem.yaml", yaml, "submissions/accepted/model.c", Written.printing("a"))
                .tests("sample/1 secret/2");
    }

    private Written stated(String yaml) throws IOException {
        return pack(yaml).with("statement/problem.en.tex", "\\problemname{Echo}\nPrint it.\n");
    }

    @Test
    void constantsAreFilledIntoProgramsSettingsAndStatements() throws IOException {
        Written pack = pack(CURRENT + "constants: {one: 1, eps: 0.5, max: {value: 500, tex: 5 \\cdot 10^2}}\n")
                .with(
                        "submissions/accepted/model.c", Written.printing("{{one}} * a"),
                        "input_validators/v.c",
                                "#include <stdio.h>\nint main(void) { int a; scanf(\"%d\", &a); return a <= {{max}} ? 42 : 43; }\n",
                        "data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '{{eps}}']\n",
                        "statement/problem.en.tex", "\\problemname{Echo}\nUp to $\\constant{max.tex}$.\n");
        Written again = pack.convertedTo("icpc");
        assertContains(again.text("statement/problem.en.tex"), "$5 \\cdot 10^2$");
        assertContains(again.text("submissions/accepted/model.c"), "1 * a");
        assertEquals("AC", pack.result("a == 2 ? 2.25 : a", "verdict"));
    }

    @Test
    void aTestsOwnFlagsCountOnlyForIt() throws IOException {
        Written pack = pack(CURRENT)
                .tests("secret/3")
                .with("data/secret/3.yaml", "output_validator_args: [float_tolerance, '0.1']\nhint: Round.\n");
        assertEquals("AC", pack.result("a == 3 ? 3.01 : a", "verdict"));
        assertEquals("WA", pack.result("a == 2 ? 2.01 : a", "verdict"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        data/secret/2.yaml          | args: [--fast]           | args
        data/secret/2.files/map.txt | 1                        | TEST.files
        data/secret/test_group.yaml | static_validation_score: 5 | static_validation_score
        domjudge-problem.ini        | special_compare='floats' | special_compare
        include/cpp/grader.cpp      | int main() {}            | include
        problem.yaml                | type: multi-pass         | multi-pass
        problem.yaml                | type: submit-answer      | submit-answer
        """)
    void whatCouldChangeAVerdictIsRefusedByName(String file, String text, String name) throws IOException {
        pack(CURRENT).with(file, text + "\n").judge("a").refuses(2, name);
    }

    @Test
    void testsInCapitalsAndDeepInFoldersAreFoundAndALoopOfLinksIsNot() throws IOException {
        Written pack = pack(CURRENT)
                .tests("secret/" + "g/".repeat(10) + "3")
                .with("data/secret/4.IN", "4\n", "data/secret/4.ANS", "4\n");
        Files.createSymbolicLink(pack.path().resolve("data/secret/loop"), Path.of("."));
        pack.pack("hydro").exits(0).prints("4 tests");
    }

    @Test
    void submissionsYamlSaysWhatIsExpected() throws IOException {
        Written pack = stated(CURRENT)
                .with(
                        "submissions/odd/zero.c", Written.printing("0"),
                        "submissions/odd/right.c", Written.printing("a + 0"),
                        "submissions/submissions.yaml",
                                "odd/{zero,other}.*: {permitted: [AC, WA], required: [WA], authors: A}\nodd/r*: {permitted: [AC]}\n");
        Written again = pack.convertedTo("kattis");
        assertEquals(Written.printing("0"), again.text("submissions/wrong_answer/zero.c"));
        assertEquals(Written.printing("a + 0"), again.text("submissions/accepted/right.c"));
    }

    @Test
    void whatChangesNoVerdictIsKept() throws IOException {
        Written pack = stated(
                        CURRENT
                                + "uuid: 11111111-2222-3333-4444-555555555555\ncredits: {authors: [Ann, {name: Bo}], testers: Cy}\n"
                                + "source: {name: Cup, url: 'https://cup.example'}\nlicense: cc by\nkeywords: [number theory, easy]\n")
                .with(
                        "attachments/tool.py",
                        "print(1)\n",
                        "solution/solution.sv.md",
                        "Just print it.\n",
                        "generators/gen.sh",
                        "seq 2\n");
        Written same = pack.convertedTo("icpc");
        assertContains(same.text("problem.yaml"), "11111111-", "Cy", "https://cup.example", "cc by", "number theory");
        assertContains(same.text("solution/solution.sv.md"), "Just print it.");
        assertEquals("seq 2\n", same.text("generators/gen.sh"));
        pack.pack("domjudge").tells("left behind", "gen.sh", "credits");
        Written other = pack.convertedTo("domjudge");
        assertContains(other.text("problem.yaml"), "Ann, Bo", "Cup", "cc by", "number-theory easy");
        assertEquals("print(1)\n", other.text("attachments/tool.py"));
    }

    @Test
    void aLegacyPackageKeepsTheMultiplierOfItsTimeLimit() throws IOException {
        Written pack = stated("limits: {time_multiplier: 3.5}\nlicense: mit\n");
        pack.pack("kattis").tells("the format has no licence mit");
        assertContains(pack.convertedTo("kattis").text("problem.yaml"), "time_multiplier: 3.5");
    }

    @Test
    void aDerivedTimeLimitIsRoundedUpToTheResolution() throws IOException {
        pack("problem_format_version: 2025-09\nlimits: {time_resolution: 7.5}\n")
                .run("judge")
                .tells("so that is 7.5 s");
    }

    @Test
    void aPdfStatementIsKept() throws IOException {
        Written pack = pack("name: Echo\n")
                .with("domjudge-problem.ini", "timelimit='1'\ncolor = \"#ff0000\"\n", "problem.pdf", PDF);
        Written again = pack.convertedTo("domjudge");
        assertEquals(PDF, again.text("problem_statement/problem.pdf"));
        assertFalse(Files.exists(again.path().resolve("problem_statement/problem.html")));
        assertEquals(PDF, pack.convertedTo("icpc").text("statement/problem.en.pdf"));
    }

    @Test
    void samplesAreShownAsThePackageShowsThem() throws IOException {
        Written pack = stated(CURRENT)
                .with(
                        "data/sample/1.in.statement",
                        "one\n",
                        "data/sample/1.ans.statement",
                        "  uno\n",
                        "data/sample/2.interaction",
                        "<ping\n>pong\n");
        String page = pack.convertedTo("domjudge").text("problem_statement/problem.html");
        assertContains(page, "one", "  uno", "ping", "pong");
        assertFalse(page.contains("<pre>1"), page);
        pack.pack("kattis").tells("no longer as the old package showed them");
        Files.delete(pack.path().resolve("data/sample/2.interaction"));
        assertEquals("  uno\n", pack.convertedTo("icpc").text("data/sample/01-sample-1.ans.statement"));
    }

    @Test
    void invalidExamplesKeepTheBytesOfAnAnswerThatIsNotUtf8() throws IOException {
        Twice twice = Twice.in(folder, "").with(Twice.MODEL, Twice.printing("printf(\"\\xCA\\xC7 %d\\n\", a);"));
        Map<String, byte[]> files = InvalidExamples.of(Fixtures.build(Fixtures.folder(twice.path()), 1));
        assertArrayEquals(Fixtures.bytes("ÊÇ 1\nÊÇ 2\nÊÇ 3\n"), files.get("invalid_output/ends-early.ans"));
        assertArrayEquals(Fixtures.bytes("ÊÇ 1\nÊÇ 2\n"), files.get("invalid_output/ends-early.out"));
    }
}
