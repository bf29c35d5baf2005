package cairn.generators;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Builds one test file of a xor game, within the limits. {@code I} is an item, a pile or a box, and {@code C} a case.
 *
 * <p>An answer is one bit, and nearly every position is a win whatever is miscalculated. So the items under test go
 * into positions whose xor is 0, where any error shows, beside items of known value.
 */
abstract class FileBuilder<I, C> {
    /** The length of a full case, unless a test is about length. */
    private static final int FULL_LENGTH = 50;

    /** The most items in a file, however high the limits are set. */
    private static final int MAX_ITEMS = 2_000_000;

    /** The most items in a file that is not about size, which keeps a suite small. */
    private static final int USUAL_ITEMS = 25_000;

    final Dice dice;
    final Range lengths;
    private final Range caseCounts;
    private final Range totals;
    private final List<List<I>> cases = new ArrayList<>();

    FileBuilder(Limits limits, Dice dice, Variable count, Variable total) {
        this.dice = dice;
        this.caseCounts = limits.of(Variable.T);
        this.totals = limits.of(total);
        Range counts = limits.of(count);
        long room = Math.min(MAX_ITEMS, totals.max() - (caseCounts.min() - 1) * counts.min());
        this.lengths = new Range(counts.min(), counts.clamp(room));
    }

    /** The item's Grundy value. */
    abstract long value(I item);

    abstract long maxValue();

    /** A random allowed item with this Grundy value, as simple as possible; empty if there is none. */
    abstract Optional<I> itemWithValue(long value);

    /** A random allowed item, of any order of magnitude. */
    abstract I randomItem();

    abstract boolean allows(I item);

    abstract C toCase(List<I> items);

    int maxLength() {
        return (int) lengths.max();
    }

    int fullLength() {
        return (int) lengths.clamp(FULL_LENGTH);
    }

    /** The lengths to try a special item in: the shortest few, and the full length with both parities. */
    List<Integer> interestingLengths() {
        return IntStream.of(1, 2, 3, 4, 5, fullLength() - 1, fullLength())
                .map(n -> (int) lengths.clamp(n))
                .distinct()
                .boxed()
                .toList();
    }

    /** Every length up to {@code every}, then those around the powers of two that a usual file has room for. */
    List<Integer> lengthsUpTo(int every) {
        return SpecialNumbers.boundaryValues(new Range(lengths.min(), lengths.clamp(1025)), every).stream()
                .map(Long::intValue)
                .toList();
    }

    /** A random xor with exactly one bit set. */
    long singleBit() {
        return 1L << dice.below(bits());
    }

    int bits() {
        return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(maxValue()));
    }

    /** Adds a case as it is, if the limits allow it. */
    void add(List<I> items) {
        if (!lengths.contains(items.size())) {
            return;
        }
        for (I item : items) {
            if (!allows(item)) {
                return;
            }
        }
        cases.add(items);
    }

    /** Adds the items, followed by as many others as make a case of this length and xor. */
    void add(List<I> items, int length, long xor) {
        complete(items, length, xor).ifPresent(this::add);
    }

    /** Adds cases with the item first, in the middle and last: lost and barely won ones, of each interesting length. */
    void addAtEachPosition(I item) {
        for (int length : interestingLengths()) {
            for (int index : new TreeSet<>(List.of(0, length / 2, length - 1))) {
                for (long xor : new long[] {0, length == 1 ? value(item) : singleBit()}) {
                    complete(List.of(item), length, xor).ifPresent(items -> {
                        Collections.swap(items, 0, index);
                        add(items);
                    });
                }
            }
        }
    }

    /** Packs the items under test into full-length lost cases, and adds a short won case for each of those. */
    void addInLosses(List<I> tested) {
        List<I> items = dice.shuffled(tested.stream().filter(this::allows).toList());
        int each = Math.max(1, fullLength() - 2);
        for (int from = 0; from < items.size(); from += each) {
            List<I> part = items.subList(from, Math.min(items.size(), from + each));
            // Two balancing items, since a single one would have the value of a single tested item, and might cancel
            // its error.
            complete(part, (int) lengths.clamp(part.size() + 2L), 0)
                    .map(dice::shuffled)
                    .ifPresent(this::add);
            add(part.subList(0, 1), (int) lengths.clamp(3), singleBit());
        }
    }

    /** Appends items to reach this length and xor; empty if that is not possible. */
    Optional<List<I>> complete(List<I> items, int length, long xor) {
        List<I> all = new ArrayList<>(items);
        while (all.size() < length - 2) {
            all.add(randomItem());
        }
        long missing = xor;
        for (I item : all) {
            missing ^= value(item);
        }
        Optional<List<I>> balance = balance(length - all.size(), missing);
        balance.ifPresent(all::addAll);
        return balance.map(found -> all);
    }

    private Optional<List<I>> balance(int count, long xor) {
        if (count <= 0) {
            return xor == 0 && count == 0 ? Optional.of(List.of()) : Optional.empty();
        }
        if (count == 1) {
            return itemWithValue(xor).map(List::of);
        }
        for (int tries = 0; tries < 40; tries++) {
            // A xor above the maximum value needs its top bit split off.
            I first =
                    tries % 4 == 3 ? itemWithValue(Long.highestOneBit(xor)).orElseGet(this::randomItem) : randomItem();
            Optional<I> second = itemWithValue(xor ^ value(first));
            if (second.isPresent()) {
                return Optional.of(List.of(first, second.get()));
            }
        }
        return Optional.empty();
    }

    /** Adds a case of random items. The last two are chosen to give this xor, if the limits allow it. */
    void addRandom(int length, Supplier<I> draw, long xor) {
        add(randomCase(length, draw, xor));
    }

    private List<I> randomCase(int length, Supplier<I> draw, long xor) {
        List<I> items = new ArrayList<>();
        while (items.size() < length) {
            I item = draw.get();
            items.add(allows(item) ? item : randomItem());
        }
        return complete(items.subList(0, Math.max(0, length - 2)), length, xor).orElse(items);
    }

    /** The largest file that the limits allow. {@code xor} gives each case's xor from the number of cases after it. */
    List<C> largest(Supplier<I> draw, LongUnaryOperator xor) {
        long items = Math.min(Math.min(totals.max(), MAX_ITEMS), caseCounts.max() * lengths.max());
        // If the most cases are out of reach anyway, full ones test more than many of a single item.
        long count = caseCounts.clamp(items / (caseCounts.max() > MAX_ITEMS ? fullLength() : lengths.min()));
        for (long i = 0; i < count; i++) {
            addRandom((int) lengths.clamp((items + i) / count), draw, xor.applyAsLong(count - 1 - i));
        }
        return file(cases, MAX_ITEMS);
    }

    /** A winning xor: a single bit, or the value of a random item. */
    long winningXor() {
        return dice.flip() ? singleBit() : Math.max(1, value(randomItem()));
    }

    /** The cases in random order, so that wins and losses mix; a fair sample of them if not all fit. */
    List<C> shuffled() {
        return file(dice.shuffled(cases), Math.max(USUAL_ITEMS, lengths.min()));
    }

    /** The cases as they were added, for as long as they fit. */
    List<C> inOrder() {
        return file(cases, MAX_ITEMS);
    }

    private List<C> file(List<List<I>> candidates, long maxItems) {
        List<C> file = new ArrayList<>();
        long used = 0;
        for (List<I> items : candidates) {
            long stillNeeded = Math.max(0, caseCounts.min() - file.size() - 1) * lengths.min();
            if (file.size() < caseCounts.max()
                    && used + items.size() <= Math.min(maxItems, totals.max() - stillNeeded)) {
                file.add(toCase(items));
                used += items.size();
            }
        }
        // Pad with random cases if the user's lower limits ask for more than the test has.
        while (!file.isEmpty()
                && file.size() < caseCounts.max()
                && (file.size() < caseCounts.min() || used < totals.min())
                && used < MAX_ITEMS) {
            long left = Math.max(0, caseCounts.min() - file.size() - 1) * lengths.min();
            int length = (int) lengths.clamp(totals.min() - used - left);
            file.add(toCase(randomCase(length, this::randomItem, dice.flip() ? 0 : singleBit())));
            used += length;
        }
        return caseCounts.contains(file.size()) && totals.contains(used) ? file : List.of();
    }
}
