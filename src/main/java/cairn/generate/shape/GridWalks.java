package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;

/** Searches over a grid whose cells are numbered row by row. */
final class GridWalks {
    private static final int[] DOWN = {0, 1, 0, -1};
    private static final int[] RIGHT = {1, 0, -1, 0};

    private GridWalks() {}

    /** The cells that a random depth-first search digs from the corner, two at a step. They form a tree. */
    static boolean[] maze(int height, int width, Dice dice) {
        boolean[] dug = new boolean[height * width];
        int[] stack = new int[((height + 1) / 2) * ((width + 1) / 2)];
        int[] choices = new int[DOWN.length];
        dug[0] = true;
        int size = 1;
        while (size > 0) {
            int cell = stack[size - 1];
            int count = 0;
            for (int way = 0; way < DOWN.length; way++) {
                int next = step(cell, way, 2, height, width);
                if (next >= 0 && !dug[next]) {
                    choices[count++] = next;
                }
            }
            if (count == 0) {
                size--;
            } else {
                int next = choices[dice.below(count)];
                dug[(cell + next) / 2] = true;
                dug[next] = true;
                stack[size++] = next;
            }
        }
        return dug;
    }

    /** A letter's index for each cell. Regions grow from random seeds, at a random cell of their border each time. */
    static int[] regions(int height, int width, int letters, Dice dice) {
        int[] letterAt = new int[height * width];
        Arrays.fill(letterAt, -1);
        int[] border = new int[letterAt.length];
        int size = 0;
        for (int seeds = 2 + (int) StrictMath.sqrt(letterAt.length) / 2; seeds > 0; seeds--) {
            int cell = dice.below(letterAt.length);
            if (letterAt[cell] < 0) {
                letterAt[cell] = seeds < letters ? dice.below(letters) : seeds % letters;
                border[size++] = cell;
            }
        }
        while (size > 0) {
            int at = dice.below(size);
            int cell = border[at];
            border[at] = border[--size];
            for (int way = 0; way < DOWN.length; way++) {
                int next = step(cell, way, 1, height, width);
                if (next >= 0 && letterAt[next] < 0) {
                    letterAt[next] = letterAt[cell];
                    border[size++] = next;
                }
            }
        }
        return letterAt;
    }

    /** The open cells that can be reached from the start, nearest first. */
    static int[] byDistance(char[] cells, int width, char open, int start) {
        int height = cells.length / width;
        boolean[] seen = new boolean[cells.length];
        int[] queue = new int[cells.length];
        queue[0] = start;
        seen[start] = true;
        int size = 1;
        for (int head = 0; head < size; head++) {
            for (int way = 0; way < DOWN.length; way++) {
                int next = step(queue[head], way, 1, height, width);
                if (next >= 0 && !seen[next] && cells[next] == open) {
                    seen[next] = true;
                    queue[size++] = next;
                }
            }
        }
        return Arrays.copyOf(queue, size);
    }

    /** The cell so far away, or -1 outside the grid. */
    private static int step(int cell, int way, int length, int height, int width) {
        int row = cell / width + length * DOWN[way];
        int column = cell % width + length * RIGHT[way];
        return row < 0 || row >= height || column < 0 || column >= width ? -1 : row * width + column;
    }
}
