package cairn.statement;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.problem.Extras;
import cairn.problem.OriginalText;
import cairn.problem.PictureFiles;
import cairn.problem.ProblemFolder;
import cairn.problem.Statements;
import cairn.problem.Task;
import cairn.statement.markup.FigureNode;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownDialect;
import cairn.statement.markup.MarkdownParser;
import cairn.statement.markup.MarkdownToLatex;
import cairn.statement.markup.MathsNode;
import cairn.statement.markup.Picture;
import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.commonmark.node.Code;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** The parsed Markdown of a statement or an editorial, with its maths checked, and its bounds and pictures filled in. */
public final class StatementSource {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ ?([^{}\\s]+)[.](min|max) ?}}");
    /** The address of a picture that is embedded in its text, with the Base64 as its group. */
    private static final Pattern DATA_URL = Pattern.compile("(?is)data:[\\w/+.-]*;base64,(.*)");

    private static final Pattern REMOTE = Pattern.compile("(?i)(https?:)?//");
    private static final Pattern UNPARSED_PICTURE = Pattern.compile("!\\[[^]]*]\\([^)]*\\)|(?i)<img\\s[^>]*>");
    private static final Pattern FOOTNOTE = Pattern.compile("\\[\\^([0-9]+]|[\\p{L}\\d_-]+](?=:))");

    final Node document;

    /** The name for messages: the file's path, or a description if there is no file. */
    final String name;

    private final Task task;
    private final Optional<OriginalText.Kind> target;
    private final Map<String, Path> pictures = new TreeMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    private StatementSource(
            Task task,
            String key,
            String markdown,
            String fileNameRegex,
            String description,
            Optional<OriginalText.Kind> target) {
        this.task = task;
        this.target = target;
        this.name = task.files().stream()
                .filter(file -> file.getFileName().toString().matches("(?i)" + fileNameRegex))
                .map(file -> file.normalize().toString())
                .findFirst()
                .orElse(description);
        Optional.ofNullable(task.statements().originals().get(key))
                .map(OriginalText::losses)
                .ifPresent(warnings::addAll);
        this.document = MarkdownParser.parse(markdown, this::reportError);
        fillPlaceholders();
        warnOfText(
                UNPARSED_PICTURE, found -> found + " is only text; write a picture as ![description](<its name.png>)");
        Markdown.findAll(document, Image.class).forEach(this::resolvePicture);
        keepFootnotesAsText(markdown);
    }

    static StatementSource statement(Task task, String language, String markdown) {
        return statement(task, language, markdown, Optional.empty());
    }

    /** {@code target} is the markup of the package that is being written, if that keeps statements. */
    static StatementSource statement(Task task, String language, String markdown, Optional<OriginalText.Kind> target) {
        String infix = "([.]" + Pattern.quote(language) + ")" + (language.equals("en") ? "?" : "");
        return new StatementSource(
                task,
                language,
                markdown,
                "statement" + infix + "[.]md",
                "the statement of " + task.id() + " in " + language,
                target);
    }

    /** The first editorial. */
    public static Optional<StatementSource> editorial(Task task) {
        return task.extras().editorials().stream().findFirst().map(first -> editorial(task, first));
    }

    public static StatementSource editorial(Task task, Extras.Editorial editorial) {
        String file = Pattern.quote(editorial.name()) + "[.]md";
        return new StatementSource(
                task,
                Statements.keyOf(editorial),
                editorial.markdown(),
                file,
                "the editorial of " + task.id(),
                Optional.empty());
    }

    /** Throws, except for a plugin without a folder (which may predate maths and tables) and for an imported problem. */
    private void reportError(int line, String cause) {
        String error = name + ":" + line + ": " + cause;
        if (task.folder().isPresent() && task.inputRules().trustsFormat()) {
            throw task.juryError(error);
        }
        warnings.add(error);
    }

    /** Restores footnotes as text. CommonMark has none, and takes a one-word footnote for a link's URL. */
    private void keepFootnotesAsText(String markdown) {
        for (Link link : Markdown.findAll(document, Link.class)) {
            String label = "[" + Markdown.plainText(link) + "]";
            if (label.startsWith("[^") && markdown.contains(label + ":")) {
                Markdown.replace(link, new Text(label));
            }
        }
        for (LinkReferenceDefinition note : Markdown.findAll(document, LinkReferenceDefinition.class)) {
            if (note.getLabel().startsWith("^")) {
                String text = note.getDestination() + " " + requireNonNullElse(note.getTitle(), "");
                Paragraph paragraph = new Paragraph();
                paragraph.appendChild(new Text(("[" + note.getLabel() + "]: " + text).strip()));
                Markdown.replace(note, paragraph);
            }
        }
        warnOfText(
                FOOTNOTE,
                note -> "the footnote " + note
                        + " is only text, since judges have no footnotes; put it in brackets where it belongs");
    }

    private void resolvePicture(Image image) {
        String url = image.getDestination();
        String description = Markdown.plainText(image);
        ProblemFolder folder = task.folder().orElse(null);
        if (folder == null) {
            warn("the picture " + url + " is replaced by its description; only a problem's folder can hold pictures");
            Markdown.replace(image, new Text(description));
        } else if (REMOTE.matcher(url).lookingAt()) {
            warn("the picture " + url + " is not fetched, so HTML and LaTeX only link to it; save it in the folder");
        } else {
            try {
                Matcher data = DATA_URL.matcher(url);
                Picture picture = data.matches()
                        ? Picture.of(Base64.decodeBase64(data.group(1)))
                        : Picture.of(folder.path(), PictureFiles.find(folder.path(), url));
                Markdown.replace(image, figure(picture, description));
            } catch (IOException e) {
                String refusal = "the picture " + (url.startsWith("data:") ? "in a data: address" : url)
                        + " is refused: " + UsageException.reason(e);
                if (!task.isPackage()) {
                    throw task.juryError(Escaper.text(name + ": " + refusal));
                }
                warn(refusal);
                Markdown.replace(image, new Text(description));
            }
        }
    }

    /** A setter can save a picture in another type. A package's picture is converted, or else left out with a warning. */
    private Node figure(Picture picture, String description) throws IOException {
        boolean isTex = target.filter(OriginalText.Kind::isTex).isPresent();
        boolean canShow = switch (picture.type()) {
            case PNG, JPEG -> true;
            case GIF, BMP, WEBP -> !isTex;
            case SVG -> !isTex && !target.equals(Optional.of(OriginalText.Kind.HTML));
            case PDF -> isTex;
        };
        boolean isKept = canShow || !task.isPackage();
        if (!isKept && picture.type() != Picture.Type.GIF && picture.type() != Picture.Type.BMP) {
            throw new IOException("this format cannot show " + picture.type() + "; save it as PNG");
        }
        Picture shown = isKept ? picture : picture.asPng();
        pictures.put(shown.name(), shown.file());
        return new FigureNode(shown, description);
    }

    private void warnOfText(Pattern pattern, UnaryOperator<String> message) {
        for (Text text : Markdown.findAll(document, Text.class)) {
            pattern.matcher(text.getLiteral()).results().forEach(found -> warn(message.apply(found.group())));
        }
    }

    private void warn(String warning) {
        warnings.add(Escaper.text(name + ": " + warning));
    }

    /** Renders the text as Markdown, in which a picture's URL is {@code urlPrefix} and its name. */
    public String markdown(MarkdownDialect dialect, String urlPrefix) {
        return dialect.render(document, picture -> urlPrefix + picture.name());
    }

    public String latex() {
        return MarkdownToLatex.render(document);
    }

    /** The picture files, keyed by their names in a package. */
    public Map<String, Path> pictures() {
        return Collections.unmodifiableMap(pictures);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Replaces {@code {{n.max}}} and {@code {{n.min}}} by the spec's bounds. */
    private void fillPlaceholders() {
        Markdown.findAll(document, Text.class)
                .forEach(text -> text.setLiteral(filled(text.getLiteral(), LimitText::formatNumber)));
        Markdown.findAll(document, Code.class)
                .forEach(code -> code.setLiteral(filled(code.getLiteral(), number -> number)));
        for (MathsNode maths : Markdown.findAll(document, MathsNode.class)) {
            Markdown.replace(maths, new MathsNode(filled(maths.tex, StatementSource::inTex), maths.display));
        }
    }

    private String filled(String text, UnaryOperator<String> formatter) {
        return PLACEHOLDER.matcher(text).replaceAll(placeholder -> {
            Variable variable =
                    variableNamed(task.limits(), placeholder.group(1)).orElse(null);
            if (variable == null) {
                warn(placeholder.group() + " stays as it is, since the spec has no variable " + placeholder.group(1));
                return "$0";
            }
            Range range = task.limits().of(variable);
            long bound = placeholder.group(2).equals("min") ? range.min() : range.max();
            return Matcher.quoteReplacement(formatter.apply(variable.show(bound)));
        });
    }

    /** A number in TeX. Braces keep it together after ^ or as an argument. */
    private static String inTex(String number) {
        int digits = number.replace("-", "").length();
        String tex = number.replaceFirst("^(-?10)0{4,}$", "$1^{" + (digits - 1) + "}")
                .replaceAll("(?<=[0-9])(?=([0-9]{3})+$)(?<![.][0-9]{1,99})", digits > 4 ? "\\\\," : "");
        return "{" + tex + "}";
    }

    /** Finds a variable by its name. Case is ignored unless that is ambiguous. */
    static Optional<Variable> variableNamed(Limits limits, String name) {
        List<Variable> alike =
                Lists.filter(limits.variables(), each -> each.name().equalsIgnoreCase(name));
        return Lists.first(alike, each -> alike.size() == 1 || each.name().equals(name));
    }
}
