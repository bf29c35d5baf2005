package cairn.formats.dmoj;

import static cairn.formats.ListedPackage.CHECKER;

import cairn.Fixtures;
import cairn.formats.ListedPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** DMOJ's problem folders, read and written. */
class DmojTest {
    @TempDir
    Path folder;

    /** In {@code init}, #1 stands for the files of the first test. */
    private ListedPackage dmoj(String init) throws IOException {
        return new ListedPackage(folder.resolve("sum"))
                .tests("", 4)
                .with("init.yml", init.replaceAll("#([0-9])", "in: $1.in, out: $1.out"));
    }

    private ListedPackage archived(String init, String... stems) throws IOException {
        ListedPackage dmoj = new ListedPackage(folder.resolve("sum")).with("init.yml", "archive: data.zip\n" + init);
        List<String> files = new ArrayList<>(List.of("notes.txt", ""));
        for (int i = 0; i < stems.length; i++) {
            files.addAll(List.of(stems[i].replace("*", "in"), i + 1 + "\n", stems[i].replace("*", "out"), "100\n"));
        }
        Fixtures.zip(dmoj.path().resolve("data.zip"), files.toArray(String[]::new));
        return dmoj;
    }

    @Test
    void casesInheritPointsAndBatchesNeedTheirDependencies() throws IOException {
        ListedPackage dmoj = dmoj(
                "points: 10\ntest_cases: [{#1}, {batched: [{#2}], points: 30}, {batched: [{#3}, {#4}], points: 60, dependencies: [1]}]");
        dmoj.failing(1).prints("90 of 100").tells("states no time limit");
        dmoj.failing(2).prints("10 of 100");
        dmoj.failing(4).prints("40 of 100");
        dmoj.convertedTo("dmoj").failing(2).prints("10 of 100");
    }

    @Test
    void aFailedCaseWithNoPointsSkipsAllLaterOnes() throws IOException {
        ListedPackage dmoj = dmoj(
                "pretest_test_cases: [{#1, points: 5}]\ntest_cases: [{#2, points: 20}, {#3, points: 0}, {#4, points: 80}]");
        dmoj.failing(1).prints(" 0 of 100");
        dmoj.failing(3).prints("20 of 100");
        dmoj.convertedTo("dmoj").failing(3).prints("20 of 100");
    }

    @Test
    void aGroupWithNoPointsIsWrittenWhereItSkipsNothing() throws IOException {
        new ListedPackage(folder.resolve("sum"))
                .tests("", 2)
                .with("config.yml", "1.in: {score: 0}\n2.in: {score: 100}")
                .convertedTo("dmoj")
                .failing(1)
                .prints("100 of 100");
    }

    @Test
    void theUsualPatternsFindCasesAndBatchesInTheArchive() throws IOException {
        ListedPackage dmoj =
                archived("test_cases: {case_points: [10, 30, 60]}", "p.1.*", "p.2.1.*", "p.2.2.*", "p.10.*");
        dmoj.failing(3).prints("70 of 100").tells("archive are not used: notes.txt");
        dmoj.failing(4).prints("40 of 100");
    }

    @Test
    void aPackageMayHaveItsOwnPatterns() throws IOException {
        archived(
                        "test_cases: {input_format: 'in/(?P<batch>[a-z])(?P<case>.)', output_format: 'out/(?P<batch>[a-z])(?P<case>.)'}",
                        "*/a1",
                        "*/a2",
                        "*/b1")
                .failing(2)
                .prints("1 of 2");
    }

    @Test
    void aPatternThatBacktracksWithoutEndIsRefused() throws IOException {
        archived("test_cases: {input_format: '(?P<case>(.*a){25})b'}", "a".repeat(60) + ".*")
                .failing(1)
                .refuses(2, "input_format must be a simple");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        standard                                          | \\n100  7\\n\\n8 | 0
        standard                                          | 100 7 8          | 1
        floats                                            | 100.00001 7\\n8  | 0
        floatsabs                                         | 100.00001 7\\n8  | 1
        {name: floats, args: {precision: 2}}              | 100.5 7\\n8      | 0
        {name: floats, args: {error_mode: relative}}      | 100.00001 7\\n8  | 0
        rstripped                                         | 100  7\\n8       | 1
        identical                                         | 100 7 \\n8\\n    | 1
        identical                                         | 100 7\\n8\\n     | 0
        """)
    void aStandardCheckerIsHonoured(String checker, String output, int exit) throws IOException {
        dmoj("checker: " + checker + "\ntest_cases: [{#1}]")
                .with("1.out", "100 7\n8\n")
                .printing("\"" + output + "\"")
                .exits(exit);
    }

    @Test
    void aComparisonOfBytesIsSaidToBeOneOfLines() throws IOException {
        dmoj("checker: identical\ntest_cases: [{#1}]")
                .with("1.out", "7\n")
                .printing("\"7\"")
                .tells("its checker compares bytes");
    }

    @Test
    void aBridgedCheckerGivesTheTestsOwnPoints() throws IOException {
        ListedPackage dmoj =
                dmoj("checker: {name: bridged, args: {files: check.c, lang: C11, type: testlib}}\ntest_cases: [{#1, points: 20}, {#2, points: 80}]")
                        .with("check.c", CHECKER.replace("percent / 100.0", "percent"));
        dmoj.judged("a == 1 ? 5 : 100").prints("85 of 100");
        dmoj.convertedTo("dmoj").judged("a == 1 ? 5 : 100").prints("85 of 100");
    }

    @Test
    void anInteractorOfTheDefaultTypeGetsTheInputAndTheAnswer() throws IOException {
        ListedPackage dmoj = dmoj("unbuffered: True\ninteractive: {files: talk.c}\ntest_cases: [{#1}, {#2}]")
                .with("talk.c", """
            #include <stdio.h>
            int main(int n, char **args) {
                int a, answer, reply = 0;
                fscanf(fopen(args[1], "r"), "%d", &a);
                fscanf(fopen(args[2], "r"), "%d", &answer);
                printf("%d\\n", a);
                fflush(stdout);
                scanf("%d", &reply);
                return reply != answer;
            }
            """);
        dmoj.failing(2).prints("1 of 2").tells("must flush");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        custom_judge: judge.py                      | has a judge of its own
        signature_grader: {entry: grader.c}         | has a grader
        generator: gen.cpp                          | generates its tests
        points+: 2 * 5                              | computes a key in Python (points+)
        checker: check.py                           | has the checker check.py
        symlinks: {sum.in: /dev/stdin}              | does not honour symlinks
        pretest_test_cases: [{#2, checker: floats}] | does not honour pretest_test_cases.checker
        pretest_test_cases: [{batched: [{#2}], dependencies: [1]}] | earlier subtask
        """)
    void whatCannotBeHonouredIsRefusedByName(String key, String reason) throws IOException {
        dmoj(key + "\ntest_cases: [{#1}]").failing(1).refuses(2, reason);
    }
}
