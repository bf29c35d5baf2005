package cairn;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The launcher script: finding its checkout, rebuilding a stale jar under a lock, and keeping the class-data archive. */
@Timeout(120)
class LauncherIT {
    private static final Ran SOLVED = new Ran(0, "John\n", "");

    @TempDir
    Path folder;

    private Launcher launcher;
    private Path inTheWay;

    @BeforeEach
    void copyTheLauncher() throws IOException {
        launcher = Launcher.in(folder.resolve("a checkout"));
        inTheWay = write(
                launcher.home().resolve("target/archives"), "so that no test waits for an archive unless it asks");
        // This java cuts the warm-up short, so that an archive is quick to make. The shared copy has the real one.
        script("bin/java", """
                for word; do
                  shift
                  case $word in cairn.*.WarmUp) set -- "$@" cairn.cli.Main --version ;; *) set -- "$@" "$word" ;; esac
                done
                exec '%s' "$@"
                """.formatted(Ran.JAVA));
    }

    /** An environment in which the launcher finds the test's own programs first. */
    private Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(Launcher.pathStartingWith(folder.resolve("bin")));
        environment.put("JAVA_HOME", folder.toString());
        return environment;
    }

    private Ran solve(Map<String, String> variables) throws Exception {
        Map<String, String> all = environment();
        all.putAll(variables);
        return Ran.process(folder, all, "1\n1\n2\n", launcher.script(), "solve", "bzoj1022");
    }

    @Test
    void itBuildsTheSuitesFromAnyFolderThroughALinkOnThePath() throws Exception {
        Files.createSymbolicLink(folder.resolve("bin/cairn"), Path.of("../a checkout/cairn"));
        write(folder.resolve("我的 数据.in"), "1\n1\n2\n");
        Ran.process(
                        folder,
                        Launcher.pathStartingWith(folder.resolve("bin")),
                        "",
                        "sh",
                        "-c",
                        "cairn build --limit T=5 --limit N=5 && LC_ALL=C cairn solve bzoj1022 *.in")
                .exits(0)
                .prints("hdu1729 (official)", "John\n");
        assertTrue(Files.exists(folder.resolve("out/bzoj1022/manifest.json")));
    }

    @Test
    void itPrintsNothingOfItsOwnWhateverStateTheArchiveIsIn() throws Exception {
        assertEquals(SOLVED, solve(Map.of()), "no archive can be written");
        Files.delete(inTheWay);
        assertEquals(SOLVED, solve(Map.of()));
        Path archives = launcher.home().resolve("target/archives");
        Path archive = contents(archives).keySet().stream()
                .map(archives::resolve)
                .filter(file -> file.endsWith("cairn.jsa"))
                .findFirst()
                .orElseThrow();
        assertEquals(SOLVED, solve(Map.of("CAIRN_JAVA_OPTS", "-Xshare:on")), "the archive is usable");
        Files.delete(archive);
        write(archive, "damaged");
        assertEquals(SOLVED, solve(Map.of()));
        Files.setLastModifiedTime(
                launcher.home().resolve("target/cairn.jar"),
                FileTime.from(Instant.now().minusSeconds(9)));
        assertEquals(SOLVED, solve(Map.of("CAIRN_JAVA_OPTS", "-Xshare:on")), "a stale archive is made again");
    }

    @Test
    void theArchiveHoldsTheClassesOfACommand() throws Exception {
        assertEquals(
                SOLVED,
                Launcher.shared()
                        .run(folder, "1\n1\n2\n", "-Xshare:on -Xlog:class+load:file=classes.log", "solve bzoj1022"));
        assertContains(Files.readString(folder.resolve("classes.log")), ".SolveCommand source: shared objects file");
    }

    @Test
    void aCheckoutWithAColonInItsPathIsRefusedInOneLine() throws Exception {
        launcher = Launcher.in(folder.resolve("a:b"));
        solve(Map.of()).refuses(2, "a:b", "':'");
    }

    @Test
    void aColonOnTheWayToTheCheckoutDoesNoHarm() throws Exception {
        Path here = Files.createDirectory(folder.resolve("a:b"));
        Ran.process(here, Map.of(), "", "../a checkout/cairn", "list").exits(0).prints("bzoj1022");
    }

    @Test
    void fourCopiesAtOnceBuildAStaleJarOnce() throws Exception {
        Files.delete(inTheWay);
        Files.delete(makeTheJarStale());
        assertAllSolve(start(), start(), start(), start());
        assertEquals(List.of("began", "ended"), builds());
    }

    @Test
    void aCopyThatIsSlowToClearADeadLockLeavesTheNextOneAlone() throws Exception {
        Path hold = makeTheJarStale();
        killWithItsMaven(startBuilding());

        Path rm = script("slow/rm", """
                touch removing
                while [ -f hold-rm ]; do sleep 0.1; done
                command -p rm "$@"
                """);
        Path holdRm = write(folder.resolve("hold-rm"), "");
        Process slow = start(rm.getParent());
        await(() -> Files.exists(folder.resolve("removing")));
        Process quick = startBuilding();
        Files.delete(holdRm);
        Process third = start();
        giveThemTimeToGoWrong();

        Files.delete(hold);
        assertAllSolve(slow, quick, third);
        assertEquals(List.of("began", "began", "ended"), builds(), "the killed build, and one more");
    }

    @Test
    void theMavenOfAKilledCopyIsWaitedFor() throws Exception {
        Path hold = makeTheJarStale();
        startBuilding().destroyForcibly().waitFor();
        Process next = start();
        giveThemTimeToGoWrong();

        Files.delete(hold);
        assertAllSolve(next);
        assertEquals(List.of("began", "ended", "began", "ended"), builds());
    }

    @Test
    void aJarThatAKilledBuildLeftHalfWrittenIsBuiltAgain() throws Exception {
        Path hold = makeTheJarStale();
        killWithItsMaven(startBuilding());
        write(launcher.home().resolve("target/cairn.jar"), "PK");

        Files.delete(hold);
        solve(Map.of()).exits(0).prints("John").tells("cairn: building");
    }

    /** Also supplies a Maven that logs its builds, and ends none while the returned file exists. */
    private Path makeTheJarStale() throws IOException {
        write(launcher.home().resolve("pom.xml"), "");
        write(launcher.home().resolve("builds"), "");
        Files.setLastModifiedTime(launcher.home().resolve("target/cairn.jar"), FileTime.fromMillis(0));
        script("bin/mvn", """
                echo noise
                echo began >>builds
                while [ -f hold ]; do sleep 0.1; done
                : >target/cairn.jar
                sleep 0.5
                cp '%s' target
                echo ended >>builds
                """.formatted(Ran.JAR));
        return write(launcher.home().resolve("hold"), "");
    }

    private Path script(String name, String body) throws IOException {
        Path file = write(folder.resolve(name), "#!/bin/sh\n" + body);
        assertTrue(file.toFile().setExecutable(true));
        return file;
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(launcher.home().resolve("builds"));
    }

    private Process start(Path... firstOnThePath) throws IOException {
        write(folder.resolve("1.in"), "1\n1\n2\n");
        ProcessBuilder builder = new ProcessBuilder(launcher.script().toString(), "solve", "bzoj1022", "1.in");
        builder.environment().putAll(environment());
        for (Path first : firstOnThePath) {
            builder.environment().compute("PATH", (name, rest) -> first + ":" + rest);
        }
        return builder.directory(folder.toFile()).start();
    }

    private Process startBuilding() throws Exception {
        int before = builds().size();
        Process copy = start();
        await(() -> builds().size() > before);
        return copy;
    }

    private static void killWithItsMaven(Process copy) throws InterruptedException {
        List<ProcessHandle> children = copy.descendants().toList();
        copy.destroyForcibly().waitFor();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }

    /** A copy that rightly waits gives no sign of it to wait for. */
    private static void giveThemTimeToGoWrong() throws InterruptedException {
        Thread.sleep(1000);
    }

    private static void assertAllSolve(Process... copies) throws Exception {
        for (Process copy : copies) {
            Ran ran = new Ran(copy.waitFor(), text(copy.getInputStream()), text(copy.getErrorStream()));
            assertEquals("John\n", ran.exits(0).out());
        }
    }

    private static String text(InputStream stream) throws IOException {
        return new String(stream.readAllBytes(), UTF_8);
    }
}
