package cairn.statement;

import cairn.support.message.Escaper;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Node;

/**
 * A table that fits the page. The judges' templates share only the plain {@code tabular}, which neither wraps nor
 * breaks, so sizes are estimated here, in characters.
 */
final class LatexTable {
    private static final int LINE = 78;
    private static final int MARGINS = 3;
    private static final int NARROWEST = 8;
    private static final int PAGE_LINES = 30;
    private static final int PICTURE_LINES = 8;

    private final List<List<TableCell>> rows;
    private final int columns;
    private final int[] widths;

    /** Whether even narrow columns need small type. */
    private final boolean crowded;

    private final int line;

    /** The columns that are wider than this are wrapped to it. */
    private final int cap;

    LatexTable(TableBlock table) {
        rows = Markdown.all(table, TableRow.class).stream()
                .map(row -> Markdown.all(row, TableCell.class))
                .toList();
        columns = rows.get(0).size();
        widths = IntStream.range(0, columns)
                .map(column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        crowded = total(NARROWEST, MARGINS) > LINE;
        line = crowded ? LINE * 4 / 3 : LINE;
        cap = IntStream.iterate(line, most -> most > 1, most -> most - 1)
                .filter(most -> total(most, crowded ? 1 : MARGINS) <= line)
                .findFirst()
                .orElse(1);
    }

    private int total(int most, int margins) {
        return Arrays.stream(widths)
                .map(width -> Math.min(width, most) + margins)
                .sum();
    }

    private int width(Node cell) {
        String text = Markdown.plain(cell).replaceAll("\\\\[A-Za-z]+", "xx").replaceAll("[${}^_]", "");
        return hasPicture(cell) ? LINE / columns : Escaper.width(text);
    }

    private static boolean hasPicture(Node cell) {
        return !Markdown.all(cell, Figure.class).isEmpty();
    }

    /** A table too long for a page becomes several, each under the same head. */
    String render() {
        String layout = IntStream.range(0, columns).mapToObj(this::layout).collect(Collectors.joining("|", "|", "|"));
        String begin = "\\begin{center}\n" + (crowded ? "\\scriptsize\\setlength{\\tabcolsep}{2pt}\n" : "")
                + "\\renewcommand{\\arraystretch}{1.25}\n\\begin{tabular}{" + layout + "}\n\\hline\n"
                + row(rows.get(0));
        String end = "\\end{tabular}\n\\end{center}\n\n";
        StringBuilder tex = new StringBuilder(begin);
        int lines = 0;
        for (List<TableCell> row : rows.subList(1, rows.size())) {
            int height = row.stream()
                    .mapToInt(cell -> hasPicture(cell) ? PICTURE_LINES : Math.max(0, width(cell) - 1) / cap + 1)
                    .max()
                    .orElse(1);
            if (lines > 0 && lines + height > PAGE_LINES) {
                tex.append(end).append(begin);
                lines = 0;
            }
            lines += height;
            tex.append(row(row));
        }
        return tex + end;
    }

    private String layout(int column) {
        if (widths[column] > cap) {
            return String.format(Locale.ROOT, "p{%.3f\\textwidth}", (double) cap / line);
        }
        TableCell.Alignment alignment = rows.get(0).get(column).getAlignment();
        return alignment == TableCell.Alignment.CENTER ? "c" : alignment == TableCell.Alignment.RIGHT ? "r" : "l";
    }

    private String row(List<TableCell> cells) {
        return IntStream.range(0, columns)
                .mapToObj(column -> cell(cells.get(column), widths[column] > cap))
                .collect(Collectors.joining(" & ", "", " \\tabularnewline\n\\hline\n"));
    }

    private String cell(TableCell cell, boolean wrapped) {
        String tex = Latex.render(cell, (double) Math.min(cap, LINE / columns - MARGINS) / line);
        String aligned = cell.getAlignment() == TableCell.Alignment.CENTER
                ? "\\centering "
                : cell.getAlignment() == TableCell.Alignment.RIGHT ? "\\raggedleft " : "\\raggedright ";
        return (wrapped ? aligned : "") + (cell.isHeader() ? "\\textbf{" + tex + "}" : tex);
    }
}
