package cairn.api;

/** Judges what was printed for one case. The jury's answer file goes through the same checker. */
@FunctionalInterface
public interface Checker<C> {
    /** Reads this case's part of {@code reply}, and returns if it is right. {@code reference} is one right answer. */
    void check(C c, String reference, Reply reply);

    /** Whether this accepts exactly the reference's tokens, so that a judge's own comparison can stand in for it. */
    default boolean acceptsOnlyTheReference() {
        return false;
    }
}
