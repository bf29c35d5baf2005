package cairn.judge;

import static java.util.Objects.requireNonNull;

import cairn.exec.PrecompiledHeaders;
import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.CacheKey;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;

/**
 * Runs solutions on a set of tests.
 *
 * @param testsKey stands for the tests and their jury. With it, a solution that has once done on them what is expected
 *     of it is not run again until it changes. One that has not may be random, and always runs again
 */
public record Judge(Task task, List<SolvedTest> tests, CacheKey testsKey, RunSettings rules) {
    /** What ends a solution's run or, if there are subtasks, those of the test at hand. */
    private enum Until {
        FAILURE,
        BROKEN_LIMIT,
        LAST_TEST;

        boolean isReachedBy(TestResult result) {
            return this == FAILURE
                    ? result.failed()
                    : result.verdict() == Verdict.JE
                            || (this == BROKEN_LIMIT && result.verdict().exceedsALimit());
        }
    }

    private record Runs(Map<String, TestResult> results, List<String> notes) {}

    /** Judges each solution. Unless {@code keepGoing}, exceeding a limit ends its run. */
    public List<SolutionResult> judgeAll(List<Solution> solutions, boolean keepGoing) {
        List<Source> sources = solutions.stream().map(Solution::source).toList();
        Iterator<Program> programs;
        task.workers().begin("compiling");
        try (PrecompiledHeaders shared = new PrecompiledHeaders(sources, rules)) {
            programs = task.workers()
                    .map(
                            sources,
                            source -> Uncheck.get(() -> Program.compile(source, rules, () -> shared.flagsFor(source))))
                    .iterator();
        }
        return solutions.stream()
                .map(solution -> judge(solution, programs.next(), keepGoing ? Until.LAST_TEST : Until.BROKEN_LIMIT))
                .toList();
    }

    /** The same for all the problem's own solutions. One that cannot be run here says why. */
    public List<SolutionResult> judgeOwn() {
        Map<Solution, SolutionResult> results = new LinkedHashMap<>();
        for (Solution solution : task.solutions()) {
            try {
                solution.source().requireUsable();
            } catch (UsageException cannotRun) {
                results.put(solution, notRun(solution, cannotRun));
            }
        }
        judgeAll(
                        task.solutions().stream()
                                .filter(solution -> !results.containsKey(solution))
                                .toList(),
                        false)
                .forEach(result -> results.put(result.solution(), result));
        return task.solutions().stream()
                .map(solution -> requireNonNull(results.get(solution)))
                .toList();
    }

    private static SolutionResult notRun(Solution solution, UsageException why) {
        return new SolutionResult(solution, Map.of(), new Score(List.of()), List.of(), false, null, why.getMessage());
    }

    /** Judges the problem's own solutions that are wanted, up to the first failure in each subtask. cairn's tests hold its own. */
    public List<SolutionResult> checkOwn(Predicate<Solution> wanted) {
        return task.solutions().stream()
                .filter(solution -> !solution.bundled() && wanted.test(solution))
                .map(this::check)
                .toList();
    }

    private SolutionResult check(Solution solution) {
        try {
            solution.source().requireUsable();
            return judge(solution, Uncheck.apply(Program::compile, solution.source(), rules), Until.FAILURE);
        } catch (UsageException cannotRun) {
            return notRun(solution, cannotRun);
        }
    }

    /** Closes the program. */
    private SolutionResult judge(Solution solution, Program program, Until until) {
        try (program) {
            if (program.compileError().isPresent()) {
                return result(solution, program, new Runs(Map.of(), List.of()), false);
            }
            AtomicBoolean cached = new AtomicBoolean(true);
            Runs runs = task.cache()
                    .get(
                            () -> CacheKey.of(testsKey, new CacheKey(program.fingerprint()), solution.path(), until),
                            Runs.class,
                            () -> {
                                cached.set(false);
                                return run(program, until);
                            },
                            found -> result(solution, program, found, true).isAsExpected());
            return result(solution, program, runs, cached.get());
        }
    }

    private SolutionResult result(Solution solution, Program program, Runs runs, boolean remembered) {
        Score score = Score.of(task.subtasks(), tests, runs.results);
        return new SolutionResult(
                solution,
                runs.results,
                score,
                runs.notes,
                remembered,
                program.compileError().orElse(null),
                null);
    }

    private Runs run(Program program, Until until) {
        task.workers().begin("running " + program.name());
        Map<String, Integer> endedAt = new ConcurrentHashMap<>();
        List<Integer> indices = IntStream.range(0, tests.size()).boxed().toList();
        List<Optional<TestResult>> results = task.workers().map(indices, index -> {
            if (!isOpen(index, endedAt)) {
                return Optional.empty();
            }
            TestResult result = runOn(tests.get(index), program, until);
            if (until.isReachedBy(result)) {
                groupsOf(index).stream()
                        .filter(group -> result.verdict() == Verdict.JE || !goesOn(group, result))
                        .forEach(group -> endedAt.merge(group, index, Math::min));
            }
            return Optional.of(result);
        });
        // What a worker ran ahead is dropped, so that the result does not depend on their number.
        Map<String, TestResult> counted = new LinkedHashMap<>();
        indices.stream()
                .filter(index -> isOpen(index, endedAt))
                .forEach(index ->
                        counted.put(tests.get(index).name(), results.get(index).orElseThrow()));
        return new Runs(counted, program.notes(counted.values().stream().anyMatch(TestResult::failed)));
    }

    /** Where solutions are marked, one that breaks the checker must not cost the others their marks. */
    private TestResult runOn(SolvedTest test, Program program, Until until) {
        try {
            return task.type().judge(program, test, program.timeMillis());
        } catch (JuryException fault) {
            if (until == Until.FAILURE) {
                throw fault;
            }
            return TestResult.of(fault);
        }
    }

    /** A test is run only if one of its subtasks is still open. */
    private boolean isOpen(int index, Map<String, Integer> endedAt) {
        return groupsOf(index).stream().anyMatch(group -> index <= endedAt.getOrDefault(group, index));
    }

    private List<String> groupsOf(int index) {
        List<String> subtasks = tests.get(index).subtasks();
        return subtasks.isEmpty() ? List.of("") : subtasks;
    }

    /** Whether a subtask's later tests can still change its points. */
    private boolean goesOn(String group, TestResult failure) {
        return task.subtasks().stream()
                .anyMatch(subtask -> subtask.name().equals(group) && (subtask.byTest() || failure.share() > 0));
    }
}
