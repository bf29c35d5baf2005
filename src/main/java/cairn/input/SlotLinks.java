package cairn.input;

import cairn.api.Limits;
import cairn.api.Variable;
import cairn.input.Slots.SumLimit;
import cairn.input.structure.PackedNumbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one variable depends on others: the variables that bound it or that it bounds, and the sums that it adds to.
 * Methods that run for each value loop by index, so that they allocate no iterator.
 */
final class SlotLinks {
    /** The variable or formula that is the lower bound, if that is not a constant. */
    final @Nullable Variable floorVariable;

    /** The variable or formula that is the upper bound, if that is not a constant. */
    final @Nullable Variable ceilingVariable;

    private final Slot slot;
    private final Slots slots;

    /** The slots that the bounds are computed from, which must be read first. */
    private final List<Slot> operands = new ArrayList<>();

    /** Enforces the upper bound, if the format may read the two variables in either order. */
    private @Nullable UpperBoundCheck upperCheck;

    /** The checks in which this variable is the upper bound. */
    private final List<UpperBoundCheck> checksAsUpper = new ArrayList<>();

    private final List<SumLimit> totals = new ArrayList<>();
    private boolean isOperand;

    /** The values of an operand, if they were last read as a row. */
    private long[] row = {};

    private boolean hasChecks;
    private long fastUpTo;

    SlotLinks(Slot slot, Slots slots, Limits limits) {
        this.slot = slot;
        this.slots = slots;
        this.floorVariable = limits.floor(slot.variable).orElse(null);
        this.ceilingVariable = limits.ceiling(slot.variable).orElse(null);
    }

    /** Links the slot to those of its bounds, once all slots exist. */
    void linkBounds() {
        Slot upper = slots.find(ceilingVariable);
        if (upper != null && !slot.isDeclaredInSpec()) {
            upperCheck = new UpperBoundCheck(upper);
            upper.links.checksAsUpper.add(upperCheck);
        } else {
            addOperands(ceilingVariable);
        }
        addOperands(floorVariable);
    }

    private void addOperands(@Nullable Variable bound) {
        for (Variable operand : Formula.operands(bound)) {
            slots.of(operand).links.isOperand = true;
            operands.add(slots.of(operand));
        }
    }

    void addTo(SumLimit total) {
        totals.add(total);
    }

    /** Decides which fast paths apply. Call it once all slots are linked, and when a check is suspended or resumed. */
    void choosePath() {
        boolean linked = slot.isCount || isOperand || !totals.isEmpty();
        hasChecks = linked || slot.pattern != null || upperCheck != null || !checksAsUpper.isEmpty();
        boolean fast = slot.isInteger && !linked && floorVariable == null;
        for (UpperBoundCheck check : checksAsUpper) {
            fast &= check.suspended;
        }
        // A suspended check resumes when the format passes no bound, which is Long.MAX_VALUE.
        fast &= upperCheck == null ? ceilingVariable == null : upperCheck.suspended;
        fastUpTo = !fast ? Long.MIN_VALUE : upperCheck == null ? Long.MAX_VALUE : Long.MAX_VALUE - 1;
    }

    /** True if a value only needs to be parsed, when the format passes {@code atMost} as its upper bound. */
    boolean allowsFastPath(long atMost) {
        return atMost <= fastUpTo;
    }

    /** True if each value needs some work after it is read. */
    boolean hasChecks() {
        return hasChecks;
    }

    void startCase() {
        if (upperCheck != null && !upperCheck.suspended && !upperCheck.upper.variable.equals(Variable.T)) {
            upperCheck.clear();
        }
    }

    /** The lower bound for the next value: the greater of {@code atLeast} and the one that other variables set. */
    long lowerBound(long atLeast) {
        return floorVariable == null ? atLeast : Math.max(atLeast, valueOf(floorVariable));
    }

    /** The upper bound for the next value: the lesser of {@code atMost} and the one that other variables set. */
    long upperBound(long atMost) {
        return upperCheck != null
                ? upperCheck.nextBound(atMost)
                : ceilingVariable == null ? atMost : Math.min(atMost, valueOf(ceilingVariable));
    }

    private long valueOf(Variable bound) {
        try {
            return slots.valueOf(bound);
        } catch (IllegalStateException unread) {
            throw new IllegalStateException(slot.variable + " is read before its bound " + bound, unread);
        }
    }

    /** Checks the value just read against the variables that it bounds, and adds it to the sums. */
    void check(ValueSource source) {
        if (upperCheck != null && upperCheck.lowerFirst) {
            upperCheck.add(slot.latest());
        }
        for (int i = 0; i < checksAsUpper.size(); i++) {
            checksAsUpper.get(i).checkUpper(source);
        }
        for (int i = 0; i < totals.size(); i++) {
            totals.get(i).add(slot, source);
        }
        if (row.length > 0) {
            row = new long[0];
        }
    }

    long room() {
        long room = Long.MAX_VALUE;
        for (int i = 0; i < totals.size(); i++) {
            room = Math.min(room, totals.get(i).roomFor(slot));
        }
        return room;
    }

    /** True if a bound of another variable is computed from this one. */
    boolean isOperand() {
        return isOperand;
    }

    String operandNames() {
        return operands.stream()
                .map(operand -> operand.variable.name())
                .distinct()
                .collect(Collectors.joining(" and "));
    }

    void rememberRow(long[] values) {
        row = values;
    }

    /**
     * An operand that was last read as a row of the run's length bounds the run position by position. This sets each
     * such operand to its value at the run's position, and returns true if there is one.
     */
    boolean selectFromOperandRows(ItemCursor run) {
        boolean any = false;
        for (int i = 0; i < operands.size(); i++) {
            Slot operand = operands.get(i);
            if (operand.links.row.length == run.length) {
                operand.setLatest(operand.links.row[run.index()]);
                any = true;
            }
        }
        return any;
    }

    /**
     * Enforces a bound of this variable by an upper one, such as k ≤ n, in whichever order the format reads them. If both occur once
     * for each item and come as two rows, they are compared position by position.
     */
    private final class UpperBoundCheck {

        private final Slot upper;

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

        UpperBoundCheck(Slot upper) {
            this.upper = upper;
            this.items = Objects.equals(slot.countedBy, upper.countedBy) ? slots.find(slot.countedBy) : null;
        }

        private void clear() {
            length = 0;
            used = 0;
            lowerFirst = false;
            valuesRead = 0;
        }

        private void setSuspended(boolean now) {
            if (suspended != now) {
                suspended = now;
                choosePath();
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
                source.reportBrokenRule(slot.variable + " is " + greatest + limit, CaseInput.MEET_THE_RULE);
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
}
