package cairn.formats.markup;

import static java.util.Objects.requireNonNull;

import cairn.statement.markup.Markdown;
import cairn.statement.markup.TexNormalizer;
import cairn.statement.markup.TexTokens;
import cairn.support.Lists;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.Evaluator;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.Selector;

/** Finds the maths of a page, whether it is TeX in the text or has been rendered, and puts each formula in a tex element. */
final class Formulas {
    /** The elements that KaTeX and MathJax render a formula as. */
    private static final Evaluator RENDERED = Selector.evaluatorOf(
            ".katex, .MathJax, .MathJax_Display, .MathJax_SVG, .MathJax_SVG_Display, .MathJax_CHTML, .MJXc-display, mjx-container, math");

    /** The delimiters that judges search for. Codeforces triples the dollars. The odd groups are display maths. */
    private static final Pattern DELIMITED = Pattern.compile(
            "(?s)\\${6}([^$]++)\\${6}|\\${3}([^$]++)\\${3}|\\$\\$(.+?)\\$\\$"
                    + "|(?<!\\\\)\\$((?:\\\\.|[^$\\\\])++)\\$(?![0-9])|\\\\\\[((?:\\\\[^\\[\\]]|[^\\\\])++)\\\\]|\\\\\\(((?:\\\\[^()]|[^\\\\])++)\\\\\\)");

    /** The TeX for each element of MathML that arranges its children. */
    private static final Map<String, String> MATHML = Map.of(
            "msup",
            "{#0}^{#1}",
            "msub",
            "{#0}_{#1}",
            "msubsup",
            "{#0}_{#1}^{#2}",
            "mfrac",
            "\\frac{#0}{#1}",
            "mroot",
            "\\sqrt[#1]{#0}",
            "mover",
            "\\overset{#1}{#0}",
            "munder",
            "\\underset{#1}{#0}",
            "munderover",
            "\\mathop{#0}\\limits_{#1}^{#2}");

    private Formulas() {}

    static Element element(String tex, boolean display) {
        return new Element("tex").attr("display", display).text(tex);
    }

    /** Replaces rendered maths by the TeX that is stored beside it, or else by its MathML's. */
    static void unrender(Element page, Consumer<String> losses) {
        page.select(".MathJax_Preview").remove();
        page.filter((node, depth) -> {
            if (!(node instanceof Element rendered) || !rendered.is(RENDERED)) {
                return NodeFilter.FilterResult.CONTINUE;
            }
            Element next = rendered.nextElementSibling();
            Element mathml = rendered.hasAttr("data-mathml")
                    ? Jsoup.parse(rendered.attr("data-mathml")).selectFirst("math")
                    : rendered.selectFirst("math");
            if (next != null && next.attr("type").startsWith("math/tex")) {
                rendered.empty();
            } else if (mathml != null) {
                Element annotation = mathml.selectFirst("annotation[encoding*=tex]");
                boolean display = mathml.attr("display").equals("block") || rendered.closest(".katex-display") != null;
                rendered.empty()
                        .appendChild(element(annotation == null ? tex(mathml) : annotation.wholeText(), display));
            } else {
                losses.accept("the formula \"" + Markdown.shortened(rendered.text(), "…")
                        + "\" is stored without its TeX, so only its characters are kept");
            }
            return NodeFilter.FilterResult.SKIP_CHILDREN;
        });
        for (Element script : page.select("script[type^=math/tex]")) {
            script.replaceWith(element(
                    Parser.unescapeEntities(script.data(), true),
                    script.attr("type").contains("display")));
        }
    }

    private static String tex(Element mathml) {
        List<String> parts = Lists.map(mathml.children(), Formulas::tex);
        String all = parts.isEmpty()
                ? mathml.text().replaceAll("\\p{Cf}", "").replaceAll("[{}%#&$_]", "\\\\$0")
                : String.join(" ", parts);
        return switch (mathml.normalName()) {
            case "mtext", "ms" -> "\\text{" + all + "}";
            case "msqrt" -> "\\sqrt{" + all + "}";
            case "mtable" -> "\\begin{matrix}" + String.join(" \\\\ ", parts) + "\\end{matrix}";
            case "mtr" -> String.join(" & ", parts);
            case "math", "mrow", "mi", "mn", "mo", "mtd", "mstyle", "mspace", "mpadded", "semantics" -> all;
            // An unknown element becomes an unknown command, of which there is a warning.
            default ->
                Pattern.compile("#([0-2])")
                        .matcher(MATHML.getOrDefault(mathml.normalName(), "\\" + mathml.normalName() + "{#0}"))
                        .replaceAll(slot -> {
                            int index = Integer.parseInt(slot.group(1));
                            return Matcher.quoteReplacement(index < parts.size() ? parts.get(index) : "");
                        });
        };
    }

    /** Finds the formulas between delimiters. As on a judge's page, none is in code or reaches across a tag. */
    static void findInText(Element page) {
        for (TextNode text : page.nodeStream(TextNode.class).toList()) {
            String whole = text.getWholeText();
            List<MatchResult> formulas = DELIMITED.matcher(whole).results().toList();
            if (formulas.isEmpty() || requireNonNull(text.parentElement()).closest("pre, code, tt, tex") != null) {
                continue;
            }
            Element span = new Element("span");
            int from = 0;
            for (MatchResult found : formulas) {
                int group = IntStream.rangeClosed(1, 6)
                        .filter(each -> found.group(each) != null)
                        .sum();
                span.appendText(whole.substring(from, found.start()))
                        .appendChild(element(found.group(group), group % 2 == 1));
                from = found.end();
            }
            text.replaceWith(span.appendText(whole.substring(from)));
        }
    }

    /** Rewrites each formula for all judges. One that cannot be becomes code. */
    static void normalize(Element page, Consumer<String> losses) {
        for (Element formula : page.select("tex")) {
            // A percent sign at the end is an empty comment, except that after a lone number it is plainly meant.
            String tex = formula.wholeText()
                    .strip()
                    .replaceFirst("^([0-9. ]+)%$", "$1\\\\%")
                    .replaceFirst("(?<!\\\\)%$", "");
            try {
                formula.text(tex.isEmpty() ? "" : TexNormalizer.normalize(tex));
            } catch (TexTokens.InvalidTexException e) {
                losses.accept(e.getMessage() + ", so it is shown as its TeX");
                formula.tagName("code").text("$" + tex + "$");
            }
        }
    }
}
