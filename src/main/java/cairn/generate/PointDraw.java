package cairn.generate;

import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.Box;
import cairn.generate.shape.PointShape;
import cairn.input.BrokenRuleException;
import cairn.input.Run;
import cairn.input.Slot;
import cairn.input.Slots;
import cairn.input.structure.PointRules;
import cairn.input.structure.Points;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Draws the points of a run together: those of {@code in.points}, and pairs of numbers that look like points. */
final class PointDraw {
    private static final PointRules ANY = PointRules.of(Set.of());

    private final RandomValueSource source;
    private @Nullable Run run;
    private @Nullable Slot x;
    private @Nullable Slot y;
    private @Nullable Points points;
    private boolean inShape;

    PointDraw(RandomValueSource source) {
        this.source = source;
    }

    void startCase() {
        run = null;
    }

    /** The next coordinate, unless the value is none or is drawn as any number is. */
    OptionalLong next(Slot slot, Range allowed) {
        Run now = source.input.run();
        if (now == null) {
            return OptionalLong.empty();
        }
        if (!now.equals(run)) {
            Variable second = now.second != null
                    ? now.second.variable
                    : now.of == Run.Of.ITEMS ? source.anatomy.pairs.get(slot.variable) : null;
            if (second == null) {
                return OptionalLong.empty();
            }
            begin(now, slot, source.input.slots().of(second), allowed);
        }
        if (points == null
                || !(slot.equals(x) || slot.equals(y))
                || (now.of == Run.Of.ITEMS && source.items.failures() > 0)) {
            return OptionalLong.empty();
        }
        long value = slot.equals(x) ? points.x(now.index()) : points.y(now.index());
        if (!inShape || !allowed.contains(value)) {
            source.stray();
        }
        return OptionalLong.of(allowed.clamp(value));
    }

    private void begin(Run now, Slot first, Slot second, Range allowed) {
        run = now;
        x = first;
        y = second;
        points = null;
        PointRules rules = now.of == Run.Of.POINTS ? PointRules.of(now.traits) : ANY;
        Optional<PointShape> asked = ShapeNames.find(PointShape.class, source.shape(first));
        boolean byChance =
                source.isLoose(first.variable) && source.isLoose(second.variable) && source.dice.below(3) == 0;
        if (asked.isEmpty() && !byChance && !rules.distinct()) {
            return;
        }
        PointShape shape =
                asked.orElseGet(() -> byChance ? source.dice.pick(List.of(PointShape.values())) : PointShape.SCATTERED);
        Box whole = new Box(allowed, rangeOf(second));
        Box wished = new Box(wished(first, whole.x(), now.length), wished(second, whole.y(), now.length));
        // Points that a rule asks to differ are not told apart from others here, so all differ where they can.
        PointRules strict = rules.distinct() ? rules : PointRules.of(Set.of(Trait.DISTINCT));
        Optional<Points> drawn = shape.draw(now.length, wished, strict, source.dice)
                .or(() -> shape.draw(now.length, whole, rules, source.dice));
        inShape = drawn.isPresent() && (asked.isPresent() || !byChance);
        points = drawn.or(() -> PointShape.SCATTERED.draw(now.length, whole, rules, source.dice))
                .map(found -> new Points(
                        pushed(first, whole.x(), found::x, now.length),
                        pushed(second, whole.y(), found::y, now.length)))
                .orElse(null);
        if (points == null && rules.distinct()) {
            throw new BrokenRuleException(now.length + " points that are " + now.traits + " fit within the limits of "
                    + first.variable + " and " + second.variable);
        }
    }

    private Range rangeOf(Slot slot) {
        Slots slots = source.input.slots();
        ToLongFunction<Variable> value = bound -> slot.range.clamp(slots.valueOf(bound));
        boolean steady = source.anatomy.hasSteadyBounds(slot.variable);
        long min = source.limits.floor(slot.variable).filter(any -> steady).stream()
                .mapToLong(value)
                .findFirst()
                .orElse(slot.range.min());
        long max = source.limits.ceiling(slot.variable).filter(any -> steady).stream()
                .mapToLong(value)
                .findFirst()
                .orElse(slot.range.max());
        return new Range(min, Math.max(min, max));
    }

    /** A wish for one end of the range is met by {@link #pushed}. A spread leaves room for so many points. */
    private Range wished(Slot slot, Range allowed, int count) {
        Range range = source.wished(slot, allowed);
        return NumberDraw.within(
                range.min() == range.max() ? allowed : range, Math.max(count, source.steering.spread), slot);
    }

    /** The coordinates, moved together to an end of the range if that is wished for. */
    private long[] pushed(Slot slot, Range allowed, IntToLongFunction coordinate, int count) {
        long[] all = IntStream.range(0, count).mapToLong(coordinate).toArray();
        Range wish = source.steering.wishes.get(slot.variable);
        long shift = GeneratorOptions.LEAST.equals(wish)
                ? allowed.min() - LongStream.of(all).min().orElse(0)
                : GeneratorOptions.GREATEST.equals(wish)
                        ? allowed.max() - LongStream.of(all).max().orElse(0)
                        : 0;
        return LongStream.of(all).map(value -> value + shift).toArray();
    }
}
