package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import cairn.input.structure.PackedNumbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Redraws an item of a loop until it satisfies its rules. Such rules mostly refer to earlier items ("x is in the set"), so
 * there are several strategies for choosing values, and each kind of item favours those that have worked for it.
 */
final class ItemGenerator extends KindGenerator {
    private static final int MAX_TRIES = 300;
    /** An item that has discarded this many values is given up after a few tries. */
    private static final int MAX_WORK = 30_000;
    /** The total size of a loop is projected from this many items. */
    private static final int SAMPLE = 100;

    private static final Strategy[] STRATEGIES = Strategy.values();

    private enum Strategy {
        /** New values, in their shapes. */
        FRESH,
        /** The values of an earlier item that no other has reused yet, as a removal from a set needs. */
        UNUSED,
        /** The values of the last item that no other has reused yet, as a stack needs. */
        LATEST,
        /** The values of any earlier item. */
        AGAIN,
        /** Values from anywhere earlier in the case, or their neighbours. */
        NEARBY,
        /** The next in an enumeration of all combinations, for when most are taken. */
        SWEEP
    }

    /** The recent success of each strategy, for the items that have one count and one tag. */
    @SuppressWarnings("EnumOrdinal")
    private static final class Statistics {
        private final double[] tries = new double[STRATEGIES.length];
        private final double[] successes = new double[STRATEGIES.length];
        private long swept;
        private long combinations = 1;

        double rate(Strategy strategy) {
            return (successes[strategy.ordinal()] + (strategy == Strategy.FRESH ? 1 : 0.3))
                    / (tries[strategy.ordinal()] + 1);
        }

        void note(Strategy strategy, boolean valid) {
            tries[strategy.ordinal()] = 0.98 * tries[strategy.ordinal()] + 1;
            successes[strategy.ordinal()] = 0.98 * successes[strategy.ordinal()] + (valid ? 1 : 0);
        }
    }

    /** The state of the item being drawn. */
    private static final class Item {
        private int start;
        private int failures;
        private long tag = -1;
        private @Nullable Statistics stats;
        private Strategy strategy = Strategy.FRESH;
        /** The position of the item whose values are reused or, for a sweep, the rest of the combination's index. */
        private long template;

        private long combinations;
        private int values;
    }

    private final Map<List<Object>, Statistics> statistics = new HashMap<>();
    /** The start positions of all earlier items. */
    private final PackedNumbers earlier = new PackedNumbers();

    /** The start positions of the earlier items that had new values, and have not been reused. */
    private final PackedNumbers unused = new PackedNumbers();

    private int earlierCount;
    private int unusedCount;
    private long budgetAtStart;
    private @Nullable Item item;

    ItemGenerator(RandomValueSource source) {
        super(source);
    }

    void startCase() {
        item = null;
        earlierCount = 0;
        unusedCount = 0;
    }

    int failures() {
        return item == null ? 0 : item.failures;
    }

    /** The position in the case at which the current item starts. */
    int start() {
        return item == null ? source.values.size() : item.start;
    }

    /** The item's leading tag in its previous try, if the next value is that tag. Otherwise -1. */
    long previousTag() {
        return item == null || item.start != source.values.size() ? -1 : item.tag;
    }

    void noteTag(long tag) {
        if (item != null && (item.tag < 0 || item.start == source.values.size())) {
            item.tag = tag;
        }
    }

    void drawUntilValid(Runnable read, Runnable undo) {
        Item outer = item;
        Item current = new Item();
        current.start = source.values.size();
        ItemCursor run = requireNonNull(input.run());
        if (run.outer == null && run.index() == 0) {
            budgetAtStart = source.budget;
        } else if (run.outer == null && run.index() == SAMPLE) {
            source.requireRoom((budgetAtStart - source.budget) * (run.length - SAMPLE) / (SAMPLE + 2));
        }
        long work = source.relaxed.work;
        long budget = source.budget;
        try {
            item = current;
            while (true) {
                try {
                    read.run();
                    note(current, true);
                    return;
                } catch (BrokenRuleException broken) {
                    note(current, false);
                    source.relaxed.noteCause(broken);
                    if (++current.failures > (source.relaxed.work - work > MAX_WORK ? 4 : MAX_TRIES)) {
                        throw broken;
                    }
                    undo.run();
                    source.budget = budget;
                }
            }
        } finally {
            item = outer;
        }
    }

    private void note(Item current, boolean valid) {
        Statistics stats = current.stats;
        if (stats != null) {
            stats.note(current.strategy, valid);
            stats.combinations = current.strategy == Strategy.SWEEP ? current.combinations : stats.combinations;
        }
        if (valid && stats != null) {
            earlier.set(earlierCount++, current.start);
            if (current.strategy == Strategy.FRESH || current.strategy == Strategy.SWEEP) {
                unused.set(unusedCount++, current.start);
            }
        }
        current.stats = null;
    }

    /** The item's next value by its strategy. Empty if a new value is to be drawn in the variable's shape. */
    OptionalLong reusedValue(Slot slot, Range allowed) {
        Item current = item;
        ItemCursor run = input.run();
        boolean mayReuse = profile.rules.hasRules() && !options.isFixed(slot.variable);
        if (!mayReuse || current == null || run == null || run.type != ItemCursor.Type.ITEMS) {
            return OptionalLong.empty();
        }
        if (current.stats == null) {
            choose(current, List.of(run.count.name(), current.tag));
        }
        return switch (current.strategy) {
            case FRESH -> OptionalLong.empty();
            case UNUSED, LATEST, AGAIN -> copy(positionInTemplate(current, slot), slot, allowed, 0);
            case NEARBY -> {
                int size = source.values.size();
                int at = dice.below(3) == 0 || size == 0 ? -1 : dice.below(size);
                yield copy(at, slot, allowed, at < 0 || dice.below(4) > 0 ? 0 : dice.between(-1, 1));
            }
            case SWEEP -> sweep(current, slot, allowed, run);
        };
    }

    private void choose(Item current, List<Object> kind) {
        Statistics stats = statistics.computeIfAbsent(kind, first -> new Statistics());
        current.stats = stats;
        current.values = 0;
        current.combinations = 1;
        // New values keep the shapes, so they are tried until their failures are more than bad luck.
        double rate = stats.rate(Strategy.FRESH);
        boolean staysFresh = rate > 0.1 && current.failures * rate < 3 && current.failures < 8;
        current.strategy = staysFresh ? Strategy.FRESH : pickStrategy(stats);
        if (current.strategy == Strategy.UNUSED || current.strategy == Strategy.LATEST) {
            int taken = current.strategy == Strategy.LATEST ? unusedCount - 1 : dice.below(unusedCount);
            current.template = unused.get(taken);
            unused.set(taken, unused.get(--unusedCount));
        } else if (current.strategy == Strategy.AGAIN) {
            current.template = earlier.get(dice.below(earlierCount));
        } else if (current.strategy == Strategy.SWEEP) {
            // Multiplying by a prime above the number of combinations permutes them.
            current.template = stats.swept++ % stats.combinations * 2_654_435_761L % stats.combinations;
        }
    }

    /** Picks a strategy at random, weighted by the square of its success rate. */
    private Strategy pickStrategy(Statistics stats) {
        double[] upTo = new double[STRATEGIES.length];
        double sum = 0;
        for (int i = 0; i < STRATEGIES.length; i++) {
            Strategy strategy = STRATEGIES[i];
            boolean needsUnused = strategy == Strategy.UNUSED || strategy == Strategy.LATEST;
            boolean lacksTemplate = needsUnused ? unusedCount == 0 : strategy == Strategy.AGAIN && earlierCount == 0;
            sum += lacksTemplate ? 0 : stats.rate(strategy) * stats.rate(strategy);
            upTo[i] = sum;
        }
        double drawn = sum * dice.below(1 << 20) / (1 << 20);
        long passed = DoubleStream.of(upTo).filter(partial -> partial <= drawn).count();
        return STRATEGIES[(int) passed % STRATEGIES.length];
    }

    /** The position of the template item's value that corresponds to the next value, or -1. Tags are skipped. */
    private int positionInTemplate(Item current, Slot slot) {
        CaseValues values = source.values;
        int ordinal = current.values++;
        int end = (int) Math.min(values.size(), current.template + ordinal + 8);
        int[] places = IntStream.range((int) current.template, end)
                .filter(at -> !(values.variable(at).kind() instanceof Kind.Tag))
                .toArray();
        for (int i = ordinal; i < places.length && places[i] <= places[ordinal] + 1; i++) {
            if (values.variable(places[i]).equals(slot.variable)) {
                return places[i];
            }
        }
        return ordinal < places.length ? places[ordinal] : -1;
    }

    private OptionalLong copy(int at, Slot slot, Range allowed, long shift) {
        CaseValues values = source.values;
        if (at < 0 || at >= values.size()) {
            return OptionalLong.empty();
        }
        Kind kind = values.variable(at).kind();
        String text = values.text(at);
        boolean isInteger = text == null && !slot.isText() && !(slot.kind instanceof Kind.Real);
        long value = values.number(at) + (isInteger ? shift : 0);
        if (!(isInteger || kind.equals(slot.kind)) || !allowed.contains(value)) {
            return OptionalLong.empty();
        }
        if (text != null) {
            slot.setText(text);
        }
        return OptionalLong.of(value);
    }

    private OptionalLong sweep(Item current, Slot slot, Range allowed, ItemCursor run) {
        long values = allowed.max() - allowed.min() + 1;
        List<Variable> distinct = profile.rules.needsDistinct.getOrDefault(run.count, List.of(slot.variable));
        boolean areFew = values > 0 && values <= 100_000_000 / current.combinations;
        if (slot.isText() || !areFew || !distinct.contains(slot.variable)) {
            return OptionalLong.empty();
        }
        long value = allowed.min() + current.template % values;
        current.template /= values;
        current.combinations *= values;
        return OptionalLong.of(RandomValueSource.withText(slot, value));
    }
}
