package cairn.cli;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.problem.store.Manifest;
import cairn.support.io.Resources;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands build and generate, and how a build treats the files already in its folder. */
class BuildTest {
    @TempDir
    Path out;

    private Ran build(Object... options) {
        return Cairn.run(Stream.concat(Stream.of("build", JOHN, "-o", out), Stream.of(options))
                .toArray());
    }

    private Path file(String name) {
        return out.resolve(JOHN).resolve(name);
    }

    @Test
    void bothSuitesAreWrittenWithAManifestOfTheirFiles() throws IOException {
        Cairn.run("build", "-o", out)
                .exits(0)
                .prints("bzoj1022 (official)", "hdu1729 (official)", "% win", "mistakes rejected");
        Manifest manifest = new Gson().fromJson(Files.readString(out.resolve("hdu1729/manifest.json")), Manifest.class);
        Map<String, String> files = contents(out.resolve(STONE));
        files.remove("manifest.json");
        files.replaceAll((name, text) -> DigestUtils.sha256Hex(text.getBytes(UTF_8)));
        assertEquals(files, manifest.hashes());
        assertEquals("0..1000000", manifest.limits().get("c").toString());
        Manifest.TestEntry last = manifest.tests().get(manifest.tests().size() - 1);
        assertEquals(1000, last.cases());
        assertEquals(
                Files.readString(out.resolve(STONE).resolve(last.input().file())),
                Cairn.run("generate", STONE, last.name()).out());
    }

    @Test
    void aRebuildRemovesItsOwnStaleFilesAndKeepsOthers() throws IOException {
        build("--seed", 2, "--limit", "N=3").exits(0);
        write(file("notes/mine.in"), "mine");
        write(file("99-mine.in"), "mine");
        build().exits(0);
        Cairn.run("build", JOHN, "-o", out.resolve("fresh")).exits(0);
        Map<String, String> expected = contents(out.resolve("fresh").resolve(JOHN));
        expected.putAll(Map.of("notes/mine.in", "mine", "99-mine.in", "mine"));
        assertEquals(expected, contents(out.resolve(JOHN)));
    }

    @ParameterizedTest
    @CsvSource({"01-sample-1.out, was edited", "manifest.json, cairn did not write it"})
    void anEditedFileStopsTheBuildAndNothingChanges(String name, String why) throws IOException {
        build().exits(0);
        write(file(name), "edited");
        Map<String, String> before = contents(out);
        Cairn.run("build", "-o", out, "--seed", 2).refuses(2, name, why, "--force");
        assertEquals(before, contents(out));
        build("--force").exits(0);
        assertNotEquals("edited", Files.readString(file(name)));
    }

    @Test
    void anEditThatLeavesTheManifestReadableShowsToo() throws IOException {
        build().exits(0);
        write(
                file("manifest.json"),
                Files.readString(file("manifest.json")).replace("shown in the statement", "my note"));
        build().refuses(2, "manifest.json was edited");
    }

    @Test
    void aForeignFileInTheWayIsNamed() throws IOException {
        write(file("01-sample-1.in"), "mine");
        build().refuses(2, "01-sample-1.in was not written by cairn");
        assertEquals(Map.of("01-sample-1.in", "mine"), contents(out.resolve(JOHN)));
    }

    @Test
    void aSuiteOfFormatVersion1IsStillOursToReplace() throws IOException {
        write(file("01-old.in"), "1\n1\n1\n");
        write(file("01-old.out"), "Brother\n");
        write(file("manifest.json"), Resources.resource("manifest-version-1.json"));
        assertEquals(
                0,
                Cairn.run("audit", JOHN, file(""), "--json")
                        .json()
                        .getAsJsonArray("faults")
                        .size());
        build().exits(0);
        assertFalse(Files.exists(file("01-old.in")));
    }

    @Test
    void aManifestFromTheFutureIsLeftAlone() throws IOException {
        write(file("manifest.json"), "{\"formatVersion\": 3}");
        build().refuses(2, "format version 3");
    }

    @Test
    void aManifestCannotMakeItDeleteOutsideTheFolder() throws IOException {
        Path outside = write(out.resolve("01-old.in"), "1\n1\n1\n");
        write(
                file("manifest.json"),
                Resources.resource("manifest-version-1.json").replace("01-old.in", "../01-old.in"));
        build("--force").exits(0);
        assertTrue(Files.exists(outside));
    }

    @Test
    void whatAKilledBuildLeftIsUndoneFirst() throws IOException {
        build().exits(0);
        Map<String, String> whole = contents(out);
        // Killed among the renames: one old file is set aside, and one new file is already in place.
        write(file(".cairn-swap/journal"), "03-new.in\n03-new.out\n");
        write(file(".cairn-swap/new/03-new.out"), "John\n");
        write(file("03-new.in"), "1\n1\n9\n");
        Files.move(
                file("manifest.json"),
                Files.createDirectories(file(".cairn-swap/old")).resolve("manifest.json"));
        build().exits(0);
        assertEquals(whole, contents(out));
    }

    @Test
    void addedInputsAreRepairedAndSolved() throws IOException {
        write(out.resolve("hacks/我的 hack.txt"), "\uFEFF1\r\n2\r\n7 7");
        write(out.resolve("hacks/again.in"), "2\n3\n3 5 1\n1\n1\n");
        build("--add", out.resolve("hacks"))
                .exits(0)
                .tells("repaired the layout", "skipped added-again: the same input as sample-1");
        Map<String, String> files = contents(out.resolve(JOHN));
        files.keySet().removeIf(name -> !name.contains("added-hack"));
        assertEquals(List.of("1\n2\n7 7\n", "Brother\n"), List.copyOf(files.values()));
    }

    @Test
    void anInvalidAddedInputLeavesThePreviousSuiteWhole() throws IOException {
        build().exits(0);
        Map<String, String> before = contents(out.resolve(JOHN));
        build("--seed", 2, "--add", write(out.resolve("bad.in"), "1\n1\n0\n"))
                .exits(1)
                .tells("bad.in:3:1: a is 0");
        assertEquals(before, contents(out.resolve(JOHN)));
    }

    @Test
    void aTestThatTheLimitsRuleOutIsSkippedWithANote() {
        build("--limit", "a=2..9").exits(0).tells("skipped sample-1: impossible", "(likewise all-ones, ");
        Cairn.run("generate", JOHN, "all-ones", "--limit", "a=2..9").refuses(2, "impossible");
    }

    @Test
    void optionsApplyToTheProblemsThatHaveThem() {
        Cairn.run("build", "-o", out, "--profile", "seerc")
                .exits(0)
                .prints("bzoj1022 (seerc)")
                .tells("hdu1729: skipped");
        Cairn.run("build", "-o", out, "--limit", "s=9").exits(0).prints("bzoj1022", "hdu1729");
    }

    @Test
    void aFolderThatCannotBeWrittenIsOneLine() throws IOException {
        Cairn.run("build", "-o", write(out.resolve("file"), "")).refuses(2, "cannot write");
    }

    @Test
    void anOutputFileIsReplacedWholeOrNotAtAll() throws IOException {
        Path input = write(out.resolve("a.in"), "1 1 +2");
        Cairn.run("normalize", JOHN, input, "-o", input).exits(0);
        Cairn.feed("2\n1\n2\n1\n0\n", "solve", JOHN, "-o", input).exits(1);
        Cairn.run("solve", JOHN, input, "-o", input).refuses(2, "would replace the file being read");
        assertEquals(Map.of("a.in", "1\n1\n2\n"), contents(out));
    }
}
