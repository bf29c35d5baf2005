package cairn.input;

import cairn.api.Kind;
import cairn.api.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Evaluates a bound or a length that is computed from other variables, such as {@code N.minus(1)}. */
public final class Formula {
    private Formula() {}

    /** The variables that a formula refers to. */
    public static List<Variable> operands(@Nullable Variable formula) {
        if (formula != null && formula.kind() instanceof Kind.Computed computed) {
            List<Variable> both = new ArrayList<>(operands(computed.left()));
            both.addAll(operands(computed.right()));
            return both;
        }
        return formula == null || formula.kind() instanceof Kind.Constant ? List.of() : List.of(formula);
    }

    /** The value of a formula, clamped to a long. Intermediate results may be far larger. */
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
