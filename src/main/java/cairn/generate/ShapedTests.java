package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.GraphRules;
import cairn.generate.shape.GraphShape;
import cairn.generate.shape.PointShape;
import cairn.generate.shape.RowShape;
import cairn.input.Slot;
import cairn.input.structure.PointRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans the largest tests, one for each telling shape of a problem's variables. */
final class ShapedTests {
    /** A file with room for this many cases holds all the special values of a lone number. */
    static final int MANY_CASES = 20;

    /** The shapes that pay in the largest files, the most telling first, for each family of variables in the order of its weight. */
    private static final Map<String, List<String>> TELLING = families(
            "tree: path star shuffled-path shuffled-caterpillar binary shuffled-deep broom shuffled-spider",
            "graph: path shuffled-path clique layers detours shuffled-ladder star reversed-star shortcuts blocks lattice cycle"
                    + " components hubs reversed-hubs cactus repeats shuffled-bipartite",
            "grid: empty snake sparse maze medium full blobs checkered stripes",
            "place: greatest least middle near-greatest",
            "points: circle line lattice parabola clusters spikes",
            "word: one-letter two-letters repeated common-prefix periodic fibonacci all-but-one palindrome pieces thue-morse runs"
                    + " last-letter nested-palindromes balanced",
            "token: extremes repeated least greatest",
            "row: ascending descending few-values magnitudes special-numbers hash-collisions dict-collisions rotated zigzag narrow"
                    + " extremes mountain one-outlier powers-of-two nearly-sorted",
            "index: equal ascending descending rotated busiest",
            "lone: special-numbers magnitudes extremes");

    /** The shapes whose weights are all at one end, for long distances and for ties. */
    private static final Map<String, String> WEIGHTS = Map.of(
            "tree-path",
            "heaviest",
            "tree-shuffled-path",
            "lightest",
            "tree-binary",
            "heaviest",
            "tree-broom",
            "lightest",
            "graph-path",
            "heaviest",
            "graph-clique",
            "lightest",
            "graph-star",
            "heaviest",
            "graph-lattice",
            "lightest",
            "graph-components",
            "heaviest",
            "graph-repeats",
            "lightest");

    private final TestPlan plan;
    private final Limits limits;
    private final FormatProfile anatomy;
    private final List<Variable> values;

    private final boolean onlySuited;

    ShapedTests(TestPlan plan, boolean onlySuited) {
        this.onlySuited = onlySuited;
        this.plan = plan;
        this.limits = plan.limits;
        this.anatomy = plan.anatomy;
        this.values = plan.values;
    }

    private static Map<String, List<String>> families(String... lines) {
        Map<String, List<String>> families = new LinkedHashMap<>();
        for (String line : lines) {
            List<String> words = List.of(line.split(":? "));
            families.put(words.get(0), words.subList(1, words.size()));
        }
        return families;
    }

    static List<String> telling(String family) {
        return requireNonNull(TELLING.get(family));
    }

    /** First the best shape of every variable, then the second best, and so on. */
    List<PlannedTest> all() {
        List<List<PlannedTest>> families = new ArrayList<>();
        for (String family : TELLING.keySet()) {
            List<Variable> members = plan.variables(variable ->
                    family.equals("points") ? anatomy.pairs.containsKey(variable) : family.equals(familyOf(variable)));
            if (!members.isEmpty()) {
                families.add(inShapes(family, members));
            }
        }
        families.add(QueryTests.of(plan));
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
            return variable.kind() instanceof Kind.Grid
                    ? "grid"
                    : variable.kind() instanceof Kind.Pattern ? "token" : "word";
        }
        if (!values.contains(variable)
                || anatomy.moving.narrows(variable)
                || !rulesOf(variable).equals(PointRules.of(Set.of()))) {
            return "";
        }
        if (!anatomy.isRepeated(variable)) {
            return limits.of(Variable.T).max() >= MANY_CASES && !plan.hasSizes() ? "lone" : "";
        }
        if (anatomy.moving.moves(variable) && anatomy.promises.bounds.containsKey(variable)) {
            return "place";
        }
        return anatomy.isValue(variable) ? "row" : "index";
    }

    private PointRules rulesOf(Variable coordinate) {
        return PointRules.of(anatomy.promises.points.entrySet().stream()
                .filter(points -> points.getKey().contains(coordinate))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Set.of()));
    }

    /** Whether the declarations leave a variable room for a shape. */
    private boolean suits(String family, Variable member, String shape) {
        Set<Trait> traits = anatomy.promises.rows.getOrDefault(member, Set.of());
        boolean distinct = traits.contains(Trait.DISTINCT) || anatomy.promises.tuples.contains(List.of(member));
        if (!onlySuited || !ShapeNames.known(member.kind()).contains(shape)) {
            return ShapeNames.known(member.kind()).contains(shape);
        }
        return switch (family) {
            case "graph" -> ShapeNames.parse(GraphShape.class, shape).suits(GraphRules.of((Kind.Graph) member.kind()));
            case "points" -> ShapeNames.parse(PointShape.class, shape).suits(rulesOf(member));
            case "word", "token" -> suitsWord(member, shape, distinct);
            case "row", "index", "lone" ->
                ShapeNames.find(RowShape.class, shape)
                        .map(row -> row.suits(limits.of(member), distinct, traits.contains(Trait.SORTED)))
                        .orElse(traits.isEmpty());
            default -> true;
        };
    }

    private boolean suitsWord(Variable word, String shape, boolean distinct) {
        boolean hasOthers =
                anatomy.isRepeated(word) || plan.variables(Slot::hasLetters).size() > 1;
        return switch (shape) {
            case ShapeNames.REPEATED -> hasOthers && !distinct;
            case ShapeNames.COMMON_PREFIX -> hasOthers;
            default -> limits.of(word).max() > 1 || shape.matches(".*letters?");
        };
    }

    private List<PlannedTest> inShapes(String family, List<Variable> all) {
        List<PlannedTest> tests = new ArrayList<>();
        for (String shape : telling(family)) {
            List<Variable> members =
                    all.stream().filter(member -> suits(family, member, shape)).toList();
            if (!members.isEmpty()) {
                tests.add(inShape(family, members, shape, tests.size()));
            }
        }
        return tests;
    }

    private PlannedTest inShape(String family, List<Variable> members, String shape, int turn) {
        GeneratorOptions steering = TestPlan.yielding();
        members.forEach(member -> steering.shape(member, shape));
        // An end of a range follows its start's shape only where it can.
        List<Variable> steady = members.stream()
                .filter(member -> family.equals("place") || anatomy.hasSteadyBounds(member))
                .toList();
        List<Variable> claimed = new ArrayList<>(steady.isEmpty() ? members : steady);
        String subject = subject(family, claimed);

        List<Variable> weights = values.stream()
                .filter(value -> anatomy.isValue(value) && anatomy.isRepeated(value))
                .toList();
        String weight = weights.isEmpty() ? "" : WEIGHTS.getOrDefault(family + "-" + shape, "");
        if (!weight.isEmpty()) {
            weights.forEach(weight.equals("heaviest") ? steering::largest : steering::smallest);
            claimed.addAll(weights);
        }
        if (family.equals("graph")) {
            fitSizes(steering, (Kind.Graph) members.get(0).kind(), shape);
        }
        if (turn % 2 == 0 || family.equals("graph")) {
            farEnds(steering);
        }
        if (shape.matches(".*(star|hubs)")) {
            askAboutTheHub(steering);
        }
        boolean byFamily = family.matches("tree|graph|grid|points");

        PlannedTest test = new PlannedTest(
                        Stream.of(byFamily ? family : plan.nameOf(claimed.get(0)), shape, weight)
                                .filter(part -> !part.isEmpty())
                                .collect(Collectors.joining("-")),
                        (plan.hasSizes() ? "the largest sizes" : "many cases") + ", with " + subject
                                + ShapeNames.purposeOf(members.get(0).kind(), shape)
                                + (weight.isEmpty() ? "" : ", and the " + weight + " values"),
                        steering)
                .claiming(claimed);
        return turn % 2 == 1 && !family.matches("tree|graph") ? test.loosened() : test;
    }

    /** What a purpose says before the shape, as in "a and b as ". */
    private String subject(String family, List<Variable> members) {
        return switch (family) {
            case "graph" -> "the graph built around ";
            case "tree", "grid" -> "the " + family + " as ";
            default ->
                members.stream()
                        .map(member -> member + (family.equals("points") ? " and " + anatomy.pairs.get(member) : ""))
                        .collect(Collectors.joining(" and ", "", " as "));
        };
    }

    private void askAboutTheHub(GeneratorOptions steering) {
        plan.variables(variable -> familyOf(variable).equals("index")).stream()
                .limit(1)
                .forEach(asked -> steering.shape(asked, ShapeNames.BUSIEST));
    }

    /** A path needs no more edges than vertices, and a clique no more vertices than its edges can join. */
    private void fitSizes(GeneratorOptions steering, Kind.Graph graph, String shape) {
        long vertices = limits.of(graph.vertices()).max();
        long edges =
                Math.min(CaseGenerator.MOST_VALUES / 4, limits.of(graph.edges()).max());
        if (shape.matches("path|cycle|(reversed-)?star|cactus")) {
            long needed = Math.min(
                    edges,
                    shape.equals("cactus") ? vertices + vertices / 4 : shape.equals("cycle") ? vertices : vertices - 1);
            steering.wishes.put(graph.edges(), new Range(needed, needed));
        } else if (shape.equals("clique") || shape.equals("layers")) {
            long few = shape.equals("clique") ? (long) Math.sqrt(2.0 * (double) edges) + 2 : edges / 2;
            steering.wishes.put(graph.vertices(), new Range(few, few));
        }
    }

    /** Of lone positions, such as where a way starts and ends, the first is lowest and the others highest. */
    private void farEnds(GeneratorOptions steering) {
        List<Variable> lone = values.stream()
                .filter(value -> value.kind() instanceof Kind.Index && !anatomy.isRepeated(value))
                .toList();
        steering.largest(TestPlan.array(lone));
        lone.stream().limit(1).forEach(steering::smallest);
    }
}
