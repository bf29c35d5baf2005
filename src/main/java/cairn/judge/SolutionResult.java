package cairn.judge;

import cairn.exec.CompileError;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one solution did.
 *
 * @param results by the names of the tests that it was run on, in order
 * @param notes what cairn has let pass, and what may be the cause of a failure
 * @param cached whether it comes from the cache
 * @param whyNotRun why it cannot be run on this machine, if so
 */
public record SolutionResult(
        Solution solution,
        Map<String, TestResult> results,
        Score score,
        List<String> notes,
        boolean cached,
        @Nullable CompileError compileError,
        @Nullable String whyNotRun) {
    /** The name of the first test that it fails, unless the jury has failed on another. */
    public @Nullable String failedTest() {
        return results.entrySet().stream()
                .filter(each -> each.getValue().failed())
                .min(Comparator.comparing(each -> each.getValue().verdict() != Verdict.JE))
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    /** What happened there, or the compile error. */
    public Optional<TestResult> failure() {
        return Optional.ofNullable(compileError)
                .map(TestResult::of)
                .or(() -> Optional.ofNullable(failedTest()).map(results::get));
    }

    public Verdict verdict() {
        return failure().map(TestResult::verdict).orElse(Verdict.AC);
    }

    /** The same with points, of which each of these tests earns an equal share. */
    public SolutionResult scoredByTest(int points, List<SolvedTest> tests) {
        Score shared = new Score(List.of(Score.part(
                "tests", points, true, tests.stream().map(SolvedTest::name).toList(), results)));
        return new SolutionResult(solution, results, shared, notes, cached, compileError, whyNotRun);
    }

    /** Whether it ran on every test, and passed. */
    public boolean passed() {
        return whyNotRun == null && failure().isEmpty();
    }

    /** Whether the tests are too kind to it: it passes them all, or gets more than its stated points. */
    public boolean survives() {
        return solution.points() != null
                ? score.comparedTo(solution.points()) > 0
                : passed() && solution.expected().mustFail();
    }

    /** Whether it has run, and got less than its stated points. */
    public boolean fallsShort() {
        return whyNotRun == null && solution.points() != null && score.comparedTo(solution.points()) < 0;
    }

    /** Whether it gets its stated points, and fails in a way that is expected and in no other. */
    public boolean isAsExpected() {
        Integer stated = solution.points();
        if ((stated != null && score.comparedTo(stated) != 0) || compileError != null) {
            return false;
        }
        Expectation expected = solution.expected();
        return expected == Expectation.PARTIALLY_ACCEPTED
                ? stated != null || (score.comparedTo(0) > 0 && score.comparedTo(score.most()) < 0)
                : expected.isMetBy(
                        results.values().stream().map(TestResult::verdict).toList(), solution.byFirstFailure());
    }

    /** What happened, on one line that names the program. */
    public String summary() {
        String place = failedTest() == null ? "" : " on " + failedTest();
        return solution.path()
                + failure()
                        .map(failure -> " gets " + failure.verdict() + place + ": " + failure.message())
                        .orElse(whyNotRun == null ? " passes every test" : " was not run: " + whyNotRun);
    }

    /** The same for one whose points are not those stated. */
    public String pointsSummary() {
        return solution.path() + " gets " + score + ", and should get " + solution.points();
    }
}
