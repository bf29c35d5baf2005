package cairn.generate.shape;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import cairn.api.Range;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RowShapeTest {
    private final Dice dice = new Dice(1);

    @Test
    void everyRowHonoursItsRangeAndRules() {
        long top = Long.MAX_VALUE;
        List<Range> ranges = List.of(
                new Range(0, 0),
                new Range(1, 9),
                new Range(-40, -3),
                new Range(-5, 1000),
                new Range(-top, top),
                new Range(Long.MIN_VALUE, top),
                new Range(top - 39, top),
                new Range(Long.MIN_VALUE, -top + 39));
        for (RowShape shape : RowShape.values()) {
            for (Range range : ranges) {
                for (int n : new int[] {0, 1, 2, 3, 9, 40}) {
                    for (int rules = 0; rules < 4; rules++) {
                        boolean distinct = rules % 2 == 1 && (n == 0 || range.min() <= range.max() - (n - 1));
                        long[] row = shape.draw(n, range, distinct, rules > 1, dice);
                        String what = shape + " " + range + " " + Arrays.toString(row);
                        assertEquals(n, row.length, what);
                        assertTrue(Arrays.stream(row).allMatch(range::contains), what);
                        assertTrue(!distinct || kinds(row) == n, what);
                        assertTrue(rules < 2 || descents(row) == 0, what);
                    }
                }
            }
        }
    }

    @Test
    void permutationsHaveTheOrderOfTheirName() {
        assertArrayEquals(new long[] {1, 2, 3, 4, 5}, permutation(RowShape.ASCENDING, 5));
        assertArrayEquals(new long[] {5, 4, 3, 2, 1}, permutation(RowShape.DESCENDING, 5));
        assertArrayEquals(new long[] {1, 5, 2, 4, 3}, permutation(RowShape.ZIGZAG, 5));
        assertArrayEquals(new long[] {1, 3, 5, 4, 2}, permutation(RowShape.MOUNTAIN, 5));
        assertArrayEquals(new long[] {2, 3, 4, 5, 1}, permutation(RowShape.ROTATED, 5));
        long nearly = descents(permutation(RowShape.NEARLY_SORTED, 1000));
        assertTrue(nearly > 0 && nearly <= 20);
        assertEquals(500, descents(permutation(RowShape.UNIFORM, 1000)), 50);
    }

    @Test
    void theEndsOfTheRangeAreReached() {
        Range range = new Range(1, 100);
        assertArrayEquals(new long[] {1, 2, 3}, RowShape.LEAST.draw(3, range, true, true, dice));
        assertArrayEquals(new long[] {98, 99, 100}, RowShape.GREATEST.draw(3, range, true, true, dice));
        assertArrayEquals(
                new long[] {1, 2, 3, 98, 99, 100},
                Arrays.stream(row(RowShape.EXTREMES, 100)).distinct().sorted().toArray());
        long ones = Arrays.stream(row(RowShape.ONE_OUTLIER, 100))
                .filter(x -> x == 1)
                .count();
        assertEquals(1, Math.min(ones, 2000 - ones));
    }

    @Test
    void someShapesHaveFewValues() {
        assertEquals(1, kinds(row(RowShape.EQUAL, 1_000_000)));
        assertEquals(3.5, kinds(row(RowShape.FEW_VALUES, 1_000_000)), 1.5);
        var narrow = Arrays.stream(row(RowShape.NARROW, 1_000_000)).summaryStatistics();
        assertEquals(11, narrow.getMax() - narrow.getMin(), 9);
    }

    @Test
    void everyMagnitudeAndPowerOfTwoOccurs() {
        assertEquals(
                40,
                kinds(Arrays.stream(row(RowShape.MAGNITUDES, 1L << 40))
                        .map(Long::highestOneBit)
                        .toArray()),
                1);
        long[] row = row(RowShape.POWERS_OF_TWO, 1L << 40);
        assertTrue(kinds(row) > 100);
        assertTrue(Arrays.stream(row)
                .allMatch(x -> LongStream.of(x - 1, x, x + 1).anyMatch(y -> Long.bitCount(y) == 1)));
    }

    @Test
    void theLargestSpecialNumberOfEachKindOccurs() {
        List<Long> small = Arrays.stream(row(RowShape.SPECIAL_NUMBERS, 1_000_000_000))
                .boxed()
                .toList();
        assertTrue(small.containsAll(List.of(999_999_937L, 735_134_400L, 31_622L * 31_622, 999_999_999L, 1L)));
        List<Long> large = Arrays.stream(row(RowShape.SPECIAL_NUMBERS, 1_000_000_000_000_000_000L))
                .boxed()
                .toList();
        assertTrue(large.containsAll(
                List.of(999_999_999_999_999_989L, 897_612_484_786_617_600L, 1L << 31, (1L << 53) + 1)));
    }

    @Test
    void collidingKeysFillOneBucketWithoutGrowingTheTable() {
        long[] row = RowShape.HASH_COLLISIONS.draw(200_000, new Range(1, 1_000_000_000), false, false, dice);
        long buckets = Arrays.stream(row)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .longValue();
        assertEquals(42_043, buckets);
        assertTrue(kinds(row) > 20_753 && kinds(row) <= buckets);
    }

    private long[] row(RowShape shape, long max) {
        return shape.draw(2000, new Range(1, max), false, false, dice);
    }

    private long[] permutation(RowShape shape, int n) {
        return shape.draw(n, new Range(1, n), true, false, dice);
    }

    private static long kinds(long[] row) {
        return Arrays.stream(row).distinct().count();
    }

    private static long descents(long[] row) {
        return IntStream.range(1, row.length).filter(i -> row[i - 1] > row[i]).count();
    }
}
