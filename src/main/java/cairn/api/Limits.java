package cairn.api;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A named, immutable set of limits. The validator, the generators, the statement and the audit all use it. */
public final class Limits {
    /** A variable's constant range, and the other variables that bound it, if any. */
    private record Bounds(
            Range range, @Nullable Variable floor, @Nullable Variable ceiling) {}

    private final String name;
    private final int timeMillis;
    private final int memoryMib;
    private final Map<Variable, Bounds> bounds;

    private Limits(String name, int timeMillis, int memoryMib, Map<Variable, Bounds> bounds) {
        if (timeMillis <= 0 || memoryMib <= 0) {
            throw new IllegalArgumentException("time and memory limits must be positive");
        }
        this.name = name;
        this.timeMillis = timeMillis;
        this.memoryMib = memoryMib;
        this.bounds = bounds;
    }

    /** A profile with a solution's time and memory limit for one file, and no variables yet. */
    public static Limits profile(String name, int timeMillis, int memoryMib) {
        return new Limits(name, timeMillis, memoryMib, Map.of());
    }

    /** A copy in which {@code variable} lies in {@code min..max}. */
    public Limits with(Variable variable, long min, long max) {
        return with(variable, new Range(min, max), null, null);
    }

    /** A copy in which {@code variable} runs from {@code min} to another variable, whose limit it then follows. */
    public Limits with(Variable variable, long min, Variable ceiling) {
        return with(variable, new Range(min, variable.domain().max()), null, ceiling);
    }

    /** A copy in which {@code variable} lies between two others, which are constants or are read before it. */
    public Limits with(Variable variable, Variable floor, Variable ceiling) {
        if (floor.kind() instanceof Kind.Real || ceiling.kind() instanceof Kind.Real) {
            throw new IllegalArgumentException("a real cannot be a bound; state the rule with in.require");
        }
        Range domain = variable.domain();
        long min = floor.kind() instanceof Kind.Constant constant ? constant.value() : domain.min();
        long max = ceiling.kind() instanceof Kind.Constant constant ? constant.value() : domain.max();
        Variable lower = floor.kind() instanceof Kind.Constant ? null : floor;
        Variable upper = ceiling.kind() instanceof Kind.Constant ? null : ceiling;
        return with(variable, new Range(min, max), lower, upper);
    }

    /** A null floor or ceiling keeps the one that the variable already has. */
    private Limits with(Variable variable, Range range, @Nullable Variable floor, @Nullable Variable ceiling) {
        if (!variable.domain().contains(range.min()) || !variable.domain().contains(range.max())) {
            throw new IllegalArgumentException(variable + " can only be limited within " + variable.domain());
        }
        Bounds old = bounds.getOrDefault(variable, new Bounds(range, null, null));
        Map<Variable, Bounds> copy = new LinkedHashMap<>(bounds);
        Bounds now = new Bounds(range, floor == null ? old.floor : floor, ceiling == null ? old.ceiling : ceiling);
        copy.put(variable, now);
        return new Limits(name, timeMillis, memoryMib, copy);
    }

    Limits withResources(int time, int memory) {
        return new Limits(name, time, memory, bounds);
    }

    /** The range of a variable. Unless this profile limits them, {@link Variable#T} is 1 and a sum is unlimited. */
    public Range of(Variable variable) {
        Bounds own = bounds.get(variable);
        if (own != null) {
            long floor = own.floor == null ? Long.MIN_VALUE : of(own.floor).min();
            long ceiling =
                    own.ceiling == null ? Long.MAX_VALUE : of(own.ceiling).max();
            return new Range(
                    /* min= */ Math.max(own.range.min(), floor), /* max= */ Math.min(own.range.max(), ceiling));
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
            Range range = of(variable);
            return new BigDecimal[] {BigDecimal.valueOf(range.min()), BigDecimal.valueOf(range.max())};
        }
        BigDecimal[] a = exactEnds(computed.left());
        BigDecimal[] b = exactEnds(computed.right());
        BigDecimal[] corners = new BigDecimal[4];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = computed.apply(a[i / 2], b[i % 2]);
        }
        Arrays.sort(corners);
        return new BigDecimal[] {corners[0], corners[3]};
    }

    /** The variable that {@code variable} may not exceed, if any. */
    public Optional<Variable> ceiling(Variable variable) {
        return Optional.ofNullable(bounds.containsKey(variable) ? bounds.get(variable).ceiling : null);
    }

    /** The variable that {@code variable} may not be below, if any. */
    public Optional<Variable> floor(Variable variable) {
        return Optional.ofNullable(bounds.containsKey(variable) ? bounds.get(variable).floor : null);
    }

    /** The limited variables, in the order in which they were added. */
    public List<Variable> variables() {
        return List.copyOf(bounds.keySet());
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
        for (Variable variable : bounds.keySet()) {
            text.add(variable + "=" + variable.show(of(variable).min()) + ".."
                    + variable.show(of(variable).max()));
        }
        return text.toString();
    }
}
