package cairn.formats.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The other values that bound an integer in every file. One below and one above go into its declaration, and the rest are
 * stated where it is read.
 */
final class Bounding {
    /** A value of a far smaller range is below another by chance, and not by rule. */
    private static final int COMPARABLE = 100;

    /** Another value, plus an offset. */
    record Bound(Seen other, long offset) {
        String variable() {
            return other.field() + (offset == 0 ? "" : (offset > 0 ? ".plus(" : ".minus(") + "1)");
        }

        String value() {
            return "in.get(" + other.field() + ")" + (offset == 0 ? "" : offset > 0 ? " + 1" : " - 1");
        }
    }

    @Nullable
    Bound floor;

    @Nullable
    Bound ceiling;

    /** As expressions in Java, in which {@code i} is the item's number. */
    final List<String> atLeast = new ArrayList<>();

    final List<String> atMost = new ArrayList<>();

    /** The earlier values of its line that it never equals, though it is above and below them. */
    final List<Seen> differs = new ArrayList<>();

    /** The number of its own item, as an expression, if it is a position that never is that. */
    private @Nullable String ownNumber;

    Bounding(Seen seen) {
        if (!seen.isNumber()) {
            return;
        }
        List<Map.Entry<Seen, Seen.Gap>> tightestFirst = seen.gaps.entrySet().stream()
                .filter(gap -> gap.getKey().isNumber())
                .sorted(Comparator.comparingDouble(gap -> -(double) gap.getValue().greatest))
                .toList();
        tightestFirst.forEach(gap -> relate(seen, gap.getKey(), gap.getValue()));
        if (ceiling != null && seen.values.least < 0 && !seen.belowNegative.contains(ceiling.other)) {
            atLeast.add("-in.get(" + ceiling.other.field() + ")");
        }
        boolean isItem = seen.block.form() == Block.Form.LINES || seen.block.form() == Block.Form.ROWS;
        if (isItem && Math.abs(seen.toItem.greatest) <= 2 && seen.values.greatest > 3 + seen.toItem.greatest) {
            atMost.add("i"
                    + (seen.toItem.greatest == 0
                            ? ""
                            : (seen.toItem.greatest > 0 ? " + " : " - ") + Math.abs(seen.toItem.greatest)));
        }
        boolean fromZero = seen.values.least == 0;
        if (isItem && ceiling != null && (fromZero ? seen.toItem : seen.toPosition).isOnBothSides()) {
            ownNumber = fromZero ? "i" : "i + 1";
        }
    }

    private void relate(Seen seen, Seen other, Seen.Gap gap) {
        double ratio = (1 + Math.abs((double) seen.values.greatest)) / (1 + Math.abs((double) other.values.greatest));
        boolean sameLine = other.block.equals(seen.block);
        if (gap.greatest <= 0
                && seen.values.greatest >= other.values.least
                && (ratio * COMPARABLE > 1 || gap.greatest >= -1)) {
            keepBelow(new Bound(other, Math.max(-1, gap.greatest)), ratio);
        } else if (gap.least >= 0
                && seen.values.least <= other.values.greatest
                && (gap.least <= 1 || (sameLine && ratio < COMPARABLE))) {
            keepAbove(seen, new Bound(other, Math.min(1, gap.least)));
        } else if (sameLine && gap.isOnBothSides() && ratio > 0.5 && ratio < 2) {
            differs.add(other);
        }
    }

    private void keepBelow(Bound bound, double ratio) {
        if (ceiling == null && ratio > 0.9) {
            ceiling = bound;
        } else if (!isBelowAlready(bound.other)) {
            atMost.add(bound.value());
        }
    }

    private void keepAbove(Seen seen, Bound bound) {
        if (floor == null && seen.values.least <= bound.other.values.least + bound.offset) {
            floor = bound;
        } else {
            atLeast.add(bound.value());
        }
    }

    private boolean isBelowAlready(Seen other) {
        Seen.Gap between = ceiling == null ? null : ceiling.other.gaps.get(other);
        return between != null && between.greatest <= 0;
    }

    boolean isComputed() {
        return !atLeast.isEmpty() || !atMost.isEmpty();
    }

    /** The statements that say which values it never has. Round numbers are even by chance. */
    List<String> rules(Seen seen) {
        String value = "in.get(" + seen.field() + ")";
        List<String> rules = new ArrayList<>();
        differs.forEach(other -> rules.add(
                value + " != in.get(" + other.field() + "), \"" + other.name + " and " + seen.name + " differ"));
        if (ownNumber != null) {
            rules.add(value + " != " + ownNumber + ", \"" + seen.name + " is not its own position");
        }
        if (seen.parities < 3
                && seen.words.size() > Seen.MOST_WORDS
                && seen.words.stream().anyMatch(word -> !word.endsWith("0"))) {
            rules.add(value
                    + (seen.parities == 1
                            ? " % 2 == 0, \"" + seen.name + " is even"
                            : " % 2 != 0, \"" + seen.name + " is odd"));
        }
        return rules.stream().map(rule -> "in.require(" + rule + "\");").toList();
    }
}
