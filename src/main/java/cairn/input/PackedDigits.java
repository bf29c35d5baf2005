package cairn.input;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Parses eight ASCII digits at once in a 64-bit word (SWAR). The lowest byte of a word is the first in the file. */
final class PackedDigits {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    static final long[] POWERS_OF_TEN = new long[19];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < POWERS_OF_TEN.length; i++) {
            POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
        }
    }

    private PackedDigits() {}

    /** Loads eight bytes, and maps each ASCII digit to its value from 0 to 9. */
    static long load(byte[] bytes, int index) {
        return (long) WORDS.get(bytes, index) ^ 0x3030303030303030L;
    }

    /** How many bytes at the start of the word are digits, from 0 to 8. */
    static int leadingDigits(long word) {
        return Long.numberOfTrailingZeros(nonDigitBits(word)) >>> 3;
    }

    static boolean allDigits(long word) {
        return nonDigitBits(word) == 0;
    }

    /**
     * Sets the top bit of each byte that is not a digit: such a byte has it already, or gains it when 0x76 is added. A
     * carry can only corrupt the bytes after the first non-digit.
     */
    private static long nonDigitBits(long word) {
        return ((word + 0x7676767676767676L) | word) & 0x8080808080808080L;
    }

    /** The value of eight digits. Each multiplication combines neighbours: into pairs, then fours, then all eight. */
    static long value(long word) {
        long pairs = ((word * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        long quadruples = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (quadruples * (1 + (10_000L << 32))) >>> 32;
    }

    /** The number written as {@code prefix} followed by the word's first {@code count} digits, from 0 to 7. */
    static long append(long prefix, long word, int count) {
        // Shifting the digits to the end pads them with leading zeros. Two shifts, since one by 64 would do nothing.
        return prefix * POWERS_OF_TEN[count] + value(word << 8 << (56 - 8 * count));
    }
}
