package cairn.trial;

import static java.util.Objects.requireNonNull;

import cairn.judge.SolutionResult;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.problem.Solution;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.store.SolvedTest;
import cairn.suite.Suite;
import cairn.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Holds a model's answers against the problem's other accepted solutions, and its time against the limit. */
final class CrossCheck {
    private CrossCheck() {}

    static List<Flaw> of(Suite suite, Solution model, Workers workers) {
        PosedProblem posed = suite.posed();
        List<Flaw> flaws = new ArrayList<>();
        long limit = posed.rules().timeMillis(model.source().language());
        suite.solved().stream()
                .filter(test -> test.cpuMillis() > limit)
                .max(Comparator.comparingLong(SolvedTest::cpuMillis))
                .ifPresent(test -> flaws.add(Flaw.warning(
                        "model",
                        "the model takes " + Words.seconds(test.cpuMillis()) + " s on " + test.name()
                                + ", over its limit of " + Words.seconds(limit) + " s")));
        for (SolutionResult other : suite.judge(posed.rules(), workers)
                .checkOwn(solution ->
                        solution.isAccepted() && (posed.parts().keepsAnswers() || !solution.equals(model)))) {
            if (other.verdict() == Verdict.WA && posed.parts().keepsAnswers()) {
                flaws.add(Flaw.fault(
                        "solution", "an accepted solution disagrees with the answer files: " + other.summary()));
            } else if (other.verdict() == Verdict.WA) {
                String test = requireNonNull(other.failedTest());
                Path saved = posed.save(
                        test, requireNonNull(suite.byStem().get(test)).input().path());
                flaws.add(Flaw.fatal(
                        "solution",
                        "the accepted solutions disagree: " + other.summary()
                                + "; the input is saved as " + saved
                                + (posed.checking().isExact() && mayBeRounding(other)
                                        ? ". If the answers are reals, put tolerance(1e-6) into setUp"
                                        : "")));
            } else if (!other.passed()) {
                flaws.add(Flaw.warning("solution", other.summary()));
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
