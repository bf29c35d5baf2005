package cairn;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.suite.Folders;
import cairn.suite.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    private static final Ran SOLVED = new Ran(0, "John\n", "");

    @TempDir
    Path folder;

    private Launcher launcher;

    @BeforeEach
    void copyTheLauncher() throws IOException {
        launcher = Launcher.in(folder.resolve("a checkout"));
    }

    private Ran solve(Map<String, String> environment) {
        try {
            return Ran.process(folder, environment, "1\n1\n2\n", launcher.script(), "solve", "bzoj1022");
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void itBuildsTheSuitesFromAnyFolderThroughALinkOnThePath() throws Exception {
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("bin")).resolve("cairn"), Path.of("../a checkout/cairn"));
        write(folder.resolve("我的 数据.in"), "1\n1\n2\n");
        Ran.process(
                        folder,
                        Launcher.pathStartingWith(folder.resolve("bin")),
                        "",
                        "sh",
                        "-c",
                        "cairn build && LC_ALL=C cairn solve bzoj1022 *.in")
                .exits(0)
                .prints("hdu1729 (official)", "John\n");
        assertTrue(Files.exists(folder.resolve("out/bzoj1022/manifest.json")));
    }

    @Test
    void itSaysNothingOfItsOwnWhateverStateTheArchiveIsIn() throws IOException {
        assertEquals(SOLVED, solve(Map.of()));
        Path archives = launcher.home().resolve("target/archives");
        Path archive = Folders.filesUnder(archives).values().stream()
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
        PathUtils.deleteDirectory(archives);
        write(archives, "in the way, so that none can be written");
        assertEquals(SOLVED, solve(Map.of()));
    }

    @Test
    void twoCopiesAtOnceBuildAStaleJarOnce() throws IOException {
        write(launcher.home().resolve("pom.xml"), "");
        Files.setLastModifiedTime(launcher.home().resolve("target/cairn.jar"), FileTime.fromMillis(0));
        Files.createSymbolicLink(launcher.home().resolve("target/launcher.lock"), Path.of("999999999"));
        Path maven = write(
                folder.resolve("bin/mvn"),
                "#!/bin/sh\necho noise; echo built >>builds; : >target/cairn.jar; sleep 1; cp '" + Launcher.JAR
                        + "' target\n");
        assertTrue(maven.toFile().setExecutable(true));
        List<Ran> both = new Workers(2).map(List.of(1, 2), copy -> solve(Launcher.pathStartingWith(maven.getParent())));
        both.forEach(ran -> assertEquals("John\n", ran.exits(0).out()));
        assertContains(both.get(0).err() + both.get(1).err(), "cairn: building");
        assertEquals("built\n", Files.readString(launcher.home().resolve("builds")));
    }
}
