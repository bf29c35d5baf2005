package cairn.judge;

import cairn.message.Words;
import cairn.problem.ScoredSubtask;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.store.SolvedTest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A solution's points. A subtask gives all of its own or none. */
public record Score(List<Part> parts) {
    /**
     * One subtask. {@code judge --json} prints it as it is, so programs rely on the names of the components.
     *
     * @param verdict that of the first of its tests that the solution fails, or AC; null if it has no test
     */
    public record Part(
            String name,
            int points,
            int maxPoints,
            @Nullable Verdict verdict,
            @Nullable String failedTest) {}

    /** The score of a program that has had these results, by the names of the tests. Without any, it has not compiled. */
    static Score of(List<ScoredSubtask> subtasks, List<SolvedTest> tests, Map<String, TestResult> results) {
        return new Score(
                subtasks.stream().map(subtask -> part(subtask, tests, results)).toList());
    }

    private static Part part(ScoredSubtask subtask, List<SolvedTest> tests, Map<String, TestResult> results) {
        Verdict verdict = results.isEmpty() ? Verdict.CE : null;
        for (SolvedTest test : tests) {
            TestResult result = results.get(test.name());
            if (result != null && test.subtasks().contains(subtask.name())) {
                verdict = result.verdict();
                if (result.failed()) {
                    return new Part(subtask.name(), 0, subtask.points(), verdict, test.name());
                }
            }
        }
        return new Part(subtask.name(), verdict == Verdict.AC ? subtask.points() : 0, subtask.points(), verdict, null);
    }

    public int points() {
        return parts.stream().mapToInt(Part::points).sum();
    }

    public boolean includes(ScoredSubtask subtask) {
        return parts.stream().anyMatch(part -> part.name.equals(subtask.name()) && part.points > 0);
    }

    int most() {
        return parts.stream().mapToInt(Part::maxPoints).sum();
    }

    /** As in "30 of 100 points". */
    @Override
    public String toString() {
        return points() + " of " + Words.count(most(), "point");
    }
}
