package cairn.generate;

import static cairn.generate.GeneratorOptions.relaxable;
import static cairn.generate.PlannedTest.largestWith;
import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Limits;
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
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans the tests of maximum size: one for each shape of a problem's variables that is likely to catch a mistake. */
record ShapedTests(TestPlan plan, Limits limits, FormatProfile profile) {
    /** A file with room for this many cases holds all the special values of a scalar. */
    static final int MANY_CASES = 20;

    /** The shapes worth a test of maximum size, best first, for each family of variables, the most important first. */
    private static final Map<String, List<String>> RANKED = families(
            "tree: path star shuffled-path shuffled-caterpillar binary shuffled-deep broom shuffled-spider",
            "graph: path shuffled-path clique layers detours shuffled-ladder star reversed-star shortcuts blocks lattice cycle"
                    + " components hubs reversed-hubs cactus repeats shuffled-bipartite",
            "grid: empty snake sparse maze medium full blobs checkered stripes",
            "bounded: greatest least middle near-greatest",
            "points: circle line lattice parabola clusters spikes",
            "word: one-letter two-letters repeated common-prefix periodic fibonacci all-but-one palindrome pieces thue-morse runs"
                    + " last-letter nested-palindromes balanced",
            "token: extremes repeated least greatest",
            "row: ascending descending few-values magnitudes special-numbers hash-collisions dict-collisions rotated zigzag narrow"
                    + " extremes mountain one-outlier powers-of-two nearly-sorted",
            "index: equal ascending descending rotated busiest",
            "scalar: special-numbers magnitudes extremes");

    /** The tests whose weights are all at their maximum, for long distances. */
    private static final Set<String> HEAVIEST =
            Set.of("tree-path", "tree-binary", "graph-path", "graph-star", "graph-components");
    /** The tests whose weights are all at their minimum, for ties. */
    private static final Set<String> LIGHTEST =
            Set.of("tree-shuffled-path", "tree-broom", "graph-clique", "graph-lattice", "graph-repeats");

    private static Map<String, List<String>> families(String... lines) {
        Map<String, List<String>> families = new LinkedHashMap<>();
        for (String line : lines) {
            List<String> words = List.of(line.split(":? "));
            families.put(words.get(0), words.subList(1, words.size()));
        }
        return families;
    }

    static List<String> rankedShapes(String family) {
        return requireNonNull(RANKED.get(family));
    }

    /** First the best shape of every variable, then the second best, and so on. */
    List<PlannedTest> all() {
        List<List<PlannedTest>> families = new ArrayList<>();
        for (String family : RANKED.keySet()) {
            List<Variable> members = plan.variables(variable ->
                    family.equals("points") ? profile.pairs.containsKey(variable) : family.equals(familyOf(variable)));
            if (!members.isEmpty()) {
                families.add(inShapes(family, members));
            }
        }
        families.add(queries());
        List<PlannedTest> tests = new ArrayList<>();
        for (int rank = 0; rank < 16; rank++) {
            for (int i = 0; i < families.size(); i++) {
                // The first family matters most, so it gets two tests for each of another's.
                int step = i == 0 ? 2 : 1;
                families.get(i).stream().skip((long) step * rank).limit(step).forEach(tests::add);
            }
        }
        return tests;
    }

    private String familyOf(Variable variable) {
        Kind kind = variable.kind();
        if (kind instanceof Kind.Graph graph) {
            return graph.isTree() ? "tree" : "graph";
        }
        if (Slot.isText(variable)) {
            return kind instanceof Kind.Grid ? "grid" : kind instanceof Kind.Pattern ? "token" : "word";
        }
        if (!plan.values.contains(variable)
                || profile.trends.narrows(variable)
                || !rulesOf(variable).equals(PointRules.of(Set.of()))) {
            return "";
        }
        if (!profile.isRepeated(variable)) {
            return limits.of(Variable.T).max() >= MANY_CASES && !plan.hasSizes() ? "scalar" : "";
        }
        if (profile.trends.moves(variable) && profile.rules.computedBounds.containsKey(variable)) {
            return "bounded";
        }
        return profile.isValue(variable) ? "row" : "index";
    }

    private PointRules rulesOf(Variable coordinate) {
        Stream<List<Variable>> pairs =
                profile.rules.pointTraits.keySet().stream().filter(pair -> pair.contains(coordinate));
        return PointRules.of(
                pairs.findFirst().map(profile.rules.pointTraits::get).orElse(Set.of()));
    }

    /** True if a variable's declared limits and traits allow a shape. */
    private boolean suits(String family, Variable member, String shape) {
        Set<Trait> traits = profile.rules.rowTraits.getOrDefault(member, Set.of());
        boolean distinct = traits.contains(Trait.DISTINCT) || profile.rules.distinctTuples.contains(List.of(member));
        return switch (family) {
            case "graph" -> ShapeNames.parse(GraphShape.class, shape).suits(GraphRules.of((Kind.Graph) member.kind()));
            case "points" -> ShapeNames.parse(PointShape.class, shape).suits(rulesOf(member));
            case "word", "token" -> suitsWord(member, shape, distinct);
            case "row", "index", "scalar" ->
                ShapeNames.find(RowShape.class, shape)
                        .map(row -> row.suits(limits.of(member), distinct, traits.contains(Trait.SORTED)))
                        .orElse(traits.isEmpty());
            default -> true;
        };
    }

    private boolean suitsWord(Variable word, String shape, boolean distinct) {
        boolean hasOthers =
                profile.isRepeated(word) || plan.variables(Slot::isText).size() > 1;
        return switch (shape) {
            case ShapeNames.REPEATED -> hasOthers && !distinct;
            case ShapeNames.COMMON_PREFIX -> hasOthers;
            default -> limits.of(word).max() > 1 || shape.matches(".*letters?");
        };
    }

    private List<PlannedTest> inShapes(String family, List<Variable> all) {
        List<PlannedTest> tests = new ArrayList<>();
        for (String shape : rankedShapes(family)) {
            List<Variable> members = new ArrayList<>(all);
            members.removeIf(each -> !ShapeNames.known(each.kind()).contains(shape) || !suits(family, each, shape));
            if (!members.isEmpty()) {
                tests.add(inShape(family, members, shape, tests.size()));
            }
        }
        return tests;
    }

    private PlannedTest inShape(String family, List<Variable> members, String shape, int rank) {
        GeneratorOptions options = relaxable();
        members.forEach(member -> options.shape(member, shape));
        // The end of a range can seldom follow the shape of its start, so the test makes no claim about it.
        List<Variable> fixed = members.stream()
                .filter(member -> family.equals("bounded") || profile.hasFixedBounds(member))
                .toList();
        List<Variable> claimed = new ArrayList<>(fixed.isEmpty() ? members : fixed);
        List<Variable> weights = plan.values(value -> profile.isValue(value) && profile.isRepeated(value));
        String key = weights.isEmpty() ? "" : family + "-" + shape;
        String weight = HEAVIEST.contains(key) ? "heaviest" : LIGHTEST.contains(key) ? "lightest" : "";
        String name = (family.matches("tree|graph|grid|points") ? family : plan.nameOf(claimed.get(0))) + "-" + shape;
        String detail =
                subject(family, claimed) + ShapeNames.describe(members.get(0).kind(), shape);
        if (!weight.isEmpty()) {
            weights.forEach(HEAVIEST.contains(key) ? options::largest : options::smallest);
            claimed.addAll(weights);
            name += "-" + weight;
            detail += ", and the " + weight + " values";
        }
        stressStructure(options, members.get(0), shape, rank);
        String purpose = plan.hasSizes() ? detail : "many cases, with " + detail;
        PlannedTest test = new PlannedTest(name, plan.hasSizes(), purpose, options, Set.copyOf(claimed));
        return rank % 2 == 1 && !family.matches("tree|graph") ? test.randomized() : test;
    }

    /** Sets the sizes and the queries that bring out the worst of a shape. */
    private void stressStructure(GeneratorOptions options, Variable member, String shape, int rank) {
        boolean isGraph = familyOf(member).equals("graph");
        if (isGraph) {
            fitSizes(options, (Kind.Graph) member.kind(), shape);
        }
        if (rank % 2 == 0 || isGraph) {
            // Put scalar indices, such as a path's source and target, far apart.
            List<Variable> scalars =
                    plan.values(value -> value.kind() instanceof Kind.Index && !profile.isRepeated(value));
            options.largest(scalars);
            scalars.stream().limit(1).forEach(options::smallest);
        }
        if (shape.matches(".*(star|hubs)")) {
            List<Variable> queried =
                    plan.variables(variable -> familyOf(variable).equals("index"));
            queried.stream().limit(1).forEach(index -> options.shape(index, ShapeNames.BUSIEST));
        }
    }

    /** The words of a purpose that precede the shape, as in "a and b as ". */
    private String subject(String family, List<Variable> members) {
        return switch (family) {
            case "graph" -> "the graph built around ";
            case "tree", "grid" -> "the " + family + " as ";
            default ->
                members.stream()
                        .map(member -> member + (family.equals("points") ? " and " + profile.pairs.get(member) : ""))
                        .collect(Collectors.joining(" and ", "", " as "));
        };
    }

    /** A path needs no more edges than vertices, and a clique no more vertices than its edges can join. */
    private void fitSizes(GeneratorOptions options, Kind.Graph graph, String shape) {
        long vertices = limits.of(graph.vertices()).max();
        long edges =
                Math.min(CaseGenerator.MAX_VALUES / 4, limits.of(graph.edges()).max());
        if (shape.matches("path|cycle|(reversed-)?star|cactus")) {
            long extra = shape.equals("cactus") ? vertices / 4 : shape.equals("cycle") ? 0 : -1;
            long needed = Math.min(edges, vertices + extra);
            options.limit(graph.edges(), needed, needed);
        } else if (shape.equals("clique") || shape.equals("layers")) {
            long few = shape.equals("clique") ? (long) Math.sqrt(2.0 * (double) edges) + 2 : edges / 2;
            options.limit(graph.vertices(), few, few);
        }
    }

    /** The largest tests for a list of queries: with the longest and shortest ranges, and with the tags in each order. */
    private List<PlannedTest> queries() {
        List<PlannedTest> tests = new ArrayList<>();
        List<Variable> ends = plan.values(
                value -> profile.isRepeated(value) && limits.floor(value).isPresent());
        if (!ends.isEmpty()) {
            GeneratorOptions whole = relaxable();
            ends.forEach(end -> plan.push(whole, end, false));
            tests.add(largestWith("whole-ranges", "every range as long as it can be", whole.largest(ends)));
        }
        for (Variable tag :
                plan.variables(variable -> variable.kind() instanceof Kind.Tag && profile.isRepeated(variable))) {
            for (String shape : ShapeNames.of(tag.kind())) {
                if (shape.startsWith("in-") || shape.startsWith(ShapeNames.MOSTLY)) {
                    String name = plan.nameOf(tag) + "-" + spelledOut(shape);
                    tests.add(largestWith(
                            name,
                            tag + " " + shape.replaceFirst("-", " "),
                            relaxable().shape(tag, shape)));
                }
            }
        }
        if (!ends.isEmpty()) {
            tests.add(largestWith(
                    "points", "every range as short as it can be", relaxable().smallest(ends)));
        }
        return tests;
    }

    /** Makes a shape's name fit for a file name, with "plus-sign" for + and so on. */
    private static String spelledOut(String shape) {
        UnaryOperator<String> name = sign ->
                Character.getName(sign.charAt(0)).toLowerCase(Locale.ROOT).replace(' ', '-');
        String words =
                Pattern.compile("[^\\w-]").matcher(shape).replaceAll(sign -> "-" + name.apply(sign.group()) + "-");
        String cut = words.substring(0, Math.min(60, words.length()));
        return words.equals(shape) ? shape : cut.replaceAll("-+", "-").replaceFirst("-$", "");
    }
}
