package cairn.statement;

import cairn.io.Markup;
import cairn.io.OwnCode;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.suite.Suite;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Document;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** A problem's statement in one language, with the limits and samples of a suite filled in. */
public final class Statement {
    /** The parts, in order. Each but the story starts with its own heading. */
    public enum Part {
        STORY,
        INPUT,
        OUTPUT,
        NOTES
    }

    private final String language;
    private final Suite<?> suite;
    private final Labels labels;
    private final String title;
    private final Map<Part, Node> parts = new EnumMap<>(Part.class);

    private Statement(Suite<?> suite, String language, String markdown) {
        this.language = language;
        this.suite = suite;
        this.labels = Labels.of(language);
        List<Node> blocks = children(Markdown.parse(markdown));
        if (blocks.isEmpty()
                || !isHeading(blocks.get(0), 1)
                || blocks.stream().filter(block -> isHeading(block, 2)).count() < 2) {
            throw suite.posed()
                    .parts()
                    .origin()
                    .fault("the statement of " + suite.posed().id() + " in " + language
                            + " must start with a # title, and have ## sections for the input and the output");
        }
        this.title = Markdown.plain(blocks.get(0));
        Iterator<Part> ahead = List.of(Part.values()).iterator();
        Part current = ahead.next();
        for (Node block : blocks.subList(1, blocks.size())) {
            current = isHeading(block, 2) && ahead.hasNext() ? ahead.next() : current;
            part(current).appendChild(block);
        }
        children(Markdown.parse(labels.list(suite.posed().limits()))).forEach(part(Part.INPUT)::appendChild);
    }

    /** The problem's statements in these languages or, given none, in all. */
    public static List<Statement> of(Suite<?> suite, List<String> languages) {
        Map<String, String> sources = suite.posed().parts().statements();
        List<Statement> statements = new ArrayList<>();
        for (String language : languages.isEmpty() ? sources.keySet() : new LinkedHashSet<>(languages)) {
            String markdown = sources.get(language);
            if (markdown == null) {
                throw new UsageException(
                        Words.unknown("language of " + suite.posed().id(), language, sources.keySet()));
            }
            statements.add(new Statement(suite, language, markdown));
        }
        return statements;
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    private static boolean isHeading(Node node, int level) {
        return node instanceof Heading heading && heading.getLevel() == level;
    }

    private Node part(Part part) {
        return parts.computeIfAbsent(part, absent -> new Document());
    }

    public String language() {
        return language;
    }

    public String title() {
        return title;
    }

    /** One part as HTML without its heading, for a judge that supplies its own. */
    public String html(Part part) {
        return children(part(part)).stream()
                .skip(part == Part.STORY ? 0 : 1)
                .map(Markdown::html)
                .collect(Collectors.joining());
    }

    /** Markdown without the title. The samples are fenced as Hydro wants them, which shows as code anywhere else. */
    public String markdown(String credit, Function<Node, String> dialect) {
        List<String> blocks = new ArrayList<>();
        Stream.of(Part.STORY, Part.INPUT, Part.OUTPUT).forEach(part -> blocks.add(dialect.apply(part(part))));
        for (int i = 1; i <= suite.samples().size(); i++) {
            blocks.add(fenced("input" + i, suite.samples().get(i - 1).input().text()));
            blocks.add(fenced("output" + i, suite.samples().get(i - 1).output().text()));
        }
        blocks.add(dialect.apply(part(Part.NOTES)));
        blocks.add(credit.isEmpty() ? "" : dialect.apply(Markdown.parse(Markdown.escape(labels.source() + credit))));
        return blocks.stream().filter(block -> !block.isBlank()).collect(Collectors.joining("\n"));
    }

    /** The whole statement as Markdown. */
    public String markdown() {
        return Markdown.render(Markdown.parse("# " + Markdown.escape(title))) + "\n"
                + markdown(suite.posed().problem().source().orElse(""), Markdown::render);
    }

    private static String fenced(String tag, String text) {
        String fence = "```";
        while (text.contains(fence)) {
            fence += "`";
        }
        return fence + tag + "\n" + text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + fence + "\n";
    }

    /** The LaTeX after what problemtools' template, and only that, needs to set the language. */
    public String problemtoolsLatex() {
        return (Labels.isChinese(language) ? OwnCode.resource("cairn/export/chinese.tex") : "") + latex();
    }

    /** LaTeX for a judge's template, which adds the samples itself. */
    public String latex() {
        String name = Latex.escape(title);
        return "\\problemname{" + name + "}\n"
                + (name.equals(title) ? "" : "%% plainproblemname: " + title.replaceAll("\\R", " ") + "\n")
                + "\n"
                + parts.values().stream()
                        .map(Latex::render)
                        .collect(Collectors.joining())
                        .stripTrailing()
                + "\n";
    }

    /** One self-contained page with these statements after each other. */
    public static String page(List<Statement> statements, ResourceLimits limits, String credit) {
        return "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<title>" + Markup.escape(statements.get(0).title) + "</title>\n"
                + "<style>body{max-width:46rem;margin:2rem auto;padding:0 1rem;font:16px/1.5 system-ui,sans-serif}"
                + "pre{padding:.5rem;background:#f3f5f7;overflow:auto}hr{margin:3rem 0}</style>\n</head><body>\n"
                + statements.stream()
                        .map(statement -> statement.article(limits, credit))
                        .collect(Collectors.joining("<hr>\n"))
                + "</body></html>\n";
    }

    private String article(ResourceLimits limits, String credit) {
        StringBuilder html = new StringBuilder(
                "<article lang=\"" + language.replaceAll("[_.]", "-") + "\">\n<h1>" + Markup.escape(title) + "</h1>\n");
        html.append("<p>"
                + String.format(Locale.ROOT, labels.resources(), Words.seconds(limits.timeMillis()), limits.memoryMib())
                + "</p>\n");
        Stream.of(Part.STORY, Part.INPUT, Part.OUTPUT).forEach(part -> html.append(Markdown.html(part(part))));
        for (int i = 1; i <= suite.samples().size(); i++) {
            html.append(sample(
                    labels.sampleInput() + " " + i,
                    suite.samples().get(i - 1).input().text()));
            html.append(sample(
                    labels.sampleOutput() + " " + i,
                    suite.samples().get(i - 1).output().text()));
        }
        html.append(Markdown.html(part(Part.NOTES)));
        return html + (credit.isEmpty() ? "" : "<p>" + Markup.escape(labels.source() + credit) + "</p>\n")
                + "</article>\n";
    }

    private static String sample(String heading, String text) {
        return "<h3>" + heading + "</h3>\n<pre>" + Markup.escape(text) + "</pre>\n";
    }
}
