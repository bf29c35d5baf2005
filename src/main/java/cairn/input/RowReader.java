package cairn.input;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.structure.FirstIndexMap;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a row, a column or a grid and checks its traits, storing only what a check or a later bound needs. */
final class RowReader {
    private final CaseInput in;
    private final Slot slot;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final boolean distinct;
    private final boolean sorted;
    private final Map<Object, Integer> keys = new HashMap<>();
    private long previous;
    private Object previousKey = "";

    RowReader(CaseInput in, Slot slot, Trait[] wanted) {
        this.in = in;
        this.slot = slot;
        Collections.addAll(traits, wanted);
        this.distinct = traits.contains(Trait.DISTINCT);
        this.sorted = traits.contains(Trait.SORTED);
        if (traits.size() > (distinct ? 1 : 0) + (sorted ? 1 : 0)) {
            throw new IllegalArgumentException("a row can be DISTINCT and SORTED, but not " + traits);
        }
    }

    void read(Variable length, boolean onePerLine, @Nullable FormatRules rules) {
        ItemCursor run = new ItemCursor(in, ItemCursor.Type.VALUES, length, traits, slot);
        if (rules != null) {
            rules.noteRow(slot.variable, length, traits);
        }
        long[] kept = new long[slot.links.isOperand() ? run.length : 0];
        FirstIndexMap seen = distinct && !sorted && slot.isExact() ? new FirstIndexMap(slot.range, run.length) : null;
        Slot[] line = {slot};
        in.forEachItem(run, () -> {
            boolean boundByRow = slot.links.selectFromOperandRows(run);
            boolean inBulk = !boundByRow && traits.isEmpty();
            long value = in.values.next(slot, false);
            if (slot.links.isOperand()) {
                kept[run.index()] = value;
            }
            if (distinct || sorted) {
                check(run, seen);
            }
            if (onePerLine) {
                in.endLine();
            }
            if (inBulk && onePerLine) {
                in.values.skipValidLines(line, run);
            } else if (inBulk) {
                in.values.skipValidIntegers(slot, run);
            }
        });
        slot.links.rememberRow(kept);
    }

    /** {@code seen} takes the place of {@link #keys} for values that a long identifies. */
    private void check(ItemCursor run, @Nullable FirstIndexMap seen) {
        Object key = slot.isExact() ? "" : slot.key();
        int earlier = -1;
        if (sorted && run.index() > 0) {
            int order = compareToPrevious(key);
            if (order < 0) {
                String rule = slot.abbreviated(30) + " at position " + (run.index() + 1)
                        + " is below the value before it, but " + slot.variable + " is sorted";
                in.source.reportBrokenRule(rule, "Put the values in ascending order.");
            }
            earlier = order == 0 ? run.index() - 1 : -1;
        } else if (seen != null) {
            earlier = seen.putIfAbsent(slot.latest(), run.index());
        } else if (!sorted) {
            earlier = requireNonNullElse(keys.putIfAbsent(key, run.index()), -1);
        }
        if (distinct && earlier >= 0) {
            String positions = (earlier + 1) + " and " + (run.index() + 1);
            String advice = "All the values of " + slot.variable + " must differ: change one of the two.";
            in.source.reportBrokenRule(slot.abbreviated(30) + " occurs twice, at positions " + positions, advice);
        }
        previous = slot.latest();
        previousKey = key;
    }

    /** Numbers compare by value, so big integers first by length. Words compare in ASCII order. */
    private int compareToPrevious(Object key) {
        if (key instanceof BigDecimal real) {
            return real.compareTo((BigDecimal) previousKey);
        }
        return key instanceof String word && (slot.kind instanceof Kind.Word || slot.latest() == previous)
                ? word.compareTo((String) previousKey)
                : Long.compare(slot.latest(), previous);
    }

    /** Reads the rows of a grid, and checks the characters that must occur exactly once. */
    static void readGrid(CaseInput in, Slot slot) {
        if (!(slot.kind instanceof Kind.Grid grid)) {
            throw new IllegalArgumentException(slot.variable + " is not a grid");
        }
        @Nullable String[] places = new String[grid.once().length()];
        ItemCursor rows = new ItemCursor(in, ItemCursor.Type.ROWS, grid.height(), Set.of(), slot);
        in.forEachItem(rows, () -> {
            in.values.next(slot, false);
            for (int column = 0; places.length > 0 && column < slot.textLength(); column++) {
                char cell = slot.charAt(column);
                int which = grid.once().indexOf(cell);
                if (which >= 0) {
                    String place = "row " + (rows.index() + 1) + ", column " + (column + 1);
                    if (places[which] != null) {
                        String message = cell + " occurs twice, in " + places[which] + " and in " + place;
                        in.source.reportAtCharacter(
                                column, message, "It must occur exactly once: change one of the two.");
                    }
                    places[which] = place;
                }
            }
            in.endLine();
        });
        for (int which = 0; which < places.length; which++) {
            if (places[which] == null) {
                String message = slot.variable + " has no " + grid.once().charAt(which);
                in.source.reportBrokenRule(message, "It must occur exactly once: put it into a cell.");
            }
        }
    }
}
