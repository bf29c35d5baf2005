package cairn.formats.markup;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import cairn.formats.read.PackageRoot;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexConverterTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private StatementContext context() {
        return new StatementContext(new PackageRoot("pack", folder), List.of(""), warnings::add);
    }

    private String markdown(String tex) {
        return new TexConverter(context(), "legend.tex").markdown(tex.replace('↵', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        a \\emph{b} {\\bf c} \\t{d_e}             @ a *b* **c** `d_e`
        50\\% of it % and a comment↵goes on     @ 50% of it goes on
        $a_i \\le 10^9$ and \\(b\\)               @ $a_i \\le 10^9$ and $b$
        \\[ x^2 \\]                             @ $$↵x^2↵$$
        ``so''~--- \\"o\\'{e} \\ldots              @ “so” — öé …
        2 * 3 * 4                             @ 2 \\* 3 \\* 4
        \\newcommand{\\most}{10^5}$n \\le \\most$   @ $n \\le 10^5$
        \\section*{Input} text                  @ ## Input↵↵text
        \\begin{tabular}[t]{c} a \\end{tabular} @ | a |↵| --- |
        \\begin{enumerate}\\item a \\begin{itemize}\\item b\\end{itemize}\\item c\\end{enumerate} @ 1. a↵↵   - b↵2. c
        \\begin{tabular}{|c|c|}\\hline a & $|b|$ \\\\ \\hline 1 & 2\\end{tabular} @ | a | $\\|b\\|$ |↵| --- | --- |↵| 1 | 2 |
        """)
    void texBecomesMarkdown(String tex, String expected) {

        assertEquals(expected.replace('↵', '\n'), markdown(tex));
        assertEquals(List.of(), warnings);
    }

    @Test
    void whatIsNotConvertedIsNamedWithItsLine() throws IOException {
        write(folder.resolve("map.png"), "");

        assertEquals(
                "![](<map.png>)\n\nkept",
                markdown(
                        "\\includegraphics[width=3cm]{map}↵% note↵\\fancy{kept}↵\\begin{tikzpicture}x\\end{tikzpicture}↵\\includegraphics{gone.mps}"));
        assertContains(
                String.join("\n", warnings),
                "legend.tex:3: \\fancy is not converted",
                "legend.tex:4: the tikzpicture",
                "legend.tex:5: the picture gone.mps");
    }

    @Test
    void anEndlessMacroEndsAndDeepBracesAreRefused() {
        assertContains(markdown("\\def\\a{\\a\\a}\\a end"), "end");
        assertThrows(UsageException.class, () -> markdown("{".repeat(100_000)));
    }

    @Test
    void htmlKeepsItsListsAndItsTextAsText() {
        assertEquals(
                "a \\<b> **c** $x<y$\n\n- d\n- e",
                new HtmlConverter(context())
                        .markdown(
                                "<p>a &lt;b&gt; <b>c</b> \\(x&lt;y\\)</p><script>f()</script><ul><li>d</li><li>e</li></ul>"));
    }
}
