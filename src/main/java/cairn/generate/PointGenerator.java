package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.Box;
import cairn.generate.shape.PointShape;
import cairn.input.BrokenRuleException;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import cairn.input.Slots;
import cairn.input.structure.PointRules;
import cairn.input.structure.Points;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Draws all the points of a loop together: those of {@code in.points}, and pairs of numbers that look like points. */
final class PointGenerator extends KindGenerator {

    private @Nullable ItemCursor run;
    private @Nullable Slot x;
    private @Nullable Slot y;
    private @Nullable Points points;
    private boolean inShape;

    PointGenerator(RandomValueSource source) {
        super(source);
    }

    /** The next coordinate. Empty if the value is no coordinate, or is to be drawn as an ordinary number. */
    OptionalLong next(Slot slot, Range allowed) {
        ItemCursor now = input.run();
        if (now == null) {
            return OptionalLong.empty();
        }
        if (!now.equals(run)) {
            Variable paired = now.type == ItemCursor.Type.ITEMS ? profile.pairs.get(slot.variable) : null;
            Variable second = now.ySlot != null ? now.ySlot.variable : paired;
            if (second == null) {
                return OptionalLong.empty();
            }
            begin(now, slot, input.slots().of(second), allowed);
        }
        boolean isRetry = now.type == ItemCursor.Type.ITEMS && source.items.failures() > 0;
        if (points == null || !(slot.equals(x) || slot.equals(y)) || isRetry) {
            return OptionalLong.empty();
        }
        long value = slot.equals(x) ? points.x(now.index()) : points.y(now.index());
        if (!inShape || !allowed.contains(value)) {
            source.markRelaxed();
        }
        return OptionalLong.of(allowed.clamp(value));
    }

    private void begin(ItemCursor now, Slot first, Slot second, Range allowed) {
        run = now;
        x = first;
        y = second;
        points = null;
        PointRules rules = PointRules.of(now.type == ItemCursor.Type.POINTS ? now.traits : Set.of());
        Optional<PointShape> asked = ShapeNames.find(PointShape.class, source.shape(first));
        boolean isRandom =
                source.hasRandomShape(first.variable) && source.hasRandomShape(second.variable) && dice.below(3) == 0;
        if (asked.isEmpty() && !isRandom && !rules.distinct()) {
            return;
        }
        PointShape shape =
                asked.orElseGet(() -> isRandom ? dice.pick(List.of(PointShape.values())) : PointShape.SCATTERED);
        Box whole = new Box(allowed, rangeOf(second));
        Box requested = new Box(requested(first, whole.x(), now.length), requested(second, whole.y(), now.length));
        // A rule may require distinct points without a trait that says so, so points are distinct where possible.
        PointRules strict = rules.distinct() ? rules : PointRules.of(Set.of(Trait.DISTINCT));
        Optional<Points> drawn =
                shape.draw(now.length, requested, strict, dice).or(() -> shape.draw(now.length, whole, rules, dice));
        inShape = drawn.isPresent() && (asked.isPresent() || !isRandom);
        Optional<Points> found = drawn.or(() -> PointShape.SCATTERED.draw(now.length, whole, rules, dice));
        if (found.isPresent()) {
            points = new Points(shifted(first, whole.x(), found.get()::x), shifted(second, whole.y(), found.get()::y));
        } else if (rules.distinct()) {
            throw new BrokenRuleException(now.length + " points that are " + now.traits + " fit within the limits of "
                    + first.variable + " and " + second.variable);
        }
    }

    private Range rangeOf(Slot slot) {
        if (!profile.hasFixedBounds(slot.variable)) {
            return slot.range;
        }
        Slots slots = input.slots();
        long min =
                slot.range.clamp(limits.floor(slot.variable).map(slots::valueOf).orElse(Long.MIN_VALUE));
        long max = slot.range.clamp(
                limits.ceiling(slot.variable).map(slots::valueOf).orElse(Long.MAX_VALUE));
        return new Range(min, Math.max(min, max));
    }

    /** The requested range, wide enough for {@code count} points. A request for one end is left to {@link #shifted}. */
    private Range requested(Slot slot, Range allowed, int count) {
        Range range = source.requested(slot, allowed);
        return NumberGenerator.within(
                range.min() == range.max() ? allowed : range, Math.max(count, options.magnitude), slot);
    }

    /** The coordinates, all shifted to one end of the range if the options request that end. */
    private long[] shifted(Slot slot, Range allowed, IntToLongFunction coordinate) {
        long[] all = IntStream.range(0, requireNonNull(run).length)
                .mapToLong(coordinate)
                .toArray();
        Range requested = options.ranges.get(slot.variable);
        long down = allowed.min() - LongStream.of(all).min().orElse(0);
        long up = allowed.max() - LongStream.of(all).max().orElse(0);
        long shift =
                GeneratorOptions.LEAST.equals(requested) ? down : GeneratorOptions.GREATEST.equals(requested) ? up : 0;
        return LongStream.of(all).map(value -> value + shift).toArray();
    }
}
