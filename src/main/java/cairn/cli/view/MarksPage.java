package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.judge.Mark;
import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.Standing;
import cairn.judge.students.Skipped;
import cairn.problem.Verdict;
import cairn.support.io.AtomicFile;
import cairn.support.io.Resources;
import cairn.support.message.HtmlTemplate;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An HTML page of marks, which needs no network and no script. The components are what {@code marks.mustache} reads.
 *
 * @param ranked the rows of a contest's ranking, whose cells lead to the entries
 * @param label the heading of the table of entries, or null if only their failures are shown
 */
public record MarksPage(
        String title,
        List<String> hints,
        List<String> notes,
        List<Ranking.Problem> problems,
        List<Ranked> ranked,
        @Nullable String label,
        List<Entry> entries,
        List<Skipped> notJudged) {
    private static final String DOTS = "● is a test passed, ✗ one failed.";

    record Ranked(Standing standing, String total, List<Entry> cells, List<String> remarks) {}

    /** One mark, under the name that its table gives it. {@code details} explain its first failure, if it has one. */
    record Entry(
            int number,
            String name,
            @Nullable String id,
            Mark mark,
            @Nullable String details) {
        String cell() {
            return RankingView.cell(mark);
        }

        /** The class of its cell in the style sheet. */
        String shade() {
            if (mark.result() == null || !mark.isMarked()) {
                return mark.status() == Mark.Status.NOT_HANDED_IN ? "absent" : "untried";
            }
            return mark.result().verdict() == Verdict.AC
                    ? "good"
                    : mark.points() != null && mark.points().signum() > 0 ? "part" : "bad";
        }
    }

    public static MarksPage ofContest(Ranking ranking) {
        List<Entry> entries = new ArrayList<>();
        List<Ranked> rows = new ArrayList<>();
        for (Standing student : ranking.students()) {
            List<Entry> cells = new ArrayList<>();
            for (Mark mark : student.marks()) {
                cells.add(entry(
                        entries.size() + cells.size() + 1,
                        student.student() + ", " + mark.problem(),
                        student.id(),
                        mark,
                        List.of()));
            }
            entries.addAll(cells);
            rows.add(new Ranked(student, RankingView.total(student), cells, student.remarks()));
        }
        List<String> hints = List.of("A mark leads to the first failing test. " + RankingView.LEGEND + ".");
        return new MarksPage(
                RankingView.heading(ranking),
                hints,
                ranking.notes(),
                ranking.problems(),
                rows,
                null,
                entries,
                ranking.notJudged());
    }

    public static MarksPage ofProblem(Ranking ranking) {
        List<Entry> entries = new ArrayList<>();
        for (Standing student : ranking.students()) {
            entries.add(entry(
                    entries.size() + 1,
                    student.label(),
                    student.id(),
                    student.marks().get(0),
                    student.remarks()));
        }
        List<ResultGrid.Row> rows =
                ranking.students().stream().flatMap(Standing::results).toList();
        long accepted = rows.stream().filter(row -> row.verdict() == Verdict.AC).count();
        int missing = entries.size() - rows.size();
        String title = ranking.contest() + ": " + accepted + " of " + rows.size() + " accepted"
                + (missing == 0 ? "" : ", and " + missing + " not judged");
        List<String> hints = List.of(limits(ranking.problems().get(0)) + ". " + DOTS);
        return new MarksPage(
                title, hints, ranking.notes(), ranking.problems(), List.of(), "solution", entries, ranking.notJudged());
    }

    /** A page to hand out. It has no rank and no count of others, and no jury error, which may quote the jury's code. */
    public static MarksPage ofStudent(Ranking ranking, Standing student) {
        List<Entry> entries = new ArrayList<>();
        for (Mark mark : student.marks()) {
            Mark shown = mark.isMarked() || mark.result() == null
                    ? mark
                    : Mark.missing(mark.problem(), Mark.Status.NOT_JUDGED, mark.file(), "the checker has failed");
            entries.add(entry(entries.size() + 1, mark.problem(), null, shown, List.of()));
        }
        List<String> hints = new ArrayList<>();
        ranking.problems().stream()
                .filter(problem -> problem.error() == null)
                .forEach(problem -> hints.add(problem.id() + ": " + limits(problem) + "."));
        hints.add(DOTS);
        String title = student.student() + (student.id() == null ? "" : " (" + student.id() + ")") + " in "
                + ranking.contest() + (student.total() == null ? "" : ": " + RankingView.total(student) + " points");
        return new MarksPage(
                title, hints, student.remarks(), ranking.problems(), List.of(), "problem", entries, List.of());
    }

    private static String limits(Ranking.Problem problem) {
        return (problem.maxPoints() == null ? "" : Phrases.count(problem.maxPoints(), "point") + ", ")
                + Phrases.count(problem.tests().size(), "test") + ", " + Phrases.seconds(problem.timeLimitMillis())
                + " s and " + problem.memoryLimitMib() + " MiB each";
    }

    private static Entry entry(int number, String name, @Nullable String id, Mark mark, List<String> remarks) {
        List<String> lines = new ArrayList<>();
        ResultGrid.Row row = mark.result();
        if (row == null) {
            Stream.ofNullable(mark.reason()).forEach(lines::add);
        } else {
            if (row.firstFailure() != null) {
                lines.add(row.firstFailure().message());
                lines.addAll(row.firstFailure().details());
            }
            if (row.subtasks().size() > 1
                    && row.verdict() != Verdict.AC
                    && row.points() != null
                    && !row.tests().isEmpty()) {
                lines.add(JudgeView.points(row));
            }
            row.notes().forEach(note -> lines.add("note: " + note));
        }
        remarks.forEach(remark -> lines.add("note: " + remark));
        return new Entry(number, name, id, mark, lines.isEmpty() ? null : String.join("\n", lines));
    }

    boolean scored() {
        return problems.stream().anyMatch(problem -> problem.maxPoints() != null);
    }

    String style() {
        return Resources.resource("cairn/cli/page/page.css") + Resources.resource("cairn/cli/marks.css");
    }

    public void write(Path file) {
        AtomicFile.write(
                file,
                HtmlTemplate.fill(Resources.resource("cairn/cli/marks.mustache"), this)
                        .getBytes(UTF_8));
    }
}
