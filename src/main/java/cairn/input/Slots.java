package cairn.input;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots of all of a problem's variables, tied to each other as its limits say. */
public final class Slots {
    final Slot[] all;
    private final List<SumLimit> totals = new ArrayList<>();

    /** Counts the cases, so that a value of an earlier case is not taken for one of this. */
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
                addTotal(slot, total.factors());
            }
        }
        for (Slot slot : all) {
            slot.links.choosePath();
        }
    }

    private void addTotal(Slot sum, List<Variable> factors) {
        Slot second = factors.size() > 1 ? of(factors.get(1)) : null;
        SumLimit total = new SumLimit(sum, of(factors.get(0)), second, find(Variable.T) != null);
        totals.add(total);
        for (Variable factor : new LinkedHashSet<>(factors)) {
            of(factor).links.addTo(total);
        }
    }

    List<SumLimit> totals() {
        return Collections.unmodifiableList(totals);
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

    /** The latest value of a variable in this case, or of one computed from such. */
    public long valueOf(Variable variable) {
        // Most bounds are plain, and each value of a file may have one.
        Slot slot = find(variable);
        return slot != null && isRead(slot)
                ? slot.latest()
                : Formula.value(variable, operand -> requireRead(operand).latest());
    }

    /** The slot of a variable that this case has already read. */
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

    /** Lets the next case use only one of so many equal parts of what is left of each total. */
    public void shareTotals(long parts) {
        totals.forEach(total -> total.share(parts));
    }

    /** Whether the totals have room for another case. */
    public boolean haveRoom() {
        return totals.stream().allMatch(SumLimit::hasRoom);
    }

    /** Returns what puts the numbers back as they are now. */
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
