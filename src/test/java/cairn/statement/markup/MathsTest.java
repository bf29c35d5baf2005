package cairn.statement.markup;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.statement.FpsStatement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MathsTest {
    private static List<String> formulas(String markdown) {
        return Markdown.findAll(Markdown.parse(markdown), MathsNode.class).stream()
                .map(maths -> (maths.display ? "display " : "") + maths.tex)
                .toList();
    }

    private static String html(String markdown) {
        return MarkdownToHtml.render(Markdown.parse(markdown), Picture::name);
    }

    private static String markdown(String markdown) {
        return MarkdownDialect.COMMON.render(Markdown.parse(markdown), Picture::name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "costs $5 and $7",
                "costs 5$ and 7$",
                "from $5-$7, or $5/$7",
                "$ 5 and $ 7",
                "5 $, 7 $ or 9 $.",
                "$ 5 + $ 7",
                "价格为$5，另一个为$7。",
                "美元符号 $ 和井号 $ 不同",
                "the signs '$', '#' and '$'",
                "a **$** is gold; each **$** counts",
                "$HOME/$USER",
                "\\$x\\$",
                "`$x$` and `$` or `y$`",
                "$5 for `a$b`",
                "```\n$x$\n$$\n\\input\n$$\n```",
                "    $x$ $\\input$",
                "$$$ or $$$",
                "$$ is much and $$ is more",
                "$$",
                "$a\n\nb$",
                "- $a\n- b$",
                "| $5 | $ |\n|-|-|\n| $ | 7$ |",
                "[a](http://x/$b$c) <http://x/$b$c>"
            })
    void theseDollarsAreNotMaths(String markdown) {
        assertEquals(List.of(), formulas(markdown));
        assertEquals(
                markdown.chars().filter(c -> c == '$').count() + (markdown.contains("<http") ? 2 : 0),
                html(markdown).chars().filter(c -> c == '$').count());
    }

    @Test
    void aPriceDoesNotSwallowTheNextFormula() {
        assertEquals(List.of("n"), formulas("costs $5 and $n$ more"));
        assertEquals(List.of("n"), formulas("价格$5，共$n$个"));
    }

    @Test
    void spacedFormulasCountIfTheyLookLikeTex() {
        assertEquals(List.of("x^2", "n", "1 \\le n", "a + b"), formulas("$ x^2 $, $ n $, $1 \\le n $ 和 $ a + b$"));
    }

    @Test
    void mathsIsAllowedWhereverTextIs() {
        assertEquals(
                List.of("a", "b", "c", "d", "e", "f", "|s|", "k"),
                formulas("# $a$\n\n- $b$$c$\n\n> **$d$**个[$e$](x)\n\n有$f$个\n\n| $|s|$ |\n|-|\n| $k$th |"));
    }

    @Test
    void nothingInMathsIsMarkup() {
        assertEquals("<p><span class=\"maths\">$a_i * b_j * c$</span> <em>d</em></p>\n", html("$a_i * b_j * c$ *d*"));
        assertEquals(List.of("display a - b + c = d"), formulas("$$\na\n- b\n\n+ c\n=\nd\n$$"));
        assertEquals(List.of("display a > b"), formulas("> $$\n> a\n> > b\n> $$"));
    }

    @Test
    void lineEndsAndAByteOrderMarkMakeNoDifference() {
        String text = "# T\n\n$$\nx\n$$\n\n| a |\n|-|\n| $b$ |\n";
        assertEquals(html(text), html("\uFEFF" + text.replace("\n", "\r\n")));
    }

    @Test
    void aDisplayedFormulaGetsLinesOfItsOwn() {
        assertEquals("- so\n  $$\n  x^2\n  $$\n  holds\n", markdown("- so $$x^2$$ holds"));
        assertEquals("so\\[x^2\\]holds\n\n", MarkdownToLatex.render(Markdown.parse("so $$x^2$$ holds")));
        assertEquals("## $\\displaystyle x$\n", markdown("## $$x$$"));
    }

    @Test
    void boldMathsBetweenChineseWordsStaysBoldOnAJudge() {
        assertEquals("求 **$x$** 的值，**$y$**。\n", markdown("求**$x$**的值，**$y$**。"));
    }

    @Test
    void mathsCarriesNoHtml() {
        assertEquals("$< img src=x>[ b] (c)$\n", markdown("$<img src=x>[b](c)$"));
        assertEquals("<p><span class=\"maths\">$&lt; /span&gt;$</span></p>\n", html("$</span>$"));
    }

    @Test
    void aJudgeThatSearchesThePageFindsOnlyTheMaths() {
        String text = "$5 for $\\sqrt[3]{x}$ \\\\(";
        assertEquals(
                "<p><span>$</span>5 for <span class=\"maths\">$\\sqrt[3]{x}$</span> <span>\\</span>(</p>\n",
                FpsStatement.protectText(html(text)));
        assertEquals(
                "<span>\\$</span>5 for $\\sqrt[3]{x}$ <span>\\\\</span>(\n",
                MarkdownDialect.HYDRO.render(Markdown.parse(text), Picture::name));
    }

    @Test
    void anInvalidFormulaIsReportedWithItsLineAndStaysText() {
        List<String> faults = new ArrayList<>();
        String text = "$$\nx\n$$\n\n$$\na\n\\input{b}\n$$";
        String latex =
                MarkdownToLatex.render(MarkdownParser.parse(text, (line, cause) -> faults.add(line + ": " + cause)));
        assertEquals(
                List.of("7: in the maths \"a \\input{b}\", \\input is not among the commands that are safe and that"
                        + " every judge has (write a literal dollar sign as \\$)"),
                faults);
        assertEquals("\\[x\\]\n\n\\$\\$\na\n\\textbackslash{}input\\{b\\}\n\\$\\$\n\n", latex);
    }
}
