package cairn.generators;

import cairn.api.Dice;
import cairn.api.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Picks the numbers of a range at which programs tend to break. */
final class SpecialNumbers {
    private SpecialNumbers() {}

    /** The first {@code every} numbers of a range, and those within 1 of its ends or of a power of two or ten. */
    static List<Long> boundaryValues(Range range, int every) {
        Set<Long> numbers = new TreeSet<>();
        for (long n = range.min(); n < range.min() + every && n <= range.max(); n++) {
            numbers.add(n);
        }
        List<Long> centres = new ArrayList<>(List.of(range.min(), range.max()));
        for (long base : new long[] {2, 10}) {
            for (long power = 1; power <= range.max() / base; power *= base) {
                centres.add(power * base);
            }
        }
        for (long centre : centres) {
            for (long n = centre - 1; n <= centre + 1; n++) {
                if (range.contains(n)) {
                    numbers.add(n);
                }
            }
        }
        return List.copyOf(numbers);
    }

    /**
     * The whole range if it has at most {@code count} numbers; otherwise that many, boundary values and random ones.
     */
    static List<Long> spread(Range range, int count, Dice dice) {
        if (range.max() - range.min() < count) {
            return boundaryValues(range, count);
        }
        List<Long> numbers = new ArrayList<>(boundaryValues(range, count / 3));
        while (numbers.size() < count) {
            numbers.add(dice.flip() ? dice.in(range) : dice.skewed(range));
        }
        return numbers;
    }
}
