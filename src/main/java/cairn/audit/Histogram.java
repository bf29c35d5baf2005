package cairn.audit;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.audit.AuditReport.Bin;
import cairn.support.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Counts a variable's values in bins. Each bound has a bin of its own. */
final class Histogram {
    private static final int INNER_BINS = 24;

    private final Range range;

    /** The least value of each bin. */
    private final long[] starts;

    private final long[] counts;

    Histogram(Range range) {
        this.range = range;
        double span = (double) range.max() - (double) range.min();
        LongStream inner = IntStream.range(0, INNER_BINS).mapToLong(bin -> {
            double share = (double) bin / INNER_BINS;
            double distance = isLogarithmic() ? Math.pow(span, share) : 1 + share * (span - 1);
            return range.clamp(bin == 0 ? range.min() + 1 : (long) Math.floor((double) range.min() + distance));
        });
        this.starts = LongStream.concat(LongStream.of(range.min(), range.max()), inner)
                .distinct()
                .sorted()
                .toArray();
        this.counts = new long[starts.length];
    }

    /** True if the bins widen by a constant factor, as they do for a wide range of natural numbers. */
    private boolean isLogarithmic() {
        return range.min() >= 0 && range.max() - range.min() > 1000;
    }

    /** Counts a value. Returns true if it is a bound that had not occurred before. */
    boolean add(long value) {
        int found = Arrays.binarySearch(starts, value);
        long count = ++counts[found >= 0 ? found : Math.max(0, -found - 2)];
        return count == 1 && (value == range.min() || value == range.max());
    }

    /** Adds up the histograms of the tests, for each variable that has a range to plot. */
    static List<AuditReport.VariableCoverage> ofEachVariable(Limits limits, List<TestFacts> tests) {
        List<Variable> plotted = Lists.filter(
                limits.variables(), each -> !(each.kind() instanceof Kind.Graph || each.kind() instanceof Kind.Grid));
        return Lists.map(plotted, variable -> new Histogram(limits.of(variable)).total(variable, tests));
    }

    private AuditReport.VariableCoverage total(Variable variable, List<TestFacts> tests) {
        tests.forEach(test -> Arrays.setAll(counts, bin -> counts[bin] + test.histogram(variable).counts[bin]));
        int last = counts.length - 1;
        List<Bin> bins = Lists.indexed(
                counts.length,
                bin -> new Bin(starts[bin], bin < last ? starts[bin + 1] - 1 : range.max(), counts[bin]));
        int scale = variable.kind() instanceof Kind.Real real ? real.scale() : 0;
        return new AuditReport.VariableCoverage(
                variable.name(), range, scale, counts[0] > 0, counts[last] > 0, isLogarithmic(), bins);
    }
}
