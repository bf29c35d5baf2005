package cairn.judge;

import cairn.api.Expected;
import cairn.run.Source;
import java.util.List;
import java.util.Set;

/**
 * One solution's results.
 *
 * @param outcomes one for each test in order, as far as the solution was run; or only the compile error
 */
public record SolutionResult(Source source, List<TestResult> outcomes) {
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

    /** Whether it fails in the expected way, and in no other. */
    public boolean meets(Expected expected) {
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
