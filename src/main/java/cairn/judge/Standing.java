package cairn.judge;

import static java.util.Objects.requireNonNullElse;

import cairn.judge.ResultGrid.Row;
import cairn.judge.students.Student;
import cairn.problem.scoring.Points;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One student's row of a {@link Ranking}.
 *
 * @param rank one more than the number of students with a higher total
 * @param id the student's number, if the class's layout has one
 * @param total the sum of the marks that there are, or null if there is none
 * @param complete false if a program is not judged, so that the total may be too low
 * @param remarks on the student's files, such as one that did not count
 */
public record Standing(
        int rank,
        String student,
        @Nullable String id,
        @Nullable BigDecimal total,
        boolean complete,
        List<Mark> marks,
        List<String> remarks) {
    /** A program that is not judged may deserve any mark, so the teacher has to look at it. */
    public enum Status {
        MARKED,
        NOT_HANDED_IN,
        /** Nothing is named for the problem, but the student has a source that is named for no problem. */
        MISNAMED,
        NOT_JUDGED
    }

    /**
     * What the student has on one problem.
     *
     * @param file the file that counts, by its path in the class
     * @param reason why there is no mark
     * @param result null unless the program has been compiled. After a jury error, it holds the tests up to that one
     */
    public record Mark(
            String problem,
            Status status,
            @Nullable BigDecimal points,
            @Nullable String file,
            @Nullable String reason,
            @Nullable Row result) {
        /** Says that there is no mark, and why. */
        public String explanation() {
            return (status == Status.NOT_JUDGED ? "not judged" : "not handed in")
                    + (reason == null ? "" : ": " + reason);
        }
    }

    /** A student's row, which has no rank yet. */
    static Standing of(Student student, List<Mark> marks, List<String> remarks) {
        Stream<BigDecimal> points = marks.stream().map(Mark::points).filter(Objects::nonNull);
        BigDecimal total = points.reduce(BigDecimal::add).map(Points::exact).orElse(null);
        boolean complete = marks.stream().noneMatch(mark -> mark.status == Status.NOT_JUDGED);
        return new Standing(0, student.name(), student.id().orElse(null), total, complete, marks, remarks);
    }

    Standing withRank(int place) {
        return new Standing(place, student, id, total, complete, marks, remarks);
    }

    /** In the marks of one problem, the file that counts, or else the student's name. */
    public String label() {
        return requireNonNullElse(marks.get(0).file, student);
    }

    /** The results of the programs that were compiled. */
    public List<Row> results() {
        return marks.stream().map(Mark::result).filter(Objects::nonNull).toList();
    }
}
