package cairn.formats.markup;

import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownParser;
import cairn.statement.markup.MarkdownToHtml;
import cairn.statement.markup.Picture;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Checks a conversion without the converter: it reads the finished Markdown again, and compares what that shows with its source. */
final class ConversionCheck {
    private static final Pattern TOKEN = Pattern.compile("[0-9]+|[^\\s\\h\\p{Cc}\\uFEFF]");
    private static final String PICTURE = " ▣ ";
    private static final Map<String, String> MARKS = Map.of("sup", "^", "sub", "_", "del", "✗");

    /** What TeX does not print: comments, false branches, definitions, commands, and the arguments that only lay out. */
    private static final Pattern NOT_PRINTED = Pattern.compile(
            "(?s)%[^\\n]*|\\\\iffalse.*?(?:\\\\fi\\b|\\z)|\\\\begin\\{comment}.*?(?:\\\\end\\{comment}|\\z)"
                    + "|\\\\(?:\\w*command|def|let|begin|end|includegraphics|illustration|multi[a-z]+|[a-z]*box|rule|setlength|[a-z]*color|usepackage|documentclass|input)\\b[^\\n]*"
                    + "|\\\\(?:[a-z]*ref|label|url|[hv]space|[hv]?phantom|cline)\\*?\\{[^}]*|\\\\\\\\\\[[^]\\n]*|\\\\[A-Za-z]+|\\\\.");

    private ConversionCheck() {}

    /** Names the first place at which the characters, numbers, scripts and pictures of Markdown differ from a page's. */
    static Optional<String> difference(Element page, String markdown) {
        Node document = MarkdownParser.parse(markdown, (line, cause) -> {});
        Markdown.findAll(document, Image.class).forEach(image -> Markdown.replace(image, new Text(PICTURE)));
        List<String> source = tokens(page);
        Element written =
                Jsoup.parse(MarkdownToHtml.render(document, Picture::path)).body();
        written.select(".maths").tagName("tex");
        List<String> result = tokens(written);
        int at = Arrays.mismatch(source.toArray(), result.toArray());
        return at < 0
                ? Optional.empty()
                : Optional.of("\"" + around(source, at) + "\" has become \"" + around(result, at)
                        + "\"; check the text from there on");
    }

    private static List<String> tokens(Element page) {
        return TOKEN.matcher(shown(page, "", new StringBuilder()))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String around(List<String> tokens, int at) {
        return Markdown.shortened(
                String.join("", tokens.subList(Math.max(0, at - 12), Math.min(tokens.size(), at + 24))), "…");
    }

    /** The text of a page, in which each character is followed by the marks of the scripts and strokes that it is in. */
    private static StringBuilder shown(Element element, String outerMarks, StringBuilder out) {
        if (element.nameIs("tex")) {
            // A formula's commands and braces may be rewritten for a judge, but not its letters, numbers and signs.
            return out.append(" " + element.wholeText().replaceAll("\\\\[A-Za-z]+|\\\\.|[{}$]", " ") + " ");
        }
        String marks = element.nameIs("pre") ? "" : outerMarks + MARKS.getOrDefault(element.normalName(), "");
        String edge = HtmlConverter.isBlock(element) ? " " : "";
        out.append(element.nameIs("img") ? PICTURE : edge);
        for (org.jsoup.nodes.Node child : element.childNodes()) {
            if (child instanceof Element inner) {
                shown(inner, marks, out);
            } else if (child instanceof TextNode text) {
                out.append(
                        marks.isEmpty()
                                ? text.getWholeText()
                                : text.getWholeText().replaceAll("[^▣\\s\\h\\p{Cc}]", "$0" + marks));
            }
        }
        return out.append(edge);
    }

    /** Names the first word or number of a TeX source that is missing from the text of its page, or is out of order. */
    static Optional<String> missingFromTex(String tex, Element page) {
        String text = StringUtils.stripAccents(page.wholeText());
        Matcher word = Pattern.compile("[0-9]+|\\p{L}+")
                .matcher(StringUtils.stripAccents(NOT_PRINTED.matcher(tex).replaceAll(" ")));
        for (int at = 0; word.find(); at += word.group().length()) {
            at = text.indexOf(word.group(), at);
            if (at < 0) {
                return Optional.of("\"" + Markdown.shortened(word.group(), "…")
                        + "\" is missing or out of place; check the text around it");
            }
        }
        return Optional.empty();
    }
}
