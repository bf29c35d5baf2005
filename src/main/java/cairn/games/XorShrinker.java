package cairn.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Shrinks a case of a xor game by replacing some items with at most two that restore the xor. Simply dropping an item
 * would turn a lost position into a win, which hides most bugs.
 */
final class XorShrinker {
    /** In a case of up to this many items, each item is also kept alone and dropped alone. */
    private static final int MAX_TRIED_SINGLY = 64;

    private XorShrinker() {}

    /**
     * Smaller cases for one whose items have these Grundy values. {@code build} makes a case from the indices of the
     * kept items and the values of the new ones.
     */
    static <C> List<C> candidates(long[] values, BiFunction<int[], long[], C> build) {
        int n = values.length;
        List<int[]> subsets = new ArrayList<>();
        subsets.add(new int[0]);
        subsets.add(IntStream.range(0, n / 2).toArray());
        subsets.add(IntStream.range(n / 2, n).toArray());
        for (int i = 0; n <= MAX_TRIED_SINGLY && i < n; i++) {
            int item = i;
            subsets.add(new int[] {item});
            subsets.add(IntStream.range(0, n).filter(other -> other != item).toArray());
            subsets.add(IntStream.range(0, item).toArray());
        }
        long xor = Arrays.stream(values).reduce(0, (a, b) -> a ^ b);
        List<C> candidates = new ArrayList<>();
        for (int[] kept : subsets) {
            long keptXor = Arrays.stream(kept).mapToLong(i -> values[i]).reduce(0, (a, b) -> a ^ b);
            for (long missing : xor == 0 ? new long[] {keptXor} : new long[] {keptXor ^ xor, keptXor}) {
                candidates.add(build.apply(kept, missing == 0 ? new long[0] : new long[] {missing}));
                if (Long.bitCount(missing) > 1) {
                    // A single new item may exceed the limits, or be a copy that cancels the bug.
                    long top = Long.highestOneBit(missing);
                    candidates.add(build.apply(kept, new long[] {top, missing ^ top}));
                }
            }
        }
        return candidates;
    }
}
