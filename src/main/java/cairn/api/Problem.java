package cairn.api;

import java.util.List;
import java.util.Optional;

/** The rules of a problem. One instance is also the key under which all its other parts are registered. */
public interface Problem<C> extends Solver<C> {
    /** The name on the command line: ASCII letters, digits, {@code -} and {@code _}. */
    String id();

    /** The sets of limits under which the problem is posed. The first is the default. */
    List<Limits> profiles();

    /**
     * The reference solution: what is printed for one case, with its final line end. Cases count from 1. A problem with a
     * {@linkplain Registry#model model program} needs none.
     */
    @Override
    default String answer(int caseNumber, C c) {
        throw new IllegalStateException(id() + " has neither a reference nor a model program");
    }

    /** The answer of a naive solution that shares no idea with the reference, or nothing if that would be slow. */
    default Optional<String> oracle(int caseNumber, C c) {
        return Optional.empty();
    }

    /** Why the answer is what it is, in a line. */
    default Optional<String> explain(C c) {
        return Optional.empty();
    }

    /** The kind of answer, such as "win" or "loss", if there are a few kinds that good data should balance. */
    default Optional<String> outcome(C c) {
        return Optional.empty();
    }

    /**
     * Simpler cases that may expose the same bug as {@code c}, for when dropping items and lowering numbers is not
     * enough. Those that break the limits or are not simpler are ignored.
     */
    default List<C> smaller(C c, Limits limits) {
        return List.of();
    }

    /** The contest that the problem comes from, for credit in packages. */
    default Optional<String> source() {
        return Optional.empty();
    }
}
