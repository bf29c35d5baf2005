package cairn.statement;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Ran;
import cairn.Twice;
import cairn.cli.Cairn;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookletTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeARound() throws IOException {
        for (String name : List.of("First", "Second")) {
            Twice.named(folder.resolve("spring"), name, "").with("samples/1.in", "1\n5\n");
        }
        Path first = folder.resolve("spring/first");
        write(first.resolve("statement.zh.md"), "# 两倍 & 50%\n\n![图](map.png)\n\n## 输入格式\n\n## 输出格式\n");
        ImageIO.write(
                new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB),
                "png",
                first.resolve("map.png").toFile());
    }

    private Ran statement(Object... args) {
        return Cairn.run(Stream.concat(Stream.of("statement", folder.resolve("spring")), Stream.of(args))
                .toArray());
    }

    @Test
    void aRoundHasACoverAndLetters() {
        statement().exits(0).prints("# spring", "| B | Twice | 1 s | 256 MiB |", "# A. Twice", "# B. Twice");
        statement("--format", "html", "--title", "<b>Spring")
                .exits(0)
                .prints("<h1>&lt;b&gt;Spring</h1>", "<h1>B. Twice</h1>", "break-before: page");
    }

    @Test
    void aProblemWithoutTheLanguageFallsBackToAnother() {
        statement("--language", "zh")
                .exits(0)
                .prints("| | 题目 |", "# A. 两倍", "# B. Twice")
                .tells("second: warning: it has no statement in zh");
        statement("--language", "fr").exits(2).tells("unknown language");
    }

    @Test
    void aStatementOfOnlyHeadingsIsNoTranslation() throws IOException {
        write(folder.resolve("spring/first/statement.md"), "# First\n\n## Input\n\n## Output\n");
        statement("--language", "en")
                .exits(0)
                .prints("# A. 两倍")
                .tells("only headings is left out", "no statement in en");
        Files.delete(folder.resolve("spring/first/statement.zh.md"));
        statement().exits(0).tells("statement.md has only headings");
    }

    @ParameterizedTest
    @CsvSource({"a.html, <!DOCTYPE", "A.HTM, <!DOCTYPE", "a.tex, documentclass", "a.txt, # spring"})
    void theFileExtensionChoosesTheFormat(String name, String text) throws IOException {
        statement("-o", folder.resolve(name)).exits(0);
        assertContains(Files.readString(folder.resolve(name)), text);
    }

    @Test
    void latexIsAWholeDocumentWithItsPicturesBesideIt() throws IOException {
        statement(
                        "--language",
                        "zh",
                        "--format",
                        "tex",
                        "--title",
                        "\\input{x}",
                        "-o",
                        folder.resolve("print/round.tex"))
                .exits(0);
        assertContains(
                Files.readString(folder.resolve("print/round.tex")),
                "\\documentclass",
                "{ctex}",
                "\\cover{\\textbackslash{}input\\{x\\}}",
                "\\problem{A. 两倍 \\& 50\\%}",
                "{round-pictures/A/}",
                "\\end{document}");
        assertEquals(
                -1,
                Files.mismatch(
                        folder.resolve("spring/first/map.png"), folder.resolve("print/round-pictures/A/map.png")));
    }

    @Test
    void thePdfHasAPageForTheCoverAndForEachProblem() throws Exception {
        needs("chromium", "pdftotext");
        statement("--format", "pdf").refuses(2, "add -o");
        statement("-o", folder.resolve("round.pdf")).exits(0);
        List<String> pages = List.of(Ran.process(folder, Map.of(), "", "pdftotext", "round.pdf", "-")
                .out()
                .split("\f"));
        assertEquals(
                List.of("spring", "A. Twice", "B. Twice"),
                pages.stream()
                        .map(page -> page.lines().findFirst().orElseThrow())
                        .toList());
    }

    @Test
    void problemLettersContinueAfterZ() {
        assertEquals(
                List.of("Z", "AA", "BA"),
                Stream.of(25, 26, 52).map(Booklet::letter).toList());
    }
}
