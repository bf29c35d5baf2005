package cairn.cli.view;

import static java.util.Objects.requireNonNullElse;

import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.Standing;
import cairn.judge.Standing.Mark;
import cairn.judge.Standing.Status;
import cairn.problem.Verdict;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders the ranking of a contest as text, and words the cells and remarks that its sheet and page share. */
public final class RankingView {
    static final String LEGEND = "- is not handed in, -* perhaps under a wrong name, and ? is not judged";

    private RankingView() {}

    public static List<String> lines(Ranking ranking, Terminal terminal) {
        List<String> above = new ArrayList<>(List.of(heading(ranking)));
        ranking.notes().forEach(note -> above.addAll(note.lines().toList()));
        above.add("");
        List<String> below = new ArrayList<>(List.of(""));
        Table table = new Table("");
        boolean hasIds = ranking.hasIds();
        table.row(
                ranking.problems().stream().map(Ranking.Problem::id), "rank", "student", hasIds ? "id" : null, "total");
        for (Standing student : ranking.students()) {
            Stream<String> cells = student.marks().stream().map(RankingView::cell);
            String id = hasIds ? requireNonNullElse(student.id(), "") : null;
            table.row(cells, Integer.toString(student.rank()), student.student(), id, total(student));
            remarksOn(student, mark -> mark.reason() != null && !ranking.isNoted(mark.explanation()))
                    .forEach(remark -> below.add(student.student() + ": " + remark));
        }
        // An olympiad's folders hold thousands of binaries and test files, which would bury all else.
        if (!ranking.notJudged().isEmpty()) {
            below.add("--html FILE and --json list the "
                    + Phrases.count(ranking.notJudged().size(), "file") + " that did not count");
        }
        below.addAll(JudgeView.notRunAgain(ranking, "--force runs all"));
        below.add(LEGEND + "; --html FILE shows each first failing test");
        List<String> lines = terminal.wrapped(above.stream().map(Escaper::text).toList());
        lines.addAll(table.lines(terminal.columns()));
        lines.addAll(terminal.wrapped(below.stream().map(Escaper::text).toList()));
        return lines;
    }

    static String heading(Ranking ranking) {
        BigDecimal points = Points.sum(
                Lists.map(ranking.problems(), problem -> requireNonNullElse(problem.maxPoints(), BigDecimal.ZERO)));
        return ranking.contest() + ": " + Phrases.count(ranking.students().size(), "student") + ", "
                + Phrases.count(ranking.problems().size(), "problem") + ", " + Points.text(Points.exact(points));
    }

    /** A student's total, with a question mark if a program is missing from it. */
    static String total(Standing student) {
        if (student.total() == null) {
            return student.complete() ? "-" : "?";
        }
        return student.total() + (student.complete() ? "" : "+?");
    }

    /** The points, and the verdict unless it is AC. A problem without points has only the verdict. */
    static String cell(Mark mark) {
        String verdict =
                mark.result() == null ? "" : String.valueOf(mark.result().verdict());
        return switch (mark.status()) {
            case NOT_HANDED_IN -> "-";
            case MISNAMED -> "-*";
            case NOT_JUDGED -> "?";
            case MARKED -> mark.points() == null ? verdict : mark.points() + (isAccepted(mark) ? "" : " " + verdict);
        };
    }

    static boolean isAccepted(Mark mark) {
        return mark.result() != null && mark.result().verdict() == Verdict.AC;
    }

    /** The line that reports a student as soon as all of that student's programs have run. */
    public static String progress(Standing student) {
        Stream<String> cells = student.marks().stream().map(mark -> mark.problem() + " " + cell(mark));
        return Escaper.text(student.student()) + ": " + cells.collect(Collectors.joining(", "));
    }

    /** What the teacher has to know besides the cells: compile errors, files that did not count, and the {@code wanted} missing marks. */
    static Set<String> remarksOn(Standing student, Predicate<Mark> wanted) {
        Set<String> remarks = new LinkedHashSet<>();
        for (Mark mark : student.marks()) {
            ResultGrid.Failure failure =
                    mark.result() == null ? null : mark.result().firstFailure();
            if (mark.status() != Status.MARKED && wanted.test(mark)) {
                remarks.add(
                        mark.status() == Status.MISNAMED
                                ? mark.reason()
                                : mark.problem() + " is " + mark.explanation());
            } else if (failure != null && failure.test() == null) {
                remarks.add(mark.problem() + " gets CE: " + failure.summary());
            }
        }
        remarks.addAll(student.remarks());
        return remarks;
    }
}
