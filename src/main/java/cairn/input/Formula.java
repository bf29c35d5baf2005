package cairn.input;

import cairn.api.Kind;
import cairn.api.Variable;
import java.math.BigDecimal;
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

    /** Its value given theirs, or the nearest that a long can hold. A step on the way may be far larger. */
    public static long value(Variable formula, ToLongFunction<Variable> values) {
        if (!(formula.kind() instanceof Kind.Computed computed)) {
            return formula.kind() instanceof Kind.Constant constant ? constant.value() : values.applyAsLong(formula);
        }
        long left = value(computed.left(), values);
        long right = value(computed.right(), values);
        if (Math.abs(left) != Long.MAX_VALUE && Math.abs(right) != Long.MAX_VALUE) {
            return computed.apply(left, right);
        }
        BigDecimal most = BigDecimal.valueOf(Long.MAX_VALUE);
        return exact(formula, values).min(most).max(most.negate()).longValue();
    }

    private static BigDecimal exact(Variable formula, ToLongFunction<Variable> values) {
        return formula.kind() instanceof Kind.Computed computed
                ? computed.apply(exact(computed.left(), values), exact(computed.right(), values))
                : BigDecimal.valueOf(value(formula, values));
    }
}
