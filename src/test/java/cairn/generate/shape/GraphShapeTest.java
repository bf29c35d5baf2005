package cairn.generate.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Volume;
import cairn.api.Dice;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GraphShapeTest {
    private final Dice dice = new Dice(1);
    private static final GraphRules CONNECTED = new GraphRules(true, true, true, false, false);
    private static final GraphRules SIMPLE = new GraphRules(true, true, false, false, false);

    @Test
    void everyGraphObeysItsRulesAtEveryNumberOfEdges() {
        checkEveryGraph(0, 4);
    }

    @Volume
    @Test
    void everyLargerGraphObeysItsRulesAtEveryNumberOfEdges() {
        checkEveryGraph(5, 8);
    }

    private void checkEveryGraph(int minVertices, int maxVertices) {
        for (int bits = 0; bits < 32; bits++) {
            GraphRules rules =
                    new GraphRules((bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0, (bits & 8) > 0, (bits & 16) > 0);
            for (GraphShape shape : GraphShape.values()) {
                for (int n = minVertices; n <= maxVertices; n++) {
                    for (int m = (int) rules.minEdges(n); m <= Math.min(rules.maxEdges(n), n * n + 2); m++) {
                        Edges edges = shape.draw(n, m, rules, dice);
                        String what = shape + " " + rules + " " + n + " " + m;
                        assertEquals(m, edges.from().length, what);
                        check(edges, n, rules, what);
                    }
                }
            }
        }
    }

    @Test
    void theMostEdgesFollowFromTheRules() {
        assertEquals(10, SIMPLE.maxEdges(5));
        assertEquals(20, new GraphRules(true, false, false, true, false).maxEdges(5));
        assertEquals(10, new GraphRules(true, false, false, true, true).maxEdges(5));
        assertEquals(4, new GraphRules(false, false, false, false, true).maxEdges(5));
        assertEquals(Long.MAX_VALUE, new GraphRules(false, false, false, false, false).maxEdges(1));
        assertEquals(Long.MAX_VALUE, SIMPLE.maxEdges(Long.MAX_VALUE));
        assertThrows(IllegalArgumentException.class, () -> GraphShape.RANDOM.draw(5, 11, SIMPLE, dice));
    }

    @Test
    void theEndsAreAsFarApartAsTheShapeSays() {
        assertEquals(99, distance(GraphShape.PATH, 99, CONNECTED));
        assertEquals(50, distance(GraphShape.PATH, 197, CONNECTED));
        assertEquals(30, distance(GraphShape.PATH, 30, SIMPLE));
        assertEquals(18, distance(GraphShape.LATTICE, 180, CONNECTED));
        assertEquals(50, distance(GraphShape.LAYERS, 196, CONNECTED));
        assertEquals(91, distance(GraphShape.CLIQUE, 45 + 90, CONNECTED));
        assertEquals(2, distance(GraphShape.STAR, 99, CONNECTED));
        assertTrue(distance(GraphShape.SHORTCUTS, 150, CONNECTED) < 20);
        assertTrue(distance(GraphShape.TREE, 99, CONNECTED) > 10);
    }

    @Test
    void edgesLieWhereTheShapeSays() {
        assertEquals(100, count(GraphShape.CYCLE.draw(100, 100, SIMPLE, dice), (u, v) -> (u + 1) % 100 - v));
        assertEquals(45, count(GraphShape.CLIQUE.draw(100, 45, SIMPLE, dice), (u, v) -> Math.max(u, v) / 10));
        assertEquals(450, count(GraphShape.COMPONENTS.draw(100, 450, SIMPLE, dice), (u, v) -> u / 10 - v / 10));
        assertEquals(2500, count(GraphShape.BIPARTITE.draw(100, 2500, CONNECTED, dice), (u, v) -> (u + v + 1) % 2));
        assertEquals(300, count(GraphShape.HUBS.draw(100, 300, CONNECTED, dice), (u, v) -> Math.min(u, v) / 7));
        assertEquals(500, count(GraphShape.RANDOM.draw(100, 1000, SIMPLE, dice), (u, v) -> u / 50 - v / 50), 60);
    }

    @Test
    void repeatsHaveLoopsAndParallelEdges() {
        Edges edges = GraphShape.REPEATS.draw(100, 200, new GraphRules(false, false, false, false, false), dice);
        assertTrue(count(edges, (u, v) -> u - v) > 20);
        assertTrue(IntStream.range(0, 200)
                        .map(i -> edges.from()[i] * 100 + edges.to()[i])
                        .distinct()
                        .count()
                < 100);
    }

    private static void check(Edges edges, int n, GraphRules rules, String what) {
        Set<List<Integer>> seen = new HashSet<>();
        int[][] directed = distances(edges, n, true);
        for (int i = 0; i < edges.from().length; i++) {
            int u = edges.from()[i];
            int v = edges.to()[i];
            boolean fresh = seen.add(rules.directed() || u < v ? List.of(u, v) : List.of(v, u));
            assertFalse(rules.simple() && !fresh, what);
            assertFalse(u == v && (rules.simple() || rules.loopless()), what);
            assertFalse(rules.acyclic() && directed[v][u] < n, what);
        }
        int[][] apart = distances(edges, n, false);
        long components = IntStream.range(0, n)
                .filter(v -> IntStream.range(0, v).allMatch(u -> apart[u][v] == n))
                .count();
        assertFalse(rules.connected() && components > 1, what);
        assertFalse(rules.acyclic() && !rules.directed() && components != n - edges.from().length, what);
    }

    private int distance(GraphShape shape, int m, GraphRules rules) {
        return distances(shape.draw(100, m, rules, dice), 100, false)[0][99];
    }

    /** Floyd-Warshall, with n for no path. */
    private static int[][] distances(Edges edges, int n, boolean directed) {
        int[][] apart = new int[n][n];
        for (int v = 0; v < n; v++) {
            Arrays.fill(apart[v], n);
            apart[v][v] = 0;
        }
        for (int i = 0; i < edges.from().length; i++) {
            int u = edges.from()[i];
            int v = edges.to()[i];
            apart[u][v] = Math.min(apart[u][v], 1);
            apart[v][u] = directed ? apart[v][u] : apart[u][v];
        }
        for (int via = 0; via < n; via++) {
            for (int[] row : apart) {
                for (int v = 0; v < n; v++) {
                    row[v] = Math.min(row[v], row[via] + apart[via][v]);
                }
            }
        }
        return apart;
    }

    /** How many edges have ends for which the function is 0. */
    private static long count(Edges edges, IntBinaryOperator ends) {
        return IntStream.range(0, edges.from().length)
                .filter(i -> ends.applyAsInt(edges.from()[i], edges.to()[i]) == 0)
                .count();
    }
}
