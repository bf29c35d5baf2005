package cairn.judge;

import cairn.problem.SubtaskDefinition;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.scoring.Evaluation;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part.Test;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solution's points in all, and in each subtask at the top of the tree of scoring. */
public record Score(BigDecimal points, List<Part> parts) {
    static final Score NONE = new Score(BigDecimal.ZERO, List.of());

    /**
     * The result on one subtask. {@code judge --json} prints it as it is, so the names of the components are fixed.
     *
     * @param verdict that of the first failed test in the subtask or in one that it needs, or AC; null if it has no test
     * @param parts the results on the subtasks that it consists of
     */
    public record Part(
            String name,
            BigDecimal points,
            BigDecimal maxPoints,
            @Nullable Verdict verdict,
            @Nullable String failedTest,
            List<Part> parts) {
        private boolean passes(String subtask) {
            return name.equals(subtask) ? verdict == Verdict.AC : parts.stream().anyMatch(part -> part.passes(subtask));
        }
    }

    /** Scores results, which are keyed by the names of the tests. A solution without any has not compiled. */
    public static Score of(Group root, Map<String, TestResult> results) {
        Evaluation earning = new Evaluation(root, test -> share(test, results, 0));
        // A test that was skipped earns nothing, but is not to blame.
        Evaluation blaming = new Evaluation(root, test -> share(test, results, 1));
        List<Part> parts = Lists.map(root.children(), group -> part(group, earning, blaming, results));
        int places = root.groups().stream()
                .mapToInt(group -> Points.places(group.points()))
                .reduce(2, Math::max);
        return new Score(Points.rounded(Points.exact(earning.earned(root)), places), parts);
    }

    private static double share(Test test, Map<String, TestResult> results, double ifSkipped) {
        TestResult result = results.get(test.name());
        return result == null ? ifSkipped : result.share();
    }

    private static Part part(Group group, Evaluation earning, Evaluation blaming, Map<String, TestResult> results) {
        Optional<String> failed = blaming.firstFailure(group).map(Test::name);
        Verdict otherwise = results.isEmpty() ? Verdict.CE : group.parts().isEmpty() ? null : Verdict.AC;
        return new Part(
                group.name(),
                Points.rounded(Points.exact(earning.earned(group)), Points.places(group.points())),
                Points.rounded(group.points(), 6),
                failed.map(results::get).map(TestResult::verdict).orElse(otherwise),
                failed.orElse(null),
                Lists.map(group.children(), child -> part(child, earning, blaming, results)));
    }

    /** Compares the total with a number of points, as {@link Comparable#compareTo} does. */
    int compareWith(BigDecimal other) {
        return points.compareTo(Points.rounded(other, Points.places(other)));
    }

    public boolean passes(SubtaskDefinition subtask) {
        return parts.stream().anyMatch(part -> part.passes(subtask.name()));
    }

    /** The parts' points are rounded, so their sum is rounded a place sooner. */
    BigDecimal maxPoints() {
        return Points.rounded(Points.sum(Lists.map(parts, Part::maxPoints)), 5);
    }

    /** The total for messages, as in "30 of 100 points". */
    @Override
    public String toString() {
        return points + " of " + Points.text(maxPoints());
    }
}
