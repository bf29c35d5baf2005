package cairn.statement;

import static java.util.Objects.requireNonNullElse;

import cairn.problem.PictureFiles;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.statement.markup.FigureNode;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownParser;
import cairn.statement.markup.Picture;
import cairn.support.io.Folders;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** A statement or an editorial as the setter wrote it, with its maths checked and its pictures found. */
public final class StatementSource {
    private static final Pattern REMOTE = Pattern.compile("(?i)(https?:)?//");
    private static final Pattern MISSED_PICTURE = Pattern.compile("!\\[[^]]*]\\([^)]*\\)|(?i)<img\\s[^>]*>");

    private static final Pattern FOOTNOTE = Pattern.compile("\\[\\^([0-9]+]|[\\p{L}\\d_-]+](?=:))");

    final Node document;

    private final Task parts;
    final String name;
    private final Map<String, Path> pictures = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();

    /** It is called by its file, if one of the folder matches {@code fileName}, and otherwise {@code what}. */
    private StatementSource(Task task, String markdown, String fileName, String what) {
        this.parts = task;
        this.name = parts.files().stream()
                .filter(file -> file.getFileName().toString().matches("(?i)" + fileName))
                .map(file -> file.normalize().toString())
                .findFirst()
                .orElse(what);
        this.document = MarkdownParser.parse(markdown, this::refuse);
        new BoundPlaceholders(task.limits(), this::warn).fill(document);
        Markdown.findAll(document, Text.class).stream()
                .flatMap(text -> MISSED_PICTURE.matcher(text.getLiteral()).results())
                .forEach(found ->
                        warn(found.group() + " is only text; write a picture as ![description](<its name.png>)"));
        Markdown.findAll(document, Image.class).forEach(this::place);
        keepFootnotesAsText(markdown);
    }

    static StatementSource statement(Task task, String language, String markdown) {
        String infix = "([.]" + Pattern.quote(language) + ")" + (language.equals("en") ? "?" : "");
        return new StatementSource(
                task, markdown, "statement" + infix + "[.]md", "the statement of " + task.id() + " in " + language);
    }

    public static Optional<StatementSource> editorial(Task task) {
        return task.statements()
                .editorial()
                .map(markdown ->
                        new StatementSource(task, markdown, "editorial[.]md", "the editorial of " + task.id()));
    }

    /** A plugin without a folder may be older than maths and tables, and must go on working. */
    private void refuse(int line, String cause) {
        String fault = name + ":" + line + ": " + cause;
        if (parts.folder().isPresent() && parts.inputRules().trustsFormat()) {
            throw parts.fault(fault);
        }
        warnings.add(fault);
    }

    /** CommonMark has no footnotes, and takes one of a single word for a link's address. */
    private void keepFootnotesAsText(String markdown) {
        for (Link link : Markdown.findAll(document, Link.class)) {
            if (Markdown.plainText(link).startsWith("^") && markdown.contains("[" + Markdown.plainText(link) + "]:")) {
                Markdown.replace(link, new Text("[" + Markdown.plainText(link) + "]"));
            }
        }
        for (LinkReferenceDefinition note : Markdown.findAll(document, LinkReferenceDefinition.class)) {
            if (note.getLabel().startsWith("^")) {
                Paragraph text = new Paragraph();
                text.appendChild(new Text(("[" + note.getLabel() + "]: " + note.getDestination() + " "
                                + requireNonNullElse(note.getTitle(), ""))
                        .strip()));
                Markdown.replace(note, text);
            }
        }
        Markdown.findAll(document, Text.class).stream()
                .flatMap(text -> FOOTNOTE.matcher(text.getLiteral()).results())
                .forEach(note -> warn("the footnote " + note.group()
                        + " is only text, since judges have no footnotes; put it in brackets where it belongs"));
    }

    private void place(Image image) {
        String address = image.getDestination();
        String description = Markdown.plainText(image);
        ProblemFolder folder = parts.folder().orElse(null);
        if (folder == null) {
            warn("the picture " + address
                    + " is replaced by its description; only a problem's folder can hold pictures");
            Markdown.replace(image, new Text(description));
        } else if (REMOTE.matcher(address).lookingAt()) {
            warn("the picture " + address
                    + " is not fetched, so HTML and LaTeX only link to it; save it in the folder");
        } else {
            Picture picture = find(folder.path(), address);
            pictures.put(picture.name(), picture.file());
            Markdown.replace(image, new FigureNode(picture, description));
        }
    }

    private Picture find(Path folder, String address) {
        try {
            Path file = PictureFiles.find(folder, address);
            return Picture.of(
                    file,
                    Folders.relative(
                            folder.toAbsolutePath().normalize(),
                            file.toAbsolutePath().normalize()));
        } catch (IOException e) {
            throw parts.fault(
                    Escaper.text(name + ": the picture " + address + " is refused: " + UsageException.reason(e)));
        }
    }

    private void warn(String warning) {
        warnings.add(Escaper.text(name + ": " + warning));
    }

    public String markdown(Function<Node, String> dialect) {
        return dialect.apply(document);
    }

    /** The files of its pictures, by their names in a package. */
    public Map<String, Path> pictures() {
        return Collections.unmodifiableMap(pictures);
    }

    public List<String> warnings() {
        return warnings.stream().distinct().toList();
    }
}
