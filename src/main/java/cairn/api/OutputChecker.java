package cairn.api;

/** Checks the output for one case against the model solution's, like a testlib checker. */
@FunctionalInterface
public interface OutputChecker {
    /**
     * Reads this case's part of {@code reply} and of {@code jury}, and returns normally if the reply is correct. An
     * error found through {@code jury} is a jury error, as in
     * {@code jury.require(best >= found, "the contestant has done better")}.
     */
    void check(Values values, Reply jury, Reply reply);
}
