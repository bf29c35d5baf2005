package cairn.statement.markup;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TexNormalizerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 \\le n \\le 2 \\times 10^5",
                "\\sum\\limits_{i=1}^n a_i^2 \\bmod (10^9+7)",
                "\\left\\lfloor \\frac{a}{b} \\middle| c \\right\\rfloor",
                "f''(x) + g'^2 + \\sqrt[3]{x}",
                "\\begin{cases}1 & \\text{if odd} \\\\[2pt] 0 & 50\\%\\end{cases}",
                "\\begin{array}{l|r}a & b \\\\\\hline c & d\\end{array}",
                "\\operatorname{lcm}(a, b) + {n \\choose k} + \\textcolor{red}{x}",
                "10\\,000\\ x"
            })
    void commonFormulasPassAsTheyAre(String tex) {
        assertEquals(tex, TexNormalizer.normalize(tex));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a \\lt b \\in\\R => a < b \\in\\mathbb{R}
            a≤b×π => a\\le b\\times\\pi
            x_{最大} => x_{\\text{最大}}
            \\text{a≤b, if $x$} => \\text{a\\(\\le\\)b, if \\(x\\)}
            {\\rm d}x => {\\mathrm{d}}x
            x^\\frac12 => x^{\\frac{1}{2}}
            [a] \\\\ [b] => \\begin{gathered}{}[a] \\\\{} [b]\\end{gathered}
            \\begin{align*}a&=b\\end{align*} => \\begin{aligned}a&=b\\end{aligned}
            x \\tag{1} => x \\qquad(\\text{1})
            """)
    void commandsOfOnlyLatexOrKatexAreRewritten(String tex, String portable) {
        assertEquals(portable, TexNormalizer.normalize(tex));
        assertEquals(portable, TexNormalizer.normalize(portable));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\input",
                "\\include",
                "\\write",
                "\\openout",
                "\\read",
                "\\def",
                "\\let",
                "\\newcommand",
                "\\csname",
                "\\catcode",
                "\\directlua",
                "\\url",
                "\\href",
                "\\includegraphics",
                "\\verb",
                "\\htmlClass",
                "\\]"
            })
    void noCommandReachesAFileOrDefinesAnything(String command) {
        assertContains(refusal("x" + command + "{a}"), command + " is not among the commands");
        assertContains(refusal("\\text{" + command + "{a}}"), command + " is not among the commands");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            ^^5cinput => lacks an argument
            \\text{^^5cinput} => ^ is not allowed in text
            50% => % must be written \\%
            a#b => # must be written \\#
            a & b => & must be written \\&
            \\text{a_b} => _ must be written \\_
            {a => { lacks its }
            a} => } closes nothing
            a\\) => \\) closes nothing
            \\end{document} => \\end closes nothing
            \\begin{filecontents}{a}\\end{filecontents} => the environment filecontents
            \\begin{cases}a\\end{document} => needs \\end{cases}
            \\begin{cases}a&b&c\\end{cases} => more cells than the 2
            \\begin{array}{@{\\input{a}}l}a\\end{array} => columns such as
            \\hspace{\\input{a}} => a length
            \\color{teal} => one of red
            \\left( a => \\left lacks its \\right
            \\left a \\right) => needs a bracket
            \\frac{a} => \\frac lacks an argument
            a^b^c => double superscript
            a_b^c_d => double subscript
            a\\limits_b => must follow an operator
            a \\over b \\over c => a second \\over
            \\text{\\frac12} => \\frac is not allowed in text
            """)
    void latexErrorsAreRejectedWithTheirCause(String tex, String cause) {
        assertContains(refusal(tex), cause);
    }

    @Test
    void endlessNestingIsRefused() {
        assertContains(refusal("{".repeat(100_000)), "nested more than 40 deep");
        assertContains(refusal("\\text" + "{".repeat(100_000)), "nested more than 40 deep");
    }

    private static String refusal(String tex) {
        return assertThrows(TexTokens.InvalidTexException.class, () -> TexNormalizer.normalize(tex))
                .getMessage();
    }
}
