package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.exec.Program;
import cairn.input.CaseValues;
import cairn.judge.SolutionResult;
import cairn.problem.Expectation;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.stress.CandidateRunner;
import cairn.stress.Counterexample;
import cairn.stress.StressTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** Tries new tests on the wrong and slow programs that a suite lets through, and searches for more. Each goes by its path. */
final class GapSearch implements AutoCloseable {
    private static final long DEFAULT_BUDGET_MILLIS = 20_000;

    private record Survivor(SolutionResult result, Program program, Map<BuiltTest, Boolean> failed) {}

    private final Task task;
    private final long seed;

    private final Map<String, Survivor> survivors = new HashMap<>();

    GapSearch(Task task, List<SolutionResult> results, long seed) {
        this.task = task;
        this.seed = seed;

        for (SolutionResult result : results) {
            Program program = Uncheck.apply(Program::compile, result.solution().source(), task.runSettings());
            survivors.put(result.solution().path(), new Survivor(result, program, new HashMap<>()));
        }
    }

    /** Whether these tests reject it, or bring it down to its stated points. */
    boolean isRejected(String path, List<BuiltTest> tests) {
        Survivor survivor = requireNonNull(survivors.get(path));
        Integer points = survivor.result.solution().points();
        return points == null
                ? tests.stream().anyMatch(test -> fails(survivor, test))
                : passed(survivor, tests).stream()
                                .mapToInt(SubtaskDefinition::points)
                                .sum()
                        <= points;
    }

    private boolean fails(Survivor survivor, BuiltTest test) {
        Program program = survivor.program;
        return survivor.failed.computeIfAbsent(
                test,
                fresh -> task.type()
                        .judge(program, test.solved(), program.timeMillis())
                        .failed());
    }

    private List<SubtaskDefinition> passed(Survivor survivor, List<BuiltTest> tests) {
        return task.subtasks().stream()
                .filter(survivor.result.score()::includes)
                .filter(subtask -> tests.stream()
                        .noneMatch(test -> test.subtasks().contains(subtask.name()) && fails(survivor, test)))
                .toList();
    }

    /** Hands over the inputs that it finds, for as long as the tests so far do not reject the program. */
    void hunt(String path, OptionalLong budget, Supplier<List<BuiltTest>> tests, Consumer<List<CaseValues>> found) {
        Survivor survivor = requireNonNull(survivors.get(path));
        long millis = budget.orElse(DEFAULT_BUDGET_MILLIS);
        if (survivor.result.solution().points() == null && !isRejected(path, tests.get())) {
            search(task, survivor, millis).ifPresent(found);
            return;
        }
        // The last subtasks are the hardest, and so the likeliest to have been passed by luck.
        List<SubtaskDefinition> hardestFirst = new ArrayList<>(passed(survivor, tests.get()));
        Collections.reverse(hardestFirst);
        for (SubtaskDefinition subtask : hardestFirst) {
            if (!isRejected(path, tests.get()) && passed(survivor, tests.get()).contains(subtask)) {
                task.within(subtask)
                        .flatMap(narrow -> search(narrow, survivor, millis / hardestFirst.size()))
                        .ifPresent(found);
            }
        }
    }

    /** An input shrunk until it is only just too slow would pass on a faster machine. */
    private Optional<List<CaseValues>> search(Task within, Survivor survivor, long millis) {
        boolean slow = survivor.result.solution().expected() == Expectation.TIME_LIMIT_EXCEEDED;
        try (CandidateRunner runner = new CandidateRunner(within, survivor.program)) {
            return new StressTest(runner, slow ? StressTest.Suspicion.SLOWNESS : StressTest.Suspicion.ANYTHING)
                    .find(List.of(), seed, millis)
                    .map(found -> found.outcome().verdict().exceedsALimit() ? found : runner.shrink(found, millis / 2))
                    .map(Counterexample::cases);
        }
    }

    @Override
    public void close() {
        survivors.values().forEach(survivor -> survivor.program.close());
    }
}
