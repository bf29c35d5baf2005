package cairn.audit;

import cairn.api.Feature;
import cairn.api.Limits;
import cairn.audit.selftest.SelfTests;
import cairn.exec.source.Source;
import cairn.input.CaseValues;
import cairn.judge.Judge;
import cairn.judge.ResultGrid;
import cairn.judge.SolutionResult;
import cairn.problem.Mistakes;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.stress.Counterexample;
import cairn.stress.mutation.MutationReport;
import cairn.stress.mutation.MutationTesting;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.message.Diagnostic;
import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Finds the faults and gaps in a set of tests, by comparing them with the {@link AuditGoals} of their problem. */
public final class Audit implements AutoCloseable {
    /** The faults and the warnings. */
    final List<Diagnostic> findings = new ArrayList<>();

    public final Task task;
    private final Suite suite;
    private final AuditGoals goals;
    private final List<TestFacts> tests;
    private final List<TestFacts> readable;
    private final SelfTests selfTests;
    private final List<SolutionResult> results;

    /** The results of the setter's solutions that the tests must reject. */
    private final List<SolutionResult> wrongSolutions;

    private final List<AuditReport.Gap> notAsked = new ArrayList<>();

    /** The missed goals that count against the tests, each with its message. */
    private final Map<Goal, String> gaps = new LinkedHashMap<>();

    /** The smallest failing input found for each known mistake that survives, by the mistake's name. */
    private final Map<String, List<CaseValues>> counterexamples;

    private @Nullable MutationTesting mutation;

    /**
     * Runs the audit.
     *
     * @param suite the problem's own tests, which may be built under the smaller {@link ComparisonLimits}
     * @param files the tests to audit, or null to audit the suite
     * @param judged the results of all the problem's solutions on these tests, or null to judge the wrong ones now
     */
    public Audit(Limits limits, Suite suite, @Nullable TestFiles files, @Nullable List<SolutionResult> judged) {
        this.task = suite.task().withLimits(limits);
        this.suite = suite;
        task.workers().beginStage("measuring the tests");
        this.goals = new AuditGoals(task, suite);
        this.tests = files == null ? goals.suiteFacts() : goals.measure(files);
        this.readable = Lists.filter(tests, TestFacts::isMeasured);
        tests.forEach(test -> findings.addAll(test.faults));
        // A package may repeat its samples among its other tests.
        int exempt =
                files == null && task.tests().areImported() ? suite.samples().size() : 0;
        Map<String, String> firstByHash = new HashMap<>();
        for (TestFacts test : readable.subList(exempt, readable.size())) {
            String first = firstByHash.putIfAbsent(test.inputHash(), test.name());
            if (first != null) {
                findings.add(
                        Diagnostic.error("duplicate", test.name(), test.name() + " has the same input as " + first));
            }
        }
        if (files != null) {
            findings.addAll(FileFaults.of(files));
        }
        List<Goal> missed = goals.missedBy(readable);
        List<Mistakes.Known> known = suite.task().mistakes().known();
        this.counterexamples = Counterexample.ofMistakes(
                suite, Lists.filter(known, each -> missed.contains(new Goal(Goal.Kind.MISTAKE, each.name()))));
        for (Goal goal : missed) {
            String message = goals.describe(goal, readable);
            boolean hasCounterexample = goal.kind() == Goal.Kind.MISTAKE && counterexamples.containsKey(goal.name());
            AuditReport.Exemption exemption = hasCounterexample ? null : goals.exemption(goal);
            if (exemption == null) {
                gaps.put(goal, message);
            } else {
                notAsked.add(goal.asGap(message, exemption));
            }
        }
        this.selfTests = SelfTests.all(suite);
        findings.addAll(selfTests.findings());
        this.results = judged != null ? judged : judgeWrongSolutions();
        this.wrongSolutions = Lists.filter(
                results,
                each -> each.solution().expected().mustFail()
                        && !each.solution().bundled());
        wrongSolutions.forEach(this::checkRejected);
    }

    private List<SolvedTest> solved() {
        return Lists.map(readable, TestFacts::solved);
    }

    private List<SolutionResult> judgeWrongSolutions() {
        List<CacheKey> keys = Lists.map(readable, TestFacts::key);
        Judge judge = new Judge(task, solved(), CacheKey.of(task.cache().checkingKey(), keys), task.runSettings());
        return judge.checkOwn(solution -> solution.expected().mustFail());
    }

    private void checkRejected(SolutionResult result) {
        String path = result.solution().path();
        if (result.survives()) {
            String message = result.solution().points() == null ? "no test rejects " + path : result.pointsSummary();
            gaps.put(new Goal(Goal.Kind.PROGRAM, path), message);
        } else if (result.compileError() != null) {
            findings.add(Diagnostic.error("solution", path, result.summary()));
        } else if (result.hasTooFewPoints()) {
            findings.add(Diagnostic.error("solution", path, result.pointsSummary() + ": " + result.summary()));
        }
    }

    /** The problem's own suite, whether or not that is what was audited. */
    public Suite suite() {
        return suite;
    }

    /** A row for each solution that was judged. */
    public List<ResultGrid.Row> solutions() {
        return Lists.map(results, result -> ResultGrid.ownRow(result, false));
    }

    /** True if a self-test has failed so badly that the suite must not be stored. */
    public boolean hasFatalFault() {
        return selfTests.firstFatal().isPresent();
    }

    /** Runs mutants of an accepted source on the tests. Each wrong one that passes is a gap. */
    public void mutate(Source source, OptionalLong budgetMillis) {
        mutation = new MutationTesting(task, source, solved(), suite.seed(), budgetMillis);
        mutation.survivors().forEach(edit -> gaps.put(new Goal(Goal.Kind.MUTANT, edit), "no test rejects " + edit));
    }

    /** New tests that close gaps, and the names of the gaps that they leave open. */
    public record NewTests(List<BuiltTest> tests, List<String> stillOpen) {}

    /** Makes tests that close the gaps. The budget limits the search against each surviving solution. */
    public NewTests strengthen(OptionalLong budgetMillis) {

        if (gaps.isEmpty()) {
            return new NewTests(List.of(), List.of());
        }
        try (Strengthener strengthener = new Strengthener(goals, readable, mutation, budgetMillis)) {
            Lists.filter(wrongSolutions, SolutionResult::survives).forEach(strengthener::addSurvivor);
            return strengthener.closeGaps(List.copyOf(gaps.keySet()), List.copyOf(counterexamples.values()));
        }
    }

    public AuditReport report() {
        List<AuditReport.Fault> faults = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Diagnostic finding : findings) {
            if (finding.severity() == Diagnostic.Severity.WARNING) {
                warnings.add(finding.message());
            } else {
                String test = selfTests.findings().contains(finding) ? task.id() : finding.subject();
                faults.add(new AuditReport.Fault(test, finding.kind(), Escaper.text(finding.message())));
            }
        }
        MutationReport mutants = mutation == null ? null : mutation.report();
        boolean strengthTried = !task.mistakes().known().isEmpty()
                || (mutants != null && mutants.anyIsWrong())
                || wrongSolutions.stream().anyMatch(result -> !result.results().isEmpty());
        String strength = !gaps.isEmpty() ? "weak" : strengthTried ? "strong" : "untried";
        return new AuditReport(
                task.id(),
                task.limits().name(),
                faults.isEmpty() ? strength : gaps.isEmpty() ? "faulty" : "faulty and weak",
                faults.isEmpty() && gaps.isEmpty(),
                readable.stream().mapToLong(TestFacts::cases).sum(),
                goals.outcomes(readable),
                faults,
                Lists.map(gaps.entrySet(), gap -> gap.getKey().asGap(gap.getValue(), null)),
                notAsked,
                tests,
                Histogram.ofEachVariable(task.limits(), readable),
                Lists.map(task.features(), this::coverageOf),
                Lists.map(task.mistakes().known(), this::coverageOf),
                Lists.map(wrongSolutions, result -> ResultGrid.ownRow(result, true)),
                Lists.map(task.subtasks(), this::coverageOf),
                mutants,
                selfTests.performed(),
                warnings,
                strengthTried,
                task.inputRules().validators().isEmpty());
    }

    private AuditReport.FeatureCoverage coverageOf(Feature<?> feature) {
        boolean occurs = readable.stream().anyMatch(test -> test.features.contains(feature.name()));
        Map<String, Integer> deciding = testsMeeting(new Goal(Goal.Kind.FEATURE, feature.name()));
        String first = deciding.keySet().stream().findFirst().orElse(null);
        return new AuditReport.FeatureCoverage(feature.name(), occurs, first);
    }

    private AuditReport.MistakeCoverage coverageOf(Mistakes.Known mistake) {
        List<CaseValues> cases = counterexamples.get(mistake.name());
        String input = cases == null ? null : task.requireFormat().text(cases);
        Map<String, Integer> rejecting = testsMeeting(new Goal(Goal.Kind.MISTAKE, mistake.name()));
        return new AuditReport.MistakeCoverage(mistake.name(), mistake.description(), rejecting, input);
    }

    private AuditReport.SubtaskCoverage coverageOf(SubtaskDefinition subtask) {
        List<Goal> wanted = new ArrayList<>(List.of(Goal.anyTestIn(subtask), Goal.fullSizeIn(subtask.name())));
        wanted.addAll(Goal.boundsOf(subtask, task.limits()).keySet());
        wanted.retainAll(gaps.keySet());
        List<SolutionResult> passing =
                Lists.filter(wrongSolutions, each -> each.score().passes(subtask));
        List<String> passedBy = Lists.map(passing, result -> result.solution().path());
        int count = testsMeeting(Goal.anyTestIn(subtask)).size();
        return new AuditReport.SubtaskCoverage(subtask.name(), subtask.points(), count, wanted.size(), passedBy);
    }

    /** The names of the tests that meet a goal, each with the first case that does. */
    private Map<String, Integer> testsMeeting(Goal goal) {
        Map<String, Integer> meeting = new LinkedHashMap<>();
        Lists.filter(readable, test -> test.meets(goal))
                .forEach(test -> meeting.put(test.name(), test.metGoals.get(goal)));
        return meeting;
    }

    @Override
    public void close() {
        if (mutation != null) {
            mutation.close();
        }
    }
}
