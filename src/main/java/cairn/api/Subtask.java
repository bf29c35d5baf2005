package cairn.api;

import java.util.function.Predicate;

/**
 * A part of a problem with its own points. It contains every test that satisfies its constraints. Only cairn implements
 * this, and it may gain methods.
 */
public interface Subtask {
    /** Limits a variable to {@code min..max}: for a word its length, and for a tag its word's index from 0. */
    Subtask limit(Variable variable, long min, long max);

    /** Adds a rule for each case. The statement and messages show its text, as in "the tree is a path". */
    Subtask where(String rule, Predicate<Values> holds);

    /**
     * Restricts the subtask to the named tests, as a judge's package does. A name such as {@code t01..t12} means those
     * two and all between. A test that no subtask lists belongs to the last subtask that lists any.
     */
    Subtask tests(String... names);

    /** Gives each test an equal share of the points. By default, a solution must pass all of them to score. */
    Subtask byTest();
}
