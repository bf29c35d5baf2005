package cairn.cli.view;

import cairn.io.Visible;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rows of text in aligned columns. */
public final class Table {
    private final String indent;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String indent) {
        this.indent = indent;
    }

    public void row(String... cells) {
        row(List.of(cells));
    }

    void row(List<String> cells) {
        rows.add(cells.stream().map(Visible::text).toList());
    }

    public List<String> lines() {
        Map<Integer, Integer> widths = new HashMap<>();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size() - 1; column++) {
                widths.merge(column, Visible.width(row.get(column)), Math::max);
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                line.append(cell)
                        .append(" ".repeat(Math.max(0, widths.getOrDefault(column, 0) - Visible.width(cell)) + 2));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
