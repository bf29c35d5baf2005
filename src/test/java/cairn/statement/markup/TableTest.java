package cairn.statement.markup;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    private static final String TABLE = "| $|s|$ | b |\n|:-:|--:|\n| $\\|t\\|$ | x \\| y & z |\n";

    private static String latex(String markdown) {
        return MarkdownToLatex.render(Markdown.parse(markdown));
    }

    @Test
    void aBarInMathsEndsNoCellWithOrWithoutItsBackslash() {
        assertContains(
                MarkdownToHtml.render(Markdown.parse(TABLE), Picture::name),
                "<th align=\"center\"><span class=\"maths\">$|s|$</span></th>",
                "<td align=\"center\"><span class=\"maths\">$|t|$</span></td>",
                "<td align=\"right\">x | y &amp; z</td>");
        assertEquals(
                "|$\\|s\\|$|b|\n|:---:|---:|\n|$\\|t\\|$|x \\| y \\& z|\n",
                MarkdownDialect.COMMON.render(Markdown.parse(TABLE), Picture::name));
        assertContains(latex(TABLE), "\\begin{tabular}{|c|r|}", "$|t|$ & x \\textbar{} y \\& z \\tabularnewline");
    }

    @Test
    void aCellWithoutAColumnIsReportedWithItsLine() {
        List<Integer> lines = new ArrayList<>();
        MarkdownParser.parse(
                "$$\nx\n$$\n\n" + TABLE + "| a | b | |\n| `a|b` | c |\n", (line, cause) -> lines.add(line));
        assertEquals(List.of(9), lines);
    }

    @Test
    void onlyTheLongColumnWraps() {
        assertContains(
                latex("| no | text |\n|-|-|\n| 1 | " + "word ".repeat(40) + "|"),
                "{|l|p{0.897\\textwidth}|}",
                "1 & \\raggedright word");
    }

    @Test
    void manyColumnsGetASmallFont() {
        assertContains(latex("| 123456 ".repeat(12) + "|\n" + "|-".repeat(12) + "|"), "\\scriptsize");
    }

    @Test
    void aLongTableIsSplitAndRepeatsItsHeader() {
        String tex = latex("| head |\n|-|\n" + "| row |\n".repeat(61));
        assertEquals(3, tex.lines().filter(line -> line.contains("head")).count());
        assertEquals(61, tex.lines().filter(line -> line.startsWith("row")).count());
    }
}
