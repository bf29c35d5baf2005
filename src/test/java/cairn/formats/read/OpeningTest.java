package cairn.formats.read;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static cairn.Fixtures.zip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Sampled;
import cairn.Twice;
import cairn.Volume;
import cairn.formats.PackageFinder;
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
        ForeignPackage pack = ForeignPackage.polygon(folder);
        Map<String, String> before = contents(pack.path());
        pack.run("judge", "-o", pack.out()).exits(0).prints("2 s and 64 MiB", "2 of 2 as expected", "65 = 0+30+35");
        pack.run("statement")
                .exits(0)
                .prints("# Twice", "Double **it**.", "## Input", "$a \\le 100$", "```input1\n3\n```");
        pack.run("validate", write(folder.resolve("big.in"), "101\n"))
                .exits(1)
                .prints("val.c refuses it: a is out of range");
        pack.run("build", "-o", pack.path().resolve("out")).exits(2).tells("which cairn never changes");
        assertEquals(before, contents(pack.path()));
    }

    @Test
    void aModelThatDoesNotCompileHereIsReplacedByAnotherAcceptedSolution() throws IOException {
        ForeignPackage pack = ForeignPackage.polygon(folder)
                .with(
                        "solutions/main.c",
                        "#include <unistd.h>\nint link[9];\n",
                        "solutions/half.c",
                        ForeignPackage.MODEL,
                        "problem.xml",
                        ForeignPackage.PROBLEM_XML.replace("rejected", "accepted"));
        pack.run("judge", "-o", pack.out())
                .exits(1)
                .tells("main.c does not compile here, so accepted/half.c is the model")
                .prints("link is a function's name on Linux");
    }

    @Test
    void aPolygonTestWithoutPointsIsWorthWhatTheAnswerEarns() throws IOException {
        ForeignPackage pack = ForeignPackage.polygon(folder)
                .with(
                        "problem.xml",
                        ForeignPackage.PROBLEM_XML
                                .replaceAll(" points=\"[0-9.]+\"", "")
                                .replace(
                                        "<checker name=\"std::ncmp.cpp\" type=\"testlib\"/>",
                                        "<checker><source path=\"files/check.c\"/></checker>"),
                        "files/check.c",
                        "#include <stdio.h>\nint main(int n, char **v) { int a = 0; fscanf(fopen(v[2], \"r\"), \"%d\", &a); fprintf(stderr, \"points %d\", a); return 7; }\n");
        assertEquals(
                List.of("AC", "PC"), List.of(pack.mark(ForeignPackage.MODEL), pack.mark(ForeignPackage.program("a"))));
    }

    @Test
    void kattissGroupsShareATestAndInheritTheirSettings() throws IOException {
        ForeignPackage pack = ForeignPackage.kattis(folder);
        pack.run("judge", "-o", pack.out()).exits(0).prints("2 of 2 as expected", "30 = 30+0", "3/3");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        name: x                                         | yes 1.0  | AC
        validator_flags: case_sensitive                 | yes 1.0  | WA
        validator_flags: float_absolute_tolerance 0.1   | YES 1.05 | AC
        validator_flags: float_relative_tolerance 0.01  | YES 1.05 | WA
        """)
    void kattissFlagsDecideHowOutputsAreCompared(String yaml, String output, String verdict) throws IOException {
        ForeignPackage pack = ForeignPackage.in(folder, "flags")
                .with(
                        "problem.yaml",
                        yaml,
                        ".timelimit",
                        "1",
                        "data/secret/1.in",
                        "1\n",
                        "data/secret/1.ans",
                        "YES 1.0\n");
        assertEquals(verdict, pack.mark("#include <stdio.h>\nint main(void) { puts(\"" + output + "\"); }\n"));
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        time: 2s                                                          | 2000 | WA 66
        time: 1500                                                        | 1500 | WA 66
        {score: 10, cases: [{input: 1.in, output: 1.out}, {input: 3.in, output: 3.out}]} | 1000 | WA 50
        {subtasks: [{time: 3s, cases: [{input: 1.in, output: 1.out}]}, {time: 3s, cases: [{input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}]}]} | 3000 | WA 50
        """)
    void hydrosUnitsAndPointsAreItsOwn(String config, long millis, String mark) throws IOException {
        ForeignPackage pack = ForeignPackage.hydro(folder, config);
        assertEquals(
                millis, pack.judged(ForeignPackage.HALF).get("timeLimitMillis").getAsLong());
        assertEquals(mark, pack.mark(ForeignPackage.HALF));
    }

    @Test
    void hydroComparesLinesAndBarePairsCompareTokens() throws IOException {
        String apart = "#include <stdio.h>\nint main(void) { puts(\"1\\n2\"); }\n";
        assertEquals(
                "WA 0",
                ForeignPackage.in(folder, "h")
                        .with("config.yaml", "time: 1s", "1.in", "1\n", "1.out", "1 2\n")
                        .mark(apart));
        assertEquals(
                "AC",
                ForeignPackage.in(folder, "p")
                        .with("1.in", "1\n", "1.out", "1 2\n")
                        .mark(apart));
    }

    @Test
    void hustojsCheckerGetsTheAnswerBeforeTheOutput() throws IOException {
        ForeignPackage pack = ForeignPackage.pairs(folder, "1001")
                .with(
                        "spj.c",
                        "#include <stdio.h>\nint main(int n, char **v) { int jury = 0, own = 0; fscanf(fopen(v[2], \"r\"), \"%d\", &jury); fscanf(fopen(v[3], \"r\"), \"%d\", &own); return own < jury; }\n");
        assertEquals(
                List.of("AC", "WA"),
                List.of(pack.mark(ForeignPackage.program("3 * a")), pack.mark(ForeignPackage.program("a"))));
    }

    @Test
    void aZipOfPairsFromWindowsIsAProblem() throws IOException {
        ForeignPackage pack = new ForeignPackage(zip(
                ForeignPackage.in(folder, "1001.zip").path(),
                "1001/data/1.in",
                "\uFEFF60\r\n",
                "1001/data/1.out",
                "120\r\n"));
        assertEquals(List.of("AC", "WA"), List.of(pack.mark(ForeignPackage.MODEL), pack.mark(ForeignPackage.HALF)));
        pack.run("statement").exits(0).prints("# 1001").tells("only a title");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource({"hydro, kattis", "polygon, icpc", "polygon, hydro"})
    void pointsSurviveAConversion(String source, String target) throws IOException {
        assertPointsSurvive(source, List.of(target), ForeignPackage.HALF);
    }

    @Volume
    @ParameterizedTest
    @ValueSource(strings = {"hydro", "polygon", "kattis"})
    void pointsSurviveEachFormatThatHasThem(String source) throws IOException {
        assertPointsSurvive(
                source, List.of("hydro", "polygon", "icpc", "kattis"), ForeignPackage.MODEL, ForeignPackage.HALF);
    }

    private void assertPointsSurvive(String source, List<String> targets, String... solutions) throws IOException {
        ForeignPackage pack = source.equals("hydro")
                ? ForeignPackage.hydro(folder, SUBTASKS).with("testdata/std.c", ForeignPackage.MODEL)
                : ForeignPackage.of(source, folder);
        for (String target : targets) {
            ForeignPackage converted = pack.convertedTo(target);
            for (String solution : solutions) {
                assertEquals(pack.mark(solution), converted.mark(solution), target);
            }
        }
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"fps", "domjudge", "zip"})
    void verdictsSurviveTheOtherFormats(String format) throws IOException {
        ForeignPackage again =
                ForeignPackage.pairs(folder, "1001").test("11", ".out", 90).convertedTo(format);
        List<String> marks = List.of(again.mark(ForeignPackage.MODEL), again.mark(ForeignPackage.HALF));
        assertEquals(
                List.of("AC", "WA"),
                marks.stream().map(mark -> mark.split(" ", -1)[0]).toList());
    }

    @Test
    void anImportedFolderGivesThePackagesPoints() throws IOException {
        assertImportKeepsPoints(ForeignPackage.polygon(folder));
    }

    @Volume
    @Test
    void anImportedKattisPackageGivesItsPointsToo() throws IOException {
        assertImportKeepsPoints(ForeignPackage.kattis(folder));
    }

    private void assertImportKeepsPoints(ForeignPackage pack) throws IOException {
        ForeignPackage copy = new ForeignPackage(folder.resolve("copy"));
        pack.run("import", "-o", copy.path())
                .exits(0)
                .prints("number(\"x\", 1, 100); // seen 3..90; the validator takes more");
        assertEquals(pack.mark(ForeignPackage.HALF), copy.mark(ForeignPackage.HALF));
        pack.run("import", "-o", copy.path()).exits(2).tells("already exists");
    }

    @Test
    void aValidatorAcceptsTestsThatCloseAGap() throws IOException {
        ForeignPackage pack = ForeignPackage.kattis(folder)
                .with("submissions/wrong_answer/hundred.c", ForeignPackage.program("a == 100 ? 0 : 2 * a"));
        Path more = folder.resolve("more");
        pack.run("audit", "-o", pack.out(), "--strengthen", more)
                .exits(1)
                .prints("no test rejects wrong_answer/hundred.c");
        assertTrue(contents(more).containsValue("100\n"), () -> "no test of 100 in " + more);
    }

    @Test
    void aDraftDrawsNoTestAndRefusesNoInput() throws IOException {
        ForeignPackage copy = new ForeignPackage(folder.resolve("copy"));
        ForeignPackage.pairs(folder, "1001").run("import", "-o", copy.path()).exits(0);
        Path large = write(folder.resolve("large.in"), "41\n");
        copy.run("build", "-o", copy.out(), "--add", large).exits(0).prints("4 tests");
        copy.run("stress", write(folder.resolve("seven.c"), ForeignPackage.program("a == 8 ? 0 : 2 * a")))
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
        ForeignPackage archive = new ForeignPackage(folder.resolve("archive"));
        ForeignPackage.pairs(archive.path(), "1001");
        ForeignPackage.kattis(archive.path())
                .with("submissions/wrong_answer/hundred.c", ForeignPackage.program("a == 100 ? 0 : 2 * a"));
        ForeignPackage.in(archive.path(), "1000").with("problem.xml", "<problem>");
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
        Path slow = write(folder.resolve("slow.c"), ForeignPackage.program("a == 1 ? *(volatile int *) 0 : 2 * a"));
        ForeignPackage.pairs(folder, "1001")
                .run("judge", slow, "--points", 60)
                .exits(1)
                .prints("40 of 60 points");
        ForeignPackage.kattis(folder)
                .run("judge", slow, "--points", 60)
                .exits(2)
                .tells("has points of its own");
    }

    @Test
    void anImportHasCleanLineEndsAndStillLacksItsStatement() throws IOException {
        ForeignPackage copy = new ForeignPackage(folder.resolve("copy"));
        ForeignPackage.pairs(folder, "1001")
                .with("1.in", "1\r\n")
                .run("import", "-o", copy.path())
                .exits(0);
        assertEquals("1\n", Files.readString(copy.path().resolve("tests/t01.in")));
        copy.run("verify", "-o", copy.out()).exits(1).prints("its spec is a draft", "it has no statement");
    }

    @Test
    void onlyAnAcceptedSolutionThatIsLeftOutHasAKindOfItsOwn() throws IOException {
        Path pack = ForeignPackage.kattis(folder)
                .with("submissions/accepted/a.rb", "", "submissions/wrong_answer/b.rb", "", "data/secret/g1/9.ans", "")
                .path();
        List<String> warnings = new PackageFinder(any -> false)
                .find(pack).get(0).reader().get().task().folder().orElseThrow().warnings().stream()
                        .map(warning -> warning.kind() + " " + warning.subject())
                        .toList();
        assertEquals(
                List.of(
                        "package data/secret/g1/9.ans",
                        "unrunnable-accepted submissions/accepted/a.rb",
                        "package submissions/wrong_answer/b.rb"),
                warnings);
    }

    @Test
    void aStatementThatIsNotReadIsNamed() throws IOException {
        ForeignPackage.pairs(folder, "1001")
                .with("题目.txt", "两倍")
                .run("statement")
                .exits(0)
                .tells("题目.txt is not read");
    }
}
