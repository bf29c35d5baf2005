package cairn.generate;

import cairn.api.Variable;
import java.util.Map;

/**
 * What one attempt at a case starts from.
 *
 * @param early how many attempts have broken a rule on the first few values, and so say nothing against the others' shapes
 * @param late how many have broken one after that
 * @param items the most that a size is, unless it is wished otherwise
 * @param squeezed what has brought {@code items} down, so that a wished size gives way too
 * @param pinned sizes that are known to meet the rules on them
 * @param budget the most values and letters
 * @param dry whether it ends where the first run would start
 */
record Attempt(
        int early, int late, long items, Squeeze squeezed, Map<Variable, Long> pinned, long budget, boolean dry) {
    enum Squeeze {
        NONE,
        BY_RULE,
        BY_CAP
    }

    static Attempt plain(int failures, long items, long budget) {
        return new Attempt(0, failures, items, Squeeze.NONE, Map.of(), budget, false);
    }
}
