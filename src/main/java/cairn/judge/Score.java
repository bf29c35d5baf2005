package cairn.judge;

import cairn.problem.SubtaskDefinition;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A solution's points, by subtask. A subtask gives the least share that any of its tests earns or, if it is scored by test, the mean. */
public record Score(List<Part> parts) {
    /**
     * The result on one subtask. {@code judge --json} prints it as it is, so the names of the components are fixed.
     *
     * @param verdict that of the first failed test, or AC; null if the subtask has no test
     */
    public record Part(
            String name,
            BigDecimal points,
            int maxPoints,
            @Nullable Verdict verdict,
            @Nullable String failedTest) {}

    /** Scores results, which are keyed by the names of the tests. A solution without any has not compiled. */
    static Score of(List<SubtaskDefinition> subtasks, List<SolvedTest> tests, Map<String, TestResult> results) {
        List<Part> parts = new ArrayList<>();
        for (SubtaskDefinition subtask : subtasks) {
            List<SolvedTest> members = tests.stream()
                    .filter(test -> test.subtasks().contains(subtask.name()))
                    .toList();
            parts.add(part(subtask.name(), subtask.points(), subtask.byTest(), members, results));
        }
        return new Score(parts);
    }

    static Part part(String name, int points, boolean byTest, List<SolvedTest> tests, Map<String, TestResult> results) {
        DoubleSummaryStatistics shares = new DoubleSummaryStatistics();
        Verdict verdict = results.isEmpty() ? Verdict.CE : tests.isEmpty() ? null : Verdict.AC;
        String failedTest = null;
        for (SolvedTest test : tests) {
            TestResult result = results.get(test.name());
            shares.accept(result == null ? 0 : result.share());
            if (failedTest == null && result != null && result.failed()) {
                failedTest = test.name();
                verdict = result.verdict();
            }
        }
        double share = tests.isEmpty() ? 0 : byTest ? shares.getAverage() : shares.getMin();
        return new Part(name, rounded(BigDecimal.valueOf(share * points)), points, verdict, failedTest);
    }

    /** Rounds to two decimal places, and drops trailing zeros after the point. */
    static BigDecimal rounded(BigDecimal points) {
        BigDecimal shortest = points.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
        return shortest.setScale(Math.max(0, shortest.scale()), RoundingMode.UNNECESSARY);
    }

    public BigDecimal points() {
        return rounded(parts.stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** Compares the total with a number of points, as {@link Comparable#compareTo} does. */
    int compareWith(int points) {
        return points().compareTo(BigDecimal.valueOf(points));
    }

    public boolean passes(SubtaskDefinition subtask) {
        return parts.stream().anyMatch(part -> part.name.equals(subtask.name()) && part.verdict == Verdict.AC);
    }

    int maxPoints() {
        return parts.stream().mapToInt(Part::maxPoints).sum();
    }

    /** The total for messages, as in "30 of 100 points". */
    @Override
    public String toString() {
        return points() + " of " + Phrases.count(maxPoints(), "point");
    }
}
