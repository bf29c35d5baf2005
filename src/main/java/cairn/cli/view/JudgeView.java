package cairn.cli.view;

import cairn.io.Visible;
import cairn.io.Words;
import cairn.judge.JudgeReport;
import cairn.judge.Score;
import cairn.judge.SolutionResult;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.Expectation;
import cairn.plugin.PosedProblem;
import cairn.run.Language;
import cairn.run.RunRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The results of {@code judge}, as text and as JSON. */
public final class JudgeView {
    /** With more solutions than this side by side, the table would not fit a terminal. */
    private static final int COLUMNS = 4;

    private record Cell(
            String test,
            Verdict verdict,
            long cpuMillis,
            @Nullable Long memoryKib) {}

    private record Failure(@Nullable String test, @Nullable Integer caseNumber, String message, List<String> details) {}

    private record Row(
            String source,
            String language,
            Verdict verdict,
            String expected,
            boolean asExpected,
            long cpuMillis,
            List<Cell> tests,
            @Nullable Failure firstFailure,
            @Nullable Integer points,
            @Nullable Integer expectedPoints,
            List<Score.Part> subtasks) {}

    private record Result(
            String problem,
            String profile,
            long timeLimitMillis,
            long memoryLimitMib,
            boolean passed,
            List<Row> solutions,
            @Nullable Long suggestedTimeLimitMillis) {}

    private final PosedProblem<?> posed;
    private final RunRules rules;
    private final JudgeReport report;
    private final List<String> tests;
    private final boolean bundled;
    private final List<Row> rows = new ArrayList<>();

    public JudgeView(PosedProblem<?> posed, RunRules rules, JudgeReport report, boolean bundled) {
        this.posed = posed;
        this.rules = rules;
        this.report = report;
        this.tests = report.tests();
        this.bundled = bundled;
        report.results().forEach(this::add);
    }

    private void add(SolutionResult judged, Expectation expected) {
        boolean ran = judged.verdict() != Verdict.CE;
        List<Cell> cells = new ArrayList<>();
        Failure failure = null;
        for (int i = 0; i < judged.outcomes().size(); i++) {
            TestResult outcome = judged.outcomes().get(i);
            if (ran) {
                Long memory =
                        outcome.memoryKib().isPresent() ? outcome.memoryKib().getAsLong() : null;
                cells.add(new Cell(judged.tests().get(i).name(), outcome.verdict(), outcome.cpuMillis(), memory));
            }
            if (failure == null && outcome.failed()) {
                Integer caseNumber = outcome.caseNumber() == 0 ? null : outcome.caseNumber();
                failure = new Failure(
                        ran ? judged.tests().get(i).name() : null, caseNumber, outcome.message(), outcome.details());
            }
        }

        Score score = judged.score(report.subtasks());
        rows.add(new Row(
                judged.source().name(),
                lower(judged.source().language()),
                judged.verdict(),
                expected.folder(),
                judged.meets(expected, report.subtasks()),
                judged.slowestMillis(),
                cells,
                failure,
                score.parts().isEmpty() ? null : score.points(),
                expected.points().isPresent() ? expected.points().getAsInt() : null,
                score.parts()));
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private @Nullable Long suggestion() {
        OptionalLong millis = report.suggestedTimeLimitMillis();
        return bundled && millis.isPresent() ? millis.getAsLong() : null;
    }

    public Object json() {
        return new Result(
                posed.id(),
                posed.limits().name(),
                rules.timeMillis(),
                rules.memoryMib(),
                report.allAsExpected(),
                rows,
                suggestion());
    }

    public List<String> lines(Terminal terminal) {
        List<String> lines = new ArrayList<>();
        lines.add(posed.id() + " (" + posed.limits().name() + "): " + Words.seconds(rules.timeMillis()) + " s and "
                + rules.memoryMib() + " MiB a test; " + allowance(Language.JAVA, "Java") + ", "
                + allowance(Language.PYTHON, "Python"));
        List<Row> ran = rows.stream().filter(row -> !row.tests.isEmpty()).toList();
        for (int from = 0; from < ran.size(); from += COLUMNS) {
            lines.add("");
            lines.addAll(table(ran.subList(from, Math.min(ran.size(), from + COLUMNS))));
        }
        lines.add("");
        for (Row row : rows) {
            lines.addAll(conclusion(row, terminal));
            lines.addAll(points(row));
        }
        Long suggestion = suggestion();
        if (suggestion != null) {
            long slowestAccepted = report.slowestAcceptedMillis().orElseThrow();
            lines.add("");
            lines.add("suggested time limit: " + Words.seconds(suggestion) + " s, a margin of "
                    + suggestion / Math.max(10, slowestAccepted) + "x over the slowest accepted run ("
                    + seconds(slowestAccepted) + " after its allowance)");
        }
        return lines;
    }

    private String allowance(Language language, String name) {
        return name + " " + Words.seconds(rules.timeMillis(language)) + " s and " + rules.memoryMib(language) + " MiB";
    }

    private List<String> table(List<Row> columns) {
        Table table = new Table("");
        table.row(Stream.concat(Stream.of("test"), columns.stream().map(row -> FilenameUtils.getName(row.source)))
                .toList());
        for (String test : tests) {
            List<String> cells = columns.stream()
                    .map(row -> row.tests.stream()
                            .filter(cell -> cell.test.equals(test))
                            .findFirst()
                            .map(JudgeView::cell)
                            .orElse("-"))
                    .toList();
            if (cells.stream().anyMatch(cell -> !cell.equals("-"))) {
                table.row(Stream.concat(Stream.of(test), cells.stream()).toList());
            }
        }
        return table.lines();
    }

    private static String cell(Cell cell) {
        String memory = cell.memoryKib == null ? "not measured" : (cell.memoryKib + 1023) / 1024 + " MiB";
        return String.format(Locale.ROOT, "%-3s %s %7s", cell.verdict, seconds(cell.cpuMillis), memory);
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.2f s", millis / 1000.0);
    }

    private static List<String> points(Row row) {
        String each = row.subtasks.stream()
                .map(part -> part.name() + " " + part.points()
                        + (part.verdict() == null
                                ? " (no test)"
                                : part.failedTest() == null
                                        ? ""
                                        : " (" + part.verdict() + " on " + part.failedTest() + ")"))
                .collect(Collectors.joining(", "));
        return row.subtasks.isEmpty() ? List.of() : List.of("  " + new Score(row.subtasks) + ": " + Visible.text(each));
    }

    private List<String> conclusion(Row row, Terminal terminal) {
        String line = Visible.text(row.source) + ": " + terminal.tinted(row.verdict.name(), row.asExpected);
        if (bundled) {
            line += row.asExpected
                    ? " as expected"
                    : ", NOT AS EXPECTED (" + row.expected
                            + (row.expectedPoints == null ? " only" : ", " + Words.count(row.expectedPoints, "point"))
                            + ")";
        }
        Failure failure = row.firstFailure;
        if (failure == null) {
            return List.of(line + " on " + Words.count(row.tests.size(), "test") + ", the slowest in "
                    + seconds(row.cpuMillis));
        }
        List<String> lines = new ArrayList<>(List.of(
                line + (failure.test == null ? "" : " on " + Visible.text(failure.test)) + ": " + failure.message));
        if (!bundled || !row.asExpected) {
            lines.addAll(failure.details);
            if (failure.test != null && row.tests.size() < tests.size()) {
                lines.add("  " + Words.count(tests.size() - row.tests.size(), "later test")
                        + " not run; --keep-going runs them");
            }
        }
        return lines;
    }
}
