package cairn.text;

import cairn.api.Kind;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A bound or a length that may be computed from other variables. */
public final class Formula {
    private Formula() {}

    /** The variables that it is made of. */
    public static List<Variable> operands(@Nullable Variable formula) {
        if (formula != null && formula.kind() instanceof Kind.Computed computed) {
            List<Variable> both = new ArrayList<>(operands(computed.left()));
            both.addAll(operands(computed.right()));
            return both;
        }
        return formula == null || formula.kind() instanceof Kind.Constant ? List.of() : List.of(formula);
    }

    /** Its value, given theirs. */
    public static long value(Variable formula, ToLongFunction<Variable> values) {
        if (formula.kind() instanceof Kind.Computed computed) {
            return computed.apply(value(computed.left(), values), value(computed.right(), values));
        }
        return formula.kind() instanceof Kind.Constant constant ? constant.value() : values.applyAsLong(formula);
    }
}
