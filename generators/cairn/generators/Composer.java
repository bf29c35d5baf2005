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
 * Composes one file of a xor game, within the limits. {@code I} is an item: a pile or a box.
 *
 * <p>An answer is one bit, and nearly every position is a win whatever is miscalculated. So the items under test go
 * into positions whose xor is 0, where any error shows, beside others of known worth.
 */
abstract class Composer<I, C> {
    /** The length of a full case, unless a test is about length. */
    private static final int WIDE = 50;

    /** The most items in a file, however high the limits are set. */
    private static final int MOST_ITEMS = 2_000_000;

    /** The most items in a file that is not about size, which keeps a suite small. */
    private static final int USUAL_ITEMS = 25_000;

    final Dice dice;
    final Range lengths;
    private final Range files;
    private final Range totals;
    private final List<List<I>> cases = new ArrayList<>();

    Composer(Limits limits, Dice dice, Variable count, Variable total) {
        this.dice = dice;
        this.files = limits.of(Variable.T);
        this.totals = limits.of(total);
        Range counts = limits.of(count);
        long room = Math.min(MOST_ITEMS, totals.max() - (files.min() - 1) * counts.min());
        this.lengths = new Range(counts.min(), counts.clamp(room));
    }

    /** The item's Grundy value. */
    abstract long worth(I item);

    abstract long highestWorth();

    /** Some allowed item of this worth, as plain as may be. */
    abstract Optional<I> itemWorth(long worth);

    /** Some allowed item, of any order of magnitude. */
    abstract I anyItem();

    abstract boolean allows(I item);

    abstract C toCase(List<I> items);

    int longest() {
        return (int) lengths.max();
    }

    int wide() {
        return (int) lengths.clamp(WIDE);
    }

    /** The lengths to try a special item in: the shortest few, and the full length with both parities. */
    List<Integer> telling() {
        return IntStream.of(1, 2, 3, 4, 5, wide() - 1, wide())
                .map(n -> (int) lengths.clamp(n))
                .distinct()
                .boxed()
                .toList();
    }

    /** Every length up to {@code every}, then those around the powers of two that a usual file has room for. */
    List<Integer> lengthsUpTo(int every) {
        return Numbers.landmarks(new Range(lengths.min(), lengths.clamp(1025)), every).stream()
                .map(Long::intValue)
                .toList();
    }

    /** A xor that differs from 0 in one bit. */
    long singleBit() {
        return 1L << dice.below(bits());
    }

    int bits() {
        return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(highestWorth()));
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
        completed(items, length, xor).ifPresent(this::add);
    }

    /** Adds an item first, in the middle and last, in lost and barely won cases of each telling length. */
    void addEverywhere(I item) {
        for (int length : telling()) {
            for (int index : new TreeSet<>(List.of(0, length / 2, length - 1))) {
                for (long xor : new long[] {0, length == 1 ? worth(item) : singleBit()}) {
                    completed(List.of(item), length, xor).ifPresent(items -> {
                        Collections.swap(items, 0, index);
                        add(items);
                    });
                }
            }
        }
    }

    /** Tests many items at a time in full lost cases, each with a short won neighbour. */
    void addInLosses(List<I> tested) {
        List<I> items = dice.shuffled(tested.stream().filter(this::allows).toList());
        int each = Math.max(1, wide() - 2);
        for (int from = 0; from < items.size(); from += each) {
            List<I> part = items.subList(from, Math.min(items.size(), from + each));
            // Two balancing items, since one would be worth the same as a lone tested one, and might cancel its error.
            completed(part, (int) lengths.clamp(part.size() + 2L), 0)
                    .map(dice::shuffled)
                    .ifPresent(this::add);
            add(part.subList(0, 1), (int) lengths.clamp(3), singleBit());
        }
    }

    /** The items and then others, making this length and xor, if that is possible. */
    Optional<List<I>> completed(List<I> items, int length, long xor) {
        List<I> all = new ArrayList<>(items);
        while (all.size() < length - 2) {
            all.add(anyItem());
        }
        long missing = xor;
        for (I item : all) {
            missing ^= worth(item);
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
            return itemWorth(xor).map(List::of);
        }
        for (int tries = 0; tries < 40; tries++) {
            // A xor past the highest worth needs its top bit split off.
            I first = tries % 4 == 3 ? itemWorth(Long.highestOneBit(xor)).orElseGet(this::anyItem) : anyItem();
            Optional<I> second = itemWorth(xor ^ worth(first));
            if (second.isPresent()) {
                return Optional.of(List.of(first, second.get()));
            }
        }
        return Optional.empty();
    }

    /** Adds a case of drawn items whose last two set the xor or, where the limits leave no way to, are drawn too. */
    void addDrawn(int length, Supplier<I> draw, long xor) {
        add(drawn(length, draw, xor));
    }

    private List<I> drawn(int length, Supplier<I> draw, long xor) {
        List<I> items = new ArrayList<>();
        while (items.size() < length) {
            I item = draw.get();
            items.add(allows(item) ? item : anyItem());
        }
        return completed(items.subList(0, Math.max(0, length - 2)), length, xor).orElse(items);
    }

    /** The largest file: as many cases as allowed, as long as allowed, each with the xor given for how many follow it. */
    List<C> largest(Supplier<I> draw, LongUnaryOperator xor) {
        long items = Math.min(Math.min(totals.max(), MOST_ITEMS), files.max() * lengths.max());
        // If the most cases are out of reach anyway, full ones test more than many of a single item.
        long count = files.clamp(items / (files.max() > MOST_ITEMS ? wide() : lengths.min()));
        for (long i = 0; i < count; i++) {
            addDrawn((int) lengths.clamp((items + i) / count), draw, xor.applyAsLong(count - 1 - i));
        }
        return file(cases, MOST_ITEMS);
    }

    /** A xor that wins, narrowly or at random. */
    long winningXor() {
        return dice.flip() ? singleBit() : Math.max(1, worth(anyItem()));
    }

    /** The cases in random order, so that wins and losses mix; a fair sample of them if not all fit. */
    List<C> shuffled() {
        return file(dice.shuffled(cases), Math.max(USUAL_ITEMS, lengths.min()));
    }

    /** The cases as they were added, for as long as they fit. */
    List<C> inOrder() {
        return file(cases, MOST_ITEMS);
    }

    private List<C> file(List<List<I>> candidates, long mostItems) {
        List<C> file = new ArrayList<>();
        long used = 0;
        for (List<I> items : candidates) {
            long stillNeeded = Math.max(0, files.min() - file.size() - 1) * lengths.min();
            if (file.size() < files.max() && used + items.size() <= Math.min(mostItems, totals.max() - stillNeeded)) {
                file.add(toCase(items));
                used += items.size();
            }
        }
        // Lower limits set by the user may ask for more than the test has to say.
        while (!file.isEmpty()
                && file.size() < files.max()
                && (file.size() < files.min() || used < totals.min())
                && used < MOST_ITEMS) {
            long left = Math.max(0, files.min() - file.size() - 1) * lengths.min();
            int length = (int) lengths.clamp(totals.min() - used - left);
            file.add(toCase(drawn(length, this::anyItem, dice.flip() ? 0 : singleBit())));
            used += length;
        }
        return files.contains(file.size()) && totals.contains(used) ? file : List.of();
    }
}
