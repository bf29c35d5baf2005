package cairn.input;

import cairn.api.Kind;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a grid, and counts the letters that must stand once. */
final class GridReader {
    private GridReader() {}

    static void read(CaseInput in, Slot slot) {
        if (!(slot.kind instanceof Kind.Grid grid)) {
            throw new IllegalArgumentException(slot.variable + " is no grid");
        }
        @Nullable String[] places = new String[grid.once().length()];
        Run rows = in.begin(Run.Of.ROWS, slot, grid.height(), Set.of());
        in.each(rows, () -> {
            in.values.next(slot, Long.MAX_VALUE, false);
            for (int column = 0; places.length > 0 && column < slot.textLength(); column++) {
                int letter = grid.once().indexOf(slot.charAt(column));
                if (letter >= 0) {
                    String place = "row " + (rows.index() + 1) + ", column " + (column + 1);
                    if (places[letter] != null) {
                        String message =
                                slot.charAt(column) + " stands twice, in " + places[letter] + " and in " + place;
                        in.source.brokenAtLetter(column, message, "It must stand exactly once: change one of the two.");
                    }
                    places[letter] = place;
                }
            }
            in.endLine();
        });
        for (int letter = 0; letter < places.length; letter++) {
            if (places[letter] == null) {
                String message = slot.variable + " has no " + grid.once().charAt(letter);
                in.source.broken(message, "It must stand exactly once: put it into a cell.");
            }
        }
    }
}
