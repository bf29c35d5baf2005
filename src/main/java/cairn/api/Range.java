package cairn.api;

/** The integers from {@code min} to {@code max}, both included. Never empty. */
public record Range(long min, long max) {
    public Range {
        if (min > max) {
            throw new IllegalArgumentException("the range " + min + ".." + max + " is empty");
        }
    }

    public boolean contains(long value) {
        return min <= value && value <= max;
    }

    /** The number in this range that is nearest to {@code value}. */
    public long clamp(long value) {
        return Math.max(min, Math.min(max, value));
    }

    /** The values that both ranges hold. Throws {@link IllegalArgumentException} if there are none. */
    public Range intersect(Range other) {
        return new Range(/* min= */ Math.max(min, other.min), /* max= */ Math.min(max, other.max));
    }

    @Override
    public String toString() {
        return min + ".." + max;
    }
}
