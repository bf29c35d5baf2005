package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.structure.DirectedCycles;
import cairn.input.structure.FirstPlaces;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads the edges of a tree or graph, and holds them to its traits. It keeps only what those need. */
final class GraphReader {
    private final CaseInput in;
    private final Slot slot;
    private final Kind.Graph graph;
    private final boolean directed;
    private final boolean acyclic;
    private final boolean simple;
    private final boolean loopless;
    private final boolean sorted;

    /** For each vertex its parent among the joined ones or, for a root, minus how many are joined to it. */
    private int[] joined = {};

    private @Nullable FirstPlaces pairs;

    /** The edges of a directed graph that may have no cycle. */
    private final IntStream.Builder arcs = IntStream.builder();

    private final LongStream.Builder linesOfArcs = LongStream.builder();

    GraphReader(CaseInput in, Slot slot) {
        if (!(slot.kind instanceof Kind.Graph kind)) {
            throw new IllegalArgumentException(slot.variable + " is no tree or graph");
        }
        this.in = in;
        this.slot = slot;
        this.graph = kind;
        this.directed = graph.traits().contains(Trait.DIRECTED);
        this.acyclic = graph.traits().contains(Trait.ACYCLIC);
        this.sorted = graph.traits().contains(Trait.SORTED);
        this.simple = graph.traits().contains(Trait.SIMPLE);
        this.loopless = simple || acyclic || graph.traits().contains(Trait.LOOPLESS);
        if (graph.traits().contains(Trait.CONNECTED) || (acyclic && !directed)) {
            joined = new int[in.values.length(graph.vertices())];
            Arrays.fill(joined, -1);
        }
    }

    void readEdges(Variable[] further) {
        if (graph.traits().contains(Trait.PARENTS_FIRST)) {
            throw new IllegalArgumentException("a tree that is PARENTS_FIRST is read by in.parents");
        }
        long first = graph.first();
        Run edges = in.begin(Run.Of.EDGES, slot, graph.edges(), graph.traits());
        in.each(edges, () -> {
            long from =
                    (edges.index() == 0 ? in.values.next(slot, Long.MAX_VALUE, false) : in.values.again(slot)) - first;
            long to = in.values.again(slot) - first;
            check(edges, from, to);
            in.read(further);
            in.endLine();
        });
        if (graph.traits().contains(Trait.CONNECTED) && joined.length > 0 && -joined[root(0)] < joined.length) {
            IntStream.range(0, joined.length)
                    .filter(vertex -> root(vertex) != root(0))
                    .findFirst()
                    .ifPresent(vertex -> in.source.broken(
                            "the graph is not connected: there is no way between " + graph.first() + " and "
                                    + (vertex + graph.first()),
                            "Add or change an edge to join them."));
        }
        if (acyclic && directed) {
            int[] ends = arcs.build().toArray();
            DirectedCycles.firstClosing(in.values.length(graph.vertices()), ends)
                    .ifPresent(edge -> in.source.brokenIn(
                            linesOfArcs.build().skip(edge).findFirst().orElseThrow(),
                            (ends[2 * edge] + graph.first()) + " " + (ends[2 * edge + 1] + graph.first()),
                            "edge " + (edge + 1) + " closes a cycle",
                            "The graph may have none: turn or change that edge."));
        }
    }

    private void check(Run edges, long from, long to) {
        if (sorted && from > to) {
            in.source.broken(edge(edges) + " names its higher vertex first", "Swap its two vertices.");
        }
        if (loopless && from == to) {
            in.source.broken(
                    edge(edges) + " is a loop at " + (from + graph.first()),
                    "An edge must join two different vertices.");
            return;
        }
        if (simple) {
            if (pairs == null) {
                pairs = new FirstPlaces(new Range(0, Long.MAX_VALUE), edges.length);
            }
            int earlier = pairs.putIfAbsent(
                    directed || from < to ? from * (slot.max + 1) + to : to * (slot.max + 1) + from, edges.index());
            if (earlier >= 0) {
                in.source.broken(
                        edge(edges) + " repeats edge " + (earlier + 1),
                        "No two edges may be the same: change or delete one.");
            }
        }
        if (acyclic && directed) {
            arcs.add((int) from).add((int) to);
            linesOfArcs.add(in.source.line());
        }
        if (!join(from, to) && acyclic && !directed) {
            in.source.broken(
                    edge(edges) + " closes a cycle",
                    (from + graph.first()) + " and " + (to + graph.first())
                            + " are already joined by earlier edges: change one of them.");
        }
    }

    private static String edge(Run edges) {
        return "edge " + (edges.index() + 1);
    }

    void readParents() {
        if (sorted) {
            throw new IllegalArgumentException("a tree that is SORTED is read by in.edges");
        }
        if (!graph.isTree()) {
            throw new IllegalArgumentException("only a tree can be read as a row of parents");
        }
        boolean parentsFirst = graph.traits().contains(Trait.PARENTS_FIRST);
        Run parents = in.begin(Run.Of.PARENTS, slot, graph.edges(), graph.traits());
        in.each(parents, () -> {
            long child = parents.index() + 1L;
            long parent = in.values.next(slot, Long.MAX_VALUE, false) - graph.first();
            if (parentsFirst && parent >= child) {
                in.source.broken(
                        "the parent of " + (child + graph.first()) + " is " + (parent + graph.first()),
                        "A parent must have a lower number than its child.");
            } else if (!join(child, parent)) {
                in.source.broken(
                        "the parent of " + (child + graph.first()) + " closes a cycle",
                        "Every vertex must lead up to " + graph.first() + ".");
            }
        });
        in.endLine();
    }

    /** Returns false if the two were already joined. */
    private boolean join(long from, long to) {
        if (Math.max(from, to) >= joined.length) {
            return true;
        }
        int a = root((int) from);
        int b = root((int) to);
        if (a != b) {
            int larger = joined[a] <= joined[b] ? a : b;
            int smaller = a + b - larger;
            joined[larger] += joined[smaller];
            joined[smaller] = larger;
        }
        return a != b;
    }

    private int root(int vertex) {
        int root = vertex;
        while (joined[root] >= 0) {
            root = joined[root];
        }
        if (root != vertex) {
            joined[vertex] = root;
        }
        return root;
    }
}
