package cairn.input;

import org.jspecify.annotations.Nullable;

/** Adds up a variable, or the product of two, over a file. */
final class Total {
    final Slot slot;
    long sum;

    private final Slot first;
    private final @Nullable Slot second;

    /** The factor that has been read and waits for the other. */
    private @Nullable Slot waiting;

    /** How far the sum may go in the case being drawn. */
    private long share;

    Total(Slot slot, Slot first, @Nullable Slot second) {
        this.slot = slot;
        this.first = first;
        this.second = second;
        this.share = slot.max;
    }

    /** Adds what a factor's latest value brings, and returns whether the sum is still within its limit. */
    boolean add(Slot factor) {
        double term = (double) factor.latest;
        long exact = factor.latest;
        if (second != null) {
            if (!first.equals(second) && (waiting == null || waiting.equals(factor))) {
                waiting = factor;
                return true;
            }
            waiting = null;
            term = (double) first.latest * (double) second.latest;
            exact = first.latest * second.latest;
        }
        sum = term + (double) sum >= 0x1p63 ? Long.MAX_VALUE : sum + exact;
        return sum <= slot.max;
    }

    /** A spec's total starts at its least term only for the audit's sake: a file may have no term at all. */
    boolean isTooLow() {
        return sum < slot.min && (slot.variable.declaration().isEmpty() || slot.min > leastTerm());
    }

    void reset(long earlierSum) {
        sum = earlierSum;
        waiting = null;
    }

    void share(long parts) {
        share = sum + Math.max(leastTerm(), (slot.max - sum) / parts);
    }

    boolean hasRoom() {
        return slot.max - sum >= leastTerm();
    }

    private long leastTerm() {
        return first.min * (second == null ? 1 : second.min);
    }

    long roomFor(Slot factor) {
        long room = Math.max(0, share - sum);
        if (second == null) {
            return room;
        }
        if (first.equals(second)) {
            return (long) Math.sqrt((double) room);
        }
        Slot other = factor.equals(first) ? second : first;
        return room / Math.max(1, other.equals(waiting) ? other.latest : other.min);
    }

    String message() {
        String length = first.hasLetters() ? "the lengths of " : "";
        return slot.variable + ", the sum of " + length + first.variable
                + (second == null ? "" : " * " + second.variable) + ", reaches " + sum + ", allowed " + slot.range;
    }
}
