package cairn.cli.view;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.Source;
import cairn.judge.Judge;
import cairn.judge.Score;
import cairn.judge.SolutionResult;
import cairn.judge.Submissions;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.stress.TimeLimitAdvice;
import cairn.support.message.Phrases;
import java.io.File;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
        @Nullable Long suggestedTimeLimitMillis,
        List<String> timeLimitReasons) {
    static final Pattern SEPARATOR = Pattern.compile("/|" + Pattern.quote(File.separator));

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
            @Nullable BigDecimal points,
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

    public static Marks of(
            Judge judge,
            List<SolutionResult> results,
            List<Submissions.Skipped> skipped,
            Optional<TimeLimitAdvice> advice) {
        int shared = sharedFolders(
                results.stream().map(result -> result.solution().file().name()).toList(), skipped);
        List<Row> rows =
                results.stream().map(result -> row(result, shared, judge)).toList();
        return new Marks(
                judge.task().id(),
                judge.task().limits().name(),
                judge.rules().timeMillis(),
                judge.rules().memoryMib(),
                rows.stream().allMatch(Row::asExpected),
                judge.tests().stream().map(SolvedTest::name).toList(),
                rows,
                skipped,
                advice.map(TimeLimitAdvice::millis).orElse(null),
                advice.map(TimeLimitAdvice::reasons).orElse(List.of()));
    }

    /** The length of the folders that all programs start with. A student who has none still keeps the others' folders in their names. */
    private static int sharedFolders(List<String> programs, List<Submissions.Skipped> skipped) {
        long least = programs.stream().mapToLong(Marks::depth).min().orElse(0);
        List<String> paths = Stream.concat(
                        programs.stream(),
                        skipped.stream().map(Submissions.Skipped::asPath).filter(path -> depth(path) >= least))
                .toList();
        String first = paths.get(0);
        int length = first.length();
        while (length > 0 && !isSharedFolder(first.substring(0, length), paths)) {
            length--;
        }
        return length;
    }

    private static long depth(String path) {
        return SEPARATOR.matcher(path).results().count();
    }

    private static boolean isSharedFolder(String start, List<String> paths) {
        return (start.endsWith("/") || start.endsWith(File.separator))
                && paths.stream().allMatch(path -> path.startsWith(start));
    }

    /** A wrong output brings its own case. A run that has left no output is shown by the start of its input. */
    private static List<String> details(TestResult failure, Optional<SolvedTest> test) {
        return Stream.concat(
                        test.filter(any -> failure.mismatch() == null && failure.verdict() != Verdict.JE).stream()
                                .flatMap(failed -> Phrases.labelled(
                                        "input", failed.inputFile().preview())
                                        .stream()),
                        failure.details().stream())
                .toList();
    }

    private static Row row(SolutionResult result, int shared, Judge judge) {
        Optional<SolvedTest> failed = judge.tests().stream()
                .filter(test -> test.name().equals(result.failedTest())
                        && judge.task().checker().isPresent())
                .findFirst();
        List<Cell> cells = new ArrayList<>();
        result.results()
                .forEach((test, each) -> cells.add(new Cell(test, each.verdict(), each.cpuMillis(), each.memoryKib())));
        Failure failure = result.failure()
                .map(first -> new Failure(
                        result.failedTest(),
                        first.caseNumber() == 0 ? null : first.caseNumber(),
                        first.message(),
                        details(first, failed)))
                .orElse(null);
        Source source = result.solution().source();
        Score score = result.score();
        return new Row(
                source.name(),
                source.name().substring(shared),
                source.language().name().toLowerCase(Locale.ROOT),
                result.verdict(),
                result.solution().folder(),
                result.isAsExpected(),
                cells.stream().mapToLong(Cell::cpuMillis).max().orElse(0),
                cells.stream().filter(Cell::passed).count(),
                cells,
                failure,
                score.parts().isEmpty() ? null : score.points(),
                result.solution().points(),
                score.parts(),
                result.notes(),
                result.cached());
    }

    /** The best first: by points, then by tests passed. Equals stay in the order of their names. */
    List<Row> ranked() {
        return solutions.stream()
                .sorted(Comparator.comparing((Row row) ->
                                requireNonNullElse(row.points, BigDecimal.ZERO).negate())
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
