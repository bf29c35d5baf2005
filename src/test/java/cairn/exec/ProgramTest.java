package cairn.exec;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Sampled;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Source;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTest {
    private static final Path NOTHING = Path.of("/dev/null");
    private static final long AMPLE = 30_000;
    private static final String CHECKER = """
            #include <stdio.h>
            #include <stdlib.h>
            int main(int count, char **words) {
                for (int i = 2; i < count; i++) printf("[%s]", words[i]);
                for (int i = 1; i <= 50000; i++) fprintf(stderr, "line %d\\n", i);
                return count > 1 ? atoi(words[1]) : 3;
            }
            """;

    @TempDir
    Path folder;

    private Program compile(String name, String text) throws IOException {
        Source source = Source.of(DataFile.of(write(folder.resolve(name), text)), FileAccess.ofSetter(List.of()));
        needs("cc", "c++", "javac", "python3");
        Program program = Program.compile(source, RunSettings.DEFAULT.withLimits(AMPLE, 512));
        assertEquals(Optional.empty(), program.compileError());
        return program;
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 42, 43, 255})
    void argumentsGoInAndAnyExitCodeComesOutWithBothStreams(int code) throws IOException {
        Path output = folder.resolve("out");
        try (Program program = compile("a.c", CHECKER)) {
            RunResult run =
                    program.run(Arguments.of(List.of("" + code, "a b", "", "$(false) *")), NOTHING, output, AMPLE, 100);
            assertTrue(run.withinLimits());
            assertEquals(code, run.status());
            assertFalse(run.diedOfSignal());
            assertEquals("[a b][][$(false) *]", Files.readString(output));
            assertEquals("line 1", run.stderr().start().get(0));
            assertEquals("line 50000", run.stderr().end().get(run.stderr().end().size() - 1));
        }
    }

    @Test
    void aSolutionThatCrashesLeavesNoOutput() throws IOException {
        try (Program program = compile("a.c", CHECKER)) {
            assertEquals(
                    ExitReason.CRASHED,
                    program.run(NOTHING, folder.resolve("out"), AMPLE, 100).exitReason());
            assertFalse(Files.exists(folder.resolve("out")));
        }
    }

    @Test
    void aKilledRunCountsTheTimeOfProcessesThatHaveGone() throws IOException {
        String source = """
                #include <signal.h>
                #include <time.h>
                #include <unistd.h>
                int main(void) {
                    signal(SIGCHLD, SIG_IGN);
                    if (fork()) pause();
                    while (clock() < CLOCKS_PER_SEC / 4) {}
                }
                """;
        try (Program program = compile("a.c", source)) {
            RunResult run = program.run(NOTHING, folder.resolve("out"), 300, 100);
            assertEquals(ExitReason.OUT_OF_TIME, run.exitReason());
            assertTrue(run.cpuMillis() >= 100, run.toString());
        }
    }

    @Test
    void aSignalIsToldFromAnExitCode() throws IOException {
        try (Program program = compile("a.c", "#include <stdlib.h>\nint main(void) { abort(); }")) {
            assertTrue(program.run(NOTHING, folder.resolve("out"), AMPLE, 100).diedOfSignal());
        }
    }

    @Test
    void aProgramOfScriptsGetsNoAdviceForC() throws IOException {
        Path run = write(folder.resolve("run"), "#!/bin/sh\necho itoa %I64d\n");
        Path build = write(folder.resolve("build"), "#!/bin/sh\necho itoa >&2; exit 1\n");
        RunSettings settings = RunSettings.DEFAULT.withLimits(AMPLE, 512);
        try (Program program =
                Program.ofScripts(run, Map.of("run", run, "build", build), FileAccess.ofSetter(List.of()), settings)) {
            assertEquals(
                    "it does not compile", program.compileError().orElseThrow().message());
            assertEquals(List.of(), program.notes(true));
        }
    }

    @Test
    void aPythonSourceThatDeclaresItsEncodingIsCompiledAsItIs() {
        byte[] gbk = "# coding: gbk\nprint('\u00CA\u00C7')".getBytes(ISO_8859_1);
        assertArrayEquals(
                gbk,
                Source.of(DataFile.of("a.py", gbk), FileAccess.ofSetter(List.of()))
                        .bytesForCompiler());
    }

    @Test
    void aMissingInputIsNotTheProgramsFault() throws IOException {
        try (Program program = compile("a.c", CHECKER)) {
            UsageException refusal = assertThrows(
                    UsageException.class, () -> program.run(folder.resolve("gone"), folder.resolve("out"), AMPLE, 100));
            assertContains(refusal.toString(), "cannot read", "gone");
        }
    }

    @Test
    void javaRecursesAsDeepAsTheMemoryLimitAllows() throws IOException {
        String source = """
                class Main {
                    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
                    public static void main(String[] a) { System.out.print(depth(4_500_000)); }
                }
                """;
        try (Program program = compile("Main.java", source)) {
            assertEquals(
                    "", program.run(NOTHING, folder.resolve("out"), AMPLE, 100).message());
            assertEquals("4500000", Files.readString(folder.resolve("out")));
        }
    }
}
