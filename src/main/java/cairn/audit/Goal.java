package cairn.audit;

import cairn.api.Limits;
import cairn.api.Variable;
import cairn.problem.SubtaskDefinition;
import cairn.suite.VariableBound;
import java.util.LinkedHashMap;
import java.util.Map;

/** Something that strong data does. */
record Goal(Kind kind, String name) {
    /** The kinds of goal. */
    enum Kind {
        /** Reach a bound of a variable, or the size of the largest files. */
        BOUND,
        /** Have a test in a subtask, or reach one of its bounds with such a test. */
        SUBTASK,
        /** Hold an edge case where it decides the answer. */
        FEATURE,
        /** Have enough tests of full size, and among them other answers than one. */
        LARGEST,
        /** Hold enough cases of one outcome. */
        BALANCE,
        /** Reject a mistake. */
        MISTAKE,
        /** Reject an edit of an accepted source. */
        MUTANT,
        /** Reject a wrong or slow program. */
        PROGRAM
    }

    static final Goal LARGE_FILE = new Goal(Kind.BOUND, "a file at least half as long as the longest built test");

    static final Goal OTHER_ANSWERS = new Goal(Kind.LARGEST, "large tests with other answers");

    static Goal bound(Variable variable, long value) {
        return new Goal(Kind.BOUND, new VariableBound(variable, value, false).toString());
    }

    static Goal anyTestIn(SubtaskDefinition subtask) {
        return new Goal(Kind.SUBTASK, "any test" + inSubtask(subtask));
    }

    /** The further goals of a subtask, each with the bound that a test of it must reach. */
    static Map<Goal, VariableBound> boundsOf(SubtaskDefinition subtask, Limits limits) {
        Map<Goal, VariableBound> goals = new LinkedHashMap<>();
        subtask.narrow(limits).filter(any -> !subtask.hasList()).stream()
                .flatMap(narrow -> VariableBound.allOf(narrow).stream())
                .filter(VariableBound::greatest)
                .forEach(bound -> goals.put(new Goal(Kind.SUBTASK, bound + inSubtask(subtask)), bound));
        return goals;
    }

    private static String inSubtask(SubtaskDefinition subtask) {
        return " in the subtask " + subtask.name();
    }

    /** The name is empty for the whole problem. */
    static Goal fullSizeIn(String subtask) {
        return new Goal(Kind.LARGEST, "tests of full size" + (subtask.isEmpty() ? "" : " in the subtask " + subtask));
    }
}
