package cairn.load;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Subtask;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.problem.SubtaskDefinition;
import cairn.problem.builder.TaskBuilder;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Predicate;

/** The {@link Subtask} that a setter describes step by step. Each step adds to the collections of its definition. */
record SubtaskBuilder(TaskBuilder task, PluginGuard guard, SubtaskDefinition subtask, Limits profile)
        implements Subtask {

    @Override
    public Subtask limit(Variable variable, long min, long max) {
        if (!profile.variables().contains(variable)) {
            throw new IllegalArgumentException("a subtask limits declared variables, unlike " + variable);
        }
        Range range = new Range(scaled(variable, min), scaled(variable, max));
        subtask.ranges().merge(variable, range, Range::intersect);
        if (subtask.narrow(profile).isEmpty()) {
            throw new IllegalArgumentException("no input has " + variable + " in " + min + ".." + max
                    + ", as the subtask " + subtask.name() + " asks");
        }
        return this;
    }

    /** Converts a whole number to the units of the variable's range, which for a real are its last decimal place. */
    private static long scaled(Variable variable, long value) {
        int scale = variable.kind() instanceof Kind.Real real ? real.scale() : 0;
        BigDecimal most = BigDecimal.valueOf(Long.MAX_VALUE);
        return BigDecimal.valueOf(value, -scale).min(most).max(most.negate()).longValue();
    }

    @Override
    public Subtask where(String rule, Predicate<Values> holds) {
        String part = "the rule \"" + rule + "\" of the subtask " + subtask.name();
        subtask.conditions().merge(rule, values -> guard.call(part, () -> holds.test(values)), Predicate::and);
        return this;
    }

    @Override
    public Subtask tests(String... names) {
        subtask.listedTests().addAll(List.of(names));
        return this;
    }

    @Override
    public Subtask byTest() {
        task.subtasks().replaceAll(other -> other.name().equals(subtask.name()) ? subtask.scoredByTest() : other);
        return this;
    }
}
