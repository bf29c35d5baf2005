package cairn.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A letter of the statement. Make each once and keep it in a constant: variables are compared by identity. */
public final class Variable {
    private static final Range ANY = new Range(-Long.MAX_VALUE, Long.MAX_VALUE);

    /** The number of cases in a file. */
    public static final Variable T = count("T", "cases").within(1, Integer.MAX_VALUE);

    private final String name;
    private final Range domain;
    private final @Nullable String items;
    private final @Nullable Variable countedBy;
    private final @Nullable Variable sumOf;

    private Variable(
            String name, Range domain, @Nullable String items, @Nullable Variable countedBy, @Nullable Variable sumOf) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a variable needs a name");
        }
        this.name = name;
        this.domain = domain;
        this.items = items;
        this.countedBy = countedBy;
        this.sumOf = sumOf;
    }

    /** A number that stands once in a case. */
    public static Variable number(String name) {
        return new Variable(name, ANY, null, null, null);
    }

    /** How many items a case has; {@code items} is their plural noun, such as "piles". */
    public static Variable count(String name, String items) {
        return new Variable(name, new Range(0, Integer.MAX_VALUE), items, null, null);
    }

    /** A number that stands once for each of the items that {@code count} counts. */
    public static Variable each(String name, Variable count) {
        return new Variable(name, ANY, null, requireCount(count), null);
    }

    /** The sum of {@code count} over a file. cairn adds it up; a profile that does not limit it leaves it free. */
    public static Variable sum(String name, Variable count) {
        return new Variable(name, new Range(0, Long.MAX_VALUE), null, null, requireCount(count));
    }

    private static Variable requireCount(Variable count) {
        if (count.items == null) {
            throw new IllegalArgumentException(count + " was not made by Variable.count");
        }
        return count;
    }

    /** A copy whose limits can never be set outside {@code min..max}, where the rules or the reference end. */
    public Variable within(long min, long max) {
        return new Variable(name, new Range(min, max), items, countedBy, sumOf);
    }

    public String name() {
        return name;
    }

    /** The widest limits that this variable can be given. */
    public Range domain() {
        return domain;
    }

    /** What this counts, if it was made by {@link #count}. */
    public Optional<String> items() {
        return Optional.ofNullable(items);
    }

    /** The count of this variable's items, if it was made by {@link #each}. */
    public Optional<Variable> countedBy() {
        return Optional.ofNullable(countedBy);
    }

    /** The count that this adds up, if it was made by {@link #sum}. */
    public Optional<Variable> sumOf() {
        return Optional.ofNullable(sumOf);
    }

    @Override
    public String toString() {
        return name;
    }
}
