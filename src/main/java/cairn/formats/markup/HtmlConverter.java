package cairn.formats.markup;

import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownDialect;
import cairn.statement.markup.MathsNode;
import cairn.statement.markup.Picture;
import cairn.statement.markup.StyleNode;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Document;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Converts a simplified {@link SourcePage} to the Markdown tree. An unknown tag is dropped, and its text is kept. */
final class HtmlConverter {
    private static final Pattern BLOCK = Pattern.compile(
            "p|div|center|section|article|header|footer|figure|figcaption|caption|details|summary|address|d[ldt]|t[dhr]|li|h[1-6r]|br|pre|blockquote|[ou]l|table");

    private HtmlConverter() {}

    /** Whether stars mark emphasis depends on the characters beside them, while tags always do. */
    static String markdown(Element page, boolean withStars) {
        Node document = withBlocks(new Document(), content(page));
        for (StyleNode style : Markdown.findAll(document, StyleNode.class)) {
            if (withStars && style.tag.matches("em|strong")) {
                Node starred = style.tag.equals("em") ? new Emphasis() : new StrongEmphasis();
                Markdown.children(style).forEach(starred::appendChild);
                Markdown.replace(style, starred);
            }
        }
        return MarkdownDialect.COMMON.render(document, Picture::path);
    }

    private static <T extends Node> T withBlocks(T parent, List<Node> content) {
        for (Node block : Inlines.paragraphs(content)) {
            // Two lists in a row need different marks, or they would be read as one.
            if (block instanceof OrderedList list && parent.getLastChild() instanceof OrderedList above) {
                list.setMarkerDelimiter(")".equals(above.getMarkerDelimiter()) ? "." : ")");
            }
            parent.appendChild(block);
        }
        return parent;
    }

    /** The blocks and inline nodes that an element's children become. */
    private static List<Node> content(Element element) {
        List<Node> nodes = new ArrayList<>();
        for (org.jsoup.nodes.Node child : element.childNodes()) {
            if (child instanceof TextNode text) {
                nodes.addAll(Inlines.ofText(text.getWholeText()));
            } else if (child instanceof Element inner) {
                nodes.addAll(convert(inner));
            }
        }
        return nodes;
    }

    private static List<Node> convert(Element element) {
        String tag = element.normalName();
        return switch (tag) {
            case "br" -> List.of(new HardLineBreak());
            case "hr" -> List.of(new ThematicBreak());
            case "tex" ->
                element.hasText() ? List.of(new MathsNode(element.wholeText(), element.hasAttr("display"))) : List.of();
            case "img" ->
                List.of(Inlines.fill(new Image(element.attr("src"), null), Inlines.ofText(element.attr("alt"))));
            case "a" ->
                element.hasAttr("href")
                        ? Inlines.wrap(() -> new Link(element.attr("href"), null), content(element))
                        : content(element);
            case "b", "strong" -> styled("strong", element);
            case "i", "em", "var", "cite" -> styled("em", element);
            case "u", "ins" -> styled("u", element);
            case "sup", "sub", "del" -> styled(tag, element);
            case "code", "tt", "kbd", "samp" -> code(element);
            case "pre" -> codeBlock(element);
            case "h1", "h2", "h3", "h4", "h5", "h6" -> heading(element);
            case "blockquote" -> List.of(withBlocks(new BlockQuote(), content(element)));
            case "ul", "ol" -> list(element);
            case "li" -> List.of(withBlocks(new ListItem(), content(element)));
            case "table" -> table(element);
            default -> isBlock(element) ? block(element) : content(element);
        };
    }

    /** An empty block still parts the text before it from the text after it. */
    private static List<Node> block(Element element) {
        List<Node> blocks = Inlines.paragraphs(content(element));
        return blocks.isEmpty() ? List.of(new HardLineBreak(), new HardLineBreak()) : blocks;
    }

    static boolean isBlock(Element element) {
        return BLOCK.matcher(element.normalName()).matches();
    }

    private static List<Node> styled(String tag, Element element) {
        return Inlines.wrap(() -> new StyleNode(tag), content(element));
    }

    /** Code holds only text, so an element that holds more keeps that and loses its font. */
    private static List<Node> code(Element element) {
        if (element.selectFirst("tex, img, sup, sub, del, br, p, div, pre, table, li") != null) {
            return content(element);
        }
        return Lists.map(
                Inlines.ofText(element.wholeText()),
                node -> node instanceof Text text ? new Code(text.getLiteral()) : node);
    }

    private static List<Node> codeBlock(Element pre) {
        FencedCodeBlock block = new FencedCodeBlock();
        Element code = pre.selectFirst("[class~=^language-[\\w+-]+( |$)]");
        block.setInfo(code == null ? "" : code.className().replaceAll("^language-| .*", ""));
        String text =
                pre.wholeText().replaceAll("\r\n?", "\n").replace('\u00A0', ' ').stripTrailing();
        block.setLiteral(text.isEmpty() ? "" : text + "\n");
        List<Node> pictures = Inlines.paragraphs(Lists.flatMap(pre.select("img"), HtmlConverter::convert));
        return text.isEmpty() && code == null ? pictures : Lists.concat(List.of(block), pictures);
    }

    private static List<Node> heading(Element element) {
        Heading heading = onOneLine(new Heading(), element, () -> new Text(" "));
        heading.setLevel(element.normalName().charAt(1) - '0');
        return heading.getFirstChild() == null ? List.of() : List.of(heading);
    }

    /** Fills a heading or a cell, which can hold neither blocks nor line ends. */
    private static <T extends Node> T onOneLine(T parent, Element element, Supplier<Node> lineEnd) {
        for (Node paragraph : Markdown.findAll(withBlocks(new Document(), content(element)), Block.class)) {
            if (paragraph instanceof Paragraph || paragraph instanceof Heading) {
                if (parent.getFirstChild() != null) {
                    parent.appendChild(lineEnd.get());
                }
                Markdown.children(paragraph).forEach(parent::appendChild);
            }
        }
        Markdown.findAll(parent, HardLineBreak.class).forEach(end -> Markdown.replace(end, lineEnd.get()));
        // In a cell, Markdown takes a backslash and a bar for one bar.
        Markdown.findAll(parent, MathsNode.class)
                .forEach(maths -> Markdown.replace(maths, new MathsNode(maths.tex.replace("\\|", "\\Vert{}"), false)));
        return parent;
    }

    private static List<Node> list(Element element) {
        ListBlock list = element.nameIs("ol") ? new OrderedList() : new BulletList();
        if (list instanceof OrderedList numbered) {
            numbered.setMarkerStartNumber(Math.max(0, NumberUtils.toInt(element.attr("start"), 1)));
        }
        for (Node block : Inlines.paragraphs(content(element))) {
            // What lies between two items belongs to the first.
            if (block instanceof ListItem || list.getLastChild() == null) {
                list.appendChild(block instanceof ListItem ? block : withBlocks(new ListItem(), List.of(block)));
            } else {
                list.getLastChild().appendChild(block);
            }
        }
        list.setTight(Markdown.children(list).stream()
                .allMatch(item -> Markdown.children(item).size() < 2));
        return list.getFirstChild() == null ? List.of() : List.of(list);
    }

    /** The first row becomes the header. */
    private static List<Node> table(Element element) {
        List<Element> rows = Lists.filter(
                element.select("> * > tr"),
                row -> row.childrenSize() > 1 || row.hasText() || row.selectFirst("img") != null);
        int columns = rows.stream().mapToInt(Element::childrenSize).max().orElse(0);
        TableBlock table = new TableBlock();
        table.appendChild(new TableHead());
        table.appendChild(new TableBody());
        for (Element row : rows) {
            TableRow cells = new TableRow();
            for (int column = 0; column < columns; column++) {
                Element cell = column < row.childrenSize() ? row.child(column) : new Element("td");
                cells.appendChild(onOneLine(new TableCell(), cell, () -> new StyleNode("br")));
            }
            (row.equals(rows.get(0)) ? table.getFirstChild() : table.getLastChild()).appendChild(cells);
        }
        List<Node> caption = Lists.flatMap(element.select("> caption"), HtmlConverter::convert);
        return rows.isEmpty() ? caption : Lists.concat(caption, List.of(table));
    }
}
