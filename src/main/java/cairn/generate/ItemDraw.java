package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Run;
import cairn.input.Slot;
import cairn.input.structure.PackedNumbers;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws an item again until it meets its rules. Such a rule mostly speaks of earlier items, so there are several ways to
 * come by its values, and each kind of item keeps to those that have worked for it.
 */
final class ItemDraw {
    private static final int MOST_TRIES = 300;
    /** An item that has drawn this many values in vain is given up after a few tries. */
    private static final int MOST_WORK = 30_000;
    /** The pace of a run is judged after so many items. */
    private static final int SAMPLE = 100;

    private enum Way {
        /** New values, in their shapes. */
        FRESH,
        /** Those of an earlier item that no other has taken yet, as a removal from a set needs. */
        UNUSED,
        /** Those of the last such item, as a stack needs. */
        LATEST,
        /** Those of any earlier item. */
        AGAIN,
        /** Some values that stood anywhere before, or their neighbours. */
        NEARBY,
        /** The next of all the combinations, for when most are taken. */
        SWEEP
    }

    /** How a way has fared of late. */
    private static final class Score {
        private double tries;
        private double fits;
    }

    /** The items of one count that have one tag. */
    private static final class Tally {
        private final Map<Way, Score> scores = new EnumMap<>(Way.class);
        private long swept;
        private long combinations = 1;

        private Score of(Way way) {
            return scores.computeIfAbsent(way, first -> new Score());
        }

        double rate(Way way) {
            return (of(way).fits + (way == Way.FRESH ? 1 : 0.3)) / (of(way).tries + 1);
        }

        void note(Way way, boolean fit) {
            of(way).tries = 0.98 * of(way).tries + 1;
            of(way).fits = 0.98 * of(way).fits + (fit ? 1 : 0);
        }
    }

    /** The item being drawn. */
    private static final class Item {
        private int start;
        private int failures;
        private long tag = -1;
        private @Nullable Tally tally;
        private Way way = Way.FRESH;
        /** Where the item starts whose values it takes, or for a sweep, what is left of the combination's number. */
        private long model;

        private long combinations;
        private int values;
    }

    private final RandomValueSource source;
    private final Map<List<Object>, Tally> tallies = new HashMap<>();
    /** Where the earlier items start: all of them, and those with new values that no other has taken. */
    private final PackedNumbers earlier = new PackedNumbers();

    private final PackedNumbers unused = new PackedNumbers();
    private int earlierCount;
    private int unusedCount;
    private long budgetAtStart;
    private @Nullable Item item;

    ItemDraw(RandomValueSource source) {
        this.source = source;
    }

    void startCase() {
        item = null;
        earlierCount = 0;
        unusedCount = 0;
    }

    int failures() {
        return item == null ? 0 : item.failures;
    }

    /** Where the item being drawn starts on the tape. */
    int start() {
        return item == null ? source.tape.size() : item.start;
    }

    /** The tag that the item had first when it was last tried, if the next value is in that place, or else -1. */
    long formerTag() {
        return item == null || item.start != source.tape.size() ? -1 : item.tag;
    }

    void noteTag(long tag) {
        if (item != null && (item.tag < 0 || item.start == source.tape.size())) {
            item.tag = tag;
        }
    }

    void untilItFits(Runnable read, Runnable undo) {
        Item outer = item;
        Item own = new Item();
        own.start = source.tape.size();
        watchPace(requireNonNull(source.input.run()));
        long work = source.work;
        long budget = source.budget;
        try {
            item = own;
            while (true) {
                try {
                    read.run();
                    note(own, true);
                    return;
                } catch (BrokenRuleException broken) {
                    note(own, false);
                    source.concessions.noteCause(broken);
                    if (++own.failures > (source.work - work > MOST_WORK ? 4 : MOST_TRIES)) {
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

    private void watchPace(Run run) {
        if (run.outer == null && run.index() == 0) {
            budgetAtStart = source.budget;
        } else if (run.outer == null && run.index() == SAMPLE) {
            source.requireRoom((budgetAtStart - source.budget) * (run.length - SAMPLE) / (SAMPLE + 2));
        }
    }

    private void note(Item own, boolean fit) {
        if (own.tally != null) {
            own.tally.note(own.way, fit);
            own.tally.combinations = own.way == Way.SWEEP ? own.combinations : own.tally.combinations;
        }
        if (fit && own.tally != null) {
            earlier.set(earlierCount++, own.start);
            if (own.way == Way.FRESH || own.way == Way.SWEEP) {
                unused.set(unusedCount++, own.start);
            }
        }
        own.tally = null;
    }

    /** The item's next value, unless it is to be a new one in its shape. */
    OptionalLong mend(Slot slot, Range allowed) {
        Item own = item;
        Run run = source.input.run();
        if (own == null
                || run == null
                || run.of != Run.Of.ITEMS
                || !source.anatomy.promises.hasRules
                || source.steering.holds(slot.variable)) {
            return OptionalLong.empty();
        }
        if (own.tally == null) {
            choose(own, tallies.computeIfAbsent(List.of(run.count.name(), own.tag), kind -> new Tally()));
        }
        return switch (own.way) {
            case FRESH -> OptionalLong.empty();
            case UNUSED, LATEST, AGAIN -> copy(placeInModel(own, slot), slot, allowed, 0);
            case NEARBY ->
                source.dice.below(3) == 0 || source.tape.size() == 0
                        ? OptionalLong.empty()
                        : copy(
                                source.dice.below(source.tape.size()),
                                slot,
                                allowed,
                                source.dice.below(4) > 0 ? 0 : source.dice.between(-1, 1));
            case SWEEP -> sweep(own, slot, allowed, run);
        };
    }

    private void choose(Item own, Tally tally) {
        Dice dice = source.dice;
        own.tally = tally;
        own.values = 0;
        own.combinations = 1;
        // New values keep the shapes, so they are tried until their failures are more than bad luck.
        double rate = tally.rate(Way.FRESH);
        own.way = rate > 0.1 && own.failures * rate < 3 && own.failures < 8 ? Way.FRESH : likelyWay(tally);
        if (own.way == Way.UNUSED || own.way == Way.LATEST) {
            int taken = own.way == Way.LATEST ? unusedCount - 1 : dice.below(unusedCount);
            own.model = unused.get(taken);
            unused.set(taken, unused.get(--unusedCount));
        } else if (own.way == Way.AGAIN) {
            own.model = earlier.get(dice.below(earlierCount));
        } else if (own.way == Way.SWEEP) {
            // A prime above any number of combinations passes through them all.
            own.model = tally.swept++ % tally.combinations * 2_654_435_761L % tally.combinations;
        }
    }

    private Way likelyWay(Tally tally) {
        Map<Way, Double> upTo = new EnumMap<>(Way.class);
        double sum = 0;
        for (Way way : Way.values()) {
            boolean lacksModel =
                    way == Way.AGAIN ? earlierCount == 0 : (way == Way.UNUSED || way == Way.LATEST) && unusedCount == 0;
            sum += lacksModel ? 0 : tally.rate(way) * tally.rate(way);
            upTo.put(way, sum);
        }
        double drawn = sum * source.dice.below(1 << 20) / (1 << 20);
        return upTo.entrySet().stream()
                .filter(way -> way.getValue() > drawn)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Way.FRESH);
    }

    /** Where the model has as many values before it as the item has by now. Tags do not count. */
    private int placeInModel(Item own, Slot slot) {
        CaseValues tape = source.tape;
        int ordinal = own.values++;
        int[] places = IntStream.range((int) own.model, (int) Math.min(tape.size(), own.model + ordinal + 8))
                .filter(at -> !(tape.variable(at).kind() instanceof Kind.Tag))
                .toArray();
        return IntStream.of(places)
                .skip(ordinal)
                .filter(at -> tape.variable(at).equals(slot.variable))
                .limit(1)
                .filter(at -> at <= places[ordinal] + 1)
                .findFirst()
                .orElse(ordinal < places.length ? places[ordinal] : -1);
    }

    private OptionalLong copy(int at, Slot slot, Range allowed, long shift) {
        CaseValues tape = source.tape;
        if (at < 0 || at >= tape.size()) {
            return OptionalLong.empty();
        }
        Kind kind = tape.variable(at).kind();
        String text = tape.text(at);
        boolean isInteger = text == null && !slot.hasLetters() && !(slot.kind instanceof Kind.Real);
        long value = tape.number(at) + (isInteger ? shift : 0);
        if (!(isInteger || kind.equals(slot.kind)) || !allowed.contains(value)) {
            return OptionalLong.empty();
        }
        if (text != null) {
            slot.setText(text);
        }
        return OptionalLong.of(value);
    }

    private OptionalLong sweep(Item own, Slot slot, Range allowed, Run run) {
        long values = allowed.max() - allowed.min() + 1;
        List<Variable> distinct = source.anatomy.promises.needsDistinct.getOrDefault(run.count, List.of(slot.variable));
        if (slot.hasLetters()
                || values <= 0
                || values > 100_000_000 / own.combinations
                || !distinct.contains(slot.variable)) {
            return OptionalLong.empty();
        }
        long value = allowed.min() + own.model % values;
        own.model /= values;
        own.combinations *= values;
        return OptionalLong.of(RandomValueSource.spelled(slot, value));
    }
}
