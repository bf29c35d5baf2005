package cairn.exec.source;

/**
 * A piece of a source. Comments and blanks are none.
 *
 * @param directive which line of the preprocessor it is part of, from 1, or 0
 */
public record SourceToken(Type type, String text, int from, int directive) {
    public enum Type {
        NAME,
        NUMBER,
        STRING,
        SIGN
    }

    public int to() {
        return from + text.length();
    }
}
