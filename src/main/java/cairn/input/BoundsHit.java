package cairn.input;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records each variable's least and greatest value and the bounds that it hit, as testlib's overview log does. */
public final class BoundsHit implements CaseListener {
    /**
     * The values that one variable took in a file.
     *
     * @param ceilingHit true if some value equalled its upper bound
     * @param ceilingVaries true if the upper bound depended on an earlier value
     */
    public record Seen(Range range, long least, long greatest, boolean ceilingHit, boolean ceilingVaries) {}

    private final List<Variable> variables;

    /** Indexed as the slots are. */
    private final Seen[] seen;

    public BoundsHit(Limits limits) {
        variables = limits.variables();
        seen = variables.stream()
                .map(variable -> new Seen(limits.of(variable), Long.MAX_VALUE, Long.MIN_VALUE, false, false))
                .toArray(Seen[]::new);
    }

    @Override
    public void value(Slot slot, long atMost) {
        add(slot.index, slot.latest(), atMost);
    }

    private void add(int index, long value, long atMost) {
        Seen old = seen[index];
        boolean hit = old.ceilingHit || value == Math.min(atMost, old.range.max());
        boolean varies = old.ceilingVaries || atMost != Long.MAX_VALUE;
        if (value < old.least || value > old.greatest || hit != old.ceilingHit || varies != old.ceilingVaries) {
            seen[index] = new Seen(old.range, Math.min(old.least, value), Math.max(old.greatest, value), hit, varies);
        }
    }

    /** Call this once the file is read. Adds the case count and the sums, and returns the variables that occurred. */
    public Map<Variable, Seen> finish(CaseReader<?> reader) {
        reader.wholeFile().forEach((variable, value) -> add(variables.indexOf(variable), value, Long.MAX_VALUE));
        Map<Variable, Seen> occurred = new LinkedHashMap<>();
        for (int i = 0; i < seen.length; i++) {
            if (seen[i].least <= seen[i].greatest) {
                occurred.put(variables.get(i), seen[i]);
            }
        }
        return occurred;
    }
}
