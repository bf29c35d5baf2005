package cairn.judge;

import cairn.api.Expected;
import cairn.plugin.Expectation;
import cairn.plugin.ScoredSubtask;
import cairn.source.Source;
import java.util.List;
import java.util.Set;

/**
 * One solution's results.
 *
 * @param tests those that it was run on, in order
 * @param outcomes one for each of them; or only the compile error
 * @param notes what cairn has let pass, and what may be the cause of a failure
 * @param remembered whether it comes from the cache
 */
public record SolutionResult(
        Source source, List<SolvedTest> tests, List<TestResult> outcomes, List<String> notes, boolean remembered) {
    /** The verdict on the first test that it fails, or AC. */
    public Verdict verdict() {
        return outcomes.stream()
                .filter(TestResult::failed)
                .map(TestResult::verdict)
                .findFirst()
                .orElse(Verdict.AC);
    }

    public long slowestMillis() {
        return outcomes.stream().mapToLong(TestResult::cpuMillis).max().orElse(0);
    }

    /** How it does on each subtask. */
    public Score score(List<ScoredSubtask> subtasks) {
        return new Score(subtasks.stream().map(this::part).toList());
    }

    private Score.Part part(ScoredSubtask subtask) {
        Verdict verdict = verdict() == Verdict.CE ? Verdict.CE : null;
        for (int i = 0; i < tests.size(); i++) {
            if (tests.get(i).subtasks().contains(subtask.name())) {
                verdict = outcomes.get(i).verdict();
                if (verdict != Verdict.AC) {
                    return new Score.Part(
                            subtask.name(),
                            0,
                            subtask.points(),
                            verdict,
                            tests.get(i).name());
                }
            }
        }
        return new Score.Part(
                subtask.name(), verdict == Verdict.AC ? subtask.points() : 0, subtask.points(), verdict, null);
    }

    /** Whether it gets its stated points, and fails in the expected way and in no other. */
    public boolean meets(Expectation expectation, List<ScoredSubtask> subtasks) {
        Score score = score(subtasks);
        if (expectation.points().orElse(score.points()) != score.points() || verdict() == Verdict.CE) {
            return false;
        }
        Expected expected = expectation.verdict();
        if (expected == null) {
            return expectation.points().isPresent() || (score.points() > 0 && score.points() < score.most());
        }
        Set<Verdict> wanted = switch (expected) {
            case ACCEPTED -> Set.of(Verdict.AC);
            case WRONG_ANSWER -> Set.of(Verdict.WA);
            case TIME_LIMIT_EXCEEDED -> Set.of(Verdict.TLE);
            case RUN_TIME_ERROR -> Set.of(Verdict.RE, Verdict.MLE);
        };
        return wanted.contains(verdict())
                && outcomes.stream().allMatch(each -> !each.failed() || wanted.contains(each.verdict()));
    }
}
