package cairn.statement;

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

/** Writes Markdown for judges whose dialect gives a meaning to more characters than CommonMark does. */
final class MarkdownOutput implements NodeRenderer {
    private static final Pattern AROUND_MATHS_SIGN = Pattern.compile("(?=[$\\\\])|(?<=[$\\\\])");

    private final NodeRenderer core;
    private final MarkdownWriter out;
    private final Function<Picture, String> address;
    private final boolean spans;

    private MarkdownOutput(MarkdownNodeRendererContext context, Function<Picture, String> address, boolean spans) {
        this.core = new CoreMarkdownNodeRenderer(context);
        this.out = context.getWriter();
        this.address = address;
        this.spans = spans;
    }

    /** With {@code spans}, each dollar and backslash of the text gets a span, as {@link Literal} explains. */
    static String render(Node node, Function<Picture, String> address, boolean spans) {
        return MarkdownRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .nodeRendererFactory(new MarkdownNodeRendererFactory() {
                    @Override
                    public NodeRenderer create(MarkdownNodeRendererContext context) {
                        return new MarkdownOutput(context, address, spans);
                    }

                    @Override
                    public Set<Character> getSpecialCharacters() {
                        return Set.of('$', '~', '|', '=');
                    }
                })
                .build()
                .render(node);
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(Maths.class, Figure.class, Text.class, Emphasis.class, StrongEmphasis.class);
    }

    @Override
    public void render(Node node) {
        if (node instanceof Maths maths) {
            maths(maths);
        } else if (node instanceof Figure figure) {
            Image image = new Image(address.apply(figure.picture.shownBy("Markdown", Picture.Type.PDF)), null);
            image.appendChild(new Text(figure.description));
            core.render(image);
        } else if (spans && node instanceof Text text) {
            AROUND_MATHS_SIGN.splitAsStream(text.getLiteral()).forEach(piece -> piece(piece, text));
        } else {
            space(node.getFirstChild(), node.getPrevious(), ".*[\\p{L}\\d]");
            core.render(node);
            space(node.getLastChild(), node.getNext(), "[\\p{L}\\d].*");
        }
    }

    /** To a judge, a star between a letter and a dollar is no emphasis. */
    private void space(@Nullable Node inside, @Nullable Node outside, String touching) {
        if (inside instanceof Maths
                && outside instanceof Text text
                && text.getLiteral().matches(touching)) {
            out.raw(' ');
        }
    }

    /** Judges know a displayed formula only by dollars on lines of their own. */
    private void maths(Maths maths) {
        if (!maths.display) {
            out.raw("$" + maths.inert() + "$");
            return;
        }
        if (maths.getPrevious() != null && !isBreak(maths.getPrevious())) {
            out.line();
        }
        out.raw("$$");
        out.line();
        out.raw(maths.inert());
        out.line();
        out.raw("$$");
        if (maths.getNext() != null && !isBreak(maths.getNext())) {
            out.line();
        }
    }

    private static boolean isBreak(Node node) {
        return node instanceof SoftLineBreak || node instanceof HardLineBreak;
    }

    private void piece(String piece, Text whole) {
        if (piece.equals("$") || piece.equals("\\")) {
            out.raw("<span>\\" + piece + "</span>");
            return;
        }
        // How text is escaped depends on the node after it.
        Text text = new Text(piece);
        whole.insertAfter(text);
        core.render(text);
        text.unlink();
    }
}
