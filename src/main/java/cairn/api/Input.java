package cairn.api;

import java.util.function.IntConsumer;

/**
 * A case being read. Numbers on a line are one space apart. A fault is reported by cairn, and never reaches the format:
 * every number returned is within its limits. Only cairn implements this, and it may gain methods.
 */
public interface Input {
    /** Reads how many items follow. */
    int count(Variable variable);

    /** Reads an integer within the variable's limits. */
    default long number(Variable variable) {
        return number(variable, Long.MAX_VALUE);
    }

    /** Reads an integer within the variable's limits that is also at most {@code atMost}. */
    long number(Variable variable, long atMost);

    /** Reads an integer within the variable's limits that also lies in {@code min..max}, which may follow from earlier values. */
    long number(Variable variable, long min, long max);

    /** Reads {@code count} integers of one line. */
    long[] numbers(Variable variable, int count);

    /** Reads a line end. */
    void endLine();

    /** States a rule across values. If it is broken, {@code rule} is reported at the number or line just read. */
    void require(boolean holds, String rule);

    /** The same for a rule that the statement's limits are to give too, as in "the polygon is convex". */
    void promise(boolean holds, String rule);

    /** States that the latest values of these variables, taken together, have not stood before in this case. */
    void requireDistinct(Variable... variables);

    /** Reads one value of each variable, of any kind, without ending the line. */
    void read(Variable... variables);

    /** Reads one value of each variable, and a line end. */
    default void line(Variable... variables) {
        read(variables);
        endLine();
    }

    /** Reads so many such lines. */
    void lines(Variable count, Variable... variables);

    /** Reads a tag, without ending the line, and returns it. */
    String tag(Variable tag);

    /**
     * Reads so many values of one variable, and a line end. If a bound of the variable came as a row of the same length,
     * it holds position by position.
     */
    void row(Variable variable, Variable length, Trait... traits);

    default void row(Variable variable, int length, Trait... traits) {
        row(variable, Variable.constant(length), traits);
    }

    /** Reads a row that has a line for each value. */
    void column(Variable variable, Variable length, Trait... traits);

    /** Reads so many rows. */
    default void matrix(Variable variable, Variable height, Variable width) {
        repeat(height, () -> row(variable, width));
    }

    /** Reads the rows of a grid. */
    void grid(Variable grid);

    /** Reads a line for each edge of a tree or graph: its two vertices, and a value of each further variable. */
    void edges(Variable graph, Variable... further);

    /** Reads a tree as one line with the parent of each vertex but the first, which is the root. */
    void parents(Variable tree);

    /** Reads a line {@code x y} for each of so many points. */
    void points(Variable count, Variable x, Variable y, Trait... traits);

    /** Reads so many items. When cairn draws a test, it may run {@code item} again for one that breaks a rule. */
    void repeat(Variable count, Runnable item);

    default void repeat(int count, Runnable item) {
        repeat(Variable.constant(count), item);
    }

    /** The same for an item that knows its place, from 0. */
    void repeat(Variable count, IntConsumer item);

    default void repeat(int count, IntConsumer item) {
        repeat(Variable.constant(count), item);
    }

    /** A variable's latest value in this case. For a word that is its length, and for a tag its position among its words. */
    long get(Variable variable);

    /** The latest value of a real. */
    double getReal(Variable variable);

    /** The latest word, tag or long integer, as it is written. */
    String getWord(Variable variable);

    /** Keeps all that this case reads from here on, for a rule that needs more than the latest values. */
    Values keep();
}
