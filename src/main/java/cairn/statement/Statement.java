package cairn.statement;

import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.exec.FileIo;
import cairn.problem.Extras;
import cairn.problem.OriginalText;
import cairn.problem.Task;
import cairn.statement.markup.HtmlPage;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownDialect;
import cairn.statement.markup.MarkdownParser;
import cairn.statement.markup.MarkdownToHtml;
import cairn.statement.markup.MarkdownToLatex;
import cairn.statement.markup.MathsNode;
import cairn.statement.markup.Picture;
import cairn.suite.Suite;
import cairn.support.Lists;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.commonmark.node.Document;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** A problem's statement in one language, with the limits and samples of a suite filled in. */
public final class Statement {
    /** The parts of a statement, in order. Each but the story starts with its own heading. */
    public enum Part {
        STORY,
        INPUT,
        OUTPUT,
        NOTES
    }

    /** A sample as a statement shows it. */
    public record Sample(String input, String output) {}

    /** An input, an output or a transcript of a sample, with the tag of its Markdown code fence. */
    record SampleBlock(String tag, String heading, String text) {
        String html() {
            return "<h3>" + heading + "</h3>\n<pre>" + Markup.escape(text) + "</pre>\n";
        }

        /** Hydro gives a fenced input or output a heading itself, but no judge does that for a transcript. */
        String markdown(boolean withHeading) {
            String fence = "```";
            while (text.contains(fence)) {
                fence += "`";
            }
            return (withHeading || tag.equals(TRANSCRIPT_TAG) ? "### " + heading + "\n\n" : "") + fence + tag + "\n"
                    + text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + fence + "\n";
        }
    }

    static final String TRANSCRIPT_TAG = "text";

    final LabelLanguage labels;
    private final String language;
    private final Suite suite;
    private final StatementSource source;
    private final Samples samples;
    private final Heading title = new Heading();
    private final Map<Part, Node> parts = new EnumMap<>(Part.class);

    private final Optional<OriginalText> original;

    private Statement(Suite suite, String language, Optional<OriginalText.Kind> target) {
        Task task = suite.task();
        this.original = target.flatMap(markup -> task.statements().original(language, markup));
        this.language = language;
        this.suite = suite;
        this.labels = LabelLanguage.of(language);
        String markdown = requireNonNull(task.statements().byLanguage().get(language));
        this.source = StatementSource.statement(task, language, markdown, target);
        this.samples = new Samples(suite, labels, source.document, target);
        List<Node> blocks = Markdown.children(source.document);
        List<Node> sections = Lists.filter(blocks, block -> isHeading(block, 2));
        boolean interactive = task.checking().isInteractive();
        boolean lacksSections =
                sections.size() < (interactive ? 1 : 2) && task.inputRules().trustsFormat();
        if (blocks.isEmpty() || !isHeading(blocks.get(0), 1) || lacksSections) {
            throw task.juryError("the statement of " + task.id() + " in " + language
                    + " must start with a # title, and have "
                    + (interactive ? "a ## section for the interaction" : "## sections for the input and the output"));
        }
        setTitle(blocks.get(0));
        Iterator<Part> partOfSection = SectionClassifier.classify(sections).iterator();
        Part current = Part.STORY;
        for (Node block : blocks.subList(1, blocks.size())) {
            Part next = isHeading(block, 2) ? partOfSection.next() : current;
            // Another judge's text keeps its order.
            current = task.isPackage() && next.compareTo(current) < 0 ? current : next;
            part(current).appendChild(block);
        }
        // The limits of a guessed spec are left out.
        if (task.inputRules().trustsFormat()) {
            RuleText rules = new RuleText(task, labels);
            appendToInput(new LimitText(task.limits(), labels).section() + rules.list());
            appendToInput(rules.subtaskTable());
        }
    }

    /** A problem's statements in these languages, or in all of its languages if none is given. */
    public static List<Statement> of(Suite suite, List<String> languages) {
        return of(suite, languages, Optional.empty());
    }

    /** The statements for a package whose markup is {@code target}. Those that came in that markup stay as they came. */
    public static List<Statement> of(Suite suite, List<String> languages, Optional<OriginalText.Kind> target) {
        requireLanguages(suite.task(), languages);
        Set<String> all = suite.task().statements().byLanguage().keySet();
        return Lists.map(
                languages.isEmpty() ? all : new LinkedHashSet<>(languages),
                language -> new Statement(suite, language, target));
    }

    /** Throws unless a problem has a statement in each of these languages. */
    public static void requireLanguages(Task task, List<String> languages) {
        Set<String> available = task.statements().byLanguage().keySet();
        for (String language : languages) {
            if (!available.contains(language)) {
                throw new UsageException(Phrases.unknown("language of " + task.id(), language, available));
            }
        }
    }

    private static boolean isHeading(Node node, int level) {
        return node instanceof Heading heading && heading.getLevel() == level;
    }

    /** Copies the text and the maths of a heading, and drops its other markup. */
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

    private void appendToInput(String markdown) {
        Node document = MarkdownParser.parse(markdown, (line, cause) -> {
            throw suite.task().juryError("in the rule of a subtask or of a promise: " + cause);
        });
        Markdown.children(document).forEach(part(Part.INPUT)::appendChild);
    }

    Node part(Part part) {
        return parts.computeIfAbsent(part, absent -> new Document());
    }

    /** The blocks of each sample: its input and output, or its transcript. */
    List<List<SampleBlock>> samples() {
        return samples.blocks();
    }

    /** Renders the parts in order, with the samples before the notes. Blank pieces are left out. */
    String render(Function<Node, String> ofPart, Function<List<SampleBlock>, String> ofSample, String separator) {
        List<String> pieces = new ArrayList<>();
        Stream.of(Part.STORY, Part.INPUT, Part.OUTPUT).forEach(part -> pieces.add(ofPart.apply(part(part))));
        samples().forEach(sample -> pieces.add(ofSample.apply(sample)));
        pieces.add(ofPart.apply(part(Part.NOTES)));
        pieces.removeIf(String::isBlank);
        return String.join(separator, pieces);
    }

    public String language() {
        return language;
    }

    public String title() {
        return Markdown.plainText(title);
    }

    /** The picture files, keyed by their names in a package. */
    public Map<String, Path> pictures() {
        return original.map(OriginalText::files).orElse(source.pictures());
    }

    /** The statement as its package held it, if that is in the markup of the package being written. */
    public Optional<OriginalText> original() {
        return original;
    }

    /** The samples that the statement shows, which need not be tests. */
    public List<Sample> shownSamples() {
        return samples.shown();
    }

    /** Warnings of what no format will show as the setter wrote it. */
    public List<String> warnings() {
        if (original.isPresent()) {
            return List.of();
        }
        List<String> warnings = new ArrayList<>(source.warnings());
        if (!suite.task().isPackage()
                && suite.task().statements().areBlank()
                && suite.task().extras().pdfs().isEmpty()) {
            warnings.add(source.name + " has only headings, and no text");
        }
        return warnings;
    }

    /** The title as a Markdown heading. */
    String heading(MarkdownDialect dialect) {
        return dialect.render(title, Picture::name).strip();
    }

    /** The whole statement as Markdown, which refers to the pictures by their paths in the problem's folder. */
    String markdown() {
        String credit = suite.task().extras().credit(Extras.Credit.SOURCE).orElse("");
        return MarkdownDialect.COMMON.render(title, Picture::path) + "\n\n"
                + body(MarkdownDialect.COMMON, Picture::path, credit, false);
    }

    /** The whole statement as Markdown, to be pasted into a judge's site. */
    public String markdown(MarkdownDialect dialect, String credit) {
        return heading(dialect) + "\n\n" + body(dialect, Picture::name, credit, true);
    }

    /** The statement as Markdown for a Hydro package, which has the title elsewhere. */
    public String forHydro(String credit) {
        return original.map(text -> credited(text.text(), MarkdownDialect.HYDRO, credit))
                .orElseGet(() -> body(MarkdownDialect.HYDRO, picture -> "file://" + picture.name(), credit, false));
    }

    private String body(MarkdownDialect dialect, Function<Picture, String> url, String credit, boolean sampleHeadings) {
        Function<List<SampleBlock>, String> ofSample =
                blocks -> Lists.join(blocks, block -> block.markdown(sampleHeadings), "\n");
        return credited(render(part -> dialect.render(part, url), ofSample, "\n"), dialect, credit);
    }

    private String credited(String text, MarkdownDialect dialect, String credit) {
        Node footer = Markdown.parse(Markdown.escape(sourceLine(credit)));
        return credit.isEmpty()
                ? text
                : text
                        + (text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n")
                        + dialect.render(footer, Picture::name);
    }

    private String sourceLine(String credit) {
        return labels.format("Source: %s", "来源：%s", credit);
    }

    /** The result of {@link #latex}, after the preamble that problemtools' template needs to typeset Chinese. */
    public String problemtoolsLatex() {
        return (labels.chinese() && original.isEmpty() ? Resources.resource("cairn/formats/chinese.tex") : "")
                + latex();
    }

    /** The statement as LaTeX for a judge's template, which adds the samples itself. */
    public String latex() {
        if (original.isPresent()) {
            // The newer format lets the title be missing from the text, and the older one does not.
            String tex = original.get().text();
            String name = "\\problemname{" + latexTitle() + "}";
            return tex.contains("\\problemname")
                    ? tex.replace("\\problemname{}", name).replace("\\problemname{\\problemyamlname}", name)
                    : name + "\n" + tex;
        }
        String plainName =
                latexTitle().equals(title()) ? "" : "%% plainproblemname: " + title().replaceAll("\\R", " ") + "\n";
        String body = Lists.join(parts.values(), MarkdownToLatex::render, "");
        return "\\problemname{" + latexTitle() + "}\n" + plainName + "\n" + body.stripTrailing() + "\n";
    }

    String latexTitle() {
        return Lists.join(Markdown.children(title), MarkdownToLatex::render, "");
    }

    /** Each part as LaTeX without its heading, for a judge that supplies the headings. */
    public Map<Part, String> latexParts() {
        Map<Part, String> texts = new EnumMap<>(Part.class);
        parts.keySet()
                .forEach(part -> texts.put(
                        part,
                        Lists.join(withoutHeading(part), MarkdownToLatex::render, "")
                                        .strip() + "\n"));
        return texts;
    }

    /** The blocks of a part, for a judge that supplies its heading. In a package's text, only a usual heading is dropped. */
    List<Node> withoutHeading(Part part) {
        List<Node> blocks = Markdown.children(part(part));
        boolean hasHeading = !blocks.isEmpty()
                && isHeading(blocks.get(0), 2)
                && (!suite.task().isPackage() || SectionClassifier.isUsual(blocks.get(0)));
        return blocks.subList(hasHeading ? 1 : 0, blocks.size());
    }

    /** One self-contained HTML page that shows these statements in order. */
    public static String page(List<Statement> statements, ResourceLimits limits, String credit) {
        String body =
                Lists.join(statements, statement -> statement.article("", limits, credit, Picture::dataUri), "<hr>\n");
        return HtmlPage.of(statements.get(0).title(), "", body);
    }

    /** The statement as HTML with reduced pictures, for a page of many problems. That page needs {@link HtmlPage#mathsScripts} too. */
    public String preview() {
        Limits limits = suite.task().limits();
        return article("", new ResourceLimits(limits.timeMillis(), limits.memoryMib()), "", Picture::preview);
    }

    /** The statement as an HTML article. {@code label} precedes the title, as in "A. ". */
    String article(String label, ResourceLimits limits, String credit, Function<Picture, String> url) {
        Function<List<SampleBlock>, String> ofSample = blocks ->
                "<div class=\"sample\"><div>" + Lists.join(blocks, SampleBlock::html, "</div><div>") + "</div></div>\n";
        return "<article lang=\"" + Markup.escape(language.replaceAll("[_.]", "-")) + "\">\n"
                + MarkdownToHtml.render(title, url).replaceFirst("<h1>", "<h1>" + label)
                + "<p class=\"limits\">" + Markup.escape(limitsLine(limits)) + "</p>\n"
                + render(part -> MarkdownToHtml.render(part, url), ofSample, "")
                + (credit.isEmpty() ? "" : "<p>" + Markup.escape(sourceLine(credit)) + "</p>\n")
                + "</article>\n";
    }

    String limitsLine(ResourceLimits limits) {
        FileIo files = suite.task().runSettings().fileIo();
        return labels.format(
                        "Time limit: %s s. Memory limit: %s MiB.",
                        "时间限制：%s 秒。内存限制：%s MiB。", Phrases.seconds(limits.timeMillis()), limits.memoryMib())
                + files.input()
                        .map(name -> labels.format(" Input file: %s.", "输入文件：%s。", name))
                        .orElse("")
                + files.output()
                        .map(name -> labels.format(" Output file: %s.", "输出文件：%s。", name))
                        .orElse("");
    }
}
