package cairn.games;

/** The brute-force solution of {@link StoneGame}: a box's value is the mex of the values one move away. */
final class StoneOracle {
    /** The work for a box is proportional to its free room. A case with this much room in total is quick to solve. */
    private static final long MAX_QUICK_ROOM = 2000;

    private StoneOracle() {}

    static boolean isQuick(Boxes boxes) {
        long room = 0;
        for (int i = 0; i < boxes.count() && room <= MAX_QUICK_ROOM; i++) {
            room += boxes.size(i) - boxes.stones(i);
        }
        return room <= MAX_QUICK_ROOM;
    }

    static boolean wins(Boxes boxes) {
        return boxes.xor((size, stones) -> valuesByRoom(size, (int) (size - stones))[(int) (size - stones)]) != 0;
    }

    /** The values of a box of this size with 0, 1, ... {@code mostRoom} free places. */
    static int[] valuesByRoom(long size, int maxRoom) {
        int[] values = new int[maxRoom + 1];
        // How often each value occurs among the positions one move away, values[nearest..room - 1].
        int[] inReach = new int[maxRoom + 2];
        int nearest = 0;
        int mex = 0;
        for (int room = 1; room <= maxRoom; room++) {
            long stones = size - room;
            long maxAdded = stones >= room ? room : stones * stones;
            inReach[values[room - 1]]++;
            for (; nearest < room - maxAdded; nearest++) {
                if (--inReach[values[nearest]] == 0) {
                    mex = Math.min(mex, values[nearest]);
                }
            }
            while (inReach[mex] > 0) {
                mex++;
            }
            values[room] = mex;
        }
        return values;
    }
}
