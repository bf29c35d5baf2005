package cairn.mutation;

/**
 * A piece of a source. Comments and blanks are none.
 *
 * @param directive which line of the preprocessor it is part of, from 1, or 0
 */
record Token(Type type, String text, int from, int line, int directive) {
    enum Type {
        NAME,
        NUMBER,
        STRING,
        SIGN
    }

    int to() {
        return from + text.length();
    }
}
