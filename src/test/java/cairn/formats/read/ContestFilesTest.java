package cairn.formats.read;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static cairn.formats.read.ForeignPackage.program;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.Ran;
import cairn.cli.Cairn;
import cairn.exec.source.Syntax;
import cairn.formats.PackageFinder;
import cairn.problem.Task;
import cairn.support.io.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contests of LemonLime and Cena, as rounds of problems. */
class ContestFilesTest {
    private static final String WITH_FILES =
            "#include <stdio.h>\nint main(void) { int a; freopen(\"in.txt\", \"r\", stdin); freopen(\"add.out\", \"w\", stdout); scanf(\"%d\", &a); printf(\"%d\\n\", a < 5 ? 2 * a : 0); }";

    @TempDir
    Path folder;

    private ForeignPackage contest() throws IOException {
        return ForeignPackage.in(folder, "contest")
                .test("data/add/1", ".out", 1)
                .test("data/add/2", ".out", 7);
    }

    private static Map<String, Object> testCase(int points, int millis, String... inputs) {
        List<String> answers = Stream.of(inputs)
                .filter(name -> name.endsWith(".in"))
                .map(name -> name.replace(".in", ".out"))
                .toList();
        return Map.of(
                "fullScore",
                points,
                "timeLimit",
                millis,
                "memoryLimit",
                64,
                "inputFiles",
                List.of(inputs),
                "outputFiles",
                answers);
    }

    /** A task of LemonLime, with some of its usual fields replaced. */
    private static Map<String, Object> task(String name, Map<String, Object> changes) {
        Map<String, Object> task = new HashMap<>(Map.of(
                "sourceFileName",
                name,
                "taskType",
                0,
                "comparisonMode",
                1,
                "standardInputCheck",
                true,
                "standardOutputCheck",
                true));
        task.put("testCases", List.of(testCase(30, 2000, "add/1.in"), testCase(70, 2000, "ADD\\2.in")));
        task.putAll(changes);
        return task;
    }

    private ForeignPackage lemon(List<Map<String, Object>> tasks) throws IOException {
        return contest().with("contest.cdf", Json.write(Map.of("version", "1.0", "tasks", tasks)));
    }

    private Ran judge(String problem, String source, Object... options) throws IOException {
        Stream<Object> arguments =
                Stream.of("judge", folder.resolve("contest").resolve(problem), write(folder.resolve("try.c"), source));
        return Cairn.run(Stream.concat(arguments, Stream.of(options)).toArray());
    }

    private static String printing(String format) {
        return "#include <stdio.h>\nint main(void) { int a; scanf(\"%d\", &a); printf(\"" + format + "\", 2 * a); }";
    }

    @Test
    void aLemonProblemHasItsLimitsPointsAndFiles() throws IOException {
        lemon(List.of(task(
                "add",
                Map.of(
                        "standardInputCheck",
                        false,
                        "inputFileName",
                        "in.txt",
                        "standardOutputCheck",
                        false,
                        "outputFileName",
                        "add.out",
                        "compilerConfiguration",
                        Map.of("g++", "C++14 O2")))));
        Task task = Fixtures.folder(folder.resolve("contest/contest.cdf"));
        assertEquals(
                List.of(2000, 64),
                List.of(task.limits().timeMillis(), task.limits().memoryMib()));
        assertEquals(
                List.of("-std=c++14", "-O2"), task.runSettings().tools().flags().get(Syntax.CPP));
        judge("add", WITH_FILES).prints("30 of 100");
        judge("add", ForeignPackage.MODEL).prints("0 of 100", "did not write add.out");
    }

    @Test
    void eachOfLemonsWaysToCompareIsHonoured() throws IOException {
        lemon(List.of(
                task("lines", Map.of("comparisonMode", 0)),
                task("spaces", Map.of()),
                task("reals", Map.of("comparisonMode", 3, "realPrecision", 2))));
        judge("lines", printing("%d\\n")).exits(0);
        judge("lines", printing("%d \\n")).exits(1);
        judge("spaces", printing(" %d \\n\\n")).exits(0);
        judge("spaces", printing("\\n%d\\n")).exits(1);
        judge("reals", printing("%d.005")).exits(0);
        judge("reals", printing("%d.5")).exits(1);
    }

    @Test
    void aLemonCheckerIsCompiledFromItsSourceAndScoresOutOfTheTestsPoints() throws IOException {
        lemon(List.of(task("add", Map.of("comparisonMode", 4, "specialJudge", "add/spj.exe"))))
                .with(
                        "data/add/spj.c",
                        "#include <stdio.h>\nint main(int n, char **args) { fputs(\"30\", fopen(args[5], \"w\")); }");
        judge("add", ForeignPackage.MODEL).prints("60 of 100");
        Path out = folder.resolve("out");
        Cairn.run("package", folder.resolve("contest"), "--format", "lemon", "-o", out)
                .exits(0);
        Cairn.run("judge", out.resolve("lemon/add.zip/add/add"), folder.resolve("try.c"))
                .prints("60 of 100");
    }

    @Test
    void aLemonSubtaskNeedsTheOneThatItDependsOn() throws IOException {
        lemon(List.of(task(
                "add",
                Map.of(
                        "testCases",
                        List.of(
                                testCase(40, 1000, "add/1.in"),
                                testCase(60, 1000, "add/2.in", "1_lemon_SUbtaskDEPENDENCE_fLAg"))))));
        judge("add", program("a < 5 ? 2 * a : 0")).prints("40 of 100");
        judge("add", program("a < 5 ? 0 : 2 * a")).prints(" 0 of 100");
    }

    @Test
    void whatIsNotHonouredStopsOnlyItsProblem() throws IOException {
        ForeignPackage contest = lemon(List.of(
                task("fine", Map.of()),
                task("outputs", Map.of("taskType", 1)),
                task("diff", Map.of("comparisonMode", 2)),
                task("binary", Map.of("comparisonMode", 5, "specialJudge", "add/chk.exe")),
                task(
                        "uneven",
                        Map.of("testCases", List.of(testCase(1, 1000, "add/1.in"), testCase(1, 3000, "add/2.in"))))));
        contest.run("package", "--format", "lemon", "-o", contest.out())
                .exits(2)
                .prints("fine: 2 tests")
                .tells(
                        "outputs: it takes only outputs",
                        "diff: it compares outputs with an external tool",
                        "chk.exe has no source",
                        "uneven: its tests have different time limits");
        judge("uneven", ForeignPackage.MODEL, "--time-limit", 2).exits(0);
    }

    @Test
    void anOldBinaryContestIsNamed() throws IOException {
        contest()
                .with("contest.cdf", " \u0011\u0011'\0\0")
                .run("audit")
                .refuses(2, "contest.cdf is not a contest in JSON");
    }

    @Test
    void aRoundThatCairnPackagesForLemonReadsBack() throws IOException {
        ForeignPackage first = ForeignPackage.pairs(folder.resolve("round"), "first");
        ForeignPackage.pairs(folder.resolve("round"), "second");
        Cairn.run(
                        "package",
                        folder.resolve("round"),
                        "--format",
                        "lemon",
                        "--round",
                        "cup",
                        "--points",
                        90,
                        "--tolerance",
                        0.1,
                        "-o",
                        first.out())
                .exits(0);
        needs("c++");
        Cairn.run(
                        "judge",
                        first.out().resolve("lemon/cup.zip/cup/second"),
                        write(folder.resolve("try.c"), printing("%d.01")))
                .exits(0)
                .prints("90 of 90");
    }

    @Test
    void aCenaContestListsItsProblemsAndItsStudents() throws IOException {
        String problem = """
                <problem title="&#x548C;" filename="add" comparetype="%s" customchecker="%s">
                <input filename="in.txt"/><output filename="add.out"/>
                <testcase timelimit="0.5" memorylimit="65536" score="25"><input filename="add\\1.IN"/><output filename="add\\1.out"/></testcase>
                <testcase timelimit="0.5" memorylimit="65536" score="75"><input filename="add\\2.in"/><output filename="add\\2.out"/></testcase>
                </problem>
                """;
        contest().with("src/ann/add.c", WITH_FILES);
        Path root = folder.resolve("contest");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(root.resolve("data/dataconf.xml")))) {
            out.write(("<cena><contest>" + problem.formatted(1, "") + problem.formatted(0, "spj.exe")
                            + "</contest></cena>")
                    .getBytes(UTF_8));
        }
        List<PackageFinder.Entry> entries = new PackageFinder(any -> false).find(root);
        assertEquals(
                List.of(root.resolve("add").toString(), root.resolve("add-2").toString()),
                entries.stream().map(PackageFinder.Entry::name).toList());
        assertEquals(
                Optional.of(new PackageFinder.InContest("add", root.resolve("src"))),
                entries.get(1).contest());
        Task task = Fixtures.folder(root.resolve("add"));
        assertEquals(
                List.of(500, 64),
                List.of(task.limits().timeMillis(), task.limits().memoryMib()));
        judge("add", WITH_FILES).prints("25 of 100");
        judge("add-2", WITH_FILES).refuses(2, "add-2", "spj.exe");
    }
}
