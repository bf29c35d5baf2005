package cairn.games;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Dice;
import cairn.api.Range;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoneGameTest {
    private static final long LARGEST = 1_000_000_000_000_000_000L;
    private static final Pattern MOVE = Pattern.compile("add (\\d+) to box (\\d+)");

    private final Map<Boxes, Boolean> known = new HashMap<>();

    @Test
    void theReferenceEqualsMexOnEveryBoxUpTo2000() {
        IntStream.rangeClosed(0, 2000).forEach(StoneGameTest::assertEveryCount);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                2070, 2071, 10_100, 10_101, 46_341, 65_535, 65_536, 65_792, 65_793, 100_000, 250_500, 250_501, 524_288,
                777_777, 985_056, 985_057, 987_042, 987_043, 998_001, 999_000, 999_001, 999_999, 1_000_000
            })
    void theReferenceEqualsMexOnEveryCountOfALargeBox(int size) {
        assertEveryCount(size);
    }

    private static void assertEveryCount(int size) {
        int[] reference = IntStream.rangeClosed(0, size)
                .map(room -> (int) Grundy.value(size, size - room))
                .toArray();
        assertArrayEquals(StoneOracle.valuesByRoom(size, size), reference, "size " + size);
    }

    @Test
    void theReferenceAndTheOracleEqualTheGameTreeOnSumsOfThreeBoxes() {
        List<long[]> boxes = new ArrayList<>();
        IntStream.rangeClosed(0, 8)
                .forEach(s -> IntStream.rangeClosed(0, s).forEach(c -> boxes.add(new long[] {s, c})));
        for (int i = 0; i < boxes.size(); i++) {
            for (int j = 0; j <= i; j++) {
                for (int k = 0; k <= j; k++) {
                    long[] numbers = Stream.of(i, j, k)
                            .flatMapToLong(index -> Arrays.stream(boxes.get(index)))
                            .toArray();
                    String expected = StoneGame.print(1, winsByTree(numbers));
                    assertEquals(expected, StoneGame.PROBLEM.answer(1, Boxes.of(numbers)));
                    assertEquals(Optional.of(expected), StoneGame.PROBLEM.oracle(1, Boxes.of(numbers)));
                    assertExplained(numbers);
                }
            }
        }
    }

    private boolean winsByTree(long[] numbers) {
        Boolean wins = known.get(Boxes.of(numbers));
        if (wins == null) {
            wins = false;
            for (int c = 1; c < numbers.length; c += 2) {
                for (long added = 1;
                        added <= numbers[c] * numbers[c] && numbers[c] + added <= numbers[c - 1];
                        added++) {
                    long[] next = numbers.clone();
                    next[c] += added;
                    wins |= !winsByTree(next);
                }
            }
            known.put(Boxes.of(numbers), wins);
        }
        return wins;
    }

    @Property(seed = "1", tries = 500)
    void theReferenceEqualsBigIntegerArithmeticAroundEveryThreshold(
            @ForAll @LongRange(min = 1, max = 999_999_999) long t,
            @ForAll @IntRange(min = -2, max = 2) int offset,
            @ForAll long seed) {
        Dice dice = new Dice(seed);
        for (long size : new long[] {t * t + t + offset, dice.between(1, LARGEST), LARGEST}) {
            for (long level = size; level > 0; level = exactThreshold(level)) {
                for (long stones = level - 1; stones <= Math.min(size, level + 1); stones++) {
                    assertEquals(exactValue(size, stones), Grundy.value(size, stones), size + " " + stones);
                    assertExplained(size, stones, LARGEST, dice.skewed(new Range(0, LARGEST)));
                }
            }
        }
    }

    /** {@code t*t + t < s} is {@code (2t + 1)^2 <= 4s - 3}. */
    private static long exactThreshold(long size) {
        return BigInteger.valueOf(size)
                .shiftLeft(2)
                .subtract(BigInteger.valueOf(3))
                .sqrt()
                .subtract(BigInteger.ONE)
                .shiftRight(1)
                .longValueExact();
    }

    private static long exactValue(long size, long stones) {
        if (stones == 0) {
            return 0;
        }
        long t = exactThreshold(size);
        return stones > t ? size - stones : exactValue(t, stones);
    }

    @Test
    void theLimitOfAMoveGrowsWithTheBox() {
        assertEquals("Case 7:\nNo\n", StoneGame.PROBLEM.answer(7, Boxes.of(4, 1)));
    }

    private static void assertExplained(long... numbers) {
        Boxes boxes = Boxes.of(numbers);
        Matcher move = MOVE.matcher(StoneGame.PROBLEM.explain(boxes).orElseThrow());
        boolean hasMove = move.find();
        assertEquals(StoneGame.xor(boxes) != 0, hasMove, boxes::toString);
        if (hasMove) {
            long added = Long.parseLong(move.group(1));
            int box = Integer.parseInt(move.group(2)) - 1;
            assertTrue(added >= 1 && boxes.stones(box) + added <= boxes.size(box), boxes::toString);
            assertTrue(
                    BigInteger.valueOf(boxes.stones(box)).pow(2).compareTo(BigInteger.valueOf(added)) >= 0,
                    boxes::toString);
            long[] after = numbers.clone();
            after[2 * box + 1] += added;
            assertEquals(0, StoneGame.xor(Boxes.of(after)), boxes::toString);
        }
    }
}
