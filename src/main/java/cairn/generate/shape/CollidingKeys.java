package cairn.generate.shape;

import cairn.api.Dice;
import cairn.api.Range;
import java.util.Arrays;

/** Keys that make a hash table slow, if it hashes an integer to itself. */
final class CollidingKeys {
    /** A table moves to the next of these when it holds more keys than buckets. */
    private static final int[] BUCKETS = {
        13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153,
        2938679
    };

    private CollidingKeys() {}

    /** Keys that share a bucket of g++'s unordered_map, which takes them modulo a prime. */
    static long[] draw(int n, Range range, boolean distinct, Dice dice) {
        int buckets = slowestTable(n, range, distinct);
        long multiples = multiples(buckets, range);
        long[] row = new long[n];
        if (multiples == 0) {
            Arrays.setAll(row, i -> dice.in(range));
            return row;
        }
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
    static long[] forDict(int n, Range range) {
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
