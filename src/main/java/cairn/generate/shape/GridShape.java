package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** The shapes of a grid of characters. */
public enum GridShape {
    UNIFORM("uniform cells"),
    EMPTY("an empty grid"),
    FULL("a grid of walls"),
    SPARSE("few obstacles"),
    MEDIUM("some obstacles"),
    DENSE("mostly obstacles"),
    STRIPES("stripes"),
    CHECKERED("a checkerboard"),
    BLOBS("regions of one letter"),
    SNAKE("one winding corridor"),
    MAZE("a maze");

    private static final int[] DOWN = {0, 1, 0, -1};
    private static final int[] RIGHT = {1, 0, -1, 0};

    public final String description;

    GridShape(String description) {
        this.description = description;
    }

    /** Draws a grid of {@code alphabet}, in which each character of {@code once} also appears exactly once. */
    public String[] draw(int height, int width, String alphabet, String once, Dice dice) {
        char[] cells = new char[height * width];
        if (cells.length > 0) {
            // Without other characters, those that appear once cover the whole grid.
            String free = alphabet.isEmpty() ? "." : alphabet;
            IntBinaryOperator letterAt = pattern(height, width, free, dice);
            for (int i = 0; i < cells.length; i++) {
                cells[i] = (char) letterAt.applyAsInt(i / width, i % width);
            }
            if (!once.isEmpty()) {
                place(once, cells, width, open(free), dice);
            }
        }
        String[] rows = new String[height];
        Arrays.setAll(rows, row -> new String(cells, row * width, width));
        return rows;
    }

    private IntBinaryOperator pattern(int height, int width, String alphabet, Dice dice) {
        char open = open(alphabet);
        String others = alphabet.length() == 1 ? alphabet : alphabet.replace(String.valueOf(open), "");
        char wall = others.contains("#") ? '#' : others.charAt(0);
        return switch (this) {
            case UNIFORM -> (row, column) -> any(alphabet, dice);
            case EMPTY -> (row, column) -> open;
            case FULL -> (row, column) -> wall;
            case SPARSE -> (row, column) -> dice.below(100) < 5 ? any(others, dice) : open;
            case MEDIUM -> (row, column) -> dice.below(100) < 30 ? any(others, dice) : open;
            case DENSE -> (row, column) -> dice.below(100) < 80 ? any(others, dice) : open;
            case STRIPES -> {
                boolean across = width == 1 || (height > 1 && dice.flip());
                yield (row, column) -> (across ? row : column) % 2 == 0 ? open : wall;
            }
            case CHECKERED -> (row, column) -> (row + column) % 2 == 0 ? open : wall;
            case BLOBS -> {
                int[] regions = regions(height, width, alphabet.length(), dice);
                yield (row, column) -> alphabet.charAt(regions[row * width + column]);
            }
            case SNAKE -> (row, column) -> row % 2 == 0 || column == (row % 4 == 1 ? width - 1 : 0) ? open : wall;
            case MAZE -> {
                boolean[] carved = maze(height, width, dice);
                yield (row, column) -> carved[row * width + column] ? open : wall;
            }
        };
    }

    /** Puts each character of {@code once} in a cell of its own. */
    private void place(String once, char[] cells, int width, char open, Dice dice) {
        int count = once.length();
        int[] places = new int[count];
        if (this == SNAKE || this == MAZE) {
            int[] fromCorner = byDistance(cells, width, open, 0);
            int[] fromEnd = byDistance(cells, width, open, fromCorner[fromCorner.length - 1]);
            long last = fromEnd.length - 1L;
            // The first two letters take the ends, and the others are spaced between them.
            Arrays.setAll(places, i -> fromEnd[(int) (i == 0 ? last : last * (i - 1) / (count - 1))]);
        } else {
            int[] corners = {0, cells.length - 1, width - 1, cells.length - width};
            int cornered = dice.flip() ? corners.length : 0;
            Arrays.setAll(places, i -> i < cornered ? corners[i] : dice.below(cells.length));
        }

        boolean[] taken = new boolean[cells.length];
        for (int i = 0; i < Math.min(places.length, cells.length); i++) {
            int cell = places[i];
            while (taken[cell]) {
                cell = (cell + 1) % cells.length;
            }
            taken[cell] = true;
            cells[cell] = once.charAt(i);
        }
    }

    /** The character of an open cell, as opposed to a wall. */
    private static char open(String alphabet) {
        char first = alphabet.charAt(alphabet.startsWith("#") && alphabet.length() > 1 ? 1 : 0);
        return alphabet.contains(".") ? '.' : alphabet.contains(" ") ? ' ' : first;
    }

    private static char any(String alphabet, Dice dice) {
        return alphabet.charAt(dice.below(alphabet.length()));
    }

    /** The cells that a random depth-first search carves from the corner, two at a step. They form a tree. */
    private static boolean[] maze(int height, int width, Dice dice) {
        boolean[] carved = new boolean[height * width];
        int[] stack = new int[((height + 1) / 2) * ((width + 1) / 2)];
        int[] choices = new int[DOWN.length];
        carved[0] = true;
        int size = 1;
        while (size > 0) {
            int cell = stack[size - 1];
            int count = 0;
            for (int direction = 0; direction < DOWN.length; direction++) {
                int next = step(cell, direction, 2, height, width);
                if (next >= 0 && !carved[next]) {
                    choices[count++] = next;
                }
            }
            if (count == 0) {
                size--;
            } else {
                int next = choices[dice.below(count)];
                carved[(cell + next) / 2] = true;
                carved[next] = true;
                stack[size++] = next;
            }
        }
        return carved;
    }

    /** A letter's index for each cell. Regions grow from random seeds, at a random cell of their border each time. */
    private static int[] regions(int height, int width, int symbols, Dice dice) {
        int[] letterAt = new int[height * width];
        Arrays.fill(letterAt, -1);
        int[] border = new int[letterAt.length];
        int size = 0;
        for (int seeds = 2 + (int) StrictMath.sqrt(letterAt.length) / 2; seeds > 0; seeds--) {
            int cell = dice.below(letterAt.length);
            if (letterAt[cell] < 0) {
                letterAt[cell] = seeds < symbols ? dice.below(symbols) : seeds % symbols;
                border[size++] = cell;
            }
        }
        while (size > 0) {
            int at = dice.below(size);
            int cell = border[at];
            border[at] = border[--size];
            for (int direction = 0; direction < DOWN.length; direction++) {
                int next = step(cell, direction, 1, height, width);
                if (next >= 0 && letterAt[next] < 0) {
                    letterAt[next] = letterAt[cell];
                    border[size++] = next;
                }
            }
        }
        return letterAt;
    }

    /** The open cells that can be reached from the start, nearest first. */
    private static int[] byDistance(char[] cells, int width, char open, int start) {
        int height = cells.length / width;
        boolean[] seen = new boolean[cells.length];
        int[] queue = new int[cells.length];
        queue[0] = start;
        seen[start] = true;
        int size = 1;
        for (int head = 0; head < size; head++) {
            for (int direction = 0; direction < DOWN.length; direction++) {
                int next = step(queue[head], direction, 1, height, width);
                if (next >= 0 && !seen[next] && cells[next] == open) {
                    seen[next] = true;
                    queue[size++] = next;
                }
            }
        }
        return Arrays.copyOf(queue, size);
    }

    /** The cell {@code length} steps away in a direction, or -1 outside the grid. Cells are numbered row by row. */
    private static int step(int cell, int direction, int length, int height, int width) {
        int row = cell / width + length * DOWN[direction];
        int column = cell % width + length * RIGHT[direction];
        return row < 0 || row >= height || column < 0 || column >= width ? -1 : row * width + column;
    }
}
