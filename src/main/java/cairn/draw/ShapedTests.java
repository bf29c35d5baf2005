package cairn.draw;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.shape.GraphShape;
import cairn.shape.GridShape;
import cairn.shape.RowShape;
import cairn.shape.TreeShape;
import cairn.shape.WordShape;
import cairn.text.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Plans the largest tests, one for each telling shape of a problem's variables. */
final class ShapedTests {
    /** The shapes that pay in the largest files, the most telling first. */
    private static final Map<String, List<String>> TELLING = Map.of(
            "tree",
                    List.of(
                            "path",
                            "star",
                            "shuffled-path",
                            "shuffled-caterpillar",
                            "binary",
                            "shuffled-deep",
                            "broom",
                            "shuffled-spider"),
            "graph",
                    List.of(
                            "path",
                            "shuffled-path",
                            "clique",
                            "layers",
                            "star",
                            "shortcuts",
                            "lattice",
                            "cycle",
                            "components",
                            "hubs",
                            "repeats",
                            "shuffled-bipartite"),
            "grid", List.of("empty", "snake", "sparse", "maze", "medium", "full", "blobs", "checkered", "stripes"),
            "word",
                    List.of(
                            "one-letter",
                            "two-letters",
                            "repeated",
                            "periodic",
                            "fibonacci",
                            "all-but-one",
                            "palindrome",
                            "pieces",
                            "thue-morse",
                            "runs",
                            "last-letter",
                            "nested-palindromes",
                            "balanced"),
            "row",
                    List.of(
                            "ascending",
                            "descending",
                            "few-values",
                            "magnitudes",
                            "special-numbers",
                            "rotated",
                            "zigzag",
                            "narrow",
                            "hash-collisions",
                            "extremes",
                            "mountain",
                            "one-outlier",
                            "powers-of-two",
                            "nearly-sorted"),
            "index", List.of("equal", "ascending", "descending", "rotated", "busiest"));

    private static final List<String> WEIGHTS = List.of("heaviest", "", "lightest", "");

    private final TestPlan plan;
    private final Limits limits;
    private final Anatomy anatomy;
    private final List<Variable> values;

    ShapedTests(TestPlan plan) {
        this.plan = plan;
        this.limits = plan.limits;
        this.anatomy = plan.anatomy;
        this.values = plan.values;
    }

    /** First the best shape of every variable, then the second best, and so on. */
    List<PlannedTest> all() {
        List<List<PlannedTest>> families = new ArrayList<>();
        for (String family : List.of("tree", "graph", "grid", "word", "row", "index")) {
            List<Variable> members = plan.variables(variable -> family.equals(familyOf(variable)));
            if (!members.isEmpty()) {
                families.add(inShapes(family, members));
            }
        }
        families.add(queries());
        List<PlannedTest> tests = new ArrayList<>();
        for (int rank = 0; rank < 16; rank++) {
            for (int i = 0; i < families.size(); i++) {
                // The structure matters most, so it gets two tests for each of another variable's.
                int step = i == 0 ? 2 : 1;
                families.get(i).stream().skip((long) step * rank).limit(step).forEach(tests::add);
            }
        }
        return tests;
    }

    private String familyOf(Variable variable) {
        if (variable.kind() instanceof Kind.Graph graph) {
            return graph.isTree() ? "tree" : "graph";
        }
        if (Slot.hasLetters(variable)) {
            return variable.kind() instanceof Kind.Grid ? "grid" : "word";
        }
        return !values.contains(variable) || !anatomy.isRepeated(variable)
                ? ""
                : anatomy.isValue(variable) ? "row" : "index";
    }

    private List<PlannedTest> inShapes(String family, List<Variable> members) {
        List<PlannedTest> tests = new ArrayList<>();
        boolean isStructure = members.get(0).kind() instanceof Kind.Graph;
        List<Variable> weights = values.stream()
                .filter(value -> anatomy.isValue(value) && anatomy.isRepeated(value))
                .toList();
        for (String shape : requireNonNull(TELLING.get(family))) {
            Steering steering = TestPlan.yielding();
            members.forEach(member -> steering.shape(member, shape));
            String weight = isStructure && !weights.isEmpty() ? WEIGHTS.get(tests.size() % WEIGHTS.size()) : "";
            if (!weight.isEmpty()) {
                weights.forEach(value ->
                        steering.wishes.put(value, weight.equals("heaviest") ? Steering.GREATEST : Steering.LEAST));
            }
            if (members.get(0).kind() instanceof Kind.Graph graph && !graph.isTree()) {
                fitSizes(steering, graph, shape);
            }
            if (tests.size() % 2 == 0) {
                farEnds(steering);
            }
            String subject = isStructure || family.equals("grid") ? family : plan.nameOf(members.get(0));
            String what = isStructure || family.equals("grid")
                    ? "the " + family
                    : members.stream().map(Variable::name).collect(Collectors.joining(" and "));
            tests.add(new PlannedTest(
                    subject + "-" + shape + (weight.isEmpty() ? "" : "-" + weight),
                    "the largest sizes, with " + what + " as "
                            + purposeOf(members.get(0).kind(), shape)
                            + (weight.isEmpty() ? "" : " and the " + weight + " values"),
                    steering));
        }
        return tests;
    }

    /** A path needs no more edges than vertices, and a clique no more vertices than its edges can join. */
    private void fitSizes(Steering steering, Kind.Graph graph, String shape) {
        long vertices = limits.of(graph.vertices()).max();
        long edges = Math.min(Drawer.MOST_VALUES / 4, limits.of(graph.edges()).max());
        if (shape.equals("path") || shape.equals("cycle")) {
            long needed = Math.min(edges, shape.equals("path") ? vertices - 1 : vertices);
            steering.wishes.put(graph.edges(), new Range(needed, needed));
        } else if (shape.equals("clique") || shape.equals("layers")) {
            long few = shape.equals("clique") ? (long) Math.sqrt(2.0 * (double) edges) + 2 : edges / 2;
            steering.wishes.put(graph.vertices(), new Range(few, few));
        }
    }

    /** Of lone positions, such as where a way starts and ends, the first is lowest and the others highest. */
    private void farEnds(Steering steering) {
        List<Variable> lone = values.stream()
                .filter(value -> value.kind() instanceof Kind.Index && !anatomy.isRepeated(value))
                .toList();
        steering.largest(TestPlan.array(lone));
        lone.stream().limit(1).forEach(steering::smallest);
    }

    private List<PlannedTest> queries() {
        List<PlannedTest> tests = new ArrayList<>();
        List<Variable> ends = values.stream()
                .filter(value ->
                        anatomy.isRepeated(value) && limits.floor(value).isPresent())
                .toList();
        if (!ends.isEmpty()) {
            Steering whole = TestPlan.yielding();
            ends.forEach(end -> plan.push(whole, end, false));
            tests.add(new PlannedTest(
                    "whole-ranges",
                    "the largest sizes, with every range as long as it can be",
                    whole.largest(TestPlan.array(ends))));
        }
        for (Variable tag :
                plan.variables(variable -> variable.kind() instanceof Kind.Tag && anatomy.isRepeated(variable))) {
            for (String shape : ShapeNames.of(tag.kind())) {
                if (shape.startsWith("in-") || shape.startsWith(ShapeNames.MOSTLY)) {
                    String former = shape.matches("[\\w-]+") ? shape : ShapeNames.MOSTLY + tests.size();
                    tests.add(new PlannedTest(
                            plan.nameOf(tag) + "-" + spelledOut(shape),
                            "the largest sizes, with " + tag + " " + shape.replaceFirst("-", " "),
                            TestPlan.yielding().shape(tag, shape),
                            plan.nameOf(tag) + "-" + former));
                }
            }
        }
        if (!ends.isEmpty()) {
            tests.add(new PlannedTest(
                    "points",
                    "the largest sizes, with every range as short as it can be",
                    TestPlan.yielding().smallest(TestPlan.array(ends))));
        }
        return tests;
    }

    /** A shape's name as part of a file's, with "plus-sign" for + and so on. */
    private static String spelledOut(String shape) {
        String words = Pattern.compile("[^\\w-]")
                .matcher(shape)
                .replaceAll(sign -> "-"
                        + Character.getName(sign.group().charAt(0))
                                .toLowerCase(Locale.ROOT)
                                .replace(' ', '-') + "-");
        return words.equals(shape)
                ? shape
                : words.substring(0, Math.min(60, words.length()))
                        .replaceAll("-+", "-")
                        .replaceFirst("-$", "");
    }

    private static String purposeOf(Kind kind, String shape) {
        if (List.of(ShapeNames.BUSIEST, ShapeNames.REPEATED, ShapeNames.PIECES).contains(shape)) {
            return shape.equals(ShapeNames.BUSIEST)
                    ? "the busiest place"
                    : shape.equals(ShapeNames.REPEATED) ? "a few words, repeated" : "pieces of other words";
        }
        if (kind instanceof Kind.Graph graph) {
            String purpose = graph.isTree()
                    ? ShapeNames.parse(TreeShape.class, shape).purpose()
                    : ShapeNames.parse(GraphShape.class, shape).purpose();
            return purpose + (shape.startsWith(ShapeNames.SHUFFLED) ? ", shuffled," : "");
        }
        if (kind instanceof Kind.Grid) {
            return ShapeNames.parse(GridShape.class, shape).purpose();
        }
        return Slot.letters(kind).isEmpty()
                ? ShapeNames.parse(RowShape.class, shape).purpose()
                : ShapeNames.parse(WordShape.class, shape).purpose();
    }
}
