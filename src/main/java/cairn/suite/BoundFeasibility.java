package cairn.suite;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.FormatProfile;
import cairn.generate.shape.GraphRules;
import cairn.input.Slot;
import cairn.problem.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Tries to prove from the spec alone that no valid input reaches a bound. */
public final class BoundFeasibility {
    private final Task task;
    private final Limits limits;
    private final FormatProfile profile;

    public BoundFeasibility(Task task, FormatProfile profile) {
        this.task = task;
        this.limits = task.limits();
        this.profile = profile;
    }

    /** True if the tests need not reach a bound, since it is impossible or is not checked. */
    boolean isExempt(VariableBound bound) {
        return isComputed(bound) || isImpossible(bound);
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
                || (isPerCase(variable) && !isComputed(bound) && new RuleSearch(task, profile, bound).excludes());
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
        return LongStream.of(
                        limits.of(variable).max(),
                        limits.ceiling(variable).map(this::upperBound).orElse(Long.MAX_VALUE),
                        maxWithinTotals(variable),
                        maxAsSum(variable),
                        maxDistinctCount(variable))
                .min()
                .orElseThrow();
    }

    private Stream<Variable> totals() {
        return limits.variables().stream().filter(variable -> variable.kind() instanceof Kind.Total);
    }

    private static List<Variable> factorsOf(Variable total) {
        return total.kind() instanceof Kind.Total sum ? sum.factors() : List.of();
    }

    private long maxProduct(Kind.Computed product) {
        List<Variable> factors = List.of(product.left(), product.right());
        return totals().filter(total -> factorsOf(total).size() == 2
                        && Set.copyOf(factorsOf(total)).equals(Set.copyOf(factors)))
                .mapToLong(total -> limits.of(total).max())
                .min()
                .orElse(Long.MAX_VALUE);
    }

    /** The greatest value that the totals allow a factor, or the number of cases, when all else is at its minimum. */
    private long maxWithinTotals(Variable variable) {
        long max = Long.MAX_VALUE;
        for (Variable total : totals().toList()) {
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
}
