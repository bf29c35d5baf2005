package cairn.released;

import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static cairn.cli.Cairn.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.problem.store.Manifest;
import cairn.support.io.Json;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Suites, plugins and folders made with a released cairn still work. */
class StoredFilesTest {
    @TempDir
    Path folder;

    @Test
    void aStoredSuiteAuditsWithoutFaults() throws IOException {
        JsonObject audit =
                run("audit", "bzoj1022", Released.suite(folder), "--json").json();
        assertEquals(new JsonArray(), audit.get("faults"));
        assertEquals(12, audit.getAsJsonArray("tests").size());
    }

    @Test
    void itsManifestStillRevealsAnEditedTest() throws IOException {
        Path suite = Released.suite(folder);
        // The input stays valid, and the answer right.
        Files.writeString(suite.resolve("12-added-hack.in"), "1\n2\n4 5\n");
        JsonObject audit = run("audit", "bzoj1022", suite, "--json").exits(1).json();
        assertEquals(1, audit.getAsJsonArray("faults").size(), audit::toString);
    }

    @Test
    void aStoredSuiteIsBuiltAgainInItsFolder() throws IOException {
        Path suite = Released.suite(folder);
        run(Stream.concat(Stream.of("build", "bzoj1022", "-o", folder), Released.SUITE_OPTIONS.stream())
                        .toArray())
                .exits(0);
        assertEquals(
                new JsonArray(),
                run("audit", "bzoj1022", suite, "--json").json().get("faults"));
    }

    @Test
    void theNewPluginBuildsTheSameBytes() throws Exception {
        assertBuildsTheSameBytes("sum", Released.sum(folder));
    }

    @Test
    void theExamplePluginBuildsTheSameBytes() throws Exception {
        assertBuildsTheSameBytes("pairsum", Released.pairsum(folder));
    }

    @Test
    void aSuiteWithSubtasksAuditsWithoutFaults() throws IOException {
        JsonObject audit = run("audit", Released.scored(folder), Released.scoredSuite(folder.resolve("out")), "--json")
                .json();
        assertEquals(new JsonArray(), audit.get("faults"));
        assertEquals(10, audit.getAsJsonArray("tests").size());
    }

    @Test
    void itsOwnAndAddedTestsOutlastARebuild() throws IOException {
        Path suite = Released.scoredSuite(folder.resolve("out"));
        List<String> before = lastingTests(suite);
        run("build", Released.scored(folder), "-o", suite.getParent()).exits(0);
        assertEquals(5, before.size());
        assertEquals(before, lastingTests(suite));
        assertEquals("42\n", Files.readString(suite.resolve("06-added-hack.out")));
    }

    @Test
    void aSuiteThatNamesItsProblemFolderAuditsAndIsBuiltAgain() throws IOException {
        Path scored = Released.scored(folder);
        Path suite = Released.scoredOut(folder).resolve("scored");
        List<String> before = lastingTests(suite);
        assertEquals(
                new JsonArray(), run("audit", scored, suite, "--json").json().get("faults"));
        run("build", scored, "-o", suite.getParent()).exits(0);
        assertEquals(5, before.size());
        assertEquals(before, lastingTests(suite));
    }

    @Test
    void anImportedFolderKeepsItsTestsPointsCheckerAndValidator() throws IOException {
        Path imported = Released.imported(folder);
        run("judge", imported, "-o", folder.resolve("out")).exits(0).prints("4/4", "100 = 70+30", "30 = 0+30");
        Path input = imported.resolve("samples/1.in");
        run("check", imported, input, write(folder.resolve("near.out"), "8\n")).exits(0);
        run("check", imported, input, write(folder.resolve("far.out"), "9\n")).exits(1);
        // Only the validator counts while the spec is a draft.
        run("validate", imported, write(folder.resolve("equal.in"), "2\n500 500\n"))
                .exits(0);
        run("validate", imported, write(folder.resolve("long.in"), "5\n1 2 3 4 5\n"))
                .exits(1);
        run("package", imported, "--format", "hydro", "-o", folder.resolve("out"))
                .exits(0);
    }

    /** The name, subtasks and hashes of each test that must keep its bytes. */
    private static List<String> lastingTests(Path suite) throws IOException {
        Manifest manifest = Json.read(Files.readString(suite.resolve("manifest.json")), Manifest.class);
        return manifest.tests().stream()
                .filter(test -> test.name().matches("sample-1|written|printed|hand|added-hack"))
                .map(test -> test.name()
                        + test.subtasks()
                        + test.input().sha256()
                        + test.output().sha256())
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fence", "guess", "maze", "pairs", "shelf", "window"})
    void anExampleSpecWorksAsItWasWritten(String name) throws IOException {
        Path example = Released.example(name, folder);
        // The spec of pairs gives points to these two.
        for (String partial : name.equals("pairs") ? List.of("quadratic", "neighbours") : List.<String>of()) {
            write(example.resolve("solutions/partially_accepted/" + partial + ".cpp"), "");
        }
        run("validate", example, example.resolve("samples")).exits(0);
        run("validate", example, write(folder.resolve("bad.in"), "0\n")).exits(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bag", "coins", "fence", "guess", "maze", "pairs", "shelf", "window"})
    void anExampleOfTheReleasedManualWorksAsItWasWritten(String name) throws IOException {
        Path example = Released.manualExamples(folder).resolve(name);
        run("validate", example, example.resolve("samples")).exits(0);
        run("validate", example, write(folder.resolve("bad.in"), "0\n")).exits(1);
    }

    private void assertBuildsTheSameBytes(String id, Path plugin) throws Exception {
        run("build", id, "--plugin", plugin, "-o", folder.resolve("out")).exits(0);
        Path suite = folder.resolve("out").resolve(id);
        List<String> hashes = new ArrayList<>();
        for (String name : contents(suite).keySet()) {
            if (name.endsWith(".in") || name.endsWith(".out")) {
                byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(suite.resolve(name)));
                hashes.add(HexFormat.of().formatHex(hash) + "  " + name);
            }
        }
        assertEquals(new Listing(id + ".sha256").lines(), hashes);
    }
}
