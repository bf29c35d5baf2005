package cairn.input;

import cairn.api.Variable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Enforces a bound between two variables, such as k ≤ n, in whichever order the format reads them. If both occur once
 * for each item and come as two rows, they are compared position by position.
 */
final class UpperBoundCheck {
    private final Slot lower;
    private final Slot upper;
    private final Slots slots;

    /** The slot that counts the items, if both variables occur once for each of them. */
    private final @Nullable Slot items;

    /** The values of the variable that comes first in this case, since the other was last read. */
    private long[] pending = new long[8];

    private int length;
    private int used;
    private boolean lowerFirst;
    private long uppersRead;

    /** True while the two alternate and the format passes the upper as the bound, so no check is needed. */
    private boolean suspended;

    UpperBoundCheck(Slot lower, Slot upper, Slots slots) {
        this.slots = slots;
        this.lower = lower;
        this.upper = upper;
        this.items = Objects.equals(lower.countedBy, upper.countedBy) ? slots.find(lower.countedBy) : null;
    }

    void startCase() {
        if (!suspended && !upper.variable.equals(Variable.T)) {
            clear();
        }
    }

    private void clear() {
        length = 0;
        used = 0;
        lowerFirst = false;
        uppersRead = 0;
    }

    boolean isSuspended() {
        return suspended;
    }

    private void setSuspended(boolean now) {
        if (suspended != now) {
            suspended = now;
            lower.links.choosePath();
            upper.links.choosePath();
        }
    }

    /** The upper bound for the lower variable's next value, given the bound that the format passes. */
    long nextBound(long atMost) {
        if (suspended && atMost == Long.MAX_VALUE) {
            setSuspended(false);
            clear();
            if (slots.isRead(upper)) {
                recordUpper(upper.latest());
            }
        }
        lowerFirst |= uppersRead == 0;
        if (lowerFirst) {
            return atMost;
        }
        // If the upper variable has several values and the format passes a bound, trust its choice.
        if (atMost != Long.MAX_VALUE && uppersRead > 1) {
            setSuspended(suspended || (length == 1 && atMost == upper.latest()));
            used = length;
            return atMost;
        }
        return Math.min(atMost, isRow() ? pending[used++] : latest());
    }

    void recordLower(long value) {
        if (lowerFirst) {
            add(value);
        }
    }

    /** Checks the upper variable's latest value against the values of the lower one that came before it. */
    void checkUpper(ValueSource source) {
        long greatest = recordUpper(upper.latest());
        if (greatest > upper.latest()) {
            String limit = upper.variable + ", which is " + upper.latest();
            source.broken(
                    lower.variable + " is " + greatest + ", but must be at most " + limit, CaseInput.MEET_THE_RULE);
        }
    }

    /** Records an upper value, and returns the greatest earlier lower value that it bounds. */
    private long recordUpper(long value) {
        uppersRead++;
        if (!lowerFirst) {
            add(value);
            return Long.MIN_VALUE;
        }
        if (isRow()) {
            return pending[used++];
        }
        long greatest = Arrays.stream(pending, used, length).max().orElse(Long.MIN_VALUE);
        used = length;
        return greatest;
    }

    private boolean isRow() {
        return items != null && length == items.latest() && used < length;
    }

    private long latest() {
        used = length;
        return pending[length - 1];
    }

    private void add(long value) {
        if (used > 0) {
            length = 0;
            used = 0;
        }
        if (length == pending.length) {
            pending = Arrays.copyOf(pending, 2 * length);
        }
        pending[length++] = value;
    }
}
