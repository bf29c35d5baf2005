package cairn.generate.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreeShapeTest {
    private final Dice dice = new Dice(1);

    @Test
    void everyParentComesBeforeItsChild() {
        for (TreeShape shape : TreeShape.values()) {
            for (int n = 0; n < 30; n++) {
                int[] parents = shape.parents(n, dice);
                assertEquals(n, parents.length);
                assertTrue(IntStream.range(0, n)
                        .allMatch(v -> v == 0 ? parents[v] == -1 : parents[v] >= 0 && parents[v] < v));
            }
        }
    }

    @Test
    void treesHaveTheDepthOfTheirName() {
        assertEquals(999, depth(TreeShape.PATH));
        assertEquals(1, depth(TreeShape.STAR));
        assertEquals(9, depth(TreeShape.BINARY));
        assertEquals(15, depth(TreeShape.RANDOM), 7);
        assertEquals(333, depth(TreeShape.DEEP), 50);
    }

    @Test
    void branchesAreWhereTheNameSays() {
        assertArrayEquals(new int[] {-1, 0, 1, 0, 1, 2}, TreeShape.CATERPILLAR.parents(6, dice));
        assertArrayEquals(new int[] {-1, 0, 1, 2, 2, 2}, TreeShape.BROOM.parents(6, dice));
        int[] inLegs = Arrays.stream(TreeShape.SPIDER.parents(100, dice))
                .filter(parent -> parent > 0)
                .toArray();
        assertEquals(inLegs.length, Arrays.stream(inLegs).distinct().count());
        assertTrue(inLegs.length > 80 && inLegs.length <= 96);
    }

    @Test
    void shufflingKeepsDirectionsOnlyIfThereAreAny() {
        Edges star = Edges.ofParents(TreeShape.STAR.parents(100, dice));
        Edges directed = star.shuffled(100, false, true, dice);
        assertEquals(1, Arrays.stream(directed.from()).distinct().count());
        assertEquals(
                99,
                Arrays.stream(directed.to())
                        .filter(v -> v != directed.from()[0])
                        .distinct()
                        .count());
        assertEquals(
                50,
                Arrays.stream(star.shuffled(100, false, false, dice).from())
                        .distinct()
                        .count(),
                20);
    }

    private int depth(TreeShape shape) {
        int[] parents = shape.parents(1000, dice);
        int[] depths = new int[parents.length];
        for (int v = 1; v < parents.length; v++) {
            depths[v] = depths[parents[v]] + 1;
        }
        return Arrays.stream(depths).max().orElseThrow();
    }
}
