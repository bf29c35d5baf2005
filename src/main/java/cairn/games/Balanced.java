package cairn.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some items of a xor game, and the values of up to two new items that stand in for the rest. Dropping an item from a
 * lost position makes it a win, which hides most bugs; keeping the xor keeps them in sight.
 */
final class Balanced {
    /** Up to this many items, each is also tried on its own. */
    private static final int FEW = 64;

    private final int[] kept;
    private final long[] balance;

    private Balanced(int[] kept, long... balance) {
        this.kept = kept;
        this.balance = balance;
    }

    int[] kept() {
        return kept;
    }

    long[] balance() {
        return balance;
    }

    /** Ways to cut down a position whose items have these values. */
    static List<Balanced> partsOf(long[] values) {
        int n = values.length;
        List<int[]> choices = new ArrayList<>();
        choices.add(new int[0]);
        choices.add(IntStream.range(0, n / 2).toArray());
        choices.add(IntStream.range(n / 2, n).toArray());
        for (int i = 0; n <= FEW && i < n; i++) {
            int item = i;
            choices.add(new int[] {item});
            choices.add(IntStream.range(0, n).filter(other -> other != item).toArray());
            choices.add(IntStream.range(0, item).toArray());
        }
        long whole = Arrays.stream(values).reduce(0, (a, b) -> a ^ b);
        List<Balanced> parts = new ArrayList<>();
        for (int[] kept : choices) {
            long keptXor = Arrays.stream(kept).mapToLong(i -> values[i]).reduce(0, (a, b) -> a ^ b);
            addBalances(parts, kept, keptXor ^ whole);
            if (whole != 0) {
                addBalances(parts, kept, keptXor);
            }
        }
        return parts;
    }

    private static void addBalances(List<Balanced> parts, int[] kept, long missing) {
        parts.add(missing == 0 ? new Balanced(kept) : new Balanced(kept, missing));
        if (Long.bitCount(missing) > 1) {
            // One item may be past the limit, or be a copy that cancels the bug.
            long top = Long.highestOneBit(missing);
            parts.add(new Balanced(kept, top, missing ^ top));
        }
    }
}
