package cairn.formats.fps;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.formats.file.ZipWriter;
import cairn.formats.hydro.TinyProblem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An FPS item is judged as HUSTOJ judges it. */
class FpsTest {
    private static final String SAMPLE = "<sample_input>9</sample_input><sample_output>9</sample_output>";

    @TempDir
    Path folder;

    /** An item whose tests have these names, and hold the numbers from 1. */
    private static String xml(String names, String more) {
        StringBuilder tests = new StringBuilder();
        int number = 0;
        for (String name : names.split(" ", -1)) {
            tests.append(String.format(
                    Locale.ROOT,
                    "<test_input name='%s'>%d</test_input><test_output name='%1$s'>%2$d</test_output>",
                    name,
                    ++number));
        }
        return "<fps version='1.2'><item><title>Echo</title><description>Print it.</description>" + tests + more
                + "</item></fps>";
    }

    private TinyProblem item(String names, String more) throws IOException {
        return new TinyProblem(write(folder.resolve("p.xml"), xml(names, more)));
    }

    @ParameterizedTest
    @CsvSource({
        "t[30] t[70], false, 1, 70",
        "a b c d, false, 1, 75",
        "a b c, true, 9, 75",
        "a.1[10] a.2[20] b[60], true, 2, 70",
        "a[150] b[50], false, 1, 25"
    })
    void testsEarnHustojsPointsBeforeAndAfterWriting(String names, boolean hasSample, int failed, double points)
            throws IOException {
        TinyProblem item = item(names, hasSample ? SAMPLE : "");
        assertEquals(points, item.pointsWithout(failed));
        assertEquals(points, item.convertedTo("fps").pointsWithout(failed));
        assertEquals(points, item.convertedTo("hydro").pointsWithout(failed));
    }

    @Test
    void answersArePairedByName() throws IOException {
        String crossed = "<test_input name='b'>2</test_input><test_input name='c'>3</test_input>"
                + "<test_output name='c'>3</test_output><test_output name='b'>2</test_output>";
        assertEquals(100, item("a", crossed).points("a"));
    }

    @ParameterizedTest
    @CsvSource({
        "<append language='C'>int main() {}</append>, <append>",
        "<prepend language='C'>int n;</prepend>, <prepend>",
        "<spj language='Text'>text judge</spj>, answered by a text"
    })
    void whatChangesAVerdictStopsByName(String element, String name) throws IOException {
        item("a", element).judge("a").exits(2).tells(name);
        item("a", element).run("package", "--format", "fps").exits(2).tells(name);
    }

    @Test
    void aTemplateAndTheSourceAreCarried() throws IOException {
        TinyProblem item = item(
                "a",
                "<template language='Python'>pass</template><source>Cup 2020</source><append language='C'> </append>");
        assertContains(
                Files.readString(item.convertedTo("fps").path()),
                "<template language=\"Python\"><![CDATA[pass]]>",
                "<source><![CDATA[Cup 2020]]>");
        Map<String, String> hydro = item.convertedTo("hydro").files();
        assertEquals("pass", hydro.get("additional_file/template.py"));
        assertContains(hydro.get("problem_en.md"), "Cup 2020");
    }

    @Test
    void anItemWhoseTestsAreOnAnotherSiteSaysSo() throws IOException {
        item("a", "<remote_oj>my</remote_oj>")
                .run("package", "--format", "hydro")
                .exits(0)
                .tells("<remote_oj>");
    }

    @Test
    void anUnknownElementIsNamed() throws IOException {
        assertContains(
                item("a", "<rating>5</rating>").pack("hydro").get("warnings").toString(), "rating");
    }

    @Test
    void aTpjGetsTestlibsArguments() throws IOException {
        String atLeast = """
            <tpj language='C'><![CDATA[#include <stdio.h>
            int main(int n, char **v) {
              int out = 0, answer = 0;
              fscanf(fopen(v[2], "r"), "%d", &out);
              fscanf(fopen(v[3], "r"), "%d", &answer);
              return out != answer && out != 2 * answer;
            }]]></tpj>""";
        assertEquals(100, item("a b", atLeast).points("2 * a"));
    }

    @Test
    void hustojsZipExportOpens() throws IOException {
        Path zip = folder.resolve("export.zip");
        try (OutputStream out = Files.newOutputStream(zip)) {
            ZipWriter.write(out, files -> files.add("problem.xml", xml("a b", "")));
        }
        assertEquals(50, new TinyProblem(zip).pointsWithout(1));
    }

    @Test
    void equalTestsFromElsewhereKeepTheirShares() throws IOException {
        TinyProblem hydro = new TinyProblem(folder.resolve("h"))
                .with("config.yaml", "time: 1s\n", "1.in", "1", "1.out", "1", "2.in", "2", "2.out", "2");
        TinyProblem written = hydro.convertedTo("fps");
        assertFalse(Files.readString(written.path()).contains("[50]"));
        assertEquals(50, written.pointsWithout(1));
    }
}
