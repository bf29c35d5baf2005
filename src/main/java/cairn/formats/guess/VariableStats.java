package cairn.formats.guess;

import cairn.support.Lists;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Statistics of one variable over all input files: its range, its order, and its differences from earlier variables.
 * The value of a token that is not an integer is its length.
 */
final class VariableStats {
    /** The minimum and maximum of a series of numbers, and whether it has a zero. */
    static final class MinMax extends LongSummaryStatistics {
        private boolean hasZero;

        @Override
        public void accept(long number) {
            super.accept(number);
            hasZero |= number == 0;
        }

        /** True if the series has negative and positive numbers, but no zero. */
        boolean skipsZero() {
            return !hasZero && getMin() < 0 && getMax() > 0;
        }
    }

    final LineBlock block;
    final String tag;

    final TokenStats tokens;
    final MinMax values = new MinMax();
    final MinMax minusPrevious = new MinMax();
    final MinMax minusZeroBasedIndex = new MinMax();
    final MinMax minusOneBasedIndex = new MinMax();

    private final Map<VariableStats, MinMax> differences = new LinkedHashMap<>();
    private final Map<VariableStats, Boolean> equalsLength = new LinkedHashMap<>();
    private final Set<VariableStats> wasBelowNegated = new HashSet<>();
    private final Set<Object> currentSequence = new HashSet<>();
    private boolean isDistinct = true;
    private long latest;
    private String name = "";

    VariableStats(LineBlock block, String tag, int column) {
        this.block = block;
        this.tag = tag;
        this.tokens = new TokenStats(block.form() == LineBlock.Form.TAGGED && column == 0);
    }

    /** Records the token at this index of a row or column. {@code earlier} are the variables that may bound it. */
    void add(String token, long index, List<VariableStats> earlier) {
        Long number = TokenLines.integer(token);
        long value = number == null ? token.length() : number;
        if (index == 0) {
            currentSequence.clear();
        } else {
            minusPrevious.accept(value - latest);
        }
        latest = value;
        values.accept(value);
        minusZeroBasedIndex.accept(value - index);
        minusOneBasedIndex.accept(value - index - 1);
        isDistinct = isDistinct && currentSequence.add(number == null ? token : number);
        for (VariableStats other : earlier) {
            differences.computeIfAbsent(other, absent -> new MinMax()).accept(value - other.latest);
            equalsLength.merge(other, token.length() == other.latest, Boolean::logicalAnd);
            if (value < -other.latest) {
                wasBelowNegated.add(other);
            }
        }
        tokens.add(token, number);
    }

    long latest() {
        return latest;
    }

    /** True if no value was repeated within one row or column. */
    boolean isDistinct() {
        return isDistinct;
    }

    /** This variable minus each earlier scalar, and minus each earlier variable of its line. */
    Map<VariableStats, MinMax> differences() {
        return Collections.unmodifiableMap(differences);
    }

    /** The most by which this variable has exceeded another; 1 if that one is not an earlier one. */
    long maxExcess(VariableStats other) {
        return differences.containsKey(other) ? differences.get(other).getMax() : 1;
    }

    boolean wasBelowNegated(VariableStats other) {
        return wasBelowNegated.contains(other);
    }

    boolean isScalar() {
        return block.form() == LineBlock.Form.SCALARS;
    }

    boolean isNumber() {
        return tokens.isInteger() && !tokens.isTag();
    }

    /** The integer variable that always equals this word's length, if there is one. */
    Optional<VariableStats> lengthVariable() {
        return equalsLength.keySet().stream()
                .filter(other -> !isNumber() && other.isNumber() && equalsLength.getOrDefault(other, false))
                .reduce((first, last) -> last);
    }

    void setName(String name) {
        this.name = name;
    }

    /** The variable's name in the spec; empty until it is declared. */
    String name() {
        return name;
    }

    /** The name of the Java field that declares the variable. */
    String field() {
        return name.toUpperCase(Locale.ROOT);
    }

    static String fields(List<VariableStats> variables) {
        return Lists.join(variables, VariableStats::field, ", ");
    }
}
