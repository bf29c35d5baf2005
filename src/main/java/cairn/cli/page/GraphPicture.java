package cairn.cli.page;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.input.CaseValues;
import cairn.input.Run;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a tree in layers below its first vertex, and any other graph around a circle. */
final class GraphPicture {
    private static final int MOST_VERTICES = 60;
    private static final int MOST_EDGES = 120;
    private static final int MOST_LABELS = 16;

    private record Edge(int from, int to) {}

    private final List<Edge> edges;
    private final int vertices;
    private final Map<Integer, InputPicture.Spot> layered = new TreeMap<>();
    private int leaves;

    private GraphPicture(List<Edge> edges, int vertices) {
        this.edges = edges;
        this.vertices = vertices;
    }

    static Optional<InputPicture> of(CaseValues tape, CaseValues.Span span) {
        Kind.Graph graph = (Kind.Graph) tape.variable(span.start(0)).kind();
        IntUnaryOperator vertex = at -> (int) tape.number(at) - graph.first();
        List<Edge> edges = IntStream.range(0, span.run.length)
                .mapToObj(item -> span.run.of == Run.Of.PARENTS
                        ? new Edge(vertex.applyAsInt(span.start(item)), item + 1)
                        : new Edge(vertex.applyAsInt(span.start(item)), vertex.applyAsInt(span.start(item) + 1)))
                .toList();
        long stated = IntStream.range(0, span.start(0))
                .filter(at -> tape.variable(at).equals(graph.vertices()))
                .mapToLong(tape::number)
                .reduce(0, (earlier, later) -> later);
        long vertices = Math.max(
                stated,
                edges.stream()
                        .mapToInt(edge -> Math.max(edge.from, edge.to) + 1)
                        .max()
                        .orElse(0));
        return vertices > MOST_VERTICES || edges.size() > MOST_EDGES
                ? Optional.empty()
                : Optional.of(new GraphPicture(edges, (int) vertices).drawn(graph));
    }

    private InputPicture drawn(Kind.Graph graph) {
        List<InputPicture.Spot> spots =
                InputPicture.fitted(graph.isTree() ? inLayers() : aroundACircle(), !graph.isTree());
        boolean isLabelled = vertices <= MOST_LABELS;
        String lines = edges.stream()
                .map(edge -> line(
                        spots.get(edge.from), spots.get(edge.to), graph.traits().contains(Trait.DIRECTED)))
                .collect(Collectors.joining());
        return new InputPicture(
                graph.isTree()
                        ? "a tree of " + vertices + " vertices"
                        : "a graph of " + vertices + " vertices and " + Phrases.count(edges.size(), "edge"),
                List.of(
                        new InputPicture.Stroke("edge", lines),
                        new InputPicture.Stroke(isLabelled ? "vertex" : "dot", InputPicture.dots(spots))),
                IntStream.range(0, isLabelled ? vertices : 0)
                        .mapToObj(v -> new InputPicture.Label(
                                Math.round(spots.get(v).x()),
                                Math.round(spots.get(v).y()),
                                Integer.toString(v + graph.first())))
                        .toList());
    }

    private static String line(InputPicture.Spot from, InputPicture.Spot to, boolean isArrow) {
        if (from.equals(to)) {
            return "M" + from + "a7 7 0 1 0 1 0";
        }
        double angle = Math.atan2(from.y() - to.y(), from.x() - to.x());
        return "M" + from + "L" + to
                + (isArrow
                        ? "M" + towards(to, angle - 0.2, 16) + "L" + towards(to, angle, 8) + "L"
                                + towards(to, angle + 0.2, 16)
                        : "");
    }

    private static InputPicture.Spot towards(InputPicture.Spot from, double angle, double length) {
        return new InputPicture.Spot(from.x() + length * Math.cos(angle), from.y() + length * Math.sin(angle));
    }

    private List<InputPicture.Spot> aroundACircle() {
        return IntStream.range(0, vertices)
                .mapToObj(v -> towards(new InputPicture.Spot(0, 0), 2 * Math.PI * v / vertices - Math.PI / 2, 1))
                .toList();
    }

    private List<InputPicture.Spot> inLayers() {
        place(0, -1, 0);
        return List.copyOf(layered.values());
    }

    /** The leaves stand side by side, and each other vertex above the middle of its children. Returns its x. */
    private double place(int vertex, int parent, int depth) {
        List<Double> children = new ArrayList<>();
        for (Edge edge : edges) {
            int other = edge.from + edge.to - vertex;
            if ((edge.from == vertex || edge.to == vertex) && other != parent) {
                children.add(place(other, vertex, depth + 1));
            }
        }
        double x = children.isEmpty() ? leaves++ : (children.get(0) + children.get(children.size() - 1)) / 2;
        layered.put(vertex, new InputPicture.Spot(x, depth));
        return x;
    }
}
