package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.LinkedHashMap;
import java.util.Map;

/** Records each variable's least and greatest value and the bounds that it hit, as testlib's overview log does. */
public final class BoundsHit implements CaseListener {
    /** The values that one variable took in a file. */
    public static final class Seen {
        public final Range range;
        public long least = Long.MAX_VALUE;
        public long greatest = Long.MIN_VALUE;

        /** True if some value equalled its upper bound, which may depend on an earlier value. */
        public boolean ceilingHit;

        public boolean ceilingVaries;

        private Seen(Range range) {
            this.range = range;
        }

        private void add(long value, long atMost) {
            least = Math.min(least, value);
            greatest = Math.max(greatest, value);
            ceilingHit |= value == Math.min(atMost, range.max());
            ceilingVaries |= atMost != Long.MAX_VALUE;
        }
    }

    private final Map<Variable, Seen> seen = new LinkedHashMap<>();

    private final Seen[] bySlot;

    public BoundsHit(Limits limits) {
        limits.variables().forEach(variable -> seen.put(variable, new Seen(limits.of(variable))));
        bySlot = seen.values().toArray(new Seen[0]);
    }

    @Override
    public void value(Slot slot, long atMost) {
        bySlot[slot.index].add(slot.latest(), atMost);
    }

    /** Call this once the file is read. Adds the case count and the sums, and returns the variables that occurred. */
    public Map<Variable, Seen> finish(CaseReader<?> reader) {
        reader.wholeFile()
                .forEach((variable, value) -> requireNonNull(seen.get(variable)).add(value, Long.MAX_VALUE));
        seen.values().removeIf(one -> one.least > one.greatest);
        return seen;
    }
}
