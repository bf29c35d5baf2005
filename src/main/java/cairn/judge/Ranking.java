package cairn.judge;

import cairn.judge.ResultGrid.Row;
import cairn.judge.Standing.Mark;
import cairn.judge.Standing.Status;
import cairn.judge.students.Skipped;
import cairn.problem.Verdict;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The marks of a class on the problems of a round. {@code judge --json} prints it as it is, so the names of all
 * components here are fixed.
 *
 * @param notes what concerns many students at once, such as a broken problem
 */
public record Ranking(
        String contest, List<Problem> problems, List<String> notes, List<Standing> students, List<Skipped> notJudged) {
    /** A remark on this many programs is no longer one student's matter. */
    private static final int MANY = 3;

    /**
     * A column of the ranking.
     *
     * @param maxPoints null if the problem has no points, or is broken
     * @param error why the problem cannot be marked. Its limits are then 0
     */
    public record Problem(
            String id,
            @Nullable BigDecimal maxPoints,
            long timeLimitMillis,
            long memoryLimitMib,
            List<String> tests,
            @Nullable String error) {}

    /** Names once what would otherwise have to be found in many rows. */
    void noteCommonCauses() {
        List<String> encodings = results().stream()
                .map(Row::otherEncoding)
                .filter(Objects::nonNull)
                .toList();
        if (!encodings.isEmpty()) {
            notes.add("an encoding costs " + Phrases.count(encodings.size(), "program") + " points: "
                    + String.join("; ", new LinkedHashSet<>(encodings))
                    + ". Save the answers and the sources in one encoding, and mark again");
        }
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Mark mark : marks()) {
            if (mark.status() == Status.NOT_JUDGED && mark.reason() != null) {
                counts.merge("are " + mark.explanation(), 1, Integer::sum);
            }
        }
        results().forEach(row -> row.notes().forEach(note -> counts.merge("have this note: " + note, 1, Integer::sum)));
        counts.values().removeIf(count -> count < MANY);
        counts.forEach((text, count) -> notes.add(count + " programs " + text));
    }

    /** True if a remark is among the {@link #notes}, so that a table need not repeat it for each student. */
    public boolean isNoted(String remark) {
        return notes.stream().anyMatch(note -> note.endsWith(remark));
    }

    /** Ranks the students, with the best first. Those with equal totals share a rank. */
    public Ranking sorted() {
        Comparator<Standing> byTotal =
                Comparator.comparing(Standing::total, Comparator.nullsLast(Comparator.reverseOrder()));
        List<Standing> ranked = new ArrayList<>(students);
        ranked.sort(problems.size() > 1 ? byTotal : byTotal.thenComparingLong(student -> -progress(student)));
        for (int at = 0, rank = 1; at < ranked.size(); at++) {
            rank = byTotal.compare(ranked.get(rank - 1), ranked.get(at)) == 0 ? rank : at + 1;
            ranked.set(at, ranked.get(at).withRank(rank));
        }
        return new Ranking(contest, problems, notes, ranked, notJudged);
    }

    /** Orders equal marks on one problem: more tests passed come first, and a compile error comes before no result. */
    private static long progress(Standing student) {
        Row row = student.marks().get(0).result();
        return row == null ? -2 : row.verdict() == Verdict.CE ? -1 : row.testsPassed();
    }

    public List<Mark> marks() {
        return students.stream().flatMap(student -> student.marks().stream()).toList();
    }

    public List<Row> results() {
        return marks().stream().map(Mark::result).filter(Objects::nonNull).toList();
    }

    public boolean hasIds() {
        return students.stream().anyMatch(student -> student.id() != null);
    }
}
