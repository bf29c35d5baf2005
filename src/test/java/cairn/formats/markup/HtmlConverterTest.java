package cairn.formats.markup;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.problem.OriginalText;
import cairn.problem.OriginalText.Kind;
import cairn.support.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlConverterTest {
    @TempDir
    Path folder;

    private void assertConverts(Kind markup, String source, String expected) {
        Converted converted = Converted.of(folder, markup, source);
        assertEquals(expected, converted.body());
        assertEquals("", converted.losses());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        2<sup>n-1</sup> a<sub>i+1</sub> <del>100</del> 1000 <u>not</u> @ 2<sup>n-1</sup> a<sub>i+1</sub> <del>100</del> 1000 <u>not</u>
        <p>x</p><h1>All modulo 7</h1><h3>More</h3>       @ x↵↵## All modulo 7↵↵### More
        <pre>  *↵ ***↵*****</pre>                       @ ```↵  *↵ ***↵*****↵```
        <pre>10<sup>9</sup><br>```</pre>                @ ````↵10^{9}↵```↵````
        <ol start=3><li>a<ul><li>b</ul><li>c</ol>       @ 3. a↵   ↵   - b↵↵4. c
        <ol><li>a</ol><ol><li>b</ol>                    @ 1. a↵↵1) b
        <p><li>a</li></p>                               @ - a
        <table><tr><td>a|b<td><p>x<p>y<tr><td>1<td>$|s|$</table> @ |a\\|b|x<br>y|↵|---|---|↵|1|$\\|s\\|$|
        <table><tr><td colspan=2>a<td>b<tr><td rowspan=2>1<td>2<td>3<tr><td>4<td>5</table> @ |a||b|↵|---|---|---|↵|1|2|3|↵|1|4|5|
        <table><tr><td><pre>1↵2</pre><td><pre>3</pre></table> @ |1<br>2|3|↵|---|---|
        <b>bold </b>text 是<b>“好”</b>的                 @ <strong>bold</strong> text 是<strong>“好”</strong>的
        <b>bold </b>text <i>n</i>th                     @ **bold** text *n*th
        <del><p>a</p><p>b</p></del>                     @ <del>a</del>↵↵<del>b</del>
        Pay $5 or $7 for a &lt;u&gt;x&lt;/u&gt;         @ Pay \\$5 or \\$7 for a \\<u\\>x\\</u\\>
        vector<int> if a<b and c>d                      @ vector\\<int\\> if a\\<b and c\\>d
        \\(x&lt;y\\), $$$n$$$, 2$^n$ and \\[z\\]         @ $x< y$, $n$, 2 $^n$ and ↵$$↵z↵$$
        <p>1. a</p><p># b<br>- c</p>                    @ 1\\. a↵↵\\# b  ↵\\- c
        a<!-- jury: 2n --><p style="display:none">42</p><script>f()</script> @ a
        <a href="javascript:f()">a</a> <a href="https://x.example/a_b">b</a> @ a [b](https://x.example/a_b)
        <span class='md'>↵## A↵↵- *b*↵- $c_i$↵</span>   @ ## A↵↵- *b*↵- $c_i$
        [md]$a&lt;b$ &lt;p&gt; `&lt;p&gt;`↵↵> c[/md]     @ $a< b$ \\<p\\> `<p>`↵↵> c
        <p>a</p>[md]**b**↵↵1. c[/md]                    @ a↵↵**b**↵↵1. c
        """)
    void htmlBecomesMarkdown(String html, String expected) {
        assertConverts(Kind.HTML, html, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        <span class="katex"><span class="katex-mathml"><math><semantics><mn>30</mn><annotation encoding="application/x-tex">30\\%</annotation></semantics></math></span><span class="katex-html">30%</span></span> @ $30\\%$
        <span class="MathJax_Preview">n</span><span class="MathJax"><nobr>n</nobr></span><script type="math/tex">n<m</script> @ $n< m$
        <div class="MathJax_Display"><span class="MathJax">n</span></div><script type="math/tex; mode=display">n</script> @ $$↵n↵$$
        <mjx-container><mjx-math></mjx-math><mjx-assistive-mml><math><msup><mn>10</mn><mn>9</mn></msup><mo>≤</mo><mi>n</mi></math></mjx-assistive-mml></mjx-container> @ ${10}^{9} \\le n$
        """)
    void renderedMathsBecomesItsTexOnce(String html, String expected) {
        assertConverts(Kind.HTML, html, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
        <h2>Input</h2><p>$a<k$, <i>n</i></p>↵↵**b** 10<sup>9</sup> @ ## Input↵↵$a< k$, *n*↵↵**b** 10<sup>9</sup>
        $a_i * b_i * \\{c\\}$ and `$x$ <!-- y -->`         @ $a_i * b_i * \\{c\\}$ and `$x$ <!-- y -->`
        ~~100~~ 1000, $a~~b~~c$                          @ <del>100</del> 1000, $a~~b~~c$
        ### Input↵↵a↵<!-- x↵↵y -->                       @ ## Input↵↵a
        """)
    void hydrosMarkdownMayHoldHtml(String markdown, String expected) {
        assertConverts(Kind.HYDRO, markdown, expected);
    }

    @Test
    void whatIsLostIsNamed() {
        String html =
                "<img src=gone.png><a href=rules.pdf>here</a> $\\fancy$ <svg></svg> <span class=katex>x2</span><ol type=a><li>b</ol>";
        assertContains(
                Converted.of(folder, Kind.HTML, html).losses(),
                "the picture gone.png",
                "the link to rules.pdf",
                "\\fancy",
                "svg",
                "\"x2\"",
                "numbered 1, 2, 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        10<sup>9</sup>     @ 109
        <p>1</p><p>2</p>   @ 12
        n                  @ nnn
        a b                @ b a
        a <img src=x>      @ a
        <del>100</del> 5   @ 100 5
        """)
    void theCheckSeesWhatAConverterSpoils(String html, String spoilt) {
        assertTrue(ConversionCheck.difference(SourcePage.ofHtml(html), spoilt).isPresent());
    }

    @Test
    void theOriginalLosesOnlyItsComments() {
        OriginalText kept = Converted.of(folder, Kind.HYDRO, "<P>a  <!-- jury --></P>↵↵`<!-- b -->`")
                .original();
        assertEquals("<P>a  </P>\n\n`<!-- b -->`", kept.text());
        assertEquals(Optional.of(Kind.HYDRO), kept.markup());
    }

    @ParameterizedTest
    @ValueSource(strings = {"<p onclick=f()>a</p>", "a<script>f()</script>", "<p>`a<!-- b -->`</p>"})
    void aScriptOrAHiddenCommentIsNeverCopied(String source) {
        assertEquals(
                Optional.empty(),
                Converted.of(folder, Kind.HYDRO, source).original().markup());
    }

    @Test
    void anUnclosedPreIsClosedAndDeepNestingIsRefused() {
        assertConverts(Kind.HTML, "<pre>a  b", "```↵a  b↵```");
        assertTrue(Converted.of(folder, Kind.HTML, "<pre>a ".repeat(12_000)).isLeftOut());
        assertTrue(Converted.of(folder, Kind.HYDRO, "<div>".repeat(100_000)).isLeftOut());
    }

    /** Random markup around characters that Markdown treats specially must read back as it was shown. */
    @Test
    void randomPagesSurvive() {
        List<String> pieces = List.of(
                ("<b> </b> <i> </i> <sup> </sup> <del> </del> <code> </code> <p> </p> <br> <ul><li> <li> </ul> <ol><li> </ol> <h3> </h3> <blockquote> </blockquote>"
                                + " <table><tr><td> <td> <tr><td> </table> <pre>a</pre> \\(x\\) \\(a=\\) 1 23 a 字 * _ ` # - + . ) ! [ ] ( | ~ = &lt; &gt; &amp; &nbsp; &#32; &#32; “ ，")
                        .split(" "));
        List<String> spoilt = new ArrayList<>();
        Random random = new Random(1);
        for (int round = 0; round < Integer.getInteger("rounds", 300); round++) {
            String html = String.join("", Lists.indexed(14, any -> pieces.get(random.nextInt(pieces.size()))));
            String losses = Converted.of(folder, Kind.HTML, "<p>x</p>" + html).losses();
            boolean isStruckCode = html.contains("<pre>") && html.contains("<del>");
            spoilt.addAll(losses.isEmpty() || isStruckCode ? List.of() : List.of(html + " " + losses + "\n"));
        }
        assertEquals(List.of(), spoilt);
    }
}
