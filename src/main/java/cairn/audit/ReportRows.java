package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.api.Feature;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.judge.SolutionResult;
import cairn.problem.Mistakes;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.support.message.Phrases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts what an audit has measured into the rows of its report.
 *
 * @param programs the results of the wrong and slow solutions
 * @param witnesses the smallest input that was found for each surviving mistake
 */
record ReportRows(
        Task task,
        AuditGoals goals,
        List<TestCoverage> readable,
        List<Goal> gaps,
        List<SolutionResult> programs,
        Map<String, List<CaseValues>> witnesses) {
    AuditReport.TestRow row(TestCoverage test) {
        return new AuditReport.TestRow(
                test.name,
                test.isReadable(),
                test.isReadable() ? test.cases : 0,
                test.isReadable() ? test.outcomes : Map.of());
    }

    AuditReport.ProgramRow row(SolutionResult program) {

        return new AuditReport.ProgramRow(
                program.solution().path(),
                program.failedTest(),
                program.failure().map(TestResult::verdict).orElse(null),
                program.failure().map(TestResult::message).orElse(null),
                program.whyNotRun(),
                program.score().parts().isEmpty() ? null : program.score().points(),
                program.survives());
    }

    AuditReport.SubtaskRow row(SubtaskDefinition subtask) {
        return new AuditReport.SubtaskRow(
                subtask.name(),
                subtask.points(),
                readable.stream()
                        .filter(test -> test.subtasks.contains(subtask.name()))
                        .count(),
                Stream.concat(
                                Stream.of(Goal.anyTestIn(subtask), Goal.fullSizeIn(subtask.name())),
                                Goal.boundsOf(subtask, task.limits()).keySet().stream())
                        .filter(gaps::contains)
                        .count(),
                programs.stream()
                        .filter(program -> program.score().includes(subtask))
                        .map(program -> program.solution().path())
                        .toList());
    }

    AuditReport.VariableRow row(Variable variable) {
        Range range = task.limits().of(variable);
        Histogram all = new Histogram(range);
        readable.forEach(test -> all.addAll(requireNonNull(test.values.get(variable))));
        List<AuditReport.Bin> bins = all.bins();
        return new AuditReport.VariableRow(
                variable.name(),
                range,
                variable.kind() instanceof Kind.Real real ? real.scale() : 0,
                bins.get(0).count() > 0,
                bins.get(bins.size() - 1).count() > 0,
                all.isLogarithmic(),
                bins);
    }

    AuditReport.FeatureRow row(Feature<?> feature) {
        Set<String> deciding =
                meeting(new Goal(Goal.Kind.FEATURE, feature.name())).keySet();
        return new AuditReport.FeatureRow(
                feature.name(),
                isReached(feature.name()),
                deciding.stream().findFirst().orElse(null));
    }

    AuditReport.MistakeRow row(Mistakes.Known mistake) {
        List<CaseValues> witness = witnesses.get(mistake.name());
        String input = witness == null ? null : task.requireFormat().text(witness);
        return new AuditReport.MistakeRow(
                mistake.name(), mistake.description(), meeting(new Goal(Goal.Kind.MISTAKE, mistake.name())), input);
    }

    AuditReport.Gap gap(Goal goal) {
        String message = switch (goal.kind()) {
            case BOUND, SUBTASK -> "never reached: " + goal.name();
            case FEATURE -> (isReached(goal.name()) ? "never decides an answer: " : "never reached: ") + goal.name();
            case BALANCE ->
                "too rare: " + goal.name() + " is the outcome of "
                        + Phrases.count(goals.outcomes(readable).getOrDefault(goal.name(), 0), "case")
                        + ", and should be of "
                        + goals.neededOfEachOutcome(readable) + " or more";
            case LARGEST -> goals.lack(goal, readable).orElseThrow();
            case MISTAKE, MUTANT -> "no test rejects " + goal.name();
            case PROGRAM ->
                programs.stream()
                        .filter(program -> program.solution().path().equals(goal.name())
                                && program.solution().points() != null)
                        .map(SolutionResult::pointsSummary)
                        .findFirst()
                        .orElse("no test rejects " + goal.name());
        };
        return new AuditReport.Gap(goal.kind().name().toLowerCase(Locale.ROOT), goal.name(), message);
    }

    private boolean isReached(String feature) {
        return readable.stream().anyMatch(test -> test.features.contains(feature));
    }

    private Map<String, Integer> meeting(Goal goal) {
        Map<String, Integer> meeting = new LinkedHashMap<>();
        readable.stream()
                .filter(test -> test.met.containsKey(goal))
                .forEach(test -> meeting.put(test.name, test.met.get(goal)));
        return meeting;
    }
}
