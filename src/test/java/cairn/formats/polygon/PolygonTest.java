package cairn.formats.polygon;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Twice;
import cairn.formats.kattis.Written;
import cairn.formats.write.Packages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolygonTest {
    private static final String XML = """
        <problem revision="3" short-name="echo">
          <names><name language="english" value="Echo"/></names>
          <judging cpu-speed="3600" input-file="" output-file="" %s>
            <testset name="tests">
              <time-limit>5000</time-limit><memory-limit>268435456</memory-limit><test-count>3</test-count>
              <input-path-pattern>tests/%%02d</input-path-pattern><answer-path-pattern>tests/%%02d.a</answer-path-pattern>
              %s
            </testset>
          </judging>
          <assets><solutions><solution tag="main"><source path="solutions/m.c" type="c.gcc"/></solution></solutions></assets>
        </problem>
        """;
    private static final String PLAIN = "<tests><test sample='true'/><test/><test/></tests>";
    private static final String GROUPED = """
        <tests><test group="a" points="12.5"/><test group="a" points="50"/><test group="b"/></tests>
        <groups>
          <group name="a" points-policy="each-test"><dependencies><dependency group="b"/></dependencies></group>
          <group name="b" points="37.5" points-policy="complete-group" feedback-policy="icpc"/>
        </groups>
        """;

    @TempDir
    Path folder;

    private Written pack(String judging, String tests) throws IOException {
        Written pack = Written.in(folder)
                .with("problem.xml", XML.formatted(judging, tests), "solutions/m.c", Written.printing("a"));
        for (int i = 1; i <= 3; i++) {
            pack.with("tests/0" + i, i + "\n", "tests/0" + i + ".a", i + "\n");
        }
        return pack.with("statement-sections/english/legend.tex", "Print it.");
    }

    private static Written inserting(Written pack, String elements, String before) throws IOException {
        return pack.with("problem.xml", pack.text("problem.xml").replace(before, elements + before));
    }

    @Test
    void pointsAreExactAndADependencyMayBeListedLater() throws IOException {
        Written pack = pack("", GROUPED);
        for (Written each : List.of(pack, pack.convertedTo("polygon"))) {
            assertEquals(87.5, each.points("a == 1 ? 0 : a"));
            assertEquals(0, each.points("a == 3 ? 0 : a"));
        }
    }

    @Test
    void aCheckersPointsMayBeAPercentage() throws IOException {
        Written pack = pack(
                "treat-points-from-checker-as-percent='true'",
                "<tests><test points='20'/><test points='30'/><test points='50'/></tests>");
        inserting(pack, "<checker type='testlib'><source path='files/check.c'/></checker>", "<solutions>")
                .with("files/check.c", """
            #include <stdio.h>
            #include <stdlib.h>
            void quitp(double points) { fprintf(stderr, "points %g\\n", points); exit(7); }
            int main(int n, char **v) {
                double found, answer;
                if (fscanf(fopen(v[2], "r"), "%lf", &found) != 1 || fscanf(fopen(v[3], "r"), "%lf", &answer) != 1) return 2;
                if (found <= 0 || found > answer) return 1;
                quitp(100 * found / answer);
            }
            """);
        assertEquals(50, pack.points("a / 2.0"));
        assertEquals(50, pack.convertedTo("polygon").points("a / 2.0"));
        assertEquals(50, pack.convertedTo("kattis").points("a / 2.0"));
    }

    @Test
    void aGeneratorMayWriteSeveralTestsAsFiles() throws IOException {
        Written pack =
                pack("", "<tests><test/><test cmd='many 2' from-file='2'/><test cmd='many 2' from-file='3'/></tests>");
        inserting(
                        pack,
                        "<files><executables><executable><source path='files/many.c'/></executable></executables></files>",
                        "<assets>")
                .with(
                        "files/many.c",
                        "#include <stdio.h>\nint main(void) { fputs(\"20\\n\", fopen(\"2\", \"w\")); fputs(\"30\\n\", fopen(\"3\", \"w\")); }\n");
        for (String file : List.of("02", "02.a", "03", "03.a")) {
            Files.delete(pack.path().resolve("tests/" + file));
        }
        Written full = pack.convertedTo("polygon");
        assertEquals("20\n30\n", full.text("tests/02") + full.text("tests/03.a"));
    }

    @Test
    void aTestThatIsCountedButNotListedIsJudged() throws IOException {
        Written pack = pack("", "<tests><test/><test/></tests>");
        assertEquals("WA", pack.result("a == 3 ? 0 : a", "verdict"));
    }

    @Test
    void anotherTestsetIsNamedAndAnUnknownProgramStops() throws IOException {
        Written pack = inserting(pack("", PLAIN), "<testset name='pretests'/>", "</judging>");
        pack.pack("zip").exits(0).tells("its testset pretests is left out");
        inserting(pack, "<scorer><source path='files/scorer.cpp'/></scorer>", "<solutions>")
                .judge("a")
                .refuses(2, "assets/scorer");
    }

    @Test
    void tutorialsTagsAttachmentsAndShownSamplesAreKept() throws IOException {
        Written pack = inserting(
                        pack("", PLAIN),
                        "<tags><tag value='math'/></tags><files><attachments><file path='files/tool.py'/></attachments></files>",
                        "<assets>")
                .with(
                        "files/tool.py",
                        "print(1)\n",
                        "statement-sections/english/tutorial.tex",
                        "Just \\textbf{print} it.",
                        "statement-sections/english/example.01",
                        "one\n",
                        "statement-sections/english/example.01.a",
                        "uno\n");
        Written same = pack.convertedTo("polygon");
        assertContains(same.text("problem.xml"), "math", "attachments/tool.py");
        assertEquals("uno\n", same.text("statement-sections/english/example.01.a"));
        assertContains(same.text("statement-sections/english/tutorial.tex"), "Just \\textbf{print} it.");
        Written icpc = pack.convertedTo("icpc");
        assertContains(icpc.text("solution/solution.en.md"), "Just **print** it.");
        assertEquals("print(1)\n", icpc.text("attachments/tool.py"));
    }

    @Test
    void lcmpComparesTheTokensOfEachLineAndIsNotWrittenForWholeLines() throws IOException {
        Written pack = inserting(pack("", PLAIN), "<checker name='std::lcmp.cpp'/>", "<solutions>");
        assertContains(pack.convertedTo("polygon").text("problem.xml"), "std::lcmp.cpp");
        Twice twice = Twice.in(folder, "compareLines();");
        twice.run("package", "--format", "polygon", "-o", twice.out()).exits(0);
        assertFalse(Packages.files(twice.out().resolve("polygon/twice.zip"))
                .get("problem.xml")
                .contains("std::"));
    }
}
