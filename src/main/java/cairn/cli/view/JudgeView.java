package cairn.cli.view;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.ResultGrid.Row;
import cairn.judge.Score;
import cairn.judge.Standing;
import cairn.problem.Verdict;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Renders the results of {@code judge} as text.
 *
 * @param ranking the same results, with the best student first
 * @param own true for the problem's own solutions, each of which has an expected verdict
 */
public record JudgeView(ResultGrid grid, Ranking ranking, RunSettings settings, boolean own, Terminal terminal) {
    private static final int MAX_FAILURES_IN_FULL = 3;

    /** Returns a row for each solution or, for one solution and with {@code everyTest}, a row for each test. */
    public List<String> lines(boolean everyTest) {
        List<String> top = new ArrayList<>(List.of(heading()));
        grid.notes().forEach(note -> top.add(Escaper.text(note)));
        List<String> lines = terminal.wrapped(top);
        lines.add("");
        List<String> prose = new ArrayList<>();
        if (everyTest || (ranking.students().size() == 1 && grid.solutions().size() == 1 && !own)) {
            lines.addAll(testTables());
            grid.solutions().forEach(row -> prose.addAll(details(row)));
        } else {
            lines.addAll(solutionTable().lines(terminal.columns()));
            prose.addAll(remarks());
        }
        grid.notJudged().forEach(file -> prose.add(Escaper.text("not judged: " + file.file() + ": " + file.reason())));
        for (Standing student : grid.withoutMark()) {
            Standing.Mark mark = student.marks().get(0);
            if (mark.status() == Standing.Status.NOT_JUDGED && !ranking.isNoted(mark.explanation())) {
                prose.add(Escaper.text(student.student() + " is " + mark.explanation()));
            }
        }
        prose.addAll(notRunAgain(ranking, own ? "name a source to run it" : "--force runs all"));
        if (!grid.timeLimitReasons().isEmpty()) {
            prose.add("");
        }
        grid.timeLimitReasons().forEach(reason -> prose.add(Escaper.text(reason)));
        lines.addAll(terminal.wrapped(prose));
        return lines;
    }

    static List<String> notRunAgain(Ranking ranking, String advice) {
        long cached = ranking.results().stream().filter(Row::remembered).count();
        String line = "not run again: " + Phrases.count(cached, "unchanged solution") + "; " + advice;
        return cached == 0 ? List.of() : List.of(line);
    }

    private long count(Predicate<Row> condition) {
        return grid.solutions().stream().filter(condition).count();
    }

    private String heading() {
        StringBuilder heading = new StringBuilder(
                grid.problem() + " (" + grid.profile() + "): " + limits(Language.named("c")) + " a test");
        for (Language language : Language.all()) {
            if (settings.timeMillis(language) > settings.timeMillis()
                    && count(row -> row.language().equals(language.id())) > 0) {
                heading.append("; " + language.title() + " " + limits(language));
            }
        }
        return heading.toString();
    }

    private String limits(Language language) {
        return Phrases.seconds(settings.timeMillis(language)) + " s and " + settings.memoryMib(language) + " MiB";
    }

    private Table solutionTable() {
        Table table = new Table("");
        boolean scored = !grid.subtaskNames().isEmpty();
        boolean hasIds = ranking.hasIds();
        String id = hasIds ? "id" : null;
        table.row("solution", id, "verdict", "passed", scored ? "points" : null, "slowest", "first failure");
        for (Row row : own ? grid.solutions() : ranking.results()) {
            table.row(
                    row.name(),
                    hasIds ? requireNonNullElse(row.studentId(), "") : null,
                    row.verdict() + expectation(row),
                    row.testsPassed() + "/" + grid.tests().size(),
                    scored ? sum(row) : null,
                    row.tests().isEmpty() ? "-" : row.slowest() + " s",
                    row.failedTest());
        }
        for (Standing missing : grid.withoutMark()) {
            table.row(missing.student(), hasIds ? requireNonNullElse(missing.id(), "") : null, "not judged");
        }
        return table;
    }

    private static String sum(Row row) {
        String parts =
                row.subtasks().stream().map(part -> part.points().toString()).collect(Collectors.joining("+"));
        return row.points() == null ? "?" : row.points() + (row.subtasks().size() > 1 ? " = " + parts : "");
    }

    private String expectation(Row row) {
        return !own ? "" : row.asExpected() ? " as expected" : ", NOT AS EXPECTED";
    }

    /** The lines below the table of solutions: failures, notes and totals. */
    private List<String> remarks() {
        long failed = count(row -> !row.asExpected());
        List<String> lines = new ArrayList<>(List.of(""));
        if (grid.subtaskNames().size() > 1) {
            lines.add("points are those of " + String.join(" + ", grid.subtaskNames()));
        }
        for (Row row : grid.solutions()) {
            if (!row.asExpected() && (own || failed <= MAX_FAILURES_IN_FULL)) {
                lines.addAll(details(row));
            } else if (!own) {
                if (row.verdict() == Verdict.CE && row.firstFailure() != null) {
                    lines.add(
                            Escaper.text(row.name() + ": " + row.firstFailure().summary()));
                }
                row.notes().stream()
                        .filter(note -> !ranking.isNoted(note))
                        .forEach(note -> lines.add(Escaper.text(row.name() + ": " + note)));
            }
        }
        for (Standing student : ranking.students()) {
            student.remarks().forEach(remark -> lines.add(Escaper.text(student.student() + ": " + remark)));
        }
        long stopped = count(row -> !row.asExpected() && isStoppedAtLimit(row));
        long juryErrors = count(row -> row.verdict() == Verdict.JE);
        lines.add(count(Row::asExpected) + " of " + grid.solutions().size() + (own ? " as expected" : " accepted")
                + (juryErrors > 0 ? "; " + juryErrors + " JE, with no mark" : "") + "; --grid shows every test"
                + (failed > MAX_FAILURES_IN_FULL ? ", and --html FILE each first failing case" : "")
                + (stopped > 0 ? "; " + stopped + " stopped at a limit, and --keep-going runs their later tests" : ""));
        return lines;
    }

    /** True if a solution has skipped tests that {@code --keep-going} would run. A jury error stops it in any case. */
    private boolean isStoppedAtLimit(Row row) {
        return row.verdict() != Verdict.JE
                && !row.tests().isEmpty()
                && row.tests().size() < grid.tests().size();
    }

    /** Tables with a row for each test, and as many solutions side by side as fit the terminal. */
    private List<String> testTables() {
        List<String> lines = new ArrayList<>();
        List<Row> ran =
                grid.solutions().stream().filter(row -> !row.tests().isEmpty()).toList();
        for (int from = 0, to = 1; from < ran.size(); from = to++) {
            // A file or a pipe takes any width, and trying each would take quadratic time.
            to = terminal.columns() == Integer.MAX_VALUE ? ran.size() : to;
            while (to < ran.size() && testTable(ran.subList(from, to + 1)).width() <= terminal.columns()) {
                to++;
            }
            lines.addAll(testTable(ran.subList(from, to)).lines(terminal.columns()));
            lines.add("");
        }
        return lines;
    }

    private Table testTable(List<Row> solutions) {
        Table table = new Table("");
        table.row("test", solutions.stream().map(Row::name).toList());
        List<Map<String, ResultGrid.Cell>> columns =
                solutions.stream().map(Row::cellsByTest).toList();
        for (String test : grid.tests()) {
            if (columns.stream().anyMatch(cells -> cells.containsKey(test))) {
                table.row(columns.stream().map(cells -> cellText(cells.get(test))), test);
            }
        }
        return table;
    }

    private static String cellText(ResultGrid.@Nullable Cell cell) {
        if (cell == null) {
            return "-";
        }
        String memory = cell.memoryKib() == null ? "not measured" : (cell.memoryKib() + 1023) / 1024 + " MiB";
        return String.format(
                Locale.ROOT, "%-3s %s s %7s", cell.verdict(), ResultGrid.seconds(cell.cpuMillis()), memory);
    }

    /** A solution's verdict in full, with its failure, its notes and its points. */
    private List<String> details(Row row) {
        BigDecimal points = row.expectedPoints();
        String verdict = Escaper.text(row.source()) + ": "
                + terminal.colored(String.valueOf(row.verdict()), row.asExpected()) + expectation(row);
        if (own && !row.asExpected()) {
            verdict += " (" + row.expected() + (points == null ? " only" : ", " + Points.text(points)) + ")";
        }
        if (points != null && row.survives()) {
            // Its first failure is the intended one, and would explain nothing.
            String passed = row.subtasks().stream()
                    .filter(part -> part.points().signum() > 0)
                    .map(Score.Part::name)
                    .collect(Collectors.joining(", "));
            return List.of(verdict + ": it gets " + row.points() + ", by passing " + passed
                    + "; `cairn audit --strengthen` searches for a test that it fails");
        }
        ResultGrid.Failure failure = row.firstFailure();
        List<String> lines = new ArrayList<>();
        if (failure == null) {
            lines.add(verdict + " on " + Phrases.count(row.tests().size(), "test") + ", the slowest in " + row.slowest()
                    + " s");
        } else {
            String place = failure.test() == null ? "" : " on " + Escaper.text(failure.test());
            lines.add(verdict + place + ": " + failure.message());
        }
        if (failure != null && !row.asExpected()) {
            lines.addAll(failure.details());
            if (isStoppedAtLimit(row)) {
                int skipped = grid.tests().size() - row.tests().size();
                lines.add("  " + Phrases.count(skipped, "later test") + " not run; --keep-going runs them");
            }
        }
        row.notes().forEach(note -> lines.add("  note: " + Escaper.text(note)));
        if (row.points() != null) {
            lines.add("  " + points(row));
        }
        return lines;
    }

    /** The total, and what each subtask adds to it. */
    static String points(Row row) {
        return row.score() + ": "
                + row.subtasks().stream().map(JudgeView::describe).collect(Collectors.joining(", "));
    }

    private static String describe(Score.Part part) {
        String failure =
                part.failedTest() == null ? "" : " (" + part.verdict() + " on " + Escaper.text(part.failedTest()) + ")";
        String parts = " [" + Lists.join(part.parts(), JudgeView::describe, ", ") + "]";
        boolean isExplained =
                part.parts().stream().anyMatch(each -> Objects.equals(each.failedTest(), part.failedTest()));
        return part.name() + " " + part.points() + (part.verdict() == null ? " (no test)" : isExplained ? "" : failure)
                + (part.parts().isEmpty() ? "" : parts);
    }
}
