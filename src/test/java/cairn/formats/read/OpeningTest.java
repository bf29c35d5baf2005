package cairn.formats.read;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static cairn.Fixtures.zip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading other judges' packages, then judging, converting and importing them. */
class OpeningTest {
    private static final String SUBTASKS = """
        time: 2s
        subtasks:
          - {id: 1, score: 30, cases: [{input: 1.in, output: 1.out}]}
          - {id: 2, type: sum, cases: [{input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}]}
        """;

    @TempDir
    Path folder;

    @Test
    void polygonsTestsAreGeneratedAndScoredByTheirGroups() throws IOException {
        Old old = Old.polygon(folder);
        Map<String, String> before = contents(old.path());
        old.run("judge", "-o", old.out()).exits(0).prints("2 s and 64 MiB", "2 of 2 as expected", "65 = 0+30+35");
        old.run("statement")
                .exits(0)
                .prints("# Twice", "Double **it**.", "## Input", "$a \\le 100$", "```input1\n3\n```");
        old.run("validate", write(folder.resolve("big.in"), "101\n"))
                .exits(1)
                .prints("val.c refuses it: a is out of range");
        old.run("build", "-o", old.path().resolve("out")).exits(2).tells("which cairn never changes");
        assertEquals(before, contents(old.path()));
    }

    @Test
    void aModelThatDoesNotCompileHereGivesWayToAnotherAcceptedSolution() throws IOException {
        Old old = Old.polygon(folder)
                .with(
                        "solutions/main.c",
                        "#include <unistd.h>\nint link[9];\n",
                        "solutions/half.c",
                        Old.MODEL,
                        "problem.xml",
                        Old.PROBLEM_XML.replace("rejected", "accepted"));
        old.run("judge", "-o", old.out())
                .exits(1)
                .tells("main.c does not compile here, so accepted/half.c is the model")
                .prints("link is a function's name on Linux");
    }

    @Test
    void aPolygonTestWithoutPointsIsWorthWhatTheAnswerEarns() throws IOException {
        Old old = Old.polygon(folder)
                .with(
                        "problem.xml",
                        Old.PROBLEM_XML
                                .replaceAll(" points=\"[0-9.]+\"", "")
                                .replace(
                                        "<checker name=\"std::ncmp.cpp\" type=\"testlib\"/>",
                                        "<checker><source path=\"files/check.c\"/></checker>"),
                        "files/check.c",
                        "#include <stdio.h>\nint main(int n, char **v) { int a; fscanf(fopen(v[2], \"r\"), \"%d\", &a); fprintf(stderr, \"points %d\", a); return 7; }\n");
        assertEquals(List.of("AC", "PC"), List.of(old.mark(Old.MODEL), old.mark(Old.program("a"))));
    }

    @Test
    void kattissGroupsShareATestAndInheritTheirSettings() throws IOException {
        Old old = Old.kattis(folder);
        old.run("judge", "-o", old.out()).exits(0).prints("2 of 2 as expected", "30 = 30+0", "3/3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        name: x                                         | yes 1.0  | AC
        validator_flags: case_sensitive                 | yes 1.0  | WA
        validator_flags: float_absolute_tolerance 0.1   | YES 1.05 | AC
        validator_flags: float_relative_tolerance 0.01  | YES 1.05 | WA
        """)
    void kattissFlagsDecideHowOutputsAreCompared(String yaml, String output, String verdict) throws IOException {
        Old old = Old.in(folder, "flags")
                .with(
                        "problem.yaml",
                        yaml,
                        ".timelimit",
                        "1",
                        "data/secret/1.in",
                        "1\n",
                        "data/secret/1.ans",
                        "YES 1.0\n");
        assertEquals(verdict, old.mark("#include <stdio.h>\nint main(void) { puts(\"" + output + "\"); }\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        time: 2s                                                          | 2000 | WA 66.67
        time: 1500                                                        | 1500 | WA 66.67
        {score: 10, cases: [{input: 1.in, output: 1.out}, {input: 3.in, output: 3.out}]} | 1000 | WA 10
        {subtasks: [{time: 3s, cases: [{input: 1.in, output: 1.out}]}, {time: 3s, cases: [{input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}]}]} | 3000 | WA 50
        """)
    void hydrosUnitsAndPointsAreItsOwn(String config, long millis, String mark) throws IOException {
        Old old = Old.hydro(folder, config);
        assertEquals(millis, old.judged(Old.HALF).get("timeLimitMillis").getAsLong());
        assertEquals(mark, old.mark(Old.HALF));
    }

    @Test
    void hydroComparesLinesAndBarePairsCompareTokens() throws IOException {
        String apart = "#include <stdio.h>\nint main(void) { puts(\"1\\n2\"); }\n";
        assertEquals(
                "WA 0",
                Old.in(folder, "h")
                        .with("config.yaml", "time: 1s", "1.in", "1\n", "1.out", "1 2\n")
                        .mark(apart));
        assertEquals(
                "AC", Old.in(folder, "p").with("1.in", "1\n", "1.out", "1 2\n").mark(apart));
    }

    @Test
    void hustojsCheckerGetsTheAnswerBeforeTheOutput() throws IOException {
        Old old = Old.pairs(folder, "1001")
                .with(
                        "spj.c",
                        "#include <stdio.h>\nint main(int n, char **v) { int jury, own; fscanf(fopen(v[2], \"r\"), \"%d\", &jury); fscanf(fopen(v[3], \"r\"), \"%d\", &own); return own < jury; }\n");
        assertEquals(List.of("AC", "WA"), List.of(old.mark(Old.program("3 * a")), old.mark(Old.program("a"))));
    }

    @Test
    void aZipOfPairsFromWindowsIsAProblem() throws IOException {
        Old old = new Old(
                zip(Old.in(folder, "1001.zip").path(), "1001/data/1.in", "\uFEFF60\r\n", "1001/data/1.out", "120\r\n"));
        assertEquals(List.of("AC", "WA"), List.of(old.mark(Old.MODEL), old.mark(Old.HALF)));
        old.run("statement").exits(0).prints("# 1001").tells("only a title");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hydro", "polygon", "kattis"})
    void pointsSurviveEachFormatThatHasThem(String source) throws IOException {
        Old old = switch (source) {
            case "polygon" -> Old.polygon(folder);
            case "kattis" -> Old.kattis(folder);
            default -> Old.hydro(folder, SUBTASKS).with("testdata/std.c", Old.MODEL);
        };
        List<String> marks = List.of(old.mark(Old.MODEL), old.mark(Old.HALF));
        for (String format : List.of("hydro", "polygon", "icpc", "kattis")) {
            Old again = old.convertedTo(format);
            assertEquals(marks, List.of(again.mark(Old.MODEL), again.mark(Old.HALF)), format);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fps", "domjudge", "zip"})
    void verdictsSurviveTheOtherFormats(String format) throws IOException {
        Old again = Old.pairs(folder, "1001").test("11", ".out", 90).convertedTo(format);
        assertEquals(List.of("AC", "WA"), List.of(again.mark(Old.MODEL), again.mark(Old.HALF)));
    }

    @Test
    void anImportedFolderGivesThePackagesPoints() throws IOException {
        for (Old old : List.of(Old.polygon(folder), Old.kattis(folder))) {
            Old copy = new Old(folder.resolve("copy-of-" + old.path().getFileName()));
            old.run("import", "-o", copy.path())
                    .exits(0)
                    .prints("number(\"x\", 1, 100); // seen 3..90; the validator takes more");
            assertEquals(old.mark(Old.HALF), copy.mark(Old.HALF));
            old.run("import", "-o", copy.path()).exits(2).tells("already exists");
        }
    }

    @Test
    void aValidatorAcceptsTestsThatCloseAGap() throws IOException {
        Old old = Old.kattis(folder).with("submissions/wrong_answer/hundred.c", Old.program("a == 100 ? 0 : 2 * a"));
        Path more = folder.resolve("more");
        old.run("audit", "-o", old.out(), "--strengthen", more)
                .exits(1)
                .prints("no test rejects wrong_answer/hundred.c");
        assertTrue(contents(more).containsValue("100\n"), () -> "no test of 100 in " + more);
    }

    @Test
    void aDraftDrawsNoTestAndRefusesNoInput() throws IOException {
        Old copy = new Old(folder.resolve("copy"));
        Old.pairs(folder, "1001").run("import", "-o", copy.path()).exits(0);
        Path large = write(folder.resolve("large.in"), "41\n");
        copy.run("build", "-o", copy.out(), "--add", large).exits(0).prints("4 tests");
        copy.run("stress", write(folder.resolve("seven.c"), Old.program("a == 8 ? 0 : 2 * a")))
                .exits(1)
                .prints("only if the input is valid");
        copy.run("audit", "--strengthen", copy.path().resolve("tests")).exits(2).tells("is a draft");

        Path spec = copy.path().resolve("The1001Problem.java");
        write(spec, Files.readString(spec).replaceFirst(".*draft\\(\\);.*", ""));
        copy.run("validate", large).exits(1).prints("41");
    }

    @Test
    void aSpecAndAValidatorThatDisagreeAreReported() throws IOException {
        Twice twice = Twice.in(folder, "")
                .with(
                        "validator.c",
                        "#include <stdio.h>\nint main(void) { int a; while (scanf(\"%d\", &a) == 1) if (a == 13) return 1; return 0; }\n");
        twice.run("validate", write(folder.resolve("a.in"), "1\n13\n"))
                .exits(1)
                .prints("validator.c refuses it", "the two disagree");
        twice.run("validate", write(folder.resolve("b.in"), "1\n101\n"))
                .exits(1)
                .prints("it and the spec disagree");
    }

    @Test
    void oneBrokenProblemOfAnArchiveStopsNoOther() throws IOException {
        Old archive = new Old(folder.resolve("archive"));
        Old.pairs(archive.path(), "1001");
        Old.kattis(archive.path()).with("submissions/wrong_answer/hundred.c", Old.program("a == 100 ? 0 : 2 * a"));
        Old.in(archive.path(), "1000").with("problem.xml", "<problem>");
        List<String> rows = archive.run("audit", "-o", archive.out())
                .exits(2)
                .tells("not well-formed XML")
                .out()
                .lines()
                .toList();
        assertContains(rows.get(1), "1000", "broken");
        assertContains(rows.get(2), "kattis", "weak");
        assertContains(rows.get(3), "1001");
        archive.run("package", "--format", "hydro", "-o", archive.out())
                .exits(2)
                .prints("1001: 3 tests", "kattis: 3 tests");
    }

    @Test
    void bareTestsShareThePointsThatAreAskedFor() throws IOException {
        Path slow = write(folder.resolve("slow.c"), Old.program("a == 1 ? *(volatile int *) 0 : 2 * a"));
        Old.pairs(folder, "1001").run("judge", slow, "--points", 60).exits(1).prints("40 of 60 points");
        Old.kattis(folder).run("judge", slow, "--points", 60).exits(2).tells("has points of its own");
    }

    @Test
    void anImportHasCleanLineEndsAndStillLacksItsStatement() throws IOException {
        Old copy = new Old(folder.resolve("copy"));
        Old.pairs(folder, "1001")
                .with("1.in", "1\r\n")
                .run("import", "-o", copy.path())
                .exits(0);
        assertEquals("1\n", Files.readString(copy.path().resolve("tests/t01.in")));
        copy.run("verify", "-o", copy.out()).exits(1).prints("its spec is a draft", "it has no statement");
    }

    @Test
    void aStatementThatIsNotReadIsNamed() throws IOException {
        Old.pairs(folder, "1001").with("题目.txt", "两倍").run("statement").exits(0).tells("题目.txt is not read");
    }
}
