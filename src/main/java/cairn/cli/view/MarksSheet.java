package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.judge.Mark;
import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.Standing;
import cairn.support.message.Escaper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes the results of {@code judge} as a CSV sheet that Excel opens. */
public final class MarksSheet {
    private static final List<String> HEADINGS =
            List.of("solution", "verdict", "passed", "tests", "points", "slowest (s)", "first failure", "remarks");

    /** Where text starts like a formula, also where a semicolon splits cells. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[ \"]*[-=+@＝＋－＠])");

    private final CSVPrinter printer;

    private MarksSheet(OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        // Excel reads a file as UTF-8 only if it starts with a byte order mark.
        text.write('\uFEFF');
        printer = new CSVPrinter(text, CSVFormat.EXCEL);
    }

    /** Writes a column for each problem. Its cell is empty if nothing is handed in. */
    public static void writeContest(Ranking ranking, OutputStream out) throws IOException {
        MarksSheet sheet = new MarksSheet(out);
        sheet.add("rank", "student", "total");
        sheet.add(ranking.problems().stream().map(Ranking.Problem::id).toArray());
        sheet.add("student id", "remarks").endRow();
        for (Standing student : ranking.students()) {
            sheet.add(student.rank(), student.student(), student.total());
            List<String> remarks = new ArrayList<>();
            for (Mark mark : student.marks()) {
                sheet.add(
                        mark.status() == Mark.Status.NOT_JUDGED ? mark.status().words() : mark.points());
                if (!mark.isMarked() && mark.reason() == null) {
                    remarks.add(mark.problem() + " is " + mark.explanation());
                }
            }
            remarks.addAll(RankingView.remarksOn(student, any -> false));
            sheet.add(student.id(), String.join("; ", remarks)).endRow();
        }
        sheet.printer.flush();
    }

    /** Writes a column for each subtask and each test of a ranking's only problem. */
    public static void writeProblem(Ranking ranking, List<String> subtasks, OutputStream out) throws IOException {
        List<String> tests = ranking.problems().get(0).tests();
        boolean hasNames = ranking.students().stream()
                .anyMatch(student -> student.id() != null || !student.label().equals(student.student()));
        MarksSheet sheet = new MarksSheet(out);
        sheet.add(HEADINGS.toArray());
        sheet.add(subtasks.stream().map(name -> "subtask " + name).toArray());
        sheet.add(tests.toArray());
        (hasNames ? sheet.add("student", "student id") : sheet).endRow();
        for (Standing student : ranking.students()) {
            Mark mark = student.marks().get(0);
            ResultGrid.Row row = mark.result();
            List<String> remarks = new ArrayList<>();
            if (row == null) {
                sheet.add(student.label(), Mark.Status.NOT_JUDGED.words(), "", "", "", "", "");
                remarks.add(requireNonNullElse(mark.reason(), mark.status().words()));
            } else {
                sheet.add(row.name(), row.verdict(), row.testsPassed(), tests.size(), row.points());
                sheet.add(row.slowest(), row.failedTest());
                Stream.concat(Stream.ofNullable(row.message()), row.notes().stream())
                        .forEach(remarks::add);
            }
            remarks.addAll(student.remarks());
            sheet.add(String.join("; ", remarks));
            for (int i = 0; i < subtasks.size(); i++) {
                sheet.add(row != null && mark.isMarked() ? row.subtasks().get(i).points() : "");
            }
            Map<String, ResultGrid.Cell> cells = row == null ? Map.of() : row.cellsByTest();
            sheet.add(tests.stream()
                    .map(cells::get)
                    .map(cell -> cell == null ? "" : cell.verdict())
                    .toArray());
            (hasNames ? sheet.add(student.student(), student.id()) : sheet).endRow();
        }
        sheet.printer.flush();
    }

    /** Adds cells to the row. An apostrophe disarms text that starts like a formula. */
    private MarksSheet add(@Nullable Object... cells) throws IOException {
        for (Object cell : cells) {
            printer.print(
                    FORMULA.matcher(Escaper.text(Objects.toString(cell, ""))).replaceAll("$1'"));
        }
        return this;
    }

    private void endRow() throws IOException {
        printer.println();
    }
}
