package cairn.generate;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Volume;
import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The generator satisfies rules at full size that random values would satisfy only in a short case. */
class RulesByConstructionTest {
    /** Removals need their value to be present. */
    static final class Multiset extends Spec {
        final Variable q = count("q", 1, 20_000);
        final Variable op = tag("op", "+", "-", "?");
        final Variable x = number("x", 1, 1_000_000_000);

        @Override
        protected void input(Input in) {
            Map<Long, Integer> held = new HashMap<>();
            in.line(q);
            in.repeat(q, () -> {
                String kind = in.tag(op);
                in.line(x);
                in.require(!kind.equals("-") || held.getOrDefault(in.get(x), 0) > 0, "x is present");
                held.merge(in.get(x), kind.equals("+") ? 1 : kind.equals("-") ? -1 : 0, Integer::sum);
            });
        }
    }

    @Test
    void mostlyRemovalsAreAboutAsManyAsThereCanBeAndFromALargeSet() {
        Multiset spec = new Multiset();
        GeneratedTests.File file = new GeneratedTests(spec).planned("op-mostly--");
        long[] kinds = file.all(spec.op);
        long held = 0;
        long most = 0;
        for (long kind : kinds) {
            held += kind == 0 ? 1 : kind == 1 ? -1 : 0;
            most = Math.max(most, held);
        }
        assertEquals(10_000, LongStream.of(kinds).filter(kind -> kind == 1).count(), 600);
        assertEquals(10_000, most, 1000);
        assertEquals("op-mostly--", file.name());
        assertContains(file.purpose(), "% of op had to change because of the rule \"x is present\"");
    }

    @Test
    void aMixOfOperationsKeepsItsRemovals() {
        Multiset spec = new Multiset();
        long[] kinds = new GeneratedTests(spec).planned("largest-random").all(spec.op);
        assertEquals(
                20_000 / 3.0, LongStream.of(kinds).filter(kind -> kind == 1).count(), 500);
    }

    @Test
    void anEdgeIsRemovedAsItWasAdded() {
        class Edges extends Spec {
            final Variable q = count("q", 1, 6000);
            final Variable op = tag("op", "add", "cut");
            final Variable u = number("u", 1, 100_000);
            final Variable name = word("name", "a-z", 1, 9);

            @Override
            protected void input(Input in) {
                Set<String> held = new HashSet<>();
                in.line(q);
                in.repeat(q, () -> {
                    boolean adds = in.tag(op).equals("add");
                    in.line(u, name);
                    String edge = in.get(u) + in.getWord(name);
                    in.require(adds ? held.add(edge) : held.remove(edge), "the operation is legal");
                });
            }
        }
        Edges spec = new Edges();
        assertEquals(
                3000,
                LongStream.of(new GeneratedTests(spec).planned("op-mostly-cut").all(spec.op))
                        .sum(),
                200);
    }

    /** Intervals in increasing order, stated by computed bounds or by a rule. */
    static final class Intervals extends Spec {
        final Variable n = count("n", 1, 600);
        final Variable l;
        final Variable r;
        private final boolean byBounds;
        private final long top;

        Intervals(boolean byBounds, long top) {
            this.byBounds = byBounds;
            this.top = top;
            l = number("l", 1, top);
            r = number("r", 1, top);
        }

        @Override
        protected void input(Input in) {
            long[] end = {0};
            in.line(n);
            in.repeat(n, () -> {
                if (byBounds) {
                    in.number(r, in.number(l, end[0] + 1, top) + 1, top);
                    in.endLine();
                } else {
                    in.line(l, r);
                    in.require(end[0] < in.get(l) && in.get(l) < in.get(r), "the intervals rise");
                }
                end[0] = in.get(r);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 1000000000", "true, 1200", "false, 1000000000", "false, 1200"})
    void risingIntervalsLeaveRoomForThoseToCome(boolean byBounds, long top) {
        Intervals spec = new Intervals(byBounds, top);
        GeneratedTests drawn = new GeneratedTests(spec);
        for (String name : List.of("largest-random", "largest", "largest-lowest")) {
            assertEquals(600, drawn.planned(name).get(spec.n), name);
        }
        long[] ends = drawn.planned("largest-random").all(spec.r);
        assertEquals(top / 2.0, ends[300], top / 10.0, "they spread over the range");
    }

    @Test
    void aParentBelowItsChildGivesPathsStarsAndBinaryTrees() {
        class Parents extends Spec {
            final Variable n = count("n", 1, 7);
            final Variable p = number("p", 1, n);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.repeat(n, i -> in.number(p, 1, i + 1));
                in.endLine();
            }
        }
        GeneratedTests drawn = new GeneratedTests(new Parents());
        assertEquals("7\n1 2 3 4 5 6 7\n", drawn.planned("p-greatest").text());
        assertEquals("7\n1 1 1 1 1 1 1\n", drawn.planned("p-least").text());
        assertEquals("7\n1 1 2 2 3 3 4\n", drawn.planned("p-middle").text());
    }

    @Test
    void allTheCellsOfAGridAreDrawnOnce() {
        class Cells extends Spec {
            final Variable n = count("n", 1, 12_000);
            final Variable row = number("r", 1, 50);
            final Variable column = number("c", 1, 100);
            private long items;

            @Override
            protected void input(Input in) {
                in.line(n);
                in.repeat(n, () -> {
                    items++;
                    in.line(row, column);
                    in.requireDistinct(row, column);
                });
            }
        }
        Cells spec = new Cells();
        GeneratedTests drawn = new GeneratedTests(spec);
        spec.items = 0;
        assertEquals(5000, drawn.planned("largest-random").get(spec.n));
        assertTrue(spec.items < 8 * 5000, spec.items + " items were tried");
    }

    @Test
    void anItemThatIsDrawnAgainGivesItsValueBack() {
        class Tight extends Spec {
            final Variable n = count("n", 1, 60);
            final Variable x = number("x", 1, 60);
            final Variable y = number("y", 1, 1000);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.repeat(n, () -> {
                    in.line(x, y);
                    in.requireDistinct(x);
                    in.require((in.get(x) + in.get(y)) % 2 == 0, "x + y is even");
                });
            }
        }
        Tight spec = new Tight();
        assertEquals(60, new GeneratedTests(spec).planned("largest-random").get(spec.n));
    }

    /** A grid under a rule on its sizes. */
    static final class Sized extends Spec {
        final Variable h = count("h", 2, 10_000);
        final Variable w = count("w", 2, 10_000);
        final Variable cells = grid("g", ".#", h, w);
        private final BiPredicate<Long, Long> rule;

        Sized(BiPredicate<Long, Long> rule) {
            this.rule = rule;
        }

        @Override
        protected void input(Input in) {
            in.line(h, w);
            in.require(rule.test(in.get(h), in.get(w)), "the sizes fit");
            in.grid(cells);
        }
    }

    @Test
    void aRuleOnTheSizesIsMetAtItsEdgeAndIsNotUndersized() {
        Sized spec = new Sized((h, w) -> h * w <= 4000);
        for (GeneratedTests.File file : new GeneratedTests(spec).all()) {
            long cells = file.get(spec.h) * file.get(spec.w);
            assertTrue(!file.purpose().startsWith("the largest sizes") || cells > 3600, file.name() + " has " + cells);
            assertFalse(file.relaxed().isUndersized(), file.name());
        }
        Sized odd = new Sized((h, w) -> h % 2 == 1 && w % 2 == 1 && h < 50 && w < h);
        assertTrue(new GeneratedTests(odd).planned("least").text().startsWith("5 3\n"));
        assertTrue(new GeneratedTests(odd).planned("largest").text().startsWith("49 47\n"));
    }

    @Test
    void twoRulesThatEachNeedAShapeAreMetTogether() {
        class Both extends Spec {
            final Variable n = count("n", 1, 300);
            final Variable a = number("a", 1, 1_000_000);
            final Variable s = word("s", "a-z", n);

            @Override
            protected void input(Input in) {
                Values values = in.keep();
                in.line(n);
                in.row(a, n);
                long[] row = values.all(a);
                in.require(IntStream.range(1, row.length).allMatch(i -> row[i - 1] > row[i]), "a falls");
                in.line(s);
                in.require(
                        new StringBuilder(in.getWord(s)).reverse().toString().equals(in.getWord(s)),
                        "s is a palindrome");
            }
        }
        Both spec = new Both();
        GeneratedTests.File file = new GeneratedTests(spec).planned("largest-random");
        assertEquals(300, file.get(spec.n));
        assertEquals("constrained", file.name());
        assertContains(file.purpose(), "a and s had to change because of the rule");
    }

    @Test
    void aCountThatIsNoLengthTakesItsGreatestValue() {
        class Unused extends Spec {
            final Variable n = count("n", 1, 500_000_000);
            final Variable m = count("m", 1, 10);
            final Variable u = index("u", n);

            @Override
            protected void input(Input in) {
                in.line(n, m);
                in.lines(m, u);
            }
        }
        Unused spec = new Unused();
        assertEquals(
                500_000_000, new GeneratedTests(spec).planned("largest-random").get(spec.n));
    }

    @Test
    void aTestFarBelowItsSizeIsNotNamedForIt() {
        class Rare extends Spec {
            final Variable n = count("n", 1, 100_000);
            final Variable a = number("a", 1, 9);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.row(a, n);
                in.require(in.get(n) <= 100, "it is short");
            }
        }
        assertEquals(
                "constrained",
                new GeneratedTests(new Rare()).planned("size-5000").name());
    }

    @Test
    void wasteIsToleratedUpToAFixedAmountPlusFourTimesWhatIsKept() {
        assertFalse(CaseGenerator.isTooWasteful(1_500_400, 100));
        assertTrue(CaseGenerator.isTooWasteful(1_500_401, 100));
    }

    @Volume
    @Test
    void aRuleThatIsSeldomSatisfiedEndsTheFileEarly() {
        class Seldom extends Spec {
            final Variable t = cases(100_000);
            final Variable n = count("n", 200, 200);
            final Variable a = number("a", 1, 1_000_000_000);
            long attempts;

            @Override
            protected void input(Input in) {
                in.line(n);
                in.row(a, n);
                attempts++;
                in.require(Long.hashCode(in.get(a) * 0x9E3779B97F4A7C15L + 1) % 20 == 0, "it is lucky");
            }
        }
        Seldom spec = new Seldom();
        RelaxedOptions relaxed =
                new GeneratedTests(spec).planned("largest-random").relaxed();
        assertTrue(CaseGenerator.isTooWasteful(relaxed.wasted(), relaxed.kept));
        // A full file would take 5,000 cases of about 20 attempts each.
        assertTrue(spec.attempts < 30_000, () -> spec.attempts + " attempts");
    }

    @Test
    void aFileBeyondTheCapIsAsLargeAsThatAllowsAndSaysSo() {
        Sized spec = new Sized((h, w) -> true);
        GeneratedTests.File file = new GeneratedTests(spec).planned("grid-empty");
        assertEquals(5_850_000, file.text().length(), 150_000);
        assertContains(file.purpose(), "h is only 2,4", "the cap of 6,000,000");
        assertFalse(file.relaxed().isUndersized());
    }

    @Test
    void aRuleWordedLikeTheCapIsStillARule() {
        assertEquals(TooLargeException.CAP, RelaxedOptions.describe(TooLargeException.AS_RULE));
        assertContains(RelaxedOptions.describe(new BrokenRuleException(TooLargeException.CAP)), "the rule");
    }
}
