package cairn.cli.view;

import static java.util.Objects.requireNonNullElse;

import cairn.judge.JudgeReport;
import cairn.judge.Score;
import cairn.judge.SolutionResult;
import cairn.judge.Submissions;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.Expectation;
import cairn.plugin.PosedProblem;
import cairn.run.RunRules;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What {@code judge --json} prints, and what its other views are made from. Programs rely on the names of the components. */
public record Marks(
        String problem,
        String profile,
        long timeLimitMillis,
        long memoryLimitMib,
        boolean passed,
        List<String> tests,
        List<Row> solutions,
        List<Submissions.Skipped> notJudged,
        @Nullable Long suggestedTimeLimitMillis) {
    record Cell(
            String test,
            Verdict verdict,
            long cpuMillis,
            @Nullable Long memoryKib) {
        boolean passed() {
            return verdict == Verdict.AC;
        }
    }

    record Failure(@Nullable String test, @Nullable Integer caseNumber, String message, List<String> details) {}

    /**
     * One solution.
     *
     * @param name its path, less the folders that all share
     * @param notes what cairn has let pass, and what may be the cause of its failure
     */
    record Row(
            String source,
            String name,
            String language,
            Verdict verdict,
            String expected,
            boolean asExpected,
            long cpuMillis,
            long testsPassed,
            List<Cell> tests,
            @Nullable Failure firstFailure,
            @Nullable Integer points,
            @Nullable Integer expectedPoints,
            List<Score.Part> subtasks,
            List<String> notes,
            boolean remembered) {
        Optional<Cell> cell(String test) {
            return tests.stream().filter(cell -> cell.test.equals(test)).findFirst();
        }

        String failedTest() {
            return firstFailure == null ? "" : requireNonNullElse(firstFailure.test, "");
        }
    }

    /** A time limit is suggested only from the problem's own solutions. */
    public static Marks of(
            PosedProblem<?> posed, RunRules rules, JudgeReport report, List<Submissions.Skipped> skipped, boolean own) {
        int shared = sharedFolders(report.results().keySet().stream()
                .map(result -> result.source().name())
                .toList());
        List<Row> rows = new ArrayList<>();
        report.results().forEach((result, expected) -> rows.add(row(result, expected, report, shared)));
        OptionalLong suggestion = report.suggestedTimeLimitMillis();
        return new Marks(
                posed.id(),
                posed.limits().name(),
                rules.timeMillis(),
                rules.memoryMib(),
                report.allAsExpected(),
                report.tests(),
                rows,
                skipped,
                own && suggestion.isPresent() ? suggestion.getAsLong() : null);
    }

    /** The length of the folders that all these paths start with. */
    private static int sharedFolders(List<String> paths) {
        String first = paths.get(0);
        int length = first.length();
        while (length > 0 && !isSharedFolder(first.substring(0, length), paths)) {
            length--;
        }
        return length;
    }

    private static boolean isSharedFolder(String start, List<String> paths) {
        return (start.endsWith("/") || start.endsWith(File.separator))
                && paths.stream().allMatch(path -> path.startsWith(start));
    }

    private static Row row(SolutionResult result, Expectation expected, JudgeReport report, int shared) {
        List<Cell> cells = new ArrayList<>();
        Failure failure = null;
        for (int i = 0; i < result.outcomes().size(); i++) {
            TestResult outcome = result.outcomes().get(i);
            String test = i < result.tests().size() ? result.tests().get(i).name() : null;
            if (test != null) {
                Long memory =
                        outcome.memoryKib().isPresent() ? outcome.memoryKib().getAsLong() : null;
                cells.add(new Cell(test, outcome.verdict(), outcome.cpuMillis(), memory));
            }
            if (failure == null && outcome.failed()) {
                failure = new Failure(
                        test,
                        outcome.caseNumber() == 0 ? null : outcome.caseNumber(),
                        outcome.message(),
                        outcome.details());
            }
        }
        Score score = result.score(report.subtasks());
        return new Row(
                result.source().name(),
                result.source().name().substring(shared),
                result.source().language().name().toLowerCase(Locale.ROOT),
                result.verdict(),
                expected.folder(),
                result.meets(expected, report.subtasks()),
                result.slowestMillis(),
                cells.stream().filter(Cell::passed).count(),
                cells,
                failure,
                score.parts().isEmpty() ? null : score.points(),
                expected.points().isPresent() ? expected.points().getAsInt() : null,
                score.parts(),
                result.notes(),
                result.remembered());
    }

    /** The best first: by points, then by tests passed. Equals stay in the order of their names. */
    List<Row> ranked() {
        return solutions.stream()
                .sorted(Comparator.comparingInt((Row row) -> -requireNonNullElse(row.points, 0))
                        .thenComparingLong(row -> -row.testsPassed)
                        .thenComparing(row -> row.verdict == Verdict.CE))
                .toList();
    }

    List<String> subtaskNames() {
        return solutions.get(0).subtasks.stream().map(Score.Part::name).toList();
    }

    static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.2f", millis / 1000.0);
    }
}
