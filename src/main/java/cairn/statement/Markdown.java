package cairn.statement;

import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.markdown.MarkdownNodeRendererContext;
import org.commonmark.renderer.markdown.MarkdownNodeRendererFactory;
import org.commonmark.renderer.markdown.MarkdownRenderer;

/** CommonMark in which HTML is only text, an image only its description, and {@code $} only a dollar sign. */
public final class Markdown {
    private Markdown() {}

    public static Node parse(String markdown) {
        Node document = Parser.builder()
                .enabledBlockTypes(Set.of(
                        Heading.class,
                        ListBlock.class,
                        BlockQuote.class,
                        FencedCodeBlock.class,
                        IndentedCodeBlock.class,
                        ThematicBreak.class))
                .build()
                .parse(markdown.replace("\uFEFF", ""));
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(HtmlInline html) {
                html.insertBefore(new Text(html.getLiteral()));
                html.unlink();
            }

            @Override
            public void visit(Image image) {
                image.insertBefore(new Text(plain(image)));
                image.unlink();
            }
        });
        return document;
    }

    /** Markdown that means exactly this text, on one line. */
    static String escape(String text) {
        return text.replaceAll("\\p{Punct}", "\\\\$0").replaceAll("\\R", " ");
    }

    static String plain(Node node) {
        StringBuilder text = new StringBuilder(
                node instanceof Text words ? words.getLiteral() : node instanceof Code code ? code.getLiteral() : "");
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            text.append(plain(child));
        }
        return text.toString();
    }

    static String html(Node node) {
        return HtmlRenderer.builder()
                .escapeHtml(true)
                .sanitizeUrls(true)
                .build()
                .render(node);
    }

    /** Markdown again, for judges whose dialect gives a meaning to more characters than CommonMark does. */
    public static String render(Node node) {
        return MarkdownRenderer.builder()
                .nodeRendererFactory(new MarkdownNodeRendererFactory() {
                    @Override
                    public NodeRenderer create(MarkdownNodeRendererContext context) {
                        return new NodeRenderer() {
                            @Override
                            public Set<Class<? extends Node>> getNodeTypes() {
                                return Set.of();
                            }

                            @Override
                            public void render(Node none) {
                                throw new IllegalStateException("this renders no type of node");
                            }
                        };
                    }

                    @Override
                    public Set<Character> getSpecialCharacters() {
                        return Set.of('$', '~', '|', '=');
                    }
                })
                .build()
                .render(node);
    }
}
