package cairn.formats.write;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.cli.Cairn;
import cairn.problem.store.BuiltTest;
import cairn.released.Released;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.support.io.HashedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** What each judge's importer and pages demand of a package. */
class JudgeRulesTest {
    private static final String STORY = "Add up some integers.";
    private static final String ANSWER = "Arrays.stream(a).sum() + \"\\n\"";
    private static final String ORACLE = "Optional.of(exact.reduce(BigInteger.ZERO, BigInteger::add) + \"\\n\")";

    @TempDir
    Path folder;

    /** The problem "sum", written the long way, under an id and with pieces of its source replaced. */
    private Path plugin(String id, String... oldAndNew) throws IOException {
        Stream<String> renamed = Stream.of("return \"sum\";", "return \"" + id + "\";", "# sum", "# " + id);
        return Released.sum(
                folder.resolve(id), Stream.concat(renamed, Stream.of(oldAndNew)).toArray(String[]::new));
    }

    private Path answering(String text) throws IOException {
        return plugin("sum", ANSWER, text, ORACLE, "Optional.empty()");
    }

    private Ran pack(String format, Object... more) {
        return Cairn.run(Stream.concat(
                        Stream.of("package", "--format", format, "-o", out(""), "--limit", "T=5", "--limit", "N=5"),
                        Stream.of(more))
                .toArray());
    }

    private Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    private String fps(String tag) throws Exception {
        return Packages.fpsItem(out("fps/sum.xml")).stream()
                .filter(element -> element.getTagName().equals(tag))
                .map(Element::getTextContent)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void domjudgeLeavesJavaAHeapByDefault() throws IOException {
        pack("domjudge", STONE).exits(0).tells("raised the memory limit from 128 to 256 MiB");
        Map<String, String> files = Packages.files(out("domjudge/hdu1729.zip"));
        assertEquals(
                Map.of("memory", 256), Packages.yaml(files.get("problem.yaml")).get("limits"));
        assertContains(files.get("problem_statement/problem.html"), "Memory limit: 256 MiB");
    }

    @Test
    void chosenLimitsAreObeyedEverywhereAndWarnedOf() throws Exception {
        pack("domjudge", STONE, "--memory-limit", 64, "--time-limit", 2.5).tells("stops all Java judging");
        Map<String, String> files = Packages.files(out("domjudge/hdu1729.zip"));
        assertEquals("timelimit = 2.5\n", files.get("domjudge-problem.ini"));
        assertContains(files.get("problem.yaml"), "memory: 64\n");
        assertContains(files.get("problem_statement/problem.html"), "Time limit: 2.5 s. Memory limit: 64 MiB");

        pack("hydro", STONE, "--memory-limit", 600, "--time-limit", 9).tells("600 MiB", "summed time limits");
        assertContains(Packages.files(out("hydro/hdu1729.zip")).get("hdu1729/testdata/config.yaml"), "9000ms", "600m");
        pack("icpc", STONE, "--time-limit", 1.5).exits(0);
        assertEquals(
                Map.of("memory", 128, "time_limit", 1.5, "time_resolution", 1.5),
                Packages.yaml(Packages.files(out("icpc/hdu1729.zip")).get("hdu1729/problem.yaml"))
                        .get("limits"));
        pack("fps", STONE, "--time-limit", 61).tells("60 s a test");
        assertContains(Files.readString(out("fps/hdu1729.xml")), "unit=\"ms\">61000<");
        pack("zip", STONE, "--time-limit", 3, "--memory-limit", 32).prints("3 s and 32 MiB");
        pack("kattis", STONE, "--time-limit", 3).tells("--time-limit is not in the package");
        Cairn.run("statement", STONE, "--format", "html", "--time-limit", 3).prints("Time limit: 3 s");
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"zh-CN", "zh_CN", "ZH.cn"})
    void everySpellingOfALanguageGivesTheSameCodes(String language) throws IOException {
        Suite suite = SuiteBuilder.buildSamples(Fixtures.folder(plugin("sum", "\"en\"", '"' + language + '"')));
        ResourceLimits limits = new ResourceLimits(1000, 256);
        LanguageCodes codes = new LanguageCodes(new PackageContents(
                suite, Statement.of(suite, List.of()), limits, Packages.NO_OPTIONS, List.of(), null, Map.of()));
        assertEquals(Set.of("zh-CN"), codes.kattis().keySet());
        assertEquals(Set.of("zh_CN"), codes.hydro().keySet());
    }

    @Test
    void eachJudgeGetsItsOwnSpellingOfALanguage() throws IOException {
        String language = "ZH.cn";
        Path plugin = plugin("sum", "\"en\"", '"' + language + '"');
        Stream.of("hydro", "kattis", "icpc")
                .forEach(format -> pack(format, "sum", "--plugin", plugin).exits(0));
        assertContains(Packages.files(out("hydro/sum.zip")).get("sum/problem_zh_CN.md"), "数据范围");
        assertContains(
                Packages.files(out("kattis/sum.zip")).get("sum/problem_statement/problem.zh-CN.tex"), "\\ifplastex");
        Map<String, String> icpc = Packages.files(out("icpc/sum.zip"));
        assertEquals(
                Map.of("zh-CN", "sum"),
                Packages.yaml(icpc.get("sum/problem.yaml")).get("name"));
        assertTrue(icpc.get("sum/statement/problem.zh-CN.tex").startsWith("\\problemname{sum}"));
        assertContains(icpc.get("sum/input_validators/cairn/README"), "Java 17");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource({"hydro, EN, are both en", "kattis, en-Latn, are both en", "hydro, 42, no code", "icpc, french, no code"
    })
    void aLanguageThatWouldBeLostIsRefusedAndNothingIsWritten(String format, String language, String why)
            throws IOException {
        String second = "registry.statement(this, \"" + language + "\", \"# t\\n## i\\n## o\\n\"); registry.sample(";
        Path plugin = plugin("sum", "registry.sample(", second);
        pack(format, JOHN, "sum", "--plugin", plugin).refuses(2, language, why);
        assertFalse(Files.exists(out(format)));
        pack(format, "sum", "--plugin", plugin, "--language", "en").exits(0);
    }

    @Sampled
    @ParameterizedTest
    @CsvSource({"kattis, two-sum, twosum", "icpc, 2-Sum, 2sum"})
    void theZipToUploadIsNamedLikeItsFolder(String format, String id, String name) throws IOException {
        Path upload = out(format + "/" + id + "/" + name + ".zip");
        pack(format, id, "--plugin", plugin(id)).exits(0).prints("Use the copy " + upload);
        assertTrue(Packages.files(upload).keySet().stream().allMatch(file -> file.startsWith(name + "/")));
        assertEquals(-1, Files.mismatch(upload, out(format + "/" + id + ".zip")));
    }

    @Test
    void idsWithOneShortNameAreNamedAndKeepTheirOwnFiles() throws IOException {
        pack("kattis", "a-b", "ab", "--plugin", plugin("a-b"), "--plugin", plugin("ab"))
                .exits(0)
                .tells("a-b: warning: it shares the short name ab with ab");
        assertContains(Packages.files(out("kattis/ab.zip")).get("ab/problem.yaml"), "name: ab\n");
        assertContains(Packages.files(out("kattis/a-b/ab.zip")).get("ab/problem.yaml"), "a-b");
    }

    @Test
    void dollarsAndBracketsCannotPairUpOnAJudgesPage() throws Exception {
        Path plugin = plugin("sum", STORY, "It costs $5 and *$7*, d[u], `$x$`.");
        pack("fps", "sum", "--plugin", plugin).exits(0);
        assertContains(fps("description"), "costs <span>$</span>5 and <em><span>$</span>7</em>, d<span>[</span>u]");
        pack("hydro", "sum", "--plugin", plugin).exits(0);
        assertContains(
                Packages.files(out("hydro/sum.zip")).get("sum/problem_en.md"),
                "costs <span>\\$</span>5 and *<span>\\$</span>7*, d\\[u\\], `$x$`.");
    }

    @Test
    void fpsFillsAMissingStoryAndCutsALongSource() throws Exception {
        String source = "public Optional<String> source() { return Optional.of(\"x\".repeat(150)); } public Framing";
        pack("fps", "sum", "--plugin", plugin("sum", STORY, "", "public Framing", source))
                .exits(0);
        assertEquals("<p>sum</p>\n", fps("description"));
        assertEquals("x".repeat(100), fps("source"));
        assertContains(fps("hint"), "x".repeat(150));
    }

    @Test
    void fpsWarnsOfMarkupInASample() throws IOException {
        pack("fps", "sum", "--plugin", answering("\"a<b\\n\"")).exits(0).tells("the sample", "has \"<\"");
    }

    @Test
    void fpsWarnsOfMathsInTheTitle() throws IOException {
        pack("fps", "sum", "--plugin", plugin("sum", "# sum", "# $5 or $7")).tells("the title has \"$5 or $\"");
    }

    @Test
    void hydroSaysThatTheEditorialIsPublic() {
        pack("hydro", JOHN).prints("everyone can read the editorial");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource({"zip, HUSTOJ skips an empty file when it unzips: 1.out", "fps, empty test file: 01.out"})
    void anEmptyAnswerIsNamed(String format, String warning) throws IOException {
        Suite suite = Fixtures.suite(JOHN, "official");
        BuiltTest first = suite.tests().get(0);
        HashedFile empty = HashedFile.of(Files.createFile(folder.resolve("empty")));
        Suite silent = Packages.withTests(suite, List.of(Packages.test("silent", first.input(), empty)));
        assertContains(String.join("\n", Packages.write(format, silent, folder).warnings()), warning + " (silent)");
    }

    @Test
    void aStatementNamesTheFilesThatSolutionsMustUse() throws IOException {
        Twice twice = Twice.in(folder, "fileIo(\"a&b.in\", \"\");");
        twice.run("statement", "--format", "html").exits(0).prints("MiB. Input file: a&amp;b.in.</p>");
    }
}
