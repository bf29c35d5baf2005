package cairn.suite;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One end of a variable's range, which strong data reaches. */
public record VariableBound(Variable variable, long value, boolean greatest) {
    /** A total's lower bound says nothing that the others do not, nor does a length or a vertex that follows from a count. */
    public static List<VariableBound> allOf(Limits limits) {
        List<VariableBound> bounds = new ArrayList<>();
        for (Variable variable : limits.variables()) {
            Range range = limits.of(variable);
            boolean follows = variable.kind() instanceof Kind.Graph
                    || (limits.floor(variable).isPresent()
                            && limits.floor(variable).equals(limits.ceiling(variable)));
            if (!follows && variable.sumOf().isEmpty() && range.min() < range.max()) {
                bounds.add(new VariableBound(variable, range.min(), false));
            }
            if (!follows) {
                bounds.add(new VariableBound(variable, range.max(), true));
            }
        }
        return bounds;
    }

    public boolean isIn(Map<String, Range> reached) {
        Range range = reached.get(variable.name());
        return range != null && range.contains(value);
    }

    /** As in "n = 5", or "|s| = 5" for the length of a word. */
    @Override
    public String toString() {
        if (variable.kind() instanceof Kind.Tag tag) {
            return variable + " = " + tag.words().get((int) value);
        }
        return (!Slot.hasLetters(variable) ? variable.name() : "|" + variable + "|") + " = " + variable.show(value);
    }
}
