package cairn.formats.guess;

import static java.util.Objects.requireNonNull;

import cairn.api.Trait;
import cairn.input.structure.DirectedCycles;
import cairn.support.Lists;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The graph properties that hold in every file if each line of a block is read as an edge between its first two numbers. */
final class GraphStats {
    private static final int MAX_VERTICES = 2_000_000;

    /** A guessed graph: the variable that counts its vertices, and the traits that it has in every file. */
    record Guess(VariableStats vertices, boolean isTree, Set<Trait> traits) {}

    private boolean areVertices = true;
    private boolean loopless = true;
    private boolean simple = true;
    private boolean simpleIfDirected = true;
    private boolean forest = true;
    private boolean acyclicIfDirected = true;
    private IntStream.Builder endpoints = IntStream.builder();

    /** The scalars that, taken as the number of vertices, leave the graph disconnected in some case. */
    private final Set<VariableStats> disconnected = new HashSet<>();

    void addEdge(String from, String to) {
        for (String endpoint : List.of(from, to)) {
            Long vertex = TokenLines.integer(endpoint);
            areVertices &= vertex != null && vertex >= 0 && vertex <= MAX_VERTICES;
            endpoints.add(vertex != null && areVertices ? vertex.intValue() : 0);
        }
    }

    void endGraph(List<VariableStats> scalars) {
        int[] ends = endpoints.build().toArray();
        endpoints = IntStream.builder();
        int[] parent = new int[IntStream.of(ends).max().orElse(0) + 1];
        Arrays.setAll(parent, vertex -> vertex);
        long[] directed = new long[ends.length / 2];
        long[] undirected = new long[directed.length];
        long unions = 0;
        for (int edge = 0; edge < directed.length; edge++) {
            int from = ends[2 * edge];
            int to = ends[2 * edge + 1];
            directed[edge] = (long) from << 32 | to;
            undirected[edge] = (long) Math.min(from, to) << 32 | Math.max(from, to);
            loopless &= from != to;
            unions += root(parent, from) == root(parent, to) ? 0 : 1;
            parent[root(parent, from)] = root(parent, to);
        }
        forest &= unions == directed.length;
        simple = simple && areDistinct(undirected);
        simpleIfDirected = simpleIfDirected && areDistinct(directed);
        acyclicIfDirected = acyclicIfDirected
                && DirectedCycles.firstClosingEdge(parent.length, ends).isEmpty();
        long verticesIfConnected = unions + 1;
        disconnected.addAll(Lists.filter(scalars, scalar -> scalar.latest() != verticesIfConnected));
    }

    private static boolean areDistinct(long[] edges) {
        Arrays.sort(edges);
        return IntStream.range(1, edges.length).allMatch(i -> edges[i] != edges[i - 1]);
    }

    private static int root(int[] parent, int vertex) {
        int at = vertex;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** Guesses a graph if some scalar is the number of vertices, and the edges are connected or have no loop. */
    Optional<Guess> guess(LengthFormula edges, List<VariableStats> line, List<VariableStats> scalars) {
        if (!areVertices || line.size() < 2 || edges.a() < 0) {
            return Optional.empty();
        }
        VariableStats from = line.get(0);
        VariableStats to = line.get(1);
        long first = Math.min(from.values.getMin(), to.values.getMin());
        boolean sorted = requireNonNull(to.differences().get(from)).getMin() >= 0;
        VariableStats edgeCount = edges.isScalar() ? scalars.get(edges.a()) : null;
        return scalars.stream()
                .filter(scalar -> scalar.isNumber() && first <= 1)
                .filter(scalar -> Math.max(from.maxExcess(scalar), to.maxExcess(scalar)) == first - 1)
                .filter(scalar -> !disconnected.contains(scalar) || (loopless && !scalar.equals(edgeCount)))
                .findFirst()
                .map(scalar -> withTraits(scalar, edges, first == 0, sorted));
    }

    private Guess withTraits(VariableStats vertices, LengthFormula edges, boolean fromZero, boolean sorted) {
        boolean connected = !disconnected.contains(vertices);
        boolean isTree = connected && forest && edges.offset() == -1;
        boolean dag = !sorted && !forest && acyclicIfDirected;
        Map<Trait, Boolean> holds = new EnumMap<>(Map.of(Trait.FROM_ZERO, fromZero, Trait.SORTED, sorted));
        if (!isTree) {
            holds.put(simpleIfDirected ? Trait.SIMPLE : Trait.LOOPLESS, loopless);
            holds.put(Trait.CONNECTED, connected);
            holds.put(Trait.DIRECTED, dag || (simpleIfDirected && !simple));
            holds.put(Trait.ACYCLIC, dag || forest);
        }
        holds.values().removeIf(value -> !value);
        return new Guess(vertices, isTree, holds.keySet());
    }
}
