package cairn.api;

import java.util.List;
import java.util.Optional;

/** A problem's name, input limits and reference solution, and the key under which its other parts are registered. */
public interface Problem<C> extends Solver<C> {
    /** The name on the command line: ASCII letters, digits, {@code -} and {@code _}. */
    String id();

    /** The sets of limits that the problem can be used with. The first is the default. */
    List<Limits> profiles();

    /**
     * The reference solution: what is printed for one case, with its final line end. Cases count from 1. A problem with a
     * {@linkplain Registry#model model program} needs none.
     */
    @Override
    default String answer(int caseNumber, C c) {
        throw new IllegalStateException(id() + " has neither a reference nor a model program");
    }

    /** The answer of a brute force that shares no idea with the reference, or empty if that would be too slow. */
    default Optional<String> oracle(int caseNumber, C c) {
        return Optional.empty();
    }

    /** A one-line explanation of the answer. */
    default Optional<String> explain(C c) {
        return Optional.empty();
    }

    /** The category of the answer, such as "win" or "loss", if there are a few that good tests should balance. */
    default Optional<String> outcome(C c) {
        return Optional.empty();
    }

    /**
     * Simpler cases that may expose the same bug as {@code c}, for shrinking when removing items and lowering numbers
     * is not enough. Cases that break the limits or are not simpler are ignored.
     */
    default List<C> smaller(C c, Limits limits) {
        return List.of();
    }

    /** The contest that the problem comes from, for credit in packages. */
    default Optional<String> source() {
        return Optional.empty();
    }
}
