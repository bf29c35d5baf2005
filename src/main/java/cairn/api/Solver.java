package cairn.api;

/** A solution that runs inside cairn. */
@FunctionalInterface
public interface Solver<C> {
    /** What is printed for one case, with its final line end. Cases count from 1. */
    String answer(int caseNumber, C c);
}
