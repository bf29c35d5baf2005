package cairn.problem;

import static java.util.Objects.requireNonNull;

import cairn.api.Format;
import cairn.api.Input;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Subtask;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.input.WrappedFormat;
import cairn.support.io.NaturalOrder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** A subtask as its plugin has stated it. */
public final class SubtaskDefinition implements Subtask {
    private final String name;
    private final int points;
    private final Limits profile;
    private final Origin origin;
    private final Map<Variable, Range> ranges = new LinkedHashMap<>();
    private final Map<String, Predicate<Values>> rules = new LinkedHashMap<>();

    private final List<String> listed = new ArrayList<>();
    private boolean byTest;

    public SubtaskDefinition(String name, int points, Limits profile, Origin origin) {
        this.name = name;
        this.points = points;
        this.profile = profile;
        this.origin = origin;
    }

    @Override
    public Subtask limit(Variable variable, long min, long max) {
        if (!profile.variables().contains(variable)) {
            throw new IllegalArgumentException("a subtask limits declared variables, unlike " + variable);
        }
        Range asked = new Range(units(variable, min), units(variable, max));
        ranges.merge(variable, asked, SubtaskDefinition::common);
        if (narrow(profile).isEmpty()) {
            throw new IllegalArgumentException(
                    "no input has " + variable + " in " + min + ".." + max + ", as the subtask " + name + " asks");
        }
        return this;
    }

    private static long units(Variable variable, long value) {
        int scale = variable.kind() instanceof Kind.Real real ? real.scale() : 0;
        return BigDecimal.valueOf(value, -scale)
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .max(BigDecimal.valueOf(-Long.MAX_VALUE))
                .longValue();
    }

    private static Range common(Range a, Range b) {
        long min = Math.max(a.min(), b.min());
        long max = Math.min(a.max(), b.max());
        return new Range(min, max);
    }

    @Override
    public Subtask where(String rule, Predicate<Values> holds) {
        String part = "the rule \"" + rule + "\" of the subtask " + name;
        rules.merge(rule, values -> origin.call(part, () -> holds.test(values)), Predicate::and);
        return this;
    }

    @Override
    public Subtask tests(String... names) {
        listed.addAll(List.of(names));
        return this;
    }

    @Override
    public Subtask byTest() {
        byTest = true;
        return this;
    }

    public boolean isByTest() {
        return byTest;
    }

    /** Whether it goes by a list of tests. */
    public boolean hasList() {
        return !listed.isEmpty();
    }

    public boolean lists(String test) {
        return listed.stream().anyMatch(entry -> {
            int dots = entry.indexOf("..");
            return dots < 0
                    ? entry.equals(test)
                    : NaturalOrder.compare(entry.substring(0, dots), test) <= 0
                            && NaturalOrder.compare(test, entry.substring(dots + 2)) <= 0;
        });
    }

    public String name() {
        return name;
    }

    public int points() {
        return points;
    }

    /** The variables that it limits. */
    public Set<Variable> variables() {
        return Collections.unmodifiableSet(ranges.keySet());
    }

    /** The texts of its further rules. */
    public Set<String> rules() {
        return Collections.unmodifiableSet(rules.keySet());
    }

    /** What it leaves of these limits, if anything. */
    public Optional<Limits> narrow(Limits limits) {
        Limits narrow = limits;
        try {
            for (Variable variable : limits.variables()) {
                if (ranges.containsKey(variable)) {
                    Range range = common(limits.of(variable), ranges.get(variable));
                    narrow = narrow.with(variable, range.min(), range.max());
                }
            }
            narrow.variables().forEach(narrow::of);
            return Optional.of(narrow);
        } catch (IllegalArgumentException emptyRange) {
            return Optional.empty();
        }
    }

    boolean allows(Variable variable, Range reached) {
        Range range = ranges.get(variable);
        return range == null || (range.contains(reached.min()) && range.contains(reached.max()));
    }

    boolean allows(Values oneCase) {
        return rules.values().stream().allMatch(rule -> rule.test(oneCase));
    }

    public boolean meets(String rule, Values oneCase) {
        return requireNonNull(rules.get(rule)).test(oneCase);
    }

    /** A format that also requires these of its rules. */
    <C> Format<C> requiring(Set<String> chosen, Format<C> format) {
        Function<Input, C> reader = in -> {
            Values values = in.keep();
            C c = format.read(in);
            chosen.forEach(rule -> in.require(meets(rule, values), rule));
            return c;
        };
        return new WrappedFormat<>(format.framing(), format.closingLine(), reader, format::write);
    }
}
