package cairn.exec.source;

import java.util.Locale;

/**
 * The kinds of source that cairn has code for: to find their other files, explain their errors, mutate them, or wrap
 * them for another judge. Several rows of the table of {@link Language}s may share one, as Python and PyPy do.
 */
public enum Syntax {
    C,
    CPP,
    JAVA,
    PYTHON,
    PASCAL,
    RUST,
    GO,
    /** A language that is only compiled and run, as its row says. */
    OTHER;

    public boolean isCFamily() {
        return this == C || this == CPP;
    }

    /** The name that the table of languages gives this syntax, and its usual row. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
