package cairn.formats.read;

import static cairn.Claims.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.formats.PackageFinder;
import cairn.problem.TestRecipe;
import cairn.problem.builder.TaskBuilder;
import cairn.support.io.Folders;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Packages whose files are saved as editors on Windows save them: in GBK, with a byte order mark, in UTF-16, with CRLF. */
class EncodingsTest {
    private static final Charset GBK = Charset.forName("GBK");

    /** HUSTOJ's protocol: accepts any output that is at least the answer. */
    private static final String SPJ = """
        #include <stdio.h>
        /* 特判 */
        int main(int n, char **v) {
          int jury = 0, own = 0;
          fscanf(fopen(v[2], "r"), "%d", &jury);
          fscanf(fopen(v[3], "r"), "%d", &own);
          return own < jury;
        }
        """;

    private static final String FPS = """
        <?xml version="1.0" encoding="ENCODING"?>
        <fps><item><title>两倍</title><description>求两倍。</description><time_limit unit="s">2</time_limit>
        <test_input>1</test_input><test_output>2</test_output></item></fps>
        """;

    @TempDir
    Path folder;

    /** Saves a file with CRLF line ends, and with a byte order mark if the encoding is Unicode. */
    private static Path save(Path file, String text, Charset encoding) throws IOException {
        Files.createDirectories(file.getParent());
        String mark = encoding.equals(GBK) ? "" : "\uFEFF";
        return Files.write(file, (mark + text.replace("\n", "\r\n")).getBytes(encoding));
    }

    private static TaskBuilder open(Path path) {
        return new PackageFinder(any -> false).find(path).get(0).reader().get().task();
    }

    /** What decides verdicts and points, and the statements. */
    private static List<?> summary(Path path) {
        TaskBuilder task = open(path);
        List<String> tests = task.tests().stream().map(TestRecipe::name).toList();
        return List.of(task.profiles().get(0).timeMillis(), tests, task.subtasks(), task.statements());
    }

    private static String warnings(TaskBuilder task) {
        return task.folder().orElseThrow().warnings().toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndCrlfChangeNothing(Charset encoding) throws IOException {
        for (ForeignPackage pack : List.of(
                ForeignPackage.polygon(folder),
                ForeignPackage.kattis(folder),
                ForeignPackage.hydro(folder, "# 时限\ntime: 3s\n"),
                ForeignPackage.pairs(folder, "pairs").with("statement.md", "# 两倍\n\n求两倍。\n"),
                ForeignPackage.in(folder, "domjudge")
                        .with("domjudge-problem.ini", "timelimit=3\n")
                        .test("data/secret/1", ".ans", 1))) {
            List<?> before = summary(pack.path());
            for (Path file : Folders.filesUnder(pack.path()).values()) {
                if (file.toString().matches(".*[.](xml|yaml|tex|md|ini|timelimit)")) {
                    save(file, Files.readString(file), encoding);
                }
            }
            assertEquals(before, summary(pack.path()), pack.path().toString());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "polygon, statement-sections/english/legend.tex",
        "kattis, problem_statement/problem.en.tex",
        "hydro, problem_en.md",
        "pairs, statement.md"
    })
    void aStatementInGbkIsLeftOutByName(String format, String file) throws IOException {
        Path pack = ForeignPackage.of(format, folder).path();
        List<?> judging = summary(pack).subList(0, 3);
        save(pack.resolve(file), "求两倍。\n", GBK);
        assertEquals(judging, summary(pack).subList(0, 3));
        assertContains(warnings(open(pack)), file + " is not UTF-8", "only a title");
    }

    @Test
    void polygonsStatementInJsonIsLeftOutToo() throws IOException {
        Path pack = ForeignPackage.polygon(folder)
                .with("problem.xml", ForeignPackage.PROBLEM_XML.replace("english", "chinese"))
                .path();
        Path json = pack.resolve("statements/chinese/problem-properties.json");
        save(json, "{\"legend\": \"求两倍。\"}", UTF_8);
        assertEquals(Map.of("zh", "# Twice\n\n求两倍。\n"), open(pack).statements().byLanguage());
        save(json, "{\"legend\": \"求两倍。\"}", GBK);
        assertContains(warnings(open(pack)), "problem-properties.json is not UTF-8");
    }

    @ParameterizedTest
    @CsvSource({
        "kattis, problem.yaml",
        "kattis, data/secret/testdata.yaml",
        "hydro, testdata/config.yaml",
        "hydro, problem.yaml"
    })
    void aYamlFileInGbkIsRefusedByName(String format, String file) throws IOException {
        ForeignPackage pack = ForeignPackage.of(format, folder);
        save(pack.path().resolve(file), "# 配置\n", GBK);
        pack.run("list").refuses(2, file + " is not UTF-8; save it as UTF-8");
    }

    @Test
    void anXmlFileIsReadInTheEncodingThatItDeclares() throws IOException {
        ForeignPackage polygon = ForeignPackage.polygon(folder);
        String xml = ForeignPackage.PROBLEM_XML.replace("Twice", "两倍");
        save(polygon.path().resolve("problem.xml"), xml.replace("utf-8", "GBK"), GBK);
        assertContains(open(polygon.path()).statements().toString(), "# 两倍");
        save(polygon.path().resolve("problem.xml"), xml, GBK);
        polygon.run("list").refuses(2, "problem.xml is not in the encoding that it declares");
    }

    @ParameterizedTest
    @CsvSource({"GBK, GBK", "UTF-8, UTF-8", "UTF-16LE, UTF-16"})
    void anFpsFileInAnArchiveIsReadInItsEncoding(Charset encoding, String declared) throws IOException {
        save(folder.resolve("twice.xml"), FPS.replace("ENCODING", declared), encoding);
        assertEquals(Map.of("zh", "# 两倍\n\n求两倍。\n"), open(folder).statements().byLanguage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "UTF-16LE"})
    void aCheckerAndAModelAreJudgedByInAnyEncoding(Charset encoding) throws IOException {
        ForeignPackage pack = ForeignPackage.in(folder, "pairs").with("1.in", "7\n");
        save(pack.path().resolve("spj.c"), SPJ, encoding);
        save(pack.path().resolve("std.c"), "/* 标程 */\n" + ForeignPackage.MODEL, encoding);
        assertEquals("AC", pack.mark(ForeignPackage.program("3 * a")));
    }
}
