package cairn.audit;

import cairn.problem.Verdict;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Whether one problem is ready for its contest. {@code verify --json} prints it as it is, so programs rely on the names of the components.
 *
 * @param slowestAcceptedMillis the model's worst case counts too. Each language's allowance is taken out
 * @param next what to do, with all that keeps it from being ready first
 */
public record Readiness(
        String problem,
        String title,
        String source,
        boolean ready,
        long timeLimitMillis,
        long slowestAcceptedMillis,
        List<Outcome> solutions,
        AuditReport audit,
        List<Step> next) {
    /** How one of its solutions has done. The verdict is null if it could not be run. */
    public record Outcome(
            String name, String expected, @Nullable Verdict verdict, boolean asExpected) {}

    /**
     * One thing to do.
     *
     * @param kind "spec", "jury", "solution", "tests", "time" or "statement"
     * @param required false for mere advice
     */
    public record Step(String kind, boolean required, String message) {}

    /** A solution that fails may be random, and a fault leaves files that must be there each time, so neither is cached. */
    boolean isRepeatable() {
        return audit.faults().isEmpty()
                && solutions.stream().allMatch(Outcome::asExpected)
                && slowestAcceptedMillis <= timeLimitMillis;
    }

    Readiness withSource(String other) {
        return new Readiness(
                problem, title, other, ready, timeLimitMillis, slowestAcceptedMillis, solutions, audit, next);
    }

    /** The heads of the columns of {@link #cells}. */
    public static List<String> headers() {
        return List.of("problem", "tests", "solutions", "slowest", "limit", "data", "verdict");
    }

    /** Its row in the table of a round. */
    public List<String> cells() {
        return List.of(
                problem,
                Integer.toString(audit.tests().size()),
                solutions.stream().filter(Outcome::asExpected).count() + " of " + solutions.size() + " as expected",
                String.format(Locale.ROOT, "%.2f s", slowestAcceptedMillis / 1000.0),
                Phrases.seconds(timeLimitMillis) + " s",
                audit.passed() && !audit.strengthTried() ? "untried" : audit.verdict(),
                ready ? "ready" : "not ready");
    }
}
