package cairn.generate;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.Formula;
import cairn.input.Run;
import cairn.input.Slot;
import cairn.input.Slots;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws counts and the lengths of words: as large as the steering, the rules and the file's cap allow. */
final class SizeDraw {
    /** The values that a lone size leaves for those beside it. */
    private static final int MARGIN = 100;

    /** For each size that stands once in this attempt, what the steering aims at, and what it is. */
    final Map<Variable, Long> aims = new LinkedHashMap<>();

    final Map<Variable, Long> drawn = new LinkedHashMap<>();
    long greatest;
    /** Whether the cap has kept a size below its aim. */
    boolean capped;

    private final RandomValueSource source;

    SizeDraw(RandomValueSource source) {
        this.source = source;
    }

    void startCase() {
        aims.clear();
        drawn.clear();
        greatest = 0;
        capped = false;
    }

    long next(Slot slot, Range limits) {
        Run run = source.input.run();
        Range allowed = new Range(
                limits.min(),
                limits.clamp(Math.min(
                        mostDistinct(slot),
                        run == null || slot.room() == Long.MAX_VALUE
                                ? Long.MAX_VALUE
                                : slot.room() / run.remaining())));
        long aim = aim(slot, allowed);
        long share = !slot.hasLetters() && !source.anatomy.lengths.contains(slot.variable)
                ? Long.MAX_VALUE
                : run == null
                        ? Math.max(source.budget / 2, source.budget - MARGIN)
                        : source.budget / 2 / run.remaining();
        Long pinned = run == null ? source.attempt.pinned().get(slot.variable) : null;
        long size =
                allowed.clamp(Math.min(squeezed(slot, pinned != null ? pinned : nudged(slot, aim, allowed)), share));
        capped |= size < aim && size == allowed.clamp(share);
        greatest = Math.max(greatest, size);
        if (run == null) {
            aims.put(slot.variable, aim);
            drawn.put(slot.variable, size);
        }
        if (size != aim && source.steering.wishes.containsKey(slot.variable) && (run != null || size > aim)) {
            source.stray();
        }
        return size;
    }

    private long aim(Slot slot, Range allowed) {
        GeneratorOptions steering = source.steering;
        Dice dice = source.dice;
        if (steering.wishes.containsKey(slot.variable)) {
            return dice.in(source.wished(slot, allowed));
        }
        // Where many items each have a size, as edges have, more of them make a case no harder to read.
        boolean isEdges = source.graphs.countsEdges(slot.variable) && steering.items < Integer.MAX_VALUE;
        Range range = new Range(allowed.min(), allowed.clamp(isEdges ? 2 * steering.items : steering.items));
        boolean isToken = slot.kind instanceof Kind.Pattern && source.input.run() != null;
        if (!steering.varied
                && source.items.failures() < 3
                && !(isToken || (source.isLoose(slot.variable) && slot.hasLetters() && source.input.run() != null))) {
            return range.clamp(range.max() - steering.inset);
        }
        return isToken || dice.below(3) == 0
                ? dice.in(range)
                : Math.max(dice.in(range), dice.between(range.max() - (range.max() - range.min()) / 2, range.max()));
    }

    /** A rule such as "n is odd" may be stated only at the end of a case. */
    private long nudged(Slot slot, long aim, Range allowed) {
        int failures = source.attempt.late();
        if (failures < 2 || !mayMove(slot) || source.dice.flip()) {
            return aim;
        }
        long step = source.dice.between(1, failures / 2);
        return aim == allowed.min() ? aim + step : aim - step;
    }

    private long squeezed(Slot slot, long size) {
        Attempt.Squeeze squeeze = source.attempt.squeezed();
        if (squeeze == Attempt.Squeeze.NONE || (squeeze == Attempt.Squeeze.BY_RULE && !mayMove(slot))) {
            return size;
        }
        return Math.min(size, source.attempt.items());
    }

    boolean mayMove(Slot slot) {
        return source.steering.yields(slot.variable) || !source.steering.wishes.containsKey(slot.variable);
    }

    /** How many different values or tuples there are for the items of a count, if those must differ. */
    private long mostDistinct(Slot count) {
        Slots slots = source.input.slots();
        double tuples = 1;
        for (Variable variable :
                source.anatomy.promises.needsDistinct.getOrDefault(count.variable, List.of(count.variable))) {
            if (Slot.hasLetters(variable) || variable.equals(count.variable)) {
                return Long.MAX_VALUE;
            }
            Range range = source.limits.of(variable);
            long top = source.limits
                    .ceiling(variable)
                    .filter(bound -> Formula.operands(bound).stream()
                            .allMatch(operand -> !operand.equals(count.variable)
                                    && !source.anatomy.isRepeated(operand)
                                    && slots.isRead(slots.of(operand))))
                    .map(bound -> range.clamp(slots.valueOf(bound)))
                    .orElse(range.max());
            tuples *= (double) top - (double) range.min() + 1;
        }
        return (long) tuples;
    }
}
