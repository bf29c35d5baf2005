package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.RowShape;
import cairn.generate.shape.SpecialValue;
import cairn.generate.shape.WaveRow;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Draws integers, indices and reals. A repeated variable's values are drawn in advance, as one row in its shape. */
final class NumberGenerator extends KindGenerator {
    private static final int MAX_AHEAD = 1 << 16;

    /** How a variable is drawn in this case, and its values that are drawn and not yet read. */
    private static final class State {
        private String name = "";
        private RowShape shape = RowShape.UNIFORM;
        private boolean fixedBounds;
        private boolean narrows;
        /** How far the values may be from 0, or from the start of the range. */
        private long scale = Long.MAX_VALUE;
        /** A real is a multiple of this many stored units, so that some reals have few decimal places. */
        private long step = 1;

        private @Nullable WaveRow waves;
        private long[] values = {};
        private int used;
    }

    private final Map<Slot, State> states = new HashMap<>();
    /** The first numbers of this case. Many bugs need one number to equal another, or to differ from it by 1. */
    private final List<Long> earlier = new ArrayList<>();
    /** The special values that the cases of this file have not used yet. */
    private final Map<Slot, Iterator<SpecialValue>> specialValues = new HashMap<>();

    private boolean randomScales;

    NumberGenerator(RandomValueSource source) {
        super(source);
    }

    void startCase() {
        states.clear();
        earlier.clear();
        randomScales = !options.randomSizes || dice.flip();
    }

    long next(Slot slot, Range allowed) {
        State state = states.computeIfAbsent(slot, first -> plan(slot, allowed));
        ItemCursor run = input.run();
        boolean hasTraits =
                run != null && run.type == ItemCursor.Type.VALUES && slot.equals(run.slot) && !run.traits.isEmpty();
        long value = hasTraits
                ? inRowWithTraits(slot, state, requireNonNull(run), allowed)
                : withoutTraits(slot, state, run, run == null ? allowed : leavingRoom(slot, state, run, allowed));
        if (earlier.size() < 32) {
            earlier.add(value);
        }
        if (slot.kind instanceof Kind.Real real) {
            long round = value / state.step * state.step;
            value = !hasTraits && allowed.contains(round) ? round : value;
            BigDecimal exact = BigDecimal.valueOf(value, real.scale());
            slot.setText((state.step == 1 ? exact : exact.stripTrailingZeros()).toPlainString());
        }
        return value;
    }

    private State plan(Slot slot, Range allowed) {
        State state = new State();
        state.name = source.shape(slot);
        state.shape = ShapeNames.find(RowShape.class, state.name).orElse(RowShape.UNIFORM);
        ItemCursor run = input.run();
        boolean isTuned = state.name.equals(ShapeNames.TUNED);
        state.waves = isTuned && run != null ? new WaveRow(source.parametersOf(slot), run.length) : null;
        state.fixedBounds = profile.hasFixedBounds(slot.variable);
        state.narrows = profile.trends.narrows(slot.variable);
        if (slot.kind instanceof Kind.Real real && options.randomSizes && dice.below(3) > 0) {
            state.step = unit(real) / (real.scale() > 0 && dice.flip() ? 10 : 1);
        }
        boolean isPosition = slot.kind instanceof Kind.Index && state.fixedBounds;
        if (randomScales && source.hasRandomShape(slot.variable) && !isPosition) {
            state.scale = randomScale(within(state.fixedBounds ? allowed : slot.range, options.magnitude, slot));
        }
        return state;
    }

    /** A random scale. Each magnitude up to the range's width is about equally likely, and the two extremes more so. */
    private long randomScale(Range range) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(range.max() - range.min());
        long chosen = Math.max(1, dice.between(1 - bits / 3, bits + bits / 2 + 1));
        return chosen >= Math.min(bits, 62) ? Long.MAX_VALUE : dice.between(1L << (chosen - 1), 1L << chosen);
    }

    /** How many of a variable's stored units make 1: a power of ten for a real, and otherwise 1. */
    static long unit(Kind kind) {
        return kind instanceof Kind.Real real ? BigInteger.TEN.pow(real.scale()).longValue() : 1;
    }

    /** The part of a range that lies within {@code magnitude} of its value nearest 0. */
    static Range within(Range range, long magnitude, Slot slot) {
        if (magnitude > Integer.MAX_VALUE * 4096L || slot.kind instanceof Kind.Index) {
            return range;
        }
        long reach = (long) Math.min(0x1p62, (double) magnitude * (double) unit(slot.kind));
        return around(range.clamp(0), reach, range);
    }

    /** Narrows a range to a scale: around its start for the end of an interval, and around 0 for other numbers. */
    private Range scaled(Slot slot, Range range, long scale) {
        if (scale == Long.MAX_VALUE) {
            return range;
        }
        boolean endsInterval = limits.floor(slot.variable).isPresent() && !profile.hasFixedBounds(slot.variable);
        return around(endsInterval ? range.min() : range.clamp(0), scale, range);
    }

    /** Narrows the range of a rising or falling variable, to leave room for the loop's remaining items. */
    private Range leavingRoom(Slot slot, State state, ItemCursor run, Range allowed) {
        if (state.narrows) {
            return profile.trends.share(slot.variable, allowed, run);
        }
        boolean rising = state.name.equals(ShapeNames.RISING);
        if (!rising && !state.name.equals(ShapeNames.FALLING)) {
            return allowed;
        }
        CaseValues values = source.values;
        long magnitude = Math.min(Long.MAX_VALUE / run.length, options.magnitude) * run.length;
        Range rest = within(allowed, magnitude, slot);
        for (int at = values.size() - 1; at >= (run.index() > 0 ? 0 : source.items.start()); at--) {
            if (state.name.equals(options.shapes.get(values.variable(at)))) {
                long next = allowed.clamp(values.number(at) + (rising ? 1 : -1));
                rest = rising ? new Range(next, allowed.max()) : new Range(allowed.min(), next);
                break;
            }
        }
        long remaining = (long) (run.length - run.index()) * Collections.frequency(options.shapes.values(), state.name);
        return FormatProfile.BoundTrends.share(rest, rising, remaining, (double) (remaining - 1));
    }

    /** The requested range, at the variable's scale. A loop shares a bounded sum evenly, unless it has one outlier. */
    private Range targetRange(Slot slot, State state, Range allowed, @Nullable ItemCursor run) {
        Range range = source.requested(slot, allowed);
        boolean sharesSum = slot.roomInSums() != Long.MAX_VALUE && state.shape != RowShape.ONE_OUTLIER;
        if (run != null && sharesSum && !slot.variable.equals(options.strict)) {
            long share = Math.max(allowed.min(), slot.roomInSums() / run.remaining());
            range = new Range(Math.min(range.min(), share), Math.min(range.max(), share));
        }
        int failures = source.failures();
        boolean ignoresScale = failures > 16 && dice.below(64) < failures - 16;
        return ignoresScale ? range : scaled(slot, within(range, options.magnitude, slot), state.scale);
    }

    private long inRowWithTraits(Slot slot, State state, ItemCursor run, Range allowed) {
        boolean distinct = run.traits.contains(Trait.DISTINCT);
        boolean sorted = run.traits.contains(Trait.SORTED);
        if (run.index() == 0) {
            Range range = targetRange(slot, state, allowed, run);
            if (distinct && !hasRoomFor(allowed, run.length)) {
                throw new BrokenRuleException(
                        run.length + " values of " + slot.variable + " differ, within " + allowed);
            } else if (distinct && !hasRoomFor(range, run.length)) {
                long from = Math.min(range.min(), allowed.max() - (run.length - 1));
                range = new Range(from, from + (run.length - 1));
            }
            state.values = state.shape.draw(run.length, range, distinct, sorted, dice);
            state.values = state.waves == null || sorted ? state.values : state.waves.arranged(state.values);
            state.used = state.values.length;
        }
        if (state.shape != RowShape.UNIFORM && !state.shape.suits(slot.range, distinct, sorted)) {
            source.markRelaxed();
        }
        return allowed.clamp(state.values[run.index()]);
    }

    private static boolean hasRoomFor(Range range, int values) {
        return Long.compareUnsigned(range.max() - range.min(), values - 1L) >= 0;
    }

    private long withoutTraits(Slot slot, State state, @Nullable ItemCursor run, Range allowed) {
        Range range = targetRange(slot, state, allowed, run);
        if ((options.randomSizes || (run == null && source.hasRandomShape(slot.variable)))
                && !options.ranges.containsKey(slot.variable)
                && !options.hinted.contains(slot.variable)
                && dice.below(profile.repeated.contains(slot.variable) ? 24 : 5) == 0) {
            long related = related();
            if (allowed.contains(related)) {
                source.markRelaxed();
                return related;
            }
        }
        OptionalLong weight = source.graphs.weight(slot);
        long shaped = weight.isPresent() ? allowed.clamp(weight.getAsLong()) : shaped(slot, state, run, range);
        return source.failures() == 0 ? shaped : afterFailures(slot, state, shaped, range, allowed);
    }

    /** Moves a value away from its shape: the more often a rule has been broken, the further. */
    private long afterFailures(Slot slot, State state, long shaped, Range wanted, Range allowed) {
        int failures = source.failures();
        boolean mayRelax = options.mayRelax(slot.variable);
        long reach = 1L << Math.min(40, failures - 1);
        long value = shaped;
        boolean isPlain = state.shape == RowShape.UNIFORM && !options.ranges.containsKey(slot.variable);
        if (dice.below(8) < failures - (isPlain ? 5 : 2) && !options.isFixed(slot.variable)) {
            Range range = wanted.min() == wanted.max() && mayRelax ? around(wanted.min(), reach, allowed) : wanted;
            value = dice.in(dice.flip() ? range : scaled(slot, range, randomScale(range)));
        } else if (mayRelax && !isPlain && dice.flip()) {
            value = dice.in(around(shaped, reach, allowed));
        }
        if (value != shaped) {
            source.markRelaxed();
        }
        return value;
    }

    /** The part of a range within {@code reach} of {@code centre}, safe from overflow. */
    private static Range around(long centre, long reach, Range range) {
        long low = centre - reach > centre ? Long.MIN_VALUE : centre - reach;
        long high = centre + reach < centre ? Long.MAX_VALUE : centre + reach;
        return new Range(range.clamp(low), range.clamp(high));
    }

    /** A number derived from earlier ones, such as a copy, a sum or a product, at times off by one. */
    private long related() {
        List<Long> known = new ArrayList<>(earlier);
        known.addAll(source.sizes.drawn.values());
        if (known.isEmpty()) {
            return Long.MIN_VALUE;
        }
        long a = dice.pick(known);
        long b = dice.pick(known);
        long base = switch (dice.below(8)) {
            case 0 -> a + b;
            case 1 -> a - b;
            case 2 -> a * dice.between(2, 5);
            case 3 -> a / dice.between(2, 5);
            case 4 -> a * b;
            default -> a;
        };
        return base + (dice.flip() ? 0 : dice.between(-1, 1));
    }

    private long shaped(Slot slot, State state, @Nullable ItemCursor run, Range range) {
        if (state.waves != null && run != null) {
            return state.waves.value(run.index(), run.length, range);
        }
        if (state.shape == RowShape.UNIFORM || range.min() == range.max()) {
            return independentValue(slot, state.name, range);
        }
        if (state.shape == RowShape.LEAST || state.shape == RowShape.GREATEST) {
            return state.shape == RowShape.LEAST ? range.min() : range.max();
        }
        if (state.shape == RowShape.SPECIAL_NUMBERS && run == null && !options.randomSizes) {
            Iterator<SpecialValue> left = specialValues.computeIfAbsent(
                    slot, first -> SpecialValue.in(range).iterator());
            if (left.hasNext()) {
                return range.clamp(left.next().value());
            }
        }
        if (state.used == state.values.length) {
            drawAhead(slot, state, run, range);
        }
        long value = state.values[state.used++];
        if (range.contains(value)) {
            return value;
        }
        source.markRelaxed();
        return dice.flip() ? range.clamp(value) : dice.in(range);
    }

    private void drawAhead(Slot slot, State state, @Nullable ItemCursor run, Range range) {
        Variable count = slot.variable.countedBy().orElse(null);
        long coming = run != null
                ? Math.max(run.length - run.index(), Math.min(run.remaining(), MAX_AHEAD))
                : count != null ? input.slots().of(count).latest() : 1;
        Range widest = state.fixedBounds || run == null ? range : targetRange(slot, state, slot.range, run);
        state.values = state.shape.draw((int) Math.max(1, coming), widest, false, false, dice);
        state.used = 0;
    }

    /** A value in one of the shapes that do not depend on the rest of the row. */
    private long independentValue(Slot slot, String shape, Range range) {
        return switch (shape) {
            case ShapeNames.MIDDLE -> (range.min() >> 1) + (range.max() >> 1) + (range.min() & range.max() & 1);
            case ShapeNames.NEAR_GREATEST -> dice.in(around(range.max(), 4, range));
            case ShapeNames.BUSIEST ->
                dice.below(4) == 0 ? dice.in(range) : range.clamp(source.graphs.busiest + slot.range.min());
            default -> dice.in(range);
        };
    }
}
