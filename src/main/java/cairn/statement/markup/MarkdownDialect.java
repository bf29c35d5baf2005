package cairn.statement.markup;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.markdown.CoreMarkdownNodeRenderer;
import org.commonmark.renderer.markdown.MarkdownNodeRendererContext;
import org.commonmark.renderer.markdown.MarkdownNodeRendererFactory;
import org.commonmark.renderer.markdown.MarkdownRenderer;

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
    final String isolated;

    final String mathsDelimiter;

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
                                new CoreMarkdownNodeRenderer(context), context.getWriter(), url, MarkdownDialect.this);
                    }

                    @Override
                    public Set<Character> getSpecialCharacters() {
                        return MarkdownDialect.this == DMOJ ? Set.of('~', '|', '=') : Set.of('$', '~', '|', '=');
                    }
                })
                .build()
                .render(node);
    }
}
