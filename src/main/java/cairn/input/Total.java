package cairn.input;

import org.jspecify.annotations.Nullable;

/** Adds up a variable, or the product of two, over a file. */
final class Total {
    final Slot slot;
    private final Slot first;
    private final @Nullable Slot second;
    private final boolean hasManyCases;
    private long sum;

    /** The factor that has been read and waits for the other. */
    private @Nullable Slot waiting;

    /** How far the sum may go in the case being drawn. */
    private long share;

    Total(Slot slot, Slot first, @Nullable Slot second, boolean hasManyCases) {
        this.slot = slot;
        this.first = first;
        this.second = second;
        this.hasManyCases = hasManyCases;
        this.share = slot.max;
    }

    long sum() {
        return sum;
    }

    /** Adds what a factor's latest value brings, and returns whether the sum is still within its limit. */
    void add(Slot factor, ValueSource source) {
        double term = (double) factor.latest();
        long exact = factor.latest();
        if (second != null) {
            if (!first.equals(second) && (waiting == null || waiting.equals(factor))) {
                waiting = factor;
                return;
            }
            waiting = null;
            term = (double) first.latest() * (double) second.latest();
            exact = first.latest() * second.latest();
        }
        sum = term + (double) sum >= 0x1p63 ? Long.MAX_VALUE : sum + exact;
        if (sum > slot.max) {
            throw outOfRange(source);
        }
    }

    /** A spec's total starts at its least term only for the audit's sake: a file may have no term at all. */
    void checkMinimum(ValueSource source) {
        if (sum < slot.min && (!slot.isDeclaredInSpec() || slot.min > leastTerm())) {
            throw outOfRange(source);
        }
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
        return room / Math.max(1, other.equals(waiting) ? other.latest() : other.min);
    }

    private RuntimeException outOfRange(ValueSource source) {
        String term = (first.hasLetters() ? "the lengths of " : "")
                + first.variable
                + (second == null ? "" : " * " + second.variable);
        String message = slot.variable + ", the sum of " + term + ", reaches " + sum + ", allowed " + slot.range;
        String advice = hasManyCases ? "Change the number of cases. " : "Make the input smaller. ";
        return source.exceeded(slot.variable, slot.range, message, advice + CaseInput.OTHER_LIMITS);
    }
}
