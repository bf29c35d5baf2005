package cairn.statement.markup;

import cairn.support.message.Markup;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;

/** Renders Markdown as HTML that loads nothing remote. A formula stays TeX between dollars, for a script to typeset. */
public record MarkdownToHtml(HtmlNodeRendererContext context, Function<Picture, String> url) implements NodeRenderer {
    public static final String MATHS_SPAN = "<span class=\"maths\">";

    public static String render(Node node, Function<Picture, String> url) {
        return HtmlRenderer.builder()
                .escapeHtml(true)
                .sanitizeUrls(true)
                .extensions(List.of(TablesExtension.create()))
                .nodeRendererFactory(context -> new MarkdownToHtml(context, url))
                .build()
                .render(node);
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(MathsNode.class, FigureNode.class, StyleNode.class, Image.class);
    }

    @Override
    public void render(Node node) {
        if (node instanceof MathsNode maths) {
            String dollars = maths.display ? "$$" : "$";
            context.getWriter().raw(MATHS_SPAN + dollars + Markup.escape(maths.safeTex()) + dollars + "</span>");
        } else if (node instanceof FigureNode figure) {
            String source = url.apply(figure.picture.requireSupportedBy("HTML", Picture.Type.PDF));
            context.getWriter()
                    .raw("<img src=\"" + Markup.escape(source) + "\" alt=\"" + Markup.escape(figure.description)
                            + "\" style=\"max-width:100%\">");
        } else if (node instanceof StyleNode style) {
            style.write(context.getWriter()::raw, context::render);
        } else if (node instanceof Image remote) {
            String description = Markdown.plainText(remote);
            Link link = new Link(remote.getDestination(), null);
            link.appendChild(new Text(description.isBlank() ? remote.getDestination() : description));
            context.render(link);
        }
    }
}
