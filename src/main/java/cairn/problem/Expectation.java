package cairn.problem;

import cairn.api.Expected;
import cairn.support.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The verdicts that a solution is expected to get. Each constant's name, in lower case, is a folder of {@code solutions}. */
public enum Expectation {
    ACCEPTED,
    WRONG_ANSWER(Verdict.WA, Verdict.PC),
    TIME_LIMIT_EXCEEDED(Verdict.TLE),
    RUN_TIME_ERROR(Verdict.RE, Verdict.MLE),
    MEMORY_LIMIT_EXCEEDED(Verdict.MLE),
    TIME_LIMIT_EXCEEDED_OR_ACCEPTED(Verdict.TLE),
    /** Must fail, but not by a wrong answer. */
    BRUTE_FORCE(Verdict.TLE, Verdict.RE, Verdict.MLE),
    REJECTED(Verdict.WA, Verdict.PC, Verdict.TLE, Verdict.RE, Verdict.MLE, Verdict.OLE),
    /** Must earn some of the points, and may fail in any way. */
    PARTIALLY_ACCEPTED;

    @SuppressWarnings("ImmutableEnumChecker") // The set cannot be changed.
    private final Set<Verdict> failures;

    Expectation(Verdict... failures) {

        this.failures = Set.of(failures);
    }

    public static Expectation of(Expected expected) {
        return valueOf(expected.name());
    }

    public static Optional<Expectation> ofFolder(String name) {
        String folder = name.toLowerCase(Locale.ROOT).replace('-', '_');
        return Stream.of(values()).filter(each -> each.folder().equals(folder)).findFirst();
    }

    public String folder() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean mustFail() {
        return this != ACCEPTED && this != TIME_LIMIT_EXCEEDED_OR_ACCEPTED;
    }

    /** True if such a solution's output is right whenever it finishes. */
    public boolean isCorrectIfItFinishes() {
        return this == ACCEPTED || (failures.contains(Verdict.TLE) && !failures.contains(Verdict.WA));
    }

    /** True if the verdicts of a solution's tests, in order, meet this expectation. */
    public boolean isMetBy(List<Verdict> verdicts, boolean byFirstFailure) {
        List<Verdict> failed = Lists.filter(verdicts, verdict -> verdict != Verdict.AC);
        return failed.isEmpty() ? !mustFail() : failures.containsAll(byFirstFailure ? failed.subList(0, 1) : failed);
    }
}
