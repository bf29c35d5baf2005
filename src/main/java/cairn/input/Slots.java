package cairn.input;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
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
                totals.add(new SumLimit(slot, total.factors()));
            }
        }
        for (Slot slot : all) {
            slot.links.choosePath();
        }
    }

    /** Checks the lower limits of the sums. A spec's default one, a least term, is only for the audit: a file may have no term. */
    void checkTotals(ValueSource source) {
        for (SumLimit total : totals) {
            Slot slot = total.slot;
            if (total.sum < slot.min && (!slot.isDeclaredInSpec() || slot.min > total.minTerm())) {
                throw total.outOfRange(source);
            }
        }
    }

    void forEachTotal(BiConsumer<Variable, Long> receiver) {
        totals.forEach(total -> receiver.accept(total.slot.variable, total.sum));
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
        totals.forEach(total ->
                total.share = total.sum + Math.max(total.minTerm(), (total.slot.max - total.sum) / parts));
    }

    /** True if every sum has room for another case. */
    public boolean sumsHaveRoom() {
        return totals.stream().allMatch(total -> total.slot.max - total.sum >= total.minTerm());
    }

    /** Returns an action that restores the latest values and the sums to their present state. */
    public Runnable snapshot() {
        long[] numbers = new long[2 * all.length + totals.size()];
        for (Slot slot : all) {
            numbers[2 * slot.index] = slot.latest();
            numbers[2 * slot.index + 1] = slot.readInCase();
        }
        for (int i = 0; i < totals.size(); i++) {
            numbers[2 * all.length + i] = totals.get(i).sum;
        }
        return () -> {
            for (Slot slot : all) {
                slot.setLatest(numbers[2 * slot.index], numbers[2 * slot.index + 1]);
            }
            for (int i = 0; i < totals.size(); i++) {
                totals.get(i).sum = numbers[2 * all.length + i];
                totals.get(i).pendingFactor = null;
            }
        };
    }

    /** Sums a variable, or the product of two, over a file, and enforces the limits of that sum. */
    final class SumLimit {
        private final Slot slot;
        private final Slot first;
        private final @Nullable Slot second;
        private long sum;

        /** The factor that has been read while the other has not yet. */
        private @Nullable Slot pendingFactor;

        /** The greatest sum that the case being generated may reach. */
        private long share;

        SumLimit(Slot slot, List<Variable> factors) {
            this.slot = slot;
            this.first = of(factors.get(0));
            this.second = factors.size() > 1 ? of(factors.get(1)) : null;

            this.share = slot.max;
            for (Variable factor : Set.copyOf(factors)) {
                of(factor).links.addTo(this);
            }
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
            String advice = find(Variable.T) != null ? "Change the number of cases. " : "Make the input smaller. ";
            return source.limitExceeded(slot.variable, slot.range, message, advice + CaseInput.OTHER_LIMITS);
        }
    }
}
