package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.Markup;
import cairn.io.OwnCode;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.judge.Verdict;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class's marks as one page that needs no network and no script. The records here are what {@code marks.mustache} reads. */
public final class MarksPage {
    record Page(
            Marks marks,
            String style,
            String limits,
            String summary,
            boolean scored,
            List<Student> students,
            List<String> notJudged) {}

    record Student(
            int number,
            String name,
            Marks.Row row,
            String slowest,
            String failedTest,
            @Nullable String remarks) {}

    private MarksPage() {}

    public static void write(Marks marks, OutputStream out) throws IOException {
        List<Student> students = new ArrayList<>();
        marks.ranked()
                .forEach(row -> students.add(new Student(
                        students.size() + 1,
                        Visible.text(row.name()),
                        row,
                        Marks.seconds(row.cpuMillis()),
                        Visible.text(row.failedTest()),
                        remarks(row))));
        long accepted = marks.solutions().stream()
                .filter(row -> row.verdict() == Verdict.AC)
                .count();
        Page page = new Page(
                marks,
                OwnCode.resource("cairn/audit/page.css"),
                Words.count(marks.tests().size(), "test") + ", " + Words.seconds(marks.timeLimitMillis()) + " s and "
                        + marks.memoryLimitMib() + " MiB each",
                accepted + " of " + students.size() + " accepted",
                !marks.subtaskNames().isEmpty(),
                students,
                marks.notJudged().stream()
                        .map(file -> Visible.text(file.file() + ": " + file.reason()))
                        .toList());
        out.write(Mustache.compiler()
                .withEscaper(Markup::escape)
                .compile(OwnCode.resource("cairn/cli/marks.mustache"))
                .execute(page)
                .getBytes(UTF_8));
    }

    private static @Nullable String remarks(Marks.Row row) {
        List<String> lines = new ArrayList<>();
        Marks.Failure failure = row.firstFailure();
        if (failure != null) {
            lines.add(failure.message());
            lines.addAll(failure.details());
        }
        row.notes().forEach(note -> lines.add("note: " + Visible.text(note)));
        return lines.isEmpty() ? null : String.join("\n", lines);
    }
}
