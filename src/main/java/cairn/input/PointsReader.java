package cairn.input;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.structure.PointRules;
import cairn.input.structure.Points;
import cairn.input.structure.PolygonSweep;
import cairn.support.message.Phrases;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads points, and holds them to their traits. It keeps them only if they have any. */
final class PointsReader {
    private final CaseInput in;
    private final Slot x;
    private final Slot y;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final PointRules rules;
    private long[] lines = {};

    PointsReader(CaseInput in, Slot x, Slot y, Trait[] wanted) {
        this.in = in;
        this.x = x;
        this.y = y;
        Collections.addAll(traits, wanted);
        this.rules = PointRules.of(traits);
        for (Slot slot : List.of(x, y)) {
            boolean isNumber = slot.isInteger ? slot.readOnlyBy.isEmpty() : slot.kind instanceof Kind.Real;
            if (!isNumber
                    || (rules.distinct() && (!slot.isExact() || Math.max(-slot.min, slot.max) > PointRules.FARTHEST))) {
                throw new IllegalArgumentException(
                        "a coordinate is an integer or a real of up to 18 digits, unlike " + slot.variable);
            }
        }
    }

    void read(Variable count) {
        if (in.promises != null) {
            in.promises.points(count, List.of(x.variable, y.variable), traits);
        }
        Run run = new Run(Run.Of.POINTS, x, y, count, in.values.length(count), traits, in.run);
        if (run.length > rules.mostPoints()) {
            throw in.source.exceeded(
                    count,
                    null,
                    count + " is " + run.length + ", but cairn checks at most " + Phrases.grouped(rules.mostPoints())
                            + " points that are " + traits,
                    "Use fewer, or state the rule with in.promise.");
        }
        int kept = rules.distinct() ? run.length : 0;
        long[] xs = new long[kept];
        long[] ys = new long[kept];
        lines = new long[kept];
        in.each(run, () -> {
            long across = in.values.number(x, Long.MAX_VALUE);
            long up = in.values.number(y, Long.MAX_VALUE);
            if (kept > 0) {
                xs[run.index] = across;
                ys[run.index] = up;
                lines[run.index] = in.source.line();
            }
            in.endLine();
        });
        if (rules.polygon() && kept < 3) {
            in.source.broken("a polygon has at least 3 corners, not " + kept, "Add a corner.");
        } else {
            Points points = new Points(xs, ys);
            repeat(points)
                    .or(() -> threeInLine(points))
                    .or(() -> rules.polygon() ? polygonFault(points) : Optional.empty())
                    .ifPresent(fault -> in.source.brokenIn(
                            lines[fault.point],
                            x.variable.show(xs[fault.point]) + " " + y.variable.show(ys[fault.point]),
                            fault.rule,
                            fault.advice));
        }
    }

    /** A broken rule, and the point from 0 at which to show it. */
    private record Fault(int point, String rule, String advice) {}

    private static Optional<Fault> repeat(Points points) {
        return found(points.firstRepeat())
                .map(two -> new Fault(
                        two.get(1),
                        "point " + (two.get(1) + 1) + " repeats point " + (two.get(0) + 1),
                        "Move or delete one of the two."));
    }

    private Optional<Fault> threeInLine(Points points) {
        return found(rules.noThreeInLine() ? points.threeInLine() : List.of())
                .map(three -> new Fault(
                        three.get(2),
                        "points " + (three.get(0) + 1) + ", " + (three.get(1) + 1) + " and " + (three.get(2) + 1)
                                + " lie on one line",
                        "Move one of the three."));
    }

    private Optional<Fault> polygonFault(Points points) {
        return (rules.convex() ? dent(points) : touch(points))
                .or(() -> points.orientation() != -rules.orientation() || rules.orientation() == 0
                        ? Optional.empty()
                        : Optional.of(new Fault(
                                0,
                                "the polygon runs " + (rules.orientation() > 0 ? "clockwise" : "counterclockwise"),
                                "List its corners in the other direction.")));
    }

    private static Optional<Fault> dent(Points points) {
        int way = points.orientation();
        return IntStream.range(0, points.size())
                .filter(corner -> points.turnAt(corner) == 0 || points.turnAt(corner) == -way)
                .mapToObj(corner -> new Fault(
                        corner,
                        "the polygon is not strictly convex: "
                                + (points.turnAt(corner) == 0
                                        ? "corner " + (corner + 1) + " lies on one line with its neighbours"
                                        : "it turns the other way at corner " + (corner + 1)),
                        "Move or delete that corner, or check the order of the corners."))
                .findFirst()
                .or(() -> points.windings() == 1
                        ? Optional.empty()
                        : Optional.of(new Fault(
                                0,
                                "the polygon is not convex: it goes around " + points.windings() + " times",
                                "Put its corners in order.")));
    }

    private static Optional<Fault> touch(Points points) {
        return found(PolygonSweep.touchingSides(points))
                .map(two -> new Fault(
                        two.get(1),
                        "the polygon is not simple: " + side(points, two.get(0)) + " meets " + side(points, two.get(1)),
                        "Move one of those corners, or check their order."));
    }

    private static String side(Points points, int from) {
        return "the side from corner " + (from + 1) + " to " + ((from + 1) % points.size() + 1);
    }

    private static Optional<List<Integer>> found(List<Integer> points) {
        return Optional.of(points).filter(some -> !some.isEmpty());
    }
}
