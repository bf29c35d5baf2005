package cairn.formats.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.formats.read.PackageRoot;
import cairn.problem.OriginalText;
import cairn.problem.OriginalText.Kind;
import cairn.problem.PictureFiles;
import cairn.statement.StatementSource;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.Picture;
import cairn.support.io.Resources;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Converts one statement or editorial to a simplified page, and collects the files that it names and what it loses. */
final class Conversion {
    private static final int MAX_WARNINGS = 20;

    private final PackageRoot root;
    private final Kind markup;
    private final String location;
    private final Function<String, Optional<Path>> finder;
    private final Map<String, String> sections = new LinkedHashMap<>();
    private final Map<String, Path> files = new TreeMap<>();
    private final Set<String> losses = new LinkedHashSet<>();
    private boolean mayBeCopied = true;

    /** {@code location} names the text in warnings, and {@code finder} gives the file that it means by a name. */
    Conversion(PackageRoot root, Kind markup, String location, Function<String, Optional<Path>> finder) {
        this.root = root;
        this.markup = markup;
        this.location = location;
        this.finder = finder;
    }

    void lose(String what) {
        warn(location + ": " + what);
    }

    private void warn(String warning) {
        losses.add(
                losses.size() < MAX_WARNINGS
                        ? Escaper.text(warning.strip())
                        : Escaper.text(location) + ": it loses more than is listed");
    }

    OriginalText original() {
        return new OriginalText(Optional.of(markup).filter(any -> mayBeCopied), sections, files, List.copyOf(losses));
    }

    /** The page of one section. Throws a {@link UsageException} if it is past a limit. */
    Element page(String section, String source) {
        String published = switch (markup) {
            case HYDRO, MARKDOWN -> Markdown.replaceComments(source, this::hidden);
            case HTML ->
                Pattern.compile("(?s)<!--.*?(-->|\\z)").matcher(source).replaceAll(comment -> hidden(comment.group()));
            case KATTIS_TEX, POLYGON_TEX -> source;
        };
        sections.put(section, published);
        Element page = markup.isTex()
                ? ofTex(section, published.replace(Resources.resource("cairn/formats/chinese.tex"), ""))
                : markup == Kind.HTML
                        ? SourcePage.ofField(published)
                        : SourcePage.ofHtml(SourcePage.markdownAsHtml(published));
        if (markup == Kind.HYDRO
                && StatementReader.embeddedPdf(published).flatMap(this::fileAt).isPresent()) {
            // Such a statement is the problem's PDF, and no text.
            return page.empty();
        }
        // A whole page of HTML fits no format that stores HTML by sections.
        mayBeCopied &= !(markup == Kind.HTML && section.isEmpty()) && !SourcePage.isUnsafeToCopy(page);
        Formulas.unrender(page, this::lose);
        if (!markup.isTex()) {
            Formulas.findInText(page);
        }
        SourcePage.simplify(page, this::lose);
        page.select("img").forEach(this::resolvePicture);
        page.select("a[href]").forEach(this::resolveLink);
        return page;
    }

    private String hidden(String comment) {
        if (!comment.endsWith("-->")) {
            lose("a comment is never closed, and hides all that follows");
        }
        return "";
    }

    private Element ofTex(String section, String source) {
        String place = section.isEmpty() ? location : location + ", " + section;
        int known = losses.size();
        Element page = SourcePage.parse(new TexConverter(
                        source,
                        name -> find(name, "", ".tex").map(root::text),
                        (line, loss) -> warn(place + ":" + line + ": " + loss))
                .html());
        if (losses.size() == known) {
            ConversionCheck.missingFromTex(source, page).ifPresent(this::lose);
        }
        // A command that is not converted may name a file too, which the untouched source needs.
        Pattern.compile("(?<=\\{)[\\w./-]{1,99}[.](?i:png|jpe?g|pdf|eps|mps|svg|tex|txt)(?=})")
                .matcher(source)
                .results()
                .forEach(name -> find(name.group(), ""));
        return page;
    }

    /** Finds a file by a name that may lack one of these extensions, and records it. */
    private Optional<Path> find(String name, String... extensions) {
        for (String extension : extensions) {
            Optional<Path> file = finder.apply(name + extension);
            if (file.isPresent()) {
                root.ledger().take(file.get());
                files.put((name + extension).replaceFirst("^[.]/", ""), file.get());
                return file;
            }
        }
        return Optional.empty();
    }

    private Optional<Path> fileAt(String url) {
        String path = url.replaceFirst("^(file://|[.]/file/)", "").replaceFirst("[?#].*", "");
        String decoded =
                URLDecoder.decode(path.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
        return find(url, "").or(() -> find(decoded, "", ".png", ".jpg", ".jpeg", ".pdf"));
    }

    /** Points a picture at its file by the path from the package's root, or replaces it by its description. */
    private void resolvePicture(Element image) {
        String url = image.attr("src").strip();
        Matcher data = StatementSource.DATA_URL.matcher(url);
        try {
            Optional<Path> file = data.matches() ? Optional.empty() : fileAt(url);
            if (data.matches()) {
                image.attr("src", Picture.of(Base64.decodeBase64(data.group(1))).dataUri());
            } else if (file.isPresent()) {
                Picture picture = Picture.of(root.path(), file.get());
                String address = picture.path().replace("%", "%25");
                image.attr(
                        "src",
                        PictureFiles.namedIn(root.path(), "](<" + address + ">)")
                                        .findAny()
                                        .isPresent()
                                ? address
                                : picture.dataUri());
            } else if (!StatementSource.REMOTE.matcher(url).lookingAt()) {
                throw new IOException("the package has no such file");
            }
        } catch (IOException e) {
            lose("the picture " + Markdown.shortened(url, "…") + " is left out: " + UsageException.reason(e));
            image.replaceWith(new TextNode(image.attr("alt")));
        }
    }

    /** Only a link to the web works on another judge. */
    private void resolveLink(Element link) {
        String url = link.attr("href").strip();
        if (!url.matches("(?is)(https?://|ftp://|mailto:|//).*")) {
            link.removeAttr("href");
            if (!url.matches("(?is)|#.*|javascript:.*")) {
                String name = fileAt(url).map(root::relative).orElse(Markdown.shortened(url, "…"));
                lose("the link to " + name + " is only its text, \"" + Markdown.shortened(link.text(), "…") + "\"");
            }
        }
    }
}
