package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.input.FormatRules;
import cairn.input.Formula;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What running a format has revealed beyond its limits: which variables are sizes, which repeat, and which rules apply. */
public final class FormatProfile {
    /** The variables that count something. */
    final Set<Variable> sizes = new HashSet<>();
    /** The sizes that are known to determine how much input is read. */
    final Set<Variable> lengths = new HashSet<>();
    /** The variables that are read inside a loop. */
    final Set<Variable> repeated = new HashSet<>();
    /** For each variable that looks like the x of a point, its y. */
    final Map<Variable, Variable> pairs = new LinkedHashMap<>();

    /** The variables that follow the endpoints of an edge, such as its weight. */
    final Set<Variable> onEdges = new HashSet<>();

    final Set<Variable> read = new HashSet<>();
    final BoundTrends trends = new BoundTrends();
    public final FormatRules rules = new FormatRules();

    private final Limits limits;
    /** The kinds of line seen, each as the names of its variables. */
    private final Set<String> lines = new LinkedHashSet<>();

    private final Set<String> line = new LinkedHashSet<>();
    private @Nullable Slot last;

    public FormatProfile(Limits limits) {
        this.limits = limits;
        for (Variable variable : limits.variables()) {
            if (variable.items().isPresent()) {
                sizes.add(variable);
            }
            if (variable.items().isPresent() && variable.declaration().isEmpty()) {
                lengths.add(variable);
            }
            variable.countedBy().ifPresent(count -> repeated.add(variable));
            if (Slot.isText(variable)) {
                limits.floor(variable).ifPresent(this::addLength);
            }
            if (variable.kind() instanceof Kind.Graph graph) {
                addLength(graph.vertices());
            }
        }
    }

    void addLength(Variable count) {
        sizes.addAll(Formula.operands(count));
        lengths.addAll(Formula.operands(count));
    }

    /** Records that a value with these bounds is about to be read, inside {@code run} if that is not null. */
    void recordValue(Slot slot, @Nullable ItemCursor run, long min, long max) {
        read.add(slot.variable);
        line.add(slot.variable.name());
        if (run == null) {
            last = null;
            return;
        }
        repeated.add(slot.variable);
        trends.recordBounds(slot.variable, run, min, max);
        if (run.type == ItemCursor.Type.EDGES && !slot.equals(run.slot)) {
            onEdges.add(slot.variable);
        }
        boolean isY = run.type == ItemCursor.Type.POINTS && slot.equals(run.ySlot);
        if (last != null && (isY || (run.type == ItemCursor.Type.ITEMS && looksLikeAPoint(last, slot)))) {
            pairs.putIfAbsent(last.variable, slot.variable);
        }
        last = slot;
    }

    void recordLineEnd() {
        lines.add(String.join(", ", line));
        startLine();
    }

    void startLine() {
        last = null;
        line.clear();
    }

    /** An outline of a {@code draw} for this format, to suggest to the setter, with variable names in place of values. */
    public String drawSkeleton() {
        return lines.stream()
                .filter(names -> !names.isEmpty())
                .limit(5)
                .map(names -> "out.line(" + names + "); ")
                .collect(Collectors.joining("", "draw((dice, size, out) -> { ...; ", "});"));
    }

    private boolean looksLikeAPoint(Slot x, Slot y) {
        boolean named = (x.variable.name() + " " + y.variable.name()).matches("(?i)x.* y.*");
        return !x.equals(y)
                && (named || x.range.equals(y.range))
                && !pairs.containsValue(x.variable)
                && Stream.of(x.variable, y.variable).allMatch(each -> isValue(each) && !hasBoundingVariable(each));
    }

    boolean hasBoundingVariable(Variable variable) {
        return limits.floor(variable).isPresent() || limits.ceiling(variable).isPresent();
    }

    /** Records a whole case from the custom generator. */
    void recordCase(CaseValues values) {
        IntStream.range(0, values.size()).forEach(at -> read.add(values.variable(at)));
        for (CaseValues.Span span : values.spans()) {
            addLength(span.run.count);
            IntStream.range(span.start(0), span.start(span.run.length))
                    .forEach(at -> repeated.add(values.variable(at)));
        }
    }

    public boolean isRead(Variable variable) {
        return read.contains(variable);
    }

    /** True if a variable is a count, or a word whose length no other variable gives. */
    public boolean isSize(Variable variable) {
        boolean isWord = Slot.isText(variable) && !(variable.kind() instanceof Kind.Grid);
        return sizes.contains(variable) || (isWord && limits.floor(variable).isEmpty());
    }

    /** True if a variable is a plain number that has no effect on how much is read. */
    public boolean isValue(Variable variable) {
        return !sizes.contains(variable)
                && (variable.kind() instanceof Kind.Integral || variable.kind() instanceof Kind.Real);
    }

    public boolean isRepeated(Variable variable) {
        return repeated.contains(variable);
    }

    /** True if a variable has the same bounds in every item of a loop. */
    boolean hasFixedBounds(Variable variable) {
        return !trends.moves(variable)
                && Stream.concat(limits.floor(variable).stream(), limits.ceiling(variable).stream())
                        .flatMap(bound -> Formula.operands(bound).stream())
                        .noneMatch(repeated::contains);
    }

    /**
     * Tracks how each variable's bounds move from item to item of a loop. If each value bounds the next, as in an increasing
     * row, uniform values would use up the range in a few dozen items, so each item gets only a share of it.
     */
    static final class BoundTrends {
        private static final class Trend {
            private @Nullable ItemCursor run;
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

        void recordBounds(Variable variable, ItemCursor run, long min, long max) {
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
        Range share(Variable variable, Range allowed, ItemCursor run) {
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
}
