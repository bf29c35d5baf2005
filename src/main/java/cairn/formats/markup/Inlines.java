package cairn.formats.markup;

import cairn.statement.markup.Markdown;
import cairn.statement.markup.MathsNode;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Block;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/**
 * Assembles inline nodes so that their Markdown reads back as the same nodes. Until they have a parent, a soft line
 * break stands for a space between two of them.
 */
final class Inlines {
    private Inlines() {}

    /** The nodes of a text in HTML, where all whitespace but the no-break space collapses. */
    static List<Node> ofText(String text) {
        String spaced = text.replaceAll("[\\x00-\\x20]+", " ");
        List<Node> nodes = new ArrayList<>(spaced.isBlank() ? List.of() : List.of(new Text(spaced.strip())));
        if (!spaced.stripLeading().equals(spaced)) {
            nodes.add(0, new SoftLineBreak());
        }
        if (!spaced.stripTrailing().equals(spaced)) {
            nodes.add(new SoftLineBreak());
        }
        return nodes;
    }

    private static boolean isGap(Node node) {
        return node instanceof SoftLineBreak || node instanceof HardLineBreak;
    }

    private static boolean isBlank(Node node) {
        return isGap(node) || (node instanceof Text text && text.getLiteral().matches("\\h*"));
    }

    /** Appends inline nodes to a parent, with no gap at either end, and returns the parent. */
    static <T extends Node> T fill(T parent, List<Node> nodes) {
        StringBuilder text = new StringBuilder();
        Node gap = null;
        for (Node node : nodes) {
            if (isGap(node)) {
                gap = gap instanceof HardLineBreak ? gap : node;
                continue;
            }
            boolean isInside = parent.getLastChild() != null || !text.isEmpty();
            if (isInside && gap instanceof HardLineBreak) {
                append(parent, text, gap);
            } else if (isInside && (gap != null || mustBeApart(parent, text, node))) {
                text.append(' ');
            }
            if (node instanceof Text words) {
                text.append(words.getLiteral());
            } else {
                append(parent, text, node);
            }
            gap = null;
        }
        if (!text.isEmpty()) {
            parent.appendChild(new Text(text.toString()));
        }
        return parent;
    }

    private static void append(Node parent, StringBuilder textBefore, Node node) {
        if (!textBefore.isEmpty()) {
            parent.appendChild(new Text(textBefore.toString()));
            textBefore.setLength(0);
        }
        parent.appendChild(node);
    }

    /** A dollar beside a digit would be a price, and two formulas or code spans that touch would run together. */
    private static boolean mustBeApart(Node parent, StringBuilder text, Node next) {
        if (!text.isEmpty()) {
            return next instanceof MathsNode && Character.isDigit(text.charAt(text.length() - 1));
        } else if (parent.getLastChild() instanceof MathsNode maths) {
            String unsafe = maths.tex.matches(".*[-+*/=,;:(|]") ? "(?s)[\\w\\p{Punct}].*" : "(?s)[0-9$].*";
            return Markdown.plainText(next).matches(unsafe);
        }
        return parent.getLastChild() instanceof Code && next instanceof Code;
    }

    /** Applies a style, or a link, to the inline nodes among these and inside them. */
    static List<Node> wrap(Supplier<Node> style, List<Node> nodes) {
        List<Node> wrapped = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i) instanceof Block block) {
                wrapped.addAll(wrapRun(style, nodes.subList(start, i)));
                for (Node holder : Markdown.findAll(block, Node.class)) {
                    if (holder instanceof Paragraph || holder instanceof Heading || holder instanceof TableCell) {
                        List<Node> children = Markdown.children(holder);
                        children.forEach(Node::unlink);
                        wrapRun(style, children).forEach(holder::appendChild);
                    }
                }
                wrapped.add(block);
                start = i + 1;
            }
        }
        return Lists.concat(wrapped, wrapRun(style, nodes.subList(start, nodes.size())));
    }

    /** The gaps at the ends stay outside the style. */
    private static List<Node> wrapRun(Supplier<Node> style, List<Node> nodes) {
        if (nodes.stream().allMatch(Inlines::isBlank)) {
            return nodes;
        }
        List<Node> wrapped =
                new ArrayList<>(nodes.stream().takeWhile(Inlines::isGap).toList());
        int end = nodes.size();
        while (isGap(nodes.get(end - 1))) {
            end--;
        }
        wrapped.add(fill(style.get(), nodes));
        wrapped.addAll(nodes.subList(end, nodes.size()));
        return wrapped;
    }

    /** Gathers the inline nodes between blocks into paragraphs. An empty line ends one too. */
    static List<Node> paragraphs(List<Node> nodes) {
        List<Node> blocks = new ArrayList<>();
        int start = 0;
        boolean isLineEmpty = true;
        for (int i = 0; i <= nodes.size(); i++) {
            Node node = i < nodes.size() ? nodes.get(i) : null;
            if (node == null || node instanceof Block || (node instanceof HardLineBreak && isLineEmpty)) {
                int end = i;
                while (end > start && isBlank(nodes.get(end - 1))) {
                    end--;
                }
                if (end > start) {
                    blocks.add(fill(new Paragraph(), nodes.subList(start, end)));
                }
                if (node instanceof Block) {
                    blocks.add(node);
                }
                start = i + 1;
            }
            isLineEmpty = node == null || node instanceof HardLineBreak || (isLineEmpty && isBlank(node));
        }
        return blocks;
    }
}
