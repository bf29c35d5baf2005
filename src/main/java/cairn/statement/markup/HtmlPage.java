package cairn.statement.markup;

import cairn.support.io.Resources;
import cairn.support.message.Markup;
import java.util.Base64;
import java.util.regex.Pattern;

/** Builds a self-contained HTML page, with only the styles and scripts that its body needs. */
public final class HtmlPage {
    private static final String TEXT_CSS =
            "body{max-width:46rem;margin:2rem auto;padding:0 1rem;font:16px/1.5 system-ui,sans-serif}"
                    + "pre{padding:.5rem;background:#f3f5f7;overflow:auto}hr{margin:3rem 0}"
                    + ".sample{display:flex;flex-wrap:wrap;gap:0 1rem}.sample>div{flex:1 1 14rem;max-width:100%}";
    private static final String TABLE_CSS = "table{display:block;overflow:auto;margin:1rem 0;border-collapse:collapse}"
            + "th,td{padding:.3rem .7rem;border:1px solid #c9ced4}th{background:#f3f5f7;word-break:keep-all}th:not([align]){text-align:left}";
    private static final String MATHS_CSS =
            ".maths .katex{font-size:1.1em}.maths .katex-display{overflow:auto hidden;padding:.2rem 0}";

    private static final String KATEX = "META-INF/resources/webjars/katex/0.16.47/";
    private static final Pattern FONT = Pattern.compile("src:url\\((fonts/[\\w-]+[.]woff2)\\)[^;}]*");

    private HtmlPage() {}

    public static String of(String title, String extraCss, String body) {
        boolean hasMaths = body.contains(MarkdownToHtml.MATHS_SPAN);
        return "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<title>" + Markup.escape(title) + "</title>\n"
                + "<style>" + TEXT_CSS + (body.contains("<table>") ? TABLE_CSS : "") + (hasMaths ? MATHS_CSS : "")
                + extraCss + "</style>\n</head><body>\n" + body + mathsScripts(body) + "</body></html>\n";
    }

    /** KaTeX and its fonts as inline elements, which DOMjudge's content security policy allows, to end a body that has maths. If scripts are disabled, the formulas stay TeX. */
    public static String mathsScripts(String body) {
        if (!body.contains(MarkdownToHtml.MATHS_SPAN)) {
            return "";
        }
        String css = FONT.matcher(Resources.resource(KATEX + "dist/katex.min.css"))
                .replaceAll(font -> "src:url(data:font/woff2;base64,"
                        + Base64.getEncoder().encodeToString(Resources.resourceBytes(KATEX + "dist/" + font.group(1)))
                        + ")");
        return "<!-- KaTeX\n" + Resources.resource(KATEX + "LICENSE") + "-->\n<style>" + css + "</style>\n<script>"
                + Resources.resource(KATEX + "dist/katex.min.js") + "</script>\n<script>\n"
                + Resources.resource("cairn/statement/maths.js") + "</script>\n";
    }
}
