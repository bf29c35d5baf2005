package cairn.formats.markup;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static cairn.cli.Cairn.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.support.Lists;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Statements on their way from one judge's package into another's. */
class ConvertedPackageTest {
    private static final String PYRAMID =
            "## Description\n\nA pyramid.\n\n## Sample\n\n```input1\n2\n```\n\n```output1\n *\n***\n```\n";

    @TempDir
    Path folder;

    private Path hydro(String statement) throws IOException {
        Path pack = folder.resolve("old");
        write(pack.resolve("problem.yaml"), "title: Old\n");
        write(pack.resolve("problem_en.md"), statement);
        write(pack.resolve("testdata/config.yaml"), "time: 1s\n");
        write(pack.resolve("testdata/1.in"), "1\n");
        write(pack.resolve("testdata/1.out"), "*\n");
        write(pack.resolve("std/std.c"), "#include <stdio.h>\nint main(void) { puts(\"*\"); }\n");
        return pack;
    }

    private void draw(Path pack, String name, String type) throws IOException {
        Path file = Files.createDirectories(pack.resolve("additional_file")).resolve(name);
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), type, file.toFile());
    }

    /** The files of the new package by their base names, and the command's messages under "". */
    private Map<String, String> convert(Path pack, String format) throws IOException {
        needs("setsid", "cc");
        Ran ran = run("package", pack, "--format", format, "-o", folder.resolve("out"))
                .exits(0);
        Map<String, String> files = new TreeMap<>(Map.of("", ran.out() + ran.err()));
        try (ZipFile zip =
                new ZipFile(folder.resolve("out/" + format + "/old.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(
                        entry.getName().replaceAll(".*/(?=.)", ""),
                        new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    @Test
    void theSameMarkupIsWrittenUntouchedButForItsComments() throws IOException {
        String statement =
                "<h2>Story</h2><center><img src=\"file://my_map.bmp\"></center>\n\n$\\cancel{x}$ [data](file://a.txt)\n";
        Path pack = hydro(statement + "<!-- jury: 2n -->");
        draw(pack, "my_map.bmp", "bmp");
        write(pack.resolve("additional_file/a.txt"), "data");
        Map<String, String> files = convert(pack, "hydro");
        assertEquals(statement, files.get("problem_en.md"));
        assertTrue(files.keySet().containsAll(List.of("my_map.bmp", "a.txt")));
        assertFalse(files.get("").contains("problem_en.md"), files.get(""));
        assertContains(convert(pack, "domjudge").get(""), "\\cancel", "the link to additional_file/a.txt");
    }

    @Test
    void picturesSurviveWhereTheyCanBeShownAndAreNamedElsewhere() throws IOException {
        Path pack = hydro(
                "<img src=\"file://a.gif\" onerror=\"alert(1)\"> ![](file://b.bmp =5x5) ![](file://c.svg?type=x)");
        draw(pack, "a.gif", "gif");
        draw(pack, "b.bmp", "bmp");
        write(pack.resolve("additional_file/c.svg"), "<svg xmlns='http://www.w3.org/2000/svg'/>");
        String page = run("statement", pack, "--format", "html").exits(0).out();
        assertContains(page, "data:image/gif", "data:image/bmp", "data:image/svg+xml");
        assertFalse(page.contains("alert"));
        Map<String, String> kattis = convert(pack, "kattis");
        assertEquals(2, StringUtils.countMatches(kattis.get("problem.en.tex"), ".png}"));
        assertContains(kattis.get(""), "c.svg is refused");
    }

    @Test
    void aSampleThatIsOnlyShownKeepsItsBlanksAndIsNoTest() throws IOException {
        Path pack = hydro(PYRAMID);
        String page = run("statement", pack, "--format", "html").exits(0).out();
        assertContains(page, "> *\n***\n</");
        Map<String, String> kattis = convert(pack, "kattis");
        assertEquals(1, Lists.count(kattis.keySet(), name -> name.endsWith(".in")));
        assertContains(kattis.get("problem.en.tex"), "Sample output 1", "\\texttt{~*}");
    }

    @Test
    void samplesWithProseBetweenThemStayInPlace() throws IOException {
        Path pack = hydro(PYRAMID + "\nTwo rows.\n\n```input2\n1\n```\n\n```output2\n*\n```\n\nOne row.\n");
        String text = Jsoup.parse(
                        run("statement", pack, "--format", "html").exits(0).out())
                .text()
                .replaceAll("\\s+", " ");
        assertTrue(
                text.endsWith(
                        "Sample input 1 2 Sample output 1 * *** Two rows. Sample input 2 1 Sample output 2 * One row."),
                text);
    }

    @Test
    void aStatementInGbkIsNamedAndNeverGarbled() throws IOException {
        Path pack = hydro("");
        Files.writeString(pack.resolve("problem_en.md"), "求两倍。", Charset.forName("GBK"));
        Ran ran = run("statement", pack);
        assertContains(ran.err(), "problem_en.md is not UTF-8");
        assertFalse(ran.out().contains("\uFFFD"));
    }

    @Test
    void importNamesWhatTheConversionLost() throws IOException {
        Ran ran = run("import", hydro("<img src=\"file://gone.png\">"), "-o", folder.resolve("new"))
                .exits(0);
        assertContains(ran.out() + ran.err(), "gone.png is left out");
    }
}
