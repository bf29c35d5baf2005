package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.judge.ResultGrid;
import cairn.problem.Verdict;
import cairn.support.io.Resources;
import cairn.support.message.Escaper;
import cairn.support.message.HtmlTemplate;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes the results of {@code judge} as a CSV sheet, or as an HTML page that needs no network and no script. */
public final class MarksFiles {
    private static final List<String> HEADINGS =
            List.of("solution", "verdict", "passed", "tests", "points", "slowest (s)", "first failure", "remarks");

    /** The values that {@code marks.mustache} reads. */
    record Page(
            ResultGrid marks,
            String style,
            String limits,
            String summary,
            List<Student> students,
            List<MissingMark> missing) {
        boolean scored() {
            return !marks.subtaskNames().isEmpty();
        }
    }

    record Student(int number, ResultGrid.Row row, @Nullable String remarks) {}

    private MarksFiles() {}

    public static void writeCsv(ResultGrid grid, OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        // Excel reads a file as UTF-8 only if it starts with a byte order mark.
        text.write('\uFEFF');
        CSVPrinter sheet = new CSVPrinter(text, CSVFormat.EXCEL);
        List<String> headings = new ArrayList<>(HEADINGS);
        grid.subtaskNames().forEach(name -> headings.add("subtask " + name));
        headings.addAll(grid.tests());
        print(sheet, headings, headings.size());
        for (ResultGrid.Row row : grid.ranked()) {
            print(sheet, cells(row, grid.tests()), headings.size());
        }
        for (MissingMark missing : MissingMark.in(grid)) {
            print(sheet, List.of(missing.name(), "not judged", "", "", "", "", "", missing.reason()), headings.size());
        }
        sheet.flush();
    }

    private static List<?> cells(ResultGrid.Row row, List<String> tests) {
        Stream<String> remarks = Stream.concat(Stream.ofNullable(row.message()), row.notes().stream());
        List<Object> cells = new ArrayList<>();
        Collections.addAll(cells, row.name(), row.verdict(), row.testsPassed(), tests.size(), row.points());
        Collections.addAll(cells, row.slowest(), row.failedTest(), remarks.collect(Collectors.joining("; ")));
        row.subtasks().forEach(part -> cells.add(part.points()));
        tests.forEach(
                test -> cells.add(row.cell(test).map(ResultGrid.Cell::verdict).orElse(null)));
        return cells;
    }

    /** Pads a row with empty cells. An apostrophe disarms text that starts like a formula, also where a semicolon splits cells. */
    private static void print(CSVPrinter sheet, List<?> cells, int width) throws IOException {
        sheet.printRecord(IntStream.range(0, width)
                .mapToObj(column -> column < cells.size() ? Objects.toString(cells.get(column), "") : "")
                .map(cell -> Escaper.text(cell).replaceAll("(^|;)(?=[ \"]*[-=+@＝＋－＠])", "$1'")));
    }

    public static void writeHtml(ResultGrid grid, OutputStream out) throws IOException {
        List<Student> students = new ArrayList<>();
        grid.ranked().forEach(row -> students.add(new Student(students.size() + 1, row, remarks(row))));
        List<MissingMark> missing = MissingMark.in(grid);
        long accepted = students.stream()
                .filter(each -> each.row.verdict() == Verdict.AC)
                .count();
        String limits = Phrases.count(grid.tests().size(), "test") + ", " + Phrases.seconds(grid.timeLimitMillis())
                + " s and " + grid.memoryLimitMib() + " MiB each";
        String summary = accepted + " of " + students.size() + " accepted"
                + (missing.isEmpty() ? "" : ", and " + missing.size() + " not judged");
        Page page = new Page(grid, Resources.resource("cairn/cli/page/page.css"), limits, summary, students, missing);
        out.write(HtmlTemplate.fill(Resources.resource("cairn/cli/marks.mustache"), page)
                .getBytes(UTF_8));
    }

    private static @Nullable String remarks(ResultGrid.Row row) {
        List<String> lines = new ArrayList<>();
        if (row.firstFailure() != null) {
            lines.add(row.firstFailure().message());
            lines.addAll(row.firstFailure().details());
        }
        row.notes().forEach(note -> lines.add("note: " + note));
        return lines.isEmpty() ? null : String.join("\n", lines);
    }
}
