package cairn;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static cairn.Ran.JAR;
import static cairn.Ran.JAVA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.cli.Cairn;
import cairn.formats.write.Packages;
import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar in a process of its own: its notices, locale, heap and shutdown. */
class JarIT {
    @TempDir
    Path folder;

    @Test
    void theJarKnowsItsVersionAndKeepsItsLibrariesNotices() throws Exception {
        assertTrue(Ran.process(folder, Map.of(), "", JAVA, "-jar", JAR, "--version")
                .exits(0)
                .out()
                .matches("cairn \\d+\\.\\d+\\.\\d+\n"));
        Map<String, String> files = Packages.files(JAR);
        assertContains(files.get("META-INF/NOTICE.txt"), "Commons CLI", "Commons IO", "Commons Compress");
        assertContains(files.get("META-INF/LICENSE.txt"), "Apache License", "Redistribution and use");
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"tr", "ar"})
    void theLocaleChangesNoByte(String language) throws Exception {
        // An empty cache, so that everything is generated in this locale.
        Map<String, String> environment = Map.of(
                "XDG_CACHE_HOME",
                folder.resolve("cache").toString(),
                "CAIRN_JAVA_OPTS",
                "-XX:TieredStopAtLevel=1 -Duser.language=" + language + " -Duser.country=EG");
        Ran.process(folder, environment, "", Launcher.shared().script(), "build", "--limit=T=5", "--limit=N=5")
                .exits(0);
        Cairn.run("build", "--limit=T=5", "--limit=N=5", "-o", folder.resolve("here"))
                .exits(0);
        assertEquals(Fixtures.contents(folder.resolve("here")), Fixtures.contents(folder.resolve("out")));
    }

    @Test
    void aFileLargerThanTheHeapIsStreamed() throws Exception {
        validateSolveAndCheck(10_000, "-Xmx8m");
    }

    @Volume
    @Test
    void aFileFarLargerThanTheHeapIsStreamed() throws Exception {
        validateSolveAndCheck(60_000, "-Xmx16m");
    }

    /** Runs the three commands on a file with this many cases of 1.9 kB. */
    private void validateSolveAndCheck(int cases, String heapFlag) throws Exception {
        byte[] fiftyBoxes = ("50\n" + "999999999999999999 123456789012345678\n".repeat(50)).getBytes(UTF_8);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(folder.resolve("big.in")))) {
            for (int i = 0; i < cases; i++) {
                out.write(fiftyBoxes);
            }
            out.write("0\n".getBytes(UTF_8));
        }
        for (String command : List.of(
                "validate hdu1729 big.in", "solve hdu1729 big.in -o big.out", "check hdu1729 big.in big.out big.out")) {
            String options = command + " --profile hard --limit T=1e7 --limit total=1e9";
            Ran.jar(folder, "", heapFlag, options).exits(0);
        }
    }

    @Test
    void aFolderThatTheLocaleCannotSpellIsRefused() throws Exception {
        Path chinese = Files.createDirectory(folder.resolve("中文"));
        Ran.process(chinese, Map.of("LC_ALL", "C"), "", JAVA, "-jar", JAR, "build")
                .refuses(2, "LC_ALL=C.UTF-8");
    }

    @Test
    void aMissingCompilerIsOneLine() throws Exception {
        write(folder.resolve("a.cpp"), "");
        Ran.process(folder, Map.of("PATH", folder.toString()), "", JAVA, "-jar", JAR, "judge", "bzoj1022", "a.cpp")
                .refuses(2, "there is no c++ on the PATH");
    }

    @Test
    void beingStoppedEndsTheChildrenAndRemovesTheirFiles() throws Exception {
        needs("python3");
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path started = folder.resolve("started");
        Path source = write(folder.resolve("a.py"), "import time\nopen('" + started + "', 'w')\ntime.sleep(600)\n");
        Process cairn = new ProcessBuilder(
                        JAVA.toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-jar",
                        JAR.toString(),
                        "judge",
                        "bzoj1022",
                        source.toString(),
                        "--no-sandbox",
                        "--time-limit",
                        "99",
                        "--limit",
                        "T=1",
                        "--limit",
                        "N=2")
                .start();
        while (!Files.exists(started) && cairn.isAlive()) {
            Thread.sleep(20);
        }
        List<ProcessHandle> children = cairn.descendants().toList();
        assertFalse(children.isEmpty());
        cairn.destroy();
        cairn.waitFor();
        assertEquals(
                List.of(),
                children.stream()
                        .flatMap(child -> child.info().command().stream())
                        .toList());
        assertTrue(PathUtils.isEmptyDirectory(temporary));
    }
}
