package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Builds a graph of exactly m edges: it accepts the offered edges that the rules allow, and then fills in the rest. */
final class GraphBuilder {
    private final int n;
    private final GraphRules rules;
    private final Dice dice;
    private final int[] from;
    private final int[] to;
    private final int[] parent;
    /** The pairs that have an edge, by open addressing; 0 is a free slot. */
    private final long[] pairs;

    int size;
    private int components;

    GraphBuilder(int n, int m, GraphRules rules, Dice dice) {
        this.n = n;
        this.rules = rules;
        this.dice = dice;
        from = new int[m];
        to = new int[m];
        parent = new int[n];
        Arrays.setAll(parent, v -> v);
        pairs = new long[4 * Integer.highestOneBit(m + 1)];
        components = n;
    }

    /** True if an edge that closes a cycle would still be accepted. */
    boolean acceptsCycleEdge() {
        return !rules.forest() && from.length - size > (rules.connected() ? components - 1 : 0);
    }

    /** Offers an edge unless it is a loop or is there already. */
    void offer(int u, int v) {
        if (u != v && v >= 0 && v < n && pairs[slot(key(u, v))] == 0) {
            offerAny(u, v);
        }
    }

    /** Offers an edge that may be a loop or a repeat. */
    void offerAny(int u, int v) {
        if (size == from.length || (u == v && !rules.allowsLoops())) {
            return;
        }
        long key = key(u, v);
        int slot = slot(key);
        boolean joins = find(u) != find(v);
        if ((rules.simple() && pairs[slot] != 0) || (!joins && !acceptsCycleEdge())) {
            return;
        }
        if (joins) {
            parent[find(v)] = find(u);
            components--;
        }
        pairs[slot] = key;
        from[size] = rules.acyclic() ? Math.min(u, v) : u;
        to[size] = rules.acyclic() ? Math.max(u, v) : v;
        size++;
    }

    /** Offers an edge to each vertex but 0 from its parent. */
    void tree(IntUnaryOperator parent) {
        for (int v = 1; v < n; v++) {
            offer(parent.applyAsInt(v), v);
        }
    }

    /** Offers the edges from v to v + 1, then those to v + 2, and so on. */
    void hops(int longest) {
        tree(v -> v - 1);
        for (int hop = 2; hop <= longest && acceptsCycleEdge(); hop++) {
            for (int v = hop; v < n; v++) {
                offer(v - hop, v);
            }
        }
        for (int hop = 1; hop <= longest && rules.twoWay() && acceptsCycleEdge(); hop++) {
            for (int v = hop; v < n; v++) {
                offer(v, v - hop);
            }
        }
    }

    /**
     * Offers the edges from each u to {@code partner(u, k)} for k below {@code choices}, in random order. The order is a
     * bijection on a power of two, so no pair comes twice and a complete graph costs no more per edge than a sparse one.
     */
    void scatter(int choices, IntBinaryOperator partner) {
        long count = (long) n * choices;
        int bits = Long.SIZE - Long.numberOfLeadingZeros(count);
        long mask = (1L << bits) - 1;
        long[] keys = {dice.next(), dice.next(), dice.next(), dice.next()};
        // Short of a forest, only loops and repeats are refused, and there are at most n + 2m of those.
        long offers = 8L * (n + from.length);
        for (long i = 0; i <= mask && offers > 0 && size < from.length; i++) {
            long x = i;
            for (long key : keys) {
                x = (x * (key | 1) + (key >>> 20)) & mask;
                x ^= x >>> (bits / 2 + 1);
            }
            if (x < count) {
                int u = (int) (x / choices);
                offer(u, partner.applyAsInt(u, (int) (x % choices)));
                offers--;
            }
        }
    }

    /** Connects the graph if required, then fills it up: with repeated edges, which keep the shape, or else random ones. */
    Edges finish() {
        if (rules.connected() || rules.forest()) {
            tree(v -> v - 1);
        }
        if (rules.simple()) {
            scatter(n, (u, v) -> v);
        } else if (size == 0) {
            offerAny(0, n - 1);
        }
        int drawn = size;
        for (int i = drawn; i < from.length; i++) {
            int repeated = dice.below(drawn);
            from[i] = from[repeated];
            to[i] = to[repeated];
        }
        return new Edges(from, to);
    }

    private long key(int u, int v) {
        return 1 + (rules.twoWay() || u < v ? (long) u * n + v : (long) v * n + u);
    }

    private int slot(long key) {
        int mask = pairs.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (pairs[slot] != 0 && pairs[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int find(int vertex) {
        int v = vertex;
        while (parent[v] != v) {
            parent[v] = parent[parent[v]];
            v = parent[v];
        }
        return v;
    }
}
