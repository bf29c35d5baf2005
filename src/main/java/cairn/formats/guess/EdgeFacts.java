package cairn.formats.guess;

import cairn.input.structure.DirectedCycles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** What holds in every file if the first two numbers of some lines are taken for the ends of edges. */
final class EdgeFacts {
    private static final int MOST_VERTICES = 2_000_000;

    boolean areVertices = true;
    boolean loopless = true;
    boolean simple = true;
    boolean simpleIfDirected = true;
    boolean forest = true;
    boolean acyclicIfDirected = true;

    /** The lone numbers for which the graph has not been connected, with that many vertices. */
    final Set<Seen> disconnected = new HashSet<>();

    private IntStream.Builder ends = IntStream.builder();

    void add(String from, String to) {
        for (String end : List.of(from, to)) {
            Long vertex = TokenLines.integer(end);
            areVertices &= vertex != null && vertex >= 0 && vertex <= MOST_VERTICES;
            ends.add(vertex != null && areVertices ? vertex.intValue() : 0);
        }
    }

    void endGraph(List<Seen> lone) {
        int[] all = ends.build().toArray();
        ends = IntStream.builder();
        int[] leader =
                IntStream.rangeClosed(0, IntStream.of(all).max().orElse(0)).toArray();
        int edges = all.length / 2;
        long joins = 0;
        for (int edge = 0; edge < edges; edge++) {
            int a = root(leader, all[2 * edge]);
            int b = root(leader, all[2 * edge + 1]);
            leader[a] = b;
            joins += a == b ? 0 : 1;
            loopless &= all[2 * edge] != all[2 * edge + 1];
        }
        forest &= joins == edges;
        simple = simple
                && areDistinct(
                        edges,
                        edge -> (long) Math.min(all[2 * edge], all[2 * edge + 1]) << 32
                                | Math.max(all[2 * edge], all[2 * edge + 1]));
        simpleIfDirected =
                simpleIfDirected && areDistinct(edges, edge -> (long) all[2 * edge] << 32 | all[2 * edge + 1]);
        acyclicIfDirected = acyclicIfDirected
                && DirectedCycles.firstClosing(leader.length, all).isEmpty();
        for (Seen number : lone) {
            if (number.latest != joins + 1) {
                disconnected.add(number);
            }
        }
    }

    private static boolean areDistinct(int edges, IntToLongFunction key) {
        long[] keys = IntStream.range(0, edges).mapToLong(key).sorted().toArray();
        return IntStream.range(1, edges).allMatch(i -> keys[i] != keys[i - 1]);
    }

    private static int root(int[] leader, int vertex) {
        int at = vertex;
        while (leader[at] != at) {
            leader[at] = leader[leader[at]];
            at = leader[at];
        }
        return at;
    }
}
