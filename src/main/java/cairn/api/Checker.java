package cairn.api;

/** Checks the output for one case. The jury's answer file goes through the same checker. */
@FunctionalInterface
public interface Checker<C> {
    /** Reads this case's part of the reply, and returns to accept it. {@code reference} is one correct answer. */
    void check(C c, String reference, Reply reply);

    /** True if this accepts only the reference's tokens, so that a judge's built-in token comparison can replace it. */
    default boolean acceptsOnlyTheReference() {
        return false;
    }
}
