package cairn.audit;

import cairn.judge.ResultGrid;
import cairn.support.message.Phrases;
import java.util.List;

/**
 * Says whether one problem is ready for its contest. {@code verify --json} prints it as it is, so the names of the components are fixed.
 *
 * @param slowestAcceptedMillis includes the model's worst case, and is scaled down by any extra time that its language gets
 * @param next what is left to do, with the required steps first
 */
public record Readiness(
        String problem,
        String title,
        String source,
        boolean ready,
        long timeLimitMillis,
        long slowestAcceptedMillis,
        List<ResultGrid.Row> solutions,
        AuditReport audit,
        List<Step> next) {
    /** The headings of the columns of {@link #cells}. */
    public static final List<String> HEADINGS =
            List.of("problem", "tests", "solutions", "slowest", "limit", "data", "verdict");

    /** A thing to do about the "spec", "jury", "solution", "tests", "time" or "statement". Unless required, it is advice. */
    public record Step(String kind, boolean required, String message) {}

    /** False after a failure, which may be random, and after a fault, whose saved files must be written each time. */
    boolean isCacheable() {
        return audit.faults().isEmpty()
                && solutions.stream().allMatch(ResultGrid.Row::asExpected)
                && slowestAcceptedMillis <= timeLimitMillis;
    }

    Readiness withSource(String other) {
        return new Readiness(
                problem, title, other, ready, timeLimitMillis, slowestAcceptedMillis, solutions, audit, next);
    }

    /** The problem's row in the table of a round. */
    public List<String> cells() {
        long asExpected = solutions.stream().filter(ResultGrid.Row::asExpected).count();
        return List.of(
                problem,
                Integer.toString(audit.tests().size()),
                asExpected + " of " + solutions.size() + " as expected",
                ResultGrid.seconds(slowestAcceptedMillis) + " s",
                Phrases.seconds(timeLimitMillis) + " s",
                audit.verdict(),
                ready ? "ready" : "not ready");
    }
}
