package cairn.generate.shape;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.input.structure.PointRules;
import cairn.input.structure.Points;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The shapes of a set of points, or of a polygon's corners. */
public enum PointShape {
    SCATTERED("scattered points"),
    CIRCLE("points around a circle"),
    PARABOLA("points along a parabola"),
    LINE("points on one line"),
    LATTICE("the points of a lattice"),
    CLUSTERS("points in clusters"),
    SPIKES("points near and far from a centre");

    public final String description;

    PointShape(String description) {
        this.description = description;
    }

    /** True if points with these rules can have the shape, in a large enough box. */
    public boolean suits(PointRules rules) {
        boolean isGeneral = this == SCATTERED || this == CIRCLE || this == PARABOLA;
        return isGeneral || (!rules.convex() && !rules.noThreeInLine() && !(this == LINE && rules.polygon()));
    }

    /** Draws n points in this shape that satisfy the rules. Empty if the box has no room for them. */
    public Optional<Points> draw(int n, Box box, PointRules rules, Dice dice) {
        if (!suits(rules) || (rules.polygon() && n < 3) || (rules.distinct() && n > box.cells())) {
            return Optional.empty();
        }
        if (rules.convex() || (rules.noThreeInLine() && this != SCATTERED)) {
            return (this == PARABOLA ? parabola(n, box) : convex(n, box, this == CIRCLE, dice))
                    .map(corners -> ordered(corners, rules, dice));
        }
        boolean needsOrder = rules.polygon() && (this != SPIKES || box.shorterSide() < 20.0 * n);
        return (rules.noThreeInLine() ? noThreeInLine(n, box, dice) : anyPoints(n, box, rules.distinct(), dice))
                .map(points -> needsOrder ? monotone(points) : points)
                .filter(points -> !rules.polygon() || points.orientation() != 0)
                .map(points -> ordered(points, rules, dice));
    }

    /** Shuffles a set of points. A polygon instead starts at a random vertex, in the orientation that the rules ask for. */
    private static Points ordered(Points points, PointRules rules, Dice dice) {
        int n = points.size();
        if (!rules.polygon()) {
            return points.select(Shuffle.permutation(n, dice));
        }
        int wanted = rules.orientation() != 0 ? rules.orientation() : dice.below(3) == 0 ? -1 : 1;
        int step = points.orientation() == wanted ? 1 : -1;
        int start = dice.below(n);
        return points.select(IntStream.range(0, n)
                .map(i -> Math.floorMod(start + step * i, n))
                .toArray());
    }

    private Optional<Points> anyPoints(int n, Box box, boolean distinct, Dice dice) {
        if (this == SCATTERED && distinct && box.cells() < 0x1p62) {
            long height = box.y().max() - box.y().min() + 1;
            long cells = (box.x().max() - box.x().min() + 1) * height;
            long[] taken = RowShape.UNIFORM.draw(n, new Range(0, cells - 1), true, false, dice);
            return Optional.of(points(
                    n, i -> box.x().min() + taken[i] / height, i -> box.y().min() + taken[i] % height));
        }
        return inShape(n, box, dice)
                .filter(points -> !distinct || points.firstDuplicate().isEmpty());
    }

    private Optional<Points> inShape(int n, Box box, Dice dice) {
        double[] turns = IntStream.range(0, n).mapToDouble(i -> (double) i / n).toArray();
        int side = (int) Math.ceil(Math.sqrt(n));
        return switch (this) {
            case SCATTERED -> Optional.of(points(n, i -> dice.in(box.x()), i -> dice.in(box.y())));
            case CIRCLE -> Optional.of(box.around(turns, () -> 1));
            case SPIKES -> Optional.of(box.around(turns, () -> (double) dice.between(300, 1000) / 1000));
            case PARABOLA -> {
                IntToLongFunction y = i -> Box.along(box.y(), (2 * turns[i] - 1) * (2 * turns[i] - 1));
                yield parabola(n, box).or(() -> Optional.of(points(n, i -> Box.along(box.x(), turns[i]), y)));
            }
            case LINE -> {
                long steps = (long) Math.min(n, box.shorterSide() + 1);
                int slope = dice.between(0, 3) == 0 ? 0 : 1;
                yield box.stretch(column(n, i -> i % steps), column(n, i -> slope * (i % steps)));
            }
            case LATTICE -> box.stretch(column(n, i -> i % side), column(n, i -> i / side));
            case CLUSTERS -> Optional.of(clusters(n, box, dice));
        };
    }

    private static Optional<Points> parabola(int n, Box box) {
        return box.stretch(column(n, i -> i), column(n, i -> (long) (i - n / 2) * (i - n / 2)));
    }

    /** Each cluster takes different cells of a small square. */
    private static Points clusters(int n, Box box, Dice dice) {
        int count = 2 + dice.below(4);
        long side = 2 + (long) Math.sqrt(2.0 * n);
        long[] cells = RowShape.UNIFORM.draw(n, new Range(0, side * side - 1), true, false, dice);
        Points centres = points(
                count, i -> Box.along(box.x(), (i + 0.1) / count), i -> Box.along(box.y(), dice.below(90) / 100.0));
        long[] xs = column(n, i -> box.x().clamp(centres.x(i % count) + cells[i] / side));
        return new Points(xs, column(n, i -> box.y().clamp(centres.y(i % count) + cells[i] % side)));
    }

    private static Points points(int n, IntToLongFunction x, IntToLongFunction y) {
        return new Points(column(n, x), column(n, y));
    }

    private static long[] column(int n, IntToLongFunction value) {
        return IntStream.range(0, n).mapToLong(value).toArray();
    }

    /** The n vertices of a strictly convex polygon, in order. Empty if they do not fit. */
    private static Optional<Points> convex(int n, Box box, boolean evenly, Dice dice) {
        // Rounding moves a vertex by less than 1, and here each is farther than that from its neighbours' chord.
        if (box.shorterSide() > 16.0 * n * n) {
            int slots = evenly ? n : 4 * n;
            double[] turns = IntStream.of(some(n, slots, dice))
                    .mapToDouble(slot -> (double) slot / slots)
                    .toArray();
            return Optional.of(box.around(turns, () -> 1));
        }
        return IntStream.of(n + 2, 2 * n / 3 + 1, (n + 1) / 2)
                .mapToObj(directions -> ofShortestSides(n, directions, box, dice))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Picks n vertices of the smallest polygon that has two opposite sides in each of {@code directions} directions. */
    private static Optional<Points> ofShortestSides(int n, int directions, Box box, Dice dice) {
        List<int[]> sides = new ArrayList<>();
        for (int length = 1; sides.size() < directions; length++) {
            for (int dx = length; dx > -length && sides.size() < directions; dx--) {
                if (Points.gcd(dx, length) == 1) {
                    sides.add(new int[] {dx, length - Math.abs(dx)});
                }
            }
        }
        sides.sort((a, b) -> Points.cross(b[0], b[1], a[0], a[1]));
        long[] xs = new long[2 * directions];
        long[] ys = new long[xs.length];
        for (int i = 1; i < xs.length; i++) {
            int sign = i <= directions ? 1 : -1;
            xs[i] = xs[i - 1] + (long) sign * sides.get((i - 1) % directions)[0];
            ys[i] = ys[i - 1] + (long) sign * sides.get((i - 1) % directions)[1];
        }
        long left = LongStream.of(xs).min().orElse(0);
        return box.stretch(LongStream.of(xs).map(x -> x - left).toArray(), ys)
                .map(all -> all.select(some(n, xs.length, dice)));
    }

    /** Picks n distinct numbers below a bound, in ascending order. */
    private static int[] some(int n, int bound, Dice dice) {
        return IntStream.of(Shuffle.permutation(bound, dice)).limit(n).sorted().toArray();
    }

    /** Points of a parabola modulo a prime. They look random, and a line meets at most two of them. */
    private static Optional<Points> noThreeInLine(int n, Box box, Dice dice) {
        long prime = SpecialValue.primeUpTo((long) Math.min(1e9, box.shorterSide() + 1));
        if (prime < n) {
            return Optional.empty();
        }
        long a = dice.between(1, prime - 1);
        long b = dice.between(0, prime - 1);
        long[] xs = RowShape.UNIFORM.draw(n, new Range(0, prime - 1), true, false, dice);
        return box.stretch(
                xs, LongStream.of(xs).map(x -> (a * x + b) % prime * x % prime).toArray());
    }

    /** Makes distinct points an x-monotone polygon: left to right below the line between the outermost two, then back. */
    private static Points monotone(Points points) {
        int[] order = points.leftToRight();
        int n = order.length;
        IntUnaryOperator side = point -> points.turn(order[0], order[n - 1], point);
        // Points on that line join whichever chain would otherwise be the line itself.
        int leastAbove = IntStream.of(order).anyMatch(point -> side.applyAsInt(point) > 0) ? 1 : 0;
        IntPredicate isAbove = i -> i > 0 && i < n - 1 && side.applyAsInt(order[i]) >= leastAbove;
        IntStream below = IntStream.range(0, n).filter(isAbove.negate());
        IntStream above = IntStream.range(0, n).map(i -> n - 1 - i).filter(isAbove);
        return points.select(IntStream.concat(below, above).map(i -> order[i]).toArray());
    }
}
