package cairn.audit;

import cairn.api.Range;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** How a variable's values spread between its bounds. Each bound has a bin of its own. */
final class Histogram {
    private static final int INNER_BINS = 24;

    final Range range;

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

    /** Whether the bins widen by a constant factor, as they do for a wide range of natural numbers. */
    boolean isLogarithmic() {
        return range.min() >= 0 && range.max() - range.min() > 1000;
    }

    void add(long value) {
        counts[binOf(value)]++;
    }

    /** How many values have fallen into the same bin as this one. */
    long count(long value) {
        return counts[binOf(value)];
    }

    private int binOf(long value) {
        int found = Arrays.binarySearch(starts, value);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    void addAll(Histogram other) {
        Arrays.setAll(counts, bin -> counts[bin] + other.counts[bin]);
    }

    List<AuditReport.Bin> bins() {
        return IntStream.range(0, starts.length)
                .mapToObj(bin -> new AuditReport.Bin(
                        starts[bin], bin + 1 < starts.length ? starts[bin + 1] - 1 : range.max(), counts[bin]))
                .toList();
    }
}
