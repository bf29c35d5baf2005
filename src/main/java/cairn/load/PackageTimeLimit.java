package cairn.load;

import cairn.exec.Program;
import cairn.formats.read.ForeignProblem;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/** Derives the time limit of a package that states none from its accepted solutions, as Kattis does. */
record PackageTimeLimit(PackageOpener opener) {
    /** Accepted solutions may take this long meanwhile. */
    private static final int GENEROUS_MILLIS = 30_000;

    private record Slowest(long millis) {}

    void derive() {
        ForeignProblem found = opener.found();
        List<Solution> accepted =
                found.solutions.stream().filter(Solution::isAccepted).toList();
        found.timeMillis = GENEROUS_MILLIS;
        long slowest = opener.recall(
                        accepted.stream().map(Solution::file), Slowest.class, task -> slowest(task, accepted))
                .millis;
        found.timeMillis = (int) Math.max(1000, 1000 * Math.round((double) slowest * found.timeMultiplier / 1000));
        found.warnings.add("it states no time limit, so that is " + Phrases.seconds(found.timeMillis) + " s: "
                + Phrases.plain(found.timeMultiplier) + " times the slowest accepted run, of "
                + Phrases.seconds(slowest) + " s");
    }

    private Slowest slowest(Task task, List<Solution> accepted) {
        Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
        try (TempDir temp = new TempDir()) {
            Map<String, SolvedTest> tests = new LinkedHashMap<>();
            for (ForeignProblem.Test test : opener.found().tests) {
                DataFile input = test.input();
                DataFile answer = test.answer();
                if (input != null && answer != null) {
                    tests.computeIfAbsent(
                            Fingerprint.ofContent(input),
                            first -> task.answers().adopt(test.name(), temp.copyWithLf(input, true), answer, temp));
                }
            }
            return new Slowest(workers.map(accepted, solution -> slowestRun(task, solution, tests.values())).stream()
                    .max(Long::compare)
                    .orElse(0L));
        }
    }

    /** A solution that cannot run here, or that fails, says nothing of the limit. */
    private static long slowestRun(Task task, Solution solution, Collection<SolvedTest> tests) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), task.rules())) {
            return tests.stream()
                    .takeWhile(any -> program.compileError().isEmpty())
                    .map(test -> task.answers().judge(program, test, program.timeMillis()))
                    .takeWhile(result -> !result.failed() || result.share() > 0)
                    .mapToLong(TestResult::cpuMillis)
                    .max()
                    .orElse(0);
        } catch (UsageException | JuryException cannotRun) {
            return 0;
        }
    }
}
