package cairn.statement.markup;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** Helpers to parse, escape and walk Markdown: CommonMark with tables and maths, in which HTML is plain text. */
public final class Markdown {
    private Markdown() {}

    /**
     * Parses Markdown that cairn generated, where an error is a bug. A setter's text goes through {@code
     * StatementSource}.
     */
    public static Node parse(String markdown) {
        return MarkdownParser.parse(markdown, (line, cause) -> {
            throw new IllegalArgumentException(cause);
        });
    }

    /** Escapes text so that Markdown shows it literally, on one line. */
    public static String escape(String text) {
        return text.replaceAll("\\p{Punct}", "\\\\$0").replaceAll("\\R", " ");
    }

    /** A node's text without markup, with maths between dollars. */
    public static String plainText(Node node) {
        StringBuilder text = new StringBuilder();
        for (Node each : findAll(node, Node.class)) {
            if (each instanceof Text words) {
                text.append(words.getLiteral());
            } else if (each instanceof Code code) {
                text.append(code.getLiteral());
            } else if (each instanceof MathsNode maths) {
                text.append('$').append(maths.tex).append('$');
            } else if (each instanceof FigureNode figure) {
                text.append(figure.description);
            } else if (each instanceof SoftLineBreak || each instanceof HardLineBreak) {
                text.append(' ');
            }
        }
        return text.toString();
    }

    public static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    /** All the nodes of a type in a tree, in document order. */
    public static <T extends Node> List<T> findAll(Node root, Class<T> type) {
        return Stream.concat(
                        Stream.of(root).filter(type::isInstance).map(type::cast),
                        children(root).stream().flatMap(child -> findAll(child, type).stream()))
                .toList();
    }

    public static void replace(Node old, Node replacement) {
        old.insertBefore(replacement);
        old.unlink();
    }

    /** Cuts text to a length that suits a quotation in a message. */
    public static String shortened(String text, String ellipsis) {
        return text.codePoints().count() <= 60 ? text : text.substring(0, text.offsetByCodePoints(0, 60)) + ellipsis;
    }
}
