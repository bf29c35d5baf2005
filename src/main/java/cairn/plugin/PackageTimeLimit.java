package cairn.plugin;

import cairn.cache.Fingerprint;
import cairn.foreign.ForeignProblem;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.message.JuryException;
import cairn.message.UsageException;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.problem.Solution;
import cairn.problem.TestResult;
import cairn.run.Program;
import cairn.store.SolvedTest;
import cairn.work.Workers;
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
                        accepted.stream().map(Solution::file), Slowest.class, posed -> slowest(posed, accepted))
                .millis;
        found.timeMillis = (int) Math.max(1000, 1000 * Math.round((double) slowest * found.timeMultiplier / 1000));
        found.warnings.add("it states no time limit, so that is " + Words.seconds(found.timeMillis) + " s: "
                + Words.plain(found.timeMultiplier) + " times the slowest accepted run, of "
                + Words.seconds(slowest) + " s");
    }

    private Slowest slowest(PosedProblem posed, List<Solution> accepted) {
        Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
        try (Scratch scratch = new Scratch()) {
            Map<String, SolvedTest> tests = new LinkedHashMap<>();
            for (ForeignProblem.Test test : opener.found().tests) {
                DataFile input = test.input();
                DataFile answer = test.answer();
                if (input != null && answer != null) {
                    tests.computeIfAbsent(
                            Fingerprint.ofContent(input),
                            first -> posed.answers()
                                    .adopt(test.name(), scratch.copyWithLf(input, true), answer, scratch));
                }
            }
            return new Slowest(workers.map(accepted, solution -> slowestRun(posed, solution, tests.values())).stream()
                    .max(Long::compare)
                    .orElse(0L));
        }
    }

    /** A solution that cannot run here, or that fails, says nothing of the limit. */
    private static long slowestRun(PosedProblem posed, Solution solution, Collection<SolvedTest> tests) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), posed.rules())) {
            return tests.stream()
                    .takeWhile(any -> program.compileError().isEmpty())
                    .map(test -> posed.answers().judge(program, test, program.timeMillis()))
                    .takeWhile(result -> !result.failed() || result.share() > 0)
                    .mapToLong(TestResult::cpuMillis)
                    .max()
                    .orElse(0);
        } catch (UsageException | JuryException cannotRun) {
            return 0;
        }
    }
}
