package cairn.input;

import cairn.api.Variable;
import cairn.input.structure.PackedNumbers;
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
    private final PackedNumbers pending = new PackedNumbers();

    private int length;

    /** How many of the pending values have been compared with the other variable. */
    private int used;

    private boolean lowerFirst;

    /** How many values the variable that comes first has had in this case. */
    private long valuesRead;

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
        valuesRead = 0;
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
                add(upper.latest());
            }
        }
        lowerFirst |= valuesRead == 0;
        if (lowerFirst) {
            return atMost;
        }
        // If the upper variable has several values and the format passes a bound, trust its choice.
        if (atMost != Long.MAX_VALUE && valuesRead > 1) {
            setSuspended(suspended || (length == 1 && atMost == upper.latest()));
            used = length;
            return atMost;
        }
        used = isRow() ? used + 1 : length;
        return Math.min(atMost, pending.get(used - 1));
    }

    void recordLower(long value) {
        if (lowerFirst) {
            add(value);
        }
    }

    /** Checks the upper variable's latest value against the values of the lower one that came before it. */
    void checkUpper(ValueSource source) {
        if (!lowerFirst) {
            add(upper.latest());
            return;
        }
        long greatest = Long.MIN_VALUE;
        for (int end = isRow() ? used + 1 : length; used < end; used++) {
            greatest = Math.max(greatest, pending.get(used));
        }
        if (greatest > upper.latest()) {
            String limit = ", but must be at most " + upper.variable + ", which is " + upper.latest();
            source.reportBrokenRule(lower.variable + " is " + greatest + limit, CaseInput.MEET_THE_RULE);
        }
    }

    private boolean isRow() {
        return items != null && length == items.latest() && used < length;
    }

    private void add(long value) {
        if (used > 0) {
            length = 0;
            used = 0;
        }
        pending.set(length++, value);
        valuesRead++;
    }
}
