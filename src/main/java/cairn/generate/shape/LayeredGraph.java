package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A weighted graph as a few layers of edges over the same vertices. What makes a search for shortest paths slow is mostly
 * a long, light way beside short, heavy ones, so each layer has weights of its own.
 */
public record LayeredGraph(List<Layer> layers) {
    /** Each vertex is reached at once by a heavy edge, and then ever more cheaply along a chain. */
    static final LayeredGraph DETOURS = new LayeredGraph(List.of(
            new Layer(Wiring.FROM_HUB, 0, 1, 0, 1, Direction.FORWARD, true, new Weights(Form.RISING, 3)),
            new Layer(Wiring.CHAIN, 0, 1, 0, 1, Direction.FORWARD, false, new Weights(Form.CONSTANT, 1))));

    /** A long, narrow lattice, light across and heavy along. */
    static final LayeredGraph LADDER = new LayeredGraph(List.of(
            new Layer(Wiring.RUNGS, 0, 1, 0, 6, Direction.BOTH, false, new Weights(Form.CONSTANT, 1)),
            new Layer(Wiring.CHAIN, 0, 1, 0, 6, Direction.BOTH, false, new Weights(Form.RANDOM, 10_000))));

    /** Which edge a layer has for each of its vertices. */
    enum Wiring {
        /** To the vertex one stride on. */
        CHAIN,
        /** To the next vertex, unless a stride ends between them. */
        RUNGS,
        /** To a vertex at most one stride on. */
        HOPS,
        FROM_HUB,
        TO_HUB,
        RANDOM
    }

    enum Direction {
        FORWARD,
        BACKWARD,
        BOTH
    }

    /** How an edge's weight depends on its vertices. */
    enum Form {
        CONSTANT,
        RANDOM,
        RISING,
        FALLING,
        BY_DISTANCE
    }

    record Weights(Form form, long scale) {
        long of(int vertex, int distance, int n, Dice dice) {
            return switch (form) {
                case CONSTANT -> scale;
                case RANDOM -> dice.between(1, scale);
                case RISING -> scale * vertex;
                case FALLING -> scale * (n - vertex);
                case BY_DISTANCE -> scale * distance;
            };
        }
    }

    /**
     * Edges for the vertices from one share of them all up to another.
     *
     * @param hub where among the vertices that lies, likewise
     */
    record Layer(
            Wiring wiring,
            double from,
            double to,
            double hub,
            int stride,
            Direction direction,
            boolean fromFarEnd,
            Weights weights) {
        static Layer of(ShapeParameters knobs, int n, boolean isSpine) {
            Wiring wiring = isSpine ? Wiring.CHAIN : knobs.pick("wiring", List.of(Wiring.values()));
            double from = knobs.pick("from", List.of(0.0, 0.0, 0.0, 0.0, 0.5));
            boolean hasHub = wiring == Wiring.FROM_HUB || wiring == Wiring.TO_HUB;
            double scale = knobs.get("scale");
            return new Layer(
                    wiring,
                    from,
                    from > 0 ? 1 : knobs.pick("to", List.of(1.0, 1.0, 1.0, 0.5)),
                    hasHub ? knobs.pick("hub", List.of(0.0, 0.0, 0.5, 1.0)) : 0,
                    isSpine || hasHub || wiring == Wiring.RANDOM ? 1 : knobs.length("stride", n),
                    knobs.pick(
                            "direction",
                            List.of(Direction.FORWARD, Direction.FORWARD, Direction.BOTH, Direction.BACKWARD)),
                    knobs.get("order") < 0.5,
                    new Weights(
                            knobs.pick(
                                    "weights",
                                    List.of(
                                            Form.CONSTANT,
                                            Form.CONSTANT,
                                            Form.RANDOM,
                                            Form.RANDOM,
                                            Form.RISING,
                                            Form.FALLING,
                                            Form.BY_DISTANCE)),
                            scale < 0.5
                                    ? 1 + (long) (16 * scale * scale)
                                    : (long) StrictMath.pow(n + 1.0, 4 * scale - 2) + 1));
        }

        /** The other end of a vertex's edge, or -1. */
        int partner(int vertex, int n, Dice dice) {
            return switch (wiring) {
                case CHAIN -> vertex + stride;
                case RUNGS -> (vertex + 1) % stride == 0 ? -1 : vertex + 1;
                case HOPS -> vertex + 1 + dice.below(stride);
                case FROM_HUB, TO_HUB -> (int) (hub * (n - 1));
                case RANDOM -> dice.below(n);
            };
        }
    }

    /** One to four layers, of which one mostly is a chain through all the vertices. */
    public static LayeredGraph of(ShapeParameters knobs, int n) {
        int count = knobs.pick("layers", List.of(1, 2, 2, 2, 3, 3, 4));
        int spine = (int) (knobs.get("spine") * (count + 0.5));
        return new LayeredGraph(IntStream.range(0, count)
                .mapToObj(layer -> Layer.of(knobs.of("layer" + layer), n, layer == spine))
                .toList());
    }

    /** Exactly m edges. The layers take as many vertices as those suffice for, and any further edges are too heavy to matter. */
    public Edges draw(int n, int m, GraphRules rules, Dice dice) {
        if (m == 0) {
            return new Edges(new int[0], new int[0]);
        }
        double aVertex = layers.stream()
                .mapToDouble(layer ->
                        (layer.to - layer.from) * (layer.direction == Direction.BOTH && rules.twoWay() ? 2 : 1))
                .sum();
        double room = rules.connected() ? (m - n + 1) / Math.max(0.01, aVertex - 1) : m / aVertex;
        int used = (int) Math.max(Math.min(n, 2), Math.min(n, room));
        GraphBuilder graph = new GraphBuilder(n, m, rules, dice);
        long[] weights = new long[m];
        Arrays.fill(weights, Long.MAX_VALUE);
        layers.forEach(layer -> lay(layer, used, graph, weights, dice));
        Edges edges = graph.finish();
        return new Edges(edges.from(), edges.to(), weights);
    }

    private static void lay(Layer layer, int n, GraphBuilder graph, long[] weights, Dice dice) {
        int first = (int) (layer.from * n);
        int end = (int) (layer.to * n);
        for (int i = first; i < end; i++) {
            int vertex = layer.fromFarEnd ? first + end - 1 - i : i;
            int partner = layer.partner(vertex, n, dice);
            long weight = layer.weights.of(vertex, Math.abs(partner - vertex), n, dice);
            boolean leaves = (layer.wiring == Wiring.FROM_HUB) == (layer.direction == Direction.BACKWARD);
            for (int way = 0; way < (layer.direction == Direction.BOTH ? 2 : 1) && partner >= 0 && partner < n; way++) {
                int edge = graph.size();
                graph.offer(leaves == (way == 0) ? vertex : partner, leaves == (way == 0) ? partner : vertex);
                Arrays.fill(weights, edge, graph.size(), weight);
            }
        }
    }
}
