package cairn.formats.markup;

import cairn.support.cache.Fingerprint;
import cairn.support.io.AtomicFile;
import cairn.support.message.Markup;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.text.StringEscapeUtils;

/** Converts a statement from simple HTML, as school judges store it, to Markdown. An unknown tag is dropped, and its text is kept. */
public final class HtmlConverter {
    private static final Pattern TOKEN = Pattern.compile(
            "(?is)<(script|style|head|h1|pre)\\b[^>]*>(.*?)</\\1>|<!--.*?-->|<(/?)([a-z!][a-z0-9]*)([^>]*)>|[^<]+|<");
    private static final Pattern SOURCE = Pattern.compile("(?i)\\bsrc *= *[\"']([^\"']*)");
    private static final Pattern DATA_URL = Pattern.compile("(?is)data:image/(png|jpe?g);base64,(.*)");
    private static final Pattern MATH_OR_TEXT =
            Pattern.compile("(?s)(\\$\\$.+?\\$\\$|\\$[^$]+\\$)|\\\\\\((.+?)\\\\\\)|\\\\\\[(.+?)\\\\]|[^$\\\\]+|.");

    private final StatementContext context;
    private int cells;
    private boolean hasHeader;

    public HtmlConverter(StatementContext context) {
        this.context = context;
    }

    public String markdown(String html) {
        return TOKEN.matcher(html)
                .replaceAll(token -> Matcher.quoteReplacement(convert(token)))
                .replaceAll("(?m)^ (?=\\S)|(?<=\\S) +$", "")
                .replaceAll("\\\\\n *(?=\n|$)", "\n")
                .replaceAll("\n\\s*\n", "\n\n")
                .strip();
    }

    private String convert(MatchResult token) {
        if ("pre".equalsIgnoreCase(token.group(1))) {
            String code = StringEscapeUtils.unescapeHtml4(token.group(2).replaceAll("<[^>]*>", ""));
            return "\n\n```\n" + code.strip() + "\n```\n\n";
        } else if (token.group(1) != null || token.group().startsWith("<!--")) {
            return "";
        } else if (token.group(4) == null) {
            String text = StringEscapeUtils.unescapeHtml4(token.group()).replaceAll("[\\s\\u00A0]+", " ");
            return MATH_OR_TEXT.matcher(text).replaceAll(part -> Matcher.quoteReplacement(mathOrText(part)));
        }
        String tag = token.group(4).toLowerCase(Locale.ROOT);
        boolean opens = token.group(3).isEmpty();
        Matcher source = SOURCE.matcher(token.group(5));
        return switch (tag) {
            case "p", "div", "ul", "ol", "article" -> "\n\n";
            case "br" -> "\\\n";
            case "h2" -> opens ? "\n\n## " : "\n\n";
            case "h3", "h4" -> opens ? "\n\n### " : "\n\n";
            case "b", "strong" -> "**";
            case "i", "em" -> "*";
            case "sup", "sub" -> opens ? (tag.equals("sup") ? "^" : "\\_") : "";
            case "li" -> opens ? "\n- " : "";
            case "img" -> source.find() ? picture(source.group(1)) : "";
            default -> tableTag(tag, opens);
        };
    }

    private String tableTag(String tag, boolean opens) {
        if (tag.equals("table")) {
            hasHeader = false;
            cells = 0;
            return "\n\n";
        } else if (tag.matches("t[dh]") && opens) {
            cells++;
            return "| ";
        }
        boolean endsRow = tag.equals("tr") && !opens;
        String rule = hasHeader ? "" : "| --- ".repeat(cells) + "|\n";
        hasHeader |= endsRow;
        return endsRow ? "|\n" + rule : "";
    }

    private static String mathOrText(MatchResult part) {
        if (part.group(2) != null) {
            return "$" + part.group(2).strip() + "$";
        } else if (part.group(3) != null) {
            return "$$" + part.group(3) + "$$";
        }
        return part.group(1) != null ? part.group() : Markup.markdown(part.group());
    }

    /** Converts an img tag's URL. A data URL is saved as a file only for FPS, whose root is a temporary folder. */
    private String picture(String url) {
        Matcher data = DATA_URL.matcher(url);
        if (!data.matches() || !context.folders().isEmpty()) {
            return context.picture(url.substring(0, Math.min(80, url.length())), "", "the statement");
        }
        String extension = data.group(1).toLowerCase(Locale.ROOT);
        String name = "picture-" + Fingerprint.of(List.of(url)).substring(0, 8) + "." + extension;
        AtomicFile.write(context.root().resolve(name), Base64.decodeBase64(data.group(2)));
        return "![](" + name + ")";
    }
}
