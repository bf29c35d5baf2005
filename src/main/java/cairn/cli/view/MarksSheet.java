package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.judge.Ranking;
import cairn.judge.ResultGrid.Cell;
import cairn.judge.ResultGrid.Row;
import cairn.judge.Standing;
import cairn.judge.Standing.Mark;
import cairn.judge.Standing.Status;
import cairn.support.io.AtomicFile;
import cairn.support.message.Escaper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The results of {@code judge} as a CSV sheet that Excel opens. */
public final class MarksSheet {
    private static final String NOT_JUDGED = "not judged";

    /** Where text starts like a formula, also where a semicolon splits cells. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[ \"]*[-=+@＝＋－＠])");

    private final List<List<String>> rows = new ArrayList<>();

    /** Has a column for each problem, whose cell is empty if nothing is handed in. */
    public MarksSheet(Ranking ranking) {
        startRow("rank", "student", "total");
        ranking.problems().forEach(problem -> add(problem.id()));
        add("student id", "remarks");
        for (Standing student : ranking.students()) {
            startRow(student.rank(), student.student(), student.total());
            student.marks().forEach(mark -> add(mark.status() == Status.NOT_JUDGED ? NOT_JUDGED : mark.points()));
            add(student.id(), String.join("; ", RankingView.remarksOn(student, any -> true)));
        }
    }

    /** Has a column for each subtask and each test of a ranking's only problem. */
    public MarksSheet(Ranking ranking, List<String> subtasks) {
        List<String> tests = ranking.problems().get(0).tests();
        boolean hasNames =
                ranking.students().stream().anyMatch(each -> !each.label().equals(each.student()));
        startRow("solution", "verdict", "passed", "tests", "points", "slowest (s)", "first failure", "remarks");
        subtasks.forEach(name -> add("subtask " + name));
        tests.forEach(this::add);
        if (hasNames) {
            add("student", "student id");
        }
        for (Standing student : ranking.students()) {
            Mark mark = student.marks().get(0);
            Row row = mark.result();
            if (row == null) {
                startRow(student.label(), NOT_JUDGED, "", "", "", "", "", mark.reason());
                add(new Object[subtasks.size() + tests.size()]);
            } else {
                List<String> remarks =
                        new ArrayList<>(Stream.ofNullable(row.message()).toList());
                remarks.addAll(row.notes());
                remarks.addAll(student.remarks());
                startRow(row.name(), row.verdict(), row.testsPassed(), tests.size(), row.points());
                add(row.slowest(), row.failedTest(), String.join("; ", remarks));
                row.subtasks().forEach(part -> add(row.points() == null ? "" : part.points()));
                Map<String, Cell> cells = row.cellsByTest();
                tests.stream().map(cells::get).forEach(cell -> add(cell == null ? "" : cell.verdict()));
            }
            if (hasNames) {
                add(student.student(), student.id());
            }
        }
    }

    private void startRow(@Nullable Object... cells) {
        rows.add(new ArrayList<>());
        add(cells);
    }

    /** Adds cells to the last row. An apostrophe disarms text that starts like a formula. */
    private void add(@Nullable Object... cells) {
        for (Object cell : cells) {
            String text = Escaper.text(Objects.toString(cell, ""));
            rows.get(rows.size() - 1).add(FORMULA.matcher(text).replaceAll("$1'"));
        }
    }

    public void write(Path file) {
        // Excel reads a file as UTF-8 only if it starts with a byte order mark.
        StringBuilder text = new StringBuilder("\uFEFF");
        rows.forEach(row -> Uncheck.run(() -> CSVFormat.EXCEL.printRecord(text, row.toArray())));
        AtomicFile.write(file, text.toString().getBytes(UTF_8));
    }
}
