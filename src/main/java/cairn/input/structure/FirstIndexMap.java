package cairn.input.structure;

import cairn.api.Range;

/** Where each of some numbers first stood. Unless they fill much of their range, it grows as they come. */
public final class FirstIndexMap {
    /** A file cannot be made to collide under a multiplier that it cannot know. No result depends on it. */
    private static final long SALT = System.nanoTime();

    private final long min;
    private final boolean dense;
    private long[] keys = {};

    /** Each place plus 1, or 0 where there is none. For a dense range, by the number itself. */
    private int[] indices;

    private int size;

    public FirstIndexMap(Range range, int expected) {
        long span = range.max() - range.min();
        this.min = range.min();
        this.dense = span >= 0 && span <= 2L * expected;
        this.indices = new int[dense ? (int) span + 1 : 16];
        if (!dense) {
            keys = new long[indices.length];
        }
    }

    /** The earlier place of the number, or -1 if this is its first. */
    public int putIfAbsent(long number, int place) {
        if (!dense && 4L * size >= 3L * indices.length) {
            grow();
        }
        int at = dense ? (int) (number - min) : bucketOf(number);
        if (indices[at] == 0) {
            indices[at] = place + 1;
            size++;
            if (!dense) {
                keys[at] = number;
            }
            return -1;
        }
        return indices[at] - 1;
    }

    private int bucketOf(long number) {
        long mixed = (number + SALT) * 0x9E3779B97F4A7C15L;
        int at = (int) (((mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L) >>> 33) & (indices.length - 1);
        while (indices[at] != 0 && keys[at] != number) {
            at = (at + 1) & (indices.length - 1);
        }
        return at;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldPlaces = indices;
        keys = new long[2 * oldKeys.length];
        indices = new int[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldPlaces[i] != 0) {
                int at = bucketOf(oldKeys[i]);
                keys[at] = oldKeys[i];
                indices[at] = oldPlaces[i];
            }
        }
    }
}
