package cairn.generate.shape;

import cairn.api.Range;
import cairn.input.structure.Points;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.LongStream;

/** Where points may lie. */
public record Box(Range x, Range y) {
    /** How many points fit, as far as a double can tell. */
    double cells() {
        return (width(x) + 1) * (width(y) + 1);
    }

    double shorterSide() {
        return Math.min(width(x), width(y));
    }

    static double width(Range range) {
        long exact = range.max() - range.min();
        return exact >= 0 ? (double) exact : (double) range.max() - (double) range.min();
    }

    /** The member that lies so far, from 0 to 1, through a range. */
    static long along(Range range, double share) {
        double offset = share * width(range);
        return range.clamp(
                width(range) < 0x1p62 ? range.min() + Math.round(offset) : (long) ((double) range.min() + offset));
    }

    /** Points around the centre, at these shares of a full turn and of the way to the box's inscribed ellipse. */
    Points around(double[] turns, DoubleSupplier radius) {
        long[] xs = new long[turns.length];
        long[] ys = new long[turns.length];
        for (int i = 0; i < turns.length; i++) {
            double reach = radius.getAsDouble() / 2;
            xs[i] = along(x, 0.5 + reach * StrictMath.cos(2 * Math.PI * turns[i]));
            ys[i] = along(y, 0.5 + reach * StrictMath.sin(2 * Math.PI * turns[i]));
        }
        return new Points(xs, ys);
    }

    /** Points with coordinates from 0, stretched by whole factors to fill the box, which keeps every turn. Nothing if they do not fit. */
    Optional<Points> stretch(long[] xs, long[] ys) {
        long across = (long) Math.min(0x1p62, width(x))
                / Math.max(1, LongStream.of(xs).max().orElse(0));
        long up = (long) Math.min(0x1p62, width(y))
                / Math.max(1, LongStream.of(ys).max().orElse(0));
        // A double may have rounded the width up.
        long byX = across - (across >> 40);
        long byY = up - (up >> 40);
        return across == 0 || up == 0
                ? Optional.empty()
                : Optional.of(new Points(
                        LongStream.of(xs)
                                .map(step -> x.clamp(x.min() + step * byX))
                                .toArray(),
                        LongStream.of(ys)
                                .map(step -> y.clamp(y.min() + step * byY))
                                .toArray()));
    }
}
