package cairn.input;

import cairn.api.Variable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sums a variable, or the product of two, over a file, and enforces the limits of that sum. */
final class SumLimit {
    final Slot slot;
    private final Slot first;
    private final @Nullable Slot second;
    private final boolean hasManyCases;
    private long sum;

    /** The factor that has been read while the other has not yet. */
    private @Nullable Slot pendingFactor;

    /** The greatest sum that the case being generated may reach. */
    private long share;

    SumLimit(Slot slot, List<Variable> factors, Slots slots) {
        this.slot = slot;
        this.first = slots.of(factors.get(0));
        this.second = factors.size() > 1 ? slots.of(factors.get(1)) : null;
        this.hasManyCases = slots.find(Variable.T) != null;
        this.share = slot.max;
        for (Variable factor : Set.copyOf(factors)) {
            slots.of(factor).links.addTo(this);
        }
    }

    long sum() {
        return sum;
    }

    /** Adds the term for a factor's latest value, and throws if the sum exceeds its limit. */
    void add(Slot factor, ValueSource source) {
        if (second != null && !first.equals(second) && (pendingFactor == null || pendingFactor.equals(factor))) {
            pendingFactor = factor;
            return;
        }
        pendingFactor = null;
        long times = second == null ? 1 : second.latest();
        boolean overflows = (double) first.latest() * (double) times + (double) sum >= 0x1p63;
        sum = overflows ? Long.MAX_VALUE : sum + first.latest() * times;
        if (sum > slot.max) {
            throw outOfRange(source);
        }
    }

    /** A spec's default minimum, one least term, is only for the audit: a file may have no term at all. */
    void checkMinimum(ValueSource source) {
        if (sum < slot.min && (!slot.isDeclaredInSpec() || slot.min > minTerm())) {
            throw outOfRange(source);
        }
    }

    void reset(long earlierSum) {
        sum = earlierSum;
        pendingFactor = null;
    }

    void share(long parts) {
        share = sum + Math.max(minTerm(), (slot.max - sum) / parts);
    }

    boolean hasRoom() {
        return slot.max - sum >= minTerm();
    }

    private long minTerm() {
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
        return room / Math.max(1, other.equals(pendingFactor) ? other.latest() : other.min);
    }

    private RuntimeException outOfRange(ValueSource source) {
        String product = first.variable + (second == null ? "" : " * " + second.variable);
        String term = first.isText() ? "the lengths of " + product : product;
        String message = slot.variable + ", the sum of " + term + ", reaches " + sum + ", allowed " + slot.range;
        String advice = hasManyCases ? "Change the number of cases. " : "Make the input smaller. ";
        return source.limitExceeded(slot.variable, slot.range, message, advice + CaseInput.OTHER_LIMITS);
    }
}
