package cairn.cli.view;

import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of text in aligned columns. */
public final class Table {
    private static final int GAP = 2;
    private static final int NARROWEST = 8;

    private final String indent;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String indent) {
        this.indent = indent;
    }

    public void row(String... cells) {
        row(List.of(cells));
    }

    public void row(List<String> cells) {
        rows.add(cells.stream().map(Escaper::text).toList());
    }

    public List<String> lines() {
        return lines(Integer.MAX_VALUE);
    }

    /** The same within so many columns of a terminal. The widest cells lose their middles. */
    List<String> lines(int columns) {
        int[] widths = widths();
        for (int over = Math.max(0, width()) - columns; over > 0; over--) {
            int widest = IntStream.range(0, widths.length)
                    .boxed()
                    .max(Comparator.comparingInt(column -> widths[column]))
                    .orElseThrow();
            widths[widest] -= widths[widest] > NARROWEST ? 1 : 0;
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < row.size(); column++) {
                String cell = cut(row.get(column), widths[column]);
                line.append(cell).append(" ".repeat(widths[column] - Escaper.width(cell) + GAP));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    int width() {
        return indent.length()
                + IntStream.of(widths()).map(width -> width + GAP).sum()
                - GAP;
    }

    private int[] widths() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths,
                    column -> Math.max(widths[column], column < row.size() ? Escaper.width(row.get(column)) : 0));
        }
        return widths;
    }

    private static String cut(String cell, int width) {
        int[] signs = cell.codePoints().toArray();
        String shown = cell;
        for (int kept = Math.min(width, signs.length) - 1; Escaper.width(shown) > width; kept--) {
            shown = new String(signs, 0, kept - kept / 3) + "…" + new String(signs, signs.length - kept / 3, kept / 3);
        }
        return shown;
    }
}
