package cairn.released;

import static cairn.Fixtures.contents;
import static cairn.cli.Cairn.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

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

/** The suites and plugins that users keep. */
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
