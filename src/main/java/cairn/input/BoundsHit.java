package cairn.input;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records each variable's least and greatest value and the bounds that it hit, as testlib's overview log does. */
public final class BoundsHit implements CaseListener {
    /** The values that one variable took in a file. */
    public static final class Seen {
        public final Range range;
        public final long least;
        public final long greatest;

        /** True if some value equalled its upper bound. */
        public final boolean ceilingHit;

        /** True if the upper bound depended on an earlier value. */
        public final boolean ceilingVaries;

        private Seen(BoundsHit all, int index) {
            this.range = all.ranges[index];
            this.least = all.least[index];
            this.greatest = all.greatest[index];
            this.ceilingHit = all.ceilingHit[index];
            this.ceilingVaries = all.ceilingVaries[index];
        }

        public Range range() {
            return range;
        }

        public long least() {
            return least;
        }

        public long greatest() {
            return greatest;
        }

        public boolean ceilingHit() {
            return ceilingHit;
        }

        public boolean ceilingVaries() {
            return ceilingVaries;
        }
    }

    // Each of these is indexed as the slots are.
    private final List<Variable> variables;
    private final Range[] ranges;
    private final long[] least;
    private final long[] greatest;
    private final boolean[] ceilingHit;
    private final boolean[] ceilingVaries;

    public BoundsHit(Limits limits) {
        variables = limits.variables();
        ranges = variables.stream().map(limits::of).toArray(Range[]::new);
        least = new long[ranges.length];
        greatest = new long[ranges.length];
        ceilingHit = new boolean[ranges.length];
        ceilingVaries = new boolean[ranges.length];
        Arrays.fill(least, Long.MAX_VALUE);
        Arrays.fill(greatest, Long.MIN_VALUE);
    }

    @Override
    public void value(Slot slot, long atMost) {
        add(slot.index, slot.latest(), atMost);
    }

    private void add(int index, long value, long atMost) {
        least[index] = Math.min(least[index], value);
        greatest[index] = Math.max(greatest[index], value);
        ceilingHit[index] |= value == Math.min(atMost, ranges[index].max());
        ceilingVaries[index] |= atMost != Long.MAX_VALUE;
    }

    /** Call this once the file is read. Adds the case count and the sums, and returns the variables that occurred. */
    public Map<Variable, Seen> finish(CaseReader<?> reader) {
        reader.wholeFile().forEach((variable, value) -> add(variables.indexOf(variable), value, Long.MAX_VALUE));
        Map<Variable, Seen> seen = new LinkedHashMap<>();
        for (int i = 0; i < ranges.length; i++) {
            if (least[i] <= greatest[i]) {
                seen.put(variables.get(i), new Seen(this, i));
            }
        }
        return seen;
    }
}
