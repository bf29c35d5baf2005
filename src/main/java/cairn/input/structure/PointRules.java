package cairn.input.structure;

import cairn.api.Trait;
import java.util.EnumSet;
import java.util.Set;

/**
 * The conditions that a set of point traits implies.
 *
 * @param orientation 1 for counterclockwise, -1 for clockwise and 0 for either
 */
public record PointRules(boolean distinct, boolean noThreeInLine, boolean polygon, boolean convex, int orientation) {
    /** The greatest absolute coordinate for which differences fit in a long. */
    public static final long MAX_COORDINATE = 4_000_000_000_000_000_000L;

    public static PointRules of(Set<Trait> traits) {
        Set<Trait> known = EnumSet.of(Trait.DISTINCT, Trait.NO_THREE_IN_LINE, Trait.SIMPLE);
        known.addAll(Set.of(Trait.CONVEX, Trait.COUNTERCLOCKWISE, Trait.CLOCKWISE));
        if (!known.containsAll(traits) || traits.containsAll(Set.of(Trait.CLOCKWISE, Trait.COUNTERCLOCKWISE))) {
            throw new IllegalArgumentException("points cannot be " + traits + ", only " + known + ", in one direction");
        }
        int orientation = traits.contains(Trait.COUNTERCLOCKWISE) ? 1 : traits.contains(Trait.CLOCKWISE) ? -1 : 0;
        boolean convex = traits.contains(Trait.CONVEX);
        return new PointRules(
                !traits.isEmpty(),
                traits.contains(Trait.NO_THREE_IN_LINE) && !convex,
                convex || orientation != 0 || traits.contains(Trait.SIMPLE),
                convex,
                orientation);
    }

    /** The greatest number of points for which these conditions are checked. */
    public int maxPoints() {
        return noThreeInLine ? 5000 : distinct ? 2_000_000 : Integer.MAX_VALUE;
    }
}
