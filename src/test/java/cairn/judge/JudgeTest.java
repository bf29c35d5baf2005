package cairn.judge;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.Volume;
import cairn.cli.Cairn;
import cairn.exec.sandbox.Sandbox;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The verdict of one submitted program, however it ends and whatever its language. */
class JudgeTest {
    private static final String HEADERS = Stream.of("stdio", "stdlib", "string", "unistd")
            .map(name -> "#include <" + name + ".h>\n")
            .collect(Collectors.joining());

    @TempDir
    Path folder;

    @BeforeEach
    void writeOneTest() throws IOException {
        needs("cc");
        write(folder.resolve("tests/1.in"), "1\n1\n2\n");
    }

    private Ran judge(Path source, Object... options) {
        return Cairn.run(
                Stream.concat(Stream.of("judge", JOHN, source, "--tests", folder.resolve("tests")), Stream.of(options))
                        .toArray());
    }

    private Path program(String body) throws IOException {
        return write(folder.resolve("a.c"), HEADERS + "int main(void) { " + body + " return 0; }");
    }

    @Test
    void aProblemsOwnSolutionsGetTheirExpectedVerdicts() throws IOException {
        Twice.in(folder, "")
                .strong()
                .with("solutions/time_limit_exceeded/slow.c", Twice.printing("for (;;);"))
                .without("tests/one.in")
                .without("tests/least.in")
                .run("judge", "--time-limit", 0.2, "-o", folder.resolve("out"))
                .exits(0)
                .prints("3 of 3 as expected", "suggested time limit", "TLE as expected", "WA as expected");
    }

    @Volume
    @ParameterizedTest
    @ValueSource(strings = {JOHN, STONE})
    void everyBundledSolutionGetsItsExpectedVerdict(String id) {
        needs("c++", "javac", "python3");
        // The limit is generous so that a busy machine changes no verdict.
        Ran ran = Cairn.run("judge", id, "--time-limit", 2).exits(0).prints("suggested time limit", "TLE as expected");
        assertEquals(
                8,
                ran.out()
                        .lines()
                        .filter(line -> line.contains(" as expected  "))
                        .count());
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AC  | puts("John");
            WA  | puts("Brother");
            TLE | for (;;);
            TLE | sleep(600);
            TLE | while (getchar() != '!');
            OLE | for (;;) puts("John");
            OLE | for (;;) { puts("John"); fflush(stdout); }
            AC  | static char noise[5000000]; memset(noise, 'x', sizeof noise); fwrite(noise, 1, sizeof noise, stderr); puts("John");
            RE  | puts("John"); return 3;
            RE  | *(volatile int *) 0 = 1;
            CE  | nonsense
            MLE | for (;;) { volatile char *block = malloc(1 << 20); for (int i = 0; i < 1 << 20; i += 4096) block[i] = 1; }
            """)
    void aProgramGetsItsVerdictAndLeavesNothing(String verdict, String body) throws IOException {
        assertEquals(Optional.empty(), Sandbox.whyUnavailable());
        Set<Path> before = tempFiles();
        judge(program(body), "--time-limit", verdict.equals("TLE") ? 0.2 : 10)
                .exits(verdict.equals("AC") ? 0 : 1)
                .prints("a.c: " + verdict);
        // The launchers wait for their next run.
        assertEquals(
                List.of(),
                ProcessHandle.current()
                        .children()
                        .flatMap(ProcessHandle::children)
                        .toList());
        assertEquals(before, tempFiles());
    }

    /** Empty folders, and empty files for standard error, are kept to be used again. */
    private static Set<Path> tempFiles() throws IOException {
        try (var probe = Fixtures.tempDir();
                Stream<Path> all = Files.walk(probe.folder().getParent())) {
            return all.filter(path -> path.getNameCount() > probe.folder().getNameCount() && !path.endsWith("stderr"))
                    .collect(Collectors.toSet());
        }
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"", "setsid();"})
    void aChildLeftBehindIsEndedEvenWithoutASandbox(String escape) throws IOException {
        Path pid = folder.resolve("pid");
        String child = escape + " FILE *f = fopen(\"" + pid
                + "\", \"w\"); fprintf(f, \"%d\", getpid()); fclose(f); close(ready[1]); sleep(600);";
        judge(
                        program("int ready[2]; pipe(ready); if (!fork()) {" + child
                                + "} close(ready[1]); read(ready[0], ready, 1); puts(\"John\");"),
                        "--no-sandbox")
                .exits(0);
        // A process that has ended but is not yet reaped has no command.
        assertEquals(
                Optional.empty(),
                ProcessHandle.of(Long.parseLong(Files.readString(pid)))
                        .flatMap(process -> process.info().command()));
    }

    @Test
    void aJavaFileNeedNotBeNamedForItsClassNorBeUtf8() throws IOException {
        needs("javac");
        String source = """
                package oj; // 小约翰: public class Decoy {
                class Helper { static String name = "} public class Other"; }
                public final class Answer { public static void main(String[] args) { System.out.println("John"); } }
                """;
        judge(Files.write(folder.resolve("我的 解法.java"), source.getBytes(Charset.forName("GBK"))))
                .exits(0);
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Scratch { public static void main(String[] a) {} } class Main { RIGHT }",
                "// note\rpublic class Sol { RIGHT }"
            })
    void theMainClassIsTheOneThatAJudgeWouldRun(String source) throws IOException {
        needs("javac");
        String right = "public static void main(String[] a) { System.out.println(\"John\"); }";
        judge(write(folder.resolve("Main.java"), source.replace("RIGHT", right)))
                .exits(0);
    }

    @Test
    void aDeepJavaCrashShowsItsException() throws IOException {
        needs("javac");
        String source =
                "class Main { public static void main(String[] a) { f(99); } static int f(int n) { return 1 / n + f(n - 1); } }";
        judge(write(folder.resolve("Main.java"), source)).exits(1).prints("RE", "ArithmeticException");
    }

    @Test
    void aPythonCommentNeedNotBeUtf8() throws IOException {
        needs("python3");
        judge(Files.write(folder.resolve("a.py"), "# 小约翰\nprint('John')\n".getBytes(Charset.forName("GBK"))))
                .exits(0);
    }

    @Test
    void aJavaHogRunsOutOfMemory() throws IOException {
        needs("javac");
        judge(write(
                        folder.resolve("Main.java"),
                        "class Main { public static void main(String[] a) { long[] all = new long[1 << 28]; } }"))
                .exits(1)
                .prints("MLE");
    }

    @Test
    void aFileNameIsNeverTextOfACommand() throws IOException {
        Path source = Files.move(program("puts(\"John\");"), folder.resolve("-o '\"; exit 1; $(false) `false`.c"));
        judge(source).exits(0);
    }

    @Test
    void fileIoServesProgramsThatOpenTheirOwnFiles() throws IOException {
        Path source = program(
                "if (!freopen(\"1022.in\", \"r\", stdin)) return 1; freopen(\"1022.out\", \"w\", stdout); if (getchar() == '1') puts(\"John\");");
        judge(source, "--file-io", "1022").exits(0);
        judge(source).exits(0);
        judge(program("puts(\"John\");"), "--file-io", "1022").exits(1).prints("did not write 1022.out");
    }

    @Test
    void flagsReachTheCompilerAndJsonTheFirstFailure() throws IOException {
        JsonObject solution = judge(program("puts(WINNER);"), "--c-flags", "-O0 -DWINNER=\"Brother\"", "--json")
                .exits(1)
                .json()
                .getAsJsonArray("solutions")
                .get(0)
                .getAsJsonObject();
        assertEquals("WA", solution.get("verdict").getAsString());
        assertEquals(
                1, solution.getAsJsonObject("firstFailure").get("caseNumber").getAsInt());
    }

    @Test
    void aWrongAnswerFileIsTheJurysFault() throws IOException {
        write(folder.resolve("tests/1.out"), "Brother\n");
        judge(program("puts(\"John\");")).refuses(3, "1.out");
    }
}
