package cairn.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The brute-force solution of {@link John}: it searches the whole game tree. */
final class JohnOracle {
    /** True for each position seen so far that the player to move wins. A position is its non-empty piles, sorted. */
    private static final Map<List<Long>, Boolean> MEMO = new ConcurrentHashMap<>();

    private JohnOracle() {}

    /** True for small positions. They are closed under moves and number about a thousand, which bounds the memo too. */
    static boolean isQuick(Piles piles) {
        long largest = 0;
        long aboveOne = 0;
        for (int i = 0; i < piles.count() && largest <= 7; i++) {
            largest = Math.max(largest, piles.size(i));
            aboveOne += Math.max(0, piles.size(i) - 1);
        }
        return largest <= 7 && (piles.count() <= 5 || (piles.count() <= 64 && aboveOne <= 4));
    }

    static boolean wins(Piles piles) {
        return wins(piles.sizes().filter(size -> size > 0).sorted().boxed().toList());
    }

    private static boolean wins(List<Long> position) {
        Boolean wins = MEMO.get(position);
        if (wins == null) {
            // With nothing left, the opponent has taken the last stone.
            wins = position.isEmpty() || hasWinningMove(position);
            MEMO.put(position, wins);
        }
        return wins;
    }

    private static boolean hasWinningMove(List<Long> position) {
        for (long size : new TreeSet<>(position)) {
            for (long left = 0; left < size; left++) {
                List<Long> next = new ArrayList<>(position);
                next.remove(position.indexOf(size));
                if (left > 0) {
                    next.add(left);
                    Collections.sort(next);
                }
                if (!wins(next)) {
                    return true;
                }
            }
        }
        return false;
    }
}
