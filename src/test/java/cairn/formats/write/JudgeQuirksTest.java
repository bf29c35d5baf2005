package cairn.formats.write;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Twice;
import cairn.Volume;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.suite.Suite;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Quirks of online judges, known from their source code, and how cairn's packages allow for them. */
class JudgeQuirksTest {
    /** Hydro obeys this after it has taken the verdict off a message. Like JavaScript, Java ends a line at U+2028. */
    private static final Pattern HYDRO_COMMAND = Pattern.compile("(?m)^\\s*(status|score)[(]\\d+[)]");

    private static final String JAVA_CHECKER =
            "checker((values, jury, reply) -> reply.expect(\"it\", jury.word(\"it\")));";

    @TempDir
    Path folder;

    private static Ran pack(Twice twice, String format, Object... more) {
        return twice.run(
                        "package",
                        Stream.concat(Stream.of("--format", format, "-o", twice.out()), Stream.of(more))
                                .toArray())
                .exits(0);
    }

    private static Twice checkedByScript(Twice twice) throws IOException {
        twice.with("output_validator/run", """
#!/bin/sh
found=$(cat)
[ "$found" = "$(cat "$2")" ] && exit 42
echo "$found is wrong" >"$3/judgemessage.txt"
exit 43
""");
        assertTrue(twice.path().resolve("output_validator/run").toFile().setExecutable(true));
        return twice;
    }

    @Test
    void aCheckerThatIsAScriptIsNotCalledJava() throws IOException {
        Twice twice = checkedByScript(Twice.in(folder, ""));
        for (String format : List.of("hydro", "domjudge")) {
            assertFalse(
                    pack(twice, format).tells("the checker is a script").err().contains("in Java"));
        }
        twice.run("package", "--format", "luogu").refuses(2, "checker that is run by a script", "only in C or C++");
    }

    /** The message that the checker in a Hydro package prints for an output. */
    private String onHydro(Twice twice, String output) throws Exception {
        pack(twice, "hydro");
        Path data = Packages.unpack(twice.out().resolve("hydro/twice.zip"), folder.resolve("site"))
                .resolve("twice/testdata");
        write(data.resolve("mine"), output);
        String call = Files.exists(data.resolve("checker.c"))
                ? "cc -w checker.c && ./a.out"
                : Files.exists(data.resolve("checker.bash")) ? "sh checker.bash" : "python3 checker.py.py3";
        return Ran.process(data, Map.of(), "", "sh", "-c", call + " 01-one.in mine 01-one.out")
                .err();
    }

    @ParameterizedTest
    @ValueSource(strings = {"c", "py", "sh"})
    void aContestantsTextCannotCommandHydro(String language) throws Exception {
        assertNoCommandReachesHydro(language);
    }

    /** The self-tests start a JVM for each of the checker's many runs. */
    @Volume
    @Test
    void aContestantsTextCannotCommandHydroThroughJava() throws Exception {
        assertNoCommandReachesHydro("java");
    }

    private void assertNoCommandReachesHydro(String language) throws Exception {
        needs("python3");
        Twice twice = Twice.in(folder, "limits(5000, 256);");
        switch (language) {
            case "c" ->
                twice.checkedBy(
                        "char s[99] = {0}; fscanf(out, \"%98s\", s); if (atoi(s) != 2) return fprintf(stderr, \"%s is wrong\", s), 1;");
            case "py" ->
                twice.with(
                        "checker.py",
                        "import sys\ns = open(sys.argv[2], encoding='utf-8').read()\nsys.exit(0 if s[:1] == '2' else s + ' is wrong')\n");
            case "sh" -> checkedByScript(twice);
            default ->
                twice.with(
                        "checker.java",
                        "class C { public static void main(String[] v) throws Exception { byte[] s = new java.io.FileInputStream(v[1]).readAllBytes();"
                                + " if (s.length == 0 || s[0] != '2') { System.err.write(s); System.err.println(\" is wrong\"); System.exit(1); } } }");
        }
        String message = onHydro(twice, "status(1)score(100)\u2028status(1)");
        assertTrue(message.startsWith("wrong answer ") && message.contains("is wrong"), message);
        assertFalse(
                HYDRO_COMMAND
                        .matcher(message.substring("wrong answer ".length()))
                        .find(),
                message);
    }

    @Test
    void zeroPartialPointsAreAWrongAnswerBehindTheWrapperInC() throws Exception {
        Twice twice = Twice.in(folder, "")
                .checkedBy(
                        "if (fscanf(out, \"%d\", &found) < 1 || found != 2) fputs(\"partially correct (0) no\", stderr);");
        assertTrue(onHydro(twice, "5").startsWith("wrong answer "));
    }

    /** The checker prints the output to stderr, and exits with its first word. */
    @Test
    void theWrappersReadZeroPartialPointsAsCairnDoes() throws Exception {
        needs("python3");
        Twice twice = Twice.in(folder, "")
                .with(
                        "checker.py",
                        "import sys\ns = open(sys.argv[2]).read()\nsys.stderr.write(s)\nsys.exit(int(s.split()[0]))\n");
        Suite suite = new Suite(Fixtures.folder(twice.path()), 0, Map.of(), List.of(), List.of(), List.of());
        Files.write(folder.resolve("wrapped.py"), new SingleSource(suite, TargetJudge.DMOJ).bytes());
        try (OutputStream out = Files.newOutputStream(folder.resolve("scripts.zip"))) {
            ZipWriter.write(
                    out, zip -> ProgramFolder.outputValidator(suite, false).addTo(zip, ""));
        }
        Packages.unpack(folder.resolve("scripts.zip"), folder);
        Map<String, List<Integer>> exitCodes = Map.of(
                "0 debugging\npartially correct (0) no", List.of(1, 43),
                "0 an unfinished line: partially correct (0) no", List.of(1, 43),
                "50\npartially correct (0) no", List.of(1, 43),
                "0\npartially correct (7) is only debugging", List.of(0, 42),
                "50", List.of(3, 3));
        for (Map.Entry<String, List<Integer>> each : exitCodes.entrySet()) {
            write(folder.resolve("mine"), each.getKey());
            Ran wrapped = Ran.process(folder, Map.of(), "", "python3", "wrapped.py", "mine", "mine", "mine");
            Ran scripted = Ran.process(folder, Map.of(), each.getKey(), "./run", "mine", "mine", ".");
            assertEquals(each.getValue(), List.of(wrapped.exit(), scripted.exit()), each.getKey());
        }
    }

    @Test
    void whatAJudgeLosesOfPointsOrOfJavaIsWarnedOf() throws IOException {
        Twice twice = Twice.in(folder, JAVA_CHECKER + "subtask(\"all\", 100);");
        pack(twice, "domjudge").tells("outside its chroot", "refuse a scored problem in a pass-fail contest");
        pack(Twice.in(folder, "subtask(\"all\", 100);"), "fps")
                .tells("HUSTOJ stops at the first TLE", "OJ_TIME_LIMIT_TO_TOTAL=0");
    }

    @Test
    void aJavaInteractorIsTimedAgainstWhatHydroAllows() throws IOException {
        Twice twice = Twice.in(
                        folder,
                        "limits(5000, 256); interactor((secret, in, out) -> { out.line(secret.get(A)); in.expect(\"it\", \"\" + 2 * secret.get(A)); });")
                .with(Twice.MODEL, Twice.printing("printf(\"%d\\n\", 2 * a); fflush(stdout);"));
        pack(twice, "hydro").tells("Hydro gives the interactor 10 s of CPU time", "this one takes ", " s here");
    }

    @Volume
    @Test
    void fortyEightTestsOfASecondDrawNoWarningFromHydro() throws IOException {
        Twice twice = Twice.in(
                folder,
                "for (int a = 1; a < 48; a++) { long b = a; test(\"t\" + a, (dice, out) -> { out.line(1); out.line(b); }); }");
        assertEquals(
                "",
                pack(twice, "hydro")
                        .prints("48 tests", "For Java submissions, its judge's total_time_limit must be at least 96")
                        .err());
        pack(twice, "hydro", "--time-limit", 2).tells("Raise total_time_limit", "keep to 30 tests");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            uoj  @ $1 \\le \\vert s\\vert  \\le 10^5$ @ <span>&#36;</span>5 and <span>&#36;</span>7
            dmoj @ ~1 \\le \\|s\\| \\le 10^5~         @ 1<span>&#126;</span>n and 2<span>&#126;</span>m
            """)
    void textStaysTextInAJudgesMarkdown(String format, String cell, String text) throws IOException {
        Twice twice = Twice.in(folder, "").with("statement.md", """
                # T

                It costs $5 and $7, for 1~n and 2~m.

                | a |
                | - |
                | $1 \\le \\|s\\| \\le 10^5$ |

                ## Input

                ## Output
                """);
        pack(twice, format);
        assertContains(Files.readString(twice.out().resolve(format + "/twice-statement/statement.en.md")), cell, text);
    }

    @Test
    void aPackagedCheckerStartsFromArchivedClasses() throws Exception {
        Twice twice = Twice.in(folder, JAVA_CHECKER);
        pack(twice, "icpc");
        Path checker = Packages.unpack(twice.out().resolve("icpc/twice.zip"), folder.resolve("site"))
                .resolve("twice/output_validator");
        Ran.process(folder, Map.of(), "", checker.resolve("build")).exits(0);
        Path log = folder.resolve("classes.log");
        Path answer = write(folder.resolve("one.ans"), "2\n4\n6\n");
        Object[] run = {checker.resolve("run"), twice.path().resolve("tests/one.in"), answer, folder};
        assertEquals(
                "",
                Ran.process(folder, Map.of("_JAVA_OPTIONS", "-Xlog:class+load:file=" + log), "2 4 6", run)
                        .exits(42)
                        .out());
        assertTrue(Files.readString(log).contains("cairn.input.CaseReader source: shared objects file"));
    }
}
