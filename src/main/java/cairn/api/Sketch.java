package cairn.api;

/**
 * The output of a custom generator, with helpers that return random rows, words, trees and graphs. cairn picks their
 * shapes, and varies them from case to case. The helpers write nothing. Only cairn implements this, and it may gain
 * methods.
 */
public interface Sketch extends Output {
    /** A variable's limits for this case, which a subtask or {@code --limit} may have changed. */
    Range range(Variable variable);

    /** Returns numbers in {@code min..max}. The traits may be {@link Trait#DISTINCT} and {@link Trait#SORTED}. */
    long[] anyRow(int length, long min, long max, Trait... traits);

    /** Returns {@code length} characters from an alphabet such as {@code a-z}. */
    String anyWord(int length, String alphabet);

    /**
     * Returns the edges of a tree, each as its two vertices. With {@link Trait#PARENTS_FIRST}, edge i is (parent,
     * child), and its child is the root's number plus i + 1.
     */
    long[][] anyTree(int vertices, Trait... traits);

    /** Returns the edges of a graph, each as its two vertices. The traits are those of {@link Spec#graph}. */
    long[][] anyGraph(int vertices, int edges, Trait... traits);
}
