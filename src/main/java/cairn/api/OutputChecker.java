package cairn.api;

/** Judges what was printed for one case, with the model's output beside it. */
@FunctionalInterface
public interface OutputChecker {
    /**
     * Reads this case's part of {@code reply} and of {@code jury}, and returns if the reply is right. A fault found through
     * {@code jury} is the jury's, as in {@code jury.require(best >= found, "the contestant has done better")}.
     */
    void check(Values values, Reply jury, Reply reply);
}
