package cairn.generators;

import static cairn.generators.PileFileBuilder.ones;

import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.games.John;
import cairn.games.Piles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** The tests of bzoj1022. {@link LongPileTests} has those about length and size. */
public final class JohnTests implements Plugin {
    @Override
    public void register(Registry registry) {
        registry.sample(John.PROBLEM, "2\n3\n3 5 1\n1\n1\n");
        TestList<PileFileBuilder, Piles> tests = new TestList<>(registry, John.PROBLEM, PileFileBuilder::new);
        tests.add("smallest", "the smallest file: one case of the fewest, smallest piles", JohnTests::smallest);
        tests.add("smallest-win", "one short case that John wins", JohnTests::smallestWin);
        tests.add("twins", "neighbouring cases with one sum, xor or hash but different winners", JohnTests::twins);
        tests.add("all-ones", "all-ones piles of every length, where plain Nim is wrong", JohnTests::allOnes);
        tests.add("small-positions", "small positions, in every order up to three piles", JohnTests::smallPositions);
        tests.add("ones-twos-threes", "every small mix of the endgame's sizes", JohnTests::onesTwosThrees);
        tests.add("one-big-pile", "the only big pile first, in the middle and last", JohnTests::oneBigPile);
        tests.add("two-big-piles", "two big piles that cancel or nearly do, among ones", JohnTests::twoBigPiles);
        tests.add("equal-piles", "equal piles, odd and even, with sums that wrap around", JohnTests::equalPiles);
        tests.add("extreme-piles", "the least and greatest sizes in every position", JohnTests::extremePiles);
        tests.add("every-size", "every size, or a spread of them, in a losing position", JohnTests::everySize);
        XorTests.addTo(tests);
        LongPileTests.addTo(tests);
    }

    private static List<Piles> smallest(PileFileBuilder file) {
        file.add(Collections.nCopies((int) file.lengths.min(), file.sizes.min()));
        return file.inOrder();
    }

    private static List<Piles> smallestWin(PileFileBuilder file) {
        file.add(List.of(), (int) file.lengths.min(), file.sizes.clamp(2));
        return file.inOrder();
    }

    private static List<Piles> twins(PileFileBuilder file) {
        for (long size : new long[] {2, 3, 33, file.sizes.max() / 2}) {
            // (a, b) and (a - 1, b + base) have the same polynomial hash.
            for (long base : new long[] {1, 10, 31, 131}) {
                file.add(List.of(size, size));
                file.add(List.of(size - 1, size + base));
            }
            file.add(List.of(size, size));
            file.add(ones(2));
            file.add(List.of(size, size));
            file.add(List.of(11 * size));
        }
        for (int length : file.interestingLengths()) {
            // State left over from a full case must not affect a short one.
            file.addAmongOnes(file.fullLength(), file.fullLength() - 1, 2);
            file.add(ones(length));
        }
        return file.inOrder();
    }

    private static List<Piles> allOnes(PileFileBuilder file) {
        file.lengthsUpTo(150).forEach(length -> file.add(ones(length)));
        return file.shuffled();
    }

    private static List<Piles> smallPositions(PileFileBuilder file) {
        for (int length = 1; length <= 3; length++) {
            everyPosition(file, new ArrayList<>(), length, 5);
        }
        everyPosition(file, new ArrayList<>(), 4, 7);
        everyPosition(file, new ArrayList<>(), 5, 7);
        return file.shuffled();
    }

    /** Adds every position of this length. Above three piles it adds only losses, each in one order. */
    private static void everyPosition(PileFileBuilder file, List<Long> piles, int length, long largest) {
        if (piles.size() == length) {
            if (length <= 3) {
                file.add(List.copyOf(piles));
            } else if (!John.wins(file.toCase(piles))) {
                file.add(file.dice.shuffled(piles));
            }
            return;
        }
        long least = length <= 3 || piles.isEmpty() ? file.sizes.min() : piles.get(piles.size() - 1);
        for (long size = least; size <= largest; size++) {
            piles.add(size);
            everyPosition(file, piles, length, largest);
            piles.remove(piles.size() - 1);
        }
    }

    /** Small mixes of piles of 1, 2 and 3 stones, and of empty piles if the limits allow them. */
    private static List<Piles> onesTwosThrees(PileFileBuilder file) {
        for (int counts = 0; counts < 5 * 5 * 5; counts++) {
            List<Long> piles = ones(counts % 5);
            piles.addAll(Collections.nCopies(counts / 5 % 5, 2L));
            piles.addAll(Collections.nCopies(counts / 25, 3L));
            file.add(file.dice.shuffled(piles));
            for (int empty = 1; empty <= 3 && counts < 40; empty++) {
                piles.add(0L);
                file.add(file.dice.shuffled(piles));
            }
        }
        for (int length : file.lengthsUpTo(50)) {
            file.addRandom(length, () -> file.dice.between(1, 3), 0);
        }
        return file.shuffled();
    }

    private static List<Piles> oneBigPile(PileFileBuilder file) {
        for (int length : file.interestingLengths()) {
            for (int index : new TreeSet<>(List.of(0, length / 2, length - 1))) {
                for (long size : new long[] {2, 3, file.sizes.max()}) {
                    file.addAmongOnes(length, index, size);
                }
                file.add(ones(length));
            }
        }
        // With an odd length, taking the big pile for a 1 changes the answer. 257 and 2^32 + 1 are 1 once truncated.
        for (long size : SpecialNumbers.boundaryValues(file.sizes, 12)) {
            file.add(List.of(size));
            int length = (int) file.lengths.clamp(3 + 2L * file.dice.below(3));
            file.addAmongOnes(length, file.dice.below(length), size);
            file.add(ones(length));
        }
        for (int index = 0; index < file.fullLength(); index++) {
            int odd = file.fullLength() - 1 + file.fullLength() % 2;
            file.addAmongOnes(odd, index % odd, file.randomItem());
        }
        return file.shuffled();
    }

    private static List<Piles> twoBigPiles(PileFileBuilder file) {
        for (long size : SpecialNumbers.boundaryValues(file.sizes, 8)) {
            file.add(List.of(size, size));
            file.add(List.of(size, size ^ 1));
            file.add(List.of(size - 1, size));
            for (long partner : new long[] {size, size ^ 1}) {
                for (int parity = 0; parity < 2; parity++) {
                    List<Long> piles = ones(parity + 2 * file.dice.below(2));
                    piles.addAll(List.of(size, partner));
                    file.add(file.dice.shuffled(piles));
                }
            }
        }
        for (int length : file.interestingLengths()) {
            for (int[] at :
                    new int[][] {{0, 1}, {0, length - 1}, {length / 2 - 1, length / 2}, {length - 2, length - 1}}) {
                if (length >= 4) {
                    List<Long> piles = ones(length);
                    piles.set(at[0], 2L);
                    piles.set(at[1], 2L + length % 2);
                    file.add(piles);
                }
            }
        }
        return file.shuffled();
    }

    private static List<Piles> equalPiles(PileFileBuilder file) {
        for (int length : file.lengthsUpTo(50)) {
            file.add(Collections.nCopies(length, 2L));
            file.add(Collections.nCopies(length, length > 50 ? 3 : file.sizes.max()));
        }
        // 32 piles of 2^k + 1 add up to 32 in k + 5 bits, as if all were ones.
        for (int bit = 1; bit < file.bits(); bit++) {
            file.add(Collections.nCopies(32, (1L << bit) + 1));
            file.add(Collections.nCopies(3, (1L << bit) + 1));
        }
        return file.shuffled();
    }

    private static List<Piles> extremePiles(PileFileBuilder file) {
        new TreeSet<>(List.of(file.sizes.min(), file.sizes.clamp(1), file.sizes.clamp(2), file.sizes.max()))
                .forEach(file::addAtEachPosition);
        for (int length : file.interestingLengths()) {
            file.complete(List.of(), length, 0).ifPresent(piles -> {
                file.add(piles.stream().sorted().toList());
                file.add(piles.stream().sorted(Comparator.reverseOrder()).toList());
            });
        }
        return file.shuffled();
    }

    private static List<Piles> everySize(PileFileBuilder file) {
        file.addInLosses(SpecialNumbers.spread(file.sizes, 6000, file.dice));
        for (long size : SpecialNumbers.boundaryValues(file.sizes, 0)) {
            file.add(List.of(size), (int) file.lengths.clamp(3), 0);
            file.add(List.of(size), (int) file.lengths.clamp(3), 1);
        }
        return file.shuffled();
    }
}
