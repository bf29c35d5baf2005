package cairn.api;

/** A guaranteed property of a row, an index, a tree, a graph or a set of points. Later releases may add constants. */
public enum Trait {
    /** The values of the row, or the points, are all different. */
    DISTINCT,
    /** The row is non-decreasing, or each edge lists its lower vertex first. */
    SORTED,
    /** The graph has no self-loops or parallel edges, or the points form a simple polygon. */
    SIMPLE,
    /** The graph has no self-loops. */
    LOOPLESS,
    /** The graph is connected, ignoring the direction of edges. */
    CONNECTED,
    /** Each edge leads from its first vertex to its second. */
    DIRECTED,
    /** The graph has no cycle. */
    ACYCLIC,
    /** In a tree given as a row of parents, each parent has a lower number than its child. */
    PARENTS_FIRST,
    /** Indices or vertices are numbered from 0, not from 1. */
    FROM_ZERO,
    /** The points are the corners of a strictly convex polygon, in order. */
    CONVEX,
    /** The points are the corners of a simple polygon, in counterclockwise order. */
    COUNTERCLOCKWISE,
    /** The points are the corners of a simple polygon, in clockwise order. */
    CLOCKWISE,
    /** The points are all different, and no three are collinear. */
    NO_THREE_IN_LINE
}
