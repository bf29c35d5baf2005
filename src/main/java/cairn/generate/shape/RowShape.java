package cairn.generate.shape;

import cairn.api.Dice;
import cairn.api.Range;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/** The shapes of a row of numbers. A scalar is drawn as a row of one. */
public enum RowShape {
    UNIFORM("uniform values"),
    LEAST("the least values"),
    GREATEST("the greatest values"),
    EXTREMES("values at both ends of the range"),
    MAGNITUDES("values of every magnitude"),
    EQUAL("equal values"),
    FEW_VALUES("few different values"),
    NARROW("values close together"),
    ASCENDING("ascending values"),
    DESCENDING("descending values"),
    NEARLY_SORTED("nearly sorted values"),
    ZIGZAG("low and high values in turn"),
    MOUNTAIN("values that rise, then fall"),
    ONE_OUTLIER("one value far from the rest"),
    POWERS_OF_TWO("powers of two and their neighbours"),
    SPECIAL_NUMBERS("squares, primes and other special numbers"),
    HASH_COLLISIONS("keys that collide in C++'s unordered_map"),
    DICT_COLLISIONS("keys that collide in Python's dict"),
    ROTATED("ascending values with the least at the end");

    /** The bucket counts of g++'s unordered_map. It moves to the next when it holds more keys than buckets. */
    private static final int[] BUCKETS = {
        13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153,
        2938679
    };

    public final String description;

    RowShape(String description) {
        this.description = description;
    }

    /** True if a long row with these rules, in this range, can have the shape. */
    public boolean suits(Range range, boolean distinct, boolean sorted) {
        double width = (double) range.max() - (double) range.min();
        return switch (this) {
            case UNIFORM, ASCENDING -> width > 0;
            case DESCENDING, NEARLY_SORTED, ZIGZAG, MOUNTAIN, ROTATED -> width > 0 && !sorted;
            case LEAST, GREATEST, EXTREMES, EQUAL, FEW_VALUES, NARROW, ONE_OUTLIER -> width > 0 && !distinct;
            case MAGNITUDES, POWERS_OF_TWO, SPECIAL_NUMBERS -> width > 30 && !distinct;
            case HASH_COLLISIONS -> width > 100_000;
            case DICT_COLLISIONS -> range.contains(1) && range.max() > 10_000 && !distinct && !sorted;
        };
    }

    /** Draws n values. Being distinct or sorted wins over the shape. A distinct row needs a range of at least n values. */
    public long[] draw(int n, Range range, boolean distinct, boolean sorted, Dice dice) {
        if (n == 0) {
            return new long[0];
        }
        long[] values = values(n, range, distinct, dice);
        long[] row = distinct ? withoutRepeats(values, range, dice) : values;
        return sorted ? ascending(row) : arranged(row, dice);
    }

    private long[] values(int n, Range range, boolean distinct, Dice dice) {
        return switch (this) {
            case UNIFORM, ASCENDING, DESCENDING, NEARLY_SORTED, ZIGZAG, MOUNTAIN, ROTATED ->
                row(n, () -> dice.in(range));
            case LEAST -> row(n, range::min);
            case GREATEST -> row(n, range::max);
            case EXTREMES -> row(n, () -> nearAnEnd(range, dice));
            case MAGNITUDES -> row(n, () -> dice.skewed(range));
            case EQUAL -> among(n, 1, () -> dice.in(range), dice);
            case FEW_VALUES -> among(n, 2 + dice.below(4), () -> dice.in(range), dice);
            case NARROW -> narrow(n, range, dice);
            case ONE_OUTLIER -> oneOutlier(n, range, dice);
            case POWERS_OF_TWO -> row(n, () -> SpecialValue.nearPowerOfTwo(range, dice));
            case SPECIAL_NUMBERS -> special(n, range, dice);
            case DICT_COLLISIONS -> dictCollisions(n, range);
            case HASH_COLLISIONS -> hashCollisions(n, range, distinct, dice);
        };
    }

    private long[] arranged(long[] row, Dice dice) {
        int n = row.length;
        return switch (this) {
            case ASCENDING -> ascending(row);
            case DESCENDING -> byRank(row, i -> n - 1 - i);
            case NEARLY_SORTED -> nearlySorted(row, dice);
            case ZIGZAG -> byRank(row, i -> i % 2 == 0 ? i / 2 : n - 1 - i / 2);
            case MOUNTAIN -> byRank(row, i -> 2 * i < n ? 2 * i : 2 * (n - i) - 1);
            case ROTATED -> byRank(row, i -> (i + 1) % n);
            default -> row;
        };
    }

    /** Moves repeats to the next free values above, or below where the range ends. */
    private static long[] withoutRepeats(long[] row, Range range, Dice dice) {
        long[] spread = ascending(row.clone());
        boolean moved = false;
        for (int i = 0; i < row.length; i++) {
            long free = i == 0 ? spread[i] : Math.max(spread[i], spread[i - 1] + 1);
            long value = Math.min(free, range.max() - (row.length - 1 - i));
            moved |= value != spread[i];
            spread[i] = value;
        }
        return moved ? Shuffle.inPlace(spread, dice) : row;
    }

    private static long nearAnEnd(Range range, Dice dice) {
        long step = dice.below(4) == 0 ? dice.between(0, widthUpTo(2, range)) : 0;
        return dice.flip() ? range.min() + step : range.max() - step;
    }

    private static long[] narrow(int n, Range range, Dice dice) {
        long width = widthUpTo(dice.between(2, 20), range);
        long low = dice.between(range.min(), range.max() - width);
        return row(n, () -> dice.between(low, low + width));
    }

    /** Finding a prime is slow, so a long row draws from a pool. */
    private static long[] special(int n, Range range, Dice dice) {
        long[] row = among(n, Math.min(n, 2000), () -> SpecialValue.random(range, dice), dice);
        List<SpecialValue> specials = n < 100 ? List.of() : SpecialValue.in(range);
        for (int i = 0; i < specials.size(); i++) {
            row[i * (n / specials.size())] = specials.get(i).value();
        }
        return row;
    }

    /** The lesser of {@code most} and a range's width, which may exceed a signed long. */
    private static long widthUpTo(long most, Range range) {
        long width = range.max() - range.min();
        return Long.compareUnsigned(width, most) < 0 ? width : most;
    }

    private static long[] oneOutlier(int n, Range range, Dice dice) {
        boolean high = dice.flip();
        long[] row = row(n, high ? range::min : range::max);
        row[dice.pick(List.of(0, n - 1, dice.below(n)))] = high ? range.max() : range.min();
        return row;
    }

    private static long[] nearlySorted(long[] row, Dice dice) {
        Arrays.sort(row);
        for (int swaps = 1 + dice.below(Math.min(10, 1 + row.length / 20)); swaps > 0; swaps--) {
            Shuffle.swap(row, dice.below(row.length), dice.below(row.length));
        }
        return row;
    }

    private static long[] among(int n, int kinds, LongSupplier source, Dice dice) {
        long[] pool = row(kinds, source);
        return n <= kinds ? Arrays.copyOf(pool, n) : row(n, () -> pool[dice.below(kinds)]);
    }

    private static long[] byRank(long[] row, IntUnaryOperator rankAt) {
        Arrays.sort(row);
        long[] arranged = new long[row.length];
        Arrays.setAll(arranged, i -> row[rankAt.applyAsInt(i)]);
        return arranged;
    }

    private static long[] ascending(long[] row) {
        Arrays.sort(row);
        return row;
    }

    private static long[] row(int n, LongSupplier source) {
        long[] row = new long[n];
        Arrays.setAll(row, i -> source.getAsLong());
        return row;
    }

    /** Keys that share a bucket of g++'s unordered_map, which takes them modulo a prime. */
    private static long[] hashCollisions(int n, Range range, boolean distinct, Dice dice) {
        int buckets = slowestTable(n, range, distinct);
        long multiples = multiples(buckets, range);
        if (multiples == 0) {
            return row(n, () -> dice.in(range));
        }
        long[] row = new long[n];
        // One key more than there are buckets would make the table grow, and scatter them all.
        long keys = Math.min(multiples, distinct ? n : Math.min(n, buckets));
        long first = Math.floorDiv(range.max(), buckets) - dice.between(keys - 1, multiples - 1);
        for (int i = 0; i < n; i++) {
            long key = (first + i % keys) * buckets;
            long residue = distinct ? i / keys : 0;
            row[i] = key > range.max() - residue ? range.max() : key + residue;
        }
        return row;
    }

    /**
     * Python's dict looks for the key 1 in the cells 1, 6, 31 and so on, modulo its size, which is a power of two and at most
     * two thirds full. These keys take those cells, and the rest of the row is 1.
     */
    private static long[] dictCollisions(int n, Range range) {
        long cells = Long.highestOneBit(Math.max(8, Math.min(range.max() - 1, 3L * n / 2)));
        long keys = Math.min(2 * cells / 3 - 1, Math.max(n / 2, cells / 3 + 1));
        long[] row = new long[n];
        long cell = 1;
        for (int i = 0; i < n; i++) {
            row[i] = range.clamp(i == 0 ? cells + 1 : i < keys ? cell : 1);
            cell = (5 * cell + 1) % cells;
        }
        return row;
    }

    /** The bucket count at which the most steps are spent: the uses of that table times the length of its chain. */
    private static int slowestTable(int n, Range range, boolean distinct) {
        int slowest = BUCKETS[0];
        long mostSteps = 0;
        for (int i = 1; i < BUCKETS.length; i++) {
            int held = Math.min(n, BUCKETS[i]);
            long chain = Math.min(held, multiples(BUCKETS[i], range));
            long steps = chain * ((distinct ? held : n) - BUCKETS[i - 1]);
            if ((distinct || chain > BUCKETS[i - 1]) && steps > mostSteps) {
                slowest = BUCKETS[i];
                mostSteps = steps;
            }
        }
        return slowest;
    }

    private static long multiples(int prime, Range range) {
        return Math.floorDiv(range.max(), prime)
                - Math.floorDiv(range.min(), prime)
                + (range.min() % prime == 0 ? 1 : 0);
    }
}
