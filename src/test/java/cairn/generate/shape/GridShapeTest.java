package cairn.generate.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridShapeTest {
    private final Dice dice = new Dice(1);

    @Test
    void everyGridHasItsSizeAndEachSpecialLetterOnce() {
        for (GridShape shape : GridShape.values()) {
            for (String letters : List.of("x", "#.", "01", "a #", "#o")) {
                for (int size = 0; size < 49; size++) {
                    int height = size / 7;
                    int width = size % 7;
                    String once = "STUVWX".substring(0, Math.min(height * width, dice.below(7)));
                    String[] rows = shape.draw(height, width, letters, once, dice);
                    assertEquals(height, rows.length);
                    assertTrue(Arrays.stream(rows).allMatch(row -> row.length() == width));
                    assertArrayEquals(
                            once.chars().toArray(),
                            String.join("", rows)
                                    .chars()
                                    .filter(c -> letters.indexOf(c) < 0)
                                    .sorted()
                                    .toArray(),
                            shape.name());
                }
            }
        }
    }

    @Test
    void densitiesAreAsNamed() {
        Map.of(
                        GridShape.EMPTY,
                        0,
                        GridShape.SPARSE,
                        5,
                        GridShape.MEDIUM,
                        30,
                        GridShape.UNIFORM,
                        50,
                        GridShape.DENSE,
                        80,
                        GridShape.FULL,
                        100)
                .forEach((shape, percent) -> assertEquals(
                        percent, cells(shape, 100, "").replace(".", "").length() / 100.0, 2));
    }

    @Test
    void patternsAreAsNamed() {
        assertEquals(".#.#.#.#.", cells(GridShape.CHECKERED, 3, ""));
        assertTrue(Set.of("...###...", ".#..#..#.").contains(cells(GridShape.STRIPES, 3, "")));
        String blobs = cells(GridShape.BLOBS, 100, "");
        assertEquals(
                1000,
                IntStream.range(1, blobs.length())
                        .filter(i -> blobs.charAt(i) != blobs.charAt(i - 1))
                        .count(),
                800);
    }

    @Test
    void theWayThroughASnakeVisitsEveryOpenCell() {
        assertEquals(11 * 21 + 10 - 1, distance(cells(GridShape.SNAKE, 21, "ST"), 21));
    }

    @Test
    void aMazeIsATreeWithItsEndsFarApart() {
        String maze = cells(GridShape.MAZE, 41, "ST");
        assertEquals(2 * 21 * 21 - 1, maze.replace("#", "").length());
        assertTrue(distance(maze, 41) > 200);
    }

    private String cells(GridShape shape, int side, String once) {
        return String.join("", shape.draw(side, side, "#.", once, new Dice(2)));
    }

    private static int distance(String cells, int side) {
        Map<Integer, Integer> steps = new HashMap<>(Map.of(cells.indexOf('S'), 0));
        Queue<Integer> queue = new ArrayDeque<>(steps.keySet());
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int next = 0; next < cells.length(); next++) {
                boolean beside = Math.abs(next / side - cell / side) + Math.abs(next % side - cell % side) == 1;
                if (beside
                        && cells.charAt(next) != '#'
                        && steps.putIfAbsent(next, steps.getOrDefault(cell, 0) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return steps.getOrDefault(cells.indexOf('T'), -1);
    }
}
