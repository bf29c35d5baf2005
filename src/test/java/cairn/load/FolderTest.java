package cairn.load;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Twice;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loading a problem from a folder, and finding its spec, tests and programs. */
class FolderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "/", "/.", "/tests/..", "/Twice.java"})
    void everySpellingOfTheFolderMeansOneProblem(String ending) throws IOException {
        Twice twice = Twice.in(folder, "test(\"most\", (dice, out) -> { out.line(1); out.line(Help.MOST); });")
                .with("Help.java", "class Help { static final int MOST = 100; }");
        Cairn.run("build", twice.path() + ending, twice.path(), "-o", twice.out())
                .exits(0)
                .prints("twice (official): 2 tests");
        assertEquals("200\n", twice.built("01-most.out"));
    }

    @Test
    void everyCommandTakesTheFolder() throws IOException {
        Twice twice = Twice.in(folder, "").with("samples/1.in", "1\n21\n");
        Path loose = write(folder.resolve("loose.in"), "1\r\n 4");
        Path wrong = write(folder.resolve("wrong.c"), Twice.printing("printf(\"%d\\n\", a + 1);"));
        twice.run("list").exits(0).prints("twice: Twice", "sample-1");
        assertEquals(Twice.INPUT, twice.run("generate", "one").exits(0).out());
        twice.run("validate", loose).exits(1);
        assertEquals("1\n4\n", twice.run("normalize", loose).exits(0).out());
        assertEquals("8\n", twice.run("solve", loose).exits(0).out());
        twice.run("statement").exits(0).prints("Double it.", "42");
        twice.run("judge", wrong).exits(1).prints("WA");
        twice.run("stress", wrong).exits(1).prints("expected: 4", "found:    3");
        twice.run("audit", "--json").prints("\"problem\": \"twice\"");
    }

    @Test
    void pluginLoadsASpecWithItsFolderAtAnyDepth() throws IOException {
        Twice twice = Twice.in(folder.resolve("round"), "");
        for (Path plugin : List.of(twice.path(), twice.path().resolve("Twice.java"), folder.resolve("round"))) {
            assertEquals(
                    "8\n",
                    Cairn.feed("1\n4\n", "solve", "twice", "--plugin", plugin)
                            .exits(0)
                            .out());
        }
        Cairn.run("list", twice.path().resolve("Twice.java"), "--plugin", twice.path())
                .exits(0);
    }

    @Test
    void aPathThatIsNoProblemIsWrongUsageAndIsNotCompiled() throws IOException {
        Path program = write(folder.resolve("Main.java"), "not Java");
        Cairn.run("validate", write(folder.resolve("notes.md"), "1\n")).refuses(2, "unknown problem");
        Cairn.run("judge", program).refuses(2, "unknown problem");
        Cairn.run("build", folder).refuses(2, "holds no spec");
        Cairn.run("build", folder.resolve("typo")).refuses(2, "unknown problem");
    }

    @Test
    void aProblemGetsTheSameManifestAloneAndAmongOthers() throws IOException {
        Twice twice = Twice.in(folder, "");
        twice.build().exits(0);
        String alone = twice.built("manifest.json");
        Cairn.run("build", Twice.named(folder, "Other", "").path(), twice.path(), "-o", twice.out())
                .exits(0);
        assertEquals(alone, twice.built("manifest.json"));
    }

    @Test
    void whatIsMisplacedIsUsedOrNamed() throws IOException {
        List<String> strays = List.of(
                "std.cpp",
                "2.in",
                "statement.tex",
                "solutions/x.cpp",
                "solutions/notes.cpp",
                "solutions/accepted/a.hs",
                "generators/idle.c",
                "generators/gen.sh",
                "tests/9.out");
        Twice twice = Twice.in(folder, "")
                .with("Main.java", "class Main { public static void main(String[] a) { broken } }")
                .with("solutions/nearly/p.c", "")
                .with("data/1.in", "")
                .with("sample/1.IN", "1\n7\n");
        for (String stray : strays) {
            twice.with(stray, "");
        }
        Ran built = twice.build().exits(0);
        // Like warnings share a line, which lists the later files at its end.
        String unused = built.err()
                .lines()
                .filter(line -> line.contains(" is not used"))
                .collect(Collectors.joining("\n"));
        assertContains(unused, "/Main.java", "/solutions/nearly", "/data ");
        strays.forEach(stray -> assertContains(unused, "/" + stray));
        assertEquals("14\n", twice.built("01-sample-1.out"));
    }

    @Test
    void whatBelongsBesideTheSpecGetsNoWarning() throws IOException {
        Twice twice = Twice.in(folder, "checker(new Checker());").with("Checker.java", """
                        class Checker implements cairn.api.OutputChecker {
                            public void check(cairn.api.Values v, cairn.api.Reply jury, cairn.api.Reply reply) { reply.expect("it", jury.word("it")); }
                        }""");
        for (String name : List.of("README.md", "testlib.h", "include/a.hpp", "map.png", ".DS_Store", "editorial.md")) {
            twice.with(name, "");
        }
        assertEquals("", twice.build().exits(0).err());
    }

    @Test
    void aSpecKeepsItsClosingLine() throws IOException {
        Path spec = write(folder.resolve("Until.java"), """
                import cairn.api.*;
                public class Until extends Spec {
                    final Variable T = casesUntil("-1 -1", 5), A = number("a", 0, 9);
                    protected void input(Input in) { in.line(A, A); }
                }""");
        Cairn.feed("0 0\n-1 -1\n", "validate", spec).exits(0);
        Cairn.feed("1 1\n0\n", "validate", spec).exits(1);
    }

    @Test
    void aSamplesAnswerIsHeldAgainstTheModel() throws IOException {
        Twice twice = Twice.in(folder, "").with("samples/1.in", "2\n1\n5\n");
        twice.with("samples/1.ans", "2\r\n10").build().exits(0);
        twice.with("samples/1.ans", "2\n11\n").build().refuses(3, "1.ans:2:1: the model disagrees", "case 2");
    }

    @Test
    void ownTestsComeFromJavaAndFromPrograms() throws IOException {
        needs("python3");
        Twice twice = Twice.in(folder, """
                        test("java", (dice, out) -> { out.line(1); out.line(7); });
                        test("c", "gen 9");
                        test("seeded", "seeded.py {seed}");""")
                .with("shift.h", "#define SHIFT 30\n")
                .with("generators/gen.c", """
                        #include <stdio.h>
                        #include "shift.h"
                        int main(int n, char **v) { printf("1\\n%d\\n", SHIFT + v[1][0] - '0'); }""")
                .with("generators/digits.py", "def of(n): return [n // 100 ** i % 100 + 1 for i in range(4)]")
                .with("generators/seeded.py", "import sys, digits\nprint(4, *digits.of(int(sys.argv[1])), sep='\\n')");
        assertEquals("", twice.build().exits(0).err());
        assertEquals("14\n", twice.built("01-java.out"));
        assertEquals("1\n39\n", twice.built("02-c.in"));
        assertEquals(
                twice.built("04-seeded.in"), twice.run("generate", "seeded").out());
        assertNotEquals(
                twice.built("04-seeded.in"),
                twice.run("generate", "seeded", "--seed", 2).exits(0).out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            (dice, out) -> { out.line(1); out.line(101); } | the test mine of twice is invalid data
            (dice, out) -> out.line(dice.between(2, 1))    | the writer of the test mine
            "gen 101"                                      | the test mine of twice is invalid data
            "gen"                                          | gen.c fails on "gen"
            "other 1"                                      | no program in generators for the command "other 1"
            """)
    void anOwnTestThatFailsIsNamed(String how, String message) throws IOException {
        Twice twice = Twice.in(folder, "test(\"mine\", " + how + ");")
                .with(
                        "generators/gen.c",
                        "#include <stdio.h>\nint main(int n, char **v) { return n < 2 || !printf(\"1\\n%s\\n\", v[1]); }");
        twice.build().exits(3).tells(message);
        assertFalse(Files.exists(twice.out().resolve("twice")));
    }

    @Test
    void anInvalidHandMadeTestIsNamed() throws IOException {
        Twice.in(folder, "").with("tests/big.in", "1\n101\n").build().refuses(3, "big.in:2:1: a is 101");
    }

    @Test
    void aNewSpecHasAtMostTwentyLines() throws IOException {
        Cairn.run("new", "input", "-o", folder).exits(0);
        assertTrue(Files.readAllLines(folder.resolve("input/InputProblem.java")).size() <= 20);
        assertEquals(
                "",
                Cairn.run("validate", folder.resolve("input"), folder.resolve("input/samples"))
                        .exits(0)
                        .err());
    }
}
