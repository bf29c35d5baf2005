package cairn.problem;

import cairn.api.Expected;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the tests must make of a solution. Each has the folder of its name, in lower case. */
public enum Expectation {
    ACCEPTED(false),
    WRONG_ANSWER(true, Verdict.WA, Verdict.PC),
    TIME_LIMIT_EXCEEDED(true, Verdict.TLE),
    RUN_TIME_ERROR(true, Verdict.RE, Verdict.MLE),
    MEMORY_LIMIT_EXCEEDED(true, Verdict.MLE),
    TIME_LIMIT_EXCEEDED_OR_ACCEPTED(false, Verdict.TLE),
    /** Anything but a wrong answer. */
    BRUTE_FORCE(true, Verdict.TLE, Verdict.RE, Verdict.MLE),
    REJECTED(true, Verdict.WA, Verdict.PC, Verdict.TLE, Verdict.RE, Verdict.MLE, Verdict.OLE),
    /** It goes by its points, and may fail in any way. */
    PARTIALLY_ACCEPTED(true);

    private final boolean mustFail;

    @SuppressWarnings("ImmutableEnumChecker") // The set cannot be changed.
    private final Set<Verdict> failures;

    Expectation(boolean mustFail, Verdict... failures) {
        this.mustFail = mustFail;
        this.failures = Set.of(failures);
    }

    public static Expectation of(Expected expected) {
        return valueOf(expected.name());
    }

    public static Optional<Expectation> ofFolder(String name) {
        return Stream.of(values())
                .filter(each ->
                        each.folder().equals(name.toLowerCase(Locale.ROOT).replace('-', '_')))
                .findFirst();
    }

    public String folder() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean mustFail() {
        return mustFail;
    }

    /** Whether any answer that it gets as far as printing is right. */
    public boolean answersRightly() {
        return this == ACCEPTED || (failures.contains(Verdict.TLE) && !failures.contains(Verdict.WA));
    }

    /** The verdicts are those of the tests, in order. */
    public boolean isMetBy(List<Verdict> verdicts, boolean byFirstFailure) {
        List<Verdict> failed = verdicts.stream()
                .filter(verdict -> verdict != Verdict.AC)
                .limit(byFirstFailure ? 1 : Long.MAX_VALUE)
                .toList();
        return failed.isEmpty() ? !mustFail : failures.containsAll(failed);
    }
}
