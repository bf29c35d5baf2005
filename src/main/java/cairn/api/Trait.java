package cairn.api;

/** What is promised of a row, an index, a tree or a graph. Later releases may add constants. */
public enum Trait {
    /** No value stands twice in the row. */
    DISTINCT,
    /** No value of the row is below the one before it. */
    SORTED,
    /** No edge is a loop, and no two edges are the same. */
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
    FROM_ZERO
}
