package cairn.cli.page;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.input.CaseValues;
import cairn.input.ItemCursor;
import cairn.input.structure.PointRules;
import cairn.problem.CaseFormat;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An SVG picture of a small tree, graph, grid or set of points from an input. */
record InputPicture(String caption, List<Stroke> strokes, List<Label> labels) {
    private static final int SIDE = 200;
    private static final int MARGIN = 10;
    private static final int MAX_BYTES = 20_000;
    private static final int MAX_POINTS = 200;
    private static final int MAX_CELLS_ACROSS = 40;
    private static final int CELL_STYLES = 5;

    record Stroke(String style, String path) {}

    record Label(long x, long y, String text) {}

    /** A point in any units. It prints as a pair of SVG coordinates. */
    record Point(double x, double y) {
        @Override
        public String toString() {
            return Math.round(x) + " " + Math.round(y);
        }
    }

    /** Draws the longest list of items in the first few cases that is small enough to draw. */
    static Optional<InputPicture> of(CaseFormat<?> format, Path input) {
        if (input.toFile().length() > MAX_BYTES
                || !format.validate(DataFile.of(input)).isReadable()) {
            return Optional.empty();
        }
        return format.casesIn(input).stream()
                .limit(20)
                .flatMap(values -> values.spans().stream().map(span -> Map.entry(values, span)))
                .filter(each -> each.getValue().run.length > 0)
                .sorted(Comparator.comparingInt(each -> -each.getValue().run.length))
                .flatMap(each -> of(each.getKey(), each.getValue()).stream())
                .findFirst();
    }

    private static Optional<InputPicture> of(CaseValues values, CaseValues.Span span) {
        return switch (span.run.type) {
            case EDGES, PARENTS -> GraphPicture.of(values, span);
            case ROWS -> grid(values, span);
            case POINTS -> points(values, span);
            case ITEMS -> arePoints(values, span) ? points(values, span) : Optional.empty();
            case VALUES -> Optional.empty();
        };
    }

    /** True if every item starts with two variables whose names start with x and y. */
    private static boolean arePoints(CaseValues values, CaseValues.Span span) {
        return IntStream.range(0, span.run.length).allMatch(item -> {
            int at = span.start(item);
            return span.start(item + 1) >= at + 2
                    && (values.variable(at) + " " + values.variable(at + 1)).matches("(?i)x.* y.*");
        });
    }

    /** Scales points to fill the picture. With {@code keepShape}, both axes get the same scale. */
    private static List<Point> fitted(List<Point> points, boolean keepShape) {
        DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = points.stream().mapToDouble(Point::y).summaryStatistics();
        double width = Math.max(xs.getMax() - xs.getMin(), Double.MIN_NORMAL);
        double height = Math.max(ys.getMax() - ys.getMin(), Double.MIN_NORMAL);
        double across = keepShape ? Math.max(width, height) : width;
        double down = keepShape ? across : height;
        return points.stream()
                .map(point -> new Point(
                        SIDE / 2.0 + (point.x - (xs.getMin() + xs.getMax()) / 2) / across * (SIDE - 2 * MARGIN),
                        SIDE / 2.0 + (point.y - (ys.getMin() + ys.getMax()) / 2) / down * (SIDE - 2 * MARGIN)))
                .toList();
    }

    private static String dots(List<Point> points) {
        return Lists.join(points, point -> "M" + point + "h0", "");
    }

    private static Optional<InputPicture> points(CaseValues values, CaseValues.Span span) {
        if (span.run.length > MAX_POINTS) {
            return Optional.empty();
        }
        IntToDoubleFunction value = at -> values.variable(at).kind() instanceof Kind.Real
                ? Double.parseDouble(values.variable(at).show(values.number(at)))
                : (double) values.number(at);
        List<Integer> starts = Lists.indexed(span.run.length, span::start);
        List<Point> given = Lists.map(starts, at -> new Point(value.applyAsDouble(at), -value.applyAsDouble(at + 1)));
        List<Point> points = fitted(given, true);
        boolean isPolygon = PointRules.of(span.run.traits).polygon();
        String outline = isPolygon ? "M" + Lists.join(points, Point::toString, "L") + "z" : "";
        String caption =
                (isPolygon ? "a polygon of " : "") + Phrases.count(points.size(), isPolygon ? "corner" : "point");
        List<Stroke> strokes = List.of(new Stroke("area", outline), new Stroke("dot", dots(points)));
        return Optional.of(new InputPicture(caption, strokes, List.of()));
    }

    /** Draws a grid with a shade for each character. A character is also written if the cells are large, or if it occurs only once. */
    private static Optional<InputPicture> grid(CaseValues values, CaseValues.Span span) {
        List<String> rows = Lists.indexed(span.run.length, row -> requireNonNullElse(values.text(span.start(row)), ""));
        int across = Math.max(rows.size(), rows.get(0).length());
        if (across > MAX_CELLS_ACROSS) {
            return Optional.empty();
        }
        int side = SIDE / Math.max(8, across);
        String all = String.join("", rows);
        Map<Character, String> paths = new TreeMap<>();
        List<Label> labels = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (MatchResult run :
                    Pattern.compile("(.)\\1*").matcher(rows.get(y)).results().toList()) {
                char symbol = run.group().charAt(0);
                int length = side * run.group().length();
                String corner = "M" + side * run.start() + " " + side * y;
                paths.merge(symbol, corner + "h" + length + "v" + side + "h-" + length + "z", String::concat);
                boolean isLabelled =
                        "#.".indexOf(symbol) < 0 && (across <= 16 || all.indexOf(symbol) == all.lastIndexOf(symbol));
                for (int x = run.start(); isLabelled && x < run.end(); x++) {
                    labels.add(new Label(side * x + side / 2, side * y + side / 2, String.valueOf(symbol)));
                }
            }
        }
        List<Stroke> strokes = Lists.map(paths.entrySet(), path -> new Stroke(style(path.getKey()), path.getValue()));
        String caption = "a grid of " + rows.size() + " × " + rows.get(0).length();
        return Optional.of(new InputPicture(caption, strokes, labels));
    }

    private static String style(char symbol) {
        return symbol == '#' ? "wall" : symbol == '.' ? "free" : "cell" + symbol % CELL_STYLES;
    }

    /** Draws a tree in layers below its first vertex, and any other graph around a circle. */
    private static final class GraphPicture {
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
                int to = span.run.type == ItemCursor.Type.PARENTS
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
            List<Point> points = fitted(graph.isTree() ? inLayers() : aroundACircle(), !graph.isTree());
            boolean isDirected = graph.traits().contains(Trait.DIRECTED);
            String lines = Lists.join(edges, edge -> line(points.get(edge.from), points.get(edge.to), isDirected), "");
            List<Label> labels = Lists.indexed(vertices <= MAX_LABELS ? vertices : 0, v -> {
                Point at = points.get(v);
                return new Label(Math.round(at.x), Math.round(at.y), Integer.toString(graph.first() + v));
            });
            String caption = graph.isTree()
                    ? "a tree of " + vertices + " vertices"
                    : "a graph of " + vertices + " vertices and " + Phrases.count(edges.size(), "edge");
            Stroke dots = new Stroke(vertices <= MAX_LABELS ? "vertex" : "dot", dots(points));
            return new InputPicture(caption, List.of(new Stroke("edge", lines), dots), labels);
        }

        private static String line(Point from, Point to, boolean isArrow) {
            if (from.equals(to)) {
                return "M" + from + "a7 7 0 1 0 1 0";
            }
            double angle = Math.atan2(from.y() - to.y(), from.x() - to.x());
            String head = "M" + towards(to, angle - 0.2, 16) + "L" + towards(to, angle, 8) + "L"
                    + towards(to, angle + 0.2, 16);
            return "M" + from + "L" + to + (isArrow ? head : "");
        }

        private static Point towards(Point from, double angle, double length) {
            return new Point(from.x() + length * Math.cos(angle), from.y() + length * Math.sin(angle));
        }

        private List<Point> aroundACircle() {
            return Lists.indexed(vertices, v -> towards(new Point(0, 0), 2 * Math.PI * v / vertices - Math.PI / 2, 1));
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
}
