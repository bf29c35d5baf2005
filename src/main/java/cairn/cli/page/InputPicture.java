package cairn.cli.page;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A small tree, graph, grid or set of points of an input, as paths of SVG in a square of 200.
 *
 * @param caption what it shows
 */
record InputPicture(String caption, List<Stroke> strokes, List<Label> labels) {
    private static final int SIDE = 200;
    private static final int MARGIN = 10;
    private static final int MOST_BYTES = 20_000;
    private static final int MOST_POINTS = 200;
    private static final int MOST_CELLS_ACROSS = 40;
    private static final int CELL_STYLES = 5;

    record Stroke(String style, String path) {}

    record Label(long x, long y, String text) {}

    /** A place in any units. */
    record Spot(double x, double y) {
        @Override
        public String toString() {
            return Math.round(x) + " " + Math.round(y);
        }
    }

    /** Of the longest run of items in the first few cases that is small enough. */
    static Optional<InputPicture> of(CaseFormat<?> cases, Path input) {
        if (input.toFile().length() > MOST_BYTES
                || !cases.validate(DataFile.of(input)).isReadable()) {
            return Optional.empty();
        }
        return cases.casesIn(input).stream()
                .limit(20)
                .flatMap(tape -> tape.spans().stream().map(span -> Map.entry(tape, span)))
                .filter(each -> each.getValue().run.length > 0)
                .sorted(Comparator.comparingInt(each -> -each.getValue().run.length))
                .flatMap(each -> of(each.getKey(), each.getValue()).stream())
                .findFirst();
    }

    private static Optional<InputPicture> of(CaseValues tape, CaseValues.Span span) {
        return switch (span.run.of) {
            case EDGES, PARENTS -> GraphPicture.of(tape, span);
            case ROWS ->
                grid(IntStream.range(0, span.run.length)
                        .mapToObj(row -> requireNonNullElse(tape.text(span.start(row)), ""))
                        .toList());
            case POINTS -> points(tape, span);
            case ITEMS ->
                IntStream.range(0, span.run.length).allMatch(item -> isPoint(tape, span, item))
                        ? points(tape, span)
                        : Optional.empty();
            case VALUES -> Optional.empty();
        };
    }

    private static boolean isPoint(CaseValues tape, CaseValues.Span span, int item) {
        int at = span.start(item);
        return span.start(item + 1) >= at + 2
                && (tape.variable(at) + " " + tape.variable(at + 1)).matches("(?i)x.* y.*");
    }

    /** Scales places into the square, each axis by itself unless their shape is to be kept. */
    static List<Spot> fitted(List<Spot> spots, boolean keepShape) {
        DoubleSummaryStatistics xs = spots.stream().mapToDouble(Spot::x).summaryStatistics();
        DoubleSummaryStatistics ys = spots.stream().mapToDouble(Spot::y).summaryStatistics();
        double width = Math.max(xs.getMax() - xs.getMin(), Double.MIN_NORMAL);
        double height = Math.max(ys.getMax() - ys.getMin(), Double.MIN_NORMAL);
        double across = keepShape ? Math.max(width, height) : width;
        double down = keepShape ? across : height;
        return spots.stream()
                .map(spot -> new Spot(
                        SIDE / 2.0 + (spot.x - (xs.getMin() + xs.getMax()) / 2) / across * (SIDE - 2 * MARGIN),
                        SIDE / 2.0 + (spot.y - (ys.getMin() + ys.getMax()) / 2) / down * (SIDE - 2 * MARGIN)))
                .toList();
    }

    static String dots(List<Spot> spots) {
        return spots.stream().map(spot -> "M" + spot + "h0").collect(Collectors.joining());
    }

    private static Optional<InputPicture> points(CaseValues tape, CaseValues.Span span) {
        if (span.run.length > MOST_POINTS) {
            return Optional.empty();
        }
        IntToDoubleFunction value = at -> tape.variable(at).kind() instanceof Kind.Real
                ? Double.parseDouble(tape.variable(at).show(tape.number(at)))
                : (double) tape.number(at);
        List<Spot> spots = fitted(
                IntStream.range(0, span.run.length)
                        .map(span::start)
                        .mapToObj(at -> new Spot(value.applyAsDouble(at), -value.applyAsDouble(at + 1)))
                        .toList(),
                true);
        boolean isPolygon = !Collections.disjoint(
                span.run.traits, Set.of(Trait.SIMPLE, Trait.CONVEX, Trait.CLOCKWISE, Trait.COUNTERCLOCKWISE));
        String outline = isPolygon ? spots.stream().map(Spot::toString).collect(Collectors.joining("L", "M", "z")) : "";
        return Optional.of(new InputPicture(
                isPolygon
                        ? "a polygon of " + Phrases.count(spots.size(), "corner")
                        : Phrases.count(spots.size(), "point"),
                List.of(new Stroke("area", outline), new Stroke("dot", dots(spots))),
                List.of()));
    }

    /** Each letter has a shade of its own. One that is rare, or has room, is also written. */
    private static Optional<InputPicture> grid(List<String> rows) {
        int across = Math.max(rows.size(), rows.get(0).length());
        if (across > MOST_CELLS_ACROSS) {
            return Optional.empty();
        }
        int side = SIDE / Math.max(8, across);
        String all = String.join("", rows);
        Map<Character, StringBuilder> paths = new TreeMap<>();
        List<Label> labels = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (MatchResult run :
                    Pattern.compile("(.)\\1*").matcher(rows.get(y)).results().toList()) {
                char letter = run.group().charAt(0);
                int length = side * run.group().length();
                paths.computeIfAbsent(letter, first -> new StringBuilder())
                        .append("M" + side * run.start() + " " + side * y + "h" + length + "v" + side + "h-" + length
                                + "z");
                for (int x = run.start();
                        x < run.end()
                                && "#.".indexOf(letter) < 0
                                && (across <= 16 || all.indexOf(letter) == all.lastIndexOf(letter));
                        x++) {
                    labels.add(new Label(side * x + side / 2, side * y + side / 2, String.valueOf(letter)));
                }
            }
        }
        List<Stroke> strokes = paths.entrySet().stream()
                .map(path -> new Stroke(
                        path.getKey() == '#'
                                ? "wall"
                                : path.getKey() == '.' ? "free" : "cell" + path.getKey() % CELL_STYLES,
                        path.getValue().toString()))
                .toList();
        return Optional.of(new InputPicture(
                "a grid of " + rows.size() + " × " + rows.get(0).length(), strokes, labels));
    }
}
