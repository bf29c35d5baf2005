package cairn.load;

import static java.util.Collections.unmodifiableMap;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Subtask;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.problem.SubtaskDefinition;
import cairn.problem.builder.TaskBuilder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The {@link Subtask} that a setter describes step by step. Each step updates the subtask's definition in the problem. */
final class SubtaskBuilder implements Subtask {
    private final TaskBuilder task;
    private final PluginGuard guard;
    private final String name;
    private final int points;
    private final Limits profile;
    private final Map<Variable, Range> ranges = new LinkedHashMap<>();
    private final Map<String, Predicate<Values>> rules = new LinkedHashMap<>();
    private final List<String> listed = new ArrayList<>();
    private boolean byTest;

    SubtaskBuilder(TaskBuilder task, PluginGuard guard, String name, int points, Limits profile) {
        this.task = task;
        this.guard = guard;
        this.name = name;
        this.points = points;
        this.profile = profile;
    }

    private SubtaskDefinition definition() {
        return new SubtaskDefinition(
                name, points, unmodifiableMap(ranges), unmodifiableMap(rules), List.copyOf(listed), byTest);
    }

    Subtask save() {
        task.putSubtask(definition());
        return this;
    }

    @Override
    public Subtask limit(Variable variable, long min, long max) {
        if (!profile.variables().contains(variable)) {
            throw new IllegalArgumentException("a subtask limits declared variables, unlike " + variable);
        }
        Range range = new Range(scaled(variable, min), scaled(variable, max));
        ranges.merge(variable, range, Range::intersect);
        if (definition().narrow(profile).isEmpty()) {
            throw new IllegalArgumentException(
                    "no input has " + variable + " in " + min + ".." + max + ", as the subtask " + name + " asks");
        }
        return save();
    }

    /** Converts a whole number to the units of the variable's range, which for a real are its last decimal place. */
    private static long scaled(Variable variable, long value) {
        int scale = variable.kind() instanceof Kind.Real real ? real.scale() : 0;
        return BigDecimal.valueOf(value, -scale)
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .max(BigDecimal.valueOf(-Long.MAX_VALUE))
                .longValue();
    }

    @Override
    public Subtask where(String rule, Predicate<Values> holds) {
        String part = "the rule \"" + rule + "\" of the subtask " + name;
        rules.merge(rule, values -> guard.call(part, () -> holds.test(values)), Predicate::and);
        return save();
    }

    @Override
    public Subtask tests(String... names) {
        listed.addAll(List.of(names));
        return save();
    }

    @Override
    public Subtask byTest() {
        byTest = true;
        return save();
    }
}
