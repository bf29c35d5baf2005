package cairn.games;

/** Computes the Grundy value of one box of {@link StoneGame}, exactly for sizes up to 10^18. */
public final class Grundy {
    /** From this many stones, {@code c*c} alone fills any box. Below it, {@code c*c + c} fits a long. */
    private static final long FILLS_ANY_BOX = 1_000_000_000L;

    private Grundy() {}

    /** The Grundy value of a box of this size that holds this many stones. */
    public static long value(long size, long stones) {
        // From c stones the box can be filled at once iff c + c*c >= s, and then so can it from any later count: a Nim
        // pile of s - c. The largest c that cannot is a loss, and everything below it is the same game in a box of
        // that size.
        if (stones == 0) {
            return 0;
        }
        long goal = size;
        while (stones < FILLS_ANY_BOX && stones * stones + stones < goal) {
            goal = threshold(goal);
        }
        return goal - stones;
    }

    /** The largest {@code t} with {@code t*t + t < size}: the most stones that cannot fill the box. 0 for size 0. */
    public static long threshold(long size) {
        // The floating-point root is only a first guess, never too low. The loop makes it exact.
        long t = (long) Math.sqrt((double) size);
        while (t > 0 && t * t + t >= size) {
            t--;
        }
        return t;
    }

    /** The fewest stones that can fill {@code room} free places in one move. Such a box has the value {@code room}. */
    public static long fewestStonesToFill(long room) {
        long stones = threshold(room) + 1;
        return stones * stones >= room ? stones : stones + 1;
    }
}
