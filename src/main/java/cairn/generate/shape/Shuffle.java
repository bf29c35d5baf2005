package cairn.generate.shape;

import cairn.api.Dice;

/** Fisher-Yates on primitive arrays, which {@link Dice#shuffled} would have to box. */
final class Shuffle {
    private Shuffle() {}

    static int[] permutation(int n, Dice dice) {
        int[] order = new int[n];
        for (int i = 0; i < n; i++) {
            int j = dice.below(i + 1);
            order[i] = order[j];
            order[j] = i;
        }
        return order;
    }

    static long[] inPlace(long[] row, Dice dice) {
        for (int i = row.length - 1; i > 0; i--) {
            swap(row, i, dice.below(i + 1));
        }
        return row;
    }

    static void swap(long[] row, int i, int j) {
        long held = row[i];
        row[i] = row[j];
        row[j] = held;
    }
}
