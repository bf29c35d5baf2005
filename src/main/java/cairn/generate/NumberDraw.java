package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.RowShape;
import cairn.generate.shape.SpecialValue;
import cairn.generate.shape.Waves;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Run;
import cairn.input.Slot;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws integers, indices and reals. The values of a variable that repeats are drawn ahead together, in its shape. */
final class NumberDraw {
    private static final int MOST_AHEAD = 1 << 16;

    /** How a variable is drawn in this case, and its values that are drawn and not yet read. */
    private static final class Ahead {
        private String name = "";
        private RowShape shape = RowShape.UNIFORM;
        private boolean steady;
        private boolean narrows;
        /** How far its values get from where its range starts, or from 0. */
        private long scale = Long.MAX_VALUE;
        /** A real is a multiple of this many of its units, so that some have few places. */
        private long step = 1;

        private @Nullable Waves waves;
        private long[] values = {};
        private int used;
    }

    private final RandomValueSource source;
    private final Map<Slot, Ahead> ahead = new HashMap<>();
    /** Some earlier numbers of this case. Many a bug needs one number to equal another, or to be just beside it. */
    private final List<Long> earlier = new ArrayList<>();
    /** The special numbers that the cases of this file have yet to get. */
    private final Map<Slot, Iterator<SpecialValue>> landmarks = new HashMap<>();

    private boolean ownScales;

    NumberDraw(RandomValueSource source) {
        this.source = source;
    }

    void startCase() {
        ahead.clear();
        earlier.clear();
        ownScales = !source.steering.varied || source.dice.flip();
    }

    long next(Slot slot, Range allowed) {
        Ahead own = ahead.computeIfAbsent(slot, first -> plan(slot, allowed));
        Run run = source.input.run();
        boolean promised = run != null && run.of == Run.Of.VALUES && slot.equals(run.slot) && !run.traits.isEmpty();
        long value = promised
                ? inPromisedRow(slot, own, requireNonNull(run), allowed)
                : free(slot, own, run, run == null ? allowed : leavingRoom(slot, own, run, allowed));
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

    private Ahead plan(Slot slot, Range allowed) {
        Dice dice = source.dice;
        Ahead own = new Ahead();
        own.name = source.shape(slot);
        own.shape = ShapeNames.find(RowShape.class, own.name).orElse(RowShape.UNIFORM);
        Run run = source.input.run();
        own.waves =
                run != null && own.name.equals(ShapeNames.TUNED) ? new Waves(source.knobsOf(slot), run.length) : null;
        own.steady = source.anatomy.hasSteadyBounds(slot.variable);
        own.narrows = source.anatomy.moving.narrows(slot.variable);
        if (slot.kind instanceof Kind.Real real && source.steering.varied && dice.below(3) > 0) {
            own.step = unit(real) / (real.scale() > 0 && dice.flip() ? 10 : 1);
        }
        if (ownScales && source.isLoose(slot.variable) && !(slot.kind instanceof Kind.Index && own.steady)) {
            own.scale = anyScale(within(own.steady ? allowed : slot.range, source.steering.spread, slot));
        }
        return own;
    }

    /** Each order of magnitude up to a range's width is about as likely, and the least and the whole of it more. */
    private long anyScale(Range range) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(range.max() - range.min());
        long chosen = Math.max(1, source.dice.between(1 - bits / 3, bits + bits / 2 + 1));
        return chosen >= Math.min(bits, 62) ? Long.MAX_VALUE : source.dice.between(1L << (chosen - 1), 1L << chosen);
    }

    private static long unit(Kind.Real real) {
        return BigInteger.TEN.pow(real.scale()).longValue();
    }

    /** The part of a range that lies within a spread of its member nearest 0. */
    static Range within(Range range, long spread, Slot slot) {
        if (spread > Integer.MAX_VALUE * 4096L || slot.kind instanceof Kind.Index) {
            return range;
        }
        long reach = slot.kind instanceof Kind.Real real
                ? (long) Math.min(0x1p62, (double) spread * (double) unit(real))
                : spread;
        return around(range.clamp(0), reach, range);
    }

    /** The end of an interval is small if it is near the start, and any other number if it is near 0. */
    private Range scaled(Slot slot, Range range, long scale) {
        return scale == Long.MAX_VALUE
                ? range
                : around(
                        source.limits
                                        .floor(slot.variable)
                                        .filter(floor -> !source.anatomy.hasSteadyBounds(slot.variable))
                                        .isPresent()
                                ? range.min()
                                : range.clamp(0),
                        scale,
                        range);
    }

    private Range leavingRoom(Slot slot, Ahead own, Run run, Range allowed) {
        if (own.narrows) {
            return source.anatomy.moving.share(slot.variable, allowed, run);
        }
        boolean rising = own.name.equals(ShapeNames.RISING);
        if (!rising && !own.name.equals(ShapeNames.FALLING)) {
            return allowed;
        }
        CaseValues tape = source.tape;
        Range rest = IntStream.iterate(
                        tape.size() - 1, at -> at >= (run.index() > 0 ? 0 : source.items.start()), at -> at - 1)
                .filter(at -> own.name.equals(source.steering.shapes.get(tape.variable(at))))
                .mapToObj(at -> rising
                        ? new Range(allowed.clamp(tape.number(at) + 1), allowed.max())
                        : new Range(allowed.min(), allowed.clamp(tape.number(at) - 1)))
                .findFirst()
                .orElseGet(() -> within(
                        allowed, Math.min(Long.MAX_VALUE / run.length, source.steering.spread) * run.length, slot));
        long values =
                (long) (run.length - run.index()) * Collections.frequency(source.steering.shapes.values(), own.name);
        return MovingBounds.share(rest, rising, values, (double) (values - 1));
    }

    /** What is wished for, within the spread. A run shares a total evenly, but for a shape with one large value. */
    private Range wanted(Slot slot, Ahead own, Range allowed, @Nullable Run run) {
        Range range = source.wished(slot, allowed);
        if (run != null
                && slot.room() != Long.MAX_VALUE
                && !slot.variable.equals(source.steering.firm)
                && own.shape != RowShape.ONE_OUTLIER) {
            long share = Math.max(allowed.min(), slot.room() / run.remaining());
            range = new Range(Math.min(range.min(), share), Math.min(range.max(), share));
        }
        int failures = source.failures();
        return failures > 16 && source.dice.below(64) < failures - 16
                ? range
                : scaled(slot, within(range, source.steering.spread, slot), own.scale);
    }

    private long inPromisedRow(Slot slot, Ahead own, Run run, Range allowed) {
        boolean distinct = run.traits.contains(Trait.DISTINCT);
        boolean sorted = run.traits.contains(Trait.SORTED);
        if (run.index() == 0) {
            Range range = wanted(slot, own, allowed, run);
            if (distinct && !holds(range, run.length)) {
                if (!holds(allowed, run.length)) {
                    throw new BrokenRuleException(
                            run.length + " values of " + slot.variable + " differ, within " + allowed);
                }
                long from = Math.min(range.min(), allowed.max() - (run.length - 1));
                range = new Range(from, from + (run.length - 1));
            }
            own.values = own.shape.draw(run.length, range, distinct, sorted, source.dice);
            own.values = own.waves == null || sorted ? own.values : own.waves.arranged(own.values);
            own.used = own.values.length;
        }
        if (own.shape != RowShape.UNIFORM && !own.shape.suits(slot.range, distinct, sorted)) {
            source.stray();
        }
        return allowed.clamp(own.values[run.index()]);
    }

    private static boolean holds(Range range, int values) {
        return Long.compareUnsigned(range.max() - range.min(), values - 1L) >= 0;
    }

    private long free(Slot slot, Ahead own, @Nullable Run run, Range allowed) {
        Dice dice = source.dice;
        Range range = wanted(slot, own, allowed, run);
        if ((source.steering.varied || (run == null && source.isLoose(slot.variable)))
                && !source.steering.wishes.containsKey(slot.variable)
                && !source.steering.hinted.contains(slot.variable)
                && dice.below(source.anatomy.repeated.contains(slot.variable) ? 24 : 5) == 0) {
            long related = related(dice);
            if (allowed.contains(related)) {
                source.stray();
                return related;
            }
        }
        long shaped =
                source.graphs.weighs(slot) ? allowed.clamp(source.graphs.weight()) : shaped(slot, own, run, range);
        return source.failures() == 0 ? shaped : afterFailures(slot, own, shaped, range, allowed);
    }

    /** The more often a rule has been broken, the further a value moves from its shape. */
    private long afterFailures(Slot slot, Ahead own, long shaped, Range wanted, Range allowed) {
        Dice dice = source.dice;
        int failures = source.failures();
        boolean yields = source.steering.yields(slot.variable);
        long value = shaped;
        boolean isPlain = own.shape == RowShape.UNIFORM && !source.steering.wishes.containsKey(slot.variable);
        if (dice.below(8) < failures - (isPlain ? 5 : 2) && !source.steering.holds(slot.variable)) {
            Range range = wanted.min() == wanted.max() && yields ? near(wanted.min(), allowed, failures) : wanted;
            value = dice.in(dice.flip() ? range : scaled(slot, range, anyScale(range)));
        } else if (yields && !isPlain && dice.flip()) {
            value = dice.in(near(shaped, allowed, failures));
        }
        if (value != shaped) {
            source.stray();
        }
        return value;
    }

    private static Range near(long value, Range allowed, int failures) {
        return around(value, 1L << Math.min(40, failures - 1), allowed);
    }

    /** The part of a range within reach of one of its members, whatever overflows. */
    private static Range around(long centre, long reach, Range range) {
        long low = centre - reach > centre ? Long.MIN_VALUE : centre - reach;
        long high = centre + reach < centre ? Long.MAX_VALUE : centre + reach;
        return new Range(range.clamp(low), range.clamp(high));
    }

    private long related(Dice dice) {
        List<Long> known = Stream.concat(earlier.stream(), source.sizes.drawn.values().stream())
                .toList();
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

    private long shaped(Slot slot, Ahead own, @Nullable Run run, Range range) {
        Dice dice = source.dice;
        if (own.waves != null && run != null) {
            return own.waves.value(run.index(), run.length, range);
        }
        if (own.shape == RowShape.UNIFORM || range.min() == range.max()) {
            return byPlace(slot, own.name, range);
        }
        if (own.shape == RowShape.LEAST || own.shape == RowShape.GREATEST) {
            return own.shape == RowShape.LEAST ? range.min() : range.max();
        }
        if (own.shape == RowShape.SPECIAL_NUMBERS && run == null && !source.steering.varied) {
            Iterator<SpecialValue> left = landmarks.computeIfAbsent(
                    slot, first -> SpecialValue.in(range).iterator());
            if (left.hasNext()) {
                return range.clamp(left.next().value());
            }
        }
        if (own.used == own.values.length) {
            drawAhead(slot, own, run, range);
        }
        long value = own.values[own.used++];
        if (range.contains(value)) {
            return value;
        }
        source.stray();
        return dice.flip() ? range.clamp(value) : dice.in(range);
    }

    private void drawAhead(Slot slot, Ahead own, @Nullable Run run, Range range) {
        Variable count = slot.variable.countedBy().orElse(null);
        long coming = run != null
                ? Math.max(run.length - run.index(), Math.min(run.remaining(), MOST_AHEAD))
                : count != null ? source.input.slots().of(count).latest() : 1;
        Range widest = own.steady || run == null ? range : wanted(slot, own, slot.range, run);
        own.values = own.shape.draw((int) Math.max(1, coming), widest, false, false, source.dice);
        own.used = 0;
    }

    /** A value in one of the shapes that need no other value of the row. */
    private long byPlace(Slot slot, String shape, Range range) {
        Dice dice = source.dice;
        return switch (shape) {
            case ShapeNames.MIDDLE -> (range.min() >> 1) + (range.max() >> 1) + (range.min() & range.max() & 1);
            case ShapeNames.NEAR_GREATEST -> dice.in(around(range.max(), 4, range));
            case ShapeNames.BUSIEST ->
                dice.below(4) == 0 ? dice.in(range) : range.clamp(source.graphs.busiest() + slot.range.min());
            default -> dice.in(range);
        };
    }
}
