package cairn.formats.read;

import cairn.support.cache.Fingerprint;
import cairn.support.io.AtomicFile;
import cairn.support.message.Markup;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Turns the simple HTML of a school's judge into Markdown. A tag that it does not know leaves its text. */
final class HtmlConverter {
    private static final Pattern PIECE = Pattern.compile(
            "(?is)<(script|style|head|h1|pre)\\b[^>]*>(.*?)</\\1>|<!--.*?-->|<(/?)([a-z!][a-z0-9]*)([^>]*)>|[^<]+|<");
    private static final Pattern SOURCE = Pattern.compile("(?i)\\bsrc *= *[\"']([^\"']*)");
    private static final Pattern EMBEDDED = Pattern.compile("(?is)data:image/(png|jpe?g);base64,(.*)");
    private static final Pattern MATHS =
            Pattern.compile("(?s)(\\$\\$.+?\\$\\$|\\$[^$]+\\$)|\\\\\\((.+?)\\\\\\)|\\\\\\[(.+?)\\\\]|[^$\\\\]+|.");

    private final PackageReader reader;
    private final List<String> folders;
    private int cells;
    private boolean hasHeader;

    private HtmlConverter(PackageReader reader, List<String> folders) {
        this.reader = reader;
        this.folders = folders;
    }

    static String markdown(PackageReader reader, String html, List<String> folders) {
        HtmlConverter converter = new HtmlConverter(reader, folders);
        return PIECE.matcher(html)
                .replaceAll(piece -> Matcher.quoteReplacement(converter.converted(piece)))
                .replaceAll("(?m)^ (?=\\S)|(?<=\\S) +$", "")
                .replaceAll("\\\\\n *(?=\n|$)", "\n")
                .replaceAll("\n\\s*\n", "\n\n")
                .strip();
    }

    private String converted(MatchResult piece) {
        if (piece.group(1) != null) {
            return piece.group(1).equalsIgnoreCase("pre")
                    ? "\n\n```\n"
                            + StringEscapeUtils.unescapeHtml4(piece.group(2).replaceAll("<[^>]*>", ""))
                                    .strip() + "\n```\n\n"
                    : "";
        }
        if (piece.group(4) == null) {
            return piece.group().startsWith("<!--")
                    ? ""
                    : text(StringEscapeUtils.unescapeHtml4(piece.group()).replaceAll("[\\s\\u00A0]+", " "));
        }
        boolean opens = piece.group(3).isEmpty();
        return switch (piece.group(4).toLowerCase(Locale.ROOT)) {
            case "p", "div", "ul", "ol", "article" -> "\n\n";
            case "br" -> "\\\n";
            case "h2" -> opens ? "\n\n## " : "\n\n";
            case "h3", "h4" -> opens ? "\n\n### " : "\n\n";
            case "b", "strong" -> "**";
            case "i", "em" -> "*";
            case "sup", "sub" -> opens ? (piece.group(4).equalsIgnoreCase("sup") ? "^" : "\\_") : "";
            case "li" -> opens ? "\n- " : "";
            case "img" ->
                SOURCE.matcher(piece.group(5))
                        .results()
                        .findFirst()
                        .map(found -> picture(found.group(1)))
                        .orElse("");
            default -> inTable(piece.group(4).toLowerCase(Locale.ROOT), opens);
        };
    }

    private String inTable(String tag, boolean opens) {
        if (tag.equals("table")) {
            hasHeader = false;
            cells = 0;
            return "\n\n";
        }
        if (tag.matches("t[dh]") && opens) {
            cells++;
            return "| ";
        }
        String rule = hasHeader ? "" : "| --- ".repeat(cells) + "|\n";
        hasHeader |= tag.equals("tr") && !opens;
        return tag.equals("tr") && !opens ? "|\n" + rule : "";
    }

    private static String text(String text) {
        return MATHS.matcher(text)
                .replaceAll(part -> Matcher.quoteReplacement(
                        part.group(1) != null
                                ? part.group()
                                : part.group(2) != null
                                        ? "$" + part.group(2).strip() + "$"
                                        : part.group(3) != null
                                                ? "$$" + part.group(3) + "$$"
                                                : Markup.markdown(part.group())));
    }

    /** Only a temporary folder of cairn's own can take a picture that lies in the text. */
    private String picture(String address) {
        Matcher embedded = EMBEDDED.matcher(address);
        if (!embedded.matches() || !folders.isEmpty()) {
            return MarkdownSource.picture(
                    reader, address.substring(0, Math.min(80, address.length())), "", folders, "the statement");
        }
        String name = "picture-" + Fingerprint.of(List.of(address)).substring(0, 8) + "."
                + embedded.group(1).toLowerCase(Locale.ROOT);
        AtomicFile.write(
                reader.root.place(name), org.apache.commons.codec.binary.Base64.decodeBase64(embedded.group(2)));
        return "![](" + name + ")";
    }
}
