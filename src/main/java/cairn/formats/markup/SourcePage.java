package cairn.formats.markup;

import static java.util.Objects.requireNonNullElse;

import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownParser;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** Parses a statement's source into the page that its judge shows, in any markup. What a reader does not see is removed. */
final class SourcePage {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_COLUMNS = 60;

    /** An opening angle bracket, with the name after it if a tag's end or an attribute follows. */
    private static final Pattern OPENING = Pattern.compile(
            "(?i)<(?=/?[a-z])(?:/?([a-z][\\w:-]*+)(?=\\s*+/?>|\\s[^<>]*?(?:=|hidden|open|nowrap|noshade)))?");

    /** The tags that jsoup does not know: old ones, Word's, MathML's and SVG's. */
    private static final Pattern OTHER_TAG = Pattern.compile(
            ".+[:-].+|m(ath|[inos]|row|su[bp]+|subsup|frac|sqrt|root|text|space|style|padded|phantom|enclose|fenced|under|over|underover|table|t[rd])|semantics|annotation|strike|center|font|tt|big|svg|path|g|use|defs|rect|line");

    private static final String SCRIPTS =
            "script:not([type^=math/tex]), [^on], [srcdoc], [href*=javascript:], [src*=javascript:]";
    private static final String HIDDEN =
            "script, style, title, template, noscript, [hidden], [style~=(?i)display *: *none|visibility *: *hidden]";

    private SourcePage() {}

    /** Parses HTML. What only looks like a tag, as in {@code vector<int>} or {@code a<b and c>d}, is text. */
    static Element ofHtml(String html) {
        return parse(OPENING.matcher(html).replaceAll(found -> {
            String name = requireNonNullElse(found.group(1), "").toLowerCase(Locale.ROOT);
            boolean isTag = Tag.isKnownTag(name) || OTHER_TAG.matcher(name).matches();
            return isTag ? "$0" : "&lt;" + found.group().substring(1);
        }));
    }

    /** Parses a field of HUSTOJ's, whose parts in [md] or in an element of the class md are Markdown. */
    static Element ofField(String html) {
        boolean isPlain = !html.matches("(?is).*(</|<br|class=|<p\\b|\\[md]|\\\\\\[|\\$\\$).*");
        String field = isPlain ? html.strip().replace("\n", "<br>") : html;
        Element page = ofHtml(field.replace("[md]", "<div class=md>").replace("[/md]", "</div>"));
        for (Element part : page.select(".md:not(.md .md)")) {
            // HUSTOJ hands over the HTML as it is, but entities work neither in code nor in maths.
            String markdown = Markdown.replaceOutsideCode(part.html(), "&lt;(?=/?\\w+&gt;)", tag -> "&amp;lt;");
            part.tagName("div")
                    .empty()
                    .appendChildren(ofHtml(markdownAsHtml(Parser.unescapeEntities(markdown, true)))
                            .childNodes());
        }
        return page;
    }

    /** Renders Markdown, with what Hydro adds to it: struck text, a picture's size, embedded files and footnotes. */
    static String markdownAsHtml(String markdown) {
        String extensions =
                "\\$[^$\\n]*+\\$|~~(?=[^\\s~])[^~\\n]++(?<=\\S)~~| =[0-9%]*x[0-9%]*(?=\\))|@(?=\\[\\w+]\\()|\\[\\^|\\{\\{(?:nextsample|remainingsamples)}}";
        return MarkdownParser.toHtml(Markdown.replaceOutsideCode(
                markdown, extensions, found -> switch (found.charAt(0)) {
                    case '$' -> found;
                    case '~' -> "<del>" + found.replace("~", "") + "</del>";
                    case '[' -> "\\" + found;
                    default -> "";
                }));
    }

    static Element parse(String html) {
        Document document = Jsoup.parseBodyFragment(html);
        document.outputSettings().prettyPrint(false);
        Element page = document.body();
        page.traverse((node, depth) -> {
            if (depth > MAX_DEPTH) {
                throw new UsageException("its tags are nested more than " + MAX_DEPTH + " deep");
            }
        });
        return page;
    }

    /** True if the page has a script, or a comment that could not be cut from its source. */
    static boolean isUnsafeToCopy(Element page) {
        return page.selectFirst(SCRIPTS) != null
                || page.nodeStream(Comment.class).findAny().isPresent();
    }

    /** Reduces a page to what it shows, in the elements that Markdown has. */
    static void simplify(Element page, Consumer<String> losses) {
        page.select(HIDDEN).forEach(hidden -> hidden.empty().tagName("span"));
        for (Element embedded : page.select("svg, iframe, object, embed, video, audio, canvas")) {
            losses.accept("an embedded " + embedded.normalName() + " is left out " + embedded.attr("src"));
            embedded.empty();
        }
        page.select("s, strike, span[style*=line-through]").tagName("del");
        page.select("span[style~=vertical-align: *super], span.upper-index").tagName("sup");
        page.select("span[style~=vertical-align: *sub], span.lower-index").tagName("sub");
        if (page.selectFirst("ol:is([type~=^[aAiI]$], [style~=list-style.*(lower|upper)], [reversed])") != null) {
            losses.accept("a list that counts in letters, or backwards, is numbered 1, 2, 3 instead");
        }
        page.select("pre sup").prepend("^{").append("}").tagName("span");
        page.select("pre sub").prepend("_{").append("}").tagName("span");
        page.select("li:not(ul > li, ol > li)").wrap("<ul>");
        page.select("pre :is(div, p, li, tr)").forEach(line -> line.appendText("\n"));
        page.select("td pre, th pre")
                .not("[class^=language-], :has([class^=language-])")
                .tagName("div")
                .forEach(SourcePage::keepLines);
        page.select("[style~=white-space: *pre]:not(pre, pre *, :has(p, div, pre, table))")
                .forEach(SourcePage::keepLines);
        page.select("img[align~=(?i)left|right]").wrap("<div>");
        // A heading that was never closed holds the blocks after it.
        page.select(":is(h1, h2, h3, h4, h5, h6):has(pre, table, li)").tagName("div");
        page.select("table").forEach(SourcePage::simplifyTable);
        Formulas.normalize(page, losses);
    }

    /** Makes the line ends and spaces of preformatted text explicit, where it cannot be a block of code. */
    private static void keepLines(Element element) {
        for (TextNode text : element.nodeStream(TextNode.class).toList()) {
            Element lines = new Element("span");
            for (String line : text.getWholeText().split("\n", -1)) {
                lines.appendText(line.replaceAll(" (?= )|(?<= ) ", "\u00A0")).appendElement("br");
            }
            lines.child(lines.childrenSize() - 1).remove();
            text.replaceWith(lines);
        }
    }

    /** Gives each row all its cells: one that spans rows is repeated. A table that only lays out blocks becomes those blocks. */
    private static void simplifyTable(Element table) {
        List<Element> rows = table.select("> * > tr");
        if (table.selectFirst("pre, td table, h1, h2, h3") != null
                || rows.stream().anyMatch(row -> row.childrenSize() > MAX_COLUMNS)) {
            table.tagName("div");
            return;
        }
        for (int r = 0; r < rows.size(); r++) {
            Element row = rows.get(r);
            for (int c = 0; c < Math.min(row.childrenSize(), MAX_COLUMNS); c++) {
                Element cell = row.child(c);
                int height = NumberUtils.toInt(cell.attr("rowspan"), 1);
                int width = NumberUtils.toInt(cell.attr("colspan"), 1);
                if (width > 1) {
                    cell.after(
                            new Element("td").attr("colspan", "" + (width - 1)).attr("rowspan", "" + height));
                }
                if (height > 1 && r + 1 < rows.size()) {
                    Element below = rows.get(r + 1);
                    Element copy = cell.html().length() < 500 ? cell.clone() : new Element("td").text("″");
                    int index = c < below.childrenSize() ? below.child(c).siblingIndex() : -1;
                    below.insertChildren(index, copy.removeAttr("colspan").attr("rowspan", "" + (height - 1)));
                }
            }
        }
    }
}
