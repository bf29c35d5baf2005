package cairn.statement;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import cairn.Ran;
import cairn.Twice;
import cairn.cli.Cairn;
import cairn.formats.write.Packages;
import cairn.released.Released;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pictures and maths on their way from a folder into a page or a package. */
class PicturesTest {
    @TempDir
    Path folder;

    private Twice twice;
    private String map;

    @BeforeEach
    void writeProblem() throws IOException {
        twice = Twice.in(folder, "");
        map = Base64.getEncoder().encodeToString(Files.readAllBytes(draw("map.png", "png", 368)));
    }

    private Path draw(String name, String type, int width) throws IOException {
        Path file = twice.path().resolve(name);
        Files.createDirectories(file.getParent());
        ImageIO.write(new BufferedImage(width, 10, BufferedImage.TYPE_INT_RGB), type, file.toFile());
        return file;
    }

    private void story(String markdown) throws IOException {
        twice.with("statement.md", "# Twice\n\n" + markdown + "\n\n## Input\n\nIn.\n\n## Output\n\nOut.\n");
    }

    private Ran print(String format, String story) throws IOException {
        story(story);
        return twice.run("statement", "--format", format);
    }

    private Map<String, String> pack(String format) throws IOException {
        twice.run("package", "--format", format, "-o", twice.out()).exits(0);
        return Packages.files(twice.out().resolve(format + "/twice.zip"));
    }

    @Test
    void thePageHoldsItsPicturesScriptAndFonts() throws IOException {
        Ran page = print("html", "$x$ ![a \"map\"](map.png)")
                .prints("<img src=\"data:image/png;base64," + map + "\" alt=\"a &quot;map&quot;\"", "katex.render(");
        assertEquals("", page.err());
        assertEquals(20, page.out().split("url\\(data:font/woff2;base64,d09GMg").length - 1);
        assertFalse(page.out().contains("url(fonts"));
        assertFalse(print("html", "$5").exits(0).out().contains("<script"));
    }

    @Test
    void aCommentIsNeverPublished() throws IOException {
        twice.with("editorial.md", "Double <!-- JURY -->it.");
        String story = "a<!-- JURY -->b\n\n<!-- JURY\n\n$\\input$ JURY -->\n\n`<!-- code -->`";
        for (String format : List.of("md", "html", "tex")) {
            assertFalse(print(format, story).prints("ab", " code ").out().contains("JURY"), format);
        }
        assertFalse(pack("hydro").toString().contains("JURY"));
        assertContains(print("md", "a\n\n<!-- JURY").exits(3).err(), "statement.md:5: the comment is never closed");
    }

    @Test
    void pairedTagsAreStylesAndOtherHtmlIsText() throws IOException {
        String story = "2<sup>n</sup> <del>1</del> <u> <b>x</b>";
        print("html", story).prints("2<sup>n</sup> <del>1</del> &lt;u&gt; &lt;b&gt;x&lt;/b&gt;");
        print("tex", story).prints("2\\textsuperscript{n} \\sout{1}");
    }

    @Test
    void everyPackageCarriesThePictures() throws IOException {
        story("![m](map.png)");
        draw("why.png", "png", 5);
        twice.with("editorial.md", "$a_i$ ![w](why.png)");
        Map<String, String> hydro = pack("hydro");
        assertContains(hydro.get("twice/problem_en.md"), "![m](file://map.png)");
        assertEquals("$a_i$ ![w](./file/why.png)\n", hydro.get("twice/solution/editorial.md"));
        assertEquals(List.of("twice/additional_file/map.png", "twice/additional_file/why.png"), pictures(hydro));
        Map<String, String> kattis = pack("kattis");
        assertContains(
                kattis.get("twice/problem_statement/problem.en.tex"),
                "\\begin{center}\n\\includegraphics[width=0.500\\textwidth]{map.png}\n\\end{center}");
        assertEquals(List.of("twice/problem_statement/map.png"), pictures(kattis));
        assertEquals(List.of("twice/solution/why.png", "twice/statement/map.png"), pictures(pack("icpc")));
        assertContains(pack("domjudge").get("problem_statement/problem.html"), "base64," + map);
    }

    private static List<String> pictures(Map<String, String> files) {
        return files.keySet().stream()
                .filter(name -> name.matches(".*[.](png|jpg)"))
                .toList();
    }

    @Test
    void fpsGivesEachUseItsOwnUrl() throws IOException {
        twice.with("statement.md", "# T\n\n![a](map.png)\n\n## I\n\n## O\n\n## Notes\n\n![b](map.png)\n");
        twice.run("package", "--format", "fps", "-o", twice.out()).tells("QDUOJ does not show the picture map.png");
        assertContains(
                Files.readString(twice.out().resolve("fps/twice.xml")),
                "<img src=\"/cairn/1/map.png\" alt=\"a\"",
                "<img src=\"/cairn/2/map.png\" alt=\"b\"",
                "<img><src><![CDATA[/cairn/2/map.png]]></src>\n<base64><![CDATA[" + map + "]]></base64>\n</img>");
    }

    @Test
    void oddNamesBecomeFlatAndDistinctWithTheExtensionOfTheirContent() throws IOException {
        draw("图 1.png", "png", 5);
        draw("img/map.png", "jpg", 5);
        story("![a](<图 1.png>) ![a](%E5%9B%BE%201.png) ![b](img/map.png) ![c](./map.png)");
        assertEquals(
                List.of("1-HASH.png", "map-HASH.jpg", "map.png"),
                pictures(pack("hydro")).stream()
                        .map(name -> name.replaceFirst(".*/", "").replaceFirst("[0-9a-f]{8}", "HASH"))
                        .toList());
    }

    @Test
    void aPictureFromElsewhereIsRefusedByName() throws IOException {
        Path outside = draw("../outside.png", "png", 5).normalize();
        Files.createSymbolicLink(twice.path().resolve("link.png"), outside);
        Files.createSymbolicLink(twice.path().resolve(".up"), folder);
        twice.with("text.png", "no picture");
        Map<String, String> causes = Map.of(
                "../outside.png",
                "inside the problem's folder",
                "%2E%2E/outside.png",
                "inside the problem's folder",
                outside.toString(),
                "inside the problem's folder",
                "file://map.png",
                "inside the problem's folder",
                "link.png",
                "leads out",
                ".up/outside.png",
                "leads out",
                "lost.png",
                "no such file",
                "text.png",
                "it is not PNG",
                "Twice.java",
                "must end in");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            print("html", "![a](<" + cause.getKey() + ">)")
                    .refuses(3, "statement.md: the picture " + cause.getKey(), cause.getValue());
        }
    }

    @Test
    void aTypeThatAFormatCannotShowIsRefusedWithTheWayOut() throws IOException {
        twice.with("a.svg", "<?xml version=\"1.0\"?>\n<svg/>").with("a.pdf", "%PDF-1.4");
        print("html", "![a](a.svg)").prints("data:image/svg+xml;base64,");
        print("tex", "![a](a.svg)").refuses(2, "LaTeX cannot show the SVG picture", "a.svg", "save it as PNG");
        print("tex", "![a](a.pdf)").prints("{a.pdf}").tells("put it beside the text as a.pdf");
        print("html", "![a](a.pdf)").refuses(2, "HTML cannot show the PDF picture");
    }

    @Test
    void aRemotePictureIsALinkAndAWarning() throws IOException {
        String story = "![a](https://example.invalid/a.png)";
        print("html", story)
                .prints("href=\"https://example.invalid/a.png\">a</a>")
                .tells("a.png is not fetched");
        print("tex", story).prints("a (\\texttt{https://example.invalid/a.png})");
        print("md", story).prints(story);
    }

    @Test
    void whatOnlyLooksLikeAPictureIsWarnedOf() throws IOException {
        print("html", "![a](my map.png) <img src=\"map.png\">")
                .prints("&lt;img src=")
                .tells("![a](my map.png) is only text", "<img src=\"map.png\"> is only text");
    }

    @Test
    void aUsedPictureCountsAmongTheSources() throws IOException {
        draw("img/a b.png", "png", 5);
        story("![a](<img/a b.png>)");
        String first = manifest();
        draw("map.png", "png", 6);
        assertEquals(first, manifest());
        draw("img/a b.png", "png", 6);
        assertNotEquals(first, manifest());
    }

    private String manifest() throws IOException {
        twice.build().exits(0);
        return twice.built("manifest.json");
    }

    @Test
    void unsafeMathsIsRefusedWithItsFileAndLine() throws IOException {
        print("tex", "a\n$\\input{b}$").refuses(3, "statement.md:4: ", "\\input is not among");
        story("Fine.");
        twice.with("editorial.md", "\n$50%$");
        twice.run("package", "--format", "hydro", "-o", twice.out()).refuses(3, "editorial.md:2: ", "\\%");
    }

    @Test
    void aTitleKeepsItsMaths() throws IOException {
        twice.with("statement.md", "# *The* $k$th & last\n\n## I\n\n## O\n");
        twice.run("statement", "--format", "tex").prints("\\problemname{The $k$th \\& last}");
        twice.run("statement", "--format", "html").prints("<h1>The <span class=\"maths\">$k$</span>th &amp; last</h1>");
        twice.run("statement").prints("# The $k$th \\& last\n\n## I");
    }

    @Test
    void aPluginWithoutAFolderKeepsWorkingWithWarnings() throws IOException {
        Path plugin = Released.sum(folder, "Add up some integers.", "![a map](map.png) $#.#$ $n$");
        Cairn.run("statement", "sum", "--plugin", plugin)
                .exits(0)
                .prints("a map \\$#.#\\$ $n$")
                .tells("the picture map.png is replaced by its description", "in en:2: in the maths \"#.#\"");
    }
}
