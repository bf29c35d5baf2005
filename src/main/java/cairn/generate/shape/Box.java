package cairn.generate.shape;

import cairn.api.Range;
import cairn.input.structure.Points;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.LongStream;

/** The axis-aligned rectangle in which points may lie. */
public record Box(Range x, Range y) {
    /** The number of lattice points in the box, to a double's precision. */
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

    /** The value at a fraction, from 0 to 1, of the way through a range. */
    static long along(Range range, double share) {
        double offset = share * width(range);
        return range.clamp(
                width(range) < 0x1p62 ? range.min() + Math.round(offset) : (long) ((double) range.min() + offset));
    }

    /** Points around the centre, with angles as fractions of a turn and radii as fractions of the inscribed ellipse's. */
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

    /** Scales points with coordinates from 0 by integers, which keeps orientations, to fill the box. Empty if too large. */
    Optional<Points> stretch(long[] xs, long[] ys) {
        return stretch(xs, x).flatMap(across -> stretch(ys, y).map(up -> new Points(across, up)));
    }

    private static Optional<long[]> stretch(long[] steps, Range range) {
        long last = Math.max(1, LongStream.of(steps).max().orElse(0));
        long fitting = (long) Math.min(0x1p62, width(range)) / last;
        // A double may have rounded the width up.
        long factor = fitting - (fitting >> 40);
        LongStream scaled = LongStream.of(steps).map(step -> range.clamp(range.min() + step * factor));
        return fitting == 0 ? Optional.empty() : Optional.of(scaled.toArray());
    }
}
