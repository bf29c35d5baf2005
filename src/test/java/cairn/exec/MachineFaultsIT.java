package cairn.exec;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.Launcher;
import cairn.Ran;
import cairn.Sampled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the packaged jar handles being killed, a full disk and an overloaded CPU. */
@Timeout(300)
class MachineFaultsIT {

    private static final String HEADERS = """
            #define _GNU_SOURCE
            #include <sched.h>
            #include <stdio.h>
            #include <time.h>
            #include <unistd.h>
            """;

    @TempDir
    Path folder;

    private Path temporary() {
        return folder.resolve("tmp");
    }

    @BeforeEach
    void writeOneTest() throws IOException {
        needs("cc");
        Files.createDirectory(temporary());
        write(folder.resolve("tests/1.in"), "1\n1\n2\n");
    }

    private static String cairn() throws Exception {
        return Launcher.shared().script().toString();
    }

    private List<String> judge(String body, String... options) throws Exception {
        Path source = write(folder.resolve("a.c"), HEADERS + "int main(void) { " + body + " return 0; }");
        String javaOptions = "CAIRN_JAVA_OPTS=-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + temporary();
        List<String> line = new ArrayList<>(List.of("env", javaOptions, cairn(), "judge", JOHN, source.toString()));
        line.addAll(List.of("--tests", folder.resolve("tests").toString()));
        line.addAll(List.of(options));
        return line;
    }

    private Ran run(List<String> command) throws Exception {
        return Ran.process(folder, Map.of(), "", command.toArray());
    }

    @Test
    void killingCairnEndsItsSleepersAndTheNextRunClearsTheirFiles() throws Exception {

        String sleepers = "if (!fork()) { setsid(); } sleep(900);";
        Process cairn = new ProcessBuilder(judge(sleepers, "--time-limit", "400")).start();
        while (sleepers(cairn) < 2 && cairn.isAlive()) {
            Thread.sleep(20);
        }
        List<ProcessHandle> children = cairn.descendants().toList();
        try {
            assertFalse(children.isEmpty());
            // Not Process.destroyForcibly, which also closes this end of cairn's streams.
            cairn.toHandle().destroyForcibly();
            cairn.waitFor();
            // A process that has ended but is not yet reaped has no command.
            while (children.stream().anyMatch(child -> child.info().command().isPresent())) {
                Thread.sleep(20);
            }
        } finally {
            children.forEach(ProcessHandle::destroyForcibly);
        }
        assertFalse(PathUtils.isEmptyDirectory(temporary()));
        run(judge("puts(\"John\");")).exits(0);
        assertTrue(PathUtils.isEmptyDirectory(temporary()));
    }

    private static long sleepers(Process cairn) {
        return cairn.descendants()
                .filter(child -> child.info().command().orElse("").endsWith("/solution"))
                .count();
    }

    /** Mounts a small disk on the temporary folder, for this command alone. */
    private Ran onDiskOf(String size, List<String> command) throws Exception {
        needs("unshare", "mount");
        String script = "mount -t tmpfs -o size=$1 none \"$2\" && shift 2 && exec \"$@\"";
        List<String> mount = List.of(
                "unshare", "-Urm", "sh", "-c", script, "sh", size, temporary().toString());
        assumeTrue(
                run(Stream.concat(mount.stream(), Stream.of("true")).toList()).exit() == 0, "cannot mount");
        return run(Stream.concat(mount.stream(), command.stream()).toList());
    }

    @Test
    void aFullDiskIsTheMachinesFaultEvenIfTheProgramDoesNotNotice() throws Exception {
        onDiskOf("200k", judge("printf(\"%250000s\\n\", \"John\");"))
                .refuses(2, temporary().toString(), "No space left on device");
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(
            strings = {
                "build bzoj1022 -o",
                "audit bzoj1022 tests --limit T=5 --limit N=5 --strengthen",
                "package bzoj1022 --format zip -o"
            })
    void aFullDiskIsOneLineWithThePlaceAndKeepsNoPartOfTheResult(String command) throws Exception {
        // The files are listed from inside, since the disk goes with the command.
        String script = "CAIRN_JAVA_OPTS=-XX:TieredStopAtLevel=1 \"$0\" " + command
                + " tmp >/dev/null; code=$?; find tmp -type f; exit $code";
        onDiskOf("8k", List.of("sh", "-c", script, cairn())).refuses(2, "cannot write tmp", "No space left on device");
    }

    @Test
    void aCompilerWithoutRoomIsNoCompileError() throws Exception {
        onDiskOf("1m", judge("static volatile char big[2000000] = {1}; if (big[0]) puts(\"John\");"))
                .refuses(2, temporary().toString(), "No space left on device");
    }

    @Test
    void aSmallDiskExcusesNoFaultOfTheProgram() throws Exception {
        onDiskOf("1m", judge("for (;;) puts(\"John\");")).exits(1).prints("a.c: OLE");
        onDiskOf("1m", judge("nonsense")).exits(1).prints("a.c: CE");
    }

    @Test
    void aProgramThatFillsTheDiskWithFilesOfItsOwnIsAtFault() throws Exception {
        String fills =
                "static char block[1 << 20]; for (int i = 0; i < 200; i++) { FILE *f = fopen(\"f\", \"w\"); unlink(\"f\"); fwrite(block, 1, sizeof block, f); } sleep(1);";
        onDiskOf("100m", judge(fills)).exits(1).prints("a.c: OLE");
    }

    @Test
    void aProgramThatWaitsForACoreIsNotAsleep() throws Exception {
        for (int test = 2; test <= 16; test++) {
            write(folder.resolve("tests/" + test + ".in"), "1\n1\n2\n");
        }
        // All take the same core, so together they need 3.2 s of it, and the wall-time limit is 1.8 s.
        String busy = """
                cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores);
                int first = 0; while (!CPU_ISSET(first, &cores)) first++;
                CPU_ZERO(&cores); CPU_SET(first, &cores); sched_setaffinity(0, sizeof cores, &cores);
                while (clock() < CLOCKS_PER_SEC / 5);
                puts("John");
                """;
        run(judge(busy, "--time-limit", "0.4", "-j", "16")).exits(0).prints("a.c: AC");
    }
}
