package cairn.games;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class JohnTest {
    private static final Pattern MOVE = Pattern.compile("take (\\d+) from pile (\\d+), leaving (\\d+)");

    @Test
    void theReferenceEqualsTheGameTreeOnUpToFivePilesOfUpToSeven() {
        for (int length = 1; length <= 5; length++) {
            for (int code = 0; code < 1 << (3 * length); code++) {
                int digits = code;
                Piles piles = Piles.of(IntStream.range(0, length)
                        .mapToLong(i -> (digits >> (3 * i)) & 7)
                        .toArray());
                assertEquals(
                        Optional.of(John.PROBLEM.answer(1, piles)), John.PROBLEM.oracle(1, piles), piles::toString);
                assertExplained(piles);
            }
        }
    }

    @Test
    void emptyPilesDoNotCount() {
        assertEquals("Brother\n", John.PROBLEM.answer(1, Piles.of(0, 1)));
        assertEquals("John\n", John.PROBLEM.answer(1, Piles.of(0, 0)));
    }

    @Property(seed = "1")
    void theReferenceEqualsBigIntegerArithmetic(@ForAll("sizes") List<Long> sizes, @ForAll boolean balanced) {
        BigInteger xor = sizes.stream().map(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::xor);
        List<Long> all = new ArrayList<>(sizes);
        if (balanced) {
            all.add(xor.longValueExact());
        }
        boolean endgame = all.stream().allMatch(size -> size <= 1);
        boolean expected = endgame ? Collections.frequency(all, 1L) % 2 == 0 : !balanced && xor.signum() != 0;
        Piles piles = Piles.of(all.stream().mapToLong(size -> size).toArray());
        assertEquals(expected, John.wins(piles));
        assertExplained(piles);
    }

    @Provide
    Arbitrary<List<Long>> sizes() {
        return Arbitraries.longs()
                .between(0, 1_000_000_000_000_000_000L)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    private static void assertExplained(Piles piles) {
        Matcher move = MOVE.matcher(John.PROBLEM.explain(piles).orElseThrow());
        boolean hasMove = move.find();
        assertEquals(John.wins(piles) && piles.sizes().sum() > 0, hasMove, piles::toString);
        if (hasMove) {
            long[] after = piles.sizes().toArray();
            long taken = Long.parseLong(move.group(1));
            int pile = Integer.parseInt(move.group(2)) - 1;
            after[pile] -= taken;
            assertTrue(taken >= 1 && after[pile] >= 0, piles::toString);
            assertEquals(Long.parseLong(move.group(3)), after[pile]);
            assertFalse(John.wins(Piles.of(after)), piles::toString);
        }
    }
}
