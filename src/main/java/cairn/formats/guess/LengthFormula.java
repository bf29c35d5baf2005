package cairn.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A number of lines or tokens in terms of earlier scalars: {@code factor * a + b + offset}, or {@code a * b} if the
 * factor is 0.
 *
 * @param a the index of a scalar among those of its case, or -1 for none; {@code b} likewise
 * @param cost the penalty for being less likely than a plain scalar
 */
record LengthFormula(int a, int factor, int b, int offset, double cost) {
    static final LengthFormula ONE = new LengthFormula(-1, 1, -1, 1, 0);

    static LengthFormula constant(int value) {
        return new LengthFormula(-1, 1, -1, value, 1.6);
    }

    /** The common formulas over this many scalars. An earlier scalar costs slightly less than a later one. */
    static List<LengthFormula> candidates(int scalars) {
        List<LengthFormula> all = new ArrayList<>();
        for (int a = 0; a < scalars; a++) {
            double base = 0.001 * a;
            all.add(new LengthFormula(a, 1, -1, 0, base));
            all.add(new LengthFormula(a, 1, -1, -1, base + 0.3));
            all.add(new LengthFormula(a, 1, -1, 1, base + 0.5));
            all.add(new LengthFormula(a, 2, -1, 0, base + 0.6));
            all.add(new LengthFormula(a, 2, -1, -1, base + 0.8));
            all.add(new LengthFormula(a, 3, -1, 0, base + 0.9));
            for (int b = 0; b <= a; b++) {
                all.add(new LengthFormula(a, 0, b, 0, base + 0.9));
                all.add(new LengthFormula(b, 1, a, 0, base + 0.8));
            }
        }
        return all;
    }

    boolean isScalar() {
        return a >= 0 && factor == 1 && b < 0 && offset == 0;
    }

    boolean isSum() {
        return (factor > 1 && offset == 0) || (factor == 1 && (b >= 0 || offset > 0));
    }

    /** The length for these values of the scalars; negative if they give no usable length. */
    long evaluate(List<@Nullable Long> scalars) {
        long first = a < 0 ? 0 : asLength(scalars.get(a));
        long second = b < 0 ? 0 : asLength(scalars.get(b));
        return first < 0 || second < 0 ? -1 : factor == 0 ? first * second : factor * first + second + offset;
    }

    private static long asLength(@Nullable Long number) {
        return number == null || number > 100_000_000 ? -1 : number;
    }

    /** The formula as a {@code Variable} expression. {@code field} gives the field name of a scalar's index. */
    String toJava(IntFunction<String> field) {
        if (a < 0) {
            return "Variable.constant(" + offset + ")";
        }
        return field.apply(a)
                + (factor > 1 ? ".times(" + factor + ")" : "")
                + (b < 0 ? "" : (factor == 0 ? ".times(" : ".plus(") + field.apply(b) + ")")
                + offsetCall(offset);
    }

    static String offsetCall(long offset) {
        return offset == 0 ? "" : (offset > 0 ? ".plus(" : ".minus(") + Math.abs(offset) + ")";
    }
}
