package cairn.statement.markup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Protects plain text on judges that search the rendered page for more markup: KaTeX and MathJax look for maths, and
 * HUSTOJ for BBCode, after escapes are gone. None of them matches across a tag, so each opening character gets its own
 * span.
 */
public final class HtmlTextGuard {
    private static final Pattern TAG_OR_OPENER =
            Pattern.compile(MarkdownToHtml.MATHS_SPAN + "[^<]*|<[^>]*>|[$\\\\\\[]");

    private HtmlTextGuard() {}

    /**
     * Protects the text of HTML in which every angle bracket belongs to a tag. Formulas are left for the judge to find.
     */
    public static String protectText(String html) {
        return TAG_OR_OPENER.matcher(html).replaceAll(found -> Matcher.quoteReplacement(protect(found.group())));
    }

    private static String protect(String found) {
        if (found.startsWith(MarkdownToHtml.MATHS_SPAN)) {
            return found;
        }
        return found.startsWith("<") ? found.replace("[", "&#91;") : "<span>" + found + "</span>";
    }
}
