package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.message.Escaper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A class's marks as a sheet. Excel takes a file for UTF-8 only if it starts with a byte order mark. */
public final class MarksCsv {
    private MarksCsv() {}

    public static void write(Marks marks, OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        text.write('\uFEFF');
        CSVPrinter sheet = new CSVPrinter(text, CSVFormat.EXCEL);
        List<String> heading = new ArrayList<>(
                List.of("solution", "verdict", "passed", "tests", "points", "slowest (s)", "first failure", "remarks"));
        marks.subtaskNames().forEach(name -> heading.add("subtask " + name));
        heading.addAll(marks.tests());
        print(sheet, heading, heading.size());
        for (Marks.Row row : marks.ranked()) {
            print(sheet, cells(row, marks.tests()), heading.size());
        }
        for (MissingMark missing : MissingMark.in(marks)) {
            print(sheet, List.of(missing.name(), "not judged", "", "", "", "", "", missing.reason()), heading.size());
        }
        sheet.flush();
    }

    private static List<String> cells(Marks.Row row, List<String> tests) {
        Stream<String> remarks =
                Stream.concat(Stream.ofNullable(row.firstFailure()).map(Marks.Failure::message), row.notes().stream());
        List<String> cells = new ArrayList<>(List.of(
                row.name(),
                row.verdict().name(),
                Long.toString(row.testsPassed()),
                Integer.toString(tests.size()),
                Objects.toString(row.points(), ""),
                Marks.seconds(row.cpuMillis()),
                row.failedTest(),
                remarks.collect(Collectors.joining("; "))));
        row.subtasks().forEach(part -> cells.add(part.points().toString()));
        tests.forEach(test ->
                cells.add(row.cell(test).map(cell -> cell.verdict().name()).orElse("")));
        return cells;
    }

    /** A leading apostrophe keeps text that starts like a formula from being one, also where a semicolon splits cells. */
    private static void print(CSVPrinter sheet, List<String> cells, int width) throws IOException {
        sheet.printRecord(Stream.concat(cells.stream(), Stream.generate(() -> ""))
                .limit(width)
                .map(cell -> Escaper.text(cell).replaceAll("(^|;)(?=[ \"]*[-=+@＝＋－＠])", "$1'")));
    }
}
