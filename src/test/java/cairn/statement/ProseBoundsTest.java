package cairn.statement;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.problem.Task;
import cairn.statement.markup.Markdown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProseBoundsTest {
    private static Task task;

    @BeforeAll
    static void pose(@TempDir Path folder) throws IOException {
        write(folder.resolve("solutions/accepted/model.py"), "");
        write(folder.resolve("P.java"), """
        import cairn.api.*;
        public class P extends Spec {
            final Variable T = cases(100), N = count("n", 1, 200_000), K = number("k", 1, N), SUM = total(500_000, N);
            final Variable A = number("a", -1_000_000_000, 1_000_000_000), S = word("s", "a-z", 1, 50), X = real("x", 0, 1.5, 3);
            protected void input(Input in) { in.line(N, K, S, X); in.row(A, N); }
            protected void setUp() { subtask("small", 30).limit(N, 1, 1000); subtask("all", 70); }
        }
        """);
        task = Fixtures.folder(folder);
    }

    private static List<String> misstated(String prose) {
        return ProseBounds.misstatedIn(StatementSource.statement(task, "en", prose).document, task);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1 \\le k \\le n \\le 2 \\cdot 10^5$",
                "(1 ≤ n, k ≤ 200,000)",
                "$1 \\leq N \\leq 200\\,000$",
                "0 < n <= 2e5",
                "1 ≤ n ≤ 2×10⁵",
                "$-10^9 \\le a_i \\le 10^{9}$",
                "$|a_i| \\le 10^9$",
                "$1 \\le |s| \\le 50$",
                "$0 \\le x \\le 1.5$",
                "$1 \\le n \\le {{n.max}}$ and a ≥ {{a.min}}",
                "$n \\cdot k \\le 10^6$",
                "$k \\le 2n$",
                "$n + k \\le 7$",
                "$k \\le 10^5 - n$",
                "If $n \\le 3$, print 0.",
                "对于 30% 的数据，$n \\le 100$。",
                "The sum of $n$ is at most $5 \\cdot 10^5$.",
                "$\\sum n \\le 5 \\cdot 10^5$",
                "$\\sum_{i=1}^{n} a_i \\le 10^{14}$",
                "The sum of all $a_i$ is at most $10^{14}$.",
                "The sum of the numbers $a_i$ is at most $10^{14}$.",
                "$n$ 不超过 20 万。",
                "n is at most 200 thousand",
                "$2 \\le n_i \\le 7$",
                "for all $x'_0 \\le n \\le x'_m$",
                "$\\sum n \\le {{total.max}}$",
                "| 测试点 | $n \\le$ |\n| - | - |\n| 1 | $10$ |\n| 2 | $2 \\times 10^5$ |",
                "$n \\in [1, 2 \\cdot 10^5]$",
                "The sum of n and k is at most 400000.",
                "- $n \\le 1000$",
                "$1 \\le i \\le 5$"
            })
    void aTrueOrUnrelatedBoundPasses(String prose) {
        assertEquals(List.of(), misstated(prose));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        $1 \\le n \\le 10^5$                   @ n ≤ 100000, but the spec says n ≤ 200000
        An integer $n$ ($2 \\le n \\le 2e5$).  @ n ≥ 2, but the spec says n ≥ 1
        $1 \\le k \\le n \\le 3 \\times 10^{5}$  @ n ≤ 300000
        $0 \\le a_i \\le 10^9$                 @ a ≥ 0, but the spec says a ≥ -1000000000
        $|a_{i}| < 2^{31}$                   @ |a| ≤ 2147483647
        T is at most 10.                     @ T ≤ 10,
        对于 100% 的数据，1≤n≤1000。           @ n ≤ 1000,
        $|s| \\le 100$                        @ |s| ≤ 100,
        If so, $n \\le 10^6$.                 @ n ≤ 1000000
        The sum of $n$ does not exceed 10⁶.  @ the sum of n ≤ 1000000, but the spec says the sum of n ≤ 500000
        $\\sum n \\le {{n.max}}$               @ write {{total.max}} in "
        The sum of $n$ over all test cases does not exceed $3\\cdot10^4$. @ the sum of n ≤ 30000,
        所有数据的 $n$ 之和不超过 $90000$。      @ the sum of n ≤ 90000,
        $n$ 是不超过 30 万的正整数。             @ n ≤ 300000,
        $n$ 和 $k$ 最大为 700000。              @ k ≤ 700000,
        $n \\in [1, 900000]$                  @ n ≤ 900000,
        $n$ is between 2 and 200000.         @ in "$n$ is between 2 and 200000."
        """)
    void aBoundThatIsNotTheSpecsIsNamed(String prose, String fault) {
        List<String> faults = misstated(prose);
        assertEquals(1, faults.size(), faults::toString);
        assertContains(faults.get(0), fault);
    }

    @Test
    void aColumnsHeadBoundsItsCells() {
        assertContains(
                misstated("| 测试点 | $n \\le$ |\n| - | - |\n| 1 | $10^6$ |").toString(), "n ≤ 1000000,");
    }

    @Test
    void marksGiveBoundsAndOtherBracesStay() {
        StatementSource text = StatementSource.statement(
                task,
                "en",
                "{{n.max}} {{A.min}} {{x.max}} $2^{{a.max}} {{n.max}}$ `{{n.max}}` {{n}} {{1, 2}} {{m.max}}");
        assertEquals(
                "200,000 −10⁹ 1.5 $2^{10^{9}} {200\\,000}$ 200000 {{n}} {{1, 2}} {{m.max}}",
                Markdown.plainText(text.document));
        assertContains(text.warnings().toString(), "the spec has no variable m");
    }
}
