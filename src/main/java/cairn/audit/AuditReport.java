package cairn.audit;

import cairn.api.Range;
import cairn.problem.Verdict;
import cairn.stress.mutation.MutationReport;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of an audit. {@code audit --json} prints it as it is, so programs rely on the names of the components.
 *
 * @param verdict "strong", "weak", "faulty" or "faulty and weak"
 * @param gaps why it is weak
 * @param notAsked goals that the spec or changed limits rule out, and that do not count against the data
 * @param juryTrials what was tried of the jury's own work
 * @param strengthTried whether any wrong solution, mistake or mutant was run on the data
 * @param unvouched whether only a guess says what is valid, so that the true bounds are not known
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
        List<TestRow> tests,
        List<VariableRow> variables,
        List<FeatureRow> features,
        List<MistakeRow> mistakes,
        List<ProgramRow> programs,
        List<SubtaskRow> subtasks,
        @Nullable MutationReport mutants,
        List<String> juryTrials,
        List<String> warnings,
        boolean strengthTried,
        boolean unvouched) {
    /** The verdict in words that claim no more than was tried. */
    public String headline() {
        String words = passed && !strengthTried ? "without faults or gaps, but its strength was not tried" : verdict;
        return words + (warnings.isEmpty() ? "" : ", with " + Phrases.count(warnings.size(), "warning"));
    }

    /** A file that is broken, whatever its strength. */
    public record Fault(String test, String kind, String message) {
        public Fault {
            message = Escaper.text(message);
        }
    }

    /** A goal that the data misses; {@code kind} is "bound", "subtask", "feature", "largest", "balance", "mistake", "program" or "mutant". */
    public record Gap(String kind, String name, String message) {}

    /** One test; it is {@code measured} unless its input is unreadable or worse than badly laid out. */
    public record TestRow(String name, boolean measured, int cases, Map<String, Integer> outcomes) {}

    /** One variable's values against its bounds: for a word its lengths, and for a real in units of {@code scale} places. */
    public record VariableRow(
            String name,
            Range limits,
            int scale,
            boolean minReached,
            boolean maxReached,
            boolean logarithmic,
            List<Bin> bins) {}

    /** A stretch of a variable's values, and how many lie in it. */
    public record Bin(long min, long max, long count) {}

    /** One edge case, and the first test in which it decides an answer. */
    public record FeatureRow(
            String name, boolean reached, @Nullable String decidesIn) {}

    /** One mistake: the tests that reject it, each with the case, or else the smallest input found that would. */
    public record MistakeRow(
            String name,
            String description,
            Map<String, Integer> rejectedBy,
            @Nullable String smallestInput) {}

    /** One wrong or slow program: the first test that rejects it and how, or why it could not be run here. */
    public record ProgramRow(
            String name,
            @Nullable String rejectedBy,
            @Nullable Verdict verdict,
            @Nullable String message,
            @Nullable String notRun,
            @Nullable BigDecimal points,
            boolean survives) {
        /** The same in a few words. */
        public String result() {
            if (verdict == null) {
                return notRun == null ? "passes every test" : "was not run: " + Escaper.text(notRun);
            }
            return rejectedBy == null
                    ? "does not compile"
                    : verdict + " on " + Escaper.text(rejectedBy) + (verdict == Verdict.RE ? ": " + message : "")
                            + (points == null
                                    ? ""
                                    : "; " + points + (points.doubleValue() == 1 ? " point" : " points"));
        }
    }

    /** One subtask: how many tests count in it, how many of its goals they miss, and the wrong or slow programs that pass it. */
    public record SubtaskRow(String name, int points, long tests, long gaps, List<String> passedBy) {
        private String summary() {
            return "subtask " + name + " (" + Phrases.count(points, "point") + "): " + Phrases.count(tests, "test")
                    + ", "
                    + (gaps == 0 ? "as large as it allows" : Phrases.count(gaps, "gap"))
                    + (passedBy.isEmpty() ? "" : "; passed by " + Escaper.text(String.join(", ", passedBy)));
        }
    }

    /** The mistakes that count against the data. */
    public List<MistakeRow> survivors() {
        return mistakes.stream()
                .filter(row -> gaps.stream().anyMatch(gap -> gap.kind.equals("mistake") && gap.name.equals(row.name)))
                .toList();
    }

    /** How to get the strength tried. */
    String wayToTry() {
        return "put one in solutions/wrong_answer"
                + (mutants == null
                        ? ", or pass --mutants"
                        : mutants.unfinished() > 0
                                ? ", or give the mutants a larger --budget"
                                : ", since no mutant is wrong");
    }

    /** The figures behind the verdict, a line each. */
    public List<String> summary() {
        long rejected = mistakes.stream()
                .filter(mistake -> !mistake.rejectedBy.isEmpty())
                .count();
        long deciding =
                features.stream().filter(feature -> feature.decidesIn != null).count();
        long missed = gaps.stream().filter(gap -> gap.kind.equals("bound")).count();
        List<String> lines = new ArrayList<>(List.of(
                Phrases.count(tests.size(), "test") + ", " + Phrases.count(cases, "case")
                        + (outcomes.isEmpty() ? "" : " (" + Phrases.shares(outcomes) + ")") + ", "
                        + Phrases.count(faults.size(), "fault"),
                (mistakes.isEmpty() && features.isEmpty()
                                ? ""
                                : rejected + " of " + Phrases.count(mistakes.size(), "mistake") + " rejected, "
                                        + deciding
                                        + " of " + Phrases.count(features.size(), "edge case")
                                        + " reached where they decide, ")
                        + (unvouched
                                ? "no validator, so its bounds are not known"
                                : missed == 0
                                        ? "every "
                                                + (notAsked.stream().anyMatch(gap -> gap.kind.equals("bound"))
                                                        ? "possible "
                                                        : "")
                                                + "bound reached"
                                        : Phrases.count(missed, "bound") + " missed")));
        if (!programs.isEmpty()) {
            lines.add(programs.stream()
                            .filter(program -> program.rejectedBy != null && !program.survives)
                            .count() + " of " + Phrases.count(programs.size(), "wrong or slow program") + " rejected");
        }

        subtasks.forEach(subtask -> lines.add(subtask.summary()));
        if (mutants != null) {
            lines.add(mutants.summary());
        }
        if (!juryTrials.isEmpty()) {
            lines.add("tried " + Escaper.text(String.join("; ", juryTrials)));
        }
        if (!strengthTried) {
            lines.add("no wrong solution was run: " + wayToTry());
        }
        return lines;
    }
}
