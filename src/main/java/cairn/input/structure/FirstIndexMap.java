package cairn.input.structure;

import cairn.api.Range;

/** Maps each number to the index of its first occurrence: by array if the range is dense, or else by hashing. */
public final class FirstIndexMap {
    /** An unpredictable salt, so that no file can force hash collisions. No result depends on it. */
    private static final long SALT = System.nanoTime();

    private final long min;
    private final boolean dense;
    private long[] keys;

    /** Each index plus 1, or 0 for an empty bucket. For a dense range, a number's bucket is its offset in the range. */
    private int[] indices;

    private int size;

    public FirstIndexMap(Range range, int expected) {
        long span = range.max() - range.min();
        this.min = range.min();
        this.dense = span >= 0 && span <= 2L * expected;
        this.indices = new int[dense ? (int) span + 1 : 16];
        this.keys = new long[dense ? 0 : indices.length];
    }

    /** Returns the index of the number's earlier occurrence, or stores this one and returns -1. */
    public int putIfAbsent(long number, int index) {
        if (!dense && 4L * size >= 3L * indices.length) {
            grow();
        }
        int bucket = dense ? (int) (number - min) : bucketOf(number);
        if (indices[bucket] == 0) {
            indices[bucket] = index + 1;
            size++;
            if (!dense) {
                keys[bucket] = number;
            }
            return -1;
        }
        return indices[bucket] - 1;
    }

    private int bucketOf(long number) {
        long mixed = (number + SALT) * 0x9E3779B97F4A7C15L;
        int bucket = (int) (((mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L) >>> 33) & (indices.length - 1);
        while (indices[bucket] != 0 && keys[bucket] != number) {
            bucket = (bucket + 1) & (indices.length - 1);
        }
        return bucket;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldIndices = indices;
        keys = new long[2 * oldKeys.length];
        indices = new int[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldIndices[i] != 0) {
                int bucket = bucketOf(oldKeys[i]);
                keys[bucket] = oldKeys[i];
                indices[bucket] = oldIndices[i];
            }
        }
    }
}
