package cairn.suite;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.cli.Cairn;
import cairn.released.Released;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests added with {@code --add} are never lost, as the suite's folder may hold the only copy. */
class AddedTestsTest {
    private static final String FIRST = "1\n2\n77 77\n";
    private static final String SECOND = "1\n1\n88\n";

    @TempDir
    Path folder;

    private Ran cairn(String command, Object... options) {
        return Cairn.run(Stream.concat(Stream.of(command, JOHN, "-o", folder.resolve("out")), Stream.of(options))
                .toArray());
    }

    /** Adds a test from a file that is then lost. */
    private Ran add(String name, String input, Object... options) throws IOException {
        Path file = write(folder.resolve(name), input);
        Ran ran = cairn(
                        "build",
                        Stream.concat(Stream.of("--add", file), Stream.of(options))
                                .toArray())
                .exits(0);
        Files.delete(file);
        return ran;
    }

    private Path suite() {
        return folder.resolve("out").resolve(JOHN);
    }

    /** The added inputs, by the names of their files. */
    private Map<String, String> added() throws IOException {
        Map<String, String> files = contents(suite());
        files.keySet().removeIf(name -> !name.matches(".*added.*[.]in"));
        return files;
    }

    private Path onlyAdded() throws IOException {
        return suite().resolve(added().keySet().iterator().next());
    }

    @Test
    void itKeepsItsFileThroughOtherBuilds() throws IOException {
        add("a.in", FIRST);
        Map<String, String> before = added();
        cairn("build", "--seed", 2, "--force").exits(0);
        assertEquals(before, added());
        add("a.in", SECOND);
        assertTrue(added().entrySet().containsAll(before.entrySet()), added().toString());
        assertEquals(Set.of(FIRST, SECOND), Set.copyOf(added().values()));
    }

    @Test
    void itGoesWhenItsFileIsDeleted() throws IOException {
        cairn("build").exits(0);
        Map<String, String> plain = contents(suite());
        add("a.in", FIRST);
        Path file = onlyAdded();
        cairn("build").exits(0);
        Files.delete(file);
        cairn("build").exits(0);
        assertEquals(plain, contents(suite()));
    }

    @Test
    void anEditOfItIsTheNewTest() throws IOException {
        add("a.in", FIRST);
        Path file = write(onlyAdded(), SECOND);
        cairn("build").exits(0);
        assertEquals("John\n", Files.readString(Path.of(file.toString().replace(".in", ".out"))));
    }

    @Test
    void limitsThatRuleItOutStopABuildAndAreNamedInAPackage() throws IOException {
        add("a.in", FIRST);
        Map<String, String> before = contents(suite());
        cairn("build", "--limit", "a=50", "--force").exits(2).tells("added-a.in:3:1: a is 77", "Nothing was changed");
        assertEquals(before, contents(suite()));
        cairn("package", "--format", "zip", "--limit", "a=50").exits(0).tells("left out the added test");
    }

    @Test
    void packageJudgeAndAuditUseIt() throws IOException {
        needs("python3");
        add("a.in", FIRST);
        cairn("package", "--format", "zip").exits(0).prints("25 tests");
        cairn("audit").exits(0).prints("25 tests");
        cairn("judge", write(folder.resolve("a.py"), "")).exits(1).prints("added-a");
    }

    @Test
    void addingItsOwnFileChangesNothing() throws IOException {
        add("a.in", FIRST);
        Map<String, String> before = contents(suite());
        cairn("build", "--add", onlyAdded()).exits(0);
        assertEquals(before, contents(suite()));
    }

    @Test
    void theManifestSaysWhereEachCameFrom() throws IOException {
        add("张三.in", FIRST);
        add("李四.in", SECOND);
        Map<String, String> origins = new TreeMap<>();
        JsonParser.parseString(Files.readString(suite().resolve("manifest.json")))
                .getAsJsonObject()
                .getAsJsonArray("tests")
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .filter(test -> !test.get("addedFrom").isJsonNull())
                .forEach(test -> origins.put(
                        test.get("name").getAsString(), test.get("addedFrom").getAsString()));
        assertEquals(Map.of("added", folder + "/张三.in", "added-2", folder + "/李四.in"), origins);
    }

    @Test
    void itOutlivesABuildThatWasKilledAmongItsRenames() throws IOException {
        add("a.in", FIRST);
        Map<String, String> whole = contents(suite());
        Path aside = Files.createDirectories(suite().resolve(".cairn-swap/old"));
        write(suite().resolve(".cairn-swap/journal"), "");
        Files.move(onlyAdded(), aside.resolve(onlyAdded().getFileName()));
        Files.move(suite().resolve("manifest.json"), aside.resolve("manifest.json"));
        cairn("build").exits(0);
        assertEquals(whole, contents(suite()));
    }

    @Test
    void oneThatADamagedManifestHidesIsNamed() throws IOException {
        add("a.in", FIRST);
        write(suite().resolve("manifest.json"), "<<<<<<< HEAD");
        cairn("package", "--format", "zip").exits(0).tells("left out " + onlyAdded());
    }

    @Test
    void aSuiteOfFormatVersion1KeepsItsAddedTests() throws IOException {
        Released.suite(folder.resolve("out"));
        Map<String, String> before = added();
        assertEquals(2, before.size());
        cairn("build").exits(0);
        assertEquals(before, added());
    }

    @Test
    void theNoteOfARepairSaysThatDigitsWereDropped() throws IOException {
        add("a.in", "1\r\n2\r\n010 001\r\n").tells("Digits were dropped");
    }

    @Test
    void thePageOfAnAuditNeverReplacesAnInput() throws IOException {
        Path input = write(folder.resolve("h.in"), FIRST);
        Cairn.run("audit", JOHN, "--add", input, "--html", input).refuses(2, "would replace the file being read");
        assertEquals(FIRST, Files.readString(input));
    }
}
