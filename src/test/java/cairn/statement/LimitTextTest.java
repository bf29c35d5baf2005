package cairn.statement;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.api.Limits;
import cairn.api.Variable;
import cairn.input.Specimen;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
        ROWS; k; 1 ≤ *k* ≤ *n* + 1; 1 ≤ *k* ≤ *n* + 1
        ROWS; T; 1 ≤ *T* ≤ 4, where *T* is the number of cases; 1 ≤ *T* ≤ 4，其中 *T* 为数据组数
        GRAPHS; m; 0 ≤ *m* ≤ ⌊*n* × (*n* − 1) / 2⌋; 0 ≤ *m* ≤ ⌊*n* × (*n* − 1) / 2⌋
        QUERIES; r; *l* ≤ *r* ≤ *n* − 1; *l* ≤ *r* ≤ *n* − 1
        QUERIES; op; *op* is one of `set`, `?`, `stop`; *op* 为 `set`, `?`, `stop` 之一
        WORDS; s; |*s*| = *n*, with characters from `01`; |*s*| = *n*，字符取自 `01`
        WORDS; total; the sum of |*name*| in a file is at most 14; 每个文件中 |*name*| 之和不超过 14
        TEXTS; line; 1 ≤ |*line*| ≤ 20, with characters from printable ASCII, the space included; 1 ≤ |*line*| ≤ 20，字符取自 可打印 ASCII 字符（含空格）
        PICTURES; art; the cells of the 2 × 3 grid are from `#` and the space; 2 × 3 的网格中，字符取自 `#` 和空格
        GRIDS; map; "the cells of the *h* × *w* grid are from `.#SE`; each of `S`, `E` occurs exactly once"; *h* × *w* 的网格中，字符取自 `.#SE`；`S`, `E` 各恰好出现一次
        GRIDS; total; the sum of *h* × *w* in a file is at most 30; 每个文件中 *h* × *w* 之和不超过 30
        REALS; x; 0.001 ≤ *x* ≤ 2.5, with at most 3 decimal places; 0.001 ≤ *x* ≤ 2.5，至多 3 位小数
        REALS; y; −10 ≤ *y* ≤ 10, with at most 1 decimal place; −10 ≤ *y* ≤ 10，至多 1 位小数
        LONG_INTEGERS; a; 1 ≤ |*a*| ≤ 30, where |*a*| is the number of digits of *a*; 1 ≤ |*a*| ≤ 30，其中 |*a*| 为 *a* 的位数
        TREES; vertex; "the vertices are numbered from 1 to *n*; the edges form a tree"; 顶点编号为 1 到 *n*；所有边构成一棵树
        GRAPHS; vertex2; "the vertices are numbered from 1 to *n*; there is no directed cycle"; 顶点编号为 1 到 *n*；没有有向环
        """)
    void aLimitIsWrittenInEnglishAndChinese(Specimen specimen, String name, String english, String chinese) {
        Limits limits = specimen.declared.limits();
        Variable variable = limits.variables().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertEquals(english.replace("|", "\\|"), new LimitText(limits, new LabelLanguage(false)).of(variable));
        assertEquals(chinese.replace("|", "\\|"), new LimitText(limits, new LabelLanguage(true)).of(variable));
    }
}
