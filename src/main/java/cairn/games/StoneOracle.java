package cairn.games;

/** Values a box by the definition: the least number that is not the value of a position one move away. */
final class StoneOracle {
    /** The work for a box is its free room. This much in a case is quick. */
    private static final long QUICK_ROOM = 2000;

    private StoneOracle() {}

    static boolean isQuick(Boxes boxes) {
        long room = 0;
        for (int i = 0; i < boxes.count() && room <= QUICK_ROOM; i++) {
            room += boxes.size(i) - boxes.stones(i);
        }
        return room <= QUICK_ROOM;
    }

    static boolean wins(Boxes boxes) {
        return boxes.xor((size, stones) -> valuesByRoom(size, (int) (size - stones))[(int) (size - stones)]) != 0;
    }

    /** The values of a box of this size with 0, 1, ... {@code mostRoom} free places. */
    static int[] valuesByRoom(long size, int mostRoom) {
        int[] values = new int[mostRoom + 1];
        // How often each value stands among the positions within reach, values[nearest..room - 1].
        int[] inReach = new int[mostRoom + 2];
        int nearest = 0;
        int mex = 0;
        for (int room = 1; room <= mostRoom; room++) {
            long stones = size - room;
            long mostAdded = stones >= room ? room : stones * stones;
            inReach[values[room - 1]]++;
            for (; nearest < room - mostAdded; nearest++) {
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
