package cairn.api;

/** The jury's side of the dialogue about one case. */
@FunctionalInterface
public interface Interactor {
    /**
     * Talks with a solution, and returns if that has done right. {@code say} is flushed at each line end, and a fault
     * found through {@code hear} is a wrong answer. cairn itself says the number of cases, or the closing line.
     */
    void interact(Values secret, Reply hear, Output say);
}
