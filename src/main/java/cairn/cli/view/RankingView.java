package cairn.cli.view;

import static java.util.Objects.requireNonNullElse;

import cairn.judge.Mark;
import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.Standing;
import cairn.problem.Verdict;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders the ranking of a contest as text. */
public record RankingView(Ranking ranking, Terminal terminal) {
    static final String LEGEND = "- is not handed in, -* perhaps under a wrong name, and ? is not judged";

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        addProse(Stream.concat(Stream.of(heading(ranking)), ranking.notes().stream()), lines);
        lines.add("");
        lines.addAll(table().lines(terminal.columns()));
        lines.add("");
        addProse(remarks(), lines);
        return lines;
    }

    private void addProse(Stream<String> prose, List<String> lines) {
        prose.flatMap(String::lines).forEach(line -> lines.addAll(terminal.wrapped(Escaper.text(line))));
    }

    static String heading(Ranking ranking) {
        int points = ranking.problems().stream()
                .mapToInt(problem -> requireNonNullElse(problem.maxPoints(), 0))
                .sum();
        return ranking.contest() + ": " + Phrases.count(ranking.students().size(), "student") + ", "
                + Phrases.count(ranking.problems().size(), "problem") + ", " + Phrases.count(points, "point");
    }

    private Table table() {
        Table table = new Table("");
        boolean hasIds = ranking.hasIds();
        Stream<String> problems = ranking.problems().stream().map(Ranking.Problem::id);
        table.row(problems, "rank", "student", hasIds ? "id" : null, "total");
        for (Standing student : ranking.students()) {
            Stream<String> cells = student.marks().stream().map(RankingView::cell);
            String id = hasIds ? requireNonNullElse(student.id(), "") : null;
            table.row(cells, Integer.toString(student.rank()), student.student(), id, total(student));
        }
        return table;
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
        if (mark.result() == null || !mark.isMarked()) {
            return switch (mark.status()) {
                case NOT_HANDED_IN -> "-";
                case MISNAMED -> "-*";
                default -> "?";
            };
        }
        Verdict verdict = mark.result().verdict();
        return mark.points() == null
                ? String.valueOf(verdict)
                : mark.points() + (verdict == Verdict.AC ? "" : " " + verdict);
    }

    /** The line that reports a student as soon as all of that student's programs have run. */
    public static String progress(Standing student, int number, int students) {
        Stream<String> cells = student.marks().stream()
                .map(mark -> (student.marks().size() > 1 ? mark.problem() + " " : "") + cell(mark));
        return "[" + number + "/" + students + "] " + Escaper.text(student.student()) + ": "
                + cells.collect(Collectors.joining(", "));
    }

    /** What the teacher has to know of a student besides the cells: files that did not count, and compile errors. */
    static List<String> remarksOn(Standing student, Predicate<String> isNoted) {
        Set<String> remarks = new LinkedHashSet<>();
        for (Mark mark : student.marks()) {
            ResultGrid.Failure failure =
                    mark.result() == null ? null : mark.result().firstFailure();
            if (mark.reason() != null && !isNoted.test(mark.reason())) {
                remarks.add(
                        mark.status() == Mark.Status.MISNAMED
                                ? mark.reason()
                                : mark.problem() + " is " + mark.explanation());
            } else if (failure != null && failure.test() == null) {
                remarks.add(mark.problem() + " gets CE: " + failure.summary());
            }
        }
        remarks.addAll(student.remarks());
        return List.copyOf(remarks);
    }

    private Stream<String> remarks() {
        List<String> lines = new ArrayList<>();
        for (Standing student : ranking.students()) {
            remarksOn(student, ranking::isNoted)
                    .forEach(remark -> lines.add(Escaper.text(student.student()) + ": " + remark));
        }
        // An olympiad's folders hold thousands of binaries and test files, which would bury all else.
        if (!ranking.notJudged().isEmpty()) {
            lines.add("--html FILE and --json list the "
                    + Phrases.count(ranking.notJudged().size(), "file") + " that did not count");
        }
        JudgeView.notRunAgain(ranking.students().stream().flatMap(Standing::results), "--force runs all")
                .ifPresent(lines::add);
        lines.add(LEGEND + "; --html FILE shows each first failing test");
        return lines.stream();
    }
}
