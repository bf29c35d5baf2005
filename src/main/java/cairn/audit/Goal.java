package cairn.audit;

import cairn.api.Variable;
import cairn.suite.VariableBound;

/** Something that strong data does. */
record Goal(Kind kind, String name) {
    /** The kinds of goal. */
    enum Kind {
        /** Reach a bound of a variable, or the size of the largest files. */
        BOUND,
        /** Hold an edge case where it decides the answer. */
        FEATURE,
        /** Hold enough cases of one outcome. */
        BALANCE,
        /** Reject a mistake. */
        MISTAKE,
        /** Reject a wrong or slow program. */
        PROGRAM
    }

    static final Goal LARGE_FILE = new Goal(Kind.BOUND, "a file at least half as long as the longest built test");

    static Goal bound(Variable variable, long value) {
        return new Goal(Kind.BOUND, new VariableBound(variable, value, false).toString());
    }
}
