package cairn.formats.markup;

import cairn.formats.read.PackageRoot;
import cairn.problem.OriginalText;
import cairn.problem.OriginalText.Kind;
import cairn.problem.PictureFiles;
import cairn.statement.markup.Markdown;
import cairn.support.io.Resources;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Converts one statement or editorial to a simplified page, and collects the files that it names and what it loses. */
final class Conversion {
    private final PackageRoot root;
    private final Kind markup;
    private final String location;
    private final List<String> folders;
    private final Map<String, Path> byUrl;
    private final Map<String, String> sections = new LinkedHashMap<>();
    private final Map<String, Path> files = new TreeMap<>();
    private final Set<String> losses = new LinkedHashSet<>();
    private boolean mayBeCopied = true;

    /** {@code location} names the text in warnings. Its files lie in {@code folders}, or else {@code byUrl} has them. */
    Conversion(PackageRoot root, Kind markup, String location, List<String> folders, Map<String, Path> byUrl) {
        this.root = root;
        this.markup = markup;
        this.location = location;
        this.folders = folders;
        this.byUrl = byUrl;
    }

    private void lose(String what) {
        losses.add(Escaper.text(location + ": " + what.strip()));
    }

    /** The Markdown of a page, which is checked against it. */
    String markdown(Element page) {
        String markdown = HtmlConverter.markdown(page, true);
        if (ConversionCheck.difference(page, markdown).isPresent()) {
            markdown = HtmlConverter.markdown(page, false);
            ConversionCheck.difference(page, markdown).ifPresent(this::lose);
        }
        return markdown;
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
                && StatementReader.embeddedPdf(published)
                        .flatMap(name -> find(name, ""))
                        .isPresent()) {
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
        int known = losses.size();
        Function<String, Optional<String>> included =
                name -> find(name, "", ".tex").map(root::text);
        Element page = SourcePage.parse(new TexConverter(source, included, loss -> lose(section + " " + loss)).html());
        if (losses.size() == known) {
            ConversionCheck.missingFromTex(source, page).ifPresent(this::lose);
        }
        return page;
    }

    /** Finds the file at an address that may lack one of these extensions, and records it. */
    private Optional<Path> find(String url, String... extensions) {
        if (byUrl.containsKey(url)) {
            files.put(url, byUrl.get(url));
            return Optional.of(byUrl.get(url));
        }
        for (String extension : extensions) {
            String name = PictureFiles.decoded(url.replaceAll("^(file://|[.]/(file/)?)|[?#].*", "")) + extension;
            boolean isRelative = name.matches("(?!/|(.*/)?[.][.](/|$))[^:\\p{Cntrl}]{1,250}");
            for (String folder : isRelative ? folders : List.<String>of()) {
                Path file = root.resolve(folder.isEmpty() ? name : folder + "/" + name);
                if (Files.isRegularFile(file)) {
                    files.put(name, file);
                    return Optional.of(file);
                }
            }
        }
        return Optional.empty();
    }

    /** Points a picture at its file by the path from the package's root, or replaces it by its description. */
    private void resolvePicture(Element image) {
        String url = image.attr("src").strip();
        Optional<Path> file = find(url, "", ".png", ".jpg", ".jpeg", ".pdf");
        if (file.isPresent()) {
            image.attr("src", root.relative(file.get()).replace("%", "%25"));
        } else if (!url.matches("(?is)(data:|https?://|//).*")) {
            lose("the picture " + url + " is left out, since the package has no such file");
            image.replaceWith(new TextNode(image.attr("alt")));
        }
    }

    /** Only a link to the web works on another judge. */
    private void resolveLink(Element link) {
        String url = link.attr("href").strip();
        if (!url.matches("(?is)(https?://|ftp://|mailto:|//).*")) {
            link.removeAttr("href");
            if (!url.matches("(?is)|#.*|javascript:.*")) {
                lose("the link to " + find(url, "").map(root::relative).orElse(url) + " is only its text");
            }
        }
    }
}
