package cairn.problem.store;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;

/** A variable's limits as a manifest or a listing gives them: for a real, in decimals. */
public record Bounds(BigDecimal min, BigDecimal max) {
    /** Each variable's bounds, by name. */
    public static Map<String, Bounds> of(Limits limits) {
        Map<String, Bounds> bounds = new LinkedHashMap<>();
        for (Variable variable : limits.variables()) {
            Range range = limits.of(variable);
            bounds.put(
                    variable.name(),
                    new Bounds(new BigDecimal(variable.show(range.min())), new BigDecimal(variable.show(range.max()))));
        }
        return bounds;
    }

    /** As {@code --limit} takes them. */
    @Override
    public String toString() {
        return min.toPlainString() + ".." + max.toPlainString();
    }
}
