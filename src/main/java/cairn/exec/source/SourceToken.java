package cairn.exec.source;

/**
 * A token of a source, starting at the offset {@code from}. Comments and whitespace are not tokens.
 *
 * @param directive the number, from 1, of the preprocessor directive that holds the token, or 0
 */
public record SourceToken(Type type, String text, int from, int directive) {
    public enum Type {
        NAME,
        NUMBER,
        STRING,
        OPERATOR
    }

    public int to() {
        return from + text.length();
    }
}
