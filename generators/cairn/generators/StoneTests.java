package cairn.generators;

import cairn.api.Plugin;
import cairn.api.Range;
import cairn.api.Registry;
import cairn.games.Boxes;
import cairn.games.Grundy;
import cairn.games.StoneGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** The tests of hdu1729 that are about special boxes and size. {@link ThresholdTests} has those about arithmetic. */
public final class StoneTests implements Plugin {
    @Override
    public void register(Registry registry) {
        registry.sample(StoneGame.PROBLEM, "3\n2 0\n3 3\n6 2\n2\n6 3\n6 3\n0\n");
        registry.sample(StoneGame.PROBLEM, "1\n4 1\n2\n0 0\n2 1\n0\n");
        TestList<BoxFileBuilder, Boxes> tests = new TestList<>(registry, StoneGame.PROBLEM, BoxFileBuilder::new);
        tests.add("smallest", "the smallest file: one case of the fewest, smallest boxes", StoneTests::smallest);
        tests.add("smallest-win", "one short case that the first player wins", StoneTests::smallestWin);
        tests.add("zero-box-edges", "the box 0 0 at the start and end of a file", StoneTests::zeroBoxEdges);
        tests.add("one-box", "tiny boxes alone, and large ones at each turning point", StoneTests::oneBox);
        tests.add("small-sums", "every pair of tiny boxes, and sums of values up to 3", StoneTests::smallSums);
        tests.add("empty-boxes", "c=0 and the box 0 0, first, in the middle and last", StoneTests::emptyBoxes);
        tests.add("full-boxes", "s=c and s=c+1 first, in the middle and last", StoneTests::fullBoxes);
        tests.add("one-stone", "c=1 and c=2, where special cases go wrong", StoneTests::oneStone);
        tests.add("same-size", "s or c repeated without the other, against stale tables", StoneTests::sameSize);
        XorTests.addTo(tests);
        ThresholdTests.addTo(tests);
        tests.add("longest-loss", "one lost case of the greatest length", StoneTests::longestLoss);
        tests.add("longest-win", "one won case of the greatest length", StoneTests::longestWin);
        tests.add("largest-few-stones", "the most large boxes: O(s) a box is too slow", StoneTests::largestFewStones);
        tests.add("largest", "the most cases and items, all large: for time and buffers", StoneTests::largest);
    }

    private static List<Boxes> smallest(BoxFileBuilder file) {
        file.add(Collections.nCopies((int) file.lengths.min(), new Box(file.sizes.min(), file.stones.min())));
        return file.inOrder();
    }

    private static List<Boxes> smallestWin(BoxFileBuilder file) {
        file.add(List.of(new Box(2, 1)));
        return file.inOrder();
    }

    private static List<Boxes> zeroBoxEdges(BoxFileBuilder file) {
        Box zero = new Box(0, 0);
        file.add(List.of(zero, zero, new Box(2, 1)));
        file.add(List.of(zero));
        file.add(List.of(new Box(2, 1), zero));
        file.add(List.of(zero));
        return file.inOrder();
    }

    private static List<Boxes> oneBox(BoxFileBuilder file) {
        everyBox(13).forEach(box -> file.add(List.of(box)));
        for (long size :
                List.of(file.sizes.max(), file.sizes.max() - 1, file.dice.in(file.sizes), file.dice.in(file.sizes))) {
            for (long t = size; t > 0; t = Grundy.threshold(t)) {
                for (long stones = t - 1; stones <= t + 1; stones++) {
                    file.add(List.of(new Box(size, stones)));
                }
            }
        }
        for (long size : SpecialNumbers.boundaryValues(file.sizes, 0)) {
            file.add(List.of(new Box(size, Grundy.threshold(size) + file.dice.below(2))));
        }
        return file.shuffled();
    }

    static List<Box> everyBox(int largest) {
        List<Box> boxes = new ArrayList<>();
        for (int size = 0; size <= largest; size++) {
            for (int stones = 0; stones <= size; stones++) {
                boxes.add(new Box(size, stones));
            }
        }
        return boxes;
    }

    private static List<Boxes> smallSums(BoxFileBuilder file) {
        for (Box first : everyBox(4)) {
            everyBox(4).forEach(second -> file.add(List.of(first, second)));
        }
        for (int counts = 1; counts < 4 * 4 * 4; counts++) {
            List<Box> boxes = new ArrayList<>();
            for (int value = 1; value <= 3; value++) {
                for (int i = 0; i < (counts >> (2 * value - 2)) % 4; i++) {
                    long stones = file.dice.between(2, 9);
                    boxes.add(new Box(stones + value, stones));
                }
            }
            file.add(file.dice.shuffled(boxes));
        }
        // A solution that wrongly uses the misère rule differs only where every box has a value of at most 1.
        for (int length : file.interestingLengths()) {
            file.add(Collections.nCopies(length, new Box(2, 1)));
        }
        return file.shuffled();
    }

    private static List<Boxes> emptyBoxes(BoxFileBuilder file) {
        for (long size : new long[] {0, 1, 2, file.dice.in(file.sizes), file.sizes.max()}) {
            file.addAtEachPosition(new Box(size, 0));
            addOnly(file, new Box(size, 0));
        }
        file.addInLosses(SpecialNumbers.boundaryValues(file.sizes, 100).stream()
                .map(size -> new Box(size, 0))
                .toList());
        return file.shuffled();
    }

    private static List<Boxes> fullBoxes(BoxFileBuilder file) {
        long most = file.stones.max();
        for (Box box : List.of(new Box(1, 1), new Box(2, 2), new Box(most, most), new Box(most, most - 1))) {
            file.addAtEachPosition(box);
            addOnly(file, box);
        }
        List<Box> boxes = new ArrayList<>();
        for (long size : SpecialNumbers.boundaryValues(file.sizes, 100)) {
            boxes.addAll(List.of(new Box(size, size), new Box(size, size - 1)));
        }
        file.addInLosses(boxes);
        return file.shuffled();
    }

    /** Adds cases of copies of this box, with and without one other box at the end. */
    private static void addOnly(BoxFileBuilder file, Box box) {
        for (int length : file.interestingLengths()) {
            file.add(Collections.nCopies(length, box));
            file.add(Collections.nCopies(length - 1, box), length, file.singleBit());
        }
    }

    private static List<Boxes> oneStone(BoxFileBuilder file) {
        for (long size : new long[] {2, 3, file.sizes.max()}) {
            file.addAtEachPosition(new Box(size, 1));
        }
        List<Box> boxes = new ArrayList<>();
        for (long size : SpecialNumbers.boundaryValues(file.sizes, 50)) {
            boxes.add(new Box(size, 2));
            // Errors of 1 cancel in pairs, so each of these boxes gets its own case.
            file.add(List.of(new Box(size, 1)), (int) file.lengths.clamp(3), 0);
            file.add(List.of(new Box(size, 2)), (int) file.lengths.clamp(3), 1);
        }
        file.addInLosses(boxes);
        return file.shuffled();
    }

    private static List<Boxes> sameSize(BoxFileBuilder file) {
        int length = (int) file.lengths.clamp(4);
        for (int round = 0; round < 30; round++) {
            Box box = file.randomItem();
            Box sameSize = file.uniform(box.size());
            Box sameStones = new Box(file.dice.between(box.size(), file.sizes.max()), box.stones());
            Box sameRoom = new Box(box.size() + 1, box.stones() + 1);
            for (Box twin : List.of(sameSize, sameStones, sameRoom)) {
                file.add(List.of(twin), length, 0);
                file.add(List.of(box, twin));
                file.add(List.of(box, twin), length, file.dice.flip() ? 0 : file.singleBit());
            }
        }
        return file.inOrder();
    }

    private static List<Boxes> longestLoss(BoxFileBuilder file) {
        List<Box> boxes = new ArrayList<>();
        long largest = file.sizes.max();
        // This box comes last, and its value takes the whole descent.
        boxes.add(new Box(largest, file.stones.clamp(2)));
        while (boxes.size() < file.maxLength() - 2) {
            boxes.add(file.uniform(largeSize(file)));
        }
        file.complete(boxes, file.maxLength(), 0).ifPresent(loss -> {
            Collections.reverse(loss);
            file.add(loss);
        });
        return file.inOrder();
    }

    private static List<Boxes> longestWin(BoxFileBuilder file) {
        // Small boxes keep the suite small.
        Range sizes = new Range(file.sizes.min(), file.sizes.clamp(1000));
        file.addRandom(file.maxLength(), () -> file.uniform(file.dice.in(sizes)), 1);
        return file.inOrder();
    }

    private static List<Boxes> largestFewStones(BoxFileBuilder file) {
        Range few = new Range(file.stones.clamp(1), file.stones.clamp(Math.max(1, Grundy.threshold(file.sizes.max()))));
        return file.largest(
                () -> new Box(largeSize(file), file.dice.skewed(few)),
                casesLeft -> casesLeft == 0 || file.dice.flip() ? 0 : file.winningXor());
    }

    private static List<Boxes> largest(BoxFileBuilder file) {
        // Thirteen digits exceed every 32-bit type, and a third file of nineteen-digit numbers would make the suite
        // too large.
        long most = file.sizes.clamp(1_000_000_000_000L);
        Supplier<Box> box =
                () -> file.uniform(file.dice.flip() ? most : file.dice.between(file.sizes.clamp(most / 2), most));
        return file.largest(box, casesLeft -> casesLeft > 0 && file.dice.flip() ? 0 : file.winningXor());
    }

    private static long largeSize(BoxFileBuilder file) {
        return file.dice.between(file.sizes.clamp(file.sizes.max() - file.sizes.max() / 10), file.sizes.max());
    }
}
