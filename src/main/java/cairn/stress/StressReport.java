package cairn.stress;

import cairn.problem.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a stress test. {@code stress --json} prints it as it is, so programs rely on the names of the components.
 *
 * @param input the smallest input found on which the solution fails
 * @param settled false if shrinking ran out of time rather than out of ideas
 * @param unreached if no failure was found, the sizes that the search did not get to
 * @param tried what kinds of file it has tried, and how many of each
 * @param doubt why the input may not be valid, if nobody vouches for it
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
    /** The named test or shape that took the solution longest. */
    public record Slowest(String test, long cpuMillis) {}
}
