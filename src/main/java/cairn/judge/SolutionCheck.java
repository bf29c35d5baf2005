package cairn.judge;

import cairn.io.UsageException;
import cairn.plugin.Solution;
import cairn.source.Source;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How one of a problem's own programs does on some tests, as far as the first that it fails in each subtask.
 *
 * @param failedTest the name of that test, or null if there is none
 * @param failure what happened there, or the compile error
 * @param obstacle why the program cannot be run on this machine, if so
 */
public record SolutionCheck(
        Solution solution,
        @Nullable String failedTest,
        @Nullable TestResult failure,
        @Nullable String obstacle,
        Score score) {
    /** Checks the programs of the user's plugins that are wanted. cairn's tests hold its own. */
    public static List<SolutionCheck> ofAll(Judge judge, Predicate<Solution> wanted) {
        return judge.jury().posed().parts().solutions().stream()
                .filter(solution -> !solution.bundled() && wanted.test(solution))
                .map(solution -> of(solution, judge))
                .toList();
    }

    private static SolutionCheck of(Solution solution, Judge judge) {
        SolutionResult result;
        try {
            Source source =
                    Submissions.source(solution.file(), judge.jury().posed().parts());
            source.requireUsable();
            result = judge.check(source, solution.expectation());
        } catch (UsageException cannotRun) {
            return new SolutionCheck(solution, null, null, cannotRun.getMessage(), new Score(List.of()));
        }
        Score score = result.score(judge.jury().posed().parts().subtasks());
        for (int i = 0; i < result.outcomes().size(); i++) {
            if (result.outcomes().get(i).failed()) {
                String test =
                        result.tests().isEmpty() ? null : result.tests().get(i).name();
                return new SolutionCheck(solution, test, result.outcomes().get(i), null, score);
            }
        }
        return new SolutionCheck(solution, null, null, null, score);
    }

    /** Whether it ran on every test, and passed. */
    public boolean passed() {
        return failure == null && obstacle == null;
    }

    /** Whether the tests are too kind to it: it passes them all, or gets more than its stated points. */
    public boolean survives() {
        return solution.points().isPresent()
                ? score.points() > solution.points().getAsInt()
                : passed();
    }

    /** Whether it has run, and got less than its stated points. */
    public boolean fallsShort() {
        return obstacle == null && score.points() < solution.points().orElse(0);
    }

    /** What happened, on one line that names the program. */
    public String summary() {
        if (failure == null) {
            return solution.path() + (obstacle == null ? " passes every test" : " was not run: " + obstacle);
        }
        return solution.path() + " gets " + failure.verdict() + (failedTest == null ? "" : " on " + failedTest) + ": "
                + failure.message();
    }
}
