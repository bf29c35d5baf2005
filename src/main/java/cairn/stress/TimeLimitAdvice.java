package cairn.stress;

import cairn.exec.source.Language;
import cairn.judge.SolutionResult;
import cairn.problem.Expectation;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The time limit that a problem's own solutions suggest, and why. The time of a language that gets a longer limit is
 * scaled down by that factor.
 *
 * @param acceptedMillis the slowest accepted run, or the model's worst case
 * @param reasons whole sentences; the first gives the limit
 * @param separates false if a solution that should be too slow is nearly as fast as the accepted ones
 */
public record TimeLimitAdvice(long millis, long acceptedMillis, List<String> reasons, boolean separates) {
    /** The usual ratio of the limit to the slowest accepted run. */
    private static final int USUAL_MARGIN = 3;

    /** The least ratio that is kept to both the accepted and the slow solutions. */
    private static final double MIN_MARGIN = 1.5;

    /** A running time below this is noise. */
    private static final long NOTICEABLE_MILLIS = 100;

    /** Returns empty if no accepted solution has passed. {@code limit} is the time limit under which the solutions ran. */
    public static Optional<TimeLimitAdvice> of(
            Task task, List<SolutionResult> results, long limit, Optional<WorstCase> worst) {
        List<SolutionResult> passing =
                Lists.filter(results, result -> result.solution().isAccepted() && result.passed());
        if (passing.isEmpty()) {
            return Optional.empty();
        }
        long onTests = Collections.max(Lists.map(passing, result -> slowestRun(task, result)));
        long accepted = Math.max(onTests, worst.map(WorstCase::cpuMillis).orElse(0L));
        long usual = Math.max(1, (USUAL_MARGIN * accepted + 499) / 500) * 500;
        List<SolutionResult> slow = Lists.filter(
                results,
                result -> result.solution().expected() == Expectation.TIME_LIMIT_EXCEEDED
                        && result.solution().points() == null);
        Optional<SolutionResult> fastest = slow.stream()
                .filter(SolutionResult::passed)
                .min(Comparator.comparingLong(result -> slowestRun(task, result)));
        long below = fastest.map(result -> (long) ((double) slowestRun(task, result) / MIN_MARGIN) / 100 * 100)
                .orElse(usual);
        boolean separates = below > 0 && (double) below >= MIN_MARGIN * (double) accepted;
        long millis = separates ? Math.min(usual, below) : usual;
        List<String> reasons = new ArrayList<>();
        reasons.add("suggested time limit: " + withMargin(millis, accepted) + " over the slowest accepted run ("
                + Phrases.seconds(accepted)
                + (task.runSettings().sameTimeForAllLanguages() ? " s)" : " s after its allowance)")
                + (accepted <= limit && limit < 2 * accepted ? "; it is now " + withMargin(limit, accepted) : ""));
        worst.ifPresent(found -> reasons.add(describe(found, onTests, task)));
        fastest.ifPresent(result -> reasons.add((separates
                        ? "the limit stays below "
                        : "no limit separates the accepted solutions from ")
                + result.solution().path() + ", which takes at most " + Phrases.seconds(slowestRun(task, result)) + " s"
                + (separates ? "" : "; `cairn audit --strengthen` looks for an input on which that is slower")));
        slow.stream()
                .filter(result -> result.verdict() == Verdict.TLE && millis > limit)
                .forEach(result -> reasons.add(result.solution().path() + " was stopped at " + Phrases.seconds(limit)
                        + " s, so it may pass under that; try --time-limit " + Phrases.seconds(millis)));
        return Optional.of(new TimeLimitAdvice(millis, accepted, reasons, separates));
    }

    /** Describes a limit, as in "1 s, a margin of 1.5x". Only a margin below the usual one gets a decimal place. */
    private static String withMargin(long limit, long accepted) {
        double margin = (double) limit / (double) Math.max(10, accepted);
        return Phrases.seconds(limit) + " s, a margin of "
                + Phrases.decimal(margin < USUAL_MARGIN ? Math.floor(10 * margin) / 10 : Math.floor(margin)) + "x";
    }

    private static String describe(WorstCase worst, long onTests, Task task) {
        boolean isWorse = worst.cpuMillis() > Math.max(NOTICEABLE_MILLIS, 2 * onTests);
        return "the model's worst case, by " + worst.shape() + ", takes " + Phrases.seconds(worst.cpuMillis()) + " s"
                + (isWorse
                        ? ", far more than any test; it is saved as " + task.saveFailure("worst-case", worst.input())
                                + ", and belongs in tests/"
                        : "");
    }

    /** The time of a solution's slowest run, scaled down by any extra time that its language gets. */
    public static long slowestRun(Task task, SolutionResult result) {
        return scaled(task, result.solution().source().language(), result.slowestMillis());
    }

    static long scaled(Task task, Language language, long millis) {
        return task.runSettings().sameTimeForAllLanguages() ? millis : millis / language.timeFactor();
    }
}
