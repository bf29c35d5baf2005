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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads points and checks their traits. Points without traits are not stored. */
final class PointsReader {
    private final CaseInput in;
    private final Slot x;
    private final Slot y;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final PointRules rules;

    PointsReader(CaseInput in, Slot x, Slot y, Trait[] wanted) {
        this.in = in;
        this.x = x;
        this.y = y;
        Collections.addAll(traits, wanted);
        this.rules = PointRules.of(traits);
        for (Slot slot : List.of(x, y)) {
            boolean isNumber = slot.isInteger ? slot.readOnlyBy.isEmpty() : slot.kind instanceof Kind.Real;
            if (!isNumber
                    || (rules.distinct()
                            && (!slot.isExact() || Math.max(-slot.min, slot.max) > PointRules.MAX_COORDINATE))) {
                throw new IllegalArgumentException(
                        "a coordinate is an integer or a real of up to 18 digits, but got " + slot.variable);
            }
        }
    }

    void read(Variable count, @Nullable FormatRules formatRules) {
        if (formatRules != null) {
            formatRules.notePoints(count, List.of(x.variable, y.variable), traits);
        }
        ItemCursor run = new ItemCursor(in, ItemCursor.Type.POINTS, count, traits, x, y);
        if (run.length > rules.maxPoints()) {
            String most = Phrases.grouped(rules.maxPoints()) + " points that are " + traits;
            String message = count + " is " + run.length + ", but cairn checks at most " + most;
            throw in.source.limitExceeded(count, null, message, "Use fewer, or state the rule with in.promise.");
        }
        int kept = rules.distinct() ? run.length : 0;
        long[] xs = new long[kept];
        long[] ys = new long[kept];
        long[] lines = new long[kept];
        in.forEachItem(run, () -> {
            long pointX = in.values.read(x, Long.MIN_VALUE, Long.MAX_VALUE, false);
            long pointY = in.values.read(y, Long.MIN_VALUE, Long.MAX_VALUE, false);
            if (kept > 0) {
                xs[run.index()] = pointX;
                ys[run.index()] = pointY;
                lines[run.index()] = in.source.line();
            }
            in.endLine();
        });
        if (rules.polygon() && kept < 3) {
            in.source.reportBrokenRule("a polygon has at least 3 corners, not " + kept, "Add a corner.");
            return;
        }
        check(new Points(xs, ys), (point, rule, advice) -> {
            String quoted = x.variable.show(xs[point]) + " " + y.variable.show(ys[point]);
            in.source.reportAtLine(lines[point], quoted, rule, advice);
        });
    }

    /** Reports a broken rule at the line of a point. Only the first report in a case counts. */
    private interface Reporter {
        void at(int point, String rule, String advice);
    }

    private void check(Points points, Reporter report) {
        List<Integer> two = points.firstDuplicate();
        if (!two.isEmpty()) {
            String rule = "point " + (two.get(1) + 1) + " repeats point " + (two.get(0) + 1);
            report.at(two.get(1), rule, "Move or delete one of the two.");
            return;
        }
        List<Integer> three = rules.noThreeInLine() ? points.collinearTriple() : List.of();
        if (!three.isEmpty()) {
            String numbers = (three.get(0) + 1) + ", " + (three.get(1) + 1) + " and " + (three.get(2) + 1);
            report.at(three.get(2), "points " + numbers + " lie on one line", "Move one of the three.");
        }
        List<Integer> sides = rules.polygon() && !rules.convex() ? PolygonSweep.touchingSides(points) : List.of();
        if (!sides.isEmpty()) {
            String cause = side(points, sides.get(0)) + " meets " + side(points, sides.get(1));
            String advice = "Move one of those corners, or check their order.";
            report.at(sides.get(1), "the polygon is not simple: " + cause, advice);
        }
        if (rules.convex()) {
            checkConvex(points, report);
        }
        if (rules.orientation() != 0 && points.orientation() == -rules.orientation()) {
            String direction = rules.orientation() > 0 ? "clockwise" : "counterclockwise";
            report.at(0, "the polygon runs " + direction, "List its corners in the other direction.");
        }
    }

    private static void checkConvex(Points points, Reporter report) {
        int orientation = points.orientation();
        for (int corner = 0; corner < points.size(); corner++) {
            int turn = points.turnAt(corner);
            if (turn == 0 || turn == -orientation) {
                String cause = turn == 0
                        ? "corner " + (corner + 1) + " lies on one line with its neighbours"
                        : "it turns the other way at corner " + (corner + 1);
                String advice = "Move or delete that corner, or check the order of the corners.";
                report.at(corner, "the polygon is not strictly convex: " + cause, advice);
                return;
            }
        }
        if (points.windings() != 1) {
            String rule = "the polygon is not convex: it goes around " + points.windings() + " times";
            report.at(0, rule, "Put its corners in order.");
        }
    }

    private static String side(Points points, int from) {
        return "the side from corner " + (from + 1) + " to " + ((from + 1) % points.size() + 1);
    }
}
