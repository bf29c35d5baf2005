package cairn.cli.view;

import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out rows of text in aligned columns. */
public final class Table {
    private static final int GAP = 2;
    private static final int MIN_COLUMN_WIDTH = 8;

    private final String indent;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String indent) {
        this.indent = indent;
    }

    /** Adds a row. Null cells are left out, so that a column can be optional. */
    public void row(@Nullable String... cells) {
        rows.add(Stream.of(cells).flatMap(Stream::ofNullable).map(Escaper::text).toList());
    }

    /** Adds a row that ends with any number of further cells. */
    void row(Stream<String> last, @Nullable String... first) {
        row(Stream.concat(Stream.of(first), last).toArray(String[]::new));
    }

    public void row(String first, List<String> others) {
        row(others.stream(), first);
    }

    public List<String> lines() {
        return lines(Integer.MAX_VALUE);
    }

    /** Lays out the table within a width, by cutting the middles out of the widest cells. */
    List<String> lines(int maxWidth) {
        int[] widths = widths();
        for (int over = Math.max(0, width()) - maxWidth; over > 0; over--) {
            int widest = 0;
            for (int column = 1; column < widths.length; column++) {
                widest = widths[column] > widths[widest] ? column : widest;
            }
            widths[widest] -= widths[widest] > MIN_COLUMN_WIDTH ? 1 : 0;
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < row.size(); column++) {
                String cell = abbreviate(row.get(column), widths[column]);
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
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], Escaper.width(row.get(column)));
            }
        }
        return widths;
    }

    private static String abbreviate(String cell, int width) {
        int[] points = cell.codePoints().toArray();
        String shown = cell;
        for (int kept = Math.min(width, points.length) - 1; Escaper.width(shown) > width; kept--) {
            shown = new String(points, 0, kept - kept / 3) + "…"
                    + new String(points, points.length - kept / 3, kept / 3);
        }
        return shown;
    }
}
