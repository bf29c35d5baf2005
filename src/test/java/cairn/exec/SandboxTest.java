package cairn.exec;

import static cairn.Fixtures.bytes;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.exec.process.ProcessTree;
import cairn.exec.process.RunLimits;
import cairn.exec.sandbox.ToolFolders;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Source;
import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
class SandboxTest {
    private static final String HEADERS = """
            #include <pthread.h>
            #include <signal.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <sys/stat.h>
            #include <sys/wait.h>
            #include <time.h>
            #include <unistd.h>
            volatile char memory[40 << 20];
            void fill(void) { for (int i = 0; i < sizeof memory; i += 4096) memory[i] = 1; }
            void *nap(void *any) { sleep(60); return any; }
            void *hog(void *any) { fill(); sleep(60); return any; }
            """;

    private static final FileAccess OUTSIDER = FileAccess.ofOutsider(List.of());

    @TempDir
    Path folder;

    private RunSettings settings = RunSettings.DEFAULT.withLimits(20_000, 256);

    private Program compile(String name, String text, FileAccess access) throws IOException {
        needs("cc");
        return Program.compile(Source.of(DataFile.of(name, bytes(text)), access), settings);
    }

    private RunResult run(String name, String text, FileAccess access, String input) throws IOException {
        try (Program program = compile(name, text, access)) {
            assertEquals(Optional.empty(), program.compileError());
            return program.run(
                    write(folder.resolve("in"), input), folder.resolve("out"), program.timeMillis(), 1 << 20);
        }
    }

    private RunResult runC(String body) throws IOException {
        return run("a.c", HEADERS + "int main(void) { " + body + " return 0; }", OUTSIDER, "");
    }

    private String printed() throws IOException {
        return Files.readString(folder.resolve("out")).strip().replace('\n', ' ');
    }

    private String stray(FileAccess access) throws IOException {
        try (StrayProgram stray = StrayProgram.aimedAt(folder.resolve("target"))) {
            run("stray.c", StrayProgram.SOURCE, access, stray.input());
            if (settings.tools().sandbox().enabled()) {
                stray.assertUntouched();
            }
            return printed();
        }
    }

    @Test
    void everyAttemptOfTheStrayProgramWorksWithoutASandbox() throws IOException {
        settings = settings.withTools(Fixtures.NO_SANDBOX);
        // The stray program has none of root's powers even then, so it may not change a process that has them.
        assertEquals(
                StrayProgram.EVERYTHING.replace(" pin", ""), stray(OUTSIDER).replace(" pin", ""));
    }

    @Test
    void eachRoleReadsOnlyItsOwnAndNoneChangesAnything() throws IOException {
        assertEquals(StrayProgram.HARMLESS, stray(OUTSIDER));
        assertEquals(StrayProgram.HARMLESS, stray(FileAccess.ofPackage(folder.resolve("other"), List.of())));
        assertEquals(
                "read list " + StrayProgram.HARMLESS, stray(FileAccess.ofPackage(folder.resolve("target"), List.of())));
        assertEquals(StrayProgram.READING, stray(FileAccess.ofSetter(List.of())));
    }

    @Test
    void theForkServerIsConfinedToo() throws IOException {
        try (StrayProgram stray = StrayProgram.aimedAt(folder.resolve("target"));
                Program program = compile("stray.c", StrayProgram.SOURCE, OUTSIDER);
                FastRunner runner = FastRunner.of(program)) {
            byte[] output =
                    runner.run(bytes(stray.input()), 20_000).orElseThrow().output();
            assertEquals(
                    StrayProgram.HARMLESS, new String(output, UTF_8).strip().replace('\n', ' '));
            stray.assertUntouched();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cc    | a.c   | int main(void) { return<LF>#include "SECRET"<LF>; }
            fpc   | a.pas | begin halt({$I SECRET}) end.
            rustc | a.rs  | fn main() { print!("{}", include_str!("SECRET")); }
            """)
    void aCompilerReadsOnlyWhatItsSourceMay(String tool, String name, String text) throws IOException {
        needs(tool);
        String source = text.replace("<LF>", "\n")
                .replace("SECRET", write(folder.resolve("secret.inc"), "42").toString());
        try (Program own = compile(name, source, FileAccess.ofSetter(List.of()));
                Program other = compile(name, source, OUTSIDER)) {
            assertEquals(Optional.empty(), own.compileError());
            assertTrue(other.compileError().isPresent());
        }
    }

    @Test
    void anOutsiderGetsOnlyTheEnvironmentThatItNeeds() throws IOException {
        runC("extern char **environ; for (char **each = environ; *each; each++) puts(*each);");
        List<String> names = Files.readAllLines(folder.resolve("out")).stream()
                .map(line -> line.split("=", 2)[0])
                .toList();
        assertTrue(names.contains("PATH"));
        assertTrue(System.getenv().containsKey("XDG_CACHE_HOME"));
        assertFalse(names.contains("XDG_CACHE_HOME"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "signal(SIGCHLD, SIG_IGN);"})
    void theTimeOfAChildCountsThoughNobodyWaitsForIt(String ignoring) throws IOException {
        RunResult run = runC(ignoring + """
                int done[2]; char any; pipe(done);
                if (!fork()) { if (!fork()) while (clock() < CLOCKS_PER_SEC / 10) {} _exit(0); }
                close(done[1]); read(done[0], &any, 1);""");
        assertTrue(run.cpuMillis() >= 100, run::toString);
    }

    @Test
    void memoryIsThatOfAllProcessesWithSharedPagesCountedOnce() throws IOException {
        settings = settings.withLimits(20_000, 64);
        assertEquals(ExitReason.OUT_OF_MEMORY, runC("fork(); fork(); hog(0);").exitReason());
        assertEquals(
                ExitReason.FINISHED,
                runC("fill(); fork(); fork(); usleep(300000);").exitReason());
        settings = settings.withLimits(20_000, 16);
        String afterMain = "pthread_t other; pthread_create(&other, 0, hog, 0); pthread_exit(0);";
        assertEquals(ExitReason.OUT_OF_MEMORY, runC(afterMain).exitReason());
    }

    @Test
    void noChildOutlivesItsRun() throws IOException {
        runC("""
             for (int i = 0; i < 5; i++) {
                 int child = vfork();
                 if (!child) { setsid(); setpgid(0, 0); execle("/bin/sleep", "sleep", "60", NULL, (char *[]) {0}); }
                 printf("%d ", child);
             }""");
        assertEquals(5, printed().split(" ", -1).length);
        Stream.of(printed().split(" ", -1))
                .forEach(id -> assertEquals(Optional.empty(), ProcessHandle.of(Long.parseLong(id))));
    }

    @Test
    void theNumberOfProcessesAndThreadsAtOneTimeIsLimited() throws IOException {
        String sleepers = "for (int i = 0; i < 1100; i++) if (!fork()) return sleep(60);";
        assertEquals(
                "it had more than 1,024 processes and threads", runC(sleepers).message());
        String inTurn = "for (int i = 0; i < 1100; i++) if (vfork()) wait(0); else _exit(0);";
        assertEquals(ExitReason.FINISHED, runC(inTurn).exitReason());
        String threads =
                "int main(void) { pthread_t t; for (int i = 0; i < 1100; i++) pthread_create(&t, 0, nap, 0); nap(0); }";
        settings = settings.withLimits(20_000, 64);
        assertEquals(
                ExitReason.TOO_MANY_THREADS,
                run("a.c", HEADERS + threads, FileAccess.ofSetter(List.of()), "")
                        .exitReason());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (int i = 0; i < 2500; i++) { mkdir(\"d\", 0700); chdir(\"d\"); }",
                "mkdir(\"\\xff\", 0700); mkdir(\"\\xff/a\", 0); chmod(\"\\xff\", 0); chmod(\".\", 0); mkfifo(\"pipe\", 0);",
                "char here[999]; rmdir(getcwd(here, 999)); system(\"rm -rf ../*\"); chmod(\"/dev/stdout\", 0);",
                "kill(getppid(), SIGKILL);"
            })
    void whatAProgramDoesToItsSurroundingsHarmsNoLaterRun(String body) throws IOException {
        assertEquals(ExitReason.FINISHED, runC(body + "puts(\"first\");").exitReason());
        assertEquals("first", printed());
        runC("system(\"ls -A\"); puts(\"second\");");
        assertEquals("second", printed());
    }

    @Test
    void aProgramThatOnlyClaimsAFullDiskHasCrashed() throws IOException {
        assertEquals(
                ExitReason.CRASHED,
                runC("fputs(\"Disk quota exceeded; No space left on device\", stderr); exit(1);")
                        .exitReason());
    }

    @Test
    void aProgramCanUnpackAnArchiveInItsFolder() throws IOException {
        runC("system(\"mkdir a b && echo 7 >a/f && tar -C a -cf t . && tar -xf t && cp -p f b && cat b/f\");");
        assertEquals("7", printed());
    }

    @Test
    void theProcessesOfARunEndIfItsLauncherIsKilled() throws Exception {
        try (Program program = compile("a.c", HEADERS + "int main(void) { fork(); sleep(600); }", OUTSIDER);
                RunFolder files = new RunFolder(RunFiles.NONE)) {
            List<ProcessHandle> sleepers = List.of();
            Path input = files.prepare(Platform.NO_INPUT, true);
            String binary = program.execution().command().get(0);
            try (ProcessTree run = files.start(program.execution(), Optional.of(input), RunLimits.COMPILER)) {
                while (!run.endsWithin(10) && sleepers.size() < 2) {
                    sleepers = ProcessHandle.current()
                            .descendants()
                            .filter(each -> each.info().command().equals(Optional.of(binary)))
                            .toList();
                }
                ProcessHandle launcher = sleepers.stream()
                        .flatMap(each -> each.parent().stream())
                        .filter(Predicate.not(sleepers::contains))
                        .findAny()
                        .orElseThrow();
                launcher.destroyForcibly();
                assertThrows(UsageException.class, () -> run.endsWithin(60_000));
            }
            while (sleepers.stream().anyMatch(each -> each.info().command().isPresent())) {
                Thread.sleep(10);
            }
        }
    }

    @Test
    void aProgramSeesNoPathThatLeadsToItsTest() throws IOException {
        runC("char name[999] = {0}; readlink(\"/proc/self/fd/0\", name, 998); puts(name);");
        assertTrue(printed().matches(".*/[0-9a-f]{16}/stdin"), printed());
    }

    @Test
    void cairnReadsNoHeaderThatTheCompilerCouldNot() throws IOException {
        Path secret = write(folder.resolve("secret.h"), "1");
        String source =
                "#if 0\n#include \"" + secret + "\"\n#include \"/proc/self/pagemap\"\n#endif\nint main(void) {}";
        try (Program program =
                compile("a.c", source, FileAccess.ofPackage(folder.resolve("own"), List.of(folder.resolve("own"))))) {
            assertEquals(List.of(), program.headerHashes());
        }
    }

    @Test
    void aForkServerThatIsStoppedOrAnsweredForGivesNoResult() throws IOException {
        for (String body : List.of(
                "kill(getppid(), SIGSTOP);",
                "char n[99]; sprintf(n, \"/proc/%d/fd/4\", getppid()); memset(n + 30, -1, 24); write(open(n, 1), n + 30, 24);")) {
            try (Program program = compile(
                            "a.c",
                            HEADERS + "#include <fcntl.h>\n#include <string.h>\nint main(void) { " + body + " }",
                            OUTSIDER);
                    FastRunner runner = FastRunner.of(program)) {
                assertEquals(Optional.empty(), runner.run(new byte[0], 1));
            }
        }
    }

    @Test
    void anOutputThatIsALinkIsNoOutput() throws IOException {
        settings = settings.withFileIo(FileIo.named("add")).withTools(Fixtures.NO_SANDBOX);
        RunResult run = runC("symlink(\"" + write(folder.resolve("answer"), "3") + "\", \"add.out\");");
        assertEquals("it did not write add.out", run.message());
    }

    @Test
    void aFolderOfToolsIsReadableButForTheSecretsInIt() throws IOException {
        Path real = folder.toRealPath();
        Path tool = write(real.resolve("lib/tool/a.so"), "").getParent();
        Path secret = write(real.resolve("lib/contests/2026/1.out"), "").getParent();
        Path beside = write(real.resolve("lib/contests/notes"), "");
        write(real.resolve("library/b.h"), "");
        List<Path> readable = ToolFolders.withSystem(ToolFolders.inPrefix(real), List.of(secret));
        assertEquals(
                Set.of(tool, beside),
                readable.stream().filter(path -> path.startsWith(real)).collect(Collectors.toSet()));
    }
}
