package cairn.input;

import cairn.api.Limits;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How one variable depends on others: the variables that bound it or that it bounds, and the sums that it adds to. */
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
    private UpperBoundCheck[] checksAsUpper = {};

    private SumLimit[] totals = {};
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
            upperCheck = new UpperBoundCheck(slot, upper, slots);
            upper.links.checksAsUpper = with(upper.links.checksAsUpper, upperCheck);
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
        totals = with(totals, total);
    }

    private static <T> T[] with(T[] array, T last) {
        T[] longer = Arrays.copyOf(array, array.length + 1);
        longer[array.length] = last;
        return longer;
    }

    /** Decides which fast paths apply. Call it once all slots are linked, and when a check is suspended or resumed. */
    void choosePath() {
        boolean linked = slot.isCount || isOperand || totals.length > 0;
        hasChecks = linked || slot.pattern != null || upperCheck != null || checksAsUpper.length > 0;
        boolean fast = slot.isInteger && !linked && floorVariable == null;
        for (UpperBoundCheck check : checksAsUpper) {
            fast &= check.isSuspended();
        }
        if (upperCheck == null) {
            fastUpTo = fast && ceilingVariable == null ? Long.MAX_VALUE : Long.MIN_VALUE;
        } else {
            fastUpTo = fast && upperCheck.isSuspended() ? Long.MAX_VALUE - 1 : Long.MIN_VALUE;
        }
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
        if (upperCheck != null) {
            upperCheck.startCase();
        }
    }

    /** The lower bound that other variables set for the next value. */
    long lowerBound() {
        return floorVariable == null ? Long.MIN_VALUE : valueOf(floorVariable);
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
        if (upperCheck != null) {
            upperCheck.recordLower(slot.latest());
        }
        for (UpperBoundCheck check : checksAsUpper) {
            check.checkUpper(source);
        }
        for (SumLimit total : totals) {
            total.add(slot, source);
        }
        if (row.length > 0) {
            row = new long[0];
        }
    }

    long room() {
        long room = Long.MAX_VALUE;
        for (SumLimit total : totals) {
            room = Math.min(room, total.roomFor(slot));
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

    /** The operands that were last read as a row of this length. They bound a row position by position. */
    List<SlotLinks> operandRows(int length) {
        List<SlotLinks> rows = new ArrayList<>();
        for (Slot operand : operands) {
            if (length > 0 && operand.links.row.length == length) {
                rows.add(operand.links);
            }
        }
        return rows;
    }

    /** Makes one value of the remembered row the slot's latest. */
    void selectFromRow(int index) {
        slot.setLatest(row[index]);
    }
}
