package cairn.api;

/** The values of one case, by variable. Only cairn implements this, and it may gain methods. */
public interface Values {
    /** A variable's latest value. For a word that is its length, and for a tag the index of its word. */
    long get(Variable variable);

    /** The latest value of a real. */
    double getReal(Variable variable);

    /** The latest word, tag or big integer, as it is written. */
    String getWord(Variable variable);

    /** All of a variable's values, in order. For a tree or graph, its edges' endpoints or its row of parents. */
    long[] all(Variable variable);

    /** All the values of a real, in order. */
    double[] allReals(Variable variable);

    /** All of a variable's words, in order. For a grid, those are its rows. */
    String[] allWords(Variable variable);

    /** True if there is a path between two vertices of a tree or graph that was read by {@link Input#edges}. */
    boolean reaches(Variable graph, long from, long to);
}
