package cairn.formats.markup;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.problem.OriginalText.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TexConverterTest {
    @TempDir
    Path folder;

    private Converted converted(String tex) {
        return Converted.of(folder, Kind.KATTIS_TEX, tex);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        a \\emph{b} {\\bf c} \\t{d_e--}           @ a *b* **c** `d_e--`
        50\\% of it % and a comment↵goes on     @ 50% of it goes on
        a \\iffalse jury \\ifx b \\fi \\else c \\fi d\\begin{comment}e\\end{comment} @ a c d
        $a_i \\le 10^9$ and \\(b\\)               @ $a_i \\le 10^9$ and $b$
        \\[ x^2 \\]                             @ $$↵x^2↵$$
        ``so''~--- \\"o\\'{e} Bj\\o rn \\ldots     @ “so” — öé Bjørn …
        2 * 3 * 4                             @ 2 \\* 3 \\* 4
        \\newcommand{\\most}{10^5}$n \\le \\most$   @ $n \\le 10^5$
        \\newcommand{\\f}[2][7]{#1 mod #2}\\def\\g#1{$\\le#1$}\\f{9}, \\f[1]{2} \\g x @ 7 mod 9, 1 mod 2 $\\le x$
        \\section*{Input} text                  @ ## Input↵↵text
        10\\textsuperscript{9} a\\textsubscript{1} \\sout{old} \\phantom{hidden} @ 10<sup>9</sup> a<sub>1</sub> <del>old</del>
        \\epigraph{Two is company.}{A proverb}Double it. @ > Two is company.↵> ↵> — A proverb↵↵Double it.
        See Figure~\\ref{b}.\\begin{figure}[h]\\caption{A}\\caption{B}\\label{b}\\end{figure} @ See Figure 2.↵↵Figure 1: A↵↵Figure 2: B
        \\verb|a%b| \\url{https://x.example/a%20b} @ `a%b` [https://x.example/a%20b](https://x.example/a%20b)
        \\begin{verbatim}↵  *↵ *%*↵\\end{verbatim} @ ```↵  *↵ *%*↵```
        \\begin{enumerate}\\item a \\begin{itemize}\\item[x] b\\end{itemize}\\item c\\end{enumerate} @ 1. a↵   ↵   - x b↵↵2. c
        \\begin{tabular}[t]{|c|c|}\\hline a & $|b|$ \\\\ \\hline 1 & 2 \\\\ \\hline\\end{tabular} @ |a|$\\|b\\|$|↵|---|---|↵|1|2|
        """)
    void texBecomesMarkdown(String tex, String expected) {
        Converted converted = converted(tex);
        assertEquals(expected, converted.body());
        assertEquals("", converted.losses());
    }

    @Test
    void whatIsNotConvertedIsNamedWithItsLine() {
        Converted converted = converted(
                "a↵% note↵\\fancy{kept}↵\\begin{tikzpicture}x\\end{tikzpicture}↵\\includegraphics{gone.mps}\\ref{none}");
        assertEquals("a kept ?", converted.body());
        assertContains(
                converted.losses(),
                "s: line 3: \\fancy is not converted",
                "line 4: the tikzpicture",
                "the picture gone.mps",
                "the reference to none");
    }

    @Test
    void onlyThePackagesOwnFilesAreIncluded() throws IOException {
        write(folder.resolve("secret.tex"), "secret");
        write(folder.resolve("pack/part.tex"), "\\emph{part}");
        Converted converted = Converted.of(folder.resolve("pack"), Kind.KATTIS_TEX, "\\input{part} \\input{../secret}");
        assertEquals("*part*", converted.body());
        assertEquals(Set.of("part.tex"), converted.original().files().keySet());
        assertContains(converted.losses(), "../secret");
    }

    @Test
    void theCheckNamesAWordThatIsMissing() {
        assertContains(
                ConversionCheck.missingFromTex("Print \\emph{109} % not 8", SourcePage.ofHtml("Print 10"))
                        .orElseThrow(),
                "\"109\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\def\\a{\\a\\a}\\a", "{", "\\begin{quote}", "\\emph{"})
    void whatNeverEndsIsRefused(String tex) {
        assertTrue(converted(tex.repeat(10_000)).isLeftOut());
    }
}
