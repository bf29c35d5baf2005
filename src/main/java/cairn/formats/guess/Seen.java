package cairn.formats.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the files show of one variable: its kind, its range, and how it lies to other values. */
final class Seen {
    static final int MOST_WORDS = 8;
    private static final int LONGEST_PATTERN = 12;

    /** The least and the greatest by which its value, or its length, has exceeded something, and whether it has equalled that. */
    static final class Gap {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        boolean closes;

        void note(long gap) {
            least = Math.min(least, gap);
            greatest = Math.max(greatest, gap);
            closes |= gap == 0;
        }

        boolean isOnBothSides() {
            return !closes && least < 0 && greatest > 0;
        }
    }

    final Block block;
    final String tag;
    final int place;
    String name = "";
    long count;
    boolean isInteger = true;
    boolean isReal = true;
    final Gap values = new Gap();
    final Gap lengths = new Gap();
    final DoubleSummaryStatistics reals = new DoubleSummaryStatistics();
    int decimals;
    final BitSet letters = new BitSet();

    /** The letters that have stood first in a token, and those that have stood later. */
    final BitSet initials = new BitSet();

    final BitSet later = new BitSet();

    /** Whether a token has started with a zero that more digits follow. */
    boolean isPadded;

    /** Its different tokens, up to one more than a tag may have. */
    final Set<String> words = new TreeSet<>();

    /** For short tokens, the letters in each position. */
    final List<BitSet> positions = new ArrayList<>();

    /** To the lone values before it and to the earlier values of its line. The second is for its length. */
    final Map<Seen, Gap> gaps = new LinkedHashMap<>();

    final Map<Seen, Gap> lengthGaps = new LinkedHashMap<>();

    /** The earlier values whose negative it has been below. */
    final Set<Seen> belowNegative = new HashSet<>();

    final Gap toItem = new Gap();
    final Gap toPrevious = new Gap();

    /** To the number of its item, if those count from 1. */
    final Gap toPosition = new Gap();

    /** 1 if it has been even, 2 if odd, and 3 if both. */
    int parities;

    boolean isDistinct = true;

    /** The letters that have stood exactly once in each run of it. */
    final BitSet once = new BitSet();

    /** Its latest value or, for a word, that one's length. */
    long latest;

    private final Set<Object> run = new HashSet<>();
    private final int[] times = new int[256];

    Seen(Block block, String tag, int place) {
        this.block = block;
        this.tag = tag;
        this.place = place;
        once.set(0, 256);
    }

    /** {@code earlier} are the variables that it may be bounded by. */
    void note(String token, long item, List<Seen> earlier) {
        Long number = TokenLines.integer(token);
        isInteger &= number != null;
        long value = number == null ? token.length() : number;
        if (item == 0) {
            run.clear();
        } else {
            toPrevious.note(value - latest);
        }
        count++;
        latest = value;
        values.note(value);
        lengths.note(token.length());
        toItem.note(value - item);
        toPosition.note(value - item - 1);
        isDistinct = isDistinct && run.add(number == null ? token : number);
        for (Seen other : earlier) {
            gaps.computeIfAbsent(other, first -> new Gap()).note(value - other.latest);
            lengthGaps.computeIfAbsent(other, first -> new Gap()).note(token.length() - other.latest);
            if (value < -other.latest) {
                belowNegative.add(other);
            }
        }
        noteSpelling(token, number);
    }

    private void noteSpelling(String token, @Nullable Long number) {
        isReal = isReal
                && (number != null
                        || (token.indexOf('.') > 0 && token.matches("-?(0|[1-9][0-9]{0,16})[.][0-9]{1,30}")));
        if (isReal) {
            reals.accept(number == null ? Double.parseDouble(token) : (double) number);
            decimals = Math.max(decimals, number == null ? token.length() - 1 - token.indexOf('.') : 0);
        }
        parities |= number == null ? 3 : 1 << Math.floorMod(number, 2);
        isPadded |= token.length() > 1 && token.charAt(0) == '0';
        if (words.size() <= MOST_WORDS) {
            words.add(token);
        }
        for (int i = 0; i < token.length(); i++) {
            letters.set(token.charAt(i));
            (i == 0 ? initials : later).set(token.charAt(i));
            times[token.charAt(i)]++;
        }
        for (int i = 0; i < token.length() && lengths.greatest <= LONGEST_PATTERN && !isInteger; i++) {
            if (positions.size() == i) {
                positions.add(new BitSet());
            }
            positions.get(i).set(token.charAt(i));
        }
    }

    void endRun() {
        if (!isInteger) {
            IntStream.range(0, times.length)
                    .filter(letter -> times[letter] != 1)
                    .forEach(once::clear);
            Arrays.fill(times, 0);
        }
    }

    boolean isTag() {
        return (block.form() == Block.Form.TAGGED && place == 0)
                || (!isReal
                        && words.size() <= MOST_WORDS
                        && count >= 3L * words.size()
                        && lengths.greatest <= 30
                        && !letters.get(' '));
    }

    /** Whether each position has letters of its own, as in 12:30. */
    boolean isPattern() {
        return lengths.least == lengths.greatest
                && positions.size() == lengths.greatest
                && positions.stream().anyMatch(letters -> !letters.intersects(positions.get(0)));
    }

    /** Whether it is short, and starts with a letter of another kind than the rest, as Bob and +ham do. */
    boolean hasInitial() {
        return !later.isEmpty()
                && !initials.intersects(later)
                && lengths.greatest <= 100
                && Declarations.lengthOf(this).isEmpty();
    }

    boolean isNumber() {
        return isInteger && !isTag();
    }

    /** Whether it is a word whose length nothing else decides. */
    boolean isFreeWord() {
        return !isReal
                && !isTag()
                && !isPattern()
                && !hasInitial()
                && Declarations.lengthOf(this).isEmpty();
    }

    String field() {
        return name.toUpperCase(Locale.ROOT);
    }
}
