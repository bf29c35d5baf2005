package cairn.load;

import cairn.exec.Program;
import cairn.formats.read.PackageReader;
import cairn.problem.Context;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TaskCache;
import cairn.problem.TestRecipe;
import cairn.problem.TestResult;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** Works out what another judge's package does not state, by running its solutions: the model and the time limit. */
record PackageOpener(PackageReader reader, Context context) {
    /** While the time limit is being derived, accepted solutions may take this long. */
    private static final int GENEROUS_MILLIS = 30_000;

    private record Slowest(long millis) {}

    /** Builds the problem as it is known so far. */
    Task build() {
        return reader.task().build(context);
    }

    private List<Solution> accepted() {
        return reader.task().solutions().stream().filter(Solution::isAccepted).toList();
    }

    boolean lacksAnswers() {
        return reader.task().tests().stream().anyMatch(test -> test.answer().isEmpty());
    }

    /** Makes the first accepted solution that compiles here the model. The package's own judge may have had other compilers. */
    void chooseModel() {
        List<Solution> accepted = accepted();
        Solution model = accepted.stream()
                .filter(each -> accepted.size() > 1 && compiles(each))
                .findFirst()
                .orElse(null);
        if (model != null && !model.equals(accepted.get(0))) {
            reader.warn(accepted.get(0).path() + " does not compile here, so " + model.path() + " is the model");
            reader.sortSolutions(Comparator.comparing(solution -> !solution.equals(model)));
        }
    }

    private boolean compiles(Solution solution) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), build().runSettings())) {
            return program.compileError().isEmpty();
        } catch (UsageException noCompiler) {
            return false;
        }
    }

    /** Sets the time limit to a multiple of the slowest accepted run, as Kattis does. */
    void deriveTimeLimit(double multiplier) {
        reader.timeLimit(GENEROUS_MILLIS);
        Task task = build();
        TaskCache cache = task.cache();
        Supplier<CacheKey> key = () -> CacheKey.of(
                cache.recipesKey(), cache.checkingKey(), task.workers().map(accepted(), cache::solutionKey));
        long slowest = cache.get(key, Slowest.class, () -> runAccepted(task), any -> true).millis;
        long millis = Math.max(1000, 1000 * Math.round((double) slowest * multiplier / 1000));
        reader.timeLimit(millis);
        reader.warn(
                "it states no time limit, so that is " + Phrases.seconds(millis) + " s: " + Phrases.decimal(multiplier)
                        + " times the slowest accepted run, of " + Phrases.seconds(slowest) + " s");
    }

    /** Runs every accepted solution on each distinct input that has an answer. */
    private Slowest runAccepted(Task task) {
        try (TempDir temp = new TempDir()) {
            Set<String> seen = new HashSet<>();
            List<SolvedTest> tests = new ArrayList<>();
            for (TestRecipe test : task.tests().recipes()) {
                DataFile input = test.input().orElse(null);
                if (input != null && test.answer().isPresent() && seen.add(Fingerprint.ofContent(input))) {
                    tests.add(task.withAnswer(
                            test.name(),
                            temp.copyWithLf(input, true),
                            test.answer().get(),
                            temp));
                }
            }
            List<Long> runs = context.workers().map(accepted(), solution -> slowestRun(task, solution, tests));
            return new Slowest(runs.stream().max(Long::compare).orElse(0L));
        }
    }

    /** The CPU time of a solution's slowest test before its first failure, or 0 if it cannot run here. */
    private static long slowestRun(Task task, Solution solution, List<SolvedTest> tests) {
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
