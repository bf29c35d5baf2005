package cairn.draw;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.shape.RowShape;
import cairn.text.BrokenRule;
import cairn.text.Run;
import cairn.text.Slot;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws integers, indices and reals. The values of a variable that repeats are drawn ahead together, in its shape. */
final class NumberDraw {
    private static final int MOST_AHEAD = 1 << 16;

    /** A variable's values that are drawn and not yet read. */
    private static final class Ahead {
        private final RowShape shape;
        private final boolean steady;

        /** A real is a multiple of this many of its units, so that some have few places. */
        private final long step;

        private long[] values = {};
        private int used;

        Ahead(RowShape shape, boolean steady, long step) {
            this.shape = shape;
            this.steady = steady;
            this.step = step;
        }
    }

    private final DiceSource source;
    private final Map<Slot, Ahead> ahead = new HashMap<>();

    /** Some earlier numbers of this case. Many a bug needs one number to equal another, or to be just beside it. */
    private final List<Long> earlier = new ArrayList<>();

    NumberDraw(DiceSource source) {
        this.source = source;
    }

    void startCase() {
        ahead.clear();
        earlier.clear();
    }

    long next(Slot slot, Range allowed) {
        Ahead own = ahead.computeIfAbsent(slot, this::plan);
        Run run = source.input.run();
        boolean promised = run != null && slot.equals(run.slot) && !run.traits.isEmpty();
        long value = promised ? inPromisedRow(slot, own, requireNonNull(run), allowed) : free(slot, own, run, allowed);
        if (earlier.size() < 32) {
            earlier.add(value);
        }
        if (slot.kind instanceof Kind.Real real) {
            long round = value / own.step * own.step;
            value = !promised && allowed.contains(round) ? round : value;
            BigDecimal exact = BigDecimal.valueOf(value, real.scale());
            slot.setText((own.step == 1 ? exact : exact.stripTrailingZeros()).toPlainString());
        }
        return value;
    }

    private Ahead plan(Slot slot) {
        String shape = source.shape(slot);
        long step = 1;
        if (slot.kind instanceof Kind.Real real && source.steering.varied && source.dice.below(3) > 0) {
            step = unit(real) / (real.scale() > 0 && source.dice.flip() ? 10 : 1);
        }
        return new Ahead(
                shape.equals(ShapeNames.BUSIEST) ? RowShape.UNIFORM : ShapeNames.parse(RowShape.class, shape),
                source.hasSteadyBounds(slot),
                step);
    }

    private static long unit(Kind.Real real) {
        return BigInteger.TEN.pow(real.scale()).longValue();
    }

    /** What is wished for, within the spread. A run shares a total evenly, but for a shape with one large value. */
    private Range wanted(Slot slot, Range allowed, @Nullable Run run) {
        Range range = source.wished(slot, allowed);
        if (run != null
                && slot.room() != Long.MAX_VALUE
                && !slot.variable.equals(source.steering.firm)
                && !source.shape(slot).equals(ShapeNames.of(RowShape.ONE_OUTLIER))) {
            long share = Math.max(allowed.min(), slot.room() / run.remaining());
            range = new Range(Math.min(range.min(), share), Math.min(range.max(), share));
        }
        long spread = source.steering.spread;
        if (spread > Integer.MAX_VALUE * 4096L
                || slot.kind instanceof Kind.Index
                || source.dice.below(64) < source.failures() - 16) {
            return range;
        }
        long reach = slot.kind instanceof Kind.Real real
                ? (long) Math.min(0x1p62, (double) spread * (double) unit(real))
                : spread;
        return around(range.clamp(0), reach, range);
    }

    private long inPromisedRow(Slot slot, Ahead own, Run run, Range allowed) {
        if (run.index() == 0) {
            boolean distinct = run.traits.contains(Trait.DISTINCT);
            Range range = wanted(slot, allowed, run);
            if (distinct && !holds(range, run.length)) {
                if (!holds(allowed, run.length)) {
                    throw new BrokenRule(run.length + " values of " + slot.variable + " differ, within " + allowed);
                }
                long from = Math.min(range.min(), allowed.max() - (run.length - 1));
                range = new Range(from, from + (run.length - 1));
            }
            own.values = own.shape.draw(run.length, range, distinct, run.traits.contains(Trait.SORTED), source.dice);
            own.used = own.values.length;
        }
        return allowed.clamp(own.values[run.index()]);
    }

    private static boolean holds(Range range, int values) {
        return Long.compareUnsigned(range.max() - range.min(), values - 1L) >= 0;
    }

    private long free(Slot slot, Ahead own, @Nullable Run run, Range allowed) {
        Dice dice = source.dice;
        Range range = wanted(slot, allowed, run);
        int failures = source.failures();
        if (source.steering.varied
                && !source.steering.wishes.containsKey(slot.variable)
                && dice.below(source.anatomy.repeated.contains(slot.variable) ? 24 : 5) == 0) {
            long related = related(dice);
            if (allowed.contains(related)) {
                return related;
            }
        }
        if (dice.below(8) < failures - 2) {
            range = range.min() == range.max() && source.steering.yields(slot.variable)
                    ? near(range.min(), allowed, failures)
                    : range;
            return dice.flip() ? dice.in(range) : dice.skewed(range);
        }
        long value = shaped(slot, own, run, range);
        return failures > 0 && source.steering.yields(slot.variable) && dice.flip()
                ? dice.in(near(value, allowed, failures))
                : value;
    }

    private static Range near(long value, Range allowed, int failures) {
        return around(value, 1L << Math.min(40, failures), allowed);
    }

    /** The part of a range within reach of one of its members, whatever overflows. */
    private static Range around(long centre, long reach, Range range) {
        long low = Math.min(centre, centre - reach);
        long high = Math.max(centre, centre + reach);
        return new Range(range.clamp(low), range.clamp(high));
    }

    private long related(Dice dice) {
        if (earlier.isEmpty()) {
            return Long.MIN_VALUE;
        }
        long a = dice.pick(earlier);
        long b = dice.pick(earlier);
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

    private long shaped(Slot slot, Ahead own, @Nullable Run run, Range range) {
        Dice dice = source.dice;
        if (own.shape == RowShape.UNIFORM || range.min() == range.max()) {
            return dice.in(range);
        }
        if (own.shape == RowShape.LEAST || own.shape == RowShape.GREATEST) {
            return own.shape == RowShape.LEAST ? range.min() : range.max();
        }
        if (own.used == own.values.length) {
            Variable count = slot.variable.countedBy().orElse(null);
            long coming = run != null
                    ? Math.max(run.length - run.index(), Math.min(run.remaining(), MOST_AHEAD))
                    : count != null ? source.input.slots().of(count).latest() : 1;
            Range widest = own.steady || run == null ? range : wanted(slot, slot.range, run);
            own.values = own.shape.draw((int) Math.max(1, coming), widest, false, false, dice);
            own.used = 0;
        }
        long value = own.values[own.used++];
        return range.contains(value) ? value : dice.flip() ? range.clamp(value) : dice.in(range);
    }
}
