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

    /** Says how the points follow from those of the tests or parts. The default is {@code MIN}, and {@link #byTest} is {@code SUM}. */
    Subtask scoredBy(Aggregation aggregation);

    /** Gives the tests that {@link #tests} lists their own points, in the order of that list. */
    Subtask testPoints(double... points);

    /** Rounds what a test earns in part down to whole points, as Hydro, UOJ and Lemon do. */
    Subtask roundedDown();

    /** Makes the subtask consist of other subtasks instead of tests. Their points then count only through this one. */
    Subtask of(String... subtasks);

    /** Lets the subtask earn nothing unless every test of these subtasks, and of those that they need, is wholly right. */
    Subtask needs(String... subtasks);

    /**
     * Checks the subtask's tests under further flags: arguments for the checker program or, if there is none, the flags of
     * Kattis's default validator, as in {@code checkerFlags("float_tolerance", "1e-3")}.
     */
    Subtask checkerFlags(String... flags);
}
