package cairn.generate.shape;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.input.structure.PointRules;
import cairn.input.structure.Points;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** The shapes of a set of points, or of a polygon's corners. */
public enum PointShape {
    SCATTERED("scattered points"),
    CIRCLE("points around a circle"),
    PARABOLA("points along a parabola"),
    LINE("points on one line"),
    LATTICE("the points of a lattice"),
    CLUSTERS("points in clusters"),
    SPIKES("points near and far from a centre");

    private final String purpose;

    PointShape(String purpose) {
        this.purpose = purpose;
    }

    public String purpose() {
        return purpose;
    }

    /** Whether points with these rules can have the shape, given room. */
    public boolean suits(PointRules rules) {
        return this == SCATTERED
                || this == CIRCLE
                || this == PARABOLA
                || (!rules.convex() && !rules.noThreeInLine() && !(this == LINE && rules.polygon()));
    }

    /** So many points in this shape that meet the rules, unless the box has no room for that. */
    public Optional<Points> draw(int n, Box box, PointRules rules, Dice dice) {
        if (!suits(rules) || (rules.polygon() && n < 3) || (rules.distinct() && n > box.cells())) {
            return Optional.empty();
        }
        if (rules.convex() || (rules.noThreeInLine() && this != SCATTERED)) {
            return (this == PARABOLA ? parabola(n, box) : Polygons.convex(n, box, this == CIRCLE, dice))
                    .map(corners -> ordered(corners, rules, dice));
        }
        return (rules.noThreeInLine()
                        ? Polygons.noThreeInLine(n, box, dice)
                        : anyPoints(n, box, rules.distinct(), dice))
                .map(points -> rules.polygon() && (this != SPIKES || box.shorterSide() < 20.0 * n)
                        ? Polygons.monotone(points)
                        : points)
                .filter(points -> !rules.polygon() || points.orientation() != 0)
                .map(points -> ordered(points, rules, dice));
    }

    private static Points ordered(Points points, PointRules rules, Dice dice) {
        return rules.polygon()
                ? Polygons.oriented(points, rules.orientation(), dice)
                : points.select(Shuffle.permutation(points.size(), dice));
    }

    private Optional<Points> anyPoints(int n, Box box, boolean distinct, Dice dice) {
        if (this == SCATTERED && distinct && box.cells() < 0x1p62) {
            long height = box.y().max() - box.y().min() + 1;
            long cells = (box.x().max() - box.x().min() + 1) * height;
            long[] taken = RowShape.UNIFORM.draw(n, new Range(0, cells - 1), true, false, dice);
            return Optional.of(points(
                    n, i -> box.x().min() + taken[i] / height, i -> box.y().min() + taken[i] % height));
        }
        return sketch(n, box, dice)
                .filter(points -> !distinct || points.firstRepeat().isEmpty());
    }

    private Optional<Points> sketch(int n, Box box, Dice dice) {
        double[] turns = IntStream.range(0, n).mapToDouble(i -> (double) i / n).toArray();
        int side = (int) Math.ceil(Math.sqrt(n));
        return switch (this) {
            case SCATTERED -> Optional.of(points(n, i -> dice.in(box.x()), i -> dice.in(box.y())));
            case CIRCLE -> Optional.of(box.around(turns, () -> 1));
            case SPIKES -> Optional.of(box.around(turns, () -> (double) dice.between(300, 1000) / 1000));
            case PARABOLA ->
                parabola(n, box)
                        .or(() -> Optional.of(points(
                                n,
                                i -> Box.along(box.x(), turns[i]),
                                i -> Box.along(box.y(), (2 * turns[i] - 1) * (2 * turns[i] - 1)))));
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
        return points(
                n,
                i -> box.x().clamp(centres.x(i % count) + cells[i] / side),
                i -> box.y().clamp(centres.y(i % count) + cells[i] % side));
    }

    private static Points points(int n, IntToLongFunction x, IntToLongFunction y) {
        return new Points(column(n, x), column(n, y));
    }

    private static long[] column(int n, IntToLongFunction value) {
        return IntStream.range(0, n).mapToLong(value).toArray();
    }
}
