package cairn.input.structure;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds a self-intersection of a polygon by the Shamos-Hoey sweep: just before the leftmost intersection, its two sides
 * are neighbours among those that the sweep line crosses. Side i leads from corner i to the next.
 */
public final class PolygonSweep {
    private final Points corners;
    private final NavigableSet<Integer> active = new TreeSet<>(this::compare);

    /** The first two sides that were found to touch. */
    private List<Integer> touching = List.of();

    private PolygonSweep(Points corners) {
        this.corners = corners;
    }

    /** Two sides that share more than their common corner, or empty. There must be at least 3 corners, all distinct. */
    public static List<Integer> touchingSides(Points corners) {
        PolygonSweep sweep = new PolygonSweep(corners);
        int[] order = corners.leftToRight();
        for (int i = 0; i < order.length && sweep.touching.isEmpty(); i++) {
            sweep.visit(order[i]);
        }
        return sweep.touching;
    }

    private void visit(int corner) {
        List<Integer> sides = List.of(corners.previous(corner), corner);
        for (int side : sides) {
            if (right(side) == corner) {
                check(active.lower(side), active.higher(side));
                active.remove(side);
            }
        }
        for (int side : sides) {
            if (left(side) == corner) {
                check(active.lower(side), side);
                check(side, active.higher(side));
                active.add(side);
            }
        }
    }

    private int left(int side) {
        return corners.compare(side, corners.next(side)) < 0 ? side : corners.next(side);
    }

    private int right(int side) {
        return side + corners.next(side) - left(side);
    }

    /** Orders two sides from bottom to top, at the x where the later one starts. */
    private int compare(int a, int b) {
        if (corners.compare(left(a), left(b)) < 0) {
            return -compare(b, a);
        }
        int atStart = sideOf(b, left(a));
        int order = atStart != 0 ? atStart : sideOf(b, right(a));
        return order != 0 ? order : Integer.compare(a, b);
    }

    private int sideOf(int side, int corner) {
        return corners.turn(left(side), right(side), corner);
    }

    private void check(@Nullable Integer a, @Nullable Integer b) {
        if (touching.isEmpty() && a != null && b != null && touch(a, b)) {
            touching = List.of(Math.min(a, b), Math.max(a, b));
        }
    }

    private boolean touch(int a, int b) {
        return (sideOf(a, left(b)) * sideOf(a, right(b)) < 0 && sideOf(b, left(a)) * sideOf(b, right(a)) < 0)
                || contains(a, left(b))
                || contains(a, right(b))
                || contains(b, left(a))
                || contains(b, right(a));
    }

    /** True if a corner lies strictly inside a side. */
    private boolean contains(int side, int corner) {
        return corners.compare(left(side), corner) < 0
                && corners.compare(corner, right(side)) < 0
                && sideOf(side, corner) == 0;
    }
}
