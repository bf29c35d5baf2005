package cairn.api;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** A named, immutable set of limits. The validator, the generators, the statement and the audit all use it. */
public final class Limits {
    private final String name;
    private final int timeMillis;
    private final int memoryMib;
    private final Map<Variable, Range> ranges;
    private final Map<Variable, Variable> ceilings;
    private final Map<Variable, Variable> floors;

    private Limits(
            String name,
            int timeMillis,
            int memoryMib,
            Map<Variable, Range> ranges,
            Map<Variable, Variable> ceilings,
            Map<Variable, Variable> floors) {
        this.floors = floors;
        this.name = name;
        this.timeMillis = timeMillis;
        this.memoryMib = memoryMib;
        this.ranges = ranges;
        this.ceilings = ceilings;
    }

    /** A profile with a solution's time and memory limit for one file, and no variables yet. */
    public static Limits profile(String name, int timeMillis, int memoryMib) {
        if (timeMillis <= 0 || memoryMib <= 0) {
            throw new IllegalArgumentException("time and memory limits must be positive");
        }
        return new Limits(name, timeMillis, memoryMib, Map.of(), Map.of(), Map.of());
    }

    /** A copy in which {@code variable} lies in {@code min..max}. */
    public Limits with(Variable variable, long min, long max) {
        Range range = new Range(min, max);
        if (!variable.domain().contains(min) || !variable.domain().contains(max)) {
            throw new IllegalArgumentException(variable + " can only be limited within " + variable.domain());
        }
        Map<Variable, Range> wider = new LinkedHashMap<>(ranges);
        wider.put(variable, range);
        return new Limits(name, timeMillis, memoryMib, wider, ceilings, floors);
    }

    /** A copy in which {@code variable} runs from {@code min} to another variable, whose limit it then follows. */
    public Limits with(Variable variable, long min, Variable ceiling) {
        Map<Variable, Variable> more = new HashMap<>(ceilings);
        more.put(variable, ceiling);
        return new Limits(name, timeMillis, memoryMib, ranges, more, floors)
                .with(variable, min, variable.domain().max());
    }

    /** A copy in which {@code variable} lies between two others, which are constants or are read before it. */
    public Limits with(Variable variable, Variable floor, Variable ceiling) {
        if (floor.kind() instanceof Kind.Real || ceiling.kind() instanceof Kind.Real) {
            throw new IllegalArgumentException("a real cannot be a bound; state the rule with in.require");
        }
        long min = floor.kind() instanceof Kind.Constant constant
                ? constant.value()
                : variable.domain().min();
        Limits below = ceiling.kind() instanceof Kind.Constant constant
                ? with(variable, min, constant.value())
                : with(variable, min, ceiling);
        Map<Variable, Variable> more = new HashMap<>(floors);
        if (!(floor.kind() instanceof Kind.Constant)) {
            more.put(variable, floor);
        }
        return new Limits(name, timeMillis, memoryMib, below.ranges, below.ceilings, more);
    }

    Limits withResources(int time, int memory) {
        Limits checked = profile(name, time, memory);
        return new Limits(name, checked.timeMillis, checked.memoryMib, ranges, ceilings, floors);
    }

    /** The range of a variable. Unless this profile limits them, {@link Variable#T} is 1 and a sum is unlimited. */
    public Range of(Variable variable) {
        Range range = ranges.get(variable);
        if (range != null) {
            Variable ceiling = ceilings.get(variable);
            Variable floor = floors.get(variable);
            return ceiling == null && floor == null
                    ? range
                    : new Range(
                            floor == null
                                    ? range.min()
                                    : Math.max(range.min(), of(floor).min()),
                            ceiling == null
                                    ? range.max()
                                    : Math.min(range.max(), of(ceiling).max()));
        }
        if (variable.kind() instanceof Kind.Constant constant) {
            return new Range(constant.value(), constant.value());
        }
        if (variable.kind() instanceof Kind.Computed) {
            BigDecimal most = BigDecimal.valueOf(Long.MAX_VALUE);
            BigDecimal[] ends = exactEnds(variable);
            return new Range(
                    ends[0].min(most).max(most.negate()).longValue(),
                    ends[1].min(most).max(most.negate()).longValue());
        }
        if (variable.equals(Variable.T)) {
            return new Range(1, 1);
        }
        if (variable.sumOf().isPresent()) {
            return variable.domain();
        }
        throw new IllegalArgumentException("the profile " + name + " has no limits for " + variable);
    }

    /** The least and greatest value of a formula, exactly, since an intermediate result may overflow a long. */
    private BigDecimal[] exactEnds(Variable variable) {
        if (!(variable.kind() instanceof Kind.Computed computed)) {
            return new BigDecimal[] {
                BigDecimal.valueOf(of(variable).min()),
                BigDecimal.valueOf(of(variable).max())
            };
        }
        BigDecimal[] a = exactEnds(computed.left());
        BigDecimal[] b = exactEnds(computed.right());
        BigDecimal[] corners = {
            computed.apply(a[0], b[0]),
            computed.apply(a[0], b[1]),
            computed.apply(a[1], b[0]),
            computed.apply(a[1], b[1])
        };
        Arrays.sort(corners);
        return new BigDecimal[] {corners[0], corners[3]};
    }

    /** The variable that {@code variable} may not exceed, if any. */
    public Optional<Variable> ceiling(Variable variable) {
        return Optional.ofNullable(ceilings.get(variable));
    }

    /** The variable that {@code variable} may not be below, if any. */
    public Optional<Variable> floor(Variable variable) {
        return Optional.ofNullable(floors.get(variable));
    }

    /** The limited variables, in the order in which they were added. */
    public List<Variable> variables() {
        return List.copyOf(ranges.keySet());
    }

    public String name() {
        return name;
    }

    public int timeMillis() {
        return timeMillis;
    }

    public int memoryMib() {
        return memoryMib;
    }

    /** The ranges as {@code --limit} takes them, such as {@code T=1..500 N=1..50}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        for (Variable variable : ranges.keySet()) {
            text.add(variable + "=" + variable.show(of(variable).min()) + ".."
                    + variable.show(of(variable).max()));
        }
        return text.toString();
    }
}
