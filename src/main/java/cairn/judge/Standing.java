package cairn.judge;

import static java.util.Objects.requireNonNullElse;

import cairn.judge.students.Student;
import cairn.problem.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One student's row of a {@link Ranking}.
 *
 * @param rank one more than the number of students with a higher total
 * @param id the student's number, if the class's layout has one
 * @param total the sum of the marks that there are, or null if there is none
 * @param complete false if a program is not judged, so that the total may be too low
 * @param marks one for each problem, in order
 * @param remarks on the student's files, such as one whose name fits no problem
 */
public record Standing(
        int rank,
        String student,
        @Nullable String id,
        @Nullable BigDecimal total,
        boolean complete,
        List<Mark> marks,
        List<String> remarks) {
    /** A student's row, which has no rank yet. */
    static Standing of(Student student, List<Mark> marks, List<String> remarks) {
        BigDecimal total = marks.stream()
                .flatMap(mark -> Stream.ofNullable(mark.points()))
                .reduce(BigDecimal::add)
                .map(Score::rounded)
                .orElse(null);
        boolean complete = marks.stream().noneMatch(mark -> mark.status() == Mark.Status.NOT_JUDGED);
        return new Standing(0, student.name(), student.id().orElse(null), total, complete, marks, remarks);
    }

    Standing withRank(int place) {
        return new Standing(place, student, id, total, complete, marks, remarks);
    }

    /** In the marks of one problem, the file that counts, or else the student's name. */
    public String label() {
        return requireNonNullElse(marks.get(0).file(), student);
    }

    /** Breaks a tie on one problem: more tests passed come first, and a compile error comes before no result. */
    long strength() {
        return results()
                .mapToLong(row -> row.verdict() == Verdict.CE ? 1 : 2 + row.testsPassed())
                .sum();
    }

    /** The results of the programs that were compiled. */
    public Stream<ResultGrid.Row> results() {
        return marks.stream().flatMap(mark -> Stream.ofNullable(mark.result()));
    }
}
