package cairn.load;

import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.formats.read.PackageReader;
import cairn.problem.Context;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.TestResult;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** Completes the problem that a reader has found in another judge's package: chooses its model, and derives its time limit and its format. */
record PackageOpener(PackageReader reader, Supplier<PluginThread> thread, Context context) {
    /** While the time limit is being derived, accepted solutions may take this long. */
    private static final int GENEROUS_MILLIS = 30_000;

    /** How much of a problem a command needs. Each step takes time. */
    enum Need {
        /** To read files. */
        FILES,
        /** To run solutions, which takes a time limit. */
        RUNS,
        /** To generate inputs, which takes a guess at their layout. */
        GENERATION
    }

    /** {@code timeMillis} is the user's limit, which saves deriving one for a package that states none. */
    Task open(Need need, OptionalLong timeMillis) {
        boolean lacksAnswers =
                reader.task().tests().stream().anyMatch(test -> test.answer().isEmpty());
        if (need == Need.GENERATION || (need == Need.RUNS && lacksAnswers)) {
            chooseModel();
        }
        reader.timeMultiplier().ifPresent(multiplier -> {
            if (timeMillis.isPresent()) {
                reader.timeLimit(timeMillis.getAsLong());
            } else if (need != Need.FILES) {
                deriveTimeLimit(multiplier);
            }
        });
        if (need == Need.GENERATION) {
            new FormatGuesser(this).guess();
        }
        return build();
    }

    /** The problem as it is known so far. */
    Task build() {
        return reader.task().build(context);
    }

    private List<Solution> accepted() {
        return reader.task().solutions().stream().filter(Solution::isAccepted).toList();
    }

    /** A package's own judge may have had another system, so the model is the first accepted solution that compiles here. */
    private void chooseModel() {
        List<Solution> accepted = accepted();
        RunSettings rules = build().runSettings();
        accepted.stream()
                .filter(solution -> accepted.size() > 1 && compiles(solution, rules))
                .findFirst()
                .filter(model -> !model.equals(accepted.get(0)))
                .ifPresent(model -> {
                    reader.warn(
                            accepted.get(0).path() + " does not compile here, so " + model.path() + " is the model");
                    reader.sortSolutions(Comparator.comparing(solution -> !solution.equals(model)));
                });
    }

    private static boolean compiles(Solution solution, RunSettings rules) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), rules)) {
            return program.compileError().isEmpty();
        } catch (UsageException noCompiler) {
            return false;
        }
    }

    private record Slowest(long millis) {}

    /** Sets the limit to a multiple of the slowest accepted run, as Kattis does. */
    private void deriveTimeLimit(double multiplier) {
        reader.timeLimit(GENEROUS_MILLIS);
        Task task = build();
        Supplier<CacheKey> key = () -> CacheKey.of(
                task.cache().recipesKey(),
                task.cache().checkingKey(),
                accepted().stream()
                        .map(solution -> task.cache().solutionKey(solution))
                        .toList());
        long slowest = task.cache().get(key, Slowest.class, () -> slowest(task), any -> true).millis;
        long millis = Math.max(1000, 1000 * Math.round((double) slowest * multiplier / 1000));
        reader.timeLimit(millis);
        reader.warn(
                "it states no time limit, so that is " + Phrases.seconds(millis) + " s: " + Phrases.decimal(multiplier)
                        + " times the slowest accepted run, of " + Phrases.seconds(slowest) + " s");
    }

    private Slowest slowest(Task task) {
        try (TempDir temp = new TempDir()) {
            Map<String, SolvedTest> tests = new LinkedHashMap<>();
            for (TestRecipe test : task.tests().recipes()) {
                test.input()
                        .ifPresent(input -> test.answer()
                                .ifPresent(answer -> tests.computeIfAbsent(
                                        Fingerprint.ofContent(input),
                                        first -> task.withAnswer(
                                                test.name(), temp.copyWithLf(input, true), answer, temp))));
            }
            List<Long> runs = context.workers().map(accepted(), solution -> slowestRun(task, solution, tests.values()));
            return new Slowest(runs.stream().max(Long::compare).orElse(0L));
        }
    }

    /** A solution that cannot run here, or that fails, says nothing of the limit. */
    private static long slowestRun(Task task, Solution solution, Collection<SolvedTest> tests) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), task.runSettings())) {
            return tests.stream()
                    .takeWhile(any -> program.compileError().isEmpty())
                    .map(test -> task.type().judge(program, test, program.timeMillis()))
                    .takeWhile(result -> !result.failed() || result.share() > 0)
                    .mapToLong(TestResult::cpuMillis)
                    .max()
                    .orElse(0);
        } catch (UsageException | JuryException cannotRun) {
            return 0;
        }
    }
}
