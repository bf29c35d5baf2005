package cairn.generate.shape;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** The shapes of a grid of letters. */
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

    private final String purpose;

    GridShape(String purpose) {
        this.purpose = purpose;
    }

    public String purpose() {
        return purpose;
    }

    /** A grid of the free {@code letters}, in which each letter of {@code once} stands exactly once. */
    public String[] draw(int height, int width, String letters, String once, Dice dice) {
        char[] cells = new char[height * width];
        if (cells.length > 0) {
            // Without free letters, those that stand once cover the whole grid.
            String free = letters.isEmpty() ? "." : letters;
            IntBinaryOperator letterAt = pattern(height, width, free, dice);
            for (int i = 0; i < cells.length; i++) {
                cells[i] = (char) letterAt.applyAsInt(i / width, i % width);
            }
            if (!once.isEmpty()) {
                place(once, places(cells, width, open(free), once.length(), dice), cells);
            }
        }
        String[] rows = new String[height];
        Arrays.setAll(rows, row -> new String(cells, row * width, width));
        return rows;
    }

    private IntBinaryOperator pattern(int height, int width, String letters, Dice dice) {
        char open = open(letters);
        String others = letters.length() == 1 ? letters : letters.replace(String.valueOf(open), "");
        char wall = others.contains("#") ? '#' : others.charAt(0);
        return switch (this) {
            case UNIFORM -> (row, column) -> any(letters, dice);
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
                int[] regions = GridWalks.regions(height, width, letters.length(), dice);
                yield (row, column) -> letters.charAt(regions[row * width + column]);
            }
            case SNAKE -> (row, column) -> row % 2 == 0 || column == (row % 4 == 1 ? width - 1 : 0) ? open : wall;
            case MAZE -> {
                boolean[] dug = GridWalks.maze(height, width, dice);
                yield (row, column) -> dug[row * width + column] ? open : wall;
            }
        };
    }

    private int[] places(char[] cells, int width, char open, int count, Dice dice) {
        int[] places = new int[count];
        if (this == SNAKE || this == MAZE) {
            int[] fromCorner = GridWalks.byDistance(cells, width, open, 0);
            int[] fromEnd = GridWalks.byDistance(cells, width, open, fromCorner[fromCorner.length - 1]);
            long last = fromEnd.length - 1L;
            // The first two letters take the ends, and the others are spaced between them.
            Arrays.setAll(places, i -> fromEnd[(int) (i == 0 ? last : last * (i - 1) / (count - 1))]);
        } else {
            int[] corners = {0, cells.length - 1, width - 1, cells.length - width};
            int cornered = dice.flip() ? corners.length : 0;
            Arrays.setAll(places, i -> i < cornered ? corners[i] : dice.below(cells.length));
        }
        return places;
    }

    private static void place(String once, int[] places, char[] cells) {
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

    private static char open(String letters) {
        if (letters.contains(".")) {
            return '.';
        }
        if (letters.contains(" ")) {
            return ' ';
        }
        return letters.charAt(letters.startsWith("#") && letters.length() > 1 ? 1 : 0);
    }

    private static char any(String letters, Dice dice) {
        return letters.charAt(dice.below(letters.length()));
    }
}
