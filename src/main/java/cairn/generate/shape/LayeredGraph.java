package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A weighted graph made of a few layers of edges over the same vertices. Shortest-path algorithms are mostly slowed by a
 * long, light path beside short, heavy ones, so each layer has weights of its own.
 */
public record LayeredGraph(List<Layer> layers) {
    /** Each vertex is reached at once by a heavy edge, and then ever more cheaply along a chain. */
    static final LayeredGraph DETOURS = new LayeredGraph(List.of(
            new Layer(Wiring.FROM_HUB, 0, 1, 0, 1, Direction.FORWARD, true, Form.RISING, 3),
            new Layer(Wiring.CHAIN, 0, 1, 0, 1, Direction.FORWARD, false, Form.CONSTANT, 1)));

    /** A long, narrow lattice, light across and heavy along. */
    static final LayeredGraph LADDER = new LayeredGraph(List.of(
            new Layer(Wiring.RUNGS, 0, 1, 0, 6, Direction.BOTH, false, Form.CONSTANT, 1),
            new Layer(Wiring.CHAIN, 0, 1, 0, 6, Direction.BOTH, false, Form.RANDOM, 10_000)));

    /** The choices of a tuned layer. One that is listed twice is twice as likely. */
    private static final List<Form> FORMS = List.of(
            Form.CONSTANT, Form.CONSTANT, Form.RANDOM, Form.RANDOM, Form.RISING, Form.FALLING, Form.BY_DISTANCE);

    private static final List<Direction> DIRECTIONS =
            List.of(Direction.FORWARD, Direction.FORWARD, Direction.BOTH, Direction.BACKWARD);

    /** Which edge a layer has for each of its vertices. */
    enum Wiring {
        /** An edge from each vertex to the vertex one stride later. */
        CHAIN,
        /** An edge from each vertex to the next, unless a stride ends between them. */
        RUNGS,
        /** An edge from each vertex to one that is at most a stride later. */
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

    /** An edge for each vertex from {@code from} to {@code to}. Those and {@code hub} are fractions of all the vertices. */
    record Layer(
            Wiring wiring,
            double from,
            double to,
            double hub,
            int stride,
            Direction direction,
            boolean fromFarEnd,
            Form form,
            long scale) {
        static Layer of(ShapeParameters parameters, int n, boolean isSpine) {
            Wiring wiring = isSpine ? Wiring.CHAIN : parameters.pick("wiring", List.of(Wiring.values()));
            double from = parameters.pick("from", List.of(0.0, 0.0, 0.0, 0.0, 0.5));
            boolean hasHub = wiring == Wiring.FROM_HUB || wiring == Wiring.TO_HUB;
            double scale = parameters.get("scale");
            long factor = 1 + (long) (scale < 0.5 ? 16 * scale * scale : StrictMath.pow(n + 1.0, 4 * scale - 2));
            double to = from > 0 ? 1 : parameters.pick("to", List.of(1.0, 1.0, 1.0, 0.5));
            double hub = hasHub ? parameters.pick("hub", List.of(0.0, 0.0, 0.5, 1.0)) : 0;
            int stride = isSpine || hasHub || wiring == Wiring.RANDOM ? 1 : parameters.length("stride", n);
            Direction direction = parameters.pick("direction", DIRECTIONS);
            Form form = parameters.pick("weights", FORMS);
            return new Layer(wiring, from, to, hub, stride, direction, parameters.get("order") < 0.5, form, factor);
        }

        long weight(int vertex, int distance, int n, Dice dice) {
            return switch (form) {
                case CONSTANT -> scale;
                case RANDOM -> dice.between(1, scale);
                case RISING -> scale * vertex;
                case FALLING -> scale * (n - vertex);
                case BY_DISTANCE -> scale * distance;
            };
        }

        /** The other endpoint of a vertex's edge, or -1 if it has none. */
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

    /** One to four layers, of which one is usually a chain through all the vertices. */
    public static LayeredGraph of(ShapeParameters parameters, int n) {
        int count = parameters.pick("layers", List.of(1, 2, 2, 2, 3, 3, 4));
        int spine = (int) (parameters.get("spine") * (count + 0.5));
        return new LayeredGraph(IntStream.range(0, count)
                .mapToObj(layer -> Layer.of(parameters.of("layer" + layer), n, layer == spine))
                .toList());
    }

    /** Draws exactly m edges. The layers cover as many vertices as m allows, and other edges are too heavy to matter. */
    public Edges draw(int n, int m, GraphRules rules, Dice dice) {
        if (m == 0) {
            return new Edges(new int[0], new int[0]);
        }
        double edgesPerVertex = layers.stream()
                .mapToDouble(layer ->
                        (layer.to - layer.from) * (layer.direction == Direction.BOTH && rules.twoWay() ? 2 : 1))
                .sum();
        double room = rules.connected() ? (m - n + 1) / Math.max(0.01, edgesPerVertex - 1) : m / edgesPerVertex;
        int used = (int) Math.max(Math.min(n, 2), Math.min(n, room));
        GraphBuilder graph = new GraphBuilder(n, m, rules, dice);
        long[] weights = new long[m];
        Arrays.fill(weights, Long.MAX_VALUE);
        layers.forEach(layer -> addLayer(layer, used, graph, weights, dice));
        Edges edges = graph.finish();
        return new Edges(edges.from(), edges.to(), weights);
    }

    private static void addLayer(Layer layer, int n, GraphBuilder graph, long[] weights, Dice dice) {
        int first = (int) (layer.from * n);
        int end = (int) (layer.to * n);
        for (int i = first; i < end; i++) {
            int vertex = layer.fromFarEnd ? first + end - 1 - i : i;
            int partner = layer.partner(vertex, n, dice);
            long weight = layer.weight(vertex, Math.abs(partner - vertex), n, dice);
            boolean leaves = (layer.wiring == Wiring.FROM_HUB) == (layer.direction == Direction.BACKWARD);
            for (int way = 0; way < (layer.direction == Direction.BOTH ? 2 : 1) && partner >= 0 && partner < n; way++) {
                int edge = graph.size;
                graph.offer(leaves == (way == 0) ? vertex : partner, leaves == (way == 0) ? partner : vertex);
                Arrays.fill(weights, edge, graph.size, weight);
            }
        }
    }
}
