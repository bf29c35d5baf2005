package cairn.statement;

import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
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
final class Latex extends AbstractVisitor {
    private static final Pattern RAISED = Pattern.compile("⁻?[" + Phrases.SUPERSCRIPTS + "]+");

    /** The pixels that fill a line, as on the HTML page. */
    private static final double LINE_PIXELS = 736;

    /** What stands before and after the nodes that only enclose others. */
    private static final Map<Class<?>, List<String>> ENCLOSING = Map.of(
            Emphasis.class,
            List.of("\\emph{", "}"),
            StrongEmphasis.class,
            List.of("\\textbf{", "}"),
            BulletList.class,
            List.of("\\begin{itemize}\n", "\\end{itemize}\n\n"),
            OrderedList.class,
            List.of("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
            ListItem.class,
            List.of("\\item{}", ""),
            BlockQuote.class,
            List.of("\\begin{quote}\n", "\\end{quote}\n\n"));

    private final StringBuilder tex = new StringBuilder();
    private final double room;

    private Latex(double room) {
        this.room = room;
    }

    static String render(Node node) {
        return render(node, 0.9);
    }

    /** {@code room} is the share of a line that a picture may take, across and down. */
    static String render(Node node, double room) {
        Latex latex = new Latex(room);
        node.accept(latex);
        return latex.tex.toString();
    }

    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        Markup.withoutControls(text).codePoints().forEach(c -> escaped.append(escape(c)));
        // Pairs of these would be set as one sign.
        String apart = escaped.toString().replaceAll("([-',])(?=\\1)", "$1\\\\mbox{}");
        return RAISED.matcher(apart)
                .replaceAll(raised -> Matcher.quoteReplacement("$^{" + lowered(raised.group()) + "}$"));
    }

    private static String lowered(String raised) {
        return Normalizer.normalize(raised, Normalizer.Form.NFKC).replace('−', '-');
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

    @Override
    protected void visitChildren(Node node) {
        List<String> around = ENCLOSING.getOrDefault(node.getClass(), List.of("", ""));
        wrap(around.get(0), node, around.get(1));
    }

    private void wrap(String before, Node node, String after) {
        tex.append(before);
        super.visitChildren(node);
        tex.append(after);
    }

    @Override
    public void visit(Text text) {
        tex.append(escape(text.getLiteral()));
    }

    @Override
    public void visit(Code code) {
        tex.append("\\texttt{").append(escape(code.getLiteral())).append('}');
    }

    @Override
    public void visit(Link link) {
        wrap("", link, " (\\texttt{" + escape(link.getDestination()) + "})");
    }

    @Override
    public void visit(Image remote) {
        wrap("", remote, " (\\texttt{" + escape(remote.getDestination()) + "})");
    }

    @Override
    public void visit(CustomNode node) {
        if (node instanceof Maths maths) {
            tex.append(maths.display ? "\\[" + maths.tex + "\\]" : "$" + maths.tex + "$");
        } else if (node instanceof Figure figure) {
            String picture = picture(figure.picture.shownBy("LaTeX", Picture.Type.GIF, Picture.Type.SVG));
            // The unseen frame keeps it off the table's rules.
            tex.append(
                    figure.getParent() instanceof TableCell
                            ? "{\\setlength{\\fboxrule}{0pt}\\fbox{" + picture + "}}"
                            : picture);
        } else {
            visitChildren(node);
        }
    }

    /** Kattis's web pages understand a width only as a share of the text's. */
    private String picture(Picture picture) {
        double width = room * 2 / 3;
        if (picture.type() != Picture.Type.PDF) {
            Picture.Size size = picture.size();
            width = Math.min(size.width() / LINE_PIXELS, room * Math.min(1, (double) size.width() / size.height()));
        }
        return String.format(Locale.ROOT, "\\includegraphics[width=%.3f\\textwidth]{%s}", width, picture.name());
    }

    @Override
    public void visit(CustomBlock block) {
        if (block instanceof TableBlock table) {
            tex.append(new LatexTable(table).render());
        }
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        tex.append('\n');
    }

    @Override
    public void visit(HardLineBreak lineBreak) {
        tex.append("\\newline{}\n");
    }

    @Override
    public void visit(Paragraph paragraph) {
        if (paragraph.getFirstChild() instanceof Figure figure && figure.getNext() == null) {
            wrap("\\begin{center}\n", paragraph, "\n\\end{center}\n\n");
            return;
        }
        wrap("", paragraph, paragraph.getParent() instanceof ListItem && paragraph.getNext() == null ? "\n" : "\n\n");
    }

    @Override
    public void visit(Heading heading) {
        wrap(heading.getLevel() <= 2 ? "\\section*{" : "\\subsection*{", heading, "}\n\n");
    }

    @Override
    public void visit(FencedCodeBlock block) {
        code(block.getLiteral());
    }

    @Override
    public void visit(IndentedCodeBlock block) {
        code(block.getLiteral());
    }

    /** Not a verbatim environment, which the text inside could end. */
    private void code(String text) {
        tex.append(text.lines()
                .map(line -> "\\mbox{}\\texttt{" + escape(line).replace(' ', '~') + "}")
                .collect(Collectors.joining("\\newline\n", "\\begin{quote}\n", "\n\\end{quote}\n\n")));
    }
}
