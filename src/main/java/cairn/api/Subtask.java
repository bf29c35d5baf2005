package cairn.api;

import java.util.function.Predicate;

/**
 * A part of a problem that earns points of its own. It counts every test that satisfies it. Only cairn implements this,
 * and it may gain methods.
 */
public interface Subtask {
    /** The variable also lies in {@code min..max}. For a word that is its length, and for a tag its position from 0. */
    Subtask limit(Variable variable, long min, long max);

    /** Each case also meets a rule, whose text stands in the statement and in messages, as in "the tree is a path". */
    Subtask where(String rule, Predicate<Values> holds);

    /**
     * It counts just the tests of these names, as a judge's package lists them. A name such as {@code t01..t12} stands for
     * those two and all between. A test that no subtask lists counts in the last one that lists any.
     */
    Subtask tests(String... names);

    /** Each of its tests earns an equal share of its points, where otherwise a solution must pass them all. */
    Subtask byTest();
}
