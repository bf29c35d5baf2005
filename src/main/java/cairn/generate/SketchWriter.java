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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The {@link Sketch} that a setter's {@code draw} writes to, which also offers rows, words and graphs in cairn's shapes.
 */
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
        return ShapeNames.find(RowShape.class, shape("row"))
                .orElse(RowShape.UNIFORM)
                .draw(length, new Range(min, max), distinct, List.of(traits).contains(Trait.SORTED), dice);
    }

    @Override
    public String anyWord(int length, String alphabet) {
        Kind.Word word = words.computeIfAbsent(alphabet, listed -> new Kind.Word(Alphabet.letters(listed)));
        return ShapeNames.find(WordShape.class, shape("word"))
                .orElse(WordShape.UNIFORM)
                .draw(length, word.letters(), dice);
    }

    @Override
    public long[][] anyTree(int vertices, Trait... traits) {
        Stream<Trait> ofTree = Stream.of(Trait.CONNECTED, Trait.ACYCLIC);
        return edges("tree", vertices, vertices - 1, Stream.concat(Stream.of(traits), ofTree));
    }

    @Override
    public long[][] anyGraph(int vertices, int edges, Trait... traits) {
        return edges("graph", vertices, edges, Stream.of(traits));
    }

    private long[][] edges(String family, int vertices, int count, Stream<Trait> traits) {
        Kind.Graph graph = new Kind.Graph(
                Variable.constant(vertices), Variable.constant(count), traits.collect(Collectors.toSet()));
        GraphRules rules = GraphRules.of(graph);
        if (vertices < 1 || count < rules.minEdges(vertices) || count > rules.maxEdges(vertices)) {
            throw new IllegalArgumentException(
                    "no such " + family + " has " + vertices + " vertices and " + count + " edges");
        }
        String shape = shape(graph.isTree() ? "tree" : "graph");
        shape = shape.isEmpty() ? ShapeNames.of(graph).get(0) : shape;
        Edges edges = GraphGenerator.inShape(graph, vertices, count, shape, dice);
        int[] ends = GraphGenerator.ends(graph, GraphGenerator.relabelled(graph, edges, vertices, shape, dice));
        return IntStream.range(0, count)
                .mapToObj(edge ->
                        new long[] {(long) ends[2 * edge] + graph.first(), (long) ends[2 * edge + 1] + graph.first()})
                .toArray(long[][]::new);
    }
}
