package cairn.statement.markup;

import static java.util.Objects.requireNonNullElse;

import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableCell.Alignment;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Renders Markdown as the LaTeX that problemtools and BAPCtools include in their templates. */
public final class MarkdownToLatex {
    private static final Pattern SUPERSCRIPT = Pattern.compile("⁻?[" + Phrases.SUPERSCRIPTS + "]+");

    /** The width of a line in pixels, as on the HTML page. */
    private static final double LINE_PIXELS = 736;

    private MarkdownToLatex() {}

    public static String render(Node node) {
        return render(node, 0.9);
    }

    /** {@code maxPictureSize} limits a picture's width and height, as a fraction of the line width. */
    private static String render(Node node, double maxPictureSize) {
        if (node instanceof TableBlock table) {
            return new LatexTable(table).render();
        }
        if (node instanceof FigureNode figure) {
            return figure(figure, maxPictureSize);
        }
        String content = Lists.join(Markdown.children(node), child -> render(child, maxPictureSize), "");
        return node instanceof Block ? block(node, content) : inline(node, content);
    }

    private static String block(Node node, String content) {

        if (node instanceof Heading heading) {
            return (heading.getLevel() <= 2 ? "\\section*{" : "\\subsection*{") + content + "}\n\n";
        } else if (node instanceof Paragraph) {
            return paragraph(node, content);
        } else if (node instanceof OrderedList list) {
            int skipped = requireNonNullElse(list.getMarkerStartNumber(), 1) - 1;
            return environment("enumerate", (skipped == 0 ? "" : "\\setcounter{enumi}{" + skipped + "}\n") + content);
        } else if (node instanceof BulletList) {
            return environment("itemize", content);
        } else if (node instanceof ListItem) {
            return "\\item{}" + content;
        } else if (node instanceof FencedCodeBlock code) {
            return codeBlock(code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            return codeBlock(code.getLiteral());
        }
        return node instanceof BlockQuote ? environment("quote", content) : content;
    }

    private static String paragraph(Node node, String content) {
        if (node.getFirstChild() instanceof FigureNode figure && figure.getNext() == null) {
            return environment("center", content + "\n");
        }
        return content + (node.getParent() instanceof ListItem && node.getNext() == null ? "\n" : "\n\n");
    }

    private static String inline(Node node, String content) {
        if (node instanceof Text text) {
            return escape(text.getLiteral());
        } else if (node instanceof MathsNode maths) {
            return maths.display ? "\\[" + maths.tex + "\\]" : "$" + maths.tex + "$";
        } else if (node instanceof Code code) {
            return monospace(code.getLiteral());
        } else if (node instanceof Link link) {
            return content + " (" + monospace(link.getDestination()) + ")";
        } else if (node instanceof Image remote) {
            return content + " (" + monospace(remote.getDestination()) + ")";
        } else if (node instanceof StyleNode style) {
            return style.isBreak() ? "\\newline{}" : StyleNode.LATEX.get(style.tag) + "{" + content + "}";
        } else if (node instanceof Emphasis) {
            return "\\emph{" + content + "}";
        } else if (node instanceof StrongEmphasis) {
            return "\\textbf{" + content + "}";
        } else if (node instanceof HardLineBreak) {
            return "\\newline{}\n";
        }
        return node instanceof SoftLineBreak ? "\n" : content;
    }

    private static String environment(String name, String content) {
        return "\\begin{" + name + "}\n" + content + "\\end{" + name + "}\n\n";
    }

    private static String monospace(String text) {
        return "\\texttt{" + escape(text) + "}";
    }

    /** Avoids a verbatim environment, which the text inside could end. */
    private static String codeBlock(String text) {
        String lines = Lists.join(
                text.lines().toList(), line -> "\\mbox{}" + monospace(line).replace(' ', '~'), "\\newline\n");
        return environment("quote", lines + "\n");
    }

    private static String figure(FigureNode figure, double maxSize) {
        Picture picture = figure.picture.requireSupportedBy(
                "LaTeX", Picture.Type.GIF, Picture.Type.BMP, Picture.Type.WEBP, Picture.Type.SVG);
        double width = maxSize * 2 / 3;
        if (picture.type() != Picture.Type.PDF) {
            Picture.Size size = picture.size();
            width = Math.min(size.width() / LINE_PIXELS, maxSize * Math.min(1, (double) size.width() / size.height()));
        }
        // Kattis's web pages understand a width only as a fraction of \textwidth.
        String tex = String.format(Locale.ROOT, "\\includegraphics[width=%.3f\\textwidth]{%s}", width, picture.name());
        // An invisible frame keeps the picture off a table's rules.
        return figure.getParent() instanceof TableCell ? "{\\setlength{\\fboxrule}{0pt}\\fbox{" + tex + "}}" : tex;
    }

    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        Markup.withoutControls(text).codePoints().forEach(c -> escaped.append(escape(c)));
        // A doubled dash, quote or comma would become a ligature.
        String separated = escaped.toString().replaceAll("([-',])(?=\\1)", "$1\\\\mbox{}");
        return SUPERSCRIPT.matcher(separated).replaceAll(found -> {
            String exponent =
                    Normalizer.normalize(found.group(), Normalizer.Form.NFKC).replace('−', '-');
            return Matcher.quoteReplacement("$^{" + exponent + "}$");
        });
    }

    private static String escape(int c) {
        return switch (c) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + (char) c;
            case '\\' -> "\\textbackslash{}";
            case '^' -> "\\textasciicircum{}";
            case '~' -> "\\textasciitilde{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '"' -> "\\textquotedbl{}";
            case '`' -> "\\textasciigrave{}";
            case '≤' -> "$\\le$";
            case '≥' -> "$\\ge$";
            case '≠' -> "$\\ne$";
            case '×' -> "$\\times$";
            case '⌊' -> "$\\lfloor$";
            case '⌋' -> "$\\rfloor$";
            case '−' -> "$-$";
            default -> Character.toString(c);
        };
    }

    /**
     * Renders a Markdown table in LaTeX so that it fits the page. The judges' templates share only plain {@code tabular},
     * which neither wraps cells nor breaks across pages, so sizes are estimated here, in characters.
     */
    private static final class LatexTable {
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
            String text =
                    Markdown.plainText(cell).replaceAll("\\\\[A-Za-z]+", "xx").replaceAll("[${}^_]", "");
            // Only a column that wraps can break a line.
            boolean hasLines = Markdown.findAll(cell, StyleNode.class).stream().anyMatch(StyleNode::isBreak);
            return hasPicture(cell) ? LINE_WIDTH / columns : hasLines ? 2 * LINE_WIDTH : Escaper.width(text);
        }

        private int height(Node cell) {
            return hasPicture(cell) ? PICTURE_LINES : Math.max(0, width(cell) - 1) / maxColumnWidth + 1;
        }

        private static boolean hasPicture(Node cell) {
            return !Markdown.findAll(cell, FigureNode.class).isEmpty();
        }

        /** Renders the table. One that is too long for a page is split, and its header repeated. */
        String render() {
            String columnSpec = "|" + String.join("|", Lists.indexed(columns, this::columnSpec)) + "|";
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
            List<String> tex =
                    Lists.indexed(columns, column -> cell(cells.get(column), widths[column] > maxColumnWidth));
            return String.join(" & ", tex) + " \\tabularnewline\n\\hline\n";
        }

        private String cell(TableCell cell, boolean wrapped) {
            String tex = MarkdownToLatex.render(
                    cell, (double) Math.min(maxColumnWidth, LINE_WIDTH / columns - CELL_PADDING) / lineWidth);
            String aligned = byAlignment(cell, "\\raggedright ", "\\centering ", "\\raggedleft ");
            return (wrapped ? aligned : "") + (cell.isHeader() ? "\\textbf{" + tex + "}" : tex);
        }

        private static String byAlignment(TableCell cell, String left, String center, String right) {
            return cell.getAlignment() == Alignment.CENTER
                    ? center
                    : cell.getAlignment() == Alignment.RIGHT ? right : left;
        }
    }
}
