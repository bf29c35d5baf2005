package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.api.Feature;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.cache.Fingerprint;
import cairn.io.Scratch;
import cairn.judge.Judge;
import cairn.judge.SolutionResult;
import cairn.message.Words;
import cairn.mutation.Mutation;
import cairn.problem.KnownMistake;
import cairn.problem.PosedProblem;
import cairn.problem.ScoredSubtask;
import cairn.problem.TestResult;
import cairn.source.Source;
import cairn.store.BuiltTest;
import cairn.store.SolvedTest;
import cairn.store.TestFiles;
import cairn.suite.Suite;
import cairn.text.Tape;
import cairn.trial.Flaw;
import cairn.trial.JuryTrials;
import cairn.work.Workers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures a set of tests against what its problem's plugins say strong data does. It knows no problem itself. */
public final class Audit implements AutoCloseable {
    private final PosedProblem posed;
    private final AuditGoals goals;
    private final List<TestCoverage> tests;
    private final List<TestCoverage> readable;
    private final List<AuditReport.Fault> faults = new ArrayList<>();
    private final List<Goal> gaps = new ArrayList<>();
    private final List<Goal> notAsked = new ArrayList<>();
    private final Map<String, List<Tape>> witnesses;
    private final List<SolutionResult> results;

    /** Those of the results that are of wrong and slow solutions. */
    private final List<SolutionResult> programs;

    private final JuryTrials trials;
    private final Workers workers;
    private final List<SolvedTest> solved;
    private @Nullable Mutation mutation;

    /** Audits these files or, given none, the problem's own suite, whose limits may be those of a {@link ComparisonLimits}. */
    public Audit(Limits limits, Suite own, @Nullable TestFiles files, Scratch scratch, Workers workers) {
        this(limits, own, files, null, scratch, workers);
    }

    /** Audits a suite on which all its problem's solutions have been judged already. */
    public Audit(Suite own, List<SolutionResult> judged, Scratch scratch, Workers workers) {
        this(own.posed().limits(), own, null, judged, scratch, workers);
    }

    private Audit(
            Limits limits,
            Suite own,
            @Nullable TestFiles files,
            @Nullable List<SolutionResult> judged,
            Scratch scratch,
            Workers workers) {
        this.posed = own.posed().under(limits);
        this.workers = workers;
        workers.begin("measuring the tests");
        this.goals = new AuditGoals(posed, own, scratch, workers);
        this.tests = files == null ? goals.ownCoverage() : goals.measurePairs(files.pairs());
        this.readable = tests.stream().filter(test -> test.isReadable()).toList();
        tests.forEach(test -> faults.addAll(test.faults));
        faults.addAll(FileFaults.duplicates(
                files == null && posed.parts().keepsAnswers()
                        ? readable.subList(own.samples().size(), readable.size())
                        : readable));
        if (files != null) {
            faults.addAll(FileFaults.ofFiles(files));
        }
        List<Goal> missed = goals.missedBy(readable);
        List<KnownMistake> survivors = posed.answers().mistakes().stream()
                .filter(mistake -> missed.contains(new Goal(Goal.Kind.MISTAKE, mistake.name())))
                .toList();
        this.witnesses = Witnesses.of(own, survivors, workers);
        for (Goal goal : missed) {
            boolean shown = goal.kind() == Goal.Kind.MISTAKE && witnesses.containsKey(goal.name());
            (goals.isAsked(goal, shown) ? gaps : notAsked).add(goal);
        }
        this.trials = JuryTrials.all(own, workers);
        trials.flaws().stream()
                .filter(flaw -> flaw.severity() != Flaw.Severity.WARNING)
                .forEach(flaw -> faults.add(new AuditReport.Fault(posed.id(), flaw.kind(), flaw.message())));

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
        Optional<String> key = posed.answers()
                .fingerprint()
                .map(known -> known
                        + Fingerprint.of(readable.stream()
                                .map(test -> test.name + test.fingerprint)
                                .toList()));
        return new Judge(posed, solved, key, posed.rules(), workers);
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
    public record Evidence(PosedProblem posed, Suite own, List<SolvedTest> tests, List<SolutionResult> results) {}

    public Evidence evidence() {
        return new Evidence(posed, goals.own, solved, results);
    }

    /** Whether the jury's own work has a flaw for which no test may be written. */
    public boolean forbidsWriting() {
        return trials.flaws().stream().anyMatch(flaw -> flaw.severity() == Flaw.Severity.FATAL);
    }

    /** Also looks for edits of an accepted source that the tests let through. */
    public void mutate(Source source, OptionalLong budgetMillis) {
        mutation = new Mutation(posed, source, solved, goals.own.seed(), budgetMillis, goals.scratch, workers);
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
        try (Hunter hunter = new Hunter(posed, survivors, goals.own.seed(), workers)) {
            return new Strengthener(goals, readable, gaps, hunter, mutation)
                    .remedy(new Shares(goals, gaps, witnesses), budgetMillis);
        }
    }

    public AuditReport report() {
        String verdict = faults.isEmpty()
                ? (gaps.isEmpty() ? "strong" : "weak")
                : (gaps.isEmpty() ? "faulty" : "faulty and weak");
        return new AuditReport(
                posed.id(),
                posed.limits().name(),
                verdict,
                faults.isEmpty() && gaps.isEmpty(),
                readable.stream().mapToLong(test -> test.cases).sum(),
                goals.outcomes(readable),
                faults,
                gaps.stream().map(this::gap).toList(),
                notAsked.stream().map(this::gap).toList(),
                tests.stream().map(Audit::row).toList(),
                posed.limits().variables().stream()
                        .filter(variable ->
                                !(variable.kind() instanceof Kind.Graph || variable.kind() instanceof Kind.Grid))
                        .map(this::row)
                        .toList(),
                posed.features().stream().map(this::row).toList(),
                posed.answers().mistakes().stream().map(this::row).toList(),
                programs.stream().map(Audit::row).toList(),
                posed.subtasks().stream().map(this::row).toList(),
                mutation == null ? null : mutation.report(),
                trials.tried(),
                trials.flaws().stream()
                        .filter(flaw -> flaw.severity() == Flaw.Severity.WARNING)
                        .map(Flaw::message)
                        .toList(),
                !posed.answers().mistakes().isEmpty()
                        || mutation != null
                        || programs.stream()
                                .anyMatch(program -> !program.results().isEmpty()),
                posed.parts().vouching().isMissing());
    }

    private AuditReport.Gap gap(Goal goal) {
        String message = switch (goal.kind()) {
            case BOUND, SUBTASK -> "never reached: " + goal.name();
            case FEATURE -> (isReached(goal.name()) ? "never decides an answer: " : "never reached: ") + goal.name();
            case BALANCE ->
                "too rare: " + goal.name() + " is the outcome of "
                        + Words.count(goals.outcomes(readable).getOrDefault(goal.name(), 0), "case")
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

    private static AuditReport.TestRow row(TestCoverage test) {
        return new AuditReport.TestRow(
                test.name,
                test.isReadable(),
                test.isReadable() ? test.cases : 0,
                test.isReadable() ? test.outcomes : Map.of());
    }

    private static AuditReport.ProgramRow row(SolutionResult program) {

        return new AuditReport.ProgramRow(
                program.solution().path(),
                program.failedTest(),
                program.failure().map(TestResult::verdict).orElse(null),
                program.failure().map(TestResult::message).orElse(null),
                program.obstacle(),
                program.score().parts().isEmpty() ? null : program.score().points(),
                program.survives());
    }

    private AuditReport.SubtaskRow row(ScoredSubtask subtask) {
        return new AuditReport.SubtaskRow(
                subtask.name(),
                subtask.points(),
                readable.stream()
                        .filter(test -> test.subtasks.contains(subtask.name()))
                        .count(),
                Stream.concat(
                                Stream.of(Goal.anyTestIn(subtask), Goal.fullSizeIn(subtask.name())),
                                Goal.boundsOf(subtask, posed.limits()).keySet().stream())
                        .filter(gaps::contains)
                        .count(),
                programs.stream()
                        .filter(program -> program.score().includes(subtask))
                        .map(program -> program.solution().path())
                        .toList());
    }

    private AuditReport.VariableRow row(Variable variable) {
        Range range = posed.limits().of(variable);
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

    private AuditReport.FeatureRow row(Feature<?> feature) {
        Set<String> deciding =
                meeting(new Goal(Goal.Kind.FEATURE, feature.name())).keySet();
        return new AuditReport.FeatureRow(
                feature.name(),
                isReached(feature.name()),
                deciding.stream().findFirst().orElse(null));
    }

    private AuditReport.MistakeRow row(KnownMistake mistake) {
        List<Tape> witness = witnesses.get(mistake.name());
        String input = witness == null ? null : posed.cases().text(witness);
        return new AuditReport.MistakeRow(
                mistake.name(), mistake.description(), meeting(new Goal(Goal.Kind.MISTAKE, mistake.name())), input);
    }

    private Map<String, Integer> meeting(Goal goal) {
        Map<String, Integer> meeting = new LinkedHashMap<>();
        readable.stream()
                .filter(test -> test.met.containsKey(goal))
                .forEach(test -> meeting.put(test.name, test.met.get(goal)));
        return meeting;
    }

    @Override
    public void close() {
        if (mutation != null) {
            mutation.close();
        }
    }
}
