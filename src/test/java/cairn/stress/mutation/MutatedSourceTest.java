package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.exec.source.Source;
import cairn.support.io.DataFile;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutatedSourceTest {
    private static MutatedSource subject(String name, String text) {
        return new MutatedSource(Source.of(DataFile.of(name, text.getBytes(UTF_8))));
    }

    /** Each edit as "old→new", in the order of the source. */
    private static String edits(String name, String text) {
        MutatedSource subject = subject(name, text);
        return subject.mutants.stream()
                .sorted(Comparator.comparingInt(Mutant::from)
                        .thenComparingInt(Mutant::to)
                        .thenComparing(Mutant::replacement))
                .map(mutant -> subject.text.substring(mutant.from(), mutant.to()) + "→" + mutant.replacement())
                .collect(Collectors.joining(" , "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            a.cpp  ¦ bool f() { return a < b && c >= d; }                      ¦ <→<= , &&→|| , >=→>
            a.cpp  ¦ int f() { return max(a, 2) % MOD; }                       ¦ max→min , 2→1 , 2→3 , % MOD→
            a.cpp  ¦ map<int, vector<pair<int, P*>>> m; int f() { return x >> y; } ¦ ~~
            a.cpp  ¦ template <class T, int N = 3> bool operator<(T *a, T &b); ¦ ~~
            a.cpp  ¦ auto s = R"x(a < b )" + 1)x"; /* 小于 a < b */ char c = '<'; // a + b ¦ ~~
            a.cpp  ¦ int n = 1'000'000, a[N + 5];                              ¦ N + 5→(N + 5) / 10 * 9
            a.cpp  ¦ void f() { long long s; s = g(); }                        ¦ long long→int , s = g();→;
            a.cpp  ¦ void f() { long long s = g(); return h(max(s, t)); }      ¦ max→min
            a.cpp  ¦ typedef long long ll; ll f() { return 1LL * (ll) -x; }    ¦ long long→int , ll→int , 1LL→0LL , 1LL→1 , 1LL→2LL , *→+ , ll→int
            a.cpp  ¦ int f() { cin.tie(0); return find(a, b, c) - v.begin(); } ¦ ~~
            A.java ¦ class A { List<List<? extends B>> f() { x += y; return null; } } ¦ x += y;→; , +=→=
            a.py   ¦ x = a // b if "%d<" % c else '''+''' # a < b              ¦ //→*
            a.py   ¦ total += min(a, b)                                        ¦ total += min(a, b)→pass , +=→= , min→max
            """)
    void onlyRealOperatorsAndStatementsAreEdited(String name, String source, String expected) {
        assertEquals(expected, edits(name, source + "\n"));
    }

    @Test
    void aLineIsShownWithItsOddBytesEscaped() {
        byte[] text = "\tint n = 7; // \u00CA\u001B\r\n".getBytes(ISO_8859_1);
        MutatedSource subject = new MutatedSource(Source.of(DataFile.of("a.c", text)));
        assertEquals(List.of("    int n = 7; // <0xCA><0x1B>"), subject.lines());
        assertEquals("line 1 as int n = 8; // <0xCA><0x1B>", subject.nameOf(subject.mutants.get(0)));
    }

    @Test
    void aMacroIsEditedOnlyIfItIsUsedAndNoOtherDirectiveIs() {
        assertEquals("<→<= , g(i);→;", edits("a.cpp", """
                #include <bits/stdc++.h>
                #define rep(i, a, b) \\
                    for (int i = a; i < b; ++i)
                #define unused(a) (a + 1)
                #if X > 1
                #endif
                void f() { rep(i, x, y) g(i); }
                """));
    }

    @Test
    void theSchemaHoldsWhatLiesInFunctionsAndNotWhatMustBeConstant() {
        MutatedSource subject = subject("a.cpp", """
                const int N = 5;
                struct P { int x; bool operator<(const P &o) const { return x < o.x; } };
                int main() {
                    const int M = N + N;
                    std::vector<int> v(n + m), w = {a - b};
                    std::sort(p, q, [](int a, int b) { return a > b; });
                    for (int i = k * k; i != n; i++) if (a || b) continue;
                }
                """);
        Set<Mutant> held = new HarnessProgram.Schema(subject, subject.mutants).switches.keySet();
        assertEquals(
                List.of(
                        "const int N = 6;",
                        "const int N = 4;",
                        "const int M = N - N;",
                        "std::vector<int> v(n + m), w = {a + b};"),
                subject.mutants.stream()
                        .filter(mutant -> !held.contains(mutant))
                        .map(mutant -> subject.changedLines(mutant, true))
                        .toList());
        assertEquals(7, held.size());
    }
}
