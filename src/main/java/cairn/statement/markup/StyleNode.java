package cairn.statement.markup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.CustomNode;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Nodes;
import org.commonmark.node.Text;

/** A Markdown node for a style that is written as a pair of HTML tags, such as sup, or for a br in a table's cell. */
public final class StyleNode extends CustomNode {
    /** The LaTeX command of each tag that may be paired. */
    static final Map<String, String> LATEX = Map.of(
            "sup",
            "\\textsuperscript",
            "sub",
            "\\textsubscript",
            "del",
            "\\sout",
            "u",
            "\\underline",
            "em",
            "\\emph",
            "strong",
            "\\textbf");

    public final String tag;

    public StyleNode(String tag) {
        this.tag = tag;
    }

    boolean isBreak() {
        return tag.equals("br");
    }

    /** Writes the tags, as HTML and Markdown have them, around the children. */
    void write(Consumer<String> out, Consumer<Node> renderer) {
        out.accept("<" + tag + ">");
        Markdown.children(this).forEach(renderer);
        out.accept(isBreak() ? "" : "</" + tag + ">");
    }

    /** Turns the paired tags among a node's children into styles. Other HTML becomes text. */
    static void pairTagsIn(Node parent) {
        Deque<StyleNode> open = new ArrayDeque<>();
        for (Node child : Markdown.children(parent)) {
            String html = child instanceof HtmlInline inline ? inline.getLiteral() : "";
            String tag = html.isEmpty() ? "" : html.substring(1, html.length() - 1);
            if (!open.isEmpty() && tag.equals("/" + open.peek().tag)) {
                StyleNode style = open.pop();
                Nodes.between(style, child).forEach(style::appendChild);
                child.unlink();
            } else if (LATEX.containsKey(tag) && open.size() < MarkdownParser.MAX_DEPTH) {
                open.push(new StyleNode(tag));
                Markdown.replace(child, open.getFirst());
            } else if (!html.isEmpty()) {
                Markdown.replace(child, tag.equals("br") && isInCell(parent) ? new StyleNode(tag) : new Text(html));
            }
        }
        open.forEach(unclosed -> Markdown.replace(unclosed, new Text("<" + unclosed.tag + ">")));
    }

    static boolean isInCell(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(TableCell.class::isInstance);
    }
}
