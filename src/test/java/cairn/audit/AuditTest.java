package cairn.audit;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Twice;
import cairn.Volume;
import cairn.api.Dice;
import cairn.cli.Cairn;
import cairn.games.John;
import cairn.games.StoneGame;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The audit of the bundled problems: its verdicts, its faults, its page, and strengthening. */
class AuditTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {JOHN, STONE})
    void ourOfficialSuitesAreStrong(String id) {
        ourOwnSuitesAreStrong(id, "official");
    }

    @Volume
    @ParameterizedTest
    @MethodSource("cairn.Fixtures#profiles")
    void ourOwnSuitesAreStrong(String id, String profile) {
        AuditReport report =
                new Audit(Fixtures.task(id, profile).limits(), Fixtures.suite(id, profile), null, null).report();
        assertEquals(List.of(), report.gaps());
        assertEquals(List.of(), report.faults());
        assertEquals(List.of(), report.notAsked());
    }

    private Path uniformData(String id, String profile) throws IOException {
        Path data = folder.resolve("data");
        long most = Fixtures.task(id, profile)
                .limits()
                .of(id.equals(JOHN) ? John.A : StoneGame.S)
                .max();
        Dice dice = new Dice(1);
        for (int file = 0; file < 6; file++) {
            StringBuilder text = new StringBuilder(id.equals(JOHN) ? "200\n" : "");
            for (int c = 0; c < 200; c++) {
                long[] sizes = LongStream.generate(() -> dice.between(1, most))
                        .limit(dice.between(1, 50))
                        .toArray();
                Stream<String> items = Arrays.stream(sizes)
                        .mapToObj(size -> id.equals(JOHN) ? "" + size : size + " " + dice.between(0, size));
                text.append(sizes.length)
                        .append(items.collect(Collectors.joining(id.equals(JOHN) ? " " : "\n", "\n", "\n")));
            }
            String input =
                    file == 0 ? Cairn.run("generate", id, "sample-1").out() : text + (id.equals(JOHN) ? "" : "0\n");
            Cairn.run(
                            "solve",
                            id,
                            write(data.resolve(file + ".in"), input),
                            "-o",
                            data.resolve(file + ".ans"),
                            "--profile",
                            profile)
                    .exits(0);
        }
        return data;
    }

    @Test
    void uniformDataOfOneGameIsWeakUntilStrengthened() throws IOException {
        uniformDataIsWeakUntilStrengthened(JOHN, "official");
    }

    @Volume
    @ParameterizedTest
    @CsvSource({"hdu1729, official", "bzoj1022, hard", "hdu1729, hard"})
    void uniformDataIsWeakUntilStrengthened(String id, String profile) throws IOException {
        Path data = uniformData(id, profile);
        Path more = folder.resolve("more");
        Map<String, String> before = contents(data);
        Cairn.run("audit", id, data, "--profile", profile, "--strengthen", more)
                .exits(1)
                .prints(
                        ": weak",
                        "never reached: ",
                        "too rare: loss",
                        id.equals(JOHN) ? "any-big-wins       1 / 2 / 2 2" : "initial-square     1 / 4 1 / 0")
                .tells("no gap is left");
        assertEquals(before, contents(data));
        assertTrue(contents(more).size() <= 10);
        Cairn.run("audit", id, folder, "--profile", profile).exits(0).prints(": strong");
    }

    @Test
    void strengtheningInPlaceReplacesNoFile() throws IOException {
        Twice twice = Twice.in(folder, "").with("tests/strong-1.in", "1\n2\n");
        twice.audit("--strengthen", twice.path().resolve("tests")).exits(1);
        assertEquals("1\n2\n", Files.readString(twice.path().resolve("tests/strong-1.in")));
        twice.audit().exits(0);
    }

    @Test
    void everyKindOfFaultIsFound() throws IOException {
        Path zip = Fixtures.zip(
                folder.resolve("data.zip"),
                "d/crlf.in",
                "1\r\n1\r\n2\r\n",
                "d/crlf.out",
                "John\r\n",
                "d/twin.in",
                "1\n1\n2\n",
                "d/twin.ans",
                "John\n",
                "d/invalid.in",
                "1\n1\n0\n",
                "d/invalid.out",
                "John\n",
                "d/wrong.in",
                "2\n1\n3\n1\n1\n",
                "d/wrong.out",
                "John\nJohn\n",
                "d/alone.in",
                "1\n1\n4\n",
                "d/orphan.out",
                "John\n",
                "__MACOSX/d/._alone.in",
                "litter");
        JsonObject report = Cairn.run("audit", JOHN, zip, "--json", "--limit", "T=5", "--limit", "N=5")
                .exits(1)
                .json();
        assertEquals(
                List.of(
                        "d/alone missing-answer",
                        "d/crlf layout",
                        "d/invalid invalid",
                        "d/wrong wrong-answer",
                        "d/twin duplicate",
                        "d/orphan.out missing-input"),
                report.getAsJsonArray("faults").asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .map(fault -> fault.get("test").getAsString() + " "
                                + fault.get("kind").getAsString())
                        .toList());
        assertContains(report.toString(), "wrong.out:2:1: case 2");
        assertEquals(
                5, report.get("cases").getAsInt(), "the badly laid out input is measured, and the invalid one is not");
    }

    @Test
    void aManifestSuppliesTheLimitsAndShowsEdits() throws IOException {
        Cairn.run("build", "-o", folder, "--limit", "N=60", "--limit", "T=5").exits(0);
        Cairn.run("audit", JOHN, folder).exits(0).tells("N=1..60");
        write(folder.resolve("bzoj1022/01-sample-1.out"), "John Brother");
        Cairn.run("audit", JOHN, folder).exits(1).prints(": faulty\n", "01-sample-1.out differs from its manifest");
        Cairn.run("audit", STONE, folder.resolve(JOHN)).refuses(2, "holds tests of bzoj1022");
    }

    @Test
    void goalsThatChangedLimitsRuleOutAreNotAsked() {
        Cairn.run("audit", JOHN, "--limit", "a=2..5000").exits(0).prints("not asked for");
    }

    @Test
    void ourOwnZipIsStrong() {
        ourOwnPackagesAreStrong("zip");
    }

    @Volume
    @ParameterizedTest
    @ValueSource(strings = {"kattis", "icpc", "hydro", "fps"})
    void ourOwnPackagesAreStrong(String format) {
        String file = Cairn.run("package", JOHN, "--format", format, "-o", folder, "--json")
                .json()
                .getAsJsonArray("packages")
                .get(0)
                .getAsJsonObject()
                .get("file")
                .getAsString();
        Cairn.run("audit", JOHN, file)
                .exits(0)
                .prints(Fixtures.suite(JOHN, "official").tests().size() + " tests");
    }

    @Test
    void thePageIsSelfContainedAndKeepsNamesAsText() throws IOException {
        write(folder.resolve("data/<img src=x>.in"), "1\n1\n2\n");
        Cairn.run("audit", JOHN, folder.resolve("data"), "--html", folder.resolve("page.html"), "--limit", "T=5")
                .exits(1);
        String page = Files.readString(folder.resolve("page.html"));
        assertContains(
                page,
                "This data is faulty and weak",
                "&lt;img src=x&gt;",
                "Which test rejects which mistake",
                "not reached");
        assertFalse(Pattern.compile("<img|<script|<link|url\\(|https?:")
                .matcher(page)
                .find());
    }

    @Test
    void strengtheningWritesWholePairsOrNothing() throws IOException {
        // This stands in for a full disk: the folder takes new files, but not the lock that a change of several needs.
        Files.createDirectories(folder.resolve("more/.cairn-lock"));
        Twice.in(folder, "")
                .audit("--strengthen", folder.resolve("more"))
                .exits(2)
                .tells("cannot write");
        assertEquals(Map.of(), contents(folder.resolve("more")));
    }

    @Test
    void hugeLimitsAreAskedForWithoutBuildingAHugeSuite() throws IOException {
        Cairn.run("audit", JOHN, write(folder.resolve("1.in"), "1\n1\n2\n"), "--limit", "T=1e7", "--limit", "N=1e6")
                .exits(1)
                .prints("never reached: T = 10000000", "never reached: N = 1000000");
    }
}
