package cairn.stress;

import cairn.problem.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a stress test. {@code stress --json} prints it as it is, so programs rely on the names of the components.
 *
 * @param input the smallest input found on which the solution fails
 * @param settled false if shrinking ran out of time
 * @param unreached if no failure was found, the sizes that the search did not reach
 * @param tried the kinds of input that were tried, and how many of each
 * @param doubt why the input may not be valid, if the problem has no validator
 */
public record StressReport(
        String source,
        Verdict verdict,
        long seed,
        long filesTried,
        long casesTried,
        @Nullable String input,
        @Nullable String message,
        List<String> details,
        boolean settled,
        List<String> unreached,
        @Nullable Slowest slowest,
        List<String> tried,
        boolean everyInputTried,
        @Nullable String doubt) {
    /** The named test or shape on which the solution was slowest. */
    public record Slowest(String test, long cpuMillis) {}
}
