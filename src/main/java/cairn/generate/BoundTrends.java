package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.Run;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tracks how each variable's bounds move from item to item of a loop. If each value bounds the next, as in an increasing
 * row, uniform values would use up the range in a few dozen items, so each item gets only a share of it.
 */
final class BoundTrends {
    private static final class Trend {
        private @Nullable Run run;
        private int index;
        private long min;
        private long max;
        private long value;
        private int moves;
        private boolean rises = true;
        private boolean falls = true;
        /** The least amount by which an item has shrunk the range, beyond its own value. */
        private double step = Double.MAX_VALUE;

        boolean narrows() {
            return moves >= 3 && (rises || falls);
        }
    }

    private static final Trend UNSEEN = new Trend();
    private final Map<Variable, Trend> trends = new HashMap<>();

    void recordBounds(Variable variable, Run run, long min, long max) {
        Trend trend = trends.computeIfAbsent(variable, first -> new Trend());
        if (run.equals(trend.run) && run.index() == trend.index + 1 && (min != trend.min || max != trend.max)) {
            double width = distance(min, max);
            // A setter may leave room for the items to come, and give a little of it back with each.
            double slack = Math.min(4, Math.floor(width / 8));
            double lostAbove = distance(trend.value, min) + distance(max, trend.max);
            double lostBelow = distance(trend.min, min) + distance(max, trend.value);
            trend.moves++;
            trend.rises &= lostAbove >= -slack;
            trend.falls &= lostBelow >= -slack;
            trend.step = Math.min(trend.step, Math.max(0, trend.rises ? lostAbove : lostBelow));
        }
        trend.run = run;
        trend.index = run.index();
        trend.min = min;
        trend.max = max;
    }

    void recordValue(Variable variable, long value) {
        requireNonNull(trends.get(variable)).value = value;
    }

    boolean moves(Variable variable) {
        return trends.getOrDefault(variable, UNSEEN).moves > 0;
    }

    boolean narrows(Variable variable) {
        return trends.getOrDefault(variable, UNSEEN).narrows();
    }

    /** The part of the allowed range that leaves room for the loop's other items, for a variable that {@link #narrows}. */
    Range share(Variable variable, Range allowed, Run run) {
        Trend trend = requireNonNull(trends.get(variable));
        long sharers = trends.values().stream().filter(Trend::narrows).count();
        long items = (long) run.length - run.index();
        double reserved = trend.step * (double) (items - 1) + Math.min(trend.step, (double) (sharers - 1));
        return share(allowed, trend.rises, items * sharers, reserved);
    }

    /** The next value's share of a range, at its low or high end: twice an even share, as a value uses half on average. */
    static Range share(Range allowed, boolean low, long values, double reserved) {
        double spare = Math.max(0, distance(allowed.min(), allowed.max()) - reserved);
        long width = (long) Math.min(0x1p62, 2 * spare / (double) (values + 1));
        return low
                ? new Range(allowed.min(), allowed.clamp(allowed.min() + width))
                : new Range(allowed.clamp(allowed.max() - width), allowed.max());
    }

    private static double distance(long from, long to) {
        return (to >= from) == (to - from >= 0) ? (double) (to - from) : (double) to - (double) from;
    }
}
