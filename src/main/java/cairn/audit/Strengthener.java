package cairn.audit;

import static cairn.support.Lists.concat;
import static java.util.Objects.requireNonNull;

import cairn.exec.Program;
import cairn.generate.CaseReplayer;
import cairn.generate.RoundRobin;
import cairn.input.CaseValues;
import cairn.judge.Score;
import cairn.judge.SolutionResult;
import cairn.problem.Expectation;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.stress.CandidateRunner;
import cairn.stress.StressTest;
import cairn.stress.mutation.MutationTesting;
import cairn.suite.TestMaker;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Chooses new tests that close the gaps of an audit. A test made for one gap is also tried on all the others. */
final class Strengthener implements AutoCloseable {
    private static final long DEFAULT_BUDGET_MILLIS = 20_000;

    /** The most tests for bounds, balance, features and mistakes. Surviving solutions and mutants get their own. */
    private static final int MAX_TESTS_FOR_GOALS = 5;

    /** A counterexample with more cases than this depends on their number, and a packed file has many anyway. */
    private static final int MAX_PACKED_COUNTEREXAMPLE = 5;

    /** How much of the problem's own tests is held in memory to take cases from. */
    private static final long MAX_SAMPLED_BYTES = 8 << 20;

    private record Candidate(BuiltTest test, TestFacts facts) {}

    /** A wrong solution that passes the audited tests, and its result on each new test that it was run on. */
    private record Survivor(SolutionResult audited, Program program, Map<BuiltTest, TestResult> results) {}

    private final AuditGoals goals;
    private final Task task;
    private final List<TestFacts> audited;
    private final long budgetMillis;
    private final @Nullable MutationTesting mutation;
    private final Map<String, Survivor> survivors = new HashMap<>();
    private final Map<BuiltTest, List<String>> killedMutants = new HashMap<>();

    Strengthener(AuditGoals goals, List<TestFacts> audited, @Nullable MutationTesting mutation, OptionalLong budget) {
        this.goals = goals;
        this.audited = audited;
        this.task = goals.task;
        this.budgetMillis = budget.orElse(DEFAULT_BUDGET_MILLIS);
        this.mutation = mutation;
    }

    void addSurvivor(SolutionResult result) {
        Program program = Uncheck.apply(Program::compile, result.solution().source(), task.runSettings());
        survivors.put(result.solution().path(), new Survivor(result, program, new HashMap<>()));
    }

    Audit.NewTests closeGaps(List<Goal> gaps, List<List<CaseValues>> counterexamples) {
        List<Goal> programs = Lists.filter(gaps, gap -> gap.kind() == Goal.Kind.PROGRAM);
        List<Goal> mutants = Lists.filter(gaps, gap -> gap.kind() == Goal.Kind.MUTANT);
        List<Goal> others = Lists.filter(gaps, gap -> !programs.contains(gap) && !mutants.contains(gap));
        List<Candidate> plan = new ArrayList<>();
        if (!others.isEmpty()) {
            plan.addAll(chooseFor(others, counterexamples));
        }
        programs.forEach(program -> search(requireNonNull(survivors.get(program.name())), plan));
        if (mutation != null) {
            plan.addAll(chooseGreedily(plan, candidates(mutation.counterexamples()), mutants, gaps.size()));
        }
        String advice = ", on which no failure was found; a larger --budget goes further";
        List<String> stillOpen =
                Lists.map(stillOpen(gaps, plan), gap -> gap.name() + (programs.contains(gap) ? advice : ""));
        return new Audit.NewTests(Lists.map(plan, Candidate::test), stillOpen);
    }

    /**
     * Prefers files packed with cases of the problem's own tests, since those catch unlisted mistakes too. The other
     * places go to goals that take a whole file, such as T = 1.
     */
    private List<Candidate> chooseFor(List<Goal> gaps, List<List<CaseValues>> counterexamples) {
        List<List<CaseValues>> files = task.requireFormat().replayer().pack(casesToPack(gaps, counterexamples));
        List<Candidate> packed = candidates(files.subList(0, Math.min(MAX_TESTS_FOR_GOALS, files.size())));
        List<Candidate> whole = candidates(counterexamples);
        Iterator<TestFacts> facts = goals.suiteFacts().iterator();
        goals.suite.tests().forEach(test -> whole.add(new Candidate(test, facts.next())));
        for (Goal gap : gaps) {
            Iterator<List<CaseValues>> attempts = goals.filesAimedAt(gap).iterator();
            while (countOpen(List.of(gap), whole) > 0 && attempts.hasNext()) {
                whole.addAll(candidates(List.of(attempts.next())));
            }
        }
        List<Candidate> chosen = List.of();
        for (int count = packed.size(); count >= 0 && countOpen(gaps, chosen) > 0; count--) {
            List<Candidate> start = packed.subList(0, count);
            List<Candidate> plan = concat(start, chooseGreedily(start, whole, gaps, MAX_TESTS_FOR_GOALS - count));
            chosen = countOpen(gaps, plan) < countOpen(gaps, chosen) ? plan : chosen;
        }
        return chosen;
    }

    /** Lists a case for each gap, and then one case of each own test in turn, so that any prefix is a fair sample. */
    private List<CaseValues> casesToPack(List<Goal> gaps, List<List<CaseValues>> counterexamples) {
        List<CaseValues> cases = new ArrayList<>();
        Lists.filter(counterexamples, file -> file.size() <= MAX_PACKED_COUNTEREXAMPLE)
                .forEach(cases::addAll);
        List<List<CaseValues>> sources = new ArrayList<>();
        Set<Goal> wanted = new HashSet<>(gaps);
        long bytesPerTest = MAX_SAMPLED_BYTES / Math.max(1, goals.suiteFacts().size());
        for (TestFacts test : goals.suiteFacts()) {
            // The point of a large test is its size, which a sample of its cases would lose.
            if (!test.meets(Goal.LARGE_FILE) && !test.hasHugeCases()) {
                List<CaseValues> sample =
                        task.requireFormat().firstCasesIn(test.solved().input(), bytesPerTest);
                test.metGoals.forEach((goal, number) -> {
                    if (number > 0 && number <= sample.size() && wanted.remove(goal)) {
                        cases.add(sample.get(number - 1));
                    }
                });
                sources.add(alternateLongAndShort(sample));
            }
        }
        return concat(cases, RoundRobin.of(sources));
    }

    /** Long cases hold the most items, and short ones the special cases, so two long ones alternate with a short one. */
    private static List<CaseValues> alternateLongAndShort(List<CaseValues> cases) {
        Deque<CaseValues> left = new ArrayDeque<>(Lists.sorted(cases, Comparator.comparingLong(CaseValues::weight)));
        return Lists.indexed(cases.size(), i -> i % 3 == 2 ? left.removeFirst() : left.removeLast());
    }

    /** Adds the test that closes the most gaps while one helps, and then drops the tests that later ones made needless. */
    private List<Candidate> chooseGreedily(List<Candidate> start, List<Candidate> choices, List<Goal> gaps, int max) {
        List<Candidate> taken = new ArrayList<>();
        while (taken.size() < max) {
            List<Candidate> plan = concat(start, taken);
            ToIntFunction<Candidate> openWith = choice -> countOpen(gaps, concat(plan, List.of(choice)));
            Optional<Candidate> best =
                    choices.stream().filter(choice -> isNew(choice, plan)).min(Comparator.comparingInt(openWith));
            if (best.isEmpty() || openWith.applyAsInt(best.get()) >= countOpen(gaps, plan)) {
                break;
            }
            taken.add(best.get());
        }
        int open = countOpen(gaps, concat(start, taken));
        for (Candidate early : List.copyOf(taken)) {
            List<Candidate> without = Lists.filter(taken, other -> !other.equals(early));
            taken = countOpen(gaps, concat(start, without)) <= open ? without : taken;
        }
        return taken;
    }

    private int countOpen(List<Goal> gaps, List<Candidate> plan) {
        return stillOpen(gaps, plan).size();
    }

    private List<Goal> stillOpen(List<Goal> gaps, List<Candidate> plan) {
        List<Goal> missed = goals.missedBy(auditedAnd(plan));
        return Lists.filter(gaps, gap -> switch (gap.kind()) {
            case PROGRAM -> !isRejected(requireNonNull(survivors.get(gap.name())), plan);
            case MUTANT -> plan.stream().noneMatch(each -> killedBy(each.test).contains(gap.name()));
            default -> missed.contains(gap);
        });
    }

    /** True if these tests reject a survivor, or bring it down to its stated points. */
    private boolean isRejected(Survivor survivor, List<Candidate> plan) {
        BigDecimal points = survivor.audited.solution().points();
        return points == null
                ? plan.stream().anyMatch(each -> fails(survivor, each.test))
                : pointsLeft(survivor, plan).compareTo(points) <= 0;
    }

    /** The points of a survivor once these tests are added. */
    private BigDecimal pointsLeft(Survivor survivor, List<Candidate> plan) {
        Map<String, TestResult> results = new HashMap<>(survivor.audited.results());
        List<SolvedTest> tests = new ArrayList<>(Lists.map(goals.suite.tests(), BuiltTest::solved));
        for (Candidate each : plan) {
            String name = "added " + tests.size();
            tests.add(each.test.solved().renamed(name));
            results.put(name, resultOn(survivor, each.test));
        }
        return Score.of(task.scoring().tree(tests), results).points();
    }

    private boolean fails(Survivor survivor, BuiltTest test) {
        return resultOn(survivor, test).failed();
    }

    private TestResult resultOn(Survivor survivor, BuiltTest test) {
        Program program = survivor.program;
        Function<BuiltTest, TestResult> run = built -> task.type().judge(program, built.solved(), program.timeMillis());
        return survivor.results.computeIfAbsent(test, run);
    }

    private List<SubtaskDefinition> passedSubtasks(Survivor survivor, List<Candidate> plan) {
        List<SubtaskDefinition> before = Lists.filter(task.subtasks(), survivor.audited.score()::passes);
        return Lists.filter(
                before,
                subtask -> plan.stream()
                        .noneMatch(
                                each -> each.test.subtasks().contains(subtask.name()) && fails(survivor, each.test)));
    }

    /** Adds failing inputs to the plan for as long as that does not reject the survivor. */
    private void search(Survivor survivor, List<Candidate> plan) {
        if (survivor.audited.solution().points() == null && !isRejected(survivor, plan)) {
            stressTest(task, survivor, budgetMillis, plan);
            return;
        }
        // The last subtasks are the hardest, and so the likeliest to have been passed by luck.
        List<SubtaskDefinition> passed = passedSubtasks(survivor, plan);
        for (int i = passed.size() - 1; i >= 0 && !isRejected(survivor, plan); i--) {
            if (passedSubtasks(survivor, plan).contains(passed.get(i))) {
                task.restrictedTo(passed.get(i))
                        .ifPresent(part -> stressTest(part, survivor, budgetMillis / passed.size(), plan));
            }
        }
    }

    /** An input that exceeds a limit is not shrunk: one that is only just too slow would pass on a faster machine. */
    private void stressTest(Task restricted, Survivor survivor, long millis, List<Candidate> plan) {
        boolean slow = survivor.audited.solution().expected() == Expectation.TIME_LIMIT_EXCEEDED;
        try (CandidateRunner runner = new CandidateRunner(restricted, survivor.program)) {
            new StressTest(runner, slow ? StressTest.Focus.SLOWNESS : StressTest.Focus.ANYTHING)
                    .find(List.of(), goals.suite.seed(), millis)
                    .map(input -> input.result().verdict().exceedsLimit() ? input : runner.shrink(input, millis / 2))
                    .ifPresent(input -> plan.addAll(candidates(List.of(input.cases()))));
        }
    }

    private List<String> killedBy(BuiltTest test) {
        return killedMutants.computeIfAbsent(
                test, first -> requireNonNull(mutation).rejectedBy(test.solved()));
    }

    private boolean isNew(Candidate candidate, List<Candidate> plan) {
        return auditedAnd(plan).stream().map(TestFacts::inputHash).noneMatch(candidate.facts.inputHash()::equals);
    }

    private List<TestFacts> auditedAnd(List<Candidate> plan) {
        return concat(audited, Lists.map(plan, Candidate::facts));
    }

    /** Solves and measures the files that are valid and new. */
    private List<Candidate> candidates(List<List<CaseValues>> files) {
        TestMaker maker = new TestMaker(task, goals.suite.seed());
        CaseReplayer<?> replayer = task.requireFormat().replayer();
        List<Candidate> candidates = new ArrayList<>();
        for (List<CaseValues> cases : files) {
            replayer.asFile(cases)
                    .flatMap(valid -> maker.makeIfValid(new BuiltTest.Label("strong", "closes gaps"), valid))
                    .map(test -> new Candidate(test, goals.measure(test.name(), test)))
                    .filter(candidate -> isNew(candidate, candidates))
                    .ifPresent(candidates::add);
        }
        return candidates;
    }

    @Override
    public void close() {
        survivors.values().forEach(survivor -> survivor.program.close());
    }
}
