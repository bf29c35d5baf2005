package cairn.audit;

import cairn.api.Range;
import cairn.judge.ResultGrid;
import cairn.problem.scoring.Points;
import cairn.stress.mutation.MutationReport;
import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of an audit. {@code audit --json} prints it as it is, so the names of all components here are fixed.
 *
 * @param verdict "strong", "untried", "weak", "faulty" or "faulty and weak"
 * @param gaps the missed goals that make the tests weak
 * @param notAsked the missed goals that do not count against the tests
 * @param programs the solutions that the tests must reject
 * @param juryTrials the self-tests that were run, in words
 * @param strengthTried true if any wrong solution, known mistake or mutant was run on the tests
 * @param unvouched true if the problem has no validator, so that its true bounds are not known
 */
public record AuditReport(
        String problem,
        String profile,
        String verdict,
        boolean passed,
        long cases,
        Map<String, Integer> outcomes,
        List<Fault> faults,
        List<Gap> gaps,
        List<Gap> notAsked,
        List<TestFacts> tests,
        List<VariableCoverage> variables,
        List<FeatureCoverage> features,
        List<MistakeCoverage> mistakes,
        List<ResultGrid.Row> programs,
        List<SubtaskCoverage> subtasks,
        @Nullable MutationReport mutants,
        List<String> juryTrials,
        List<String> warnings,
        boolean strengthTried,
        boolean unvouched) {

    /** Something that is broken in a test's files or in the jury's programs, however strong the tests are. */
    public record Fault(String test, String kind, String message) {}

    /** A missed goal. Its {@code kind} is the name of a {@link Goal.Kind} in lower case. */
    public record Gap(
            String kind,
            String name,
            String message,
            @Nullable Exemption exemption) {}

    /** Why a missed goal does not count against the tests. */
    public enum Exemption {
        GUESSED,
        IMPOSSIBLE,
        COMPUTED_RANGE,
        MISSED_BY_OWN_TESTS
    }

    /** A histogram of a variable's values. A word counts by its length, and a real in units of its last of {@code scale} places. */
    public record VariableCoverage(
            String name,
            Range limits,
            int scale,
            boolean minReached,
            boolean maxReached,
            boolean logarithmic,
            List<Bin> bins) {}

    /** A range of a variable's values, and how many lie in it. */
    public record Bin(long min, long max, long count) {}

    /** An edge case, and the first test in which it decides an answer. */
    public record FeatureCoverage(
            String name, boolean reached, @Nullable String decidesIn) {}

    /** A known mistake, and the tests that reject it, each with the case; or else the smallest input found that would. */
    public record MistakeCoverage(
            String name,
            String description,
            Map<String, Integer> rejectedBy,
            @Nullable String smallestInput) {}

    /** A subtask, its numbers of tests and of gaps, and the wrong or slow solutions that pass it. */
    public record SubtaskCoverage(String name, BigDecimal points, long tests, long gaps, List<String> passedBy) {
        private String summary() {
            return "subtask " + name + " (" + Points.text(points) + "): " + Phrases.count(tests, "test")
                    + ", " + (gaps == 0 ? "as large as it allows" : Phrases.count(gaps, "gap"))
                    + (passedBy.isEmpty() ? "" : "; passed by " + Escaper.text(String.join(", ", passedBy)));
        }
    }

    /** The verdict in words, with the number of warnings. */
    public String headline() {
        String words = passed && !strengthTried ? "without faults or gaps, but its strength was not tried" : verdict;
        return words + (warnings.isEmpty() ? "" : ", with " + Phrases.count(warnings.size(), "warning"));
    }

    public List<String> faultMessages() {
        return Lists.map(faults, Fault::message);
    }

    /** The messages of the gaps of these kinds, in the report's order. */
    public List<String> gapMessages(String... kinds) {
        return Lists.map(Lists.filter(gaps, gap -> List.of(kinds).contains(gap.kind)), Gap::message);
    }

    /** The known mistakes that no test rejects, and that count against the tests. */
    public List<MistakeCoverage> survivors() {
        return Lists.filter(
                mistakes,
                mistake -> gaps.stream().anyMatch(gap -> gap.kind.equals("mistake") && gap.name.equals(mistake.name)));
    }

    /** Advice on how to get a wrong solution run on the tests. */
    String howToTryStrength() {
        String advice = "put one in solutions/wrong_answer, ";
        boolean isUnfinished = mutants != null && mutants.unfinished() > 0;
        String otherwise = isUnfinished ? "or give the mutants a larger --budget" : "since no mutant is wrong";
        return advice + (mutants == null ? "or pass --mutants" : otherwise);
    }

    /** The figures behind the verdict, a line each. */
    public List<String> summary() {
        List<String> lines = new ArrayList<>();
        lines.add(Phrases.count(tests.size(), "test") + ", " + Phrases.count(cases, "case")
                + (outcomes.isEmpty() ? "" : " (" + Phrases.shares(outcomes) + ")") + ", "
                + Phrases.count(faults.size(), "fault"));
        lines.add((mistakes.isEmpty() && features.isEmpty() ? "" : mistakesSummary() + ", ") + boundsSummary());
        if (!programs.isEmpty()) {
            long rejected = Lists.count(programs, row -> row.rejectedBy() != null && !row.survives());
            lines.add(rejected + " of " + Phrases.count(programs.size(), "wrong or slow program") + " rejected");
        }
        subtasks.forEach(subtask -> lines.add(subtask.summary()));
        if (mutants != null) {
            lines.add(mutants.summary());
        }
        if (!juryTrials.isEmpty()) {
            lines.add("tried " + Escaper.text(String.join("; ", juryTrials)));
        }
        if (!strengthTried) {
            lines.add("no wrong solution was run: " + howToTryStrength());
        }
        return lines;
    }

    private String mistakesSummary() {
        long rejected = Lists.count(mistakes, each -> !each.rejectedBy.isEmpty());
        long deciding = Lists.count(features, each -> each.decidesIn != null);
        return rejected + " of " + Phrases.count(mistakes.size(), "mistake") + " rejected, " + deciding + " of "
                + Phrases.count(features.size(), "edge case") + " reached where they decide";
    }

    private String boundsSummary() {
        int missed = gapMessages("bound").size();
        if (unvouched || missed > 0) {
            return unvouched ? "no validator, so its bounds are not known" : Phrases.count(missed, "bound") + " missed";
        }
        List<Gap> exempt = Lists.filter(notAsked, gap -> gap.kind.equals("bound"));
        boolean allImpossible = exempt.stream().allMatch(gap -> gap.exemption == Exemption.IMPOSSIBLE);
        return "every " + (exempt.isEmpty() ? "" : allImpossible ? "possible " : "checked ") + "bound reached";
    }
}
