package cairn.text;

/** How closely an output must match. Tokens are always compared; {@code exactLayout} also demands the blanks. */
public record Comparison(boolean ignoreCase, boolean exactLayout) {
    public static final Comparison TOKENS = new Comparison(false, false);
}
