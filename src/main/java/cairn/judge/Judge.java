package cairn.judge;

import cairn.api.Aggregation;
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
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Compiles solutions, and runs them on a set of tests.
 *
 * @param testsKey the cache key of the tests and their checker. A solution that is not as expected
 *     may be random, so it always runs again
 */
public record Judge(Task task, List<SolvedTest> tests, CacheKey testsKey, RunSettings settings) {
    private static final Pattern MISSING_LIBRARY = Pattern.compile(
            "(?i)no such file|file not found|can(not|'t) find (-l|unit|crate|package)|package .* does not exist|no module named");

    /** The result after which a solution skips the remaining tests or, if there are subtasks, those of that subtask. */
    enum StopAt {
        FAILURE,
        EXCEEDED_LIMIT,
        JURY_ERROR;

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
        /** False if the fault may be the jury's, or the lack of a library that the teacher may yet install. */
        boolean isFinal() {
            Stream<String> errors = compileError != null
                    ? compileError.allLines().stream()
                    : results.values().stream().flatMap(run -> run.notes().stream());
            return errors.noneMatch(MISSING_LIBRARY.asPredicate())
                    && results.values().stream().noneMatch(run -> run.verdict() == Verdict.JE);
        }
    }

    private record Prepared(SolvedTest test, Optional<String> repairs) {}

    /** Judges a program that should get a certain verdict. If {@code reuse}, a result that is as expected is cached. */
    SolutionResult judge(Solution solution, PrecompiledHeaders headers, StopAt stop, boolean reuse) {
        try (Program program = compile(solution, headers)) {
            AtomicBoolean cached = new AtomicBoolean(true);
            CacheKey code = reuse ? new CacheKey(program.fingerprint()) : CacheKey.UNKNOWN;
            Supplier<CacheKey> key = () -> CacheKey.of(testsKey, code, solution.path(), stop);
            Predicate<Runs> reusable = runs -> result(solution, runs, true).isAsExpected();
            Runs runs = task.cache().get(key, Runs.class, () -> run(program, stop, cached), reusable);
            return result(solution, runs, cached.get());
        }
    }

    /**
     * Judges a student's program, unless it has been judged before. A failure is a mark like any other, and is cached too.
     * The messages quote the program's {@code name}, so no result is shared with a classmate who has the same source.
     */
    SolutionResult mark(String name, Solution solution, PrecompiledHeaders headers, StopAt stop) {
        AtomicBoolean cached = new AtomicBoolean(true);
        Supplier<Runs> compileAndRun = () -> {
            try (Program program = compile(solution, headers)) {
                return run(program, stop, cached);
            }
        };
        Supplier<CacheKey> key =
                () -> CacheKey.of(testsKey, name, stop, Uncheck.apply(Program::keyOf, solution.source(), settings));
        Runs runs = task.cache().getVerdicts(key, Runs.class, compileAndRun, Runs::isFinal);
        return result(solution, runs, cached.get());
    }

    private Program compile(Solution solution, PrecompiledHeaders headers) {
        Source source = solution.source();
        return Uncheck.get(() -> Program.compile(source, settings, () -> headers.flagsFor(source)));
    }

    /** Judges all the problem's own solutions. The result of one that cannot be run here says why. */
    public List<SolutionResult> judgeOwn() {
        return judgeOwn(task.solutions(), StopAt.EXCEEDED_LIMIT);
    }

    /**
     * Judges some of the problem's own solutions, up to the first failure in each subtask. Solutions that are bundled
     * with cairn are skipped, since its own tests cover them.
     */
    public List<SolutionResult> checkOwn(Predicate<Solution> wanted) {
        Stream<Solution> chosen = task.solutions().stream().filter(own -> !own.bundled() && wanted.test(own));
        return judgeOwn(chosen.toList(), StopAt.FAILURE);
    }

    private List<SolutionResult> judgeOwn(List<Solution> solutions, StopAt stop) {
        task.workers().beginStage("judging");
        try (PrecompiledHeaders headers = new PrecompiledHeaders(solutions.size(), settings)) {
            return task.workers().map(solutions, solution -> {
                boolean isUsable = false;
                try {
                    solution.source().requireUsable();
                    isUsable = true;
                    return judge(solution, headers, stop, true);
                } catch (UsageException why) {
                    // A mere check gives way to any trouble, but a full judging only to a missing compiler.
                    if (isUsable && stop != StopAt.FAILURE) {
                        throw why;
                    }
                    return new SolutionResult(solution, Map.of(), Score.NONE, List.of(), false, null, why.getMessage());
                }
            });
        }
    }

    private SolutionResult result(Solution solution, Runs runs, boolean cached) {
        Score score = task.scoring().hasPoints() ? Score.of(task.scoring().tree(tests), runs.results) : Score.NONE;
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

    /** The names of a test's subtasks. Tests without any, or without points, form one group, whose name is empty. */
    private List<String> groupsOf(int index) {
        List<String> subtasks = tests.get(index).subtasks();
        return subtasks.isEmpty() || !task.scoring().hasPoints() ? List.of("") : subtasks;
    }

    /** True if a subtask's later tests can still change its points after this failure. */
    private boolean canStillScore(String group, TestResult failure) {
        if (group.isEmpty()) {
            return false;
        }
        Aggregation aggregation = task.scoring().named(group).rule().aggregation();
        return failure.share() > 0 || aggregation.isSum() || aggregation == Aggregation.MAX;
    }

    /**
     * Repairs and solves tests that cairn has not built, and reports each repair. Throws {@link JuryException} for an
     * invalid input or a wrong answer file.
     */
    public static Judge onFiles(Task task, List<TestFiles.Pair> pairs, RunSettings settings, Consumer<String> notes) {
        List<SolvedTest> tests = new ArrayList<>();
        task.solver().workers().forEach(pairs, pair -> prepareTest(task, pair), prepared -> {
            tests.add(prepared.test);
            prepared.repairs.ifPresent(repairs -> notes.accept("solutions get a repaired copy of " + repairs));
        });
        Stream<List<?>> facts =
                tests.stream().map(test -> List.of(test.name(), test.input(), test.answer(), test.subtasks()));
        return new Judge(task, tests, CacheKey.of(task.cache().checkingKey(), facts.toList()), settings);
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
