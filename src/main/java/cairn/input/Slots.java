package cairn.input;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots of all of a problem's variables, linked to each other as its limits say. */
public final class Slots {
    final Slot[] all;
    private final List<SumLimit> totals = new ArrayList<>();

    /** The number of the current case, so that a value from an earlier case does not count as read. */
    private long caseNumber;

    private final Limits limits;

    Slots(Limits limits) {
        this.limits = limits;
        List<Variable> variables = limits.variables();
        this.all = new Slot[variables.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = new Slot(i, variables.get(i), limits, this);
        }
        for (Slot slot : all) {
            slot.links.linkBounds();
            if (slot.kind instanceof Kind.Total total && find(total.factors().get(0)) != null) {
                totals.add(new SumLimit(slot, total.factors(), this));
            }
        }
        for (Slot slot : all) {
            slot.links.choosePath();
        }
    }

    List<SumLimit> totals() {
        return List.copyOf(totals);
    }

    long caseNumber() {
        return caseNumber;
    }

    void startCase() {
        caseNumber++;
        for (Slot slot : all) {
            slot.links.startCase();
        }
    }

    /** A profile has a handful of variables, so a scan is quicker than a map. */
    @Nullable
    Slot find(@Nullable Variable variable) {
        for (Slot slot : all) {
            if (slot.variable.equals(variable)) {
                return slot;
            }
        }
        return null;
    }

    public Slot of(Variable variable) {
        Slot slot = find(variable);
        if (slot == null) {
            throw new IllegalArgumentException(
                    "the profile " + limits.name() + " has no limits for " + variable + ", so it cannot be read");
        }
        return slot;
    }

    /** The latest value of a variable in this case, or the value of a formula over such variables. */
    public long valueOf(Variable variable) {
        // Most bounds are a single variable, and this may run for every value of a file.
        Slot slot = find(variable);
        return slot != null && isRead(slot)
                ? slot.latest()
                : Formula.value(variable, operand -> requireRead(operand).latest());
    }

    /** The slot of a variable, which this case must already have read. */
    Slot requireRead(Variable variable) {
        Slot slot = of(variable);
        if (!isRead(slot)) {
            throw new IllegalStateException(variable + " is needed here, but has not been read yet");
        }
        return slot;
    }

    public boolean isRead(Slot slot) {
        return slot.readInCase() == caseNumber || (slot.readInCase() >= 0 && slot.variable.equals(Variable.T));
    }

    /** Limits the next case to 1/{@code parts} of what is left of each sum. */
    public void divideRemainingSums(long parts) {
        totals.forEach(total -> total.share(parts));
    }

    /** True if every sum has room for another case. */
    public boolean sumsHaveRoom() {
        return totals.stream().allMatch(SumLimit::hasRoom);
    }

    /** Returns an action that restores the latest values and the sums to their present state. */
    public Runnable snapshot() {
        long[] numbers = new long[2 * all.length + totals.size()];
        for (Slot slot : all) {
            numbers[2 * slot.index] = slot.latest();
            numbers[2 * slot.index + 1] = slot.readInCase();
        }
        for (int i = 0; i < totals.size(); i++) {
            numbers[2 * all.length + i] = totals.get(i).sum();
        }
        return () -> {
            for (Slot slot : all) {
                slot.setLatest(numbers[2 * slot.index], numbers[2 * slot.index + 1]);
            }
            for (int i = 0; i < totals.size(); i++) {
                totals.get(i).reset(numbers[2 * all.length + i]);
            }
        };
    }
}
