package cairn.games;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A case of {@link John}: the sizes of the piles. Immutable. */
public final class Piles {
    private final long[] sizes;

    private Piles(long[] sizes) {
        this.sizes = sizes;
    }

    public static Piles of(long... sizes) {
        return new Piles(sizes.clone());
    }

    public int count() {
        return sizes.length;
    }

    /** The stones in a pile; piles count from 0. */
    public long size(int pile) {
        return sizes[pile];
    }

    public LongStream sizes() {
        return Arrays.stream(sizes);
    }

    /** The xor of all sizes. */
    public long xor() {
        long xor = 0;
        for (long size : sizes) {
            xor ^= size;
        }
        return xor;
    }

    /** The number of piles with more than one stone. */
    public int bigPiles() {
        int big = 0;
        for (long size : sizes) {
            big += size > 1 ? 1 : 0;
        }
        return big;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Piles piles && Arrays.equals(sizes, piles.sizes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(sizes);
    }

    @Override
    public String toString() {
        return Arrays.toString(sizes);
    }
}
