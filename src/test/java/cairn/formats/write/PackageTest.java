package cairn.formats.write;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.Volume;
import cairn.cli.Cairn;
import cairn.released.Released;
import cairn.support.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** The bundled problems, packaged in each format and read back. */
class PackageTest {
    private static final List<String> SMALL = List.of("--limit", "T=5", "--limit", "N=5");

    @TempDir
    Path folder;

    private Path pack(String id, String format, Object... options) {
        Cairn.run(Stream.of(List.of("package", id, "--format", format, "-o", folder), SMALL, List.of(options))
                        .flatMap(List::stream)
                        .toArray())
                .exits(0)
                .prints("To import: ");
        return folder.resolve(format).resolve(id + (format.equals("fps") ? ".xml" : ".zip"));
    }

    /** The inputs and outputs that {@code cairn build} writes, alternating. */
    private List<String> built(String id) throws IOException {
        Path out = folder.resolve("built");
        Cairn.run(Stream.concat(Stream.of("build", id, "-o", out), SMALL.stream())
                        .toArray())
                .exits(0);
        Map<String, String> files = Fixtures.contents(out.resolve(id));
        files.keySet().removeIf(name -> !name.matches(".*[.](in|out)"));
        return List.copyOf(files.values());
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {JOHN, STONE})
    void thePlainZipCountsFromOneAtTheRoot(String id) throws IOException {
        Map<String, String> expected = new TreeMap<>();
        List<String> data = built(id);
        IntStream.range(0, data.size())
                .forEach(i -> expected.put(i / 2 + 1 + (i % 2 == 0 ? ".in" : ".out"), data.get(i)));
        assertEquals(expected, Packages.files(pack(id, "zip")));
    }

    @Sampled
    @ParameterizedTest
    @CsvSource({"bzoj1022, icpc"})
    void aKattisStylePackageHoldsTheTestsInOrderAndAValidatorThatWorksAlone(String id, String format) throws Exception {
        assertTestsAndValidator(id, format);
    }

    @Volume
    @ParameterizedTest
    @CsvSource({"bzoj1022, kattis", "hdu1729, domjudge", "hdu1729, kattis", "bzoj1022, domjudge", "hdu1729, icpc"})
    void everyKattisStylePackageOfBothProblemsHoldsThemToo(String id, String format) throws Exception {
        assertTestsAndValidator(id, format);
    }

    private void assertTestsAndValidator(String id, String format) throws Exception {
        Path zip = pack(id, format);
        String root = format.equals("domjudge") ? "" : id + "/";
        Map<String, String> files = Packages.files(zip);
        List<String> inputs = files.keySet().stream()
                .filter(name -> name.matches(root + "data/(sample|secret)/.*[.]in"))
                .toList();
        assertEquals(
                built(id),
                inputs.stream()
                        .flatMap(name -> Stream.of(files.get(name), files.get(name.replace(".in", ".ans"))))
                        .toList());
        String known =
                "problem.yaml|domjudge-problem.ini|(data|submissions|input_validators|problem_statement|statement|solution)(/[A-Za-z0-9][\\w.-]*)+";
        files.keySet().forEach(name -> assertTrue(name.matches(root + "(" + known + ")"), name));
        assertEquals(
                8,
                files.keySet().stream()
                        .filter(name -> name.contains("submissions/"))
                        .count());

        Path run = Packages.unpack(zip, folder.resolve("alone")).resolve(root + "input_validators/cairn/run");
        assertTrue(Files.isExecutable(run.resolveSibling("build")));
        Ran.process(folder, Map.of(), files.get(inputs.get(inputs.size() - 1)), run)
                .exits(42);
        Ran.process(folder, Map.of(), "0" + files.get(inputs.get(0)), run)
                .exits(43)
                .tells("leading zero");
    }

    @Test
    void thePackagedValidatorHasTheChangedLimits() throws Exception {
        Path run = Packages.unpack(pack(JOHN, "domjudge", "--limit", "a=9"), folder.resolve("alone"))
                .resolve("input_validators/cairn/run");
        Ran.process(folder, Map.of(), "1\n1\n10\n", run).exits(43).tells("allowed 1..9");
    }

    @Test
    void legacyYamlHasOnlyLegacyKeysAndClaimsNoRights() throws IOException {
        Map<String, String> files = Packages.files(pack(STONE, "kattis"));
        Map<?, ?> yaml = Packages.yaml(files.get("hdu1729/problem.yaml"));
        assertEquals(Set.of("name", "uuid", "source", "limits", "validator_flags"), yaml.keySet());
        assertEquals(Map.of("memory", 128), yaml.get("limits"));
        assertEquals("case_sensitive", yaml.get("validator_flags"));
        assertContains(
                files.get("hdu1729/problem_statement/problem.en.tex"),
                "\\problemname{Stone Game}",
                "\\emph{s} $\\le$ 10$^{6}$");
        assertContains(files.get("hdu1729/problem_statement/problem.zh.tex"), "\\problemname{石子游戏}");
    }

    @Test
    void domjudgeGetsItsTimeLimitAndAnHtmlStatement() throws IOException {
        Map<String, String> files = Packages.files(pack(JOHN, "domjudge", "--profile", "seerc"));
        assertEquals("timelimit = 1\n", files.get("domjudge-problem.ini"));
        assertContains(
                files.get("problem_statement/problem.html"),
                "<h1>John</h1>",
                "<h1>小约翰的游戏</h1>",
                "<em>a</em> ≤ 4747",
                "<pre>John\nBrother\n</pre>");
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {JOHN, STONE})
    void icpcHasItsKeysAndSelfTestsThatFail(String id) throws IOException {
        Path root = Packages.unpack(
                        pack(id, "icpc", "--license", "cc by", "--rights-owner", "A: B"), folder.resolve("alone"))
                .resolve(id);
        Map<?, ?> yaml = Packages.yaml(Files.readString(root.resolve("problem.yaml")));
        assertEquals(
                Set.of("problem_format_version", "name", "uuid", "source", "license", "rights_owner", "limits"),
                yaml.keySet());
        assertEquals("2025-09", yaml.get("problem_format_version"));
        assertEquals(Set.of("en", "zh"), ((Map<?, ?>) yaml.get("name")).keySet());
        assertEquals(1.0, ((Map<?, ?>) yaml.get("limits")).get("time_limit"));
        for (String group : List.of("sample", "secret")) {
            assertEquals(
                    Map.of("output_validator_args", List.of("case_sensitive")),
                    Packages.yaml(Files.readString(root.resolve("data/" + group + "/test_group.yaml"))));
        }
        Cairn.run("validate", id, root.resolve("data/invalid_input")).exits(1).prints(": 0 valid");
        List<String> outputs = Folders.filesUnder(root.resolve("data/invalid_output")).values().stream()
                .map(Path::toString)
                .filter(name -> name.endsWith(".out"))
                .toList();
        assertTrue(outputs.size() >= 3);
        outputs.forEach(out -> Cairn.run("check", id, out.replace(".out", ".in"), out, out.replace(".out", ".ans"))
                .exits(1));
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {JOHN, STONE})
    void hydroListsEveryCaseAndGivesUnits(String id) throws IOException {
        Map<String, String> files = Packages.files(pack(id, "hydro"));
        assertEquals(id, Packages.yaml(files.get(id + "/problem.yaml")).get("pid"));
        Map<?, ?> config = Packages.yaml(files.get(id + "/testdata/config.yaml"));
        assertEquals(
                List.of("1000ms", id.equals(JOHN) ? "162m" : "128m", "testlib", "wcmp"),
                Stream.of("time", "memory", "checker_type", "checker")
                        .map(config::get)
                        .toList());
        List<?> cases = (List<?>) ((Map<?, ?>) ((List<?>) config.get("subtasks")).get(0)).get("cases");
        assertEquals(
                built(id),
                cases.stream()
                        .flatMap(each -> Stream.of("input", "output").map(((Map<?, ?>) each)::get))
                        .map(name -> files.get(id + "/testdata/" + name))
                        .toList());
        assertContains(
                files.get(id + "/problem_zh.md"), "```input1\n" + built(id).get(0) + "```", "数据范围");
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {JOHN, STONE})
    void fpsAlternatesInputsAndOutputs(String id) throws Exception {
        List<Element> item = Packages.fpsItem(pack(id, "fps"));
        assertEquals("1.2", ((Element) item.get(0).getParentNode().getParentNode()).getAttribute("version"));
        assertEquals(
                List.of("1000", "ms", "mb"),
                List.of(
                        item.get(1).getTextContent(),
                        item.get(1).getAttribute("unit"),
                        item.get(2).getAttribute("unit")));
        List<Element> tests = item.stream()
                .filter(element -> element.getTagName().startsWith("test_"))
                .toList();
        assertEquals(built(id), tests.stream().map(Element::getTextContent).toList());
        assertEquals(
                List.of("test_input01", "test_output01", "test_input02"),
                tests.stream()
                        .limit(3)
                        .map(test -> test.getTagName() + test.getAttribute("name"))
                        .toList());
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"zip", "icpc", "hydro", "fps", "uoj", "lemon"})
    void theBytesAreTheSameInAnyTimeZone(String format) throws IOException {
        assertSameBytesInTwoZones(format);
    }

    @Volume
    @ParameterizedTest
    @ValueSource(strings = {"kattis", "domjudge"})
    void theOtherPackagesWithAJarHaveTheSameBytesToo(String format) throws IOException {
        assertSameBytesInTwoZones(format);
    }

    private void assertSameBytesInTwoZones(String format) throws IOException {
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
            byte[] east = Files.readAllBytes(pack(JOHN, format));
            TimeZone.setDefault(TimeZone.getTimeZone("America/St_Johns"));
            assertArrayEquals(east, Files.readAllBytes(pack(JOHN, format)));
            assertEquals(
                    1,
                    Folders.filesUnder(folder).keySet().stream()
                            .filter(name -> !name.endsWith(".md"))
                            .count());
        } finally {
            TimeZone.setDefault(zone);
        }
    }

    @Test
    void aBrokenCapIsNamed() {
        Cairn.run(
                        "package",
                        JOHN,
                        "--format",
                        "hydro",
                        "-o",
                        folder,
                        "--profile",
                        "hard",
                        "--limit",
                        "total=2000",
                        "--time-limit",
                        5)
                .exits(0)
                .tells("cap of 60 s on summed time limits");
        assertEquals(
                "",
                Cairn.run("package", JOHN, "--format", "hydro", "-o", folder).err());
    }

    @Test
    void specialCharactersStayText() throws Exception {
        String text = "a]]>b <script>x</script> & 5% a_b $5 or $7 \"q\" it's: #1";
        Path source = Released.sum(folder, "return \"sum\"", "return \"odd\"", "# sum", "# odd")
                .resolve("SumProblem.java");
        Files.writeString(
                source, Files.readString(source).replace("# odd", "# " + text).replace("Add up some integers.", text));
        Object[] options = {"--plugin", folder.resolve("sum"), "--author", text + "\\\n"};
        String html = "a]]&gt;b &lt;script&gt;x&lt;/script&gt; &amp; 5% a_b $5 or $7 &quot;q&quot; it's: #1";
        String tex =
                "a]]\\textgreater{}b \\textless{}script\\textgreater{}x\\textless{}/script\\textgreater{} \\& 5\\% a\\_b \\$5 or \\$7 \\textquotedbl{}q\\textquotedbl{} it's: \\#1";

        List<Element> fps = Packages.fpsItem(pack("odd", "fps", options));
        assertEquals(
                List.of(text, "<p>" + html.replace("$", "<span>$</span>") + "</p>\n"),
                List.of(fps.get(0).getTextContent(), fps.get(3).getTextContent()));
        Map<String, String> kattis = Packages.files(pack("odd", "kattis", options));
        Map<?, ?> yaml = Packages.yaml(kattis.get("odd/problem.yaml"));
        assertEquals(List.of(text, text + "\\\n"), List.of(yaml.get("name"), yaml.get("author")));
        assertContains(
                kattis.get("odd/problem_statement/problem.en.tex"), "\\problemname{" + tex + "}", "\n" + tex + "\n");
        assertContains(
                Packages.files(pack("odd", "domjudge", options)).get("problem_statement/problem.html"),
                "<h1>" + html,
                "<p>" + html);
        assertContains(
                Packages.files(pack("odd", "hydro", options)).get("odd/problem_en.md"),
                "\\<script\\>",
                "<span>\\$</span>5");
    }

    @Test
    void aPackageOverACapSaysHowManyTestsFit() throws IOException {
        Twice twice = Twice.in(folder, "automaticTests(52);");
        String spec = Files.readString(twice.path().resolve("Twice.java"))
                .replace("1, 100)", "1, 1_000_000)")
                .replace("cases(5)", "cases(1)");
        twice.with("Twice.java", spec).with("tests/one.in", "1\n77\n");
        twice.run("package", "--format", "hydro", "-o", twice.out())
                .exits(0)
                .tells("cap of 99 files", "automaticTests(48)");
        twice.with("Twice.java", spec.replace("(52)", "(48)"));
        assertEquals(
                "",
                twice.run("package", "--format", "hydro", "-o", twice.out())
                        .exits(0)
                        .err());
    }
}
