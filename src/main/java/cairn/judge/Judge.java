package cairn.judge;

import cairn.exec.CompileError;
import cairn.exec.PrecompiledHeaders;
import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.problem.Inputs;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.support.cache.CacheKey;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/**
 * Compiles solutions, and runs them on a set of tests.
 *
 * @param testsKey the cache key of the tests and their checker. A result that is as expected is cached under it. An
 *     unexpected one may be random, so that solution always runs again
 */
public record Judge(Task task, List<SolvedTest> tests, CacheKey testsKey, RunSettings settings) {
    /** The result after which a solution skips the remaining tests or, if there are subtasks, those of that subtask. */
    private enum StopAt {
        FAILURE,
        EXCEEDED_LIMIT,
        JURY_ERROR;

        boolean matches(Verdict verdict) {
            return this == FAILURE
                    ? verdict != Verdict.AC
                    : verdict == Verdict.JE || (this == EXCEEDED_LIMIT && verdict.exceedsLimit());
        }
    }

    private record Runs(Map<String, TestResult> results, List<String> notes) {}

    private record Prepared(SolvedTest test, Optional<String> repairs) {}

    /** Judges each solution. Unless {@code keepGoing}, a solution stops when it exceeds a limit. */
    public List<SolutionResult> judgeAll(List<Solution> solutions, boolean keepGoing) {
        List<Source> sources = solutions.stream().map(Solution::source).toList();
        task.workers().beginStage("compiling");
        Iterator<Program> programs;
        try (PrecompiledHeaders headers = new PrecompiledHeaders(sources, settings)) {
            IOFunction<Source, Program> compile =
                    source -> Program.compile(source, settings, () -> headers.flagsFor(source));
            programs = task.workers().map(sources, compile.asFunction()).iterator();
        }
        StopAt stop = keepGoing ? StopAt.JURY_ERROR : StopAt.EXCEEDED_LIMIT;
        return solutions.stream()
                .map(solution -> judgeAndClose(solution, programs.next(), stop))
                .toList();
    }

    /** Judges all the problem's own solutions. The result of one that cannot be run here says why. */
    public List<SolutionResult> judgeOwn() {
        Map<Solution, SolutionResult> results = new HashMap<>();
        List<Solution> runnable = new ArrayList<>();
        for (Solution solution : task.solutions()) {
            try {
                solution.source().requireUsable();
                runnable.add(solution);
            } catch (UsageException cannotRun) {
                results.put(solution, notRun(solution, cannotRun));
            }
        }
        judgeAll(runnable, false).forEach(result -> results.put(result.solution(), result));
        return task.solutions().stream().map(results::get).toList();
    }

    private static SolutionResult notRun(Solution solution, UsageException why) {
        return new SolutionResult(solution, Map.of(), new Score(List.of()), List.of(), false, null, why.getMessage());
    }

    /**
     * Judges some of the problem's own solutions, up to the first failure in each subtask. Solutions that are bundled
     * with cairn are skipped, since its own tests cover them.
     */
    public List<SolutionResult> checkOwn(Predicate<Solution> wanted) {
        return task.solutions().stream()
                .filter(solution -> !solution.bundled() && wanted.test(solution))
                .map(this::check)
                .toList();
    }

    private SolutionResult check(Solution solution) {
        try {
            solution.source().requireUsable();
            return judgeAndClose(
                    solution, Uncheck.apply(Program::compile, solution.source(), settings), StopAt.FAILURE);
        } catch (UsageException cannotRun) {
            return notRun(solution, cannotRun);
        }
    }

    private SolutionResult judgeAndClose(Solution solution, Program program, StopAt stop) {
        try (program) {
            if (program.compileError().isPresent()) {
                return result(solution, program, new Runs(Map.of(), List.of()), false);
            }
            AtomicBoolean cached = new AtomicBoolean(true);
            Supplier<Runs> run = () -> {
                cached.set(false);
                return run(program, stop);
            };
            Supplier<CacheKey> key =
                    () -> CacheKey.of(testsKey, new CacheKey(program.fingerprint()), solution.path(), stop);
            Predicate<Runs> reusable =
                    runs -> result(solution, program, runs, true).isAsExpected();
            return result(solution, program, task.cache().get(key, Runs.class, run, reusable), cached.get());
        }
    }

    private SolutionResult result(Solution solution, Program program, Runs runs, boolean cached) {
        Score score = Score.of(task.subtasks(), tests, runs.results);
        CompileError error = program.compileError().orElse(null);
        return new SolutionResult(solution, runs.results, score, runs.notes, cached, error, null);
    }

    private Runs run(Program program, StopAt stop) {
        task.workers().beginStage("running " + program.name());
        Map<String, Integer> stoppedAt = new ConcurrentHashMap<>();
        List<Integer> indices = IntStream.range(0, tests.size()).boxed().toList();
        List<Optional<TestResult>> results = task.workers().map(indices, index -> {
            if (!isNeeded(index, stoppedAt)) {
                return Optional.empty();
            }
            TestResult result = runOn(tests.get(index), program, stop);
            for (String group : groupsOf(index)) {
                if (stop.matches(result.verdict())
                        && (result.verdict() == Verdict.JE || !canStillScore(group, result))) {
                    stoppedAt.merge(group, index, Math::min);
                }
            }
            return Optional.of(result);
        });
        // Tests that ran ahead of a stop are dropped, so that the result does not depend on the number of workers.
        Map<String, TestResult> counted = new LinkedHashMap<>();
        for (int index : indices) {
            if (isNeeded(index, stoppedAt)) {
                counted.put(tests.get(index).name(), results.get(index).orElseThrow());
            }
        }
        return new Runs(counted, program.notes(counted.values().stream().anyMatch(TestResult::failed)));
    }

    /** In marking, a checker's failure becomes the verdict JE, so that it does not cost the other solutions their marks. */
    private TestResult runOn(SolvedTest test, Program program, StopAt stop) {
        try {
            return task.type().judge(program, test, program.timeMillis());
        } catch (JuryException fault) {
            if (stop == StopAt.FAILURE) {
                throw fault;
            }
            return TestResult.of(fault);
        }
    }

    /** True if a test must still run, because one of its subtasks has not stopped at an earlier test. */
    private boolean isNeeded(int index, Map<String, Integer> stoppedAt) {
        return groupsOf(index).stream().anyMatch(group -> index <= stoppedAt.getOrDefault(group, index));
    }

    /** The names of a test's subtasks. Tests without any form one group, whose name is empty. */
    private List<String> groupsOf(int index) {
        List<String> subtasks = tests.get(index).subtasks();
        return subtasks.isEmpty() ? List.of("") : subtasks;
    }

    /** True if a subtask's later tests can still change its points after this failure. */
    private boolean canStillScore(String group, TestResult failure) {
        return task.subtasks().stream()
                .anyMatch(subtask -> subtask.name().equals(group) && (subtask.byTest() || failure.share() > 0));
    }

    /**
     * Repairs and solves tests that cairn has not built, and reports each repair. Throws {@link JuryException} for an
     * invalid input or a wrong answer file.
     */
    public static List<SolvedTest> prepareTests(Task task, List<TestFiles.Pair> pairs, Consumer<String> notes) {
        List<SolvedTest> tests = new ArrayList<>();
        task.solver().workers().forEach(pairs, pair -> prepareTest(task, pair), prepared -> {
            tests.add(prepared.test);
            prepared.repairs.ifPresent(repairs -> notes.accept("solutions get a repaired copy of " + repairs));
        });
        return tests;
    }

    private static Prepared prepareTest(Task task, TestFiles.Pair pair) {
        TempDir temp = task.context().temp();
        Inputs.Repaired input = task.inputs().repairJuryInput(pair.input(), temp);
        SolvedTest test = pair.answer() == null
                ? task.solver().solve(pair.name(), input.file(), temp)
                : task.testWithAnswer(pair.name(), input.file(), pair.answer(), temp);
        if (!task.subtasks().isEmpty()) {
            test = test.withSubtasks(task.scoring().subtasksOf(task.inputs().inspect(test.inputFile())));
        }
        return new Prepared(test, input.describeRepairs(pair.input().name()));
    }
}
