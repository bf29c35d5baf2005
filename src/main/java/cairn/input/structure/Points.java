package cairn.input.structure;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Exact geometry on a list of integer points. Differences of coordinates must fit in a long. */
@SuppressWarnings("ArrayRecordComponent") // Millions of points are too many to box, and lists are never compared.
public record Points(long[] x, long[] y) {

    public int size() {
        return x.length;
    }

    public long x(int point) {
        return x[point];
    }

    public long y(int point) {
        return y[point];
    }

    /** The sign of the cross product of two vectors, computed in 128 bits. */
    public static int cross(long ax, long ay, long bx, long by) {
        int high = Long.compare(Math.multiplyHigh(ax, by), Math.multiplyHigh(ay, bx));
        return Integer.signum(high != 0 ? high : Long.compareUnsigned(ax * by, ay * bx));
    }

    /** 1 if the path a, b, c turns left, -1 if it turns right, and 0 if the points are collinear. */
    public int turn(int a, int b, int c) {
        return cross(x[b] - x[a], y[b] - y[a], x[c] - x[a], y[c] - y[a]);
    }

    /** Compares two points by x, and then by y. */
    int compare(int a, int b) {
        return x[a] != x[b] ? Long.compare(x[a], x[b]) : Long.compare(y[a], y[b]);
    }

    /** The indices of the points, stably sorted by x and then by y. */
    public int[] leftToRight() {
        return IntStream.range(0, size())
                .boxed()
                .sorted(this::compare)
                .mapToInt(point -> point)
                .toArray();
    }

    /** The points at the given indices, in that order. */
    public Points select(int[] points) {
        return new Points(
                IntStream.of(points).mapToLong(this::x).toArray(),
                IntStream.of(points).mapToLong(this::y).toArray());
    }

    /** The indices of the first duplicate pair, the earlier one first. Empty if all points are distinct. */
    public List<Integer> firstDuplicate() {
        int[] order = leftToRight();
        return IntStream.range(1, size())
                .filter(i -> compare(order[i - 1], order[i]) == 0)
                .mapToObj(i -> List.of(order[i - 1], order[i]))
                .min(Comparator.comparing(pair -> pair.get(1)))
                .orElse(List.of());
    }

    /** Three collinear points among these distinct ones, or empty. O(n²): nothing much faster is known. */
    public List<Integer> collinearTriple() {
        record Direction(long x, long y) {}
        for (int last = 2; last < size(); last++) {
            Map<Direction, Integer> seen = new HashMap<>(2 * last);
            for (int point = 0; point < last; point++) {
                long dx = x[point] - x[last];
                long dy = y[point] - y[last];
                long divisor = gcd(dx, dy) * Integer.signum(compare(point, last));
                Integer earlier = seen.putIfAbsent(new Direction(dx / divisor, dy / divisor), point);
                if (earlier != null) {
                    return List.of(earlier, point, last);
                }
            }
        }
        return List.of();
    }

    /** The binary GCD (Stein's algorithm), since a division takes as long as many shifts. */
    public static long gcd(long first, long second) {
        long a = Math.abs(first);
        long b = Math.abs(second);
        if (a == 0 || b == 0) {
            return a | b;
        }
        int twos = Long.numberOfTrailingZeros(a | b);
        a >>= Long.numberOfTrailingZeros(a);
        while (b != 0) {
            long odd = b >> Long.numberOfTrailingZeros(b);
            b = Math.abs(a - odd);
            a = Math.min(a, odd);
        }
        return a << twos;
    }

    int next(int corner) {
        return (corner + 1) % size();
    }

    int previous(int corner) {
        return (corner + size() - 1) % size();
    }

    /** The {@link #turn} at one corner of the polygon through these points. */
    public int turnAt(int corner) {
        return turn(previous(corner), corner, next(corner));
    }

    /** For a simple polygon, 1 if it runs counterclockwise and -1 if not. */
    public int orientation() {
        return turnAt(IntStream.range(0, size()).reduce(0, (a, b) -> compare(a, b) <= 0 ? a : b));
    }

    /** The winding number of a polygon that always turns the same way. */
    public long windings() {
        return IntStream.range(0, size())
                .filter(corner -> compare(corner, previous(corner)) < 0 && compare(corner, next(corner)) < 0)
                .count();
    }
}
