package cairn.statement.markup;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Parses Markdown with tables and maths, without its comments. HTML is text, but for the tags of {@link StyleNode}. Each formula is replaced by a placeholder while
 * CommonMark parses, so nothing in it can start a list, end a cell or become emphasis. A placeholder that ends up in
 * code or in a URL was not a formula.
 */
public final class MarkdownParser {
    /** Markup that is nested more deeply stays text. */
    static final int MAX_DEPTH = 100;

    private static final char OPEN = '\uFDD0';
    private static final char CLOSE = '\uFDD1';
    private static final Pattern AROUND_PLACEHOLDER = Pattern.compile("(?=" + OPEN + ")|(?<=" + CLOSE + ")");
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser WITH_HTML = builder().build();
    private static final Parser COMMONMARK = builder()
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    ListBlock.class,
                    BlockQuote.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();

    private final String source;
    private final Map<String, FormulaFinder.Span> formulas = new LinkedHashMap<>();

    private MarkdownParser(String markdown, BiConsumer<Integer, String> errors) {
        String text = markdown.replace("\uFEFF", "").replaceAll("\r\n?", "\n");
        source = Markdown.replaceComments(text, comment -> {
            if (!comment.endsWith("-->")) {
                errors.accept(
                        lineAtEndOf(text.substring(0, text.length() - comment.length())),
                        "the comment is never closed, and hides all that follows (write its opening as text with \\<!--)");
            }
            return comment.replaceAll("[^\n]+", "");
        });
        FormulaFinder.find(source).forEach(span -> formulas.put("" + OPEN + span.start() + CLOSE, span));
    }

    private static Parser.Builder builder() {
        return Parser.builder()
                .maxOpenBlockParsers(MAX_DEPTH)
                .maxInlineNesting(MAX_DEPTH)
                .extensions(TABLES);
    }

    private static int lineAtEndOf(String text) {
        return 1 + StringUtils.countMatches(text, '\n');
    }

    /** Renders another judge's Markdown as its site does: HTML stays HTML, and formulas are left for a script to find. */
    public static String toHtml(String markdown) {
        MarkdownParser parser = new MarkdownParser(markdown, (line, cause) -> {});
        Node document = WITH_HTML.parse(parser.maskedText());
        while (parser.dropOutsideText(document)) {
            document = WITH_HTML.parse(parser.maskedText());
        }
        for (Text text : Markdown.findAll(document, Text.class)) {
            parser.unmask(text, (tex, display) -> new Text(display ? "$$" + tex + "$$" : "\\(" + tex + "\\)"));
        }
        return HtmlRenderer.builder().extensions(TABLES).build().render(document);
    }

    /**
     * Parses a document. {@code errors} gets the line and cause of each invalid formula, which stays text, and of each
     * extra cell.
     */
    public static Node parse(String markdown, BiConsumer<Integer, String> errors) {
        MarkdownParser parser = new MarkdownParser(markdown, errors);
        Node document = parser.parseMasked();
        while (parser.dropOutsideText(document) || parser.dropInvalid(errors)) {
            document = parser.parseMasked();
        }
        String masked = parser.maskedText();
        Markdown.findAll(document, TableRow.class).forEach(row -> parser.reportExtraCells(row, masked, errors));
        for (Text text : Markdown.findAll(document, Text.class)) {
            parser.unmask(text, (tex, display) -> maths(TexNormalizer.normalize(tex), display, text.getParent()));
        }
        Markdown.findAll(document, MathsNode.class).forEach(MarkdownParser::trimAround);
        return document;
    }

    private String maskedText() {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Map.Entry<String, FormulaFinder.Span> formula : formulas.entrySet()) {
            text.append(source, from, formula.getValue().start()).append(formula.getKey());
            from = formula.getValue().end();
        }
        return text + source.substring(from);
    }

    private Node parseMasked() {
        Node document = COMMONMARK.parse(maskedText());
        Markdown.findAll(document, Node.class).forEach(StyleNode::pairTagsIn);
        return document;
    }

    private boolean dropOutsideText(Node document) {
        Set<String> inText = Markdown.findAll(document, Text.class).stream()
                .filter(text -> !(text.getParent() instanceof Link link
                        && link.getDestination().equals(text.getLiteral())))
                .flatMap(text -> AROUND_PLACEHOLDER.splitAsStream(text.getLiteral()))
                .collect(Collectors.toSet());
        return formulas.keySet().retainAll(inText);
    }

    private boolean dropInvalid(BiConsumer<Integer, String> errors) {
        return formulas.values().removeIf(span -> {
            try {
                TexNormalizer.normalize(span.tex());
                return false;
            } catch (TexTokens.InvalidTexException e) {
                String before = source.substring(0, span.start()) + span.tex().substring(0, e.offset);
                errors.accept(lineAtEndOf(before), e.getMessage() + " (write a literal dollar sign as \\$)");
                return true;
            }
        });
    }

    /** Reports a row with more cells than the header, since CommonMark drops those silently. */
    private void reportExtraCells(TableRow row, String text, BiConsumer<Integer, String> errors) {
        for (SourceSpan span : row.getSourceSpans()) {
            String cells = text.substring(span.getInputIndex(), span.getInputIndex() + span.getLength());
            if (cells.replaceAll("^\\s*\\||[|\\s]*$|\\\\\\|", "").split("\\|", -1).length
                    > Markdown.children(row).size()) {
                long maskedLines = formulas.entrySet().stream()
                        .filter(formula -> text.indexOf(formula.getKey()) < span.getInputIndex())
                        .flatMapToInt(formula -> formula.getValue().tex().chars())
                        .filter(c -> c == '\n')
                        .count();
                errors.accept(
                        span.getLineIndex() + 1 + (int) maskedLines,
                        "the row has more cells than the table's header (write a bar in a cell as \\|)");
            }
        }
    }

    private void unmask(Text text, BiFunction<String, Boolean, Node> formula) {
        if (text.getLiteral().indexOf(OPEN) >= 0) {
            // Other Markdown parsers need a backslash before each bar in a table, so remove that backslash.
            UnaryOperator<String> unescaped =
                    tex -> StyleNode.isInCell(text) ? tex.replaceAll("(?<!\\\\)\\\\\\|", "|") : tex;
            for (String piece : AROUND_PLACEHOLDER.split(text.getLiteral(), 0)) {
                FormulaFinder.Span span = formulas.get(piece);
                text.insertBefore(
                        span == null ? new Text(piece) : formula.apply(unescaped.apply(span.tex()), span.display()));
            }
            text.unlink();
        }
    }

    private static MathsNode maths(String tex, boolean display, Node parent) {
        return display && !(parent instanceof Paragraph)
                ? new MathsNode("\\displaystyle " + tex, false)
                : new MathsNode(tex, display);
    }

    private static void trimAround(MathsNode maths) {
        if (maths.display && maths.getPrevious() instanceof Text before) {
            before.setLiteral(before.getLiteral().stripTrailing());
        }
        if (maths.display && maths.getNext() instanceof Text after) {
            after.setLiteral(after.getLiteral().stripLeading());
        }
    }
}
