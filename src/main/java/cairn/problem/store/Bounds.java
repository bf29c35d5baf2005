package cairn.problem.store;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;

/** A variable's limits as decimal numbers, the form in which manifests and listings give them. */
public record Bounds(BigDecimal min, BigDecimal max) {
    /** Each variable's bounds, by name. */
    public static Map<String, Bounds> of(Limits limits) {
        Map<String, Bounds> bounds = new LinkedHashMap<>();
        for (Variable variable : limits.variables()) {
            Range range = limits.of(variable);
            BigDecimal min = new BigDecimal(variable.show(range.min()));
            bounds.put(variable.name(), new Bounds(min, new BigDecimal(variable.show(range.max()))));
        }
        return bounds;
    }

    /** The bounds in the syntax of {@code --limit}. */
    @Override
    public String toString() {
        return min.toPlainString() + ".." + max.toPlainString();
    }
}
