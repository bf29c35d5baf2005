package cairn.cli.page;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.cli.page.InputPicture.Label;
import cairn.cli.page.InputPicture.Point;
import cairn.cli.page.InputPicture.Stroke;
import cairn.input.CaseValues;
import cairn.input.Run;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Draws a tree in layers below its first vertex, and any other graph around a circle. */
final class GraphPicture {
    private static final int MAX_VERTICES = 60;
    private static final int MAX_EDGES = 120;
    private static final int MAX_LABELS = 16;

    private record Edge(int from, int to) {}

    private final List<Edge> edges;
    private final int vertices;
    private final Map<Integer, Point> layered = new TreeMap<>();
    private int leaves;

    private GraphPicture(List<Edge> edges, int vertices) {
        this.edges = edges;
        this.vertices = vertices;
    }

    static Optional<InputPicture> of(CaseValues values, CaseValues.Span span) {
        Kind.Graph graph = (Kind.Graph) values.variable(span.start(0)).kind();

        List<Edge> edges = new ArrayList<>();
        long vertices = 0;
        for (int at = 0; at < span.start(0); at++) {
            vertices = values.variable(at).equals(graph.vertices()) ? values.number(at) : vertices;
        }
        for (int item = 0; item < span.run.length; item++) {
            int from = (int) values.number(span.start(item)) - graph.first();
            int to = span.run.of == Run.Of.PARENTS
                    ? item + 1
                    : (int) values.number(span.start(item) + 1) - graph.first();
            edges.add(new Edge(from, to));
            vertices = Math.max(vertices, Math.max(from, to) + 1L);
        }
        return vertices > MAX_VERTICES || edges.size() > MAX_EDGES
                ? Optional.empty()
                : Optional.of(new GraphPicture(edges, (int) vertices).draw(graph));
    }

    private InputPicture draw(Kind.Graph graph) {
        List<Point> points = InputPicture.fitted(graph.isTree() ? inLayers() : aroundACircle(), !graph.isTree());
        boolean isDirected = graph.traits().contains(Trait.DIRECTED);
        StringBuilder lines = new StringBuilder();
        edges.forEach(edge -> lines.append(line(points.get(edge.from), points.get(edge.to), isDirected)));
        List<Label> labels = new ArrayList<>();
        for (Point point : vertices <= MAX_LABELS ? points : List.<Point>of()) {
            labels.add(new Label(
                    Math.round(point.x()), Math.round(point.y()), Integer.toString(graph.first() + labels.size())));
        }
        String caption = graph.isTree()
                ? "a tree of " + vertices + " vertices"
                : "a graph of " + vertices + " vertices and " + Phrases.count(edges.size(), "edge");
        Stroke dots = new Stroke(vertices <= MAX_LABELS ? "vertex" : "dot", InputPicture.dots(points));
        return new InputPicture(caption, List.of(new Stroke("edge", lines.toString()), dots), labels);
    }

    private static String line(Point from, Point to, boolean isArrow) {
        if (from.equals(to)) {
            return "M" + from + "a7 7 0 1 0 1 0";
        }
        double angle = Math.atan2(from.y() - to.y(), from.x() - to.x());
        String head =
                "M" + towards(to, angle - 0.2, 16) + "L" + towards(to, angle, 8) + "L" + towards(to, angle + 0.2, 16);
        return "M" + from + "L" + to + (isArrow ? head : "");
    }

    private static Point towards(Point from, double angle, double length) {
        return new Point(from.x() + length * Math.cos(angle), from.y() + length * Math.sin(angle));
    }

    private List<Point> aroundACircle() {
        return IntStream.range(0, vertices)
                .mapToObj(v -> towards(new Point(0, 0), 2 * Math.PI * v / vertices - Math.PI / 2, 1))
                .toList();
    }

    private List<Point> inLayers() {
        place(0, -1, 0);
        return List.copyOf(layered.values());
    }

    /** Places a subtree with its leaves side by side, and each parent above the middle of its children. Returns the root's x. */
    private double place(int vertex, int parent, int depth) {
        List<Double> children = new ArrayList<>();
        for (Edge edge : edges) {
            int other = edge.from + edge.to - vertex;
            if ((edge.from == vertex || edge.to == vertex) && other != parent) {
                children.add(place(other, vertex, depth + 1));
            }
        }
        double x = children.isEmpty() ? leaves++ : (children.get(0) + children.get(children.size() - 1)) / 2;
        layered.put(vertex, new Point(x, depth));
        return x;
    }
}
