package cairn.judge;

import cairn.api.Aggregation;
import cairn.exec.CompileError;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.scoring.Group;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of judging one solution on a set of tests.
 *
 * @param results by the names of the tests that it was run on, in order
 * @param notes what cairn has tolerated in it, and likely causes of its failure
 * @param whyNotRun why it cannot be run on this machine, or null
 */
public record SolutionResult(
        Solution solution,
        Map<String, TestResult> results,
        Score score,
        List<String> notes,
        boolean cached,
        @Nullable CompileError compileError,
        @Nullable String whyNotRun) {
    /** The test that gives the verdict: the first with a jury error, else with an unexpected failure, else with any failure. */
    public @Nullable String failedTest() {
        return results.entrySet().stream()
                .filter(each -> each.getValue().failed())
                .min(Map.Entry.comparingByValue(Comparator.comparingInt(this::rank)))
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    private int rank(TestResult failure) {
        boolean isAllowed = solution.byFirstFailure() || solution.expected().isMetBy(List.of(failure.verdict()), false);
        return failure.verdict() == Verdict.JE ? 0 : isAllowed ? 2 : 1;
    }

    /** The compile error, or else the result on {@link #failedTest}. */
    public Optional<TestResult> failure() {
        return compileError != null
                ? Optional.of(TestResult.of(compileError))
                : Optional.ofNullable(failedTest()).map(results::get);
    }

    public Verdict verdict() {
        return failure().map(TestResult::verdict).orElse(Verdict.AC);
    }

    public long slowestMillis() {
        return results.values().stream().mapToLong(TestResult::cpuMillis).max().orElse(0);
    }

    /** Returns a copy in which each of the tests is worth an equal share of the points. */
    SolutionResult scoredByTest(BigDecimal points, List<SolvedTest> tests) {
        Group all = Group.ofTests("tests", Aggregation.SUM, points, Lists.map(tests, SolvedTest::name));
        Score shared = Score.of(Group.of("", Aggregation.SUM, List.of(all)), results);
        return new SolutionResult(solution, results, shared, notes, cached, compileError, whyNotRun);
    }

    /** True if the solution was run, and passed every test. */
    public boolean passed() {
        return whyNotRun == null && failure().isEmpty();
    }

    /** True if the tests are too weak for the solution: it should fail and passes, or gets more than its stated points. */
    public boolean survives() {
        return solution.points() != null
                ? score.compareWith(solution.points()) > 0
                : passed() && solution.expected().mustFail();
    }

    /** True if the solution was run, and got less than its stated points. */
    public boolean hasTooFewPoints() {
        return whyNotRun == null && solution.points() != null && score.compareWith(solution.points()) < 0;
    }

    /** True if the solution gets its stated points, and fails just as its folder says. */
    public boolean isAsExpected() {
        BigDecimal stated = solution.points();
        if ((stated != null && score.compareWith(stated) != 0) || compileError != null) {
            return false;
        }
        if (solution.expected() == Expectation.PARTIALLY_ACCEPTED) {
            return stated != null || (score.points().signum() > 0 && score.compareWith(score.maxPoints()) < 0);
        }
        List<Verdict> verdicts =
                results.values().stream().map(TestResult::verdict).toList();
        return solution.expected().isMetBy(verdicts, solution.byFirstFailure());
    }

    /** The result on one line that names the solution. */
    public String summary() {
        String place = failedTest() == null ? "" : " on " + failedTest();
        return solution.path()
                + failure()
                        .map(failure -> " gets " + failure.verdict() + place + ": " + failure.message())
                        .orElse(whyNotRun == null ? " passes every test" : " was not run: " + whyNotRun);
    }

    /** A line that compares the solution's points with its stated points. */
    public String pointsSummary() {
        return solution.path() + " gets " + score + ", and should get " + solution.points();
    }
}
