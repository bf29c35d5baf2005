package cairn.judge;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.CompileError;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.support.message.Phrases;
import java.io.File;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The results of solutions on the tests of one problem: a row for each solution, and a cell for each test that it ran
 * on. Text, CSV and HTML render it, and {@code --json} prints it as it is, so the names of all components here are fixed.
 */
public record ResultGrid(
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
    public static final Pattern PATH_SEPARATOR = Pattern.compile("/|" + Pattern.quote(File.separator));

    /** One run of a solution on a test. */
    public record Cell(
            String test,
            Verdict verdict,
            long cpuMillis,
            @Nullable Long memoryKib,
            String message) {
        public boolean passed() {
            return verdict == Verdict.AC;
        }
    }

    /** The failure that gives a solution its verdict. {@code summary} is the message, or else the compiler's first error. */
    public record Failure(
            @Nullable String test,
            @Nullable Integer caseNumber,
            String message,
            String summary,
            List<String> details) {}

    /**
     * One solution's result.
     *
     * @param name its path, without the folders that all the solutions share
     * @param verdict null if it was not run and, in an audit's list of wrong solutions, if it passes
     * @param notes what cairn has tolerated in it, and likely causes of its failure
     * @param remembered true if the result comes from the cache
     * @param rejectedBy the test of its failure, which {@code message} describes
     * @param notRun why it cannot be run on this machine
     * @param survives true if it should fail, or get fewer points, and does not
     */
    public record Row(
            String source,
            String name,
            String language,
            @Nullable Verdict verdict,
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
            boolean remembered,
            @Nullable String rejectedBy,
            @Nullable String message,
            @Nullable String notRun,
            boolean survives) {
        public Optional<Cell> cell(String test) {
            return tests.stream().filter(cell -> cell.test.equals(test)).findFirst();
        }

        /** The name of the test that gives the verdict, or an empty string. */
        public String failedTest() {
            return requireNonNullElse(rejectedBy, "");
        }

        /** The time of the slowest run, with two decimal places. */
        public String slowest() {
            return seconds(cpuMillis);
        }
    }

    /** Makes the grid of {@code judge}. There must be at least one result. */
    public static ResultGrid of(
            Judge judge,
            List<SolutionResult> results,
            List<Submissions.Skipped> skipped,
            @Nullable Long suggestedMillis,
            List<String> reasons) {
        Task task = judge.task();
        List<String> sources =
                results.stream().map(result -> result.solution().file().name()).toList();
        int shared = sharedPrefixLength(sources, skipped);
        // The input of an interactive problem is not what the solution reads, so it is not shown.
        List<SolvedTest> shown = task.checker().isPresent() ? judge.tests() : List.of();
        List<Row> rows = new ArrayList<>();
        results.forEach(result -> rows.add(row(result, sources.get(rows.size()), shared, result.verdict(), shown)));
        return new ResultGrid(
                task.id(),
                task.limits().name(),
                judge.settings().timeMillis(),
                judge.settings().memoryMib(),
                rows.stream().allMatch(Row::asExpected),
                judge.tests().stream().map(SolvedTest::name).toList(),
                rows,
                skipped,
                suggestedMillis,
                reasons);
    }

    /** The row of one of the problem's own solutions. With {@code failuresOnly}, a pass has no verdict. */
    public static Row ownRow(SolutionResult result, boolean failuresOnly) {
        boolean hasVerdict = result.failure().isPresent() || (result.passed() && !failuresOnly);
        return row(result, result.solution().path(), 0, hasVerdict ? result.verdict() : null, List.of());
    }

    /** The length of the folders that all sources start with. Skipped files count too, so that a lone student keeps a folder. */
    private static int sharedPrefixLength(List<String> sources, List<Submissions.Skipped> skipped) {
        long minDepth = sources.stream().mapToLong(ResultGrid::depth).min().orElse(0);
        List<String> paths = new ArrayList<>(sources);
        skipped.forEach(file -> paths.add(file.asPath()));
        paths.removeIf(path -> depth(path) < minDepth);
        String first = paths.get(0);
        int length = 0;
        for (Matcher separator = PATH_SEPARATOR.matcher(first); separator.find(); ) {
            String prefix = first.substring(0, separator.end());
            length = paths.stream().allMatch(path -> path.startsWith(prefix)) ? prefix.length() : length;
        }
        return length;
    }

    private static long depth(String path) {
        return PATH_SEPARATOR.matcher(path).results().count();
    }

    private static Row row(
            SolutionResult result, String source, int shared, @Nullable Verdict verdict, List<SolvedTest> shown) {
        Solution solution = result.solution();
        List<Cell> cells = new ArrayList<>();
        Map<String, TestResult> runs = result.results();
        runs.forEach((test, run) ->
                cells.add(new Cell(test, run.verdict(), run.cpuMillis(), run.memoryKib(), run.message())));
        return new Row(
                source,
                source.substring(shared),
                solution.source().language().id(),
                verdict,
                solution.folder(),
                result.whyNotRun() == null && result.isAsExpected(),
                result.slowestMillis(),
                cells.stream().filter(Cell::passed).count(),
                cells,
                result.failure().map(run -> failure(result, run, shown)).orElse(null),
                result.score().parts().isEmpty() ? null : result.score().points(),
                solution.points(),
                result.score().parts(),
                result.notes(),
                result.cached(),
                result.failedTest(),
                result.failure().map(TestResult::message).orElse(null),
                result.whyNotRun(),
                result.survives());
    }

    /** A wrong output's details show its case. For a run that left no output, the start of its input is added. */
    private static Failure failure(SolutionResult result, TestResult run, List<SolvedTest> shown) {
        List<String> details = new ArrayList<>();
        for (SolvedTest test : shown) {
            if (test.name().equals(result.failedTest()) && run.mismatch() == null && run.verdict() != Verdict.JE) {
                details.addAll(Phrases.labelled("input", test.inputFile().preview()));
            }
        }
        details.addAll(run.details());
        String summary = result.compileError() == null ? run.message() : summary(result.compileError());
        return new Failure(
                result.failedTest(), run.caseNumber() == 0 ? null : run.caseNumber(), run.message(), summary, details);
    }

    private static String summary(CompileError error) {
        return error.details().stream()
                .filter(line -> !error.hasKnownCause() && line.matches("(?i).*(error|fatal).*"))
                .map(line -> line.strip().replaceFirst("^.*?[:(](\\d+)[:,]\\S* ", "line $1: "))
                .findFirst()
                .orElse(error.message());
    }

    /** The rows with the best first: by points, and then by tests passed. Ties keep their order. */
    public List<Row> ranked() {
        Comparator<Row> byPoints = Comparator.comparing(Row::points, Comparator.nullsLast(Comparator.reverseOrder()));
        return solutions.stream()
                .sorted(byPoints.thenComparing(row -> -row.testsPassed).thenComparing(row -> row.verdict == Verdict.CE))
                .toList();
    }

    public List<String> subtaskNames() {
        return solutions.get(0).subtasks.stream().map(Score.Part::name).toList();
    }

    /** Formats a running time for a column, as in "0.40". */
    public static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.2f", millis / 1000.0);
    }
}
