package cairn.judge;

import cairn.judge.students.Skipped;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The marks of a class on the problems of a round. {@code judge --json} prints it as it
 * is, so the names of all components here are fixed.
 *
 * @param notes what concerns many students at once, such as a broken problem
 */
public record Ranking(
        String contest, List<Problem> problems, List<String> notes, List<Standing> students, List<Skipped> notJudged) {
    /** A note on this many programs is no longer one student's matter. */
    private static final int MANY = 3;

    /**
     * A column of the ranking.
     *
     * @param maxPoints null if the problem has no points, or is broken
     * @param error why the problem cannot be marked. Its limits are then 0
     */
    public record Problem(
            String id,
            @Nullable Integer maxPoints,
            long timeLimitMillis,
            long memoryLimitMib,
            List<String> tests,
            @Nullable String error) {}

    static Ranking of(String contest, List<Problem> problems, List<Standing> students, List<Skipped> skipped) {
        List<String> notes = new ArrayList<>();
        problems.stream()
                .filter(problem -> problem.error != null)
                .forEach(problem -> notes.add(problem.id + " is not judged, and is in no total: " + problem.error));
        notes.addAll(commonCauses(students));
        return new Ranking(contest, problems, notes, students, skipped);
    }

    /** Ranks the students, with the best first. Those with equal totals share a rank. */
    public Ranking sorted() {
        Comparator<Standing> byTotal =
                Comparator.comparing(Standing::total, Comparator.nullsLast(Comparator.reverseOrder()));
        Comparator<Standing> order =
                byTotal.thenComparingLong(student -> problems.size() > 1 ? 0 : -student.strength());
        List<Standing> ranked = new ArrayList<>();
        Standing above = null;
        for (Standing student : students.stream().sorted(order).toList()) {
            above = student.withRank(
                    above != null && byTotal.compare(above, student) == 0 ? above.rank() : ranked.size() + 1);
            ranked.add(above);
        }
        return new Ranking(contest, problems, notes, ranked, notJudged);
    }

    /** Names once what would otherwise have to be found in many rows. */
    private static List<String> commonCauses(List<Standing> students) {
        List<ResultGrid.Row> results =
                students.stream().flatMap(Standing::results).toList();
        List<String> causes = new ArrayList<>();
        List<String> encodings = results.stream()
                .flatMap(result -> Stream.ofNullable(result.otherEncoding()))
                .toList();
        if (!encodings.isEmpty()) {
            causes.add("an encoding costs " + Phrases.count(encodings.size(), "program") + " points: "
                    + encodings.get(0) + ". Save the answers and the sources in one encoding, and mark again");
        }
        Stream<String> reasons = students.stream()
                .flatMap(student -> student.marks().stream())
                .filter(mark -> mark.status() == Mark.Status.NOT_JUDGED)
                .flatMap(mark -> Stream.ofNullable(mark.reason()));
        addFrequent(reasons, " programs are not judged: ", causes);
        addFrequent(results.stream().flatMap(result -> result.notes().stream()), " programs have this note: ", causes);
        return causes;
    }

    private static void addFrequent(Stream<String> texts, String link, List<String> causes) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        texts.forEach(text -> counts.merge(text, 1, Integer::sum));
        counts.values().removeIf(count -> count < MANY);
        counts.forEach((text, count) -> causes.add(count + link + text));
    }

    /** True if a remark is among the {@link #notes}, so that a table need not repeat it for each student. */
    public boolean isNoted(String remark) {
        return notes.stream().anyMatch(note -> note.endsWith(remark));
    }

    public Stream<Mark> marks() {
        return students.stream().flatMap(student -> student.marks().stream());
    }

    public boolean hasIds() {
        return students.stream().anyMatch(student -> student.id() != null);
    }
}
