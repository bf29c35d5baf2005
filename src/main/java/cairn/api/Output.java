package cairn.api;

/** A case being written. Only cairn implements this, and it may gain methods. */
public interface Output {
    /** Writes an integer, after a space unless it starts a line. */
    void number(long value);

    /** Writes a line end. */
    void endLine();

    /** Writes integers and a line end. */
    default void line(long... values) {
        for (long value : values) {
            number(value);
        }
        endLine();
    }
}
