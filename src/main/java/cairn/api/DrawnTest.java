package cairn.api;

/**
 * Steers a test that cairn draws. What is not steered is as large as it can be if it is a size, and uniform if not. Only
 * cairn implements this, and it may gain methods.
 */
public interface DrawnTest {
    /** These variables take their greatest values. */
    DrawnTest largest(Variable... variables);

    /** These variables take their least values. */
    DrawnTest smallest(Variable... variables);

    /** The variable stays within {@code min..max}. For a word, that is its length. */
    DrawnTest limit(Variable variable, long min, long max);

    /** The variable takes a shape, such as {@code "path"} for a tree, {@code "descending"} for a row, or a tag's word. */
    DrawnTest shape(Variable variable, String shape);
}
