package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.structure.DirectedCycles;
import cairn.input.structure.FirstIndexMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reads the edges of a tree or graph and checks its traits, storing only what those checks need. */
final class GraphReader {
    private final CaseInput in;
    private final Slot slot;
    private final Kind.Graph graph;
    private final long first;
    private final boolean directed;
    private final boolean acyclic;
    private final boolean simple;
    private final boolean loopless;
    private final boolean sorted;

    /** A union-find forest: each vertex's parent or, for a root, minus the size of its set. Empty if not needed. */
    private int[] unionFind = {};

    private final FirstIndexMap pairs = new FirstIndexMap(new Range(0, Long.MAX_VALUE), 0);

    /** The edges of a directed acyclic graph, which are checked once all are read. */
    private final IntStream.Builder arcs = IntStream.builder();

    private final LongStream.Builder linesOfArcs = LongStream.builder();

    GraphReader(CaseInput in, Slot slot) {
        if (!(slot.kind instanceof Kind.Graph kind)) {
            throw new IllegalArgumentException(slot.variable + " is not a tree or graph");
        }
        this.in = in;
        this.slot = slot;
        this.graph = kind;
        this.first = graph.first();
        this.directed = graph.traits().contains(Trait.DIRECTED);
        this.acyclic = graph.traits().contains(Trait.ACYCLIC);
        this.sorted = graph.traits().contains(Trait.SORTED);
        this.simple = graph.traits().contains(Trait.SIMPLE);
        this.loopless = simple || acyclic || graph.traits().contains(Trait.LOOPLESS);
        if (graph.traits().contains(Trait.CONNECTED) || (acyclic && !directed)) {
            unionFind = new int[in.values.length(graph.vertices())];
            Arrays.fill(unionFind, -1);
        }
    }

    void readEdges(Variable[] further) {
        if (graph.traits().contains(Trait.PARENTS_FIRST)) {
            throw new IllegalArgumentException("a tree that is PARENTS_FIRST is read by in.parents");
        }
        ItemCursor edges = new ItemCursor(in, ItemCursor.Type.EDGES, graph.edges(), graph.traits(), slot);
        in.forEachItem(edges, () -> {
            long from = edges.index() == 0 ? in.values.next(slot, false) : in.values.nextWithSameBounds(slot);
            long to = in.values.nextWithSameBounds(slot);
            check(edges, from - first, to - first);
            in.read(further);
            in.endLine();
        });
        boolean connected = graph.traits().contains(Trait.CONNECTED);
        if (connected && unionFind.length > 0 && -unionFind[find(0)] < unionFind.length) {
            int apart = 1;
            while (find(apart) == find(0)) {
                apart++;
            }
            String rule = "the graph is not connected: there is no path between " + first + " and " + (apart + first);
            in.source.reportBrokenRule(rule, "Add or change an edge to join them.");
        }
        if (acyclic && directed) {
            int[] ends = arcs.build().toArray();
            int edge = DirectedCycles.firstClosingEdge(in.values.length(graph.vertices()), ends)
                    .orElse(-1);
            if (edge >= 0) {
                long line = linesOfArcs.build().skip(edge).findFirst().orElseThrow();
                String quoted = (ends[2 * edge] + first) + " " + (ends[2 * edge + 1] + first);
                String advice = "The graph must be acyclic: reverse or change that edge.";
                in.source.reportAtLine(line, quoted, "edge " + (edge + 1) + " closes a cycle", advice);
            }
        }
    }

    private void check(ItemCursor edges, long from, long to) {
        if (sorted && from > to) {
            broken("names its higher vertex first", "Swap its two vertices.");
        }
        if (loopless && from == to) {
            broken("is a loop at " + (from + first), "An edge must join two different vertices.");
            return;
        }
        if (simple) {
            long pair = directed || from < to ? from * (slot.max + 1) + to : to * (slot.max + 1) + from;
            int earlier = pairs.putIfAbsent(pair, edges.index());
            if (earlier >= 0) {
                broken("repeats edge " + (earlier + 1), "No two edges may be the same: change or delete one.");
            }
        }
        if (acyclic && directed) {
            arcs.add((int) from).add((int) to);
            linesOfArcs.add(in.source.line());
        }
        if (!union(from, to) && acyclic && !directed) {
            String ends = (from + first) + " and " + (to + first);
            broken("closes a cycle", ends + " are already joined by earlier edges: change one of them.");
        }
    }

    /** Reports a rule that the current edge breaks. */
    private void broken(String predicate, String advice) {
        in.source.reportBrokenRule("edge " + in.itemNumber() + " " + predicate, advice);
    }

    void readParents() {
        if (sorted) {
            throw new IllegalArgumentException("a tree that is SORTED is read by in.edges");
        }
        if (!graph.isTree()) {
            throw new IllegalArgumentException("only a tree can be read as a row of parents");
        }
        boolean parentsFirst = graph.traits().contains(Trait.PARENTS_FIRST);
        ItemCursor parents = new ItemCursor(in, ItemCursor.Type.PARENTS, graph.edges(), graph.traits(), slot);
        in.forEachItem(parents, () -> {
            long child = parents.index() + 1L;
            long parent = in.values.next(slot, false) - first;
            if (parentsFirst && parent >= child) {
                String rule = "the parent of " + (child + first) + " is " + (parent + first);
                in.source.reportBrokenRule(rule, "A parent must have a lower number than its child.");
            } else if (!union(child, parent)) {
                String rule = "the parent of " + (child + first) + " closes a cycle";
                in.source.reportBrokenRule(rule, "Every vertex must lead up to " + first + ".");
            }
        });
        in.endLine();
    }

    /** Returns false if the two vertices were already connected. */
    private boolean union(long from, long to) {
        if (Math.max(from, to) >= unionFind.length) {
            return true;
        }
        int a = find((int) from);
        int b = find((int) to);
        if (a != b) {
            int larger = unionFind[a] <= unionFind[b] ? a : b;
            int smaller = a + b - larger;
            unionFind[larger] += unionFind[smaller];
            unionFind[smaller] = larger;
        }
        return a != b;
    }

    private int find(int vertex) {
        int root = vertex;
        while (unionFind[root] >= 0) {
            root = unionFind[root];
        }
        if (root != vertex) {
            unionFind[vertex] = root;
        }
        return root;
    }
}
