package cairn.input;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import cairn.api.Input;
import cairn.api.Range;
import cairn.api.Spec;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.shape.Box;
import cairn.generate.shape.PointShape;
import cairn.input.structure.PointRules;
import cairn.input.structure.Points;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointsTest {
    private static final List<Set<Trait>> TRAITS = List.of(
            Set.of(Trait.DISTINCT),
            Set.of(Trait.NO_THREE_IN_LINE),
            Set.of(Trait.SIMPLE),
            Set.of(Trait.CONVEX),
            Set.of(Trait.CLOCKWISE),
            Set.of(Trait.CONVEX, Trait.COUNTERCLOCKWISE),
            Set.of(Trait.SIMPLE, Trait.NO_THREE_IN_LINE));

    private static Declared points(long most, long far, Set<Trait> traits) {
        return Declared.of(new Spec() {
            final Variable n = count("n", 1, most);
            final Variable x = number("x", -far, far);
            final Variable y = number("y", -far, far);

            @Override
            protected void input(Input in) {
                in.line(n);
                in.points(n, x, y, traits.toArray(new Trait[0]));
            }
        });
    }

    /** Tries every pair and triple, in integers of any size. */
    private record Naive(List<long[]> points) {
        BigInteger cross(int a, int b, int c) {
            return along(a, b, 0)
                    .multiply(along(a, c, 1))
                    .subtract(along(a, b, 1).multiply(along(a, c, 0)));
        }

        BigInteger along(int from, int to, int axis) {
            return BigInteger.valueOf(points.get(to % points.size())[axis] - points.get(from % points.size())[axis]);
        }

        boolean liesOn(int point, int side) {
            return cross(side, side + 1, point).signum() == 0
                    && IntStream.of(0, 1)
                            .allMatch(axis -> along(point, side, axis).signum()
                                            * along(point, side + 1, axis).signum()
                                    <= 0);
        }

        boolean parts(int side, int other) {
            return cross(side, side + 1, other).signum()
                            * cross(side, side + 1, other + 1).signum()
                    < 0;
        }

        boolean allPairs(BiPredicate<Integer, Integer> holds) {
            return IntStream.range(0, points.size() * points.size())
                    .allMatch(pair -> holds.test(pair / points.size(), pair % points.size()));
        }

        boolean has(Trait trait) {
            int n = points.size();
            BiPredicate<Integer, Integer> isEnd = (side, point) -> point.equals(side) || point == (side + 1) % n;
            int area = IntStream.range(0, n)
                    .mapToObj(i -> cross(0, i, i + 1))
                    .reduce(BigInteger.ZERO, BigInteger::add)
                    .signum();
            return switch (trait) {
                case DISTINCT ->
                    points.stream().map(Arrays::toString).distinct().count() == n;
                case NO_THREE_IN_LINE ->
                    has(Trait.DISTINCT)
                            && allPairs((a, b) -> b <= a
                                    || IntStream.range(b + 1, n)
                                            .allMatch(c -> cross(a, b, c).signum() != 0));
                case SIMPLE ->
                    n >= 3
                            && has(Trait.DISTINCT)
                            && allPairs((a, b) -> (isEnd.test(a, b) || !liesOn(b, a)) && !(parts(a, b) && parts(b, a)));
                case CONVEX ->
                    n >= 3
                            && area != 0
                            && allPairs((side, point) -> isEnd.test(side, point)
                                    || cross(side, side + 1, point).signum() == area);
                default -> has(Trait.SIMPLE) && area == (trait == Trait.CLOCKWISE ? -1 : 1);
            };
        }

        String file() {
            return points.stream()
                    .map(point -> point[0] + " " + point[1] + "\n")
                    .collect(Collectors.joining("", points.size() + "\n", ""));
        }
    }

    @ParameterizedTest
    @CsvSource({"1", "1000000000000000000"})
    void aBruteForceAgreesOnCrowdedPoints(long unit) {
        Dice dice = new Dice(unit);
        for (Set<Trait> traits : TRAITS) {
            Declared declared = points(12, 4 * unit, traits);
            int valid = 0;
            for (int round = Rounds.of(1500); round > 0; round--) {
                long far = dice.between(1, 3);
                Naive naive = new Naive(Stream.generate(
                                () -> dice.between(-far, far) * unit + (unit > 1 && dice.below(9) == 0 ? 1 : 0))
                        .map(x -> new long[] {x, dice.between(-far, far) * unit})
                        .limit(dice.between(2, 8))
                        .toList());
                boolean holds = traits.stream().allMatch(naive::has);
                assertEquals(holds, declared.validate(naive.file()).isValid(), () -> traits + "\n" + naive.file());
                valid += holds ? 1 : 0;
            }
            assertTrue(valid > Rounds.of(50), traits + ": " + valid);
        }
    }

    @ParameterizedTest
    @CsvSource({"60", "1000000", "1000000000000000000"})
    void everyShapeHasItsTraitsAndABruteForceAgreesOnceACornerIsMoved(long far) {
        Dice dice = new Dice(far);
        for (Set<Trait> traits : TRAITS) {
            Declared declared = points(30, far, traits);
            for (PointShape shape : PointShape.values()) {
                for (int n : new int[] {3, 4, 13, 30}) {
                    Optional<Points> drawn = shape.draw(
                            n, new Box(new Range(-far, far), new Range(-far, far)), PointRules.of(traits), dice);
                    assertTrue(drawn.isPresent() || shape != PointShape.SCATTERED, traits + " " + n);
                    drawn.ifPresent(points -> {
                        Naive naive = new Naive(IntStream.range(0, n)
                                .mapToObj(i -> new long[] {points.x(i), points.y(i)})
                                .toList());
                        assertTrue(
                                traits.stream().allMatch(naive::has), () -> shape + " " + traits + "\n" + naive.file());
                        naive.points.get(dice.below(n))[0] = naive.points.get(dice.below(n))[0];
                        assertEquals(
                                traits.stream().allMatch(naive::has),
                                declared.validate(naive.file()).isValid(),
                                naive::file);
                    });
                }
            }
        }
    }

    @Test
    void aConvexPolygonIsDrawnInABoxThatHardlyHoldsIt() {
        Declared declared = points(2000, 10_000, Set.of(Trait.CONVEX));
        CaseValues tape = new CaseGenerator(declared.format(), declared.limits(), List.of())
                .oneCase(new GeneratorOptions(), new Dice(1));
        assertEquals(2000, tape.number(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DISTINCT         | 0 0,1 1,0 0             | 4:1: point 3 repeats point 1
            NO_THREE_IN_LINE | 0 0,5 0,2 2,4 4         | 5:1: points 1, 3 and 4 lie on one line
            SIMPLE           | 0 0,2 2,2 0,0 2         | the side from corner 1 to 2 meets the side from corner 3 to 4
            SIMPLE           | 0 0,1 1                 | a polygon has at least 3 corners, not 2
            CONVEX           | 0 0,4 0,1 1,0 4         | 4:1: the polygon is not strictly convex: it turns the other way at corner 3
            CONVEX           | 0 0,2 0,4 0,0 4         | corner 2 lies on one line with its neighbours
            CONVEX           | 0 5,3 -4,-5 2,5 2,-3 -4 | it goes around 2 times
            COUNTERCLOCKWISE | 0 0,0 1,1 0             | the polygon runs clockwise
            """)
    void anErrorIsReportedAtItsPoint(Trait trait, String lines, String message) {
        String file = lines.split(",").length + "\n" + lines.replace(',', '\n') + "\n";
        assertContains(points(9, 9, Set.of(trait)).validate(file).worst().headline("f"), message);
    }

    @Test
    void tooManyPointsAreRefusedBeforeAnyIsRead() {
        assertContains(
                points(9999, 9, Set.of(Trait.NO_THREE_IN_LINE))
                        .validate("5001\n")
                        .worst()
                        .message(),
                "checks at most 5,000 points");
    }
}
