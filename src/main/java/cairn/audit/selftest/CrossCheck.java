package cairn.audit.selftest;

import static java.util.Objects.requireNonNull;

import cairn.judge.SolutionResult;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Holds a model's answers against the problem's other accepted solutions, and its time against the limit. */
final class CrossCheck {
    private CrossCheck() {}

    static List<Diagnostic> of(Suite suite, Solution model) {
        Task task = suite.task();
        List<Diagnostic> flaws = new ArrayList<>();
        long limit = task.runSettings().timeMillis(model.source().language());
        suite.solved().stream()
                .filter(test -> test.cpuMillis() > limit)
                .max(Comparator.comparingLong(SolvedTest::cpuMillis))
                .ifPresent(test -> flaws.add(Diagnostic.warning(
                        "model",
                        "",
                        "the model takes " + Phrases.seconds(test.cpuMillis()) + " s on " + test.name()
                                + ", over its limit of " + Phrases.seconds(limit) + " s")));
        for (SolutionResult other : suite.judge(task.runSettings())
                .checkOwn(
                        solution -> solution.isAccepted() && (task.tests().areImported() || !solution.equals(model)))) {
            if (other.verdict() == Verdict.WA && task.tests().areImported()) {
                flaws.add(Diagnostic.error(
                        "solution", "", "an accepted solution disagrees with the answer files: " + other.summary()));
            } else if (other.verdict() == Verdict.WA) {
                String test = requireNonNull(other.failedTest());
                Path saved = task.saveFailure(
                        test, requireNonNull(suite.byStem().get(test)).input().path());
                flaws.add(Diagnostic.fatal(
                        "solution",
                        "",
                        "the accepted solutions disagree: " + other.summary()
                                + "; the input is saved as " + saved
                                + (task.checking().isExact() && mayBeRounding(other)
                                        ? ". If the answers are reals, put tolerance(1e-6) into setUp"
                                        : "")));
            } else if (!other.passed()) {
                flaws.add(Diagnostic.warning("solution", "", other.summary()));
            }
        }
        return flaws;
    }

    /** Whether the line of the answer that it misses has a real in it. */
    private static boolean mayBeRounding(SolutionResult result) {
        return result.failure().map(TestResult::mismatch).stream()
                .flatMap(wrong -> wrong.expected().stream())
                .anyMatch(line -> line.matches(".*[0-9][.][0-9].*"));
    }
}
