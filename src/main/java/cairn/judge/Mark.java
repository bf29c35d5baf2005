package cairn.judge;

import cairn.problem.Verdict;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What one student has on one problem. {@code judge --json} prints it as it is.
 *
 * @param points null unless the program is marked, and the problem has points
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
        ResultGrid.@Nullable Row result) {
    /** A program that is not judged may deserve any mark, so the teacher has to look at it. */
    public enum Status {
        MARKED,
        NOT_HANDED_IN,
        /** Nothing is named for the problem, but the student has a source that is named for no problem. */
        MISNAMED,
        NOT_JUDGED;

        /** The status in words, as in "not handed in". */
        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    static Mark of(String problem, ResultGrid.Row result) {
        return result.verdict() == Verdict.JE
                ? new Mark(problem, Status.NOT_JUDGED, null, result.name(), result.message(), result)
                : new Mark(problem, Status.MARKED, result.points(), result.name(), null, result);
    }

    /** A mark without a result. */
    public static Mark missing(String problem, Status status, @Nullable String file, @Nullable String reason) {
        return new Mark(problem, status, null, file, reason, null);
    }

    public boolean isMarked() {
        return status == Status.MARKED;
    }

    /** The status, and the reason if there is one. */
    public String explanation() {
        return (status == Status.MISNAMED ? Status.NOT_HANDED_IN : status).words()
                + (reason == null ? "" : ": " + reason);
    }
}
