package cairn.statement.markup;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.markdown.CoreMarkdownNodeRenderer;
import org.commonmark.renderer.markdown.MarkdownNodeRendererContext;
import org.commonmark.renderer.markdown.MarkdownNodeRendererFactory;
import org.commonmark.renderer.markdown.MarkdownRenderer;
import org.commonmark.renderer.markdown.MarkdownWriter;
import org.jspecify.annotations.Nullable;

/** The Markdown dialect of a judge's site, with the characters that its pages would treat as markup. */
public enum MarkdownDialect {
    /** CommonMark with maths between dollars, where backslash escapes work. */
    COMMON("", "$"),
    /** Hydro, which searches the rendered page for maths again, after the escapes are gone. */
    HYDRO("$\\", "$"),
    /** UOJ, which searches the rendered page for maths too, and ends a table cell at any bar, escaped or not. */
    UOJ("$\\|", "$"),
    /** DMOJ, which searches the rendered page for maths too, and has inline maths between tildes. */
    DMOJ("~\\", "~");

    /** The characters of plain text that each get their own span, so that the judge finds no markup in them. */
    private final String isolated;

    private final String mathsDelimiter;

    MarkdownDialect(String isolated, String mathsDelimiter) {
        this.isolated = isolated;
        this.mathsDelimiter = mathsDelimiter;
    }

    /** Renders Markdown in this dialect. {@code url} gives a picture's URL. */
    public String render(Node node, Function<Picture, String> url) {
        return MarkdownRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .nodeRendererFactory(new MarkdownNodeRendererFactory() {
                    @Override
                    public NodeRenderer create(MarkdownNodeRendererContext context) {
                        return new DialectRenderer(
                                context,
                                new CoreMarkdownNodeRenderer(context),
                                context.getWriter(),
                                url,
                                MarkdownDialect.this);
                    }

                    @Override
                    public Set<Character> getSpecialCharacters() {
                        return MarkdownDialect.this == DMOJ ? Set.of('~', '|', '=') : Set.of('$', '~', '|', '=');
                    }
                })
                .build()
                .render(node);
    }

    /** Writes a parsed statement back as Markdown in a judge's {@link MarkdownDialect}, which escapes more than CommonMark does. */
    private record DialectRenderer(
            MarkdownNodeRendererContext context,
            NodeRenderer core,
            MarkdownWriter out,
            Function<Picture, String> url,
            MarkdownDialect dialect)
            implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(
                    MathsNode.class,
                    FigureNode.class,
                    StyleNode.class,
                    Text.class,
                    Emphasis.class,
                    StrongEmphasis.class);
        }

        @Override
        public void render(Node node) {
            // The library escapes the other marks of a list, but not this one.
            if (node instanceof Text text && text.getLiteral().startsWith("+") && out.isAtLineStart()) {
                out.raw('\\');
            }
            if (node instanceof MathsNode maths) {
                writeMaths(maths);
            } else if (node instanceof StyleNode style) {
                style.write(out::raw, context::render);
            } else if (node instanceof FigureNode figure) {
                Image image =
                        new Image(url.apply(figure.picture.requireSupportedBy("Markdown", Picture.Type.PDF)), null);
                image.appendChild(new Text(figure.description));
                core.render(image);
            } else if (dialect != MarkdownDialect.COMMON && node instanceof Text text) {
                String special = "[" + Pattern.quote(dialect.isolated) + "]"
                        + (dialect == MarkdownDialect.DMOJ ? "|[$](?=[$])" : "");
                Pattern.compile("(?=" + special + ")|(?<=" + special + ")")
                        .splitAsStream(text.getLiteral())
                        .forEach(piece -> writeText(piece, text));
            } else {
                separateFromWord(node.getFirstChild(), node.getPrevious(), ".*[\\p{L}\\d]");
                core.render(node);
                separateFromWord(node.getLastChild(), node.getNext(), "[\\p{L}\\d].*");
            }
        }

        /** Adds a space beside emphasised maths, since judges ignore a star between a letter and a dollar. */
        private void separateFromWord(@Nullable Node inside, @Nullable Node outside, String wordPattern) {
            if (inside instanceof MathsNode
                    && outside instanceof Text text
                    && text.getLiteral().matches(wordPattern)) {
                out.raw(' ');
            }
        }

        /** Writes a formula. Judges recognise display maths only if its dollars are on lines of their own. */
        private void writeMaths(MathsNode maths) {
            if (!maths.display) {
                String safe = maths.safeTex();
                String tex = switch (dialect) {
                    case DMOJ -> safe.replace("~", "\\ ");
                    case UOJ ->
                        safe.replace("\\|", "\\Vert ").replace("|", "\\vert ").stripTrailing();
                    case COMMON, HYDRO -> safe;
                };
                out.raw(dialect.mathsDelimiter + tex + dialect.mathsDelimiter);
                return;
            }
            endLineBeside(maths.getPrevious());
            out.raw("$$");
            out.line();
            out.raw(maths.safeTex());
            out.line();
            out.raw("$$");
            endLineBeside(maths.getNext());
        }

        /** Ends the line between a formula and its neighbour, unless that is missing or is a line break itself. */
        private void endLineBeside(@Nullable Node neighbour) {
            if (neighbour != null && !(neighbour instanceof SoftLineBreak || neighbour instanceof HardLineBreak)) {
                out.line();
            }
        }

        private void writeText(String piece, Text whole) {
            if (piece.length() == 1 && (dialect.isolated + "$").contains(piece)) {
                out.raw("<span>"
                        + (dialect == MarkdownDialect.HYDRO ? "\\" + piece : "&#" + (int) piece.charAt(0) + ";")
                        + "</span>");
                return;
            }
            // How text is escaped depends on the node after it.
            Text text = new Text(piece);
            whole.insertAfter(text);
            core.render(text);
            text.unlink();
        }
    }
}
