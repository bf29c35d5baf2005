package cairn.text;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the reader keeps about one variable: its limits, looked up once, and how far the file has come. */
final class Slot {
    final Variable variable;
    final Range range;
    final long min;
    final long max;

    /** For a count, its latest value. */
    long latest;

    /** For a count, its sum so far. */
    long sum;

    /** For a count, the variable that limits its sum, and that limit. */
    @Nullable
    Variable total;

    long mostInTotal = Long.MAX_VALUE;

    /** For an item's variable, how often it has been read since its count. */
    long seen;

    /** For an item's variable, the slot of its count. */
    @Nullable
    Slot countedBy;

    /** What holds this variable to another, and others to it. */
    @Nullable
    Ceiling ceiling;

    Ceiling[] ceilingOf = {};

    final boolean isCount;

    /** Whether the last value that was read with care was refused. */
    boolean isBad;

    Slot(Variable variable, Limits limits) {
        this.isCount = variable.items().isPresent();
        this.variable = variable;
        this.range = limits.of(variable);
        this.min = range.min();
        this.max = range.max();
    }

    static Slot[] allOf(Limits limits) {
        List<Variable> variables = limits.variables();
        Slot[] slots = new Slot[variables.size()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = new Slot(variables.get(i), limits);
        }
        Map<Slot, Slot> ceilings = new LinkedHashMap<>();
        for (Slot slot : slots) {
            for (Slot count : slots) {
                if (count.variable.equals(slot.variable.countedBy().orElse(null))) {
                    slot.countedBy = count;
                }
                if (count.variable.equals(slot.variable.sumOf().orElse(null))) {
                    count.total = slot.variable;
                    count.mostInTotal = slot.max;
                }
                if (count.variable.equals(limits.ceiling(slot.variable).orElse(null))) {
                    ceilings.put(slot, count);
                }
            }
        }
        for (Map.Entry<Slot, Slot> pair : ceilings.entrySet()) {
            Slot upper = pair.getValue();
            Ceiling ceiling = new Ceiling(pair.getKey(), upper);
            pair.getKey().ceiling = ceiling;
            upper.ceilingOf = Arrays.copyOf(upper.ceilingOf, upper.ceilingOf.length + 1);
            upper.ceilingOf[upper.ceilingOf.length - 1] = ceiling;
        }
        return slots;
    }

    /** Says that this variable's number is missing, as in "case 1 has 2 of 3 piles". */
    String missingFrom(int caseNumber) {
        if (countedBy == null) {
            return "expected " + variable;
        }
        String items = countedBy.variable.items().orElseThrow();
        return "case " + caseNumber + " has " + seen + " of " + countedBy.latest + " " + items + ", expected "
                + variable;
    }
}
