package cairn.load;

import cairn.api.Aggregation;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Subtask;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.problem.SubtaskDefinition;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.scoring.Points;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The {@link Subtask} that a setter describes step by step. Each step adds to the collections of its definition. */
record SubtaskBuilder(TaskBuilder task, PluginGuard guard, SubtaskDefinition subtask, Limits profile)
        implements Subtask {

    static Subtask start(TaskBuilder task, PluginGuard guard, String name, double points, Limits profile) {
        SubtaskDefinition subtask = new SubtaskDefinition(
                name,
                checked(points),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                SubtaskDefinition.Rule.of(Aggregation.MIN));
        task.subtasks().add(subtask);
        return new SubtaskBuilder(task, guard, subtask, profile);
    }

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
        BigDecimal units = BigDecimal.valueOf(value, -scale);
        return units.min(most).max(most.negate()).longValue();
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
        return scoredBy(Aggregation.SUM);
    }

    @Override
    public Subtask scoredBy(Aggregation aggregation) {
        return change(rule -> rule.with(aggregation, rule.roundsDown()));
    }

    @Override
    public Subtask roundedDown() {
        return change(rule -> rule.with(rule.aggregation(), true));
    }

    private Subtask change(UnaryOperator<SubtaskDefinition.Rule> change) {
        task.subtasks()
                .replaceAll(other ->
                        other.name().equals(subtask.name()) ? other.scoredBy(change.apply(other.rule())) : other);
        return this;
    }

    @Override
    public Subtask testPoints(double... points) {
        Arrays.stream(points).forEach(each -> subtask.rule().testPoints().add(checked(each)));
        return this;
    }

    @Override
    public Subtask of(String... subtasks) {
        subtask.rule().parts().addAll(List.of(subtasks));
        return this;
    }

    @Override
    public Subtask needs(String... subtasks) {
        subtask.rule().needs().addAll(List.of(subtasks));
        return this;
    }

    @Override
    public Subtask checkerFlags(String... flags) {
        subtask.rule().checkerFlags().addAll(List.of(flags));
        return this;
    }

    private static BigDecimal checked(double points) {
        if (!(points >= 0 && points <= 1_000_000)) {
            throw new IllegalArgumentException("a subtask has 0 to 1,000,000 points, not " + points);
        }
        return Points.of(points);
    }
}
