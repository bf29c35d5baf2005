package cairn.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Trait;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.input.structure.Reachability;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test is what its name says, however the spec's rules have changed the plan. */
class TestNamesTest {
    private static final Map<String, Predicate<long[]>> ROWS = Map.of(
            "ascending", row -> descents(row) <= row.length / 50,
            "descending",
                    row -> descents(LongStream.of(row).map(value -> -value).toArray()) <= row.length / 50,
            "few-values", row -> LongStream.of(row).distinct().count() <= 5 + row.length / 50,
            "narrow", row -> LongStream.of(row).distinct().count() <= 21 + row.length / 50,
            "zigzag", row -> descents(row) > row.length / 3,
            "rotated", row -> descents(row) <= 1 + row.length / 25,
            "random",
                    row -> descents(row) > row.length / 3
                            && LongStream.of(row).distinct().count() > row.length / 4);

    private static long descents(long[] row) {
        return IntStream.range(1, row.length).filter(i -> row[i - 1] > row[i]).count();
    }

    /** A row with traits, or under a rule on each value or on the whole of it. */
    static final class Row extends Spec {
        final Variable n = count("n", 2, 100);
        final Variable a = number("a", 1, 1_000_000);
        private final String rule;

        Row(String rule) {
            this.rule = rule;
        }

        @Override
        protected void input(Input in) {
            Values values = in.keep();
            in.line(n);
            in.require(!rule.equals("odd length") || in.get(n) % 2 == 1, rule);
            if (rule.matches("[A-Z]+")) {
                in.row(a, n, Trait.valueOf(rule));
                return;
            }
            in.repeat(n, i -> {
                long previous = i == 0 ? 0 : in.get(a);
                in.line(a);
                in.require(!rule.equals("even") || in.get(a) % 2 == 0, rule);
                in.require(!rule.equals("neighbours differ") || in.get(a) != previous, rule);
                in.require(!rule.equals("rising") || in.get(a) > previous, rule);
            });
            in.require(!rule.equals("small sum") || LongStream.of(values.all(a)).sum() < 2_000_000, rule);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"none", "DISTINCT", "SORTED", "odd length", "even", "neighbours differ", "rising", "small sum"})
    void aRowIsWhatItsNameSays(String rule) {
        Row spec = new Row(rule);
        int checked = 0;
        for (GeneratedTests.File file : new GeneratedTests(spec).all()) {
            long[] row = file.all(spec.a);
            String shape = file.name().replaceFirst("^(a|largest)-", "");
            if (ROWS.containsKey(shape) && !(shape.equals("random") && rule.equals("SORTED"))) {
                assertTrue(ROWS.get(shape).test(row), () -> file.name() + ": " + Arrays.toString(row));
            }
            if (file.purpose().startsWith("the largest sizes")
                    && !file.purpose().contains("n is only")) {
                assertTrue(row.length >= 90, file.name());
                checked++;
            }
            if (file.name().equals("least")) {
                assertEquals(
                        rule.matches("DISTINCT|rising") ? 3 : 2,
                        LongStream.of(row).sum(),
                        file.text());
            }
        }
        assertTrue(checked > 0);
    }

    @Test
    void fewLettersAreFewThroughoutTheFileAndWordsShareAPrefix() {
        class Names extends Spec {
            final Variable n = count("n", 1, 200);
            final Variable x = word("x", "a-z", 1, 30);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.column(x, n);
            }
        }
        Names spec = new Names();
        GeneratedTests drawn = new GeneratedTests(spec);
        assertEquals(
                2,
                String.join("", drawn.planned("x-two-letters").words(spec.x))
                        .chars()
                        .distinct()
                        .count());
        assertEquals(
                1,
                String.join("", drawn.planned("x-one-letter").words(spec.x))
                        .chars()
                        .distinct()
                        .count());
        List<String> words = drawn.planned("x-common-prefix").words(spec.x);
        assertEquals(
                1, words.stream().map(word -> word.substring(0, 24)).distinct().count());
        assertTrue(Set.copyOf(words).size() > 100);
    }

    /** A directed graph, and queries on its vertices. */
    static final class Network extends Spec {
        final Variable n = count("n", 2, 400);
        final Variable m = count("m", 1, 600);
        final Variable edges;
        final Variable v = index("v", n);

        Network(Trait... traits) {
            edges = graph(n, m, traits);
        }

        @Override
        protected void input(Input in) {
            in.line(n, m);
            in.edges(edges);
            in.row(v, n);
        }
    }

    private static long commonest(LongStream values) {
        return Collections.max(values.boxed()
                .collect(Collectors.groupingBy(value -> value, Collectors.counting()))
                .values());
    }

    @Test
    void aDirectedStarPointsEitherWayAndIsQueriedAtItsCentre() {
        for (int end = 0; end < 2; end++) {
            Network spec = new Network(Trait.DIRECTED);
            int side = end;
            GeneratedTests.File file =
                    new GeneratedTests(spec).planned(end == 0 ? "graph-star" : "graph-reversed-star");
            long[] ends = file.all(spec.edges);
            assertEquals(398, commonest(IntStream.range(0, ends.length / 2).mapToLong(edge -> ends[2 * edge + side])));
            assertTrue(commonest(LongStream.of(file.all(spec.v))) > 250);
        }
    }

    @Test
    void blocksHaveBridgesBetweenCyclesAndAShapeThatTheTraitsForbidIsNotPlanned() {
        Network spec = new Network(Trait.SIMPLE, Trait.CONNECTED);
        GeneratedTests drawn = new GeneratedTests(spec);
        long[] ends = drawn.planned("graph-blocks").all(spec.edges);
        long bridges = IntStream.range(0, ends.length / 2)
                .filter(edge -> {
                    long[] without = ends.clone();
                    without[2 * edge + 1] = without[2 * edge];
                    BitSet side = Reachability.from((int) ends[2 * edge], without, false);
                    return side.cardinality() > 10 && side.cardinality() < 390;
                })
                .count();
        assertTrue(bridges > 50, bridges + " bridges");
        assertEquals(
                List.of(),
                drawn.plan.shaped().stream()
                        .map(PlannedTest::name)
                        .filter(name -> name.matches(".*(components|repeats).*"))
                        .toList());
    }

    @Test
    void aScalarGetsTheNeighboursOfItsBoundAndOfItsGreatestSquareAndPseudoprimes() {
        class One extends Spec {
            final Variable x = number("x", 1, 1_000_000_000_000_000_000L);

            @Override
            protected void input(Input in) {
                in.line(x);
            }
        }
        One spec = new One();
        List<Long> values = new GeneratedTests(spec)
                .all().stream().map(file -> file.get(spec.x)).toList();
        assertTrue(
                values.containsAll(List.of(
                        999_999_999_999_999_999L,
                        999_999_937L * 999_999_937L,
                        252_601L,
                        3_215_031_751L,
                        341_550_071_728_321L)),
                values::toString);
    }

    @Test
    void pairsThatLookLikePointsLieOnACircle() {
        class Plane extends Spec {
            final Variable n = count("n", 1, 200);
            final Variable x = number("x", -1_000_000, 1_000_000);
            final Variable y = number("y", -1_000_000, 1_000_000);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.lines(n, x, y);
            }
        }
        Plane spec = new Plane();
        GeneratedTests.File file = new GeneratedTests(spec).planned("points-circle");
        long[] xs = file.all(spec.x);
        long[] ys = file.all(spec.y);
        IntStream.range(0, 200).forEach(i -> assertEquals(1e6, Math.hypot(xs[i], ys[i]), 1));
        assertEquals(
                200,
                IntStream.range(0, 200)
                        .mapToObj(i -> xs[i] + " " + ys[i])
                        .distinct()
                        .count());
    }

    @Test
    void aTypoIsAnInsertionADeletionASwapOrAReplacement() {
        Dice dice = new Dice(1);
        Set<String> typos = Stream.generate(() -> ValueMutator.withTypo("abc", "x", dice))
                .limit(300)
                .collect(Collectors.toSet());
        assertEquals(
                Set.of("xabc", "axbc", "abxc", "abcx", "bc", "ac", "ab", "xbc", "axc", "abx", "bac", "acb"), typos);
    }
}
