package cairn.formats.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How many lines or tokens there are: {@code factor * a + b + offset}, or {@code a * b} if the factor is 0.
 *
 * @param a the place of a lone number among those of its case, or -1 for none; {@code b} likewise
 * @param cost how much less likely it is than a plain count
 */
record Length(int a, int factor, int b, int offset, double cost) {
    static final Length ONE = new Length(-1, 1, -1, 1, 0);

    static Length constant(int value) {
        return new Length(-1, 1, -1, value, 1.6);
    }

    /** All that statements commonly make of so many lone numbers. An earlier number is a little likelier than a later one. */
    static List<Length> from(int numbers) {
        List<Length> all = new ArrayList<>();
        for (int a = 0; a < numbers; a++) {
            double base = 0.001 * a;
            all.addAll(List.of(
                    new Length(a, 1, -1, 0, base),
                    new Length(a, 1, -1, -1, base + 0.3),
                    new Length(a, 1, -1, 1, base + 0.5),
                    new Length(a, 2, -1, 0, base + 0.6),
                    new Length(a, 2, -1, -1, base + 0.8),
                    new Length(a, 3, -1, 0, base + 0.9)));
            for (int b = 0; b <= a; b++) {
                all.addAll(List.of(new Length(a, 0, b, 0, base + 0.9), new Length(b, 1, a, 0, base + 0.8)));
            }
        }
        return all;
    }

    boolean isPlain() {
        return a >= 0 && factor == 1 && b < 0 && offset == 0;
    }

    boolean isSum() {
        return (factor > 1 && offset == 0) || (factor == 1 && (b >= 0 || offset > 0));
    }

    /** Below 0 if it is no length. */
    long of(List<@Nullable Long> numbers) {
        long first = a < 0 ? 0 : small(numbers.get(a));
        long second = b < 0 ? 0 : small(numbers.get(b));
        return first < 0 || second < 0 ? -1 : factor == 0 ? first * second : factor * first + second + offset;
    }

    private static long small(@Nullable Long number) {
        return number == null || number > 100_000_000 ? -1 : number;
    }

    /** As a variable in Java, given the fields of the lone numbers. */
    String java(IntFunction<String> field) {
        if (a < 0) {
            return "Variable.constant(" + offset + ")";
        }
        return field.apply(a)
                + (factor > 1 ? ".times(" + factor + ")" : "")
                + (b < 0 ? "" : (factor == 0 ? ".times(" : ".plus(") + field.apply(b) + ")")
                + (offset == 0 ? "" : (offset > 0 ? ".plus(" : ".minus(") + Math.abs(offset) + ")");
    }
}
