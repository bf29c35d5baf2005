package cairn.statement;

import cairn.api.Limits;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.statement.markup.DialectRenderer;
import cairn.statement.markup.HtmlPage;
import cairn.statement.markup.Katex;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownDialect;
import cairn.statement.markup.MarkdownParser;
import cairn.statement.markup.MarkdownToHtml;
import cairn.statement.markup.MarkdownToLatex;
import cairn.statement.markup.MathsNode;
import cairn.statement.markup.Picture;
import cairn.suite.Suite;
import cairn.support.io.HashedFile;
import cairn.support.io.Resources;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Document;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** A problem's statement in one language, with the limits and samples of a suite filled in. */
public final class Statement {
    /** The parts, in order. Each but the story starts with its own heading. */
    public enum Part {
        STORY,
        INPUT,
        OUTPUT,
        NOTES
    }

    /** The tag of a block that no judge gives a heading of its own. */
    private static final String DIALOGUE = "text";

    private final String language;
    private final Suite suite;
    final LabelLanguage labels;
    private final StatementSource manuscript;
    final Heading title = new Heading();
    private final Map<Part, Node> parts = new EnumMap<>(Part.class);

    private Statement(Suite suite, String language, String markdown) {
        this.language = language;
        this.suite = suite;
        this.labels = LabelLanguage.of(language);
        this.manuscript = StatementSource.statement(suite.task(), language, markdown);
        List<Node> blocks = Markdown.children(manuscript.document);
        boolean interactive = suite.task().checking().isInteractive();
        List<Node> sections =
                blocks.stream().filter(block -> isHeading(block, 2)).toList();
        if (blocks.isEmpty()
                || !isHeading(blocks.get(0), 1)
                || (sections.size() < (interactive ? 1 : 2)
                        && suite.task().inputRules().trustsFormat())) {
            throw suite.task()
                    .fault("the statement of " + suite.task().id() + " in " + language
                            + " must start with a # title, and have "
                            + (interactive
                                    ? "a ## section for the interaction"
                                    : "## sections for the input and the output"));
        }

        setTitle(blocks.get(0));
        Iterator<Part> ahead = SectionClassifier.classify(sections).iterator();
        Part current = Part.STORY;
        for (Node block : blocks.subList(1, blocks.size())) {
            current = sections.contains(block) ? ahead.next() : current;
            part(current).appendChild(block);
        }
        if (suite.task().inputRules().trustsFormat()) {
            addLimits();
        }
    }

    /** A guess has no place in a statement. */
    private void addLimits() {
        Markdown.children(withMaths(
                        new LimitText(suite.task().limits(), labels).section() + RuleText.of(suite.task(), labels)))
                .forEach(part(Part.INPUT)::appendChild);
        Markdown.children(withMaths(SubtaskTable.of(suite.task(), labels))).forEach(part(Part.INPUT)::appendChild);
    }

    private Node withMaths(String generated) {
        return MarkdownParser.parse(generated, (line, cause) -> {
            throw suite.task().fault("in the rule of a subtask or of a promise: " + cause);
        });
    }

    /** A block of a sample, with its tag in Markdown and its heading on a page. */
    record SampleBlock(String tag, String heading, String text) {}

    private List<SampleBlock> samples() {
        return samplesByNumber().stream().flatMap(List::stream).toList();
    }

    /** Each sample's input and output, or its dialogue. */
    List<List<SampleBlock>> samplesByNumber() {
        List<List<SampleBlock>> samples = new ArrayList<>();
        for (BuiltTest sample : suite.samples()) {
            int i = samples.size() + 1;
            Path dialogue = sample.solved().transcript();
            samples.add(
                    dialogue != null
                            ? List.of(new SampleBlock(
                                    DIALOGUE,
                                    labels.format("Sample dialogue %s", "交互样例 %s", i),
                                    labels.labelSenders(HashedFile.of(dialogue).text())))
                            : List.of(
                                    new SampleBlock(
                                            "input" + i,
                                            labels.format("Sample input %s", "样例输入 %s", i),
                                            sample.input().text()),
                                    new SampleBlock(
                                            "output" + i,
                                            labels.format("Sample output %s", "样例输出 %s", i),
                                            sample.output().text())));
        }
        return samples;
    }

    /** A title keeps its words and its maths, and no other markup. */
    private void setTitle(Node heading) {
        title.setLevel(1);
        for (Node node : Markdown.findAll(heading, Node.class)) {
            if (node instanceof MathsNode) {
                title.appendChild(node);
            } else if (node.getFirstChild() == null && title.getLastChild() instanceof Text last) {
                last.setLiteral(last.getLiteral() + Markdown.plainText(node));
            } else if (node.getFirstChild() == null) {
                title.appendChild(new Text(Markdown.plainText(node)));
            }
        }
    }

    /** The problem's statements in these languages or, given none, in all. */
    public static List<Statement> of(Suite suite, List<String> languages) {
        Map<String, String> sources = suite.task().statements().byLanguage();
        List<Statement> statements = new ArrayList<>();
        for (String language : languages.isEmpty() ? sources.keySet() : new LinkedHashSet<>(languages)) {
            String markdown = sources.get(language);
            if (markdown == null) {
                throw new UsageException(
                        Phrases.unknown("language of " + suite.task().id(), language, sources.keySet()));
            }
            statements.add(new Statement(suite, language, markdown));
        }
        return statements;
    }

    private static boolean isHeading(Node node, int level) {
        return node instanceof Heading heading && heading.getLevel() == level;
    }

    Node part(Part part) {
        return parts.computeIfAbsent(part, absent -> new Document());
    }

    public String language() {
        return language;
    }

    public String title() {
        return Markdown.plainText(title);
    }

    public String heading(MarkdownDialect dialect) {
        return dialect.render(title, name -> name).strip();
    }

    /** The files of its pictures, by their names in a package. */
    public Map<String, Path> pictures() {
        return manuscript.pictures();
    }

    /** What it does not show as it was written, in any format. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(manuscript.warnings());
        Task problem = suite.task();
        if (!problem.isPackage() && problem.statements().areBlank()) {
            warnings.add(manuscript.name + " has only headings, and no text");
        }
        return warnings;
    }

    /** Markdown without the title. The samples are fenced as Hydro wants them, which gives them headings itself. */
    public String markdown(String credit, Function<Node, String> dialect, boolean sampleHeadings) {
        List<String> blocks = new ArrayList<>();
        Stream.of(Part.STORY, Part.INPUT, Part.OUTPUT).forEach(part -> blocks.add(dialect.apply(part(part))));
        samples()
                .forEach(sample -> blocks.add(
                        (sampleHeadings || sample.tag().equals(DIALOGUE) ? "### " + sample.heading() + "\n\n" : "")
                                + fenced(sample.tag(), sample.text())));
        blocks.add(dialect.apply(part(Part.NOTES)));
        blocks.add(
                credit.isEmpty()
                        ? ""
                        : dialect.apply(Markdown.parse(Markdown.escape(labels.format("Source: %s", "来源：%s", credit)))));
        return blocks.stream().filter(block -> !block.isBlank()).collect(Collectors.joining("\n"));
    }

    /** The whole statement as Markdown, with the pictures' paths in the folder. */
    String markdown() {
        Function<Node, String> dialect = node -> DialectRenderer.render(node, Picture::path, MarkdownDialect.COMMON);
        return dialect.apply(title) + "\n\n"
                + markdown(suite.task().statements().source().orElse(""), dialect, false);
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
        return (labels.chinese() ? Resources.resource("cairn/formats/chinese.tex") : "") + latex();
    }

    /** LaTeX for a judge's template, which adds the samples itself. */
    public String latex() {
        String name =
                Markdown.children(title).stream().map(MarkdownToLatex::render).collect(Collectors.joining());
        return "\\problemname{" + name + "}\n"
                + (name.equals(title()) ? "" : "%% plainproblemname: " + title().replaceAll("\\R", " ") + "\n")
                + "\n"
                + parts.values().stream()
                        .map(MarkdownToLatex::render)
                        .collect(Collectors.joining())
                        .stripTrailing()
                + "\n";
    }

    /** Each part in LaTeX without its heading, for a judge that supplies those. */
    public Map<Part, String> latexParts() {
        Map<Part, String> texts = new EnumMap<>(Part.class);
        parts.forEach((part, node) -> texts.put(
                part,
                MarkdownToLatex.render(node)
                                .replaceFirst(part == Part.STORY ? "^" : "^\\\\section\\*?\\{.*", "")
                                .strip()
                        + "\n"));
        return texts;
    }

    /** One self-contained page with these statements after each other. */
    public static String page(List<Statement> statements, ResourceLimits limits, String credit) {
        return HtmlPage.of(
                statements.get(0).title(),
                "",
                statements.stream()
                        .map(statement -> statement.article("", limits, credit, Picture::dataUri))
                        .collect(Collectors.joining("<hr>\n")));
    }

    /** For a page of many problems, which needs {@link #scriptsFor} too. Large pictures are made smaller. */
    public String preview() {
        Limits limits = suite.task().limits();
        return article("", new ResourceLimits(limits.timeMillis(), limits.memoryMib()), "", Picture::preview);
    }

    /** What must end a page with this body, so that its maths is set. */
    public static String scriptsFor(String body) {
        return body.contains(MarkdownToHtml.MATHS_SPAN) ? Katex.elements() : "";
    }

    /** {@code label} stands before the title, as in "A. ". */
    String article(String label, ResourceLimits limits, String credit, Function<Picture, String> address) {
        StringBuilder html = new StringBuilder("<article lang=\"" + Markup.escape(language.replaceAll("[_.]", "-"))
                + "\">\n" + MarkdownToHtml.render(title, address).replaceFirst("<h1>", "<h1>" + label));
        html.append("<p class=\"limits\">" + limitsLine(limits) + "</p>\n");
        Stream.of(Part.STORY, Part.INPUT, Part.OUTPUT)
                .forEach(part -> html.append(MarkdownToHtml.render(part(part), address)));
        for (List<SampleBlock> sample : samplesByNumber()) {
            html.append(sample.stream()
                    .map(block -> "<div>" + html(block) + "</div>")
                    .collect(Collectors.joining("", "<div class=\"sample\">", "</div>\n")));
        }
        html.append(MarkdownToHtml.render(part(Part.NOTES), address));
        return html
                + (credit.isEmpty()
                        ? ""
                        : "<p>" + Markup.escape(labels.format("Source: %s", "来源：%s", credit)) + "</p>\n")
                + "</article>\n";
    }

    String limitsLine(ResourceLimits limits) {
        return labels.format(
                "Time limit: %s s. Memory limit: %s MiB.",
                "时间限制：%s 秒。内存限制：%s MiB。", Phrases.seconds(limits.timeMillis()), limits.memoryMib());
    }

    String samplesHtml() {
        return samples().stream().map(Statement::html).collect(Collectors.joining());
    }

    private static String html(SampleBlock sample) {
        return "<h3>" + sample.heading() + "</h3>\n<pre>" + Markup.escape(sample.text()) + "</pre>\n";
    }
}
