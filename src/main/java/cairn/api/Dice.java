package cairn.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A random number generator that gives the same results on every machine and in every release, like testlib's
 * {@code rnd}. It is SplitMix64, with rejection sampling for unbiased ranges. It is not thread-safe.
 */
public final class Dice {
    private long state;

    public Dice(long seed) {
        state = seed;
    }

    /** A generator for a seed and a name. Each UTF-8 byte of the name, xored with a draw, is the next state. */
    public static Dice named(long seed, String name) {
        Dice dice = new Dice(seed);
        for (byte b : name.getBytes(UTF_8)) {
            dice.state = dice.next() ^ (b & 0xFF);
        }
        return dice;
    }

    /** 64 random bits. */
    public long next() {
        state += 0x9E3779B97F4A7C15L;
        long z = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** A uniform number in {@code min..max}: the fewest top bits that cover the range, redrawn until they fit. */
    public long between(long min, long max) {
        if (min > max) {
            throw new IllegalArgumentException("the range " + min + ".." + max + " is empty");
        }
        long span = max - min;
        if (span == 0) {
            return min;
        }
        long draw;
        do {
            draw = next() >>> Long.numberOfLeadingZeros(span);
        } while (Long.compareUnsigned(draw, span) > 0);
        return min + draw;
    }

    /** A uniform number in the range. */
    public long in(Range range) {
        return between(range.min(), range.max());
    }

    /** A number in the range whose distance from the range's number nearest 0 is roughly log-uniform. */
    public long skewed(Range range) {
        long origin = range.clamp(0);
        long up = range.max() - origin;
        long down = origin - Math.max(range.min(), Math.min(origin, -Long.MAX_VALUE));
        boolean downwards = down > 0 && (up == 0 || flip());
        long span = downwards ? down : up;
        long bits = between(1, Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(span)));
        long distance = between(0, Math.min(span, -1L >>> (Long.SIZE - bits)));
        return downwards ? origin - distance : origin + distance;
    }

    /** A uniform index in {@code 0..size - 1}. */
    public int below(int size) {
        return (int) between(0, size - 1L);
    }

    public boolean flip() {
        return next() < 0;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** A copy in uniformly random order (Fisher-Yates, from the end). */
    public <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        for (int i = copy.size() - 1; i > 0; i--) {
            Collections.swap(copy, i, below(i + 1));
        }
        return copy;
    }
}
