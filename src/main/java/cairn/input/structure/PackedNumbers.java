package cairn.input.structure;

import java.util.Arrays;

/** A growing array of longs, stored as bytes or ints while they fit, to keep a recorded case small. */
public final class PackedNumbers {
    private static final byte[] NO_BYTES = {};
    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    /** Only one of the three arrays is in use at a time. */
    private byte[] bytes = new byte[8];

    private int[] ints = NO_INTS;
    private long[] longs = NO_LONGS;

    public long get(int at) {
        return at < bytes.length ? bytes[at] : at < ints.length ? ints[at] : longs[at];
    }

    /** Sets an element, or the one after the last. */
    public void set(int at, long number) {
        if (at < bytes.length && number == (byte) number) {
            bytes[at] = (byte) number;
        } else if (at < ints.length && number == (int) number) {
            ints[at] = (int) number;
        } else if (at < longs.length) {
            longs[at] = number;
        } else {
            makeRoom(at, number);
            set(at, number);
        }
    }

    private void makeRoom(int at, long number) {
        int length = bytes.length + ints.length + longs.length;
        int wanted = at < length ? length : length + length / 2;
        if (bytes.length > 0 && number == (byte) number) {
            bytes = Arrays.copyOf(bytes, wanted);
        } else if (longs.length == 0 && number == (int) number) {
            int[] wider = Arrays.copyOf(ints, wanted);
            for (int i = 0; i < bytes.length; i++) {
                wider[i] = bytes[i];
            }
            bytes = NO_BYTES;
            ints = wider;
        } else {
            long[] wider = Arrays.copyOf(longs, wanted);
            for (int i = longs.length; i < length; i++) {
                wider[i] = get(i);
            }
            bytes = NO_BYTES;
            ints = NO_INTS;
            longs = wider;
        }
    }
}
