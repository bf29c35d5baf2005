package cairn.formats.guess;

import static java.util.Objects.requireNonNull;

import cairn.api.Trait;
import cairn.input.structure.DirectedCycles;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** The graph properties that hold in every file if each line of a block is read as an edge between its first two numbers. */
final class GraphStats {
    private static final int MAX_VERTICES = 2_000_000;

    /** A guessed graph: the variable that counts its vertices, and the traits that it has in every file. */
    record Guess(VariableStats vertices, boolean isTree, List<Trait> traits) {}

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
        int[] parent =
                IntStream.rangeClosed(0, IntStream.of(ends).max().orElse(0)).toArray();
        int edges = ends.length / 2;
        long unions = 0;
        for (int edge = 0; edge < edges; edge++) {
            int a = root(parent, ends[2 * edge]);
            int b = root(parent, ends[2 * edge + 1]);
            parent[a] = b;
            unions += a == b ? 0 : 1;
            loopless &= ends[2 * edge] != ends[2 * edge + 1];
        }
        forest &= unions == edges;
        IntToLongFunction forward = edge -> (long) ends[2 * edge] << 32 | ends[2 * edge + 1];
        IntToLongFunction backward = edge -> (long) ends[2 * edge + 1] << 32 | ends[2 * edge];
        simple = simple && areDistinct(edges, edge -> Math.min(forward.applyAsLong(edge), backward.applyAsLong(edge)));
        simpleIfDirected = simpleIfDirected && areDistinct(edges, forward);
        acyclicIfDirected = acyclicIfDirected
                && DirectedCycles.firstClosing(parent.length, ends).isEmpty();
        long verticesIfConnected = unions + 1;
        scalars.stream()
                .filter(scalar -> scalar.latest() != verticesIfConnected)
                .forEach(disconnected::add);
    }

    private static boolean areDistinct(int edges, IntToLongFunction key) {
        long[] keys = IntStream.range(0, edges).mapToLong(key).sorted().toArray();
        return IntStream.range(1, edges).allMatch(i -> keys[i] != keys[i - 1]);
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
    Optional<Guess> guess(LineBlock block, List<VariableStats> line, List<VariableStats> scalars) {
        if (!areVertices || line.size() < 2 || block.count().a() < 0) {
            return Optional.empty();
        }
        long first = Math.min(line.get(0).values.min(), line.get(1).values.min());
        VariableStats edgeCount = scalars.get(block.count().a());
        return scalars.stream()
                .filter(scalar -> scalar.isNumber() && first <= 1)
                .filter(scalar -> Math.max(excess(line.get(0), scalar), excess(line.get(1), scalar)) == first - 1)
                .filter(scalar -> !disconnected.contains(scalar)
                        || (loopless && !(block.count().isScalar() && scalar.equals(edgeCount))))
                .findFirst()
                .map(scalar -> withTraits(scalar, first == 0, block, line));
    }

    /** The most by which an endpoint has exceeded a scalar; 1 if the scalar comes later in the file. */
    private static long excess(VariableStats endpoint, VariableStats scalar) {
        VariableStats.MinMax difference = endpoint.differences().get(scalar);
        return difference == null ? 1 : difference.max();
    }

    private Guess withTraits(VariableStats vertices, boolean fromZero, LineBlock block, List<VariableStats> line) {
        boolean connected = !disconnected.contains(vertices);
        boolean sorted =
                requireNonNull(line.get(1).differences().get(line.get(0))).min() >= 0;
        boolean isTree = connected && forest && block.count().offset() == -1;
        boolean dag = !sorted && !forest && acyclicIfDirected;
        Map<Trait, Boolean> holds = new EnumMap<>(Map.of(Trait.FROM_ZERO, fromZero, Trait.SORTED, sorted));
        if (!isTree) {
            holds.put(simpleIfDirected ? Trait.SIMPLE : Trait.LOOPLESS, loopless);
            holds.put(Trait.CONNECTED, connected);
            holds.put(Trait.DIRECTED, dag || (simpleIfDirected && !simple));
            holds.put(Trait.ACYCLIC, dag || forest);
        }
        holds.values().removeIf(value -> !value);
        return new Guess(vertices, isTree, List.copyOf(holds.keySet()));
    }
}
