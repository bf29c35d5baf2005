package cairn.problem.output;

/**
 * How closely an output must match. Tokens are always compared.
 *
 * @param exactLayout whether the blanks must match too
 * @param formFeedsSplit whether form feeds and vertical tabs are blanks, as they are to Kattis but not to testlib
 * @param tolerance how far a number may be off; 0 compares numbers as text
 * @param relative the same as a share of the jury's number. Either is enough
 */
public record Comparison(
        boolean ignoreCase, boolean exactLayout, boolean formFeedsSplit, double tolerance, double relative) {
    public static final Comparison TOKENS = new Comparison(false, false);

    public Comparison(boolean ignoreCase, boolean exactLayout) {
        this(ignoreCase, exactLayout, false, 0, 0);
    }

    public Comparison inAnyLayout() {
        return new Comparison(ignoreCase, false, formFeedsSplit, tolerance, relative);
    }
}
