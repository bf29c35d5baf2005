package cairn.api;

/** What one case holds. Only cairn implements this, and it may gain methods. */
public interface Values {
    /** A variable's latest value. For a word that is its length, and for a tag its position among its words. */
    long get(Variable variable);

    /** The latest value of a real. */
    double getReal(Variable variable);

    /** The latest word, tag or long integer, as it is written. */
    String getWord(Variable variable);

    /** All of a variable's values, in order. For a tree or graph, those are the numbers of its lines or of its row. */
    long[] all(Variable variable);

    /** All the values of a real, in order. */
    double[] allReals(Variable variable);

    /** All of a variable's words, in order. For a grid, those are its rows. */
    String[] allWords(Variable variable);

    /** Whether the edges of a tree or graph that were read by {@link Input#edges} lead from one vertex to another. */
    boolean reaches(Variable graph, long from, long to);
}
