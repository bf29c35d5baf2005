package cairn.text;

/**
 * How closely an output must match. Tokens are always compared.
 *
 * @param exactLayout whether the blanks must match too
 * @param formFeedsSplit whether form feeds and vertical tabs are blanks, as they are to Kattis but not to testlib
 */
public record Comparison(boolean ignoreCase, boolean exactLayout, boolean formFeedsSplit) {
    public static final Comparison TOKENS = new Comparison(false, false);

    public Comparison(boolean ignoreCase, boolean exactLayout) {
        this(ignoreCase, exactLayout, false);
    }
}
