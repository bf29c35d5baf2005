package cairn.api;

/** The jury's side of the interaction for one case. */
@FunctionalInterface
public interface Interactor {
    /**
     * Interacts with a solution, and returns normally to accept it. cairn itself sends the case count or the closing
     * line.
     *
     * @param secret the case's values, which the solution does not see
     * @param hear reads from the solution; an error found through it is a wrong answer
     * @param say writes to the solution, and is flushed at each line end
     */
    void interact(Values secret, Reply hear, Output say);
}
