package cairn.formats.guess;

import cairn.api.Framing;
import cairn.api.Range;
import cairn.formats.guess.RelativeBounds.Bound;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Writes the variable declarations of a guessed spec in Java. Chooses each variable's name, type and range, and guesses
 * which sums are limited. A range that is wider than the data says so in a comment.
 */
final class Declarations {
    private final InputStats stats;
    private final Map<String, Range> probed;
    private final List<String> lines = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    /** The variables that give the number of lines, tokens, characters or vertices of something. */
    private final Set<VariableStats> counts = new HashSet<>();

    /** The pairs of variables that are the height and the width of a matrix or a grid. */
    private final Set<Set<VariableStats>> dimensions = new HashSet<>();

    /** {@code probed} maps variable names to the ranges that the problem's validator was found to accept. */
    Declarations(InputStats stats, Map<String, Range> probed) {
        this.stats = stats;
        this.probed = probed;
        stats.layout.blocks().forEach(this::findCounts);
        if (stats.layout.framing() != Framing.ONE_CASE) {
            declareCases(stats.layout.terminator());
        }
    }

    /** Declares the limited sums, and returns all the declarations. */
    List<String> finish() {
        stats.maxSums().forEach(this::declareSumIfLimited);
        return List.copyOf(lines);
    }

    private void findCounts(LineBlock block) {
        List<VariableStats> variables = stats.variables(block);
        LengthFormula height = block.count();
        LengthFormula row = block.rowLength();
        IntStream.of(height.a(), height.b(), row.a(), row.b())
                .filter(index -> index >= 0)
                .forEach(index -> counts.add(stats.scalar(index)));
        variables.stream()
                .filter(variable -> !variable.tokens.isTag())
                .forEach(variable -> variable.lengthVariable().ifPresent(counts::add));
        if (block.isList()) {
            counts.add(variables.get(block.width() - 1));
        }
        VariableStats wordLength = variables.get(0).lengthVariable().orElse(null);
        VariableStats width = row.isScalar() ? stats.scalar(row.a()) : wordLength;
        if (height.isScalar() && width != null) {
            dimensions.add(Set.copyOf(List.of(stats.scalar(height.a()), width)));
        }
        stats.graph(block).ifPresent(graph -> counts.add(graph.vertices()));
    }

    /** Takes the first unused one of these one-letter names, or else the first of them with a number. */
    private String newName(String preferred) {
        Stream<String> numbered = Stream.iterate(2, i -> i + 1).map(i -> preferred.substring(0, 1) + i);
        return Stream.concat(Stream.of(preferred.split("")), numbered)
                .filter(names::add)
                .findFirst()
                .orElseThrow();
    }

    private void add(String field, String call, String comment) {
        lines.add("final Variable " + field + " = " + call + ";" + (comment.isEmpty() ? "" : " // " + comment));
    }

    /** Declares a variable by a call of {@code method}, with the variable's name and these further arguments. */
    private void add(VariableStats variable, String method, String arguments, String comment) {
        add(variable.field(), method + "(" + quoted(variable.name()) + ", " + arguments + ")", comment);
    }

    /** Names a variable, and declares it with the type that its tokens suggest. The {@code ignored} are not used as its bounds. */
    RelativeBounds declare(VariableStats variable, List<VariableStats> ignored) {
        TokenStats tokens = variable.tokens;
        String numberNames = variable.isScalar() ? "xyhg" : "abcdef";
        variable.setName(newName(counts.contains(variable) ? "nmkqp" : tokens.isReal() ? numberNames : "swz"));
        RelativeBounds bounds = new RelativeBounds(variable, ignored);
        if (variable.isNumber()) {
            declareInteger(variable, bounds);
        } else if (tokens.isTag()) {
            String words = Lists.join(tokens.tagWords(), Declarations::quoted, ", ");
            add(variable, "tag", words, "");
        } else if (tokens.isReal()) {
            add(variable, "real", tokens.realArguments(), "");
        } else {
            declareWord(variable, tokens);
        }
        return bounds;
    }

    private void declareInteger(VariableStats variable, RelativeBounds bounds) {
        Range seen = new Range(variable.values.getMin(), variable.values.getMax());
        Range range = range(variable.name(), seen);
        Bound ceiling = bounds.ceiling().orElse(null);
        String method = counts.contains(variable) ? "count" : "number";
        String min = bounds.floor().map(Bound::asVariable).orElse(literal(range.min()));
        boolean mayBeIndex = bounds.floor().isEmpty() && !counts.contains(variable);
        if (ceiling == null) {
            add(variable, method, min + ", " + literal(range.max()), comment(variable.name(), seen));
        } else if (mayBeIndex && ceiling.other().isScalar() && range.min() == 1 + ceiling.offset()) {
            add(variable, "index", ceiling.other().field() + (range.min() == 0 ? ", Trait.FROM_ZERO" : ""), "");
        } else {
            add(variable, method, min + ", " + ceiling.asVariable(), "");
        }
    }

    private void declareWord(VariableStats variable, TokenStats tokens) {
        Optional<String> length = variable.lengthVariable().map(VariableStats::field);
        Optional<String> regex = tokens.regex(length.isEmpty());
        Range range = range(variable.name(), tokens.lengths());
        String lengths = length.orElse(literal(range.min()) + ", " + literal(range.max()));
        String comment = length.isPresent() ? "" : comment(variable.name(), tokens.lengths());
        if (regex.isPresent()) {
            add(variable, "pattern", quoted(regex.get()), "");
        } else if (length.isEmpty() && tokens.isDigits()) {
            add(variable, "digits", lengths, comment);
        } else {
            add(variable, "word", quoted(tokens.alphabet()) + ", " + lengths, comment);
        }
    }

    void declareGrid(VariableStats grid, String height, String width) {
        grid.setName(newName("gs"));
        String unique = grid.tokens.uniqueCells();
        String arguments = quoted(grid.tokens.alphabet()) + ", " + height + ", " + width;
        add(grid, "grid", unique.isEmpty() ? arguments : arguments + ", " + quoted(unique), "");
    }

    /** Declares a graph with this number of edges, and returns its field. */
    String declareGraph(GraphStats.Guess graph, String edges) {
        String name = Phrases.uniqueName("edges", names);
        names.add(name);
        String field = name.toUpperCase(Locale.ROOT).replace('-', '_');
        String vertices = graph.vertices().field();
        String call = graph.isTree() ? "tree(" + vertices : "graph(" + vertices + ", " + edges;
        String traits = Lists.join(graph.traits(), trait -> ", Trait." + trait, "");
        add(field, call + traits + ")", "");
        return field;
    }

    private void declareCases(String terminator) {
        String until = terminator.isEmpty() ? "casesUntilEnd(" : "casesUntil(" + quoted(terminator) + ", ";
        String call = stats.layout.framing() == Framing.COUNTED ? "cases(" : until;
        Range seen = new Range(1, stats.maxCases());
        add("T", call + literal(range("T", seen).max()) + ")", comment("T", seen));
    }

    private void declareSumIfLimited(List<VariableStats> factors, long maxSum) {
        VariableStats first = factors.get(0);
        if (!first.name().isEmpty() && isSumLimited(factors, maxSum)) {
            Range term = range(first.name(), new Range(0, first.values.getMax()));
            long limit = rounded(Math.max(maxSum, factors.size() > 1 ? 0 : term.max()));
            String call = "total(" + literal(limit) + ", " + VariableStats.fields(factors) + ")";
            add(newName("t").replace("t", "SUM"), call, "seen up to " + maxSum);
        }
    }

    /** True if a sum has stayed far below what its terms' own limits allow. Random values add up to half of that. */
    private boolean isSumLimited(List<VariableStats> factors, long maxSum) {
        VariableStats first = factors.get(0);
        boolean isElement =
                factors.size() == 1 && isLarge(first) && !first.isScalar() && maxSum / 2 <= first.values.getMax();
        double possible = (double) stats.maxCases() * maxOf(first.block.count()) * maxOf(first.block.rowLength());
        for (VariableStats factor : factors) {
            possible *= (double) factor.values.getMax();
        }
        return (isElement || isSize(factors, maxSum))
                && first.values.getMin() >= 0
                && possible > Math.max(100_000, (isElement ? 20 : 2.0) * (double) maxSum);
    }

    /** A product needs more evidence, since two numbers may never have been large together by coincidence. */
    private boolean isSize(List<VariableStats> factors, long maxSum) {
        VariableStats first = factors.get(0);
        if (factors.size() == 1) {
            TokenStats tokens = first.tokens;
            boolean isWord =
                    !tokens.isReal() && !tokens.isTag() && tokens.regex(true).isEmpty();
            return counts.contains(first) || (isWord && first.lengthVariable().isEmpty());
        }
        return dimensions.contains(Set.copyOf(factors))
                || (counts.contains(first) && maxSum / 4 <= first.values.getMax() && isLarge(factors.get(1)));
    }

    private static boolean isLarge(VariableStats variable) {
        return variable.isNumber() && variable.values.getMin() >= 0 && variable.values.getMax() > 1000;
    }

    private double maxOf(LengthFormula length) {
        return length.a() < 0 ? 1 : (double) stats.scalar(length.a()).values.getMax();
    }

    /** The range to declare: the probed one, or else the one seen, with its maximum rounded. A minimum is never lowered on a guess. */
    private Range range(String name, Range seen) {
        return probed.getOrDefault(name, new Range(seen.min(), rounded(seen.max())));
    }

    /** A maximum just below a round number is taken for a random value that the round number limits. */
    private static long rounded(long max) {
        if (max < 1000 || max > Long.MAX_VALUE / 2 || Long.toString(max).matches(".?9+")) {
            return max;
        }
        long unit = (long) Math.pow(10, Long.toString(max).length() - 1);
        long round = (max + unit - 1) / unit * unit;
        return round - max <= round / 200 ? round : max;
    }

    private String comment(String name, Range seen) {
        String reason = probed.containsKey(name) ? "the validator takes more" : "rounded";
        return range(name, seen).equals(seen) ? "" : "seen " + seen.min() + ".." + seen.max() + "; " + reason;
    }

    private static String literal(long value) {
        String digits = Math.abs(value) < 10_000 ? Long.toString(value) : Phrases.grouped(value);
        return digits.replace(',', '_') + (value == (int) value ? "" : "L");
    }

    static String quoted(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }
}
