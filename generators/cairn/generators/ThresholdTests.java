package cairn.generators;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.games.Boxes;
import cairn.games.Grundy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The tests of hdu1729 that target the value of a single box. A box's threshold is the most stones that cannot fill it.
 */
final class ThresholdTests {
    private ThresholdTests() {}

    static void addTo(TestList<BoxFileBuilder, Boxes> tests) {
        tests.add("small-boxes", "every box up to size 64, in losing positions", ThresholdTests::smallBoxes);
        tests.add("thresholds", "every threshold t: s=t*t+t and t*t+t+1, c=t-1..t+1", ThresholdTests::thresholds);
        tests.add("squares", "s beside perfect squares, where a root rounds wrongly", ThresholdTests::squares);
        tests.add("descent", "c around the threshold at every depth of the descent", ThresholdTests::descent);
        tests.add("large-boxes", "the largest s, and s and c at powers of two and ten", ThresholdTests::largeBoxes);
        tests.add("overflow", "c*c just past multiples of 2^31, 2^32, 2^63 and 2^64", ThresholdTests::overflow);
    }

    private static List<Boxes> smallBoxes(BoxFileBuilder file) {
        // Add each box twice, with different neighbours, in case two equal errors cancel.
        file.addInLosses(StoneTests.everyBox(64));
        file.addInLosses(StoneTests.everyBox(64));
        return file.shuffled();
    }

    /** Every threshold that the limits allow, or a spread of them with those whose squares outgrow a number type. */
    private static List<Long> thresholdsOf(long largestSize, Dice dice) {
        Range range = new Range(0, Grundy.threshold(largestSize) + 1);
        List<Long> thresholds = new ArrayList<>(SpecialNumbers.spread(range, 1200, dice));
        for (long root : new long[] {46_340, 94_906_265, range.max() - 20}) {
            LongStream.range(root - 20, root + 20)
                    .filter(t -> t > 1200 && range.contains(t))
                    .forEach(thresholds::add);
        }
        return thresholds;
    }

    private static List<Box> around(long size, long t) {
        return List.of(new Box(size, t - 1), new Box(size, t), new Box(size, t + 1));
    }

    private static List<Boxes> thresholds(BoxFileBuilder file) {
        List<Box> boxes = new ArrayList<>();
        for (long t : thresholdsOf(file.sizes.max(), file.dice)) {
            boxes.addAll(around(t * t + t, t));
            boxes.addAll(around(t * t + t + 1, t));
        }
        file.addInLosses(boxes);
        file.addInLosses(boxes);
        return file.shuffled();
    }

    private static List<Boxes> squares(BoxFileBuilder file) {
        List<Box> boxes = new ArrayList<>();
        for (long t : thresholdsOf(file.sizes.max(), file.dice)) {
            for (long size : new long[] {t * t - 1, t * t, t * t + 1, t * t + t - 1, t * t + t + 2}) {
                long threshold = Grundy.threshold(Math.max(0, size));
                boxes.addAll(List.of(new Box(size, threshold), new Box(size, threshold + 1)));
            }
        }
        file.addInLosses(boxes);
        return file.shuffled();
    }

    private static List<Boxes> descent(BoxFileBuilder file) {
        List<Box> level = new ArrayList<>();
        for (long t : thresholdsOf(Grundy.threshold(file.sizes.max()), file.dice)) {
            level.addAll(around(t * t + t, t));
            level.addAll(around(t * t + t + 1, t));
        }
        level.addAll(StoneTests.everyBox(32));
        // Below its threshold t, a box plays as the box of size t. So each round puts all the boxes one level deeper.
        while (!level.isEmpty()) {
            List<Box> outer = new ArrayList<>();
            for (Box box : level) {
                if (box.stones() > 0 && box.stones() <= box.size()) {
                    file.sizeWithThreshold(box.size()).ifPresent(size -> outer.add(new Box(size, box.stones())));
                }
            }
            file.addInLosses(outer);
            for (Box box : file.dice.shuffled(outer).subList(0, Math.min(20, outer.size()))) {
                file.add(List.of(box), (int) file.lengths.clamp(3), 0);
                file.add(List.of(box), (int) file.lengths.clamp(3), file.singleBit());
            }
            level = outer;
        }
        return file.shuffled();
    }

    private static List<Boxes> largeBoxes(BoxFileBuilder file) {
        long largest = file.sizes.max();
        file.addAtEachPosition(new Box(largest, Grundy.threshold(largest)));
        file.addAtEachPosition(new Box(largest, Grundy.threshold(largest) + 1));
        List<Box> boxes = new ArrayList<>();
        for (long stones : SpecialNumbers.boundaryValues(file.stones, 1100)) {
            boxes.addAll(List.of(new Box(largest, stones), new Box(largest, largest - stones)));
        }
        List<Long> boundaryValues = SpecialNumbers.boundaryValues(file.sizes, 0);
        for (long size : boundaryValues) {
            for (long t = Grundy.threshold(size); t > 0; t = Grundy.threshold(t)) {
                boxes.addAll(around(size, t));
            }
            for (int i = 0; i < 20; i++) {
                long other = file.dice.pick(boundaryValues);
                boxes.add(new Box(Math.max(size, other), Math.min(size, other)));
            }
        }
        file.addInLosses(boxes);
        return file.shuffled();
    }

    private static List<Boxes> overflow(BoxFileBuilder file) {
        List<Box> boxes = new ArrayList<>();
        for (int bits : new int[] {15, 31, 63}) {
            for (long multiple = 1; multiple <= 480; multiple++) {
                long root = (long) Math.sqrt(Math.scalb((double) multiple, bits));
                for (long stones = root - 1; stones <= root + 1 && stones < file.sizes.max(); stones++) {
                    boxes.add(new Box(
                            file.dice.flip() ? file.sizes.max() : file.dice.between(stones + 1, file.sizes.max()),
                            stones));
                }
            }
        }
        // The square of a multiple of 2^16 or 2^32 wraps to exactly 0.
        for (long multiple = 1; multiple < 16; multiple++) {
            for (int shift : new int[] {16, 32, 48}) {
                long stones = multiple << shift;
                boxes.addAll(List.of(new Box(file.sizes.max(), stones), new Box(stones + 1, stones)));
            }
        }
        file.addInLosses(boxes);
        return file.shuffled();
    }
}
