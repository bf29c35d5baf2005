package cairn.generate;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.input.Run;
import cairn.input.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Draws tags. An item that breaks a rule keeps its tag while other values are tried, so that the mix stays what was asked. */
final class TagDraw {
    private static final int TRIES_A_TAG = 12;

    /**
     * Where nearly all items are to have one tag and a rule forbids that, another tag may make room for it, as an insertion
     * does for a removal. Each is tried for a few items, and the best then runs for as long as the rest can use.
     */
    private static final class Preparation {
        private final Map<Long, Long> gains = new TreeMap<>();
        private long tag = -1;
        private long left;
        private long gained;
    }

    private final RandomValueSource source;
    private final Map<Slot, Preparation> preparations = new HashMap<>();
    private final Map<Slot, Long> favourites = new HashMap<>();

    TagDraw(RandomValueSource source) {
        this.source = source;
    }

    void startCase() {
        preparations.clear();
        favourites.clear();
    }

    long next(Slot slot, List<String> words, Range range) {
        String shape = source.shape(slot);
        Run run = source.input.run();
        boolean isWord = words.contains(shape);
        long wished = wished(shape, words, range, run);
        long former = source.items.formerTag();
        int failures = former < 0 ? source.failures() : source.items.failures();
        long tag;
        if (range.contains(former) && failures <= TRIES_A_TAG) {
            tag = former;
        } else if (!isWord && run != null && shape.startsWith(ShapeNames.MOSTLY)) {
            tag = mostly(preparations.computeIfAbsent(slot, first -> new Preparation()), wished, former, range, run);
        } else {
            tag = failures > 2 && (source.steering.yielding || !isWord)
                    ? source.dice.in(range)
                    : wished < 0 ? mixed(slot, range) : wished;
        }
        if (wished >= 0 && tag != wished && (former >= 0 || failures > 0 || isPreparing(slot))) {
            source.stray();
        }
        source.items.noteTag(tag);
        return tag;
    }

    private boolean isPreparing(Slot slot) {
        Preparation preparation = preparations.get(slot);
        return preparation != null && preparation.left > 0;
    }

    /** Under an even mix of insertions and removals a set stays small, so chance may favour one tag. */
    private long mixed(Slot slot, Range range) {
        Dice dice = source.dice;
        boolean uneven = source.steering.loose && source.input.run() != null && dice.flip();
        return uneven
                ? range.clamp(favourites.computeIfAbsent(slot, first -> dice.flip() ? range.min() : dice.in(range)))
                : dice.in(range);
    }

    /** The tag that the shape asks for in this place, or -1 if it leaves that to chance. */
    private static long wished(String shape, List<String> words, Range range, @Nullable Run run) {
        if (words.contains(shape)) {
            return range.clamp(words.indexOf(shape));
        }
        if (run == null || shape.equals(ShapeNames.MIXED)) {
            return -1;
        }
        if (shape.startsWith(ShapeNames.MOSTLY)) {
            return range.clamp(words.indexOf(shape.substring(ShapeNames.MOSTLY.length())));
        }
        long step = (range.max() - range.min() + 1) * run.index() / run.length;
        return shape.equals(ShapeNames.IN_ORDER) ? range.min() + step : range.max() - step;
    }

    private long mostly(Preparation preparation, long wished, long former, Range range, Run run) {
        if (former == wished && source.items.failures() == TRIES_A_TAG + 1) {
            prepare(preparation, wished, range, run);
        } else if (former >= 0) {
            return source.dice.in(range);
        }
        if (preparation.left > 0) {
            preparation.left--;
            return range.clamp(preparation.tag);
        }
        if (former >= 0 || source.dice.below(50) == 0) {
            return source.dice.in(range);
        }
        preparation.gained++;
        return wished;
    }

    private static void prepare(Preparation preparation, long wished, Range range, Run run) {
        long trial = Math.max(1, Math.min(16, run.length / 16));
        if (preparation.tag >= 0) {
            preparation.gains.putIfAbsent(preparation.tag, preparation.gained - 1);
        }
        preparation.gained = 0;
        OptionalLong untried = LongStream.rangeClosed(range.min(), range.max())
                .filter(tag -> tag != wished && !preparation.gains.containsKey(tag))
                .findFirst();
        if (untried.isPresent()) {
            preparation.tag = untried.getAsLong();
            preparation.left = trial;
            return;
        }
        preparation.gains.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(best -> best.getValue() > 0)
                .ifPresent(best -> {
                    preparation.tag = best.getKey();
                    preparation.left =
                            (run.length - run.index()) * trial / (trial + Math.min(best.getValue(), 1000 * trial));
                });
    }
}
