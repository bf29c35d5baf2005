package cairn.statement;

import static java.util.Objects.requireNonNull;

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
 * Parses Markdown with tables and maths, in which HTML is only text. CommonMark sees a mark in place of each formula,
 * so nothing in one can start a list, end a cell or be emphasis. A mark that lands in code or in an address was none.
 */
final class MathsParser {
    private static final char OPEN = '\uFDD0';
    private static final char CLOSE = '\uFDD1';
    private static final Pattern AROUND_MARK = Pattern.compile("(?=" + OPEN + ")|(?<=" + CLOSE + ")");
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
    private final Map<String, Dollars.Span> byMark = new LinkedHashMap<>();

    private MathsParser(String markdown) {
        source = markdown.replace("\uFEFF", "").replaceAll("\r\n?", "\n");
        Dollars.find(source).forEach(span -> byMark.put("" + OPEN + span.start() + CLOSE, span));
    }

    /** {@code faults} gets the line and the cause of each refused formula, which stays text, and of each lost cell. */
    static Node parse(String markdown, BiConsumer<Integer, String> faults) {
        MathsParser parser = new MathsParser(markdown);
        Node document = parser.masked();
        while (parser.dropOutsideText(document) || parser.dropRefused(faults)) {
            document = parser.masked();
        }
        Markdown.all(document, TableRow.class).forEach(row -> parser.findLostCells(row, faults));
        Markdown.all(document, Text.class).forEach(parser::unmask);
        Markdown.all(document, Maths.class).forEach(MathsParser::trimAround);
        return document;
    }

    private String maskedText() {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Map.Entry<String, Dollars.Span> formula : byMark.entrySet()) {
            text.append(source, from, formula.getValue().start()).append(formula.getKey());
            from = formula.getValue().end();
        }
        return text + source.substring(from);
    }

    private Node masked() {
        Node document = COMMONMARK.parse(maskedText());
        Markdown.all(document, HtmlInline.class).forEach(html -> Markdown.replace(html, new Text(html.getLiteral())));
        return document;
    }

    private boolean dropOutsideText(Node document) {
        Set<String> inText = Markdown.all(document, Text.class).stream()
                .filter(text -> !(text.getParent() instanceof Link link
                        && link.getDestination().equals(text.getLiteral())))
                .flatMap(text -> AROUND_MARK.splitAsStream(text.getLiteral()))
                .collect(Collectors.toSet());
        return byMark.keySet().retainAll(inText);
    }

    private boolean dropRefused(BiConsumer<Integer, String> refused) {
        return byMark.values().removeIf(span -> {
            try {
                TexReader.portable(span.tex());
                return false;
            } catch (TexTokens.Refused e) {
                String before = source.substring(0, span.start()) + span.tex().substring(0, e.offset);
                refused.accept(
                        before.split("\n", -1).length, e.getMessage() + " (a dollar that is no maths is written \\$)");
                return true;
            }
        });
    }

    /** CommonMark drops the cells that the head has no column for. */
    private void findLostCells(TableRow row, BiConsumer<Integer, String> faults) {
        String text = maskedText();
        for (SourceSpan span : row.getSourceSpans()) {
            String cells = text.substring(span.getInputIndex(), span.getInputIndex() + span.getLength());
            if (cells.replaceAll("^\\s*\\||[|\\s]*$|\\\\\\|", "").split("\\|", -1).length
                    > Markdown.children(row).size()) {
                long hidden = AROUND_MARK
                        .splitAsStream(text.substring(0, span.getInputIndex()))
                        .filter(byMark::containsKey)
                        .mapToLong(mark -> requireNonNull(byMark.get(mark))
                                .tex()
                                .chars()
                                .filter(c -> c == '\n')
                                .count())
                        .sum();
                faults.accept(
                        span.getLineIndex() + 1 + (int) hidden,
                        "the row has more cells than the table's head (a bar in a cell is written \\|)");
            }
        }
    }

    private void unmask(Text text) {
        if (text.getLiteral().indexOf(OPEN) >= 0) {
            for (String piece : AROUND_MARK.split(text.getLiteral(), 0)) {
                Dollars.Span span = byMark.get(piece);
                text.insertBefore(span == null ? new Text(piece) : maths(span, text.getParent()));
            }
            text.unlink();
        }
    }

    private static Maths maths(Dollars.Span span, Node parent) {
        // In a table, other Markdown demands a backslash before each bar.
        boolean inTable =
                Stream.iterate(parent, node -> node != null, Node::getParent).anyMatch(TableCell.class::isInstance);
        String tex = TexReader.portable(inTable ? span.tex().replaceAll("(?<!\\\\)\\\\\\|", "|") : span.tex());
        return span.display() && !(parent instanceof Paragraph)
                ? new Maths("\\displaystyle " + tex, false)
                : new Maths(tex, span.display());
    }

    private static void trimAround(Maths maths) {
        if (maths.display && maths.getPrevious() instanceof Text before) {
            before.setLiteral(before.getLiteral().stripTrailing());
        }
        if (maths.display && maths.getNext() instanceof Text after) {
            after.setLiteral(after.getLiteral().stripLeading());
        }
    }
}
