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
     * @param upperBoundHit true if some value equalled its upper bound
     * @param upperBoundVaries true if the upper bound depended on an earlier value
     */
    public record VariableRange(Range range, long min, long max, boolean upperBoundHit, boolean upperBoundVaries) {}

    private final List<Variable> variables;

    /** The range of values seen for each variable, by the index of its slot. */
    private final VariableRange[] seen;

    public BoundsHit(Limits limits) {
        variables = limits.variables();
        seen = variables.stream()
                .map(variable -> new VariableRange(limits.of(variable), Long.MAX_VALUE, Long.MIN_VALUE, false, false))
                .toArray(VariableRange[]::new);
    }

    @Override
    public void value(Slot slot, long atMost) {
        add(slot.index, slot.latest(), atMost);
    }

    private void add(int index, long value, long atMost) {
        VariableRange old = seen[index];
        boolean hit = old.upperBoundHit || value == Math.min(atMost, old.range.max());
        boolean varies = old.upperBoundVaries || atMost != Long.MAX_VALUE;
        if (value < old.min || value > old.max || hit != old.upperBoundHit || varies != old.upperBoundVaries) {
            seen[index] = new VariableRange(old.range, Math.min(old.min, value), Math.max(old.max, value), hit, varies);
        }
    }

    /** Call this once the file is read. Adds the case count and the sums, and returns the variables that occurred. */
    public Map<Variable, VariableRange> finish(CaseReader<?> reader) {
        reader.fileVariables().forEach((variable, value) -> add(variables.indexOf(variable), value, Long.MAX_VALUE));
        Map<Variable, VariableRange> occurred = new LinkedHashMap<>();
        for (int i = 0; i < seen.length; i++) {
            if (seen[i].min <= seen[i].max) {
                occurred.put(variables.get(i), seen[i]);
            }
        }
        return occurred;
    }
}
