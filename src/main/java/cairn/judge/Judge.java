package cairn.judge;

import cairn.exec.CompileError;
import cairn.exec.PrecompiledHeaders;
import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.problem.Inputs;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TaskType;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.support.cache.CacheKey;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.util.ArrayList;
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
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Compiles solutions, and runs them on a set of tests.
 *
 * @param testsKey the cache key of the tests and their checker. The result of one of the problem's solutions is cached under it if it is as expected. An
 *     unexpected one may be random, so that solution always runs again
 */
public record Judge(Task task, List<SolvedTest> tests, CacheKey testsKey, RunSettings settings) {
    /** The result after which a solution skips the remaining tests or, if there are subtasks, those of that subtask. */
    private enum StopAt {
        FAILURE,
        EXCEEDED_LIMIT,
        JURY_ERROR;

        static StopAt of(boolean keepGoing) {
            return keepGoing ? JURY_ERROR : EXCEEDED_LIMIT;
        }

        boolean matches(Verdict verdict) {
            return this == FAILURE
                    ? verdict != Verdict.AC
                    : verdict == Verdict.JE || (this == EXCEEDED_LIMIT && verdict.exceedsLimit());
        }
    }

    /** What is cached of a program: its results by the tests' names, or else its compile error. */
    private record Runs(
            Map<String, TestResult> results,
            List<String> notes,
            @Nullable CompileError compileError) {
        /** False if the fault may be the jury's or the machine's. */
        boolean isFinal() {
            return compileError != null
                    ? MarkKeys.isLasting(compileError.allLines())
                    : results.values().stream()
                            .allMatch(run -> run.verdict() != Verdict.JE && MarkKeys.isLasting(run.notes()));
        }
    }

    private record Prepared(SolvedTest test, Optional<String> repairs) {}

    /** Judges one of the problem's own solutions. Unless {@code keepGoing}, it stops when it exceeds a limit. */
    SolutionResult judge(Solution solution, PrecompiledHeaders headers, boolean keepGoing) {
        return judgeAndClose(solution, compile(solution, headers), StopAt.of(keepGoing));
    }

    /** This judge, without the cache. */
    Judge uncached() {
        return new Judge(task, tests, CacheKey.UNKNOWN, settings);
    }

    /** Judges a student's program, unless it has been judged before. A failure is a mark like any other, and is cached too.
     * The messages quote the program's {@code name}, so no result is shared with a classmate who has the same source. */
    SolutionResult mark(String name, Solution solution, PrecompiledHeaders headers, boolean keepGoing) {
        StopAt stop = StopAt.of(keepGoing);
        AtomicBoolean cached = new AtomicBoolean(true);
        Supplier<Runs> compileAndRun = () -> {
            try (Program program = compile(solution, headers)) {
                return run(program, stop, cached);
            }
        };
        Supplier<CacheKey> key =
                () -> CacheKey.of(testsKey, name, stop, Uncheck.apply(MarkKeys::of, solution.source(), settings));
        Runs runs = task.cache().getVerdicts(key, Runs.class, compileAndRun, Runs::isFinal);
        return result(solution, runs, cached.get());
    }

    private Program compile(Solution solution, PrecompiledHeaders headers) {
        Source source = solution.source();
        return Uncheck.get(() -> Program.compile(source, settings, () -> headers.flagsFor(source)));
    }

    /** The cache key of tests that cairn has not built, and of all that judges a run on them. */
    public static CacheKey keyOf(Task task, List<SolvedTest> tests) {
        Stream<List<?>> facts =
                tests.stream().map(test -> List.of(test.name(), test.input(), test.answer(), test.subtasks()));
        return CacheKey.of(task.cache().checkingKey(), facts.toList());
    }

    /** Judges all the problem's own solutions. The result of one that cannot be run here says why. */
    public List<SolutionResult> judgeOwn() {
        task.workers().beginStage("judging");
        try (PrecompiledHeaders headers =
                new PrecompiledHeaders(task.solutions().size(), settings)) {
            return task.workers().map(task.solutions(), solution -> {
                try {
                    solution.source().requireUsable();
                } catch (UsageException cannotRun) {
                    return notRun(solution, cannotRun);
                }
                return judge(solution, headers, false);
            });
        }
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
        task.workers().beginStage("running " + solution.file().name());
        try {
            solution.source().requireUsable();
            return judgeAndClose(
                    solution, Uncheck.apply(Program::compile, solution.source(), settings), StopAt.FAILURE);
        } catch (UsageException cannotRun) {
            return notRun(solution, cannotRun);
        }
    }

    /** Judges a program whose verdict is expected, and closes it. */
    private SolutionResult judgeAndClose(Solution solution, Program program, StopAt stop) {
        try (program) {
            AtomicBoolean cached = new AtomicBoolean(true);
            Supplier<CacheKey> key =
                    () -> CacheKey.of(testsKey, new CacheKey(program.fingerprint()), solution.path(), stop);
            Predicate<Runs> reusable = runs -> result(solution, runs, true).isAsExpected();
            Runs runs = task.cache().get(key, Runs.class, () -> run(program, stop, cached), reusable);
            return result(solution, runs, cached.get());
        }
    }

    private SolutionResult result(Solution solution, Runs runs, boolean cached) {
        Score score = Score.of(task.subtasks(), tests, runs.results);
        return new SolutionResult(solution, runs.results, score, runs.notes, cached, runs.compileError, null);
    }

    /** Runs a program on the tests, and clears {@code cached}. */
    private Runs run(Program program, StopAt stop, AtomicBoolean cached) {
        cached.set(false);
        Optional<CompileError> error = program.compileError();
        if (error.isPresent()) {
            return new Runs(Map.of(), List.of(), error.get());
        }
        TaskType type = task.type();
        Map<String, Integer> stoppedAt = new ConcurrentHashMap<>();
        List<Integer> indices = IntStream.range(0, tests.size()).boxed().toList();
        List<Optional<TestResult>> results = task.workers().map(indices, index -> {
            if (!isNeeded(index, stoppedAt)) {
                return Optional.empty();
            }
            TestResult result = runOn(type, tests.get(index), program, stop);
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
        return new Runs(counted, program.notes(counted.values().stream().anyMatch(TestResult::failed)), null);
    }

    /** In marking, a checker's failure becomes the verdict JE, so that it does not cost the other solutions their marks. */
    private static TestResult runOn(TaskType type, SolvedTest test, Program program, StopAt stop) {
        try {
            return type.judge(program, test, program.timeMillis());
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
