package cairn.generate;

import cairn.api.Variable;
import java.util.Map;

/**
 * The settings of one attempt to draw a case.
 *
 * @param earlyFailures how many attempts broke a rule on the first few values, which is no fault of later values' shapes
 * @param lateFailures how many attempts broke a rule further on
 * @param maxSize the upper bound on every size that has no requested range
 * @param reduction why {@code maxSize} was lowered, if it was; it then bounds requested sizes too
 * @param pinned sizes that are known to satisfy the rules on sizes
 * @param budget the most values and characters that the case may have
 * @param sizesOnly whether to stop where the first loop would start
 */
record Attempt(
        int earlyFailures,
        int lateFailures,
        long maxSize,
        Reduction reduction,
        Map<Variable, Long> pinned,
        long budget,
        boolean sizesOnly) {
    enum Reduction {
        NONE,
        BY_RULE,
        BY_CAP
    }
}
