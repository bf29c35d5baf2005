package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.LinkedHashMap;
import java.util.Map;

/** Which of its bounds each variable has reached. */
public final class BoundsHit implements CaseListener {
    /** What is known of one variable. */
    public static final class Seen {
        public final Range range;
        public long least = Long.MAX_VALUE;
        public long greatest = Long.MIN_VALUE;

        /** Whether some value was the largest allowed in its place, which may depend on an earlier number. */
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

    /** Once a file is read, adds the variables that describe the whole of it, and returns all that it holds. */
    public Map<Variable, Seen> finish(CaseReader<?> reader) {
        reader.wholeFile()
                .forEach((variable, value) -> requireNonNull(seen.get(variable)).add(value, Long.MAX_VALUE));
        seen.values().removeIf(one -> one.least > one.greatest);
        return seen;
    }
}
