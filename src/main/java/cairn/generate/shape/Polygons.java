package cairn.generate.shape;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.input.structure.Points;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Makes simple and convex polygons, and points in general position. */
final class Polygons {
    private Polygons() {}

    /** The corners of a strictly convex polygon in order, if so many fit. */
    static Optional<Points> convex(int n, Box box, boolean evenly, Dice dice) {
        // Rounding moves a corner by less than 1, and here each stands farther than that from its neighbours' chord.
        if (box.shorterSide() > 16.0 * n * n) {
            double[] turns = IntStream.of(evenly ? some(n, n, dice) : some(n, 4 * n, dice))
                    .mapToDouble(slot -> slot / (evenly ? n : 4.0 * n))
                    .toArray();
            return Optional.of(box.around(turns, () -> 1));
        }
        return IntStream.of(n + 2, 2 * n / 3 + 1, (n + 1) / 2)
                .mapToObj(directions -> ofShortestSides(n, directions, box, dice))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Some corners of the smallest polygon that has a side in each of so many directions, and one opposite to each. */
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

    /** So many of the numbers below a bound, in order. */
    private static int[] some(int n, int bound, Dice dice) {
        return IntStream.of(Shuffle.permutation(bound, dice)).limit(n).sorted().toArray();
    }

    /** Points of a parabola modulo a prime. They look random, and a line meets at most two of them. */
    static Optional<Points> noThreeInLine(int n, Box box, Dice dice) {
        long prime = SpecialNumbers.primeUpTo((long) Math.min(1e9, box.shorterSide() + 1));
        if (prime < n) {
            return Optional.empty();
        }
        long a = dice.between(1, prime - 1);
        long b = dice.between(0, prime - 1);
        long[] xs = RowShape.UNIFORM.draw(n, new Range(0, prime - 1), true, false, dice);
        return box.stretch(
                xs, LongStream.of(xs).map(x -> (a * x + b) % prime * x % prime).toArray());
    }

    /** Joins different points from left to right below the line between the outermost two, and back above it. */
    static Points monotone(Points points) {
        int[] order = points.leftToRight();
        int n = order.length;
        IntUnaryOperator side = point -> points.turn(order[0], order[n - 1], point);
        // Points on that line join whichever chain would otherwise be the line itself.
        int leastAbove = IntStream.of(order).anyMatch(point -> side.applyAsInt(point) > 0) ? 1 : 0;
        IntPredicate isAbove = i -> i > 0 && i < n - 1 && side.applyAsInt(order[i]) >= leastAbove;
        return points.select(IntStream.concat(
                        IntStream.range(0, n).filter(isAbove.negate()),
                        IntStream.range(0, n).map(i -> n - 1 - i).filter(isAbove))
                .map(i -> order[i])
                .toArray());
    }

    /** The same polygon from any corner, in a direction: 1 is counterclockwise, -1 clockwise and 0 mostly the first. */
    static Points oriented(Points polygon, int orientation, Dice dice) {
        int n = polygon.size();
        int wanted = orientation != 0 ? orientation : dice.below(3) == 0 ? -1 : 1;
        int step = polygon.orientation() == wanted ? 1 : -1;
        int start = dice.below(n);
        return polygon.select(IntStream.range(0, n)
                .map(i -> Math.floorMod(start + step * i, n))
                .toArray());
    }
}
