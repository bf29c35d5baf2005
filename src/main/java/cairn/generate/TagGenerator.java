package cairn.generate;

import cairn.api.Range;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Draws the tags of one case. An item that breaks a rule first retries with the same tag, to keep the requested mix. */
final class TagGenerator extends KindGenerator {
    private static final int TRIES_PER_TAG = 12;

    /**
     * A stretch of items with another tag, which makes the requested tag legal, as insertions do for removals. Each other
     * tag is tried for a few items, and the best is then used for as long as the rest of the loop can profit.
     */
    private static final class Preparation {
        private final Map<Long, Long> gains = new TreeMap<>();
        private long tag = -1;
        private long left;
        private long gained;
    }

    private final Map<Slot, Preparation> preparations = new HashMap<>();
    private final Map<Slot, Long> favourites = new HashMap<>();

    TagGenerator(RandomValueSource source) {
        super(source);
    }

    long next(Slot slot, List<String> words, Range range) {
        String shape = source.shape(slot);
        ItemCursor run = input.run();
        boolean isWord = words.contains(shape);
        long requested = requested(shape, words, range, run);
        long previous = source.items.previousTag();
        int failures = previous < 0 ? source.failures() : source.items.failures();
        Preparation preparation = preparations.computeIfAbsent(slot, first -> new Preparation());
        long tag;
        if (range.contains(previous) && failures <= TRIES_PER_TAG) {
            tag = previous;
        } else if (!isWord && run != null && shape.startsWith(ShapeNames.MOSTLY)) {
            tag = mostly(preparation, requested, previous, range, run);
        } else {
            boolean givesUp = failures > 2 && (options.relaxable || !isWord);
            tag = givesUp ? dice.in(range) : requested < 0 ? mixed(slot, range) : requested;
        }
        if (requested >= 0 && tag != requested && (previous >= 0 || failures > 0 || preparation.left > 0)) {
            source.markRelaxed();
        }
        source.items.noteTag(tag);
        return tag;
    }

    /** A random tag. One may be favoured, since a set stays small under an even mix of insertions and removals. */
    private long mixed(Slot slot, Range range) {
        boolean uneven = options.randomShapes && input.run() != null && dice.flip();
        return uneven
                ? range.clamp(favourites.computeIfAbsent(slot, first -> dice.flip() ? range.min() : dice.in(range)))
                : dice.in(range);
    }

    /** The tag that the shape requests for this item, or -1 for a random one. */
    private static long requested(String shape, List<String> words, Range range, @Nullable ItemCursor run) {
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

    private long mostly(Preparation preparation, long requested, long previous, Range range, ItemCursor run) {
        if (previous == requested && source.items.failures() == TRIES_PER_TAG + 1) {
            prepare(preparation, requested, range, run);
        } else if (previous >= 0) {
            return dice.in(range);
        }
        if (preparation.left > 0) {
            preparation.left--;
            return range.clamp(preparation.tag);
        }
        if (previous >= 0 || dice.below(50) == 0) {
            return dice.in(range);
        }
        preparation.gained++;
        return requested;
    }

    private static void prepare(Preparation preparation, long requested, Range range, ItemCursor run) {
        long probe = Math.max(1, Math.min(16, run.length / 16));
        if (preparation.tag >= 0) {
            preparation.gains.putIfAbsent(preparation.tag, preparation.gained - 1);
        }
        preparation.gained = 0;
        for (long tag = range.min(); tag <= range.max(); tag++) {
            if (tag != requested && !preparation.gains.containsKey(tag)) {
                preparation.tag = tag;
                preparation.left = probe;
                return;
            }
        }
        long bestGain = 0;
        for (Map.Entry<Long, Long> tried : preparation.gains.entrySet()) {
            if (tried.getValue() > bestGain) {
                bestGain = tried.getValue();
                preparation.tag = tried.getKey();
                preparation.left = (run.length - run.index()) * probe / (probe + Math.min(bestGain, 1000 * probe));
            }
        }
    }
}
