package cairn.text;

import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.LinkedHashMap;
import java.util.Map;

/** Which of its bounds each variable has reached. Listens to an {@link Observed} format. */
public final class BoundsHit implements Observed.Listener {
    /** What is known of one variable. */
    public static final class Seen {
        private final Range range;
        private long least = Long.MAX_VALUE;
        private long greatest = Long.MIN_VALUE;
        private long sum;
        private boolean ceilingHit;
        private boolean ceilingVaries;

        private Seen(Range range) {
            this.range = range;
        }

        public Range range() {
            return range;
        }

        public boolean any() {
            return least <= greatest;
        }

        public long least() {
            return least;
        }

        public long greatest() {
            return greatest;
        }

        /** Whether some value was the largest allowed in its place, which may depend on an earlier number. */
        public boolean ceilingHit() {
            return ceilingHit;
        }

        public boolean ceilingVaries() {
            return ceilingVaries;
        }
    }

    private final Map<Variable, Seen> seen = new LinkedHashMap<>();

    public BoundsHit(Limits limits) {
        limits.variables().forEach(variable -> seen.put(variable, new Seen(limits.of(variable))));
    }

    @Override
    public void heard(Variable variable, long value, long atMost) {
        Seen one = requireNonNull(seen.get(variable));
        one.least = Math.min(one.least, value);
        one.greatest = Math.max(one.greatest, value);
        one.sum += value;
        one.ceilingHit |= value == Math.min(atMost, one.range.max());
        one.ceilingVaries |= atMost != Long.MAX_VALUE;
    }

    /** Adds the variables that describe the whole file, and returns all. */
    public Map<Variable, Seen> finish(int cases) {
        for (Variable variable : seen.keySet()) {
            if (variable.equals(Variable.T)) {
                heard(variable, cases, Long.MAX_VALUE);
            }
            variable.sumOf().map(seen::get).ifPresent(count -> heard(variable, count.sum, Long.MAX_VALUE));
        }
        return seen;
    }
}
