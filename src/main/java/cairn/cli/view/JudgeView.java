package cairn.cli.view;

import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.judge.Score;
import cairn.problem.Verdict;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The results of {@code judge} on a terminal.
 *
 * @param own whether the solutions are the problem's own, each with what is expected of it
 */
public record JudgeView(Marks marks, RunSettings rules, boolean own, Terminal terminal) {
    /** Up to so many failures are shown in full below the rows. */
    private static final int FEW = 3;

    /** A row for each solution or, for one solution and on request, the grid of every test. */
    public List<String> lines(boolean grid) {
        List<String> lines = new ArrayList<>(terminal.wrapped(heading()));
        lines.add("");
        if (grid || (marks.solutions().size() == 1 && !own)) {
            lines.addAll(grids());
            marks.solutions().forEach(row -> lines.addAll(conclusion(row)));
        } else {
            lines.addAll(rows());
            lines.addAll(remarks());
        }
        marks.notJudged()
                .forEach(file -> lines.addAll(
                        terminal.wrapped(Escaper.text("not judged: " + file.file() + ": " + file.reason()))));
        long remembered =
                marks.solutions().stream().filter(Marks.Row::remembered).count();
        if (remembered > 0) {
            lines.addAll(terminal.wrapped(
                    "not run again: " + Phrases.count(remembered, "unchanged solution") + "; name a source to run it"));
        }
        if (!marks.timeLimitReasons().isEmpty()) {
            lines.add("");
        }
        marks.timeLimitReasons().forEach(reason -> lines.addAll(terminal.wrapped(Escaper.text(reason))));
        return lines;
    }

    private String heading() {
        return marks.problem() + " (" + marks.profile() + "): " + Phrases.seconds(rules.timeMillis()) + " s and "
                + rules.memoryMib() + " MiB a test"
                + Stream.of(Language.values())
                        .filter(language -> rules.timeMillis(language) > rules.timeMillis()
                                && marks.solutions().stream()
                                        .anyMatch(row -> row.language().equalsIgnoreCase(language.name())))
                        .map(language -> "; " + language.title() + " " + Phrases.seconds(rules.timeMillis(language))
                                + " s and " + rules.memoryMib(language) + " MiB")
                        .collect(Collectors.joining());
    }

    private List<String> rows() {
        Table table = new Table("");
        boolean scored = !marks.subtaskNames().isEmpty();
        table.row(cells("solution", "verdict", "passed", scored ? "points" : null, "slowest", "first failure"));
        for (Marks.Row row : own ? marks.solutions() : marks.ranked()) {
            String each = row.subtasks().stream()
                    .map(part -> part.points().toString())
                    .collect(Collectors.joining("+"));
            table.row(cells(
                    row.name(),
                    row.verdict() + (!own ? "" : row.asExpected() ? " as expected" : ", NOT AS EXPECTED"),
                    row.testsPassed() + "/" + marks.tests().size(),
                    scored ? row.points() + (row.subtasks().size() > 1 ? " = " + each : "") : null,
                    row.tests().isEmpty() ? "-" : Marks.seconds(row.cpuMillis()) + " s",
                    row.failedTest()));
        }
        MissingMark.in(marks).forEach(missing -> table.row(missing.name(), "not judged"));
        return table.lines(terminal.columns());
    }

    private static List<String> cells(@Nullable String... cells) {
        return Stream.of(cells).flatMap(Stream::ofNullable).toList();
    }

    private List<String> remarks() {
        List<Marks.Row> failing =
                marks.solutions().stream().filter(row -> !row.asExpected()).toList();
        List<String> lines = new ArrayList<>(List.of(""));
        if (marks.subtaskNames().size() > 1) {
            lines.addAll(terminal.wrapped("points are those of " + String.join(" + ", marks.subtaskNames())));
        }
        for (Marks.Row row : marks.solutions()) {
            if (!row.asExpected() && (own || failing.size() <= FEW)) {
                lines.addAll(conclusion(row));
            } else if (!own) {
                Stream.concat(
                                Stream.ofNullable(row.verdict() == Verdict.CE ? row.firstFailure() : null)
                                        .map(JudgeView::cause),
                                row.notes().stream())
                        .forEach(note -> lines.addAll(terminal.wrapped(Escaper.text(row.name() + ": " + note))));
            }
        }
        long stopped = failing.stream().filter(this::isCutShort).count();
        lines.addAll(terminal.wrapped((marks.solutions().size() - failing.size()) + " of "
                + marks.solutions().size()
                + (own ? " as expected" : " accepted") + "; --grid shows every test"
                + (failing.size() > FEW ? ", and --html FILE each first failing case" : "")
                + (stopped > 0
                        ? "; " + stopped + " stopped at a limit, and --keep-going runs their later tests"
                        : "")));
        return lines;
    }

    /** The known cause of a compile error, or else the compiler's first complaint. */
    private static String cause(Marks.Failure failure) {
        return failure.message().contains(":")
                ? failure.message()
                : failure.details().stream()
                        .filter(line -> line.matches("(?i).*(error|fatal).*"))
                        .map(line -> line.strip().replaceFirst("^.*?[:(](\\d+)[:,]\\S* ", "line $1: "))
                        .findFirst()
                        .orElse(failure.message());
    }

    private boolean isCutShort(Marks.Row row) {
        return !row.tests().isEmpty() && row.tests().size() < marks.tests().size();
    }

    /** As many solutions stand side by side as fit. */
    private List<String> grids() {
        List<String> lines = new ArrayList<>();
        List<Marks.Row> ran =
                marks.solutions().stream().filter(row -> !row.tests().isEmpty()).toList();
        for (int from = 0, to = 1; from < ran.size(); from = to++) {
            while (to < ran.size() && grid(ran.subList(from, to + 1)).width() <= terminal.columns()) {
                to++;
            }
            lines.addAll(grid(ran.subList(from, to)).lines(terminal.columns()));
            lines.add("");
        }
        return lines;
    }

    private Table grid(List<Marks.Row> columns) {
        Table table = new Table("");
        table.row(Stream.concat(Stream.of("test"), columns.stream().map(Marks.Row::name))
                .toList());
        for (String test : marks.tests()) {
            if (columns.stream().anyMatch(row -> row.cell(test).isPresent())) {
                table.row(Stream.concat(
                                Stream.of(test),
                                columns.stream()
                                        .map(row -> row.cell(test)
                                                .map(JudgeView::cell)
                                                .orElse("-")))
                        .toList());
            }
        }
        return table;
    }

    private static String cell(Marks.Cell cell) {
        Long kib = cell.memoryKib();
        String memory = kib == null ? "not measured" : (kib + 1023) / 1024 + " MiB";
        return String.format(Locale.ROOT, "%-3s %s s %7s", cell.verdict(), Marks.seconds(cell.cpuMillis()), memory);
    }

    private List<String> conclusion(Marks.Row row) {
        Integer points = row.expectedPoints();
        String line = Escaper.text(row.source()) + ": "
                + terminal.tinted(row.verdict().name(), row.asExpected())
                + (!own
                        ? ""
                        : row.asExpected()
                                ? " as expected"
                                : ", NOT AS EXPECTED (" + row.expected()
                                        + (points == null ? " only" : ", " + Phrases.count(points, "point")) + ")");
        if (own && points != null && row.points() != null && row.points().doubleValue() > points) {
            // Its first failure is the one that was meant, and would explain nothing.
            return List.of(line + ": it gets " + row.points() + ", by passing "
                    + row.subtasks().stream()
                            .filter(part -> part.points().signum() > 0)
                            .map(Score.Part::name)
                            .collect(Collectors.joining(", "))
                    + "; `cairn audit --strengthen` hunts for a test that it fails");
        }
        Marks.Failure failure = row.firstFailure();
        List<String> lines = new ArrayList<>();
        if (failure == null) {
            lines.add(line + " on " + Phrases.count(row.tests().size(), "test") + ", the slowest in "
                    + Marks.seconds(row.cpuMillis()) + " s");
        } else {
            lines.add(line + (failure.test() == null ? "" : " on " + Escaper.text(row.failedTest())) + ": "
                    + failure.message());
        }
        if (failure != null && !row.asExpected()) {
            lines.addAll(failure.details());
            if (isCutShort(row)) {
                lines.add(
                        "  " + Phrases.count(marks.tests().size() - row.tests().size(), "later test")
                                + " not run; --keep-going runs them");
            }
        }
        row.notes().forEach(note -> lines.add("  note: " + Escaper.text(note)));
        if (!row.subtasks().isEmpty()) {
            lines.add("  " + new Score(row.subtasks()) + ": "
                    + row.subtasks().stream().map(JudgeView::part).collect(Collectors.joining(", ")));
        }
        return lines.stream().flatMap(each -> terminal.wrapped(each).stream()).toList();
    }

    private static String part(Score.Part part) {
        String test = part.failedTest();
        return part.name() + " " + part.points()
                + (part.verdict() == null
                        ? " (no test)"
                        : test == null ? "" : " (" + part.verdict() + " on " + Escaper.text(test) + ")");
    }
}
