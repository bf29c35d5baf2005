package cairn.judge;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.CompileError;
import cairn.exec.source.Language;
import cairn.judge.students.Skipped;
import cairn.judge.students.Student;
import cairn.problem.Solution;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The results of solutions on the tests of one problem: a row for each solution, and a cell for each test that it ran
 * on. {@code --json} prints it as it is, so the names of all components here are fixed.
 */
public record ResultGrid(
        String problem,
        String profile,
        long timeLimitMillis,
        long memoryLimitMib,
        boolean passed,
        List<String> tests,
        List<Row> solutions,
        List<Skipped> notJudged,
        List<Standing> withoutMark,
        List<String> notes,
        @Nullable Long suggestedTimeLimitMillis,
        List<String> timeLimitReasons) {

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
     * @param student null in an audit
     * @param points null if the problem has none, or after a jury error
     * @param otherEncoding says so if an output is the answer's text in another encoding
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
            @Nullable String student,
            @Nullable String studentId,
            String language,
            @Nullable Verdict verdict,
            String expected,
            boolean asExpected,
            long cpuMillis,
            long testsPassed,
            List<Cell> tests,
            @Nullable Failure firstFailure,
            @Nullable BigDecimal points,
            @Nullable BigDecimal expectedPoints,
            List<Score.Part> subtasks,
            List<String> notes,
            boolean remembered,
            @Nullable String rejectedBy,
            @Nullable String message,
            @Nullable String notRun,
            @Nullable String otherEncoding,
            boolean survives) {
        public Score score() {
            return new Score(requireNonNullElse(points, BigDecimal.ZERO), subtasks);
        }

        public Optional<Cell> cell(String test) {
            return tests.stream().filter(cell -> cell.test.equals(test)).findFirst();
        }

        /** All the cells, for a caller that looks up many. */
        public Map<String, Cell> cellsByTest() {
            return tests.stream().collect(Collectors.toMap(Cell::test, cell -> cell, (first, second) -> first));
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

    /** Makes the grid of {@code judge} from the marks of one problem. */
    public static ResultGrid of(Ranking marks, String profile, @Nullable Long suggestedMillis, List<String> reasons) {
        Ranking.Problem problem = marks.problems().get(0);
        List<Row> rows = marks.results();
        return new ResultGrid(
                problem.id(),
                profile,
                problem.timeLimitMillis(),
                problem.memoryLimitMib(),
                !rows.isEmpty() && rows.stream().allMatch(Row::asExpected),
                problem.tests(),
                rows,
                marks.notJudged(),
                marks.students().stream()
                        .filter(each -> each.results().isEmpty())
                        .toList(),
                marks.notes(),
                suggestedMillis,
                reasons);
    }

    /** The row of one of the problem's own solutions. With {@code failuresOnly}, a pass has no verdict. */
    public static Row ownRow(SolutionResult result, boolean failuresOnly) {
        boolean hasVerdict = result.failure().isPresent() || (result.passed() && !failuresOnly);
        Language language = result.solution().source().language();
        return row(result, null, result.solution().path(), language, hasVerdict ? result.verdict() : null, List.of());
    }

    static Row row(Judge judge, SolutionResult result, Student student, String name) {
        Language language =
                judge.settings().tools().choose(result.solution().source().language());
        // The input of an interactive problem is not what the solution reads, so it is not shown.
        List<SolvedTest> shown = judge.task().checker().isPresent() ? judge.tests() : List.of();
        return row(result, student, name, language, result.verdict(), shown);
    }

    private static Row row(
            SolutionResult result,
            @Nullable Student student,
            String name,
            Language language,
            @Nullable Verdict verdict,
            List<SolvedTest> shown) {
        Solution solution = result.solution();
        List<Cell> cells = new ArrayList<>();
        Map<String, TestResult> runs = result.results();
        runs.forEach((test, run) ->
                cells.add(new Cell(test, run.verdict(), run.cpuMillis(), run.memoryKib(), run.message())));
        Stream<Mismatch> mismatches =
                runs.values().stream().map(TestResult::mismatch).filter(Objects::nonNull);
        Stream<String> encodings = mismatches.map(Mismatch::encodingCause).filter(Objects::nonNull);
        boolean hasPoints = !result.score().parts().isEmpty() && verdict != Verdict.JE;
        return new Row(
                student == null ? name : solution.file().name(),
                name,
                student == null ? null : student.name(),
                student == null ? null : student.id().orElse(null),
                language.id(),
                verdict,
                solution.folder(),
                result.whyNotRun() == null && result.isAsExpected(),
                result.slowestMillis(),
                cells.stream().filter(Cell::passed).count(),
                cells,
                result.failure().map(run -> failure(result, run, shown)).orElse(null),
                hasPoints ? result.score().points() : null,
                solution.points(),
                result.score().parts(),
                result.notes(),
                result.cached(),
                result.failedTest(),
                result.failure().map(TestResult::message).orElse(null),
                result.whyNotRun(),
                encodings.findFirst().orElse(null),
                result.survives());
    }

    /** A wrong output's details show its case. For a run that left no output, the start of its input is added. */
    private static Failure failure(SolutionResult result, TestResult run, List<SolvedTest> shown) {
        List<String> details = new ArrayList<>();
        String failedTest = result.failedTest();
        for (SolvedTest test : shown) {
            if (test.name().equals(failedTest) && run.mismatch() == null && run.verdict() != Verdict.JE) {
                details.addAll(Phrases.labelled("input", test.inputFile().preview()));
            }
        }
        details.addAll(run.details());
        String summary = result.compileError() == null ? run.message() : summary(result.compileError());
        return new Failure(
                failedTest, run.caseNumber() == 0 ? null : run.caseNumber(), run.message(), summary, details);
    }

    private static String summary(CompileError error) {
        return Stream.concat(error.details().stream(), error.allLines().stream())
                .filter(line -> !error.hasKnownCause() && line.matches("(?i).*(error|fatal|undefined reference).*"))
                .map(line -> line.strip().replaceFirst("^.*?[:(](\\d+)[:,]\\S* ", "line $1: "))
                .findFirst()
                .orElse(error.message());
    }

    public List<String> subtaskNames() {
        List<Score.Part> parts = solutions.isEmpty() ? List.of() : solutions.get(0).subtasks;
        return parts.stream().map(Score.Part::name).toList();
    }

    /** Formats a running time for a column, as in "0.40". */
    public static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.2f", millis / 1000.0);
    }
}
