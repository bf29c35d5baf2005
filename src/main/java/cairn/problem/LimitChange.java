package cairn.problem;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.problem.store.Bounds;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One {@code --limit}: a new upper bound for a variable, and perhaps a new lower one. */
public record LimitChange(String variable, Optional<BigDecimal> min, BigDecimal max) {
    /** Reads {@code NAME=MAX} or {@code NAME=MIN..MAX}. */
    public static LimitChange parse(String text) {
        String[] sides = text.split("=", 2);
        if (sides.length < 2 || sides[0].isEmpty()) {
            throw new UsageException("--limit takes NAME=MAX or NAME=MIN..MAX, not \"" + text + "\"");
        }
        String name = sides[0].strip();
        int dots = sides[1].indexOf("..");
        Optional<BigDecimal> min = dots < 0 ? Optional.empty() : Optional.of(number(name, sides[1].substring(0, dots)));
        return new LimitChange(name, min, number(name, sides[1].substring(dots < 0 ? 0 : dots + 2)));
    }

    private static BigDecimal number(String name, String text) {
        try {
            return new BigDecimal(text.strip());
        } catch (NumberFormatException e) {
            throw new UsageException("--limit " + name + " takes a number such as 5000 or 1e9, not \"" + text + "\"");
        }
    }

    /** Converts a bound to the fixed-point integer that a variable's range holds. */
    private static long units(Variable variable, BigDecimal bound) {
        int scale = variable.kind() instanceof Kind.Real real ? real.scale() : 0;
        return fixedPoint("--limit " + variable, bound.toString(), scale);
    }

    private static long fixedPoint(String option, String text, int scale) {
        try {
            return new BigDecimal(text.strip()).scaleByPowerOfTen(scale).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            String wanted = scale == 0
                    ? "a 64-bit integer such as 5000 or 1e9"
                    : "up to 18 digits, " + scale + " of them after the point";
            throw new UsageException(option + " takes " + wanted + ", not \"" + text + "\"");
        }
    }

    /** The changes that would set these ranges. */
    public static List<LimitChange> fromBounds(Map<String, Bounds> ranges) {
        List<LimitChange> changes = new ArrayList<>();
        ranges.forEach((name, range) -> changes.add(new LimitChange(name, Optional.of(range.min()), range.max())));
        return changes;
    }

    /** Reads the integer given to an option; {@code 1e9} is one. */
    public static long parseInteger(String option, String text) {
        return fixedPoint(option, text, 0);
    }

    /** Applies changes to a profile, and refuses limits that no input satisfies. {@code id} names the problem in errors. */
    static Limits applyAll(List<LimitChange> changes, String id, Map<String, Variable> variables, Limits profile) {
        Limits limits = profile;
        Variable variable = Variable.T;
        try {
            for (LimitChange change : changes) {
                if (!variables.containsKey(change.variable)) {
                    throw new UsageException(Phrases.unknown("limit of " + id, change.variable, variables.keySet()));
                }
                variable = variables.get(change.variable);
                long min = change.min.isEmpty() ? limits.of(variable).min() : units(variable, change.min.get());
                limits = limits.with(variable, min, units(variable, change.max));
            }
            for (Variable each : limits.variables()) {
                variable = each;
                requireReachable(limits, each, limits.of(each));
            }
        } catch (IllegalArgumentException e) {
            throw new UsageException("impossible limits for " + variable + " in " + id + ": " + e.getMessage());
        }
        return limits;
    }

    /** Throws if the number of cases and the size of each cannot add up to a sum in its range. */
    private static void requireReachable(Limits limits, Variable variable, Range range) {
        if (variable.sumOf().isPresent() && variable.declaration().isEmpty()) {
            Range cases = limits.of(Variable.T);
            Range count = limits.of(variable.sumOf().get());
            Range possible = new Range(cases.min() * count.min(), cases.max() * count.max());
            if (possible.min() > range.max() || possible.max() < range.min()) {
                throw new IllegalArgumentException(
                        "it must be in " + range + ", but the other limits give " + possible);
            }
        }
    }
}
