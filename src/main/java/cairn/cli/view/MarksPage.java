package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.judge.Ranking;
import cairn.judge.ResultGrid.Row;
import cairn.judge.Standing;
import cairn.judge.Standing.Mark;
import cairn.judge.Standing.Status;
import cairn.problem.scoring.Points;
import cairn.support.io.AtomicFile;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import cairn.support.message.HtmlTemplate;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** An HTML page of marks, which needs no network and no script. {@code marks.mustache} reads the components and methods. */
public record MarksPage(Ranking ranking, Kind kind) {
    /** A contest's page is its ranking. The others have a row for each mark. */
    public enum Kind {
        CONTEST,
        PROBLEM,
        STUDENT
    }

    /** A student, and an entry for each problem. */
    record Line(Standing standing, String total, List<Entry> entries) {}

    /** One mark, under the name that its page gives it. {@code details} explain its first failure, if it has one. */
    record Entry(
            String anchor,
            String name,
            Mark mark,
            String cell,
            @Nullable String details) {
        /** The class of its cell in the style sheet. */
        String shade() {
            if (mark.status() != Status.MARKED) {
                return mark.status() == Status.NOT_HANDED_IN ? "absent" : "untried";
            }
            boolean hasPoints = mark.points() != null && mark.points().signum() > 0;
            return RankingView.isAccepted(mark) ? "good" : hasPoints ? "part" : "bad";
        }
    }

    public void write(Path file) {
        String template = Resources.resource("cairn/cli/marks.mustache");
        AtomicFile.write(file, HtmlTemplate.fill(template, this).getBytes(UTF_8));
    }

    /** Writes a page to hand out to each student. The roster's order settles a clash of names, so that no change of rank swaps two files. */
    public static void writeForStudents(Ranking unsorted, Path folder) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Standing student : unsorted.students()) {
            String stem = stemOf(student.student() + " " + requireNonNullElse(student.id(), ""));
            String name = stem;
            for (int copy = 2; !taken.add(name); copy++) {
                name = stem + "-" + copy;
            }
            Ranking own = new Ranking(
                    unsorted.contest(), unsorted.problems(), student.remarks(), List.of(student), List.of());
            new MarksPage(own, Kind.STUDENT).write(Uncheck.apply(Folders::resolve, folder, name + ".html"));
        }
    }

    /** A file's stem with the letters and digits of a name in any script. Windows keeps some short names for devices. */
    private static String stemOf(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFC).replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-");
        String stem = words.replaceFirst("^-?(.{0,50}).*", "$1").replaceFirst("-$", "");
        return stem.matches("(?i)|con|prn|aux|nul|(com|lpt)\\p{N}") ? stem + "_" : stem;
    }

    String title() {
        Standing first = ranking.students().get(0);
        int judged = ranking.results().size();
        int missing = ranking.students().size() - judged;
        return switch (kind) {
            case CONTEST -> RankingView.heading(ranking);
            case PROBLEM ->
                ranking.contest() + ": "
                        + ranking.marks().stream()
                                .filter(RankingView::isAccepted)
                                .count() + " of " + judged + " accepted"
                        + (missing == 0 ? "" : ", and " + missing + " not judged");
            case STUDENT ->
                first.student() + " in " + ranking.contest()
                        + (first.total() == null ? "" : ": " + RankingView.total(first) + " points");
        };
    }

    List<String> hints() {
        if (isContest()) {
            return List.of("A mark leads to the first failing test. " + RankingView.LEGEND + ".");
        }
        List<String> hints = new ArrayList<>();
        for (Ranking.Problem problem : ranking.problems()) {
            if (problem.error() == null) {
                String points = problem.maxPoints() == null ? "" : Points.text(problem.maxPoints()) + ", ";
                hints.add(problem.id() + ": " + points
                        + Phrases.count(problem.tests().size(), "test") + ", "
                        + Phrases.seconds(problem.timeLimitMillis()) + " s and " + problem.memoryLimitMib()
                        + " MiB each.");
            }
        }
        hints.add("● is a test passed, ✗ one failed.");
        return hints;
    }

    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (Standing student : ranking.students()) {
            Stream<Entry> entries = student.marks().stream().map(mark -> entry(lines.size() + 1, student, mark));
            lines.add(new Line(student, RankingView.total(student), entries.toList()));
        }
        return lines;
    }

    private Entry entry(int number, Standing student, Mark mark) {
        String name = switch (kind) {
            case CONTEST -> student.student() + ", " + mark.problem();
            case PROBLEM -> student.label() + (student.id() == null ? "" : " (" + student.id() + ")");
            case STUDENT -> mark.problem();
        };
        List<String> lines = details(mark);
        if (kind == Kind.PROBLEM) {
            student.remarks().forEach(remark -> lines.add("note: " + remark));
        }
        String anchor = "s" + number + "_" + student.marks().indexOf(mark);
        return new Entry(anchor, name, mark, RankingView.cell(mark), lines.isEmpty() ? null : String.join("\n", lines));
    }

    private List<String> details(Mark mark) {
        Row row = mark.result();
        List<String> lines = new ArrayList<>();
        if (row == null) {
            Stream.ofNullable(mark.reason()).forEach(lines::add);
        } else if (kind == Kind.STUDENT && mark.status() == Status.NOT_JUDGED) {
            // A jury error may quote the jury's code.
            lines.add("the checker has failed");
        } else {
            if (row.firstFailure() != null) {
                lines.add(row.firstFailure().message());
                lines.addAll(row.firstFailure().details());
            }
            if (row.subtasks().size() > 1 && row.rejectedBy() != null && row.points() != null) {
                lines.add(JudgeView.points(row));
            }
            row.notes().forEach(note -> lines.add("note: " + note));
        }
        return lines;
    }

    boolean isContest() {
        return kind == Kind.CONTEST;
    }

    boolean scored() {
        return ranking.problems().stream().anyMatch(problem -> problem.maxPoints() != null);
    }

    String style() {
        return Resources.resource("cairn/cli/page/page.css") + Resources.resource("cairn/cli/marks.css");
    }
}
