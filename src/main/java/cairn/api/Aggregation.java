package cairn.api;

/** How a subtask's points follow from those of its parts, which are its tests or other subtasks. */
public enum Aggregation {
    /** The least that any part earns. One wrong test costs all the points. */
    MIN,
    /** The most that any part earns. */
    MAX,
    /** What the parts earn together. */
    SUM,
    /** What the parts earn together, up to and including the first in which a test earns nothing. */
    SUM_UNTIL_ZERO,
    /** All the points if every test is wholly right. A checker's partial points count for nothing. */
    ALL,
    /** For a subtask with no points, as UOJ's extra tests: a solution that earns everything else loses 3% unless it passes them. */
    EXTRA;

    /** True if the parts share the points, and false if each part stands for all of them. */
    public boolean isSum() {
        return this == SUM || this == SUM_UNTIL_ZERO;
    }
}
