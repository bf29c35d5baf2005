package cairn.statement.markup;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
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

/**
 * Parses Markdown with tables and maths, and treats HTML as text. Each formula is replaced by a placeholder while
 * CommonMark parses, so nothing in it can start a list, end a cell or become emphasis. A placeholder that ends up in
 * code or in a URL was not a formula.
 */
public final class MarkdownParser {
    private static final char OPEN = '\uFDD0';
    private static final char CLOSE = '\uFDD1';
    private static final Pattern AROUND_PLACEHOLDER = Pattern.compile("(?=" + OPEN + ")|(?<=" + CLOSE + ")");
    private static final Parser COMMONMARK = Parser.builder()
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    ListBlock.class,
                    BlockQuote.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .extensions(List.of(TablesExtension.create()))
            .build();

    private final String source;
    private final Map<String, FormulaFinder.Span> formulas = new LinkedHashMap<>();

    private MarkdownParser(String markdown) {
        source = markdown.replace("\uFEFF", "").replaceAll("\r\n?", "\n");
        FormulaFinder.find(source).forEach(span -> formulas.put("" + OPEN + span.start() + CLOSE, span));
    }

    /**
     * Parses a document. {@code errors} gets the line and cause of each invalid formula, which stays text, and of each
     * extra cell.
     */
    public static Node parse(String markdown, BiConsumer<Integer, String> errors) {
        MarkdownParser parser = new MarkdownParser(markdown);
        Node document = parser.parseMasked();
        while (parser.dropOutsideText(document) || parser.dropInvalid(errors)) {
            document = parser.parseMasked();
        }
        Markdown.findAll(document, TableRow.class).forEach(row -> parser.reportExtraCells(row, errors));
        Markdown.findAll(document, Text.class).forEach(parser::unmask);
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
        Markdown.findAll(document, HtmlInline.class)
                .forEach(html -> Markdown.replace(html, new Text(html.getLiteral())));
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
                errors.accept(before.split("\n", -1).length, e.getMessage() + " (write a literal dollar sign as \\$)");
                return true;
            }
        });
    }

    /** Reports a row with more cells than the header, since CommonMark drops those silently. */
    private void reportExtraCells(TableRow row, BiConsumer<Integer, String> errors) {
        String text = maskedText();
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

    private void unmask(Text text) {
        if (text.getLiteral().indexOf(OPEN) >= 0) {
            for (String piece : AROUND_PLACEHOLDER.split(text.getLiteral(), 0)) {
                FormulaFinder.Span span = formulas.get(piece);
                text.insertBefore(span == null ? new Text(piece) : maths(span, text.getParent()));
            }
            text.unlink();
        }
    }

    private static MathsNode maths(FormulaFinder.Span span, Node parent) {
        // Other Markdown parsers need a backslash before each bar in a table, so remove that backslash.
        boolean inTable =
                Stream.iterate(parent, node -> node != null, Node::getParent).anyMatch(TableCell.class::isInstance);
        String tex = TexNormalizer.normalize(inTable ? span.tex().replaceAll("(?<!\\\\)\\\\\\|", "|") : span.tex());
        return span.display() && !(parent instanceof Paragraph)
                ? new MathsNode("\\displaystyle " + tex, false)
                : new MathsNode(tex, span.display());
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
