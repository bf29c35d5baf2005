package cairn.formats.guess;

import cairn.formats.guess.VariableStats.MinMax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Guesses how an integer variable is constrained by earlier variables and by its own index. One lower and one upper
 * bound go into its declaration; the other constraints become Java statements where it is read.
 */
final class RelativeBounds {
    /** A variable whose range is this many times smaller than another's is below it by coincidence, not by rule. */
    private static final int MAX_RANGE_RATIO = 100;

    /** Another variable, plus an offset of -1, 0 or 1. */
    record Bound(VariableStats other, long offset) {
        String asVariable() {
            return other.field() + LengthFormula.offsetCall(offset);
        }

        String asValue() {
            return valueOf(other) + plus(offset);
        }
    }

    /** The {@code in.require} statements that exclude single values, or one parity. */
    final List<String> requirements = new ArrayList<>();

    private final VariableStats variable;
    private final List<String> atLeast = new ArrayList<>();
    private final List<String> atMost = new ArrayList<>();

    private @Nullable Bound floor;
    private @Nullable Bound ceiling;

    /** The variables in {@code ignored} are not used as bounds. In the Java written, {@code i} is the element's index. */
    RelativeBounds(VariableStats variable, List<VariableStats> ignored) {
        this.variable = variable;
        if (!variable.isNumber()) {
            return;
        }
        variable.differences().entrySet().stream()
                .filter(entry -> entry.getKey().isNumber() && !ignored.contains(entry.getKey()))
                .sorted(Comparator.comparingDouble(entry -> -(double) variable.maxExcess(entry.getKey())))
                .forEach(entry -> compareWith(entry.getKey(), entry.getValue()));
        if (ceiling != null && variable.values.getMin() < 0 && !variable.wasBelowNegated(ceiling.other)) {
            atLeast.add("-" + valueOf(ceiling.other));
        }
        if (variable.block.form() == LineBlock.Form.LINES || variable.block.form() == LineBlock.Form.ROWS) {
            compareWithIndex();
        }
        if (variable.tokens.hasOneParity()) {
            boolean isEven = variable.latest() % 2 == 0;
            require(isEven ? "% 2 == 0" : "% 2 != 0", variable.name() + (isEven ? " is even" : " is odd"));
        }
    }

    private void compareWith(VariableStats other, MinMax difference) {
        MinMax values = variable.values;
        double ratio = (1 + Math.abs((double) values.getMax())) / (1 + Math.abs((double) other.values.getMax()));
        boolean sameLine = other.block.equals(variable.block);
        if (difference.getMax() <= 0
                && values.getMax() >= other.values.getMin()
                && (ratio * MAX_RANGE_RATIO > 1 || difference.getMax() >= -1)) {
            addUpper(new Bound(other, Math.max(-1, difference.getMax())), ratio);
        } else if (difference.getMin() >= 0
                && values.getMin() <= other.values.getMax()
                && (difference.getMin() <= 1 || (sameLine && ratio < MAX_RANGE_RATIO))) {
            addLower(new Bound(other, Math.min(1, difference.getMin())));
        } else if (sameLine && difference.skipsZero() && ratio > 0.5 && ratio < 2) {
            require("!= " + valueOf(other), other.name() + " and " + variable.name() + " differ");
        }
    }

    private void compareWithIndex() {
        long excess = variable.minusZeroBasedIndex.getMax();
        if (Math.abs(excess) <= 2 && variable.values.getMax() > 3 + excess) {
            atMost.add("i" + plus(excess));
        }
        boolean fromZero = variable.values.getMin() == 0;
        if (ceiling != null && (fromZero ? variable.minusZeroBasedIndex : variable.minusOneBasedIndex).skipsZero()) {
            require(fromZero ? "!= i" : "!= i + 1", variable.name() + " is not its own position");
        }
    }

    /** Makes the previous line's value a lower bound, if the variable never decreases from line to line. */
    void compareWithPreviousLine() {
        MinMax step = variable.minusPrevious;
        boolean isSorted = step.getMin() >= 0 && step.getMax() > 0;
        if (isSorted && variable.isNumber() && variable.block.form() == LineBlock.Form.LINES) {
            atLeast.add("i == 0 ? Long.MIN_VALUE : " + valueOf(variable) + plus(Math.min(1, step.getMin())));
        }
    }

    private void addUpper(Bound bound, double ratio) {
        if (ceiling == null && ratio > 0.9) {
            ceiling = bound;
        } else if (ceiling == null || ceiling.other.maxExcess(bound.other) > 0) {
            atMost.add(bound.asValue());
        }
    }

    private void addLower(Bound bound) {
        if (floor == null && variable.values.getMin() <= bound.other.values.getMin() + bound.offset) {
            floor = bound;
        } else {
            atLeast.add(bound.asValue());
        }
    }

    private void require(String condition, String message) {
        requirements.add("in.require(" + valueOf(variable) + " " + condition + ", \"" + message + "\");");
    }

    private static String valueOf(VariableStats variable) {
        return "in.get(" + variable.field() + ")";
    }

    private static String plus(long offset) {
        return offset == 0 ? "" : (offset > 0 ? " + " : " - ") + Math.abs(offset);
    }

    Optional<Bound> floor() {
        return Optional.ofNullable(floor);
    }

    Optional<Bound> ceiling() {
        return Optional.ofNullable(ceiling);
    }

    /** True if the variable has bounds beyond those of its declaration. */
    boolean isComputed() {
        return !atLeast.isEmpty() || !atMost.isEmpty();
    }

    /** The statement that reads the variable. It does not repeat the declared bounds, so each limit is written once. */
    String readStatement() {
        String min = atLeast.stream().reduce("Math.max(%s, %s)"::formatted).orElse("Long.MIN_VALUE");
        String max = atMost.stream().reduce("Math.min(%s, %s)"::formatted).orElse("Long.MAX_VALUE");
        String field = variable.field();
        return isComputed() ? "in.number(" + field + ", " + min + ", " + max + ");" : "in.read(" + field + ");";
    }
}
