package cairn.api;

import java.util.function.IntConsumer;

/**
 * Reads and validates one case, like testlib's {@code inf}. Values on a line are one space apart. cairn reports errors
 * itself, so every value returned is within its limits. Only cairn implements this, and it may gain methods.
 */
public interface Input {
    /** Reads an integer that says how many items follow. */
    int count(Variable variable);

    /** Reads an integer within the variable's limits. */
    default long number(Variable variable) {
        return number(variable, Long.MAX_VALUE);
    }

    /** Reads an integer within the variable's limits that is also at most {@code atMost}. */
    long number(Variable variable, long atMost);

    /** Reads an integer within both the variable's limits and {@code min..max}, which earlier values may set. */
    long number(Variable variable, long min, long max);

    /** Reads {@code count} integers on one line, without ending the line. */
    long[] numbers(Variable variable, int count);

    /** Reads a line end. */
    void endLine();

    /** Checks a rule, like testlib's {@code ensuref}. A broken rule is reported at the value or line just read. */
    void require(boolean holds, String rule);

    /** Like {@link #require}, but the statement's limits also list the rule, as in "the polygon is convex". */
    void promise(boolean holds, String rule);

    /** Checks that the latest values of these variables, as a tuple, have not occurred before in this case. */
    void requireDistinct(Variable... variables);

    /** Reads one value of each variable, of any kind, without ending the line. */
    void read(Variable... variables);

    /** Reads one value of each variable, and a line end. */
    default void line(Variable... variables) {
        read(variables);
        endLine();
    }

    /** Reads {@code count} lines, each with one value of each variable. */
    void lines(Variable count, Variable... variables);

    /** Reads a tag, without ending the line, and returns it. */
    String tag(Variable tag);

    /**
     * Reads a line with {@code length} values of one variable. If a bound of the variable was read as a row of the same
     * length, it applies position by position.
     */
    void row(Variable variable, Variable length, Trait... traits);

    default void row(Variable variable, int length, Trait... traits) {
        row(variable, Variable.constant(length), traits);
    }

    /** Reads {@code length} values of one variable, each on its own line. */
    void column(Variable variable, Variable length, Trait... traits);

    /** Reads {@code height} lines of {@code width} values each. */
    default void matrix(Variable variable, Variable height, Variable width) {
        repeat(height, () -> row(variable, width));
    }

    /** Reads the rows of a grid. */
    void grid(Variable grid);

    /** Reads one line for each edge of a tree or graph: its two vertices, then one value of each further variable. */
    void edges(Variable graph, Variable... further);

    /** Reads a tree as one line with the parent of each vertex but the first, which is the root. */
    void parents(Variable tree);

    /** Reads {@code count} lines of the form {@code x y}. */
    void points(Variable count, Variable x, Variable y, Trait... traits);

    /** Runs {@code item} {@code count} times. When cairn generates a test, it may rerun an item that broke a rule. */
    void repeat(Variable count, Runnable item);

    default void repeat(int count, Runnable item) {
        repeat(Variable.constant(count), item);
    }

    /** Like {@link #repeat(Variable, Runnable)}, but passes each item its index, from 0. */
    void repeat(Variable count, IntConsumer item);

    default void repeat(int count, IntConsumer item) {
        repeat(Variable.constant(count), item);
    }

    /** A variable's latest value in this case. For a word that is its length, and for a tag the index of its word. */
    long get(Variable variable);

    /** The latest value of a real. */
    double getReal(Variable variable);

    /** The latest word, tag or big integer, as it is written. */
    String getWord(Variable variable);

    /** Records all values that this case reads from here on, for a rule that needs more than the latest ones. */
    Values keep();
}
