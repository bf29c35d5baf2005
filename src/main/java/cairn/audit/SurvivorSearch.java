package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.exec.Program;
import cairn.input.CaseValues;
import cairn.judge.Score;
import cairn.judge.SolutionResult;
import cairn.problem.CaseFormat;
import cairn.problem.Expectation;
import cairn.problem.Mistakes;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.store.BuiltTest;
import cairn.stress.CandidateInputs;
import cairn.stress.CandidateRunner;
import cairn.stress.Counterexample;
import cairn.stress.Shrinker;
import cairn.stress.StressTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Searches for failing inputs of what survives an audit: known mistakes, and wrong solutions, each named by its path. */
final class SurvivorSearch implements AutoCloseable {
    private static final long DEFAULT_BUDGET_MILLIS = 20_000;

    /** Limiting the work rather than the time keeps the result the same on every machine. */
    private static final long MAX_VALUES_TRIED = 1_000_000;

    /** A compiled survivor, and its result on each new test that it was run on. */
    private record Survivor(Solution solution, Score score, Program program, Map<BuiltTest, TestResult> results) {}

    private final Task task;
    private final long seed;
    private final long budgetMillis;
    private final Map<String, Survivor> survivors = new HashMap<>();

    SurvivorSearch(Task task, List<SolutionResult> results, long seed, OptionalLong budgetMillis) {
        this.task = task;
        this.seed = seed;
        this.budgetMillis = budgetMillis.orElse(DEFAULT_BUDGET_MILLIS);
        for (SolutionResult result : results) {
            Solution solution = result.solution();
            Program program = Uncheck.apply(Program::compile, solution.source(), task.runSettings());
            survivors.put(solution.path(), new Survivor(solution, result.score(), program, new HashMap<>()));
        }
    }

    /** True if these tests reject a survivor, or bring it down to its stated points. */
    boolean isRejected(String path, List<BuiltTest> tests) {
        Survivor survivor = requireNonNull(survivors.get(path));
        Integer points = survivor.solution.points();
        if (points == null) {
            return tests.stream().anyMatch(test -> fails(survivor, test));
        }
        List<SubtaskDefinition> passed = passedSubtasks(survivor, tests);
        return passed.stream().mapToInt(SubtaskDefinition::points).sum() <= points;
    }

    private boolean fails(Survivor survivor, BuiltTest test) {
        Program program = survivor.program;
        Function<BuiltTest, TestResult> run = built -> task.type().judge(program, built.solved(), program.timeMillis());
        return survivor.results.computeIfAbsent(test, run).failed();
    }

    private List<SubtaskDefinition> passedSubtasks(Survivor survivor, List<BuiltTest> tests) {
        return task.subtasks().stream()
                .filter(survivor.score::passes)
                .filter(subtask -> tests.stream()
                        .noneMatch(test -> test.subtasks().contains(subtask.name()) && fails(survivor, test)))
                .toList();
    }

    /** Passes failing inputs to {@code found} for as long as the tests so far do not reject the survivor. */
    void search(String path, Supplier<List<BuiltTest>> tests, Consumer<List<CaseValues>> found) {
        Survivor survivor = requireNonNull(survivors.get(path));
        if (survivor.solution.points() == null && !isRejected(path, tests.get())) {
            stressTest(task, survivor, budgetMillis, found);
            return;
        }
        // The last subtasks are the hardest, and so the likeliest to have been passed by luck.
        List<SubtaskDefinition> passed = passedSubtasks(survivor, tests.get());
        for (int i = passed.size() - 1; i >= 0 && !isRejected(path, tests.get()); i--) {
            if (passedSubtasks(survivor, tests.get()).contains(passed.get(i))) {
                task.restrictedTo(passed.get(i))
                        .ifPresent(part -> stressTest(part, survivor, budgetMillis / passed.size(), found));
            }
        }
    }

    /** An input that exceeds a limit is not shrunk: one that is only just too slow would pass on a faster machine. */
    private void stressTest(Task restricted, Survivor survivor, long millis, Consumer<List<CaseValues>> found) {
        boolean slow = survivor.solution.expected() == Expectation.TIME_LIMIT_EXCEEDED;
        try (CandidateRunner runner = new CandidateRunner(restricted, survivor.program)) {
            new StressTest(runner, slow ? StressTest.Focus.SLOWNESS : StressTest.Focus.ANYTHING)
                    .find(List.of(), seed, millis)
                    .map(input -> input.result().verdict().exceedsLimit() ? input : runner.shrink(input, millis / 2))
                    .ifPresent(input -> found.accept(input.cases()));
        }
    }

    @Override
    public void close() {
        survivors.values().forEach(survivor -> survivor.program.close());
    }

    /** Returns the smallest failing input found for each known mistake among the missed goals, by the mistake's name. */
    static Map<String, List<CaseValues>> findCounterexamples(Suite suite, List<Goal> missed) {
        Task task = suite.task();
        List<Mistakes.Known> mistakes = Lists.filter(
                task.mistakes().known(), each -> missed.contains(new Goal(Goal.Kind.MISTAKE, each.name())));
        Map<String, List<CaseValues>> byName = new LinkedHashMap<>();
        if (!mistakes.isEmpty()) {
            List<List<CaseValues>> small = new CandidateInputs(task).small(suite.seed());
            Function<Mistakes.Known, Optional<List<CaseValues>>> search =
                    mistake -> task.code().onFile("a drawn input", () -> findCounterexample(suite, mistake, small));
            Iterator<Optional<List<CaseValues>>> found = task.code()
                    .allowedWorkers(task.workers())
                    .map(mistakes, search)
                    .iterator();
            mistakes.forEach(mistake -> found.next().ifPresent(cases -> byName.put(mistake.name(), cases)));
        }
        return byName;
    }

    private static Optional<List<CaseValues>> findCounterexample(
            Suite suite, Mistakes.Known mistake, List<List<CaseValues>> small) {
        CaseFormat<?> format = suite.task().requireFormat();
        // The built tests may be huge, so each is read only when it is needed.
        return Stream.concat(small.stream(), suite.solved().stream().map(test -> format.casesIn(test.input())))
                .map(file -> new Counterexample(file, mistake.run().apply(file), false))
                .filter(tried -> tried.result().failed())
                .findFirst()
                .flatMap(failure -> shrink(suite.task(), mistake, failure));
    }

    /** Returns empty for an input too long to try even twice: it would not help a reader, and would fill the memory. */
    private static Optional<List<CaseValues>> shrink(Task task, Mistakes.Known mistake, Counterexample failure) {
        List<CaseValues> upToFailure =
                failure.cases().subList(0, failure.result().caseNumber());
        if (CandidateRunner.weight(upToFailure) > MAX_VALUES_TRIED / 2) {
            return Optional.empty();
        }
        List<CaseValues> cases =
                task.requireFormat().replayer().asFile(upToFailure).orElse(failure.cases());
        Counterexample start = new Counterexample(cases, failure.result(), false);
        Shrinker shrinker = new Shrinker(task, mistake.run(), start, tried -> tried < MAX_VALUES_TRIED);
        return Optional.of(shrinker.shrink().cases());
    }
}
