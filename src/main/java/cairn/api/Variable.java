package cairn.api;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A variable of the statement, such as n. Variables are compared by identity, so keep each in a constant. */
public final class Variable {
    private static final Range ANY = new Range(-Long.MAX_VALUE, Long.MAX_VALUE);
    private static final Kind INTEGER = new Kind.Integral();

    /** The number of cases in a file. */
    public static final Variable T = count("T", "cases").within(1, Integer.MAX_VALUE);

    private final String name;
    private final Kind kind;
    private final Range domain;
    private final @Nullable String items;
    private final @Nullable Variable countedBy;
    private final @Nullable String declaration;

    private Variable(
            String name,
            Kind kind,
            Range domain,
            @Nullable String items,
            @Nullable Variable countedBy,
            @Nullable String declaration) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a variable needs a name");
        }
        this.name = name;
        this.kind = kind;
        this.domain = domain;
        this.items = items;
        this.countedBy = countedBy;
        this.declaration = declaration;
    }

    /** An integer that occurs once in a case. */
    public static Variable number(String name) {
        return of(name, INTEGER);
    }

    /** The number of items in a case. {@code items} is their plural noun, such as "piles". */
    public static Variable count(String name, String items) {
        return new Variable(name, INTEGER, new Range(0, Integer.MAX_VALUE), items, null, null);
    }

    /** An integer that occurs once for each of the items that {@code count} counts. */
    public static Variable each(String name, Variable count) {
        return new Variable(name, INTEGER, ANY, null, requireCount(count), null);
    }

    /** The sum of {@code count} over a file. cairn computes it, and it is unlimited unless a profile limits it. */
    public static Variable sum(String name, Variable count) {
        return of(name, new Kind.Total(List.of(requireCount(count))));
    }

    /** A variable of any kind, such as a word or a real. */
    public static Variable of(String name, Kind kind) {
        Range domain = kind instanceof Kind.Tag tag
                ? new Range(0, tag.words().size() - 1L)
                : kind instanceof Kind.Digits
                        ? new Range(1, Integer.MAX_VALUE)
                        : kind instanceof Kind.Word || kind instanceof Kind.Grid || kind instanceof Kind.Pattern
                                ? new Range(0, Integer.MAX_VALUE)
                                : kind instanceof Kind.Total ? new Range(0, Long.MAX_VALUE) : ANY;
        return new Variable(name, kind, domain, null, null, null);
    }

    /** A fixed number, for use where a variable is expected. */
    public static Variable constant(long value) {
        return of(Long.toString(value), new Kind.Constant(value));
    }

    private static Variable requireCount(Variable count) {
        if (count.items == null) {
            throw new IllegalArgumentException(count + " was not made by Variable.count");
        }
        return count;
    }

    /** A copy whose limits can never leave {@code min..max}, the range that the rules and the reference support. */
    public Variable within(long min, long max) {
        return new Variable(name, kind, new Range(min, max), items, countedBy, declaration);
    }

    Variable declaredAt(String place) {
        return new Variable(name, kind, domain, items, countedBy, place);
    }

    /** This variable plus a number. Each arithmetic method gives a formula for use as a bound or a length. */
    public Variable plus(long other) {
        return plus(constant(other));
    }

    public Variable plus(Variable other) {
        return computed('+', other);
    }

    public Variable minus(long other) {
        return minus(constant(other));
    }

    public Variable minus(Variable other) {
        return computed('-', other);
    }

    public Variable times(long other) {
        return times(constant(other));
    }

    public Variable times(Variable other) {
        return computed('*', other);
    }

    /** This variable divided by a positive number, rounded down. */
    public Variable dividedBy(long divisor) {
        if (divisor <= 0) {
            throw new IllegalArgumentException("a divisor must be positive");
        }
        return computed('/', constant(divisor));
    }

    private Variable computed(char operator, Variable other) {
        if (kind instanceof Kind.Real || other.kind instanceof Kind.Real) {
            throw new IllegalArgumentException("a real cannot be a bound; state the rule with in.require");
        }
        boolean product = operator == '*' || operator == '/';
        return of(
                asOperand(product) + " " + operator + " " + other.asOperand(operator != '+'),
                new Kind.Computed(this, operator, other));
    }

    private String asOperand(boolean tight) {
        return tight && kind instanceof Kind.Computed computed && computed.operator() != '*' ? "(" + name + ")" : name;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    /** Formats a number of this variable's range for a statement. For a real, this applies the scale. */
    public String show(long value) {
        return kind instanceof Kind.Real real
                ? BigDecimal.valueOf(value, real.scale()).stripTrailingZeros().toPlainString()
                : Long.toString(value);
    }

    /** The file and line where a {@link Spec} declares this variable, if one does. */
    public Optional<String> declaration() {
        return Optional.ofNullable(declaration);
    }

    /** The widest limits that this variable can be given. */
    public Range domain() {
        return domain;
    }

    /** The plural noun for what this variable counts, if it was made by {@link #count}. */
    public Optional<String> items() {
        return Optional.ofNullable(items);
    }

    /** The count of this variable's items, if it was made by {@link #each}. */
    public Optional<Variable> countedBy() {
        return Optional.ofNullable(countedBy);
    }

    /** The count that this variable sums, if it was made by {@link #sum}. For any other sum, its first factor. */
    public Optional<Variable> sumOf() {
        return kind instanceof Kind.Total total ? Optional.of(total.factors().get(0)) : Optional.empty();
    }

    @Override
    public String toString() {
        return name;
    }
}
