package cairn.statement;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps text as text on judges that search the finished page for more markup. KaTeX and MathJax look for maths, and
 * HUSTOJ for BBCode, after escapes are gone. None of them matches across a tag, so an opening sign gets its own span.
 */
public final class Literal {
    private static final Pattern TAG_OR_SIGN = Pattern.compile(Html.MATHS + "[^<]*|<[^>]*>|[$\\\\\\[]");

    private Literal() {}

    /** For HTML in which every angle bracket belongs to a tag. Its formulas are left for the judge to find. */
    public static String html(String html) {
        return TAG_OR_SIGN.matcher(html).replaceAll(found -> Matcher.quoteReplacement(kept(found.group())));
    }

    private static String kept(String found) {
        if (found.startsWith(Html.MATHS)) {
            return found;
        }
        return found.startsWith("<") ? found.replace("[", "&#91;") : "<span>" + found + "</span>";
    }
}
