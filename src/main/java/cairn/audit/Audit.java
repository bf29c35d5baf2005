package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.audit.selftest.SelfTests;
import cairn.exec.source.Source;
import cairn.input.CaseValues;
import cairn.judge.Judge;
import cairn.judge.SolutionResult;
import cairn.problem.Mistakes;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.stress.mutation.Mutation;
import cairn.stress.mutation.MutationReport;
import cairn.suite.Suite;
import cairn.support.cache.CacheKey;
import cairn.support.message.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Measures a set of tests against what its problem's plugins say strong data does. It knows no problem itself. */
public final class Audit implements AutoCloseable {
    private final Task task;
    private final AuditGoals goals;
    private final List<TestCoverage> tests;
    private final List<TestCoverage> readable;
    private final List<AuditReport.Fault> faults = new ArrayList<>();
    private final List<Goal> gaps = new ArrayList<>();
    private final List<Goal> notAsked = new ArrayList<>();
    private final Map<String, List<CaseValues>> witnesses;
    private final List<SolutionResult> results;

    /** Those of the results that are of wrong and slow solutions. */
    private final List<SolutionResult> programs;

    private final SelfTests trials;
    private final List<SolvedTest> solved;
    private @Nullable Mutation mutation;

    /** Audits these files or, given none, the problem's own suite, whose limits may be those of a {@link ComparisonLimits}. */
    public Audit(Limits limits, Suite own, @Nullable TestFiles files) {
        this(limits, own, files, null);
    }

    /** Audits a suite on which all its problem's solutions have been judged already. */
    public Audit(Suite own, List<SolutionResult> judged) {
        this(own.task().limits(), own, null, judged);
    }

    private Audit(Limits limits, Suite own, @Nullable TestFiles files, @Nullable List<SolutionResult> judged) {
        this.task = own.task().under(limits);
        task.workers().begin("measuring the tests");
        this.goals = new AuditGoals(task, own);
        this.tests = files == null ? goals.ownCoverage() : goals.measurePairs(files.pairs());
        this.readable = tests.stream().filter(test -> test.isReadable()).toList();
        tests.forEach(test -> faults.addAll(test.faults));
        faults.addAll(FileFaults.duplicates(
                files == null && task.tests().areImported()
                        ? readable.subList(own.samples().size(), readable.size())
                        : readable));
        if (files != null) {
            faults.addAll(FileFaults.ofFiles(files));
        }
        List<Goal> missed = goals.missedBy(readable);
        List<Mistakes.Known> survivors = task.mistakes().known().stream()
                .filter(mistake -> missed.contains(new Goal(Goal.Kind.MISTAKE, mistake.name())))
                .toList();
        this.witnesses = Counterexamples.of(own, survivors);
        for (Goal goal : missed) {
            boolean shown = goal.kind() == Goal.Kind.MISTAKE && witnesses.containsKey(goal.name());
            (goals.isAsked(goal, shown) ? gaps : notAsked).add(goal);
        }
        this.trials = SelfTests.all(own);
        trials.findings().stream()
                .filter(flaw -> flaw.severity() != Diagnostic.Severity.WARNING)
                .forEach(flaw -> faults.add(new AuditReport.Fault(task.id(), flaw.kind(), flaw.message())));

        this.solved = readable.stream().map(test -> requireNonNull(test.solved)).toList();
        this.results = judged != null
                ? judged
                : judge().checkOwn(solution -> solution.expected().mustFail());
        this.programs = results.stream()
                .filter(result -> result.solution().expected().mustFail()
                        && !result.solution().bundled())
                .toList();
        programs.forEach(this::weigh);
    }

    private Judge judge() {
        CacheKey key = CacheKey.of(
                task.cache().checkingKey(),
                readable.stream()
                        .map(test -> List.of(test.name, test.fingerprint, test.subtasks))
                        .toList(),
                solved.stream().map(SolvedTest::answer).toList());
        return new Judge(task, solved, key, task.runSettings());
    }

    private void weigh(SolutionResult program) {
        if (program.survives()) {
            gaps.add(new Goal(Goal.Kind.PROGRAM, program.solution().path()));
        } else if (program.compileError() != null) {
            faults.add(new AuditReport.Fault(program.solution().path(), "solution", program.summary()));
        } else if (program.fallsShort()) {
            faults.add(new AuditReport.Fault(
                    program.solution().path(), "solution", program.pointsSummary() + ": " + program.summary()));
        }
    }

    /**
     * What a report rests on. Its files last as long as the audit's scratch folder.
     *
     * @param own the problem's own suite, whether or not that was audited
     * @param tests those that could be read
     */
    public record Evidence(Task task, Suite own, List<SolvedTest> tests, List<SolutionResult> results) {}

    public Evidence evidence() {
        return new Evidence(task, goals.own, solved, results);
    }

    /** Whether the jury's own work has a flaw for which no test may be written. */
    public boolean forbidsWriting() {
        return trials.findings().stream().anyMatch(flaw -> flaw.severity() == Diagnostic.Severity.FATAL);
    }

    /** Also looks for edits of an accepted source that the tests let through. */
    public void mutate(Source source, OptionalLong budgetMillis) {
        mutation = new Mutation(task, source, solved, goals.own.seed(), budgetMillis);
        mutation.survivors().forEach(edit -> gaps.add(new Goal(Goal.Kind.MUTANT, edit)));
    }

    /** Tests that close the gaps, and the gaps that are left even so. */
    public record Remedy(List<BuiltTest> tests, List<String> stillOpen) {}

    /** Up to five tests for the goals, one for each surviving program that a search within the budget rejects, and few for the mutants. */
    public Remedy strengthen(OptionalLong budgetMillis) {
        if (gaps.isEmpty()) {
            return new Remedy(List.of(), List.of());
        }
        List<SolutionResult> survivors =
                programs.stream().filter(SolutionResult::survives).toList();
        try (GapSearch hunter = new GapSearch(task, survivors, goals.own.seed())) {
            return new Strengthener(goals, readable, gaps, hunter, mutation)
                    .remedy(new Shares(goals, gaps, witnesses), budgetMillis);
        }
    }

    public AuditReport report() {
        ReportRows rows = new ReportRows(task, goals, readable, gaps, programs, witnesses);
        MutationReport mutants = mutation == null ? null : mutation.report();
        String verdict = faults.isEmpty()
                ? (gaps.isEmpty() ? "strong" : "weak")
                : (gaps.isEmpty() ? "faulty" : "faulty and weak");
        return new AuditReport(
                task.id(),
                task.limits().name(),
                verdict,
                faults.isEmpty() && gaps.isEmpty(),
                readable.stream().mapToLong(test -> test.cases).sum(),
                goals.outcomes(readable),
                faults,
                gaps.stream().map(rows::gap).toList(),
                notAsked.stream().map(rows::gap).toList(),
                tests.stream().map(rows::row).toList(),
                task.limits().variables().stream()
                        .filter(variable ->
                                !(variable.kind() instanceof Kind.Graph || variable.kind() instanceof Kind.Grid))
                        .map(rows::row)
                        .toList(),
                task.features().stream().map(rows::row).toList(),
                task.mistakes().known().stream().map(rows::row).toList(),
                programs.stream().map(rows::row).toList(),
                task.subtasks().stream().map(rows::row).toList(),
                mutants,
                trials.tried(),
                trials.findings().stream()
                        .filter(flaw -> flaw.severity() == Diagnostic.Severity.WARNING)
                        .map(Diagnostic::message)
                        .toList(),
                !task.mistakes().known().isEmpty()
                        || (mutants != null && mutants.anyIsWrong())
                        || programs.stream()
                                .anyMatch(program -> !program.results().isEmpty()),
                task.inputRules().validators().isEmpty());
    }

    @Override
    public void close() {
        if (mutation != null) {
            mutation.close();
        }
    }
}
