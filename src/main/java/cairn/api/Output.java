package cairn.api;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes the values of a case. Only cairn implements this, and it may gain methods. */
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

    /** Writes a word, after a space unless it starts a line. For an empty word, nothing is written. */
    void word(String word);

    /** Writes a real with exactly {@code decimals} decimal places. */
    default void real(double value, int decimals) {
        word(BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString());
    }

    /** Writes text and a line end. */
    default void line(String text) {
        word(text);
        endLine();
    }
}
