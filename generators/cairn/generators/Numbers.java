package cairn.generators;

import cairn.api.Dice;
import cairn.api.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Numbers at which programs break. */
final class Numbers {
    private Numbers() {}

    /** The first {@code every} members of a range, and those at and beside its ends and the powers of two and ten. */
    static List<Long> landmarks(Range range, int every) {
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

    /** Every member of a range if there are at most {@code count}, or else landmarks and others up to that many. */
    static List<Long> spread(Range range, int count, Dice dice) {
        if (range.max() - range.min() < count) {
            return landmarks(range, count);
        }
        List<Long> numbers = new ArrayList<>(landmarks(range, count / 3));
        while (numbers.size() < count) {
            numbers.add(dice.flip() ? dice.in(range) : dice.skewed(range));
        }
        return numbers;
    }
}
