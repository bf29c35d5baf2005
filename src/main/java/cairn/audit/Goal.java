package cairn.audit;

import cairn.api.Limits;
import cairn.api.Variable;
import cairn.problem.SubtaskDefinition;
import cairn.suite.VariableBound;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thing that a strong set of tests does, such as reaching a bound or rejecting a wrong solution. */
record Goal(Kind kind, String name) {

    enum Kind {
        /** Reach a bound of a variable, or the size of the largest files. */
        BOUND,
        /** Have a test in a subtask, or reach one of its bounds with such a test. */
        SUBTASK,
        /** Contain an edge case that decides an answer. */
        FEATURE,
        /** Have enough tests of full size, and not the same answer in nearly all of them. */
        LARGEST,
        /** Contain enough cases of one outcome. */
        BALANCE,
        /** Reject a known mistake. */
        MISTAKE,
        /** Reject a mutant of an accepted source. */
        MUTANT,
        /** Reject a wrong or slow solution. */
        PROGRAM
    }

    static final Goal LARGE_FILE = new Goal(Kind.BOUND, "a file at least half as long as the longest built test");

    static final Goal VARIED_ANSWERS = new Goal(Kind.LARGEST, "large tests with other answers");

    static Goal bound(Variable variable, long value) {
        return new Goal(Kind.BOUND, new VariableBound(variable, value, false).toString());
    }

    static Goal anyTestIn(SubtaskDefinition subtask) {
        return new Goal(Kind.SUBTASK, "any test in the subtask " + subtask.name());
    }

    /** The goals of reaching the upper bounds of a subtask, each with its bound. */
    static Map<Goal, VariableBound> boundsOf(SubtaskDefinition subtask, Limits limits) {
        Map<Goal, VariableBound> goals = new LinkedHashMap<>();
        subtask.narrow(limits).filter(any -> !subtask.hasTestList()).stream()
                .flatMap(narrow -> VariableBound.allOf(narrow).stream())
                .filter(VariableBound::isMax)
                .forEach(
                        bound -> goals.put(new Goal(Kind.SUBTASK, bound + " in the subtask " + subtask.name()), bound));
        return goals;
    }

    /** The goal of having full-size tests in a subtask or, if its name is empty, in the whole problem. */
    static Goal fullSizeIn(String subtask) {
        return new Goal(Kind.LARGEST, "tests of full size" + (subtask.isEmpty() ? "" : " in the subtask " + subtask));
    }

    AuditReport.Gap asGap(String message, AuditReport.@Nullable Exemption exemption) {
        return new AuditReport.Gap(kind.name().toLowerCase(Locale.ROOT), name, message, exemption);
    }
}
