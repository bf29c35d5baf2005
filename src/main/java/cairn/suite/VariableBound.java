package cairn.suite;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The minimum or maximum of a variable, which some test should reach. */
public record VariableBound(Variable variable, long value, boolean isMax) {
    /** The bounds worth reaching. Those that follow from others are left out: a sum's minimum, a vertex, and a length that a count gives. */
    public static List<VariableBound> allOf(Limits limits) {
        List<VariableBound> bounds = new ArrayList<>();
        for (Variable variable : limits.variables()) {
            Range range = limits.of(variable);
            Optional<Variable> floor = limits.floor(variable);
            if (variable.kind() instanceof Kind.Graph
                    || (floor.isPresent() && floor.equals(limits.ceiling(variable)))) {
                continue;
            }
            if (variable.sumOf().isEmpty() && range.min() < range.max()) {
                bounds.add(new VariableBound(variable, range.min(), false));
            }
            bounds.add(new VariableBound(variable, range.max(), true));
        }
        return bounds;
    }

    /** True if a test reaches this bound, given the range of each variable in it by name. */
    public boolean isReachedIn(Map<String, Range> reached) {
        Range range = reached.get(variable.name());
        return range != null && range.contains(value);
    }

    /** As in "n = 5", or "|s| = 5" for the length of a word. */
    @Override
    public String toString() {
        if (variable.kind() instanceof Kind.Tag tag) {
            return variable + " = " + tag.words().get((int) value);
        }
        return (!Slot.isText(variable) ? variable.name() : "|" + variable + "|") + " = " + variable.show(value);
    }
}
