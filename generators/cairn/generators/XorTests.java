package cairn.generators;

import cairn.api.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tests that any xor game needs. */
final class XorTests {
    private XorTests() {}

    static <I, C> void addTo(TestList<? extends FileBuilder<I, C>, C> tests) {
        tests.add("every-length", "losses and wins of every length, decided by the last items", XorTests::everyLength);
        tests.add("single-bit", "wins whose xor is a single bit, where a truncated total shows", XorTests::singleBit);
        tests.add("repeats", "repeated items, and cases that repeat, extend or cut the last", XorTests::repeats);
        tests.add("random", "random cases of every order of magnitude, half of them lost", XorTests::random);
    }

    private static <I, C> List<C> everyLength(FileBuilder<I, C> file) {
        for (int length : file.lengthsUpTo(64)) {
            file.add(List.of(), length, 0);
            file.add(List.of(), length, file.singleBit());
            // A loss plus one more item: a solution that stops one item short calls it lost.
            file.complete(List.of(), length - 1, 0).ifPresent(items -> {
                items.add(file.randomItem());
                file.add(items);
            });
            file.add(List.of(), length, 0);
            addTopBitAt(file, length, length - 1);
            addTopBitAt(file, length, 0);
        }
        return file.shuffled();
    }

    /** A win whose only winning move is in one item. */
    private static <I, C> void addTopBitAt(FileBuilder<I, C> file, int length, int index) {
        List<I> items = new ArrayList<>();
        for (int i = 0; i < length && length <= file.fullLength(); i++) {
            file.itemWithValue(i == index ? 1L << (file.bits() - 1) : file.dice.between(1, 7))
                    .ifPresent(items::add);
        }
        file.add(items);
    }

    private static <I, C> List<C> singleBit(FileBuilder<I, C> file) {
        for (int bit = 0; bit < file.bits(); bit++) {
            long allFromHere = (1L << file.bits()) - (1L << bit);
            for (long xor : new long[] {1L << bit, allFromHere, (2L << bit) - 1}) {
                for (int length : new int[] {2, 3, file.fullLength()}) {
                    int fitting = (int) file.lengths.clamp(length);
                    file.add(List.of(), fitting, xor);
                    file.add(List.of(), fitting, 0);
                }
            }
            file.add(List.of(), 1, 1L << bit);
        }
        // A total that is reduced by a common modulus, or folded in half, is 0 at one of these.
        for (long xor :
                new long[] {1000, 5000, 10_007, 65_537, 1_000_000, 998_244_353, 1_000_000_007, (1L << 32) + 1}) {
            file.add(List.of(), (int) file.lengths.clamp(3), xor);
        }
        return file.shuffled();
    }

    private static <I, C> List<C> repeats(FileBuilder<I, C> file) {
        for (int round = 0; round < 24; round++) {
            int length = (int) file.lengths.clamp(round % 4 == 0 ? file.fullLength() : 3 + round % 7);
            file.complete(List.of(), length, 0).ifPresent(loss -> {
                file.add(loss);
                file.add(loss);
                file.add(loss.subList(0, length - 1));
                file.add(file.dice.shuffled(loss));
                file.add(loss.subList(0, length - 1), length, file.singleBit());
                file.add(loss, (int) file.lengths.clamp(length + 1L), file.singleBit());
            });
            List<I> copies = Collections.nCopies(2 + round % 4, file.randomItem());
            file.add(copies);
            file.add(copies, (int) file.lengths.clamp(copies.size() + 2L), 0);
        }
        return file.inOrder();
    }

    private static <I, C> List<C> random(FileBuilder<I, C> file) {
        for (int i = 0; i < 300; i++) {
            int length = (int) file.dice.skewed(new Range(file.lengths.min(), file.fullLength()));
            file.addRandom(length, file::randomItem, file.dice.flip() ? 0 : file.value(file.randomItem()));
        }
        return file.shuffled();
    }
}
