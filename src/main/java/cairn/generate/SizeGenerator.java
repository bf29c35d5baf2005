package cairn.generate;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.RandomValueSource.Attempt.Reduction;
import cairn.input.Formula;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import cairn.input.Slots;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Draws the counts and word lengths of one case, as large as the options, the rules and the cap on a file allow. */
final class SizeGenerator extends KindGenerator {
    /** The part of the budget that a size outside loops leaves for the other values. */
    private static final int MARGIN = 100;

    /** The target of each size outside loops. */
    final Map<Variable, Long> targets = new LinkedHashMap<>();

    final Map<Variable, Long> drawn = new LinkedHashMap<>();
    long greatest;
    /** True if the cap on a file kept a size below its target. */
    boolean capped;

    SizeGenerator(RandomValueSource source) {
        super(source);
    }

    long next(Slot slot, Range feasible) {
        ItemCursor run = input.run();
        long ofTotal = run == null || slot.roomInSums() == Long.MAX_VALUE
                ? Long.MAX_VALUE
                : slot.roomInSums() / run.remaining();
        Range allowed = new Range(feasible.min(), feasible.clamp(Math.min(maxDistinct(slot), ofTotal)));
        long target = target(slot, allowed);
        long room =
                run == null ? Math.max(source.budget / 2, source.budget - MARGIN) : source.budget / 2 / run.remaining();
        long share = slot.isText() || profile.lengths.contains(slot.variable) ? room : Long.MAX_VALUE;
        Long pinned = run == null ? source.attempt.pinned().get(slot.variable) : null;
        long size =
                allowed.clamp(Math.min(reduced(slot, pinned != null ? pinned : nudged(slot, target, allowed)), share));
        capped |= size < target && size == allowed.clamp(share);
        greatest = Math.max(greatest, size);
        if (run == null) {
            targets.put(slot.variable, target);
            drawn.put(slot.variable, size);
        }
        if (size != target && options.ranges.containsKey(slot.variable) && (run != null || size > target)) {
            source.markRelaxed();
        }
        return size;
    }

    private long target(Slot slot, Range allowed) {
        if (options.ranges.containsKey(slot.variable)) {
            return dice.in(source.requested(slot, allowed));
        }
        // Twice as many edges as vertices make a small case no harder to read.
        boolean isEdges = source.graphs.countsEdges(slot.variable) && options.maxSize < Integer.MAX_VALUE;
        Range range = new Range(allowed.min(), allowed.clamp(isEdges ? 2 * options.maxSize : options.maxSize));
        boolean isToken = slot.kind instanceof Kind.Pattern && input.run() != null;
        boolean isRandomWord = source.hasRandomShape(slot.variable) && slot.isText() && input.run() != null;
        if (!options.randomSizes && source.items.failures() < 3 && !isToken && !isRandomWord) {
            return range.clamp(range.max() - options.belowMax);
        }
        return isToken || dice.below(3) == 0
                ? dice.in(range)
                : Math.max(dice.in(range), dice.between(range.max() - (range.max() - range.min()) / 2, range.max()));
    }

    /** Moves a size a little after late failures, as a rule such as "n is odd" may be checked only at a case's end. */
    private long nudged(Slot slot, long target, Range allowed) {
        int failures = source.attempt.lateFailures();
        if (failures < 2 || !options.mayResize(slot.variable) || dice.flip()) {
            return target;
        }
        long step = dice.between(1, failures / 2);
        return target == allowed.min() ? target + step : target - step;
    }

    private long reduced(Slot slot, long size) {
        Reduction reduction = source.attempt.reduction();
        boolean applies =
                reduction == Reduction.BY_CAP || (reduction == Reduction.BY_RULE && options.mayResize(slot.variable));
        return applies ? Math.min(size, source.attempt.maxSize()) : size;
    }

    /** How many distinct values or tuples exist for a count's items, if those must be distinct. */
    private long maxDistinct(Slot count) {
        Slots slots = input.slots();
        double tuples = 1;
        for (Variable variable : profile.rules.needsDistinct.getOrDefault(count.variable, List.of(count.variable))) {
            if (Slot.isText(variable) || variable.equals(count.variable)) {
                return Long.MAX_VALUE;
            }
            Range range = limits.of(variable);
            Predicate<Variable> isKnown = operand ->
                    !operand.equals(count.variable) && !profile.isRepeated(operand) && slots.isRead(slots.of(operand));
            long top = limits.ceiling(variable)
                    .filter(bound -> Formula.operands(bound).stream().allMatch(isKnown))
                    .map(bound -> range.clamp(slots.valueOf(bound)))
                    .orElse(range.max());
            tuples *= (double) top - (double) range.min() + 1;
        }
        return (long) tuples;
    }
}
