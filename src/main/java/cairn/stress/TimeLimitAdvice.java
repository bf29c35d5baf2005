package cairn.stress;

import cairn.judge.SolutionResult;
import cairn.problem.Expectation;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The time limit that a problem's own solutions call for, and why. All times have their language's allowance taken out.
 *
 * @param acceptedMillis the slowest accepted run, or the model's worst case
 * @param reasons whole sentences; the first gives the limit
 * @param separates false if a solution that is meant to be slow leaves no room above the accepted ones
 */
public record TimeLimitAdvice(long millis, long acceptedMillis, List<String> reasons, boolean separates) {
    /** The usual margin over the accepted solutions, and the least that is kept on either side. */
    private static final int USUAL_MARGIN = 3;

    private static final double LEAST_MARGIN = 1.5;

    /** Below this, a difference in time is noise. */
    private static final long NOTICEABLE_MILLIS = 100;

    /** Nothing if no accepted solution has passed. {@code limit} is the one under which they ran. */
    public static Optional<TimeLimitAdvice> of(
            Task task, List<SolutionResult> results, long limit, Optional<WorstCase> worst) {
        return results.stream()
                .filter(result -> result.solution().isAccepted() && result.passed())
                .map(TimeLimitAdvice::slowestRun)
                .max(Long::compare)
                .map(onTests -> {
                    List<String> reasons = new ArrayList<>();
                    long accepted =
                            Math.max(onTests, worst.map(WorstCase::cpuMillis).orElse(0L));
                    worst.ifPresent(found -> reasons.add(compared(found, onTests, task)));
                    return weighed(accepted, results, limit, reasons);
                });
    }

    private static String compared(WorstCase worst, long onTests, Task task) {
        boolean isWorse = worst.cpuMillis() > Math.max(NOTICEABLE_MILLIS, 2 * onTests);
        return "the model's worst case, by " + worst.shape() + ", takes " + Phrases.seconds(worst.cpuMillis()) + " s"
                + (isWorse
                        ? ", far more than any test; it is saved as " + task.saveFailure("worst-case", worst.input())
                                + ", and belongs in tests/"
                        : "");
    }

    private static TimeLimitAdvice weighed(
            long accepted, List<SolutionResult> results, long limit, List<String> reasons) {
        long usual = Math.max(1, (USUAL_MARGIN * accepted + 499) / 500) * 500;
        List<SolutionResult> slow = results.stream()
                .filter(result -> result.solution().expected() == Expectation.TIME_LIMIT_EXCEEDED
                        && result.solution().points() == null)
                .toList();
        Optional<SolutionResult> fastest =
                slow.stream().filter(SolutionResult::passed).min(Comparator.comparingLong(TimeLimitAdvice::slowestRun));
        long below = fastest.map(result -> (long) ((double) slowestRun(result) / LEAST_MARGIN) / 100 * 100)
                .orElse(usual);
        boolean separates = below > 0 && (double) below >= LEAST_MARGIN * (double) accepted;
        long millis = separates ? Math.min(usual, below) : usual;
        reasons.add(
                0,
                "suggested time limit: " + Phrases.seconds(millis) + " s, a margin of "
                        + millis / Math.max(10, accepted) + "x over the slowest accepted run ("
                        + Phrases.seconds(accepted) + " s after its allowance)");
        fastest.ifPresent(result -> reasons.add((separates
                        ? "the limit stays below "
                        : "no limit separates the accepted solutions from ")
                + result.solution().path() + ", which takes at most " + Phrases.seconds(slowestRun(result)) + " s"
                + (separates ? "" : "; `cairn audit --strengthen` looks for an input on which that is slower")));
        slow.stream()
                .filter(result -> result.verdict() == Verdict.TLE && millis > limit)
                .forEach(result -> reasons.add(result.solution().path() + " was stopped at " + Phrases.seconds(limit)
                        + " s, so it may pass under that; try --time-limit " + Phrases.seconds(millis)));
        return new TimeLimitAdvice(millis, accepted, reasons, separates);
    }

    /** With its language's allowance taken out. */
    public static long slowestRun(SolutionResult result) {
        return result.results().values().stream()
                        .mapToLong(TestResult::cpuMillis)
                        .max()
                        .orElse(0)
                / result.solution().source().language().timeFactor();
    }
}
