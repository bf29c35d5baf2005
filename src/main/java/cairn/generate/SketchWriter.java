package cairn.generate;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Output;
import cairn.api.Range;
import cairn.api.Sketch;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.Edges;
import cairn.generate.shape.GraphRules;
import cairn.generate.shape.RowShape;
import cairn.generate.shape.WordShape;
import cairn.support.pattern.Alphabet;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@link Sketch} that a setter's {@code draw} writes to. It also offers rows, words and graphs in cairn's shapes. */
final class SketchWriter implements Sketch {
    private final Map<String, Kind.Word> words = new HashMap<>();
    private final Output out;
    private final Limits limits;
    private final Dice dice;
    private final int shapeIndex;
    private final Set<String> asked = new HashSet<>();
    private long values;

    /** {@code shapeIndex} selects the shape of the first row, word, tree and graph. If it is -1, all are random. */
    SketchWriter(Output out, Limits limits, Dice dice, int shapeIndex) {
        this.out = out;
        this.limits = limits;
        this.dice = dice;
        this.shapeIndex = shapeIndex;
    }

    @Override
    public void number(long value) {
        count(1);
        out.number(value);
    }

    @Override
    public void word(String word) {
        count(word.length());
        out.word(word);
    }

    private void count(long more) {
        values += more;
        if (values > CaseGenerator.MAX_VALUES + CaseGenerator.FULL_FILE) {
            throw new TooLargeException(2);
        }
    }

    @Override
    public void endLine() {
        out.endLine();
    }

    @Override
    public Range range(Variable variable) {
        return limits.of(variable);
    }

    /** The next shape, or "" for the default. Later calls are random, so that a loop that waits for a new value ends. */
    private String shape(String family) {
        List<String> ranked = ShapedTests.rankedShapes(family);
        if (asked.add(family) && shapeIndex >= 0) {
            return shapeIndex == 0 ? "" : ranked.get((shapeIndex - 1) % ranked.size());
        }
        return dice.flip() ? "" : dice.pick(ranked);
    }

    @Override
    public long[] anyRow(int length, long min, long max, Trait... traits) {
        boolean distinct = List.of(traits).contains(Trait.DISTINCT);
        if (length < 0 || (distinct && length > 0 && Long.compareUnsigned(max - min, length - 1L) < 0)) {
            throw new IllegalArgumentException("there are no " + length + " different values in " + min + ".." + max);
        }
        RowShape shape = ShapeNames.find(RowShape.class, shape("row")).orElse(RowShape.UNIFORM);
        return shape.draw(length, new Range(min, max), distinct, List.of(traits).contains(Trait.SORTED), dice);
    }

    @Override
    public String anyWord(int length, String alphabet) {
        Kind.Word word = words.computeIfAbsent(alphabet, listed -> new Kind.Word(Alphabet.letters(listed)));
        WordShape shape = ShapeNames.find(WordShape.class, shape("word")).orElse(WordShape.UNIFORM);
        return shape.draw(length, word.letters(), dice);
    }

    @Override
    public long[][] anyTree(int vertices, Trait... traits) {
        Set<Trait> all = EnumSet.of(Trait.CONNECTED, Trait.ACYCLIC);
        all.addAll(List.of(traits));
        return edges("tree", vertices, vertices - 1, all);
    }

    @Override
    public long[][] anyGraph(int vertices, int edges, Trait... traits) {
        return edges("graph", vertices, edges, Set.copyOf(List.of(traits)));
    }

    private long[][] edges(String family, int vertices, int count, Set<Trait> traits) {
        Kind.Graph graph = new Kind.Graph(Variable.constant(vertices), Variable.constant(count), traits);
        GraphRules rules = GraphRules.of(graph);
        if (vertices < 1 || count < rules.minEdges(vertices) || count > rules.maxEdges(vertices)) {
            throw new IllegalArgumentException(
                    "no such " + family + " has " + vertices + " vertices and " + count + " edges");
        }
        String shape = shape(graph.isTree() ? "tree" : "graph");
        shape = shape.isEmpty() ? ShapeNames.of(graph).get(0) : shape;
        Edges edges = GraphGenerator.inShape(graph, vertices, count, shape, dice);
        int[] ends = GraphGenerator.ends(graph, GraphGenerator.relabelled(graph, edges, vertices, shape, dice));
        long first = graph.first();
        long[][] pairs = new long[count][];
        Arrays.setAll(pairs, edge -> new long[] {first + ends[2 * edge], first + ends[2 * edge + 1]});
        return pairs;
    }
}
