package cairn.api;

/**
 * Options for a test that cairn generates. By default, sizes are as large as possible and other values are uniform.
 * Only cairn implements this, and it may gain methods.
 */
public interface DrawnTest {
    /** Sets these variables to their upper bounds. */
    DrawnTest largest(Variable... variables);

    /** Sets these variables to their lower bounds. */
    DrawnTest smallest(Variable... variables);

    /** Keeps the variable within {@code min..max}. For a word, this limits its length. */
    DrawnTest limit(Variable variable, long min, long max);

    /** Gives the variable a shape, such as "path" for a tree, "descending" for a row, or one of a tag's words. */
    DrawnTest shape(Variable variable, String shape);
}
