package cairn.input.structure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.api.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackedNumbersTest {
    @Test
    void packedNumbersMatchAListAsTheyWiden() {
        Dice dice = new Dice(1);
        for (int round = 0; round < 300; round++) {
            PackedNumbers packed = new PackedNumbers();
            List<Long> plain = new ArrayList<>();
            for (int step = 0; step < 100; step++) {
                long number = dice.next() >> (dice.below(30) == 0 ? dice.below(64) : 56);
                int at = dice.flip() ? plain.size() : dice.below(plain.size() + 1);
                packed.set(at, number);
                plain.subList(at, Math.min(plain.size(), at + 1)).clear();
                plain.add(at, number);
            }
            assertEquals(
                    plain,
                    IntStream.range(0, plain.size()).mapToObj(packed::get).toList());
        }
    }
}
