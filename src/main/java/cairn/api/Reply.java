package cairn.api;

/**
 * Reads an output token by token for a checker, like testlib's {@code ouf}. A method that finds an error rejects the
 * output and does not return. The parameter {@code what} names the token in messages, as in "the winner". Only cairn
 * implements this, and it may gain methods.
 */
public interface Reply {
    /** Reads tokens that must equal those of {@code text}. */
    void expect(String what, String text);

    /** Reads any token. */
    String word(String what);

    /** Reads a plain integer in {@code min..max}. */
    long number(String what, long min, long max);

    /** Rejects the output with the message {@code fault} unless the condition holds. */
    void require(boolean holds, String fault);

    /** Reads a finite decimal number, with or without an exponent. */
    double real(String what);

    /** Consumes the next token if it equals {@code token}, such as "IMPOSSIBLE", and returns whether it did. */
    boolean skip(String token);

    /** True if there is another token. */
    boolean hasNext();
}
