package cairn.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void drawsAreThoseOfSplitMix64() {
        Dice dice = new Dice(0);
        assertEquals(0xE220A8397B1DCDAFL, dice.next());
        assertEquals(0x6E789E6AA1B965F4L, dice.next());
        assertEquals(0x06C45D188009454FL, dice.next());
    }

    @Test
    void aRangeTakesTheTopBitsAndRejectsThoseThatDoNotFit() {
        // The top four bits of the draws above are 14, 6 and 0.
        Dice dice = new Dice(0);
        assertEquals(106, dice.between(100, 109));
        assertEquals(100, dice.between(100, 109));
    }

    @Test
    void eachByteOfANameIsFoldedIntoTheState() {
        assertEquals(
                new Dice(0xE220A8397B1DCDAFL ^ 'a').next(), Dice.named(0, "a").next());
    }

    @Property(seed = "1")
    void everyDrawLiesInItsRange(@ForAll long seed, @ForAll long a, @ForAll long b) {
        Range range = new Range(Math.min(a, b), Math.max(a, b));
        assertTrue(range.contains(new Dice(seed).in(range)));
        assertTrue(range.contains(new Dice(seed).skewed(range)));
    }

    @Test
    void aShuffleReachesEveryOrder() {
        Dice dice = new Dice(1);
        assertEquals(
                24,
                Stream.generate(() -> dice.shuffled(List.of(1, 2, 3, 4)))
                        .limit(500)
                        .distinct()
                        .count());
    }
}
