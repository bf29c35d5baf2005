package cairn.games;

import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** A case of {@link StoneGame}: each box's size and the stones in it. Boxes count from 0. Immutable. */
public final class Boxes {
    private final long[] numbers;

    private Boxes(long[] numbers) {
        this.numbers = numbers;
    }

    /** Boxes from their numbers in the order of the input: a size, its stones, the next size, and so on. */
    public static Boxes of(long... sizesAndStones) {
        if (sizesAndStones.length % 2 != 0) {
            throw new IllegalArgumentException("each box takes two numbers, s and c");
        }
        return new Boxes(sizesAndStones.clone());
    }

    /** Collects a known number of boxes, without the copy that {@link #of} makes. */
    public static final class Builder {
        private final long[] numbers;
        private int filled;

        public Builder(int count) {
            numbers = new long[2 * count];
        }

        public void add(long size, long stones) {
            numbers[filled] = size;
            numbers[filled + 1] = stones;
            filled += 2;
        }

        /** The boxes, all of which must have been added. Nothing can change them after that. */
        public Boxes build() {
            if (filled != numbers.length) {
                throw new IllegalStateException(
                        "only " + filled / 2 + " of " + numbers.length / 2 + " boxes were added");
            }
            return new Boxes(numbers);
        }
    }

    public int count() {
        return numbers.length / 2;
    }

    public long size(int box) {
        return numbers[2 * box];
    }

    public long stones(int box) {
        return numbers[2 * box + 1];
    }

    /** The xor of the values that {@code value} gives to each box's size and stones. */
    public long xor(LongBinaryOperator value) {
        long xor = 0;
        for (int i = 0; i < numbers.length; i += 2) {
            xor ^= value.applyAsLong(numbers[i], numbers[i + 1]);
        }
        return xor;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Boxes boxes && Arrays.equals(numbers, boxes.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    @Override
    public String toString() {
        return Arrays.toString(numbers);
    }
}
