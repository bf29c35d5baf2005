package cairn.statement.markup;

import cairn.support.io.Resources;
import java.util.Base64;
import java.util.regex.Pattern;

/** KaTeX and its fonts as inline HTML elements, all of which DOMjudge's content security policy allows. */
public final class Katex {
    private static final String ROOT = "META-INF/resources/webjars/katex/0.16.47/";
    private static final Pattern FONT = Pattern.compile("src:url\\((fonts/[\\w-]+[.]woff2)\\)[^;}]*");

    private Katex() {}

    /** The elements to put at the end of a page's body. If scripts are disabled, the formulas stay TeX. */
    public static String elements() {
        String css = FONT.matcher(Resources.resource(ROOT + "dist/katex.min.css"))
                .replaceAll(font -> "src:url(data:font/woff2;base64,"
                        + Base64.getEncoder().encodeToString(Resources.resourceBytes(ROOT + "dist/" + font.group(1)))
                        + ")");
        return "<!-- KaTeX\n" + Resources.resource(ROOT + "LICENSE") + "-->\n<style>" + css + "</style>\n<script>"
                + Resources.resource(ROOT + "dist/katex.min.js") + "</script>\n<script>\n"
                + Resources.resource("cairn/statement/maths.js") + "</script>\n";
    }
}
