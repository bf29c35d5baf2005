package cairn.api;

/**
 * A case being drawn, with cairn's rows, words, trees and graphs at hand. cairn picks their shapes, and varies them from
 * case to case. Asking for one writes nothing. Only cairn implements this, and it may gain methods.
 */
public interface Sketch extends Output {
    /** A variable's limits for this case, which a subtask or {@code --limit} may have changed. */
    Range range(Variable variable);

    /** So many numbers in {@code min..max}, which may be {@link Trait#DISTINCT} and {@link Trait#SORTED}. */
    long[] anyRow(int length, long min, long max, Trait... traits);

    /** So many letters of an alphabet such as {@code a-z}. */
    String anyWord(int length, String alphabet);

    /** The edges of a tree, each as its two vertices. With {@link Trait#PARENTS_FIRST}, edge i leads from a parent to the vertex i + 1 after the root. */
    long[][] anyTree(int vertices, Trait... traits);

    /** The edges of a graph with the traits that {@code graph} takes in a spec, each as its two vertices. */
    long[][] anyGraph(int vertices, int edges, Trait... traits);
}
