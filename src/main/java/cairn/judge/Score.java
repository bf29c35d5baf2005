package cairn.judge;

import static java.util.Objects.requireNonNull;

import cairn.problem.SubtaskDefinition;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solution's points. A subtask gives the least share that any of its tests earns or, if it goes by test, their mean. */
public record Score(List<Part> parts) {
    /**
     * One subtask. {@code judge --json} prints it as it is, so programs rely on the names of the components.
     *
     * @param verdict that of the first of its tests that the solution fails, or AC; null if it has no test
     */
    public record Part(
            String name,
            BigDecimal points,
            int maxPoints,
            @Nullable Verdict verdict,
            @Nullable String failedTest) {}

    /** The score of a program that has had these results, by the names of the tests. Without any, it has not compiled. */
    static Score of(List<SubtaskDefinition> subtasks, List<SolvedTest> tests, Map<String, TestResult> results) {
        return new Score(subtasks.stream()
                .map(subtask -> part(
                        subtask.name(),
                        subtask.points(),
                        subtask.byTest(),
                        tests.stream()
                                .filter(test -> test.subtasks().contains(subtask.name()))
                                .map(SolvedTest::name)
                                .toList(),
                        results))
                .toList());
    }

    /** {@code own} are the names of its tests. */
    static Part part(String name, int points, boolean byTest, List<String> own, Map<String, TestResult> results) {
        DoubleSummaryStatistics shares = own.stream()
                .mapToDouble(test -> Optional.ofNullable(results.get(test))
                        .map(TestResult::share)
                        .orElse(0.0))
                .summaryStatistics();
        String failed = own.stream()
                .filter(test -> results.containsKey(test) && results.get(test).failed())
                .findFirst()
                .orElse(null);
        Verdict verdict = failed != null
                ? requireNonNull(results.get(failed)).verdict()
                : results.isEmpty() ? Verdict.CE : own.isEmpty() ? null : Verdict.AC;
        double share = own.isEmpty() ? 0 : byTest ? shares.getAverage() : shares.getMin();
        return new Part(name, rounded(BigDecimal.valueOf(share * points)), points, verdict, failed);
    }

    /** To two places, and without any where it is whole. */
    private static BigDecimal rounded(BigDecimal points) {
        BigDecimal shortest = points.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
        return shortest.setScale(Math.max(0, shortest.scale()), RoundingMode.UNNECESSARY);
    }

    public BigDecimal points() {
        return rounded(parts.stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** Below 0, 0 or above 0, as it has fewer points than these, as many or more. */
    int comparedTo(int points) {
        return points().compareTo(BigDecimal.valueOf(points));
    }

    public boolean includes(SubtaskDefinition subtask) {
        return parts.stream().anyMatch(part -> part.name.equals(subtask.name()) && part.verdict == Verdict.AC);
    }

    int most() {
        return parts.stream().mapToInt(Part::maxPoints).sum();
    }

    /** As in "30 of 100 points". */
    @Override
    public String toString() {
        return points() + " of " + Phrases.count(most(), "point");
    }
}
