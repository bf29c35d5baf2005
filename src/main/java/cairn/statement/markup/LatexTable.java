package cairn.statement.markup;

import cairn.support.Lists;
import cairn.support.message.Escaper;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableCell.Alignment;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Node;

/**
 * Renders a Markdown table in LaTeX so that it fits the page. The judges' templates share only plain {@code tabular},
 * which neither wraps cells nor breaks across pages, so sizes are estimated here, in characters.
 */
final class LatexTable {
    private static final int LINE_WIDTH = 78;
    private static final int CELL_PADDING = 3;
    private static final int MIN_COLUMN_WIDTH = 8;
    private static final int PAGE_LINES = 30;
    private static final int PICTURE_LINES = 8;

    private final List<List<TableCell>> rows;
    private final int columns;
    private final int[] widths;
    private final boolean smallFont;
    private final int lineWidth;
    private final int maxColumnWidth;

    LatexTable(TableBlock table) {
        rows = Lists.map(Markdown.findAll(table, TableRow.class), row -> Markdown.findAll(row, TableCell.class));
        columns = rows.get(0).size();
        widths = new int[columns];
        rows.forEach(row -> Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column)))));
        smallFont = totalWidth(MIN_COLUMN_WIDTH, CELL_PADDING) > LINE_WIDTH;
        lineWidth = smallFont ? LINE_WIDTH * 4 / 3 : LINE_WIDTH;
        maxColumnWidth = IntStream.iterate(lineWidth, limit -> limit > 1, limit -> limit - 1)
                .filter(limit -> totalWidth(limit, smallFont ? 1 : CELL_PADDING) <= lineWidth)
                .findFirst()
                .orElse(1);
    }

    private int totalWidth(int limit, int padding) {
        return Arrays.stream(widths)
                .map(width -> Math.min(width, limit) + padding)
                .sum();
    }

    private int width(Node cell) {
        String text = Markdown.plainText(cell).replaceAll("\\\\[A-Za-z]+", "xx").replaceAll("[${}^_]", "");
        return hasPicture(cell) ? LINE_WIDTH / columns : Escaper.width(text);
    }

    private int height(Node cell) {
        return hasPicture(cell) ? PICTURE_LINES : Math.max(0, width(cell) - 1) / maxColumnWidth + 1;
    }

    private static boolean hasPicture(Node cell) {
        return !Markdown.findAll(cell, FigureNode.class).isEmpty();
    }

    /** Renders the table. One that is too long for a page is split, and its header repeated. */
    String render() {
        String columnSpec =
                IntStream.range(0, columns).mapToObj(this::columnSpec).collect(Collectors.joining("|", "|", "|"));
        String begin = "\\begin{center}\n" + (smallFont ? "\\scriptsize\\setlength{\\tabcolsep}{2pt}\n" : "")
                + "\\renewcommand{\\arraystretch}{1.25}\n\\begin{tabular}{" + columnSpec + "}\n\\hline\n"
                + row(rows.get(0));
        String end = "\\end{tabular}\n\\end{center}\n\n";
        StringBuilder tex = new StringBuilder(begin);
        int lines = 0;
        for (List<TableCell> row : rows.subList(1, rows.size())) {
            int height = row.stream().mapToInt(this::height).max().orElse(1);
            if (lines > 0 && lines + height > PAGE_LINES) {
                tex.append(end).append(begin);
                lines = 0;
            }
            lines += height;
            tex.append(row(row));
        }
        return tex + end;
    }

    private String columnSpec(int column) {
        if (widths[column] > maxColumnWidth) {
            return String.format(Locale.ROOT, "p{%.3f\\textwidth}", (double) maxColumnWidth / lineWidth);
        }
        return byAlignment(rows.get(0).get(column), "l", "c", "r");
    }

    private String row(List<TableCell> cells) {
        return IntStream.range(0, columns)
                .mapToObj(column -> cell(cells.get(column), widths[column] > maxColumnWidth))
                .collect(Collectors.joining(" & ", "", " \\tabularnewline\n\\hline\n"));
    }

    private String cell(TableCell cell, boolean wrapped) {
        String tex = MarkdownToLatex.render(
                cell, (double) Math.min(maxColumnWidth, LINE_WIDTH / columns - CELL_PADDING) / lineWidth);
        String aligned = byAlignment(cell, "\\raggedright ", "\\centering ", "\\raggedleft ");
        return (wrapped ? aligned : "") + (cell.isHeader() ? "\\textbf{" + tex + "}" : tex);
    }

    private static String byAlignment(TableCell cell, String left, String center, String right) {
        return cell.getAlignment() == Alignment.CENTER ? center : cell.getAlignment() == Alignment.RIGHT ? right : left;
    }
}
