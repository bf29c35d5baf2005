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
}
