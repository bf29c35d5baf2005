package cairn.judge;

import cairn.api.Expected;
import cairn.plugin.Expectation;
import cairn.plugin.ScoredSubtask;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** How several solutions did on the named tests, each with what was expected of it. */
public record JudgeReport(List<String> tests, List<ScoredSubtask> subtasks, Map<SolutionResult, Expectation> results) {
    public boolean allAsExpected() {
        return results.entrySet().stream().allMatch(each -> each.getKey().meets(each.getValue(), subtasks));
    }

    /** The slowest run of an accepted solution, with its language's allowance taken out. */
    public OptionalLong slowestAcceptedMillis() {
        return results.entrySet().stream()
                .filter(each -> each.getValue().verdict() == Expected.ACCEPTED
                        && each.getKey().verdict() == Verdict.AC)
                .mapToLong(each -> each.getKey().slowestMillis()
                        / each.getKey().source().language().timeFactor())
                .max();
    }

    /** Three times that run, rounded up to half a second. */
    public OptionalLong suggestedTimeLimitMillis() {
        return slowestAcceptedMillis().stream()
                .map(millis -> Math.max(1, (3 * millis + 499) / 500) * 500)
                .findFirst();
    }
}
