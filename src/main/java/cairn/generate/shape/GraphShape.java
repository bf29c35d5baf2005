package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.List;

/** The shapes of a graph. Each is built on a skeleton that leads from vertex 0 to vertex n - 1, which are far apart. */
public enum GraphShape {
    RANDOM("a random graph"),
    PATH("a path with short hops"),
    SHORTCUTS("a path with long chords"),
    CYCLE("a cycle"),
    TREE("a tree with random extra edges"),
    STAR("a star"),
    HUBS("a few hubs"),
    LATTICE("a lattice"),
    LAYERS("layers with many shortest paths"),
    CLIQUE("a clique"),
    COMPONENTS("several components"),
    BIPARTITE("a bipartite graph"),
    REPEATS("loops or parallel edges"),
    CACTUS("cycles that share single vertices"),
    BLOCKS("blocks joined by bridges"),
    DETOURS("a light path beside heavy edges from its start"),
    LADDER("a long, narrow lattice that is light across and heavy along");

    public final String description;

    GraphShape(String description) {
        this.description = description;
    }

    /** True if a graph with these rules can have the shape. */
    public boolean suits(GraphRules rules) {
        return switch (this) {
            case CYCLE, CACTUS -> !rules.acyclic();
            case SHORTCUTS, LATTICE, LAYERS, CLIQUE, BLOCKS, DETOURS, LADDER -> !rules.forest();
            case COMPONENTS -> !rules.connected();
            case REPEATS -> !rules.simple() && !rules.forest();
            default -> true;
        };
    }

    /** Draws a graph with exactly m edges, which must be a number that the rules allow. */
    public Edges draw(int n, int m, GraphRules rules, Dice dice) {
        if (m < rules.minEdges(n) || m > rules.maxEdges(n)) {
            throw new IllegalArgumentException("no such graph has " + n + " vertices and " + m + " edges");
        }
        if (m == 0) {
            return new Edges(new int[0], new int[0]);
        }
        if (this == DETOURS || this == LADDER) {
            return (this == DETOURS ? LayeredGraph.DETOURS : LayeredGraph.LADDER).draw(n, m, rules, dice);
        }
        int used = Math.min(n, usedVertices(n, m, rules));
        GraphBuilder graph = new GraphBuilder(used, m, rules, dice);
        offerEdges(graph, used, m, rules, dice);
        Edges edges = graph.finish();
        for (int[] ends : List.of(edges.from(), edges.to())) {
            Arrays.setAll(ends, i -> ends[i] == used - 1 ? n - 1 : ends[i]);
        }
        return edges;
    }

    /** The vertices that the shape uses: fewer than n if m is too small for its skeleton, so that 0 and n - 1 stay joined. */
    private int usedVertices(int n, int m, GraphRules rules) {
        return switch (this) {
            case PATH, SHORTCUTS, TREE, STAR, LATTICE, LAYERS -> m + 1;
            case CACTUS, BLOCKS -> rules.connected() || rules.forest() ? m + 1 : m + 1 - m / 5;
            case CYCLE -> rules.connected() || rules.acyclic() ? m + 1 : Math.max(3, m);
            default -> n;
        };
    }

    private void offerEdges(GraphBuilder graph, int n, int m, GraphRules rules, Dice dice) {
        switch (this) {
            case RANDOM -> random(graph, n, m, rules, dice);
            case PATH -> graph.hops(rules.simple() ? n : 3);
            case SHORTCUTS -> {
                graph.tree(v -> v - 1);
                graph.scatter(n, (u, v) -> v - u > n / 4 ? v : -1);
            }
            case CYCLE -> {
                graph.tree(v -> v - 1);
                graph.offer(n - 1, 0);
                graph.hops(rules.simple() ? n : 1);
            }
            case TREE -> {
                graph.tree(v -> v - 1 - dice.below((v + 3) / 4));
                graph.scatter(n, (u, v) -> v);
            }
            case STAR -> graph.tree(v -> v == 1 ? 0 : 1);
            case HUBS -> {
                int hubs = Math.min(n - 1, 3 + m / n);
                graph.tree(v -> v <= hubs ? v - 1 : 1 + dice.below(hubs));
                graph.scatter(hubs, (u, hub) -> 1 + hub);
            }
            case LATTICE -> lattice(graph, n, rules);
            case LAYERS -> layers(graph, n, m);
            case CLIQUE -> clique(graph, n);
            case COMPONENTS -> components(graph, n, m, rules, dice);
            case BLOCKS -> blocks(graph, n, m, rules);
            case CACTUS -> cactus(graph, n, dice);
            case BIPARTITE -> {
                graph.tree(v -> v - 1 - 2 * dice.below((v + 1) / 2));
                graph.scatter((n + 1) / 2, (u, k) -> 2 * k + 1 - u % 2);
            }
            case REPEATS -> repeats(graph, n, m, rules, dice);
            case DETOURS, LADDER -> throw new IllegalStateException("these are drawn in layers");
        }
    }

    private static void random(GraphBuilder graph, int n, int m, GraphRules rules, Dice dice) {
        if (rules.connected()) {
            graph.tree(dice::below);
        }
        for (int i = 0; i < m && !rules.simple(); i++) {
            graph.offerAny(dice.below(n), dice.below(n));
        }
        graph.scatter(n, (u, v) -> v);
    }

    private static void lattice(GraphBuilder graph, int n, GraphRules rules) {
        int width = (int) StrictMath.sqrt(n);
        graph.tree(v -> v % width == 0 ? v - width : v - 1);
        graph.scatter(1, (u, k) -> u + width);
        if (rules.twoWay()) {
            graph.scatter(1, (u, k) -> u - width);
            graph.scatter(1, (u, k) -> u % width == 0 ? -1 : u - 1);
        }
        if (rules.simple()) {
            graph.scatter(1, (u, k) -> (u + 1) % width == 0 ? -1 : u + width + 1);
            graph.scatter(1, (u, k) -> u % width == 0 ? -1 : u + width - 1);
            graph.hops(n);
        }
    }

    /** A layered graph with one source and one sink, and with layers as narrow as m allows. */
    private static void layers(GraphBuilder graph, int n, int m) {
        int inner = n - 2;
        int fitting = 2;
        while (fitting < inner / 2 && (long) fitting * (inner - fitting + 2) < m) {
            fitting++;
        }
        int width = fitting;
        graph.tree(v -> v == n - 1 ? v - 1 : Math.max(0, v - width));
        graph.scatter(width, (u, k) -> {
            int next = 1 + (Math.floorDiv(u - 1, width) + 1) * width;
            if (next > inner) {
                return n - 1;
            }
            return next + k <= inner ? next + k : -1;
        });
    }

    private static void clique(GraphBuilder graph, int n) {
        for (int v = 1; v < n && graph.acceptsCycleEdge(); v++) {
            for (int u = 0; u < v; u++) {
                graph.offer(u, v);
                graph.offer(v, u);
            }
        }
    }

    /** The least size, from {@code least} on, at which equal components can hold all the edges. */
    private static int partSize(int least, int n, int m, GraphRules rules) {
        int size = least;
        while (size < n - 1 && rules.simple() && (n / size) * rules.maxEdges(size) + rules.maxEdges(n % size) < m) {
            size++;
        }
        return size;
    }

    private static void components(GraphBuilder graph, int n, int m, GraphRules rules, Dice dice) {
        int size = partSize(Math.max(1, (int) StrictMath.sqrt(n)), n, m, rules);
        for (int v = 1; v < n; v++) {
            if (v % size > 0) {
                graph.offer(v - 1 - dice.below(v % size), v);
            } else if (rules.connected()) {
                graph.offer(v - 1, v);
            }
        }
        graph.scatter(size, (u, k) -> u - u % size + k);
    }

    /** Edges are repeated only once none is left to add, so the blocks are made large enough to take them all. */
    private static void blocks(GraphBuilder graph, int n, int m, GraphRules rules) {
        GraphRules unrepeated = new GraphRules(true, true, true, rules.directed(), rules.acyclic());
        int size = partSize(Math.max(3, n / Math.max(1, m - n + 1)), n, m - n / 3, unrepeated);
        graph.tree(v -> v - 1);
        for (int last = size - 1; last < n; last += size) {
            graph.offer(last, last - size + 1);
        }
        graph.scatter(size, (u, k) -> u - u % size + k);
    }

    private static void cactus(GraphBuilder graph, int n, Dice dice) {
        int next = 1;
        while (next < n) {
            int anchor = dice.flip() ? next - 1 : dice.below(next);
            int end = Math.min(n, next + 2 + dice.below(3));
            for (int v = next; v < end; v++) {
                graph.offer(v == next ? anchor : v - 1, v);
            }
            graph.offer(end - 1, anchor);
            next = end;
        }
    }

    private static void repeats(GraphBuilder graph, int n, int m, GraphRules rules, Dice dice) {
        if (rules.connected()) {
            graph.tree(dice::below);
        }
        for (int i = 0; i <= m / 8; i++) {
            int u = dice.below(n);
            int v = dice.below(n);
            graph.offerAny(u, u);
            graph.offerAny(u, v);
            graph.offerAny(u, v);
            graph.offerAny(v, u);
        }
    }
}
