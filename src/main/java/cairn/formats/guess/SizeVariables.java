package cairn.formats.guess;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds which variables of a guessed layout are sizes, and guesses whether the statement limits a sum over the file. */
final class SizeVariables {
    private final InputStats stats;
    private final Set<VariableStats> counts = new HashSet<>();
    private final Set<Set<VariableStats>> heightsWithWidths = new HashSet<>();

    SizeVariables(InputStats stats) {
        this.stats = stats;
        stats.layout.blocks().forEach(this::findIn);
    }

    private void findIn(LineBlock block) {
        List<VariableStats> variables = stats.variables(block);
        LengthFormula lines = block.count();
        LengthFormula row = block.rowLength();
        IntStream.of(lines.a(), lines.b(), row.a(), row.b())
                .filter(index -> index >= 0)
                .forEach(index -> counts.add(stats.scalar(index)));
        variables.stream()
                .filter(variable -> !variable.tokens.isTag())
                .forEach(variable -> variable.lengthVariable().ifPresent(counts::add));
        if (block.isList()) {
            counts.add(variables.get(block.width() - 1));
        }
        Optional<VariableStats> width = row.isScalar()
                ? Optional.of(stats.scalar(row.a()))
                : variables.get(0).lengthVariable();
        if (lines.isScalar() && width.isPresent()) {
            heightsWithWidths.add(Set.copyOf(List.of(stats.scalar(lines.a()), width.get())));
        }
        stats.graph(block).ifPresent(graph -> counts.add(graph.vertices()));
    }

    /** True if the variable gives the number of lines, tokens, characters or vertices of something. */
    boolean isCount(VariableStats variable) {
        return counts.contains(variable);
    }

    /** True if a sum has stayed far below what its terms' own limits allow. Random values add up to half of that. */
    boolean isSumLimited(List<VariableStats> factors, long maxSum) {
        VariableStats first = factors.get(0);
        boolean isElement = factors.size() == 1
                && first.isNumber()
                && first.block.form() != LineBlock.Form.SCALARS
                && first.values.max() > 1000
                && maxSum / 2 <= first.values.max();
        double possible = (double) stats.maxCases() * maxOf(first.block.count()) * maxOf(first.block.rowLength());
        for (VariableStats factor : factors) {
            possible *= (double) factor.values.max();
        }
        return (isElement || isSize(factors, maxSum))
                && first.values.min() >= 0
                && (isElement ? 20 : 2.0) * (double) maxSum < possible
                && possible > 100_000;
    }

    /** A product needs more evidence, since two numbers may never have been large together by coincidence. */
    private boolean isSize(List<VariableStats> factors, long maxSum) {
        VariableStats first = factors.get(0);
        if (factors.size() == 1) {
            boolean isWord = !first.tokens.isReal()
                    && !first.tokens.isTag()
                    && first.tokens.regex(true).isEmpty();
            return isCount(first) || (isWord && first.lengthVariable().isEmpty());
        }
        VariableStats second = factors.get(1);
        boolean isLargeNumber = second.isNumber() && second.values.min() >= 0 && second.values.max() > 1000;
        return heightsWithWidths.contains(Set.copyOf(factors))
                || (isCount(first) && maxSum / 4 <= first.values.max() && isLargeNumber);
    }

    private double maxOf(LengthFormula length) {
        return length.a() < 0 ? 1 : (double) stats.scalar(length.a()).values.max();
    }
}
