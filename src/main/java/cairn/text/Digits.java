package cairn.text;

/** Arithmetic on eight ASCII bytes at once. In a word, the lowest byte is the first in the file. */
final class Digits {
    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};
    private static final long ZEROS = 0x3030303030303030L;

    private Digits() {}

    /** How many bytes at the start of the word are digits, from 0 to 8. */
    static int count(long word) {
        // After the xor a digit is 0..9. Anything else has its top bit set, or gains it when 0x76 is added.
        // A carry can only spoil bytes after the first that is no digit.
        long x = word ^ ZEROS;
        long notDigits = ((x + 0x7676767676767676L) | x) & 0x8080808080808080L;
        return Long.numberOfTrailingZeros(notDigits) >>> 3;
    }

    /** The number written as {@code prefix} followed by the word's first {@code count} digits. */
    static long append(long prefix, long word, int count) {
        // Shifting the digits to the end pads them with leading zeros. Two shifts, since one by 64 would do nothing.
        int half = 32 - 4 * count;
        long x = (word ^ ZEROS) << half << half;
        // Each multiplication joins neighbours: eight digits into four pairs, two quadruples, and one number.
        x = ((x * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        x = ((x * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        x = (x * (1 + (10_000L << 32))) >>> 32;
        return prefix * POWERS_OF_TEN[count] + x;
    }
}
