package cairn.suite;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.generate.ChoiceEnumerator;
import cairn.generate.FormatProfile;
import cairn.generate.shape.GraphRules;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.Formula;
import cairn.input.Slot;
import cairn.input.ValueSource;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.support.Lists;
import cairn.support.message.JuryException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import org.apache.commons.lang3.math.NumberUtils;

/** Tries to prove from the spec alone that no valid input reaches a bound. */
public record BoundFeasibility(Task task, Limits limits, FormatProfile profile) {
    public BoundFeasibility(Task task, FormatProfile profile) {
        this(task, task.limits(), profile);
    }

    /**
     * True if the format computes the variable's range. That may or may not rule out the declared bound, which is
     * therefore not checked; the corner cases go as far as each computed range allows.
     */
    public boolean isComputed(VariableBound bound) {
        return profile.rules.computedBounds.containsKey(bound.variable())
                || prerequisite(bound).filter(this::isComputed).isPresent();
    }

    /** True if it is proved that no valid input reaches a bound. */
    public boolean isImpossible(VariableBound bound) {
        Variable variable = bound.variable();
        boolean neverRead = task.scope().subtask().isPresent() && !profile.isRead(variable) && isPerCase(variable);
        return neverRead
                || bound.value() > upperBound(variable)
                || allowsNoGraph(bound)
                || prerequisite(bound).filter(this::isImpossible).isPresent()
                || (isPerCase(variable) && !isComputed(bound) && new RuleSearch(bound).excludes());
    }

    /** The bound that another variable must reach first, as n must reach its maximum before k does if k is at most n. */
    private Optional<VariableBound> prerequisite(VariableBound bound) {
        ToLongFunction<Range> end = bound.isMax() ? Range::max : Range::min;
        return (bound.isMax() ? limits.ceiling(bound.variable()) : limits.floor(bound.variable()))
                .filter(other ->
                        limits.variables().contains(other) && end.applyAsLong(limits.of(other)) == bound.value())
                .map(other -> new VariableBound(other, bound.value(), bound.isMax()));
    }

    private static boolean isPerCase(Variable variable) {
        return !variable.equals(Variable.T) && variable.sumOf().isEmpty();
    }

    /** A number that no value of the variable exceeds. */
    private long upperBound(Variable variable) {
        if (variable.kind() instanceof Kind.Computed computed) {
            boolean rises = computed.operator() != '-'
                    && limits.of(computed.left()).min() >= 0
                    && limits.of(computed.right()).min() >= 0;
            long left = rises ? upperBound(computed.left()) : Long.MAX_VALUE;
            long right = rises ? upperBound(computed.right()) : Long.MAX_VALUE;
            long max = Math.max(left, right) == Long.MAX_VALUE ? Long.MAX_VALUE : computed.apply(left, right);
            max = Math.min(max, limits.of(variable).max());
            return computed.operator() == '*' ? Math.min(max, maxProduct(computed)) : max;
        }
        long ceiling = limits.ceiling(variable).map(this::upperBound).orElse(Long.MAX_VALUE);
        return NumberUtils.min(
                limits.of(variable).max(),
                ceiling,
                maxWithinTotals(variable),
                maxAsSum(variable),
                maxDistinctCount(variable));
    }

    private List<Variable> totals() {
        return Lists.filter(limits.variables(), variable -> variable.kind() instanceof Kind.Total);
    }

    private static List<Variable> factorsOf(Variable total) {
        return total.kind() instanceof Kind.Total sum ? sum.factors() : List.of();
    }

    private long maxProduct(Kind.Computed product) {
        List<Variable> factors = List.of(product.left(), product.right());
        return totals().stream()
                .filter(total -> factorsOf(total).equals(factors)
                        || factorsOf(total).equals(List.of(product.right(), product.left())))
                .mapToLong(total -> limits.of(total).max())
                .reduce(Long.MAX_VALUE, Math::min);
    }

    /** The greatest value that the totals allow a factor, or the number of cases, when all else is at its minimum. */
    private long maxWithinTotals(Variable variable) {
        long max = Long.MAX_VALUE;
        for (Variable total : totals()) {
            List<Variable> others = new ArrayList<>(factorsOf(total));
            long room = limits.of(total).max();
            if (others.remove(variable)
                    || (variable.equals(Variable.T) && others.stream().noneMatch(profile::isRepeated))) {
                long least = others.stream()
                        .mapToLong(other -> limits.of(other).min())
                        .reduce(1, (a, b) -> a * b);
                max = Math.min(
                        max, others.contains(variable) ? (long) Math.sqrt((double) room) : room / Math.max(1, least));
            }
        }
        return max;
    }

    private long maxAsSum(Variable total) {
        List<Variable> factors = factorsOf(total);
        return factors.isEmpty() || factors.stream().anyMatch(profile::isRepeated)
                ? Long.MAX_VALUE
                : (long) factors.stream()
                        .mapToDouble(this::upperBound)
                        .reduce((double) limits.of(Variable.T).max(), (a, b) -> a * b);
    }

    private long maxDistinctCount(Variable count) {
        List<Variable> tuple = profile.rules.needsDistinct.getOrDefault(count, List.of());
        if (tuple.isEmpty() || tuple.stream().anyMatch(each -> Slot.isText(each) || each.kind() instanceof Kind.Real)) {
            return Long.MAX_VALUE;
        }
        return (long) tuple.stream()
                .map(limits::of)
                .mapToDouble(range -> (double) range.max() - (double) range.min() + 1)
                .reduce(1, (a, b) -> a * b);
    }

    /** True if the bound is a number of vertices or of edges that no graph of the spec can have. */
    private boolean allowsNoGraph(VariableBound bound) {
        Range at = new Range(bound.value(), bound.value());
        for (Variable variable : limits.variables()) {
            if (variable.kind() instanceof Kind.Graph graph
                    && List.of(graph.vertices(), graph.edges()).contains(bound.variable())) {
                Range vertices = graph.vertices().equals(bound.variable()) ? at : limits.of(graph.vertices());
                Range edges = graph.edges().equals(bound.variable()) ? at : limits.of(graph.edges());
                GraphRules rules = GraphRules.of(graph);
                if (rules.maxEdges(vertices.max()) < edges.min() || rules.minEdges(vertices.min()) > edges.max()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Proves that a bound is unreachable by brute force: with a variable at the bound, every choice of the other values breaks a rule. */
    private final class RuleSearch implements ValueSource, Values {
        private static final long MAX_CHOICES = 2_000_000;

        private final VariableBound bound;
        private final Map<Variable, Long> chosen = new HashMap<>();

        private ChoiceEnumerator choices = new ChoiceEnumerator(MAX_CHOICES);
        private boolean reached;

        RuleSearch(VariableBound bound) {
            this.bound = bound;
        }

        /** True if the bound is proved unreachable. False if it is reachable, or there are too many choices to try. */
        boolean excludes() {
            return task.code()
                    .onFile("a drawn input", () -> subtaskExcludes() || neverHolds(this::readsACaseAtTheBound));
        }

        private boolean subtaskExcludes() {
            SubtaskDefinition subtask = task.scope().subtask().orElse(null);
            return subtask != null
                    && subtask.rules().stream().anyMatch(rule -> neverHolds(() -> subtask.satisfiesRule(rule, this)));
        }

        private boolean neverHolds(BooleanSupplier attempt) {
            choices = new ChoiceEnumerator(MAX_CHOICES);
            try {
                do {
                    reached = false;
                    chosen.clear();
                    if (attempt.getAsBoolean()) {
                        return false;
                    }
                } while (choices.advance());
                return true;
            } catch (ChoiceEnumerator.TooManyChoices | JuryException unknown) {
                return false;
            }
        }

        private boolean readsACaseAtTheBound() {
            CaseInput input = new CaseInput(limits, self -> this);
            input.assumeCaseCount(limits.of(Variable.T).max());
            try {
                input.read(task.requireFormat().format(), null);
                return reached;
            } catch (BrokenRuleException broken) {
                return false;
            }
        }

        /** Chooses the next value. The bound's variable is tried only at the bound, unless it is repeated. */
        @Override
        public long next(Slot slot, long min, long max, boolean isCount) {
            boolean pinned = slot.variable.equals(bound.variable()) && !profile.isRepeated(slot.variable);
            if (min > max || (pinned && (bound.value() < min || bound.value() > max))) {
                throw new BrokenRuleException("it is out of range");
            }
            if (slot.isText() || slot.kind instanceof Kind.Real || (pinned && reached)) {
                throw new ChoiceEnumerator.TooManyChoices();
            }
            long value = pinned ? choices.choose(bound.value(), bound.value()) : choices.choose(min, max);
            reached |= slot.variable.equals(bound.variable()) && value == bound.value();
            return value;
        }

        @Override
        public long get(Variable formula) {
            return Formula.value(formula, variable -> {
                if (profile.isRepeated(variable)) {
                    throw new ChoiceEnumerator.TooManyChoices();
                }
                Range allowed = limits.of(variable);
                Range range = variable.equals(bound.variable()) ? new Range(bound.value(), bound.value()) : allowed;
                return chosen.computeIfAbsent(variable, first -> choices.choose(range.min(), range.max()));
            });
        }

        @Override
        public double getReal(Variable variable) {
            throw new ChoiceEnumerator.TooManyChoices();
        }

        @Override
        public String getWord(Variable variable) {
            throw new ChoiceEnumerator.TooManyChoices();
        }

        @Override
        public long[] all(Variable variable) {
            throw new ChoiceEnumerator.TooManyChoices();
        }

        @Override
        public double[] allReals(Variable variable) {
            throw new ChoiceEnumerator.TooManyChoices();
        }

        @Override
        public String[] allWords(Variable variable) {
            throw new ChoiceEnumerator.TooManyChoices();
        }

        @Override
        public boolean reaches(Variable graph, long from, long to) {
            throw new ChoiceEnumerator.TooManyChoices();
        }
    }
}
