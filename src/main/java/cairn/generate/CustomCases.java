package cairn.generate;

import cairn.api.Dice;
import cairn.api.Framing;
import cairn.api.Kind;
import cairn.api.Output;
import cairn.api.Range;
import cairn.api.Sketch;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.generate.shape.Edges;
import cairn.generate.shape.GraphRules;
import cairn.generate.shape.RowShape;
import cairn.generate.shape.WordShape;
import cairn.input.BrokenRuleException;
import cairn.input.CaseReader;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.input.report.ValidationReport;
import cairn.support.message.JuryException;
import cairn.support.pattern.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/** Supplies the cases of one file from the setter's {@code draw}, at sizes that the limits allow. */
final class CustomCases {
    /** A generator program is run at most this many times for one file. Further cases repeat earlier ones. */
    private static final int MAX_RUNS = 24;

    final CaseReplayer<?>.FileReplay replay;
    private final CaseGenerator generator;
    private final CustomGenerator custom;
    private final GeneratorOptions options;
    private final Dice dice;
    private final List<Variable> counts;
    /** The greatest maximum of any count. */
    private final long maxSize;
    /** The least size that every count allows. */
    private final long minSize;

    private final List<CaseValues> drawn = new ArrayList<>();
    private BrokenRuleException obstacle = new BrokenRuleException("");
    private int runs;

    CustomCases(CaseGenerator generator, CustomGenerator custom, GeneratorOptions options, Dice dice) {
        this.generator = generator;
        this.custom = custom;
        this.options = options;
        this.dice = dice;
        long fewestCases = generator.limits.of(Variable.T).min();
        this.replay = generator.replayer().new FileReplay(fewestCases);
        TestPlan plan = new TestPlan(generator);
        List<Variable> numbers = plan.variables(size -> plan.sizes.contains(size) && !Slot.isText(size));
        this.counts = numbers.isEmpty() ? plan.sizes : numbers;
        this.maxSize = Math.max(1, ofCounts(Range::max).max().orElse(1));
        this.minSize =
                Math.min(CaseGenerator.MAX_VALUES, ofCounts(Range::min).max().orElse(1));
    }

    private LongStream ofCounts(ToLongFunction<Range> bound) {
        return counts.stream().map(generator.limits::of).mapToLong(bound);
    }

    /** Draws a case of at most {@code budget} values and characters, or throws {@link BrokenRuleException}. */
    CaseValues next(long budget) {
        if (custom.isProgram() && runs >= MAX_RUNS && !drawn.isEmpty()) {
            return dice.shuffled(drawn).stream()
                    .filter(this::fitsTheTotals)
                    .findFirst()
                    .orElseThrow(() -> obstacle);
        }
        LongStream rooms = counts.stream().map(replay.input.slots()::of).mapToLong(Slot::roomInSums);
        long room = rooms.min().orElse(1);
        long top = Math.max(1, Math.min(Math.min(maxSize - options.belowMax, options.maxSize), Math.min(room, budget)));
        boolean least = counts.stream().anyMatch(count -> GeneratorOptions.LEAST.equals(options.ranges.get(count)));
        long target = least ? 1 : options.randomSizes ? Math.max(dice.between(1, top), dice.between(1, top)) : top;
        for (long size : sizesFrom(target)) {
            Optional<CaseValues> values = size > 0 ? caseOfSize((int) size) : Optional.empty();
            if (values.isPresent()) {
                values.filter(any -> custom.isProgram()).ifPresent(drawn::add);
                return values.get();
            }
        }
        throw obstacle;
    }

    /** The sizes to try, in order. Nearby ones are included, as a setter may add to the size or use it for a lesser count. */
    private List<Long> sizesFrom(long target) {
        List<Long> sizes = new ArrayList<>(List.of(target, target < minSize ? minSize : target - 1));
        if (target >= minSize) {
            LongStream limits = ofCounts(Range::max).filter(max -> max < target && max > target / 20);
            LongStream halves = LongStream.iterate(target / 2, size -> size > 0, size -> size / 2);
            LongStream.concat(limits, halves).sorted().forEach(size -> sizes.add(2, size));
        }
        long last = Math.min(maxSize, 4 * (target + minSize));
        LongStream higher = LongStream.iterate(target + 1, size -> size <= last, size -> size + 1 + size / 8);
        higher.limit(target < minSize ? Long.MAX_VALUE : target < 10 ? 10 : 0).forEach(sizes::add);
        return sizes;
    }

    private Optional<CaseValues> caseOfSize(int size) {
        runs++;
        Dice random = new Dice(dice.next());
        try {
            byte[] text = custom.write(random, size, out -> new SketchWriter(out, random));
            CaseReader<?> reader = CaseReader.ofOneCase(text, generator.format, generator.limits);
            ValidationReport report = reader.recordingValues().finish();
            if (report.isReadable()) {
                return Optional.of(reader.caseValues()).filter(this::fitsTheTotals);
            }
            obstacle = new BrokenRuleException(report.worst().message());
            custom.requireValidElsewhere(text, size, generator.profile());
        } catch (TooLargeException large) {
            obstacle = TooLargeException.AS_RULE;
        } catch (JuryException fault) {
            // The setter's code need not work at a size below the limits.
            if (size >= minSize) {
                throw fault;
            }
        }
        return Optional.empty();
    }

    private boolean fitsTheTotals(CaseValues values) {
        if (generator.format.framing() == Framing.ONE_CASE) {
            return true;
        }
        Runnable undo = replay.input.slots().snapshot();
        try {
            CaseReplayer.requireNotClosingLine(generator.format, values);
            replay.read(values);
            return true;
        } catch (BrokenRuleException broken) {
            obstacle = broken;
            undo.run();
            return false;
        }
    }

    /** The {@link Sketch} that a setter's {@code draw} writes to. It also offers rows, words and graphs in cairn's shapes. */
    private final class SketchWriter implements Sketch {
        private final Map<String, Kind.Word> words = new HashMap<>();
        private final Output out;
        private final Dice random;
        private final Set<String> asked = new HashSet<>();
        private long values;

        SketchWriter(Output out, Dice random) {
            this.out = out;
            this.random = random;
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
            return generator.limits.of(variable);
        }

        /** The next shape, or "" for the default. The options choose only the first, so that a loop that waits for a new value ends. */
        private String shape(String family) {
            List<String> ranked = ShapedTests.rankedShapes(family);
            if (asked.add(family) && options.shapeIndex >= 0) {
                return options.shapeIndex == 0 ? "" : ranked.get((options.shapeIndex - 1) % ranked.size());
            }
            return random.flip() ? "" : random.pick(ranked);
        }

        @Override
        public long[] anyRow(int length, long min, long max, Trait... traits) {
            boolean distinct = List.of(traits).contains(Trait.DISTINCT);
            if (length < 0 || (distinct && length > 0 && Long.compareUnsigned(max - min, length - 1L) < 0)) {
                throw new IllegalArgumentException(
                        "there are no " + length + " different values in " + min + ".." + max);
            }
            RowShape shape = ShapeNames.find(RowShape.class, shape("row")).orElse(RowShape.UNIFORM);
            return shape.draw(
                    length, new Range(min, max), distinct, List.of(traits).contains(Trait.SORTED), random);
        }

        @Override
        public String anyWord(int length, String alphabet) {
            Kind.Word word = words.computeIfAbsent(alphabet, listed -> new Kind.Word(Alphabet.expand(listed)));
            WordShape shape = ShapeNames.find(WordShape.class, shape("word")).orElse(WordShape.UNIFORM);
            return shape.draw(length, word.letters(), random);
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
            Edges edges = GraphGenerator.inShape(graph, vertices, count, shape, random);
            int[] ends = GraphGenerator.ends(graph, GraphGenerator.relabelled(graph, edges, vertices, shape, random));
            long first = graph.first();
            long[][] pairs = new long[count][];
            Arrays.setAll(pairs, edge -> new long[] {first + ends[2 * edge], first + ends[2 * edge + 1]});
            return pairs;
        }
    }
}
