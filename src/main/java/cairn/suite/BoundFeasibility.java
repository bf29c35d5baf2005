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
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Shows from the spec alone that no valid input has some bound, where that can be shown. */
public final class BoundFeasibility {
    private final Task task;
    private final Limits limits;
    private final FormatProfile anatomy;

    public BoundFeasibility(Task task, FormatProfile anatomy) {
        this.task = task;
        this.limits = task.limits();
        this.anatomy = anatomy;
    }

    public boolean excludes(VariableBound bound) {
        Variable variable = bound.variable();
        Optional<Variable> leader = (bound.greatest() ? limits.ceiling(variable) : limits.floor(variable))
                .filter(limits.variables()::contains)
                .filter(other -> bound.value()
                        == (bound.greatest()
                                ? limits.of(other).max()
                                : limits.of(other).min()));
        boolean neverRead = task.scope().subtask().isPresent() && !anatomy.isRead(variable) && isPerCase(variable);
        // A bound that the format computes may rule out the declared one, and the corners go as far as each place
        // allows.
        return neverRead
                || anatomy.rules.bounds.containsKey(variable)
                || bound.value() > most(variable)
                || leavesNoGraph(bound)
                || leader.filter(other -> excludes(new VariableBound(other, bound.value(), bound.greatest())))
                        .isPresent()
                || (isPerCase(variable) && new RuleSearch(task, anatomy, bound).excludes());
    }

    private static boolean isPerCase(Variable variable) {
        return !variable.equals(Variable.T) && variable.sumOf().isEmpty();
    }

    /** No value of it is above this. */
    private long most(Variable variable) {
        if (variable.kind() instanceof Kind.Computed computed) {
            boolean rises = computed.operator() != '-'
                    && limits.of(computed.left()).min() >= 0
                    && limits.of(computed.right()).min() >= 0;
            long most = rises ? computed.apply(most(computed.left()), most(computed.right())) : Long.MAX_VALUE;
            boolean overflows = rises && Math.max(most(computed.left()), most(computed.right())) == Long.MAX_VALUE;
            return Math.min(
                    Math.min(
                            overflows ? Long.MAX_VALUE : most,
                            limits.of(variable).max()),
                    computed.operator() == '*'
                            ? mostProduct(List.of(computed.left(), computed.right()))
                            : Long.MAX_VALUE);
        }
        return LongStream.of(
                        limits.of(variable).max(),
                        limits.ceiling(variable).map(this::most).orElse(Long.MAX_VALUE),
                        underTotals(variable),
                        asSum(variable),
                        asDistinctCount(variable))
                .min()
                .orElseThrow();
    }

    private Stream<Variable> totals() {
        return limits.variables().stream().filter(variable -> variable.kind() instanceof Kind.Total);
    }

    private static List<Variable> factorsOf(Variable total) {
        return total.kind() instanceof Kind.Total sum ? sum.factors() : List.of();
    }

    private long mostProduct(List<Variable> factors) {
        return totals().filter(total -> factorsOf(total).size() == 2
                        && Set.copyOf(factorsOf(total)).equals(Set.copyOf(factors)))
                .mapToLong(total -> limits.of(total).max())
                .min()
                .orElse(Long.MAX_VALUE);
    }

    /** A factor leaves room for the least of the other, and the number of cases for the least of each case. */
    private long underTotals(Variable variable) {
        long most = Long.MAX_VALUE;
        for (Variable total : totals().toList()) {
            List<Variable> others = new ArrayList<>(factorsOf(total));
            long room = limits.of(total).max();
            if (others.remove(variable)
                    || (variable.equals(Variable.T) && others.stream().noneMatch(anatomy::isRepeated))) {
                long least = others.stream()
                        .mapToLong(other -> limits.of(other).min())
                        .reduce(1, (a, b) -> a * b);
                most = Math.min(
                        most, others.contains(variable) ? (long) Math.sqrt((double) room) : room / Math.max(1, least));
            }
        }
        return most;
    }

    private long asSum(Variable total) {
        List<Variable> factors = factorsOf(total);
        return factors.isEmpty() || factors.stream().anyMatch(anatomy::isRepeated)
                ? Long.MAX_VALUE
                : (long) factors.stream()
                        .mapToDouble(this::most)
                        .reduce((double) limits.of(Variable.T).max(), (a, b) -> a * b);
    }

    private long asDistinctCount(Variable count) {
        List<Variable> tuple = anatomy.rules.needsDistinct.getOrDefault(count, List.of());
        return tuple.isEmpty()
                        || tuple.stream()
                                .anyMatch(variable -> Slot.hasLetters(variable) || variable.kind() instanceof Kind.Real)
                ? Long.MAX_VALUE
                : (long) tuple.stream()
                        .map(limits::of)
                        .mapToDouble(range -> (double) range.max() - (double) range.min() + 1)
                        .reduce(1, (a, b) -> a * b);
    }

    /** Whether the bound is a number of vertices or of edges that no number of the other suits. */
    private boolean leavesNoGraph(VariableBound bound) {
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
