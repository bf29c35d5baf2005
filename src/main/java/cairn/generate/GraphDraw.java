package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.Edges;
import cairn.generate.shape.GraphRules;
import cairn.generate.shape.GraphShape;
import cairn.generate.shape.LayeredGraph;
import cairn.generate.shape.TreeShape;
import cairn.input.BrokenRuleException;
import cairn.input.Run;
import cairn.input.Slot;
import cairn.input.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws trees and graphs, and sizes for them that their traits allow. */
final class GraphDraw {
    private final RandomValueSource source;
    private final List<Kind.Graph> graphs = new ArrayList<>();
    private int[] ends = {};
    private long[] weights = {};
    private int used;
    private int first;
    private int busiest;

    GraphDraw(RandomValueSource source, Limits limits) {
        this.source = source;
        for (Variable variable : limits.variables()) {
            if (variable.kind() instanceof Kind.Graph graph) {
                graphs.add(graph);
            }
        }
    }

    boolean countsEdges(Variable count) {
        return graphs.stream().anyMatch(graph -> graph.edges().equals(count));
    }

    /** The part of a count's range for which the graphs that it sizes exist. */
    Range fitting(Slot count, Range allowed) {
        Range range = allowed;
        Slots slots = source.input.slots();
        for (Kind.Graph graph : graphs) {
            GraphRules rules = GraphRules.of(graph);
            if (graph.edges().equals(count.variable)
                    && isPlain(graph.vertices())
                    && slots.isRead(slots.of(graph.vertices()))) {
                long vertices = slots.valueOf(graph.vertices());
                range = new Range(range.clamp(rules.leastEdges(vertices)), range.clamp(rules.mostEdges(vertices)));
            } else if (graph.vertices().equals(count.variable) && isPlain(graph.edges())) {
                Slot edges = slots.of(graph.edges());
                Range possible = slots.isRead(edges) ? new Range(edges.latest(), edges.latest()) : edges.range;
                long least = range.min();
                while (least < range.max() && rules.mostEdges(least) < possible.min()) {
                    least++;
                }
                range = new Range(
                        least, Math.max(least, range.clamp(rules.connected() ? possible.max() + 1 : Long.MAX_VALUE)));
            }
        }
        return range;
    }

    private static boolean isPlain(Variable size) {
        return size.kind() instanceof Kind.Integral;
    }

    void begin(Run run) {
        Slot slot = requireNonNull(run.slot);
        Kind.Graph graph = (Kind.Graph) slot.kind;
        long size = source.input.slots().valueOf(graph.vertices());
        GraphRules rules = GraphRules.of(graph);
        if (run.length < rules.leastEdges(size) || run.length > rules.mostEdges(size)) {
            throw new BrokenRuleException(
                    size + " vertices and " + run.length + " edges make a graph that is " + graph.traits());
        }
        source.requireRoom(Math.max(size / 2, (2L + source.anatomy.onEdges.size()) * run.length));
        int vertices = (int) size;
        String shape = source.shape(slot);
        boolean isTuned = shape.endsWith(ShapeNames.TUNED);
        if (run.of == Run.Of.PARENTS) {
            ends = parentsRow(
                    isTuned
                            ? TreeShape.tuned(vertices, source.knobsOf(slot))
                            : ShapeNames.parse(TreeShape.class, shape).parents(vertices, source.dice),
                    shape.startsWith(ShapeNames.SHUFFLED) && !graph.traits().contains(Trait.PARENTS_FIRST));
            weights = new long[0];
        } else {
            Edges edges = !isTuned
                    ? named(graph, vertices, run.length, shape, source.dice)
                    : graph.isTree()
                            ? Edges.ofParents(TreeShape.tuned(vertices, source.knobsOf(slot)))
                            : LayeredGraph.of(source.knobsOf(slot), vertices)
                                    .draw(vertices, run.length, rules, source.dice);
            edges = labelled(graph, edges, vertices, shape, source.dice);
            ends = ends(graph, edges);
            weights = edges.weights();
        }
        used = 0;
        first = graph.first();
        int[] degrees = new int[Math.max(1, vertices)];
        busiest = 0;
        for (int end : ends) {
            busiest = ++degrees[end] > degrees[busiest] ? end : busiest;
        }
    }

    /** The two vertices of each edge in turn, from 0. */
    static int[] ends(Kind.Graph graph, int vertices, int count, String shape, Dice dice) {
        return ends(graph, labelled(graph, named(graph, vertices, count, shape, dice), vertices, shape, dice));
    }

    private static int[] ends(Kind.Graph graph, Edges edges) {
        boolean sorted = graph.traits().contains(Trait.SORTED);
        int[] ends = new int[2 * edges.from().length];
        for (int edge = 0; edge < edges.from().length; edge++) {
            boolean turned = sorted && edges.from()[edge] > edges.to()[edge];
            ends[2 * edge + (turned ? 1 : 0)] = edges.from()[edge];
            ends[2 * edge + (turned ? 0 : 1)] = edges.to()[edge];
        }
        return ends;
    }

    private static Edges named(Kind.Graph graph, int vertices, int count, String shape, Dice dice) {
        return graph.isTree()
                ? Edges.ofParents(ShapeNames.parse(TreeShape.class, shape).parents(vertices, dice))
                : ShapeNames.parse(GraphShape.class, shape).draw(vertices, count, GraphRules.of(graph), dice);
    }

    private static Edges labelled(Kind.Graph graph, Edges edges, int vertices, String shape, Dice dice) {
        if (shape.startsWith(ShapeNames.REVERSED)) {
            return edges.reversed(vertices);
        }
        if (!shape.startsWith(ShapeNames.SHUFFLED) || graph.traits().contains(Trait.PARENTS_FIRST)) {
            return edges;
        }
        return graph.isTree()
                ? edges.shuffled(vertices, false, dice)
                : edges.shuffledBetweenEnds(vertices, GraphRules.of(graph).directed(), dice);
    }

    /** The root keeps its number. */
    private int[] parentsRow(int[] parents, boolean shuffled) {
        int[] labels = IntStream.range(0, parents.length).toArray();
        for (int i = labels.length - 1; shuffled && i > 1; i--) {
            int other = 1 + source.dice.below(i);
            int label = labels[i];
            labels[i] = labels[other];
            labels[other] = label;
        }
        int[] row = new int[Math.max(0, parents.length - 1)];
        for (int vertex = 1; vertex < parents.length; vertex++) {
            row[labels[vertex] - 1] = labels[parents[vertex]];
        }
        return row;
    }

    long nextVertex() {
        return (long) first + ends[used++];
    }

    /** Whether a variable is the weight of an edge whose shape has one for it, and nothing else is asked of it. */
    boolean weighs(Slot slot) {
        Run run = source.input.run();
        return weights.length > 0
                && run != null
                && run.of == Run.Of.EDGES
                && source.anatomy.isValue(slot.variable)
                && !source.steering.shapes.containsKey(slot.variable)
                && !source.steering.wishes.containsKey(slot.variable);
    }

    long weight() {
        return weights[requireNonNull(source.input.run()).index()];
    }

    /** In the latest tree or graph, the vertex with the most edges, from 0. */
    int busiest() {
        return busiest;
    }
}
