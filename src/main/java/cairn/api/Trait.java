package cairn.api;

/** What is promised of a row, an index, a tree, a graph or some points. Later releases may add constants. */
public enum Trait {
    /** No value stands twice in the row, or no point twice. */
    DISTINCT,
    /** No value of the row is below the one before it, or no edge names its higher vertex first. */
    SORTED,
    /** No edge is a loop, and no two edges are the same. Of points: they are the corners of a polygon that does not touch itself. */
    SIMPLE,
    /** No edge is a loop. */
    LOOPLESS,
    /** There is a way between any two vertices, if edges may be taken in either direction. */
    CONNECTED,
    /** An edge leads from its first vertex to its second. */
    DIRECTED,
    /** There is no cycle. */
    ACYCLIC,
    /** In a tree given as a row of parents, each parent has a lower number than its child. */
    PARENTS_FIRST,
    /** Positions or vertices are numbered from 0, not from 1. */
    FROM_ZERO,
    /** The points are the corners of a strictly convex polygon, in order. */
    CONVEX,
    /** The points are the corners of a simple polygon, in counterclockwise order. */
    COUNTERCLOCKWISE,
    /** The points are the corners of a simple polygon, in clockwise order. */
    CLOCKWISE,
    /** The points differ, and no three of them lie on one line. */
    NO_THREE_IN_LINE
}
