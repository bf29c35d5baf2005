package cairn.generators;

import static cairn.generators.PileFileBuilder.ones;

import cairn.games.Piles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tests of bzoj1022 with the longest cases and the largest files. */
final class LongPileTests {
    private LongPileTests() {}

    static void addTo(TestList<PileFileBuilder, Piles> tests) {
        tests.add("longest-all-ones", "one longest case of ones", file -> longOnes(file, file.maxLength()));
        tests.add("long-all-ones", "ones of the other parity", file -> longOnes(file, file.maxLength() - 1));
        tests.add("longest-big-last", "one longest case, big pile last", file -> bigLast(file, file.maxLength()));
        tests.add("long-big-last", "big pile last, other parity", file -> bigLast(file, file.maxLength() - 1));
        tests.add("round-counts", "losses where a narrow counter or sum wraps around", LongPileTests::roundCounts);
        tests.add("longest-loss", "one lost case of the greatest length", LongPileTests::longestLoss);
        tests.add("largest", "the most cases and items, all large: for time and buffers", LongPileTests::largest);
        tests.add("largest-output", "the most cases and piles, all lost", LongPileTests::largestOutput);
    }

    private static List<Piles> longOnes(PileFileBuilder file, int length) {
        file.add(ones(length));
        return file.inOrder();
    }

    private static List<Piles> bigLast(PileFileBuilder file, int length) {
        if (length > 0) {
            file.addAmongOnes(length, length - 1, 2);
        }
        return file.inOrder();
    }

    private static List<Piles> roundCounts(PileFileBuilder file) {
        for (int length = 2; length <= Math.min(file.maxLength(), 1 << 16); length *= 2) {
            file.add(Collections.nCopies(length, 2L));
        }
        for (int bits : new int[] {8, 15, 16, 31, 32}) {
            // Equal pairs lose, and their number is even, so taking them for all ones gives the other answer.
            List<Long> piles = new ArrayList<>();
            for (long excess = 1L << (bits - 1); excess > 0 && piles.size() <= file.fullLength(); ) {
                long size = Math.min(file.sizes.max(), excess + 1);
                piles.addAll(List.of(size, size));
                excess -= size - 1;
            }
            file.add(piles);
        }
        return file.inOrder();
    }

    private static List<Piles> longestLoss(PileFileBuilder file) {
        file.addRandom(file.maxLength(), () -> file.dice.in(file.sizes), 0);
        return file.inOrder();
    }

    private static List<Piles> largest(PileFileBuilder file) {
        // Mostly wins, since largest-output has only losses.
        return file.largest(
                () -> largePile(file), casesLeft -> casesLeft > 0 && file.dice.below(5) == 0 ? 0 : file.winningXor());
    }

    private static List<Piles> largestOutput(PileFileBuilder file) {
        return file.largest(() -> largePile(file), casesLeft -> 0);
    }

    private static long largePile(PileFileBuilder file) {
        return file.dice.between(file.sizes.clamp(file.sizes.max() / 5), file.sizes.max());
    }
}
