package cairn.formats.markup;

import static java.util.Objects.requireNonNull;

import cairn.statement.markup.Markdown;
import cairn.statement.markup.TexNormalizer;
import cairn.statement.markup.TexTokens;
import cairn.support.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    private Formulas() {}

    private static Element element(String tex, boolean display) {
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
            Element mathml = rendered.selectFirst("math");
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
        String[] at = Arrays.copyOf(parts.toArray(String[]::new), 3);
        return switch (mathml.normalName()) {
            case "math", "mrow", "mi", "mn", "mo", "mstyle", "mspace", "mpadded", "semantics" -> all;
            case "mtext" -> "\\text{" + all + "}";
            case "msqrt" -> "\\sqrt{" + all + "}";
            case "mfrac" -> "\\frac{" + at[0] + "}{" + at[1] + "}";
            case "msup" -> "{" + at[0] + "}^{" + at[1] + "}";
            case "msub", "munder" -> "{" + at[0] + "}_{" + at[1] + "}";
            case "msubsup", "munderover" -> "{" + at[0] + "}_{" + at[1] + "}^{" + at[2] + "}";
            // An unknown element becomes an unknown command, of which there is a warning.
            default -> "\\" + mathml.normalName() + "{" + all + "}";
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
