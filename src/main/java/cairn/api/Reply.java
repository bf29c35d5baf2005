package cairn.api;

/**
 * An output being checked, token by token. A method that finds a fault rejects the output and does not return. In each,
 * {@code what} names the token for messages, as in "the winner". Only cairn implements this, and it may gain methods.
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

    /** Passes the next token if it is this one, as for an answer such as {@code IMPOSSIBLE}, and returns whether it was. */
    boolean skip(String token);

    /** Whether there is another token. */
    boolean hasNext();
}
