package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.Edges;
import cairn.generate.shape.GraphRules;
import cairn.generate.shape.GraphShape;
import cairn.generate.shape.LayeredGraph;
import cairn.generate.shape.TreeShape;
import cairn.input.BrokenRuleException;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import cairn.input.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Draws the edges of trees and graphs, and keeps their vertex and edge counts feasible for their traits. */
final class GraphGenerator extends KindGenerator {
    /** The vertex of highest degree in the latest tree or graph, numbered from 0. */
    int busiest;

    private final List<Kind.Graph> graphs = new ArrayList<>();
    private int[] ends = {};
    private long[] weights = {};
    private int used;
    private int first;

    GraphGenerator(RandomValueSource source) {
        super(source);
        for (Variable variable : limits.variables()) {
            if (variable.kind() instanceof Kind.Graph graph) {
                graphs.add(graph);
            }
        }
    }

    boolean countsEdges(Variable count) {
        return graphs.stream().anyMatch(graph -> graph.edges().equals(count));
    }

    /** The part of a count's range for which every graph that has this count exists. */
    Range feasibleSizes(Slot count, Range allowed) {
        Range range = allowed;
        Slots slots = input.slots();
        for (Kind.Graph graph : graphs) {
            GraphRules rules = GraphRules.of(graph);
            if (graph.edges().equals(count.variable)
                    && graph.vertices().kind() instanceof Kind.Integral
                    && slots.isRead(slots.of(graph.vertices()))) {
                long vertices = slots.valueOf(graph.vertices());
                range = new Range(range.clamp(rules.minEdges(vertices)), range.clamp(rules.maxEdges(vertices)));
            } else if (graph.vertices().equals(count.variable) && graph.edges().kind() instanceof Kind.Integral) {
                Slot edges = slots.of(graph.edges());
                Range possible = slots.isRead(edges) ? new Range(edges.latest(), edges.latest()) : edges.range;
                long least = range.min();
                while (least < range.max() && rules.maxEdges(least) < possible.min()) {
                    least++;
                }
                long most = rules.connected() ? range.clamp(possible.max() + 1) : range.max();
                range = new Range(least, Math.max(least, most));
            }
        }
        return range;
    }

    void begin(ItemCursor run) {
        Slot slot = requireNonNull(run.slot);
        Kind.Graph graph = (Kind.Graph) slot.kind;
        long size = input.slots().valueOf(graph.vertices());
        GraphRules rules = GraphRules.of(graph);
        if (run.length < rules.minEdges(size) || run.length > rules.maxEdges(size)) {
            throw new BrokenRuleException(
                    size + " vertices and " + run.length + " edges make a graph that is " + graph.traits());
        }
        source.requireRoom(Math.max(size / 2, (2L + profile.onEdges.size()) * run.length));
        int vertices = (int) size;
        String shape = source.shape(slot);
        Edges edges = !shape.endsWith(ShapeNames.TUNED)
                ? inShape(graph, vertices, run.length, shape, dice)
                : graph.isTree()
                        ? Edges.ofParents(TreeShape.tuned(vertices, source.parametersOf(slot)))
                        : LayeredGraph.of(source.parametersOf(slot), vertices).draw(vertices, run.length, rules, dice);
        if (run.type == ItemCursor.Type.PARENTS) {
            ends = edges.parents(isShuffled(graph, shape), dice);
        } else {
            edges = relabelled(graph, edges, vertices, shape, dice);
            ends = ends(graph, edges);
        }
        weights = edges.weights();
        used = 0;
        first = graph.first();
        int[] degrees = new int[Math.max(1, vertices)];
        busiest = 0;
        for (int end : ends) {
            busiest = ++degrees[end] > degrees[busiest] ? end : busiest;
        }
    }

    /** The two endpoints of each edge in turn, numbered from 0. */
    static int[] ends(Kind.Graph graph, Edges edges) {
        boolean sorted = graph.traits().contains(Trait.SORTED);
        int[] ends = new int[2 * edges.from().length];
        for (int edge = 0; edge < edges.from().length; edge++) {
            boolean swapped = sorted && edges.from()[edge] > edges.to()[edge];
            ends[2 * edge + (swapped ? 1 : 0)] = edges.from()[edge];
            ends[2 * edge + (swapped ? 0 : 1)] = edges.to()[edge];
        }
        return ends;
    }

    static Edges inShape(Kind.Graph graph, int vertices, int count, String shape, Dice dice) {
        return graph.isTree()
                ? Edges.ofParents(ShapeNames.parse(TreeShape.class, shape).parents(vertices, dice))
                : ShapeNames.parse(GraphShape.class, shape).draw(vertices, count, GraphRules.of(graph), dice);
    }

    static Edges relabelled(Kind.Graph graph, Edges edges, int vertices, String shape, Dice dice) {
        if (shape.startsWith(ShapeNames.REVERSED)) {
            return edges.reversed(vertices);
        }
        // The first and the last vertex of a graph are far apart, so they keep their labels.
        boolean directed = !graph.isTree() && GraphRules.of(graph).directed();
        return isShuffled(graph, shape) ? edges.shuffled(vertices, !graph.isTree(), directed, dice) : edges;
    }

    private static boolean isShuffled(Kind.Graph graph, String shape) {
        return shape.startsWith(ShapeNames.SHUFFLED) && !graph.traits().contains(Trait.PARENTS_FIRST);
    }

    long nextVertex() {
        return (long) first + ends[used++];
    }

    /** The weight that the graph's shape gives the current edge. Empty unless the variable is a weight without an option. */
    OptionalLong weight(Slot slot) {
        ItemCursor run = input.run();
        if (weights.length == 0 || run == null || run.type != ItemCursor.Type.EDGES || options.has(slot.variable)) {
            return OptionalLong.empty();
        }
        return profile.isValue(slot.variable) ? OptionalLong.of(weights[run.index()]) : OptionalLong.empty();
    }
}
