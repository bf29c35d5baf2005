package cairn.statement.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** Helpers to parse, escape and walk Markdown: CommonMark with tables and maths, in which HTML is plain text but for comments and a few styles. */
public final class Markdown {
    /** A fenced block, a code span or an escaped character. */
    private static final String CODE =
            "(?ms)^[ \\t>]*+(`{3,}+|~{3,}+)[^`\\n]*+$.*?(?:^[ \\t>]*+\\1|\\z)|(`++)[^\\n]{1,999}?(?<!`)\\2(?!`)|\\\\.";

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
            } else if (each instanceof SoftLineBreak
                    || each instanceof HardLineBreak
                    || (each instanceof StyleNode style && style.isBreak())) {
                text.append(' ');
            }
        }
        return text.toString();
    }

    /** Replaces the matches of a regular expression that are not in code. */
    public static String replaceOutsideCode(String markdown, String regex, UnaryOperator<String> replacement) {
        return Pattern.compile(CODE + "|(" + regex + ")")
                .matcher(markdown)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(3) == null ? found.group() : replacement.apply(found.group())));
    }

    /** Replaces each HTML comment that is not in code. One that is never closed reaches to the end. */
    public static String replaceComments(String markdown, UnaryOperator<String> replacement) {
        return replaceOutsideCode(markdown, "<!--.*?(?:-->|\\z)", replacement);
    }

    public static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    /** All the nodes of a type in a tree, in document order. */
    public static <T extends Node> List<T> findAll(Node root, Class<T> type) {
        List<T> found = new ArrayList<>();
        collect(root, type, found);
        return found;
    }

    private static <T extends Node> void collect(Node node, Class<T> type, List<T> found) {
        if (type.isInstance(node)) {
            found.add(type.cast(node));
        }
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            collect(child, type, found);
        }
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
