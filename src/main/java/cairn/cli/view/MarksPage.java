package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.Verdict;
import cairn.support.io.Resources;
import cairn.support.message.HtmlTemplate;
import cairn.support.message.Phrases;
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
            List<MissingMark> missing) {}

    record Student(
            int number,
            Marks.Row row,
            String slowest,
            @Nullable String remarks) {}

    private MarksPage() {}

    public static void write(Marks marks, OutputStream out) throws IOException {
        List<Student> students = new ArrayList<>();
        for (Marks.Row row : marks.ranked()) {
            students.add(new Student(students.size() + 1, row, Marks.seconds(row.cpuMillis()), remarks(row)));
        }
        long accepted = marks.solutions().stream()
                .filter(row -> row.verdict() == Verdict.AC)
                .count();
        List<MissingMark> missing = MissingMark.in(marks);
        Page page = new Page(
                marks,
                Resources.resource("cairn/cli/page/page.css"),
                Phrases.count(marks.tests().size(), "test") + ", " + Phrases.seconds(marks.timeLimitMillis())
                        + " s and " + marks.memoryLimitMib() + " MiB each",
                accepted + " of " + students.size() + " accepted"
                        + (missing.isEmpty() ? "" : ", and " + missing.size() + " not judged"),
                !marks.subtaskNames().isEmpty(),
                students,
                missing);
        out.write(HtmlTemplate.fill(Resources.resource("cairn/cli/marks.mustache"), page)
                .getBytes(UTF_8));
    }

    private static @Nullable String remarks(Marks.Row row) {
        List<String> lines = new ArrayList<>();
        Marks.Failure failure = row.firstFailure();
        if (failure != null) {
            lines.add(failure.message());
            lines.addAll(failure.details());
        }
        row.notes().forEach(note -> lines.add("note: " + note));
        return lines.isEmpty() ? null : String.join("\n", lines);
    }
}
