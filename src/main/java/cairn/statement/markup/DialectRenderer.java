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

/** Writes a parsed statement back as Markdown in a judge's {@link MarkdownDialect}, which escapes more than CommonMark does. */
record DialectRenderer(NodeRenderer core, MarkdownWriter out, Function<Picture, String> url, MarkdownDialect dialect)
        implements NodeRenderer {
    static String render(Node node, Function<Picture, String> url, MarkdownDialect dialect) {
        return MarkdownRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .nodeRendererFactory(new MarkdownNodeRendererFactory() {
                    @Override
                    public NodeRenderer create(MarkdownNodeRendererContext context) {
                        return new DialectRenderer(
                                new CoreMarkdownNodeRenderer(context), context.getWriter(), url, dialect);
                    }

                    @Override
                    public Set<Character> getSpecialCharacters() {
                        return dialect == MarkdownDialect.DMOJ ? Set.of('~', '|', '=') : Set.of('$', '~', '|', '=');
                    }
                })
                .build()
                .render(node);
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(MathsNode.class, FigureNode.class, Text.class, Emphasis.class, StrongEmphasis.class);
    }

    @Override
    public void render(Node node) {
        if (node instanceof MathsNode maths) {
            writeMaths(maths);
        } else if (node instanceof FigureNode figure) {
            Image image = new Image(url.apply(figure.picture.requireSupportedBy("Markdown", Picture.Type.PDF)), null);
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
        if (maths.getPrevious() != null && !isBreak(maths.getPrevious())) {
            out.line();
        }
        out.raw("$$");
        out.line();
        out.raw(maths.safeTex());
        out.line();
        out.raw("$$");
        if (maths.getNext() != null && !isBreak(maths.getNext())) {
            out.line();
        }
    }

    private static boolean isBreak(Node node) {
        return node instanceof SoftLineBreak || node instanceof HardLineBreak;
    }

    private void writeText(String piece, Text whole) {
        if (piece.length() == 1 && (dialect.isolated + "$").contains(piece)) {
            out.raw("<span>" + (dialect == MarkdownDialect.HYDRO ? "\\" + piece : "&#" + (int) piece.charAt(0) + ";")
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
