package cairn.formats.guess;

import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads input files in a given layout, and collects statistics of their variables, graphs and sums. */
final class InputStats implements LineBlock.Listener {
    final LayoutSearch.Layout layout;

    private final List<VariableStats> scalars = new ArrayList<>();
    private final IdentityHashMap<LineBlock, Map<Object, VariableStats>> variables = new IdentityHashMap<>();
    private final IdentityHashMap<LineBlock, GraphStats> graphs = new IdentityHashMap<>();
    private final Set<LineBlock> withRepeatedLine = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<List<VariableStats>, Long> maxSums = new LinkedHashMap<>();
    private final Map<List<VariableStats>, Long> sumsInFile = new LinkedHashMap<>();
    private final List<@Nullable Long> scalarsInCase = new ArrayList<>();
    private final List<VariableStats> earlier = new ArrayList<>();
    private final Set<String> linesInBlock = new HashSet<>();
    private long maxCases;

    InputStats(LayoutSearch.Layout layout) {
        this.layout = layout;
    }

    /** Reads one more file. Returns false if it does not fit the layout, which leaves the statistics unusable. */
    boolean add(DataFile file) {
        sumsInFile.clear();
        long cases =
                file.read(in -> layout.read(new TokenLines(TokenLines.split(in).iterator()), scalarsInCase, this));
        maxCases = Math.max(maxCases, cases);
        sumsInFile.forEach((factors, sum) -> maxSums.merge(factors, sum, Math::max));
        return cases > 0;
    }

    /** True if every block has been seen, and every token is printable ASCII. */
    boolean isUsable() {
        return layout.blocks().stream()
                .map(this::variables)
                .allMatch(all -> !all.isEmpty() && all.stream().allMatch(each -> each.tokens.isPrintableAscii()));
    }

    /** A block's variables, in the order of their columns. */
    List<VariableStats> variables(LineBlock block) {
        return List.copyOf(variables.getOrDefault(block, Map.of()).values());
    }

    /** The variable that a {@link LengthFormula} refers to by this index. */
    VariableStats scalar(int index) {
        return scalars.get(index);
    }

    long maxCases() {
        return maxCases;
    }

    /** The largest sum in one file of each number, of each product of two scalars, and of each word's lengths. */
    Map<List<VariableStats>, Long> maxSums() {
        return Collections.unmodifiableMap(maxSums);
    }

    boolean hasRepeatedLine(LineBlock block) {
        return withRepeatedLine.contains(block);
    }

    /** The graph whose edges are the block's lines, if they look like edges. */
    Optional<GraphStats.Guess> graph(LineBlock block) {
        GraphStats graph = graphs.get(block);
        return graph == null ? Optional.empty() : graph.guess(block.count(), variables(block), scalars);
    }

    @Override
    public void begin(LineBlock block) {
        earlier.clear();
        earlier.addAll(scalars.subList(0, scalarsInCase.size()));
        linesInBlock.clear();
    }

    @Override
    public void value(LineBlock block, String tag, int column, String token, long index) {
        Map<Object, VariableStats> known = variables.computeIfAbsent(block, absent -> new LinkedHashMap<>());
        Object key = tag.isEmpty() ? column : List.of(tag, column);
        VariableStats variable = known.computeIfAbsent(key, absent -> new VariableStats(block, tag, column));
        if (variable.isScalar() && !scalars.contains(variable)) {
            scalars.add(variable);
        }
        variable.add(token, index, earlier);
        if (block.form() == LineBlock.Form.TAGGED || column < block.width()) {
            earlier.add(variable);
        }
        sumsInFile.merge(List.of(variable), variable.latest(), InputStats::saturatedAdd);
    }

    @Override
    public void endLine(LineBlock block, String[] line) {
        earlier.subList(scalarsInCase.size(), earlier.size()).clear();
        if (block.form() == LineBlock.Form.LINES && line.length > 1) {
            graphs.computeIfAbsent(block, absent -> new GraphStats()).addEdge(line[0], line[1]);
            if (!hasRepeatedLine(block) && !linesInBlock.add(String.join(" ", line))) {
                withRepeatedLine.add(block);
            }
        }
    }

    @Override
    public void end(LineBlock block) {
        if (block.form() == LineBlock.Form.LINES && block.width() > 1) {
            graphs.computeIfAbsent(block, absent -> new GraphStats()).endGraph(earlier);
        }
        for (VariableStats variable : variables(block)) {
            variable.tokens.endBlock();
            for (VariableStats before : scalars.subList(0, Math.max(0, scalars.indexOf(variable)))) {
                long product = (long) ((double) before.latest() * (double) variable.latest());
                sumsInFile.merge(List.of(before, variable), product, InputStats::saturatedAdd);
            }
        }
    }

    private static long saturatedAdd(long a, long b) {
        return b > 0 && a + b < a ? Long.MAX_VALUE : a + b;
    }
}
