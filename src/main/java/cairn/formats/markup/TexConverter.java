package cairn.formats.markup;

import cairn.support.Lists;
import cairn.support.message.Markup;
import cairn.support.message.UsageException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Converts a statement from TeX to HTML for {@link SourcePage}. An unknown command gets a warning with its line, and its text is kept. */
final class TexConverter {
    private static final int MAX_DEPTH = 60;

    private static final Map<String, String> LIGATURES = table("--- — -- – `` “ '' ” << « >> » ` ‘");

    private static final Map<String, String> ACCENTS = table(
            "' \u0301 ` \u0300 ^ \u0302 \" \u0308 ~ \u0303 c \u0327 v \u030C H \u030B r \u030A u \u0306 = \u0304");
    private static final Map<String, String> SYMBOLS = table(
            "ldots … dots … textbackslash \\ textasciitilde ~ textasciicircum ^ textless < textgreater > textbar |"
                    + " textunderscore _ textdollar $ textquotesingle ' textquotedbl \" textasciigrave ` textendash – textemdash — aa å AA Å o ø O Ø ae æ oe œ ss ß i ı l ł"
                    + " times × le ≤ leq ≤ ge ≥ geq ≥ euro € pounds £ S § og « fg » LaTeX LaTeX TeX TeX textdegree ° degree ° copyright © textquoteleft ‘ textquoteright ’ textquotedblleft “ textquotedblright ” lq ‘ rq ’ slash / OE Œ AE Æ L Ł dh ð DH Ð th þ TH Þ % % & & # # _ _ $ $ { { } }");

    /** The tags of the commands that set the style of the rest of their group. */
    private static final Map<String, String> DECLARATIONS =
            table("bf b bfseries b it i em i itshape i sl i tt code ttfamily code");

    /** The tags of the commands that set the style of their argument. */
    private static final Map<String, String> STYLES = table(
            "textbf b emph i textit i textsl i underline u uline u sout del texttt code t code textsuperscript sup textsubscript sub"
                    + " section h2 subsection h3 subsubsection h3 paragraph h3 problemname h1 centerline div");

    /** The commands and environments that matter only on a printed page, each with the number of its arguments that are not text. */
    private static final Map<String, String> LAYOUT = table(
            "hspace 1 vspace 1 cline 1 cmidrule 1 color 1 textcolor 1 cellcolor 1 rowcolor 1 phantom 1 vphantom 1 hphantom 1 setlength 2 rule 2 multirow 2 parbox 1"
                    + " scalebox 1 raisebox 1 resizebox 2 usepackage 1 documentclass 1 center 0 figure 0 table 0 flushleft 0 flushright 0 document 0 small 0 samepage 0 minipage 1 subfigure 1 multicols 1 wrapfigure 2 wraptable 2");

    /** The commands of that kind that take no argument, or only text. */
    private static final Pattern IGNORED = Pattern.compile(
            "[-/!@]|(no)?indent|centering|ragged(left|right)|[hv]fill|hline|(top|mid|bottom)rule|(new|clear)page|(no)?pagebreak|relax|protect|strut"
                    + "|tiny|(script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge|rm|sf|sc|normalfont|text(rm|sf|sc|up|normal)?|[mfh]box|xspace|problemyamlname|nextsample|remainingsamples|printsolvestats");

    /** A reference, until all labels are known. */
    private static final Pattern REFERENCE = Pattern.compile("<ref>([^<]*)</ref>");

    private final TexScanner tex;
    private final Function<String, Optional<String>> files;
    private final Consumer<String> losses;
    private final Deque<String> environments = new ArrayDeque<>();
    private final Map<String, Integer> counters = new HashMap<>();
    private final Map<String, String> labels = new HashMap<>();
    private final Set<String> warned = new HashSet<>();
    private String lastNumber = "";
    private int depth;

    /** {@code files} gives the text of a file that the source includes, and {@code losses} gets each warning with its line. */
    TexConverter(String source, Function<String, Optional<String>> files, Consumer<String> losses) {
        this.tex = new TexScanner(source);
        this.files = files;
        this.losses = losses;
    }

    /** Parses alternating keys and values, which are separated by spaces. */
    private static Map<String, String> table(String pairs) {
        String[] words = pairs.split(" ", -1);
        return IntStream.range(0, words.length / 2)
                .boxed()
                .collect(Collectors.toMap(i -> words[2 * i], i -> words[2 * i + 1]));
    }

    String html() {
        return REFERENCE.matcher(group()).replaceAll(reference -> {
            String number = labels.getOrDefault(reference.group(1), "");
            return Matcher.quoteReplacement(
                    number.isEmpty() ? notConverted("the reference to " + reference.group(1)) + "?" : number);
        });
    }

    /** Converts up to the end of the current group or environment. At the top, a stray end is passed over. */
    private String group() {
        if (++depth > MAX_DEPTH) {
            throw new UsageException("its braces are nested more than " + MAX_DEPTH + " deep");
        }
        StringBuilder out = new StringBuilder();
        Set<String> declared = new LinkedHashSet<>();
        for (String token = tex.next(); !token.isEmpty(); token = tex.next()) {
            String style = token.startsWith("\\") ? DECLARATIONS.get(token.substring(1)) : null;
            if (style != null) {
                tex.skipSpace();
                out.append(declared.add(style) ? "<" + style + ">" : "");
            } else if (!token.equals("}") && !token.equals("\\end")) {
                out.append(convert(token));
            } else {
                skipArguments(token.equals("}") ? 0 : 1);
                if (depth > 1) {
                    break;
                }
            }
        }
        depth--;
        return out + Lists.join(declared, style -> "</" + style + ">", "");
    }

    private String convert(String token) {
        if (token.startsWith("\\")) {
            return token.length() > 2 && !StringUtils.isAlpha(token.substring(1))
                    ? verbatim(token)
                    : command(token.substring(1));
        } else if (token.isBlank()) {
            return StringUtils.countMatches(token, '\n') > 1 ? "<br><br>" : " ";
        }
        return switch (token) {
            case "{" -> group();
            case "$" -> {
                boolean display = tex.skip("$");
                String formula = maths(tex.until("$"), display);
                tex.skip(display ? "$" : "");
                yield formula;
            }
            case "&" -> isInTable() ? "<td>" : "&amp;";
            case "~" -> environments.contains("code") ? "&nbsp;" : " ";
            default -> Markup.escape(environments.contains("code") ? token : LIGATURES.getOrDefault(token, token));
        };
    }

    private boolean isInTable() {
        return environments.stream().anyMatch(name -> name.matches("tabular.?|longtable"));
    }

    /** Converts a token that holds its own text. */
    private String verbatim(String token) {
        String text = Markup.escape(token.replaceAll(
                "^\\\\(begin\\{.*?}(\\[.*]\\s*?(?=\n))?|verb\\*?.|[a-z]+\\{)|(\\\\end\\{[a-z*]+}|.)\\z", ""));
        if (token.startsWith("\\begin")) {
            return token.startsWith("\\begin{comment") ? "" : "<pre>" + text + "</pre>";
        }
        String url = text.replace("\\", "");
        return token.startsWith("\\verb")
                ? "<code>" + text + "</code>"
                : "<a href=\"" + url + "\">" + (token.startsWith("\\url") ? url : argument()) + "</a>";
    }

    private String argument() {
        tex.skipSpace();
        return tex.skip("{") ? group() : "";
    }

    /** Skips a star, and this many arguments with the options around them. */
    private void skipArguments(int count) {
        for (int i = 0; i < count; i++) {
            tex.skip("*");
            tex.option();
            tex.option();
            tex.argument();
        }
    }

    private String within(String environment, Supplier<String> content) {
        environments.push(environment);
        String html = content.get();
        environments.pop();
        return html;
    }

    private String command(String name) {
        String tag = STYLES.get(name);
        if (tag != null) {
            tex.skip("*");
            lastNumber = tag.startsWith("h") ? "" : lastNumber;
            return "<" + tag + ">" + within(tag, this::argument) + "</" + tag + ">";
        } else if (LAYOUT.containsKey(name) || IGNORED.matcher(name).matches()) {
            skipArguments(NumberUtils.toInt(LAYOUT.get(name)));
            return name.equals("hspace") ? " " : "";
        } else if (ACCENTS.containsKey(name)) {
            String letter = tex.argument().replace("\\i", "i");
            return Markup.escape(
                    letter.isEmpty() ? name : Normalizer.normalize(letter + ACCENTS.get(name), Normalizer.Form.NFC));
        }
        String symbol = SYMBOLS.get(name);
        if (symbol != null && StringUtils.isAlpha(name)) {
            tex.skipSpace();
        }
        return symbol == null ? structure(name) : Markup.escape(symbol);
    }

    /** Converts a command that is neither a style nor a character. */
    private String structure(String name) {
        return switch (name) {
            case " ", ",", ";", ":", "\n", "quad", "qquad", "enspace", "thinspace" -> " ";

            case "par", "smallskip", "medskip", "bigskip" -> "<br><br>";
            case "begin" -> {
                String kind = tex.argument().replace("*", "");
                yield within(kind, () -> environment(kind));
            }
            case "item" -> {
                lastNumber = "enumerate".equals(environments.peek()) ? count("item" + environments.size()) : lastNumber;
                tex.skipSpace();
                tex.insert(tex.option() + " ");
                yield "<li>";
            }
            case "\\", "newline", "linebreak", "tabularnewline" -> {
                tex.skip("*");
                tex.option();
                yield isInTable() && !name.equals("newline") ? "<tr><td>" : "<br>";
            }
            case "(" -> maths(tex.until("\\)"), false);
            case "[" -> maths(tex.until("\\]"), true);
            case "ensuremath" -> maths(tex.argument(), false);
            case "footnote" -> " (" + argument().strip() + ")";
            case "epigraph" ->
                "<blockquote><p>" + argument() + "</p><p>— " + argument().replaceFirst("^\\s*[—–]", "")
                        + "</p></blockquote>";
            case "caption" -> {
                tex.option();
                String kind = environments.contains("table") ? "Table " : "Figure ";
                boolean isNumbered = !tex.skip("*") && !environments.contains("subfigure");
                yield "<p>" + (isNumbered ? kind + count(kind) + ": " : "") + argument() + "</p>";
            }
            case "label" -> {
                labels.put(Markup.escape(tex.argument()), lastNumber);
                yield "";
            }
            case "ref" -> "<ref>" + Markup.escape(tex.argument()) + "</ref>";

            case "includegraphics" -> picture(0);
            case "illustration" -> "<p>" + picture(1) + "</p><p>" + argument() + "</p>";
            case "input" -> {
                String path = tex.argument();
                files.apply(path).ifPresentOrElse(tex::insert, () -> notConverted("the file " + path));
                yield "";
            }
            case "multicolumn" -> {
                int columns = NumberUtils.toInt(tex.argument(), 1);
                skipArguments(1);
                yield argument() + "<td>".repeat(Math.max(0, Math.min(columns, 50) - 1));
            }
            default -> notConverted("\\" + name) + " ";
        };
    }

    private String count(String counter) {
        lastNumber = counters.merge(counter, 1, Integer::sum).toString();
        return lastNumber;
    }

    /** Rewrites what only Polygon knows, and drops the numbering of equations. */
    private static String maths(String formula, boolean display) {
        String plain = formula.replace("\\t{", "\\texttt{").replaceAll("\\\\(nonumber|notag|label\\{[^}]*})", "");
        return (display ? "<tex display>" : "<tex>") + Markup.escape(plain) + "</tex>";
    }

    private String picture(int argumentsBeforePath) {
        tex.option();
        skipArguments(argumentsBeforePath);
        return "<img src=\"" + Markup.escape(tex.argument().strip().replaceAll("[{}\"]", "")) + "\">";
    }

    private String environment(String name) {
        return switch (name) {
            case "itemize", "description", "shortitems" -> "<ul>" + content(0) + "</ul>";
            case "enumerate", "shortnums" -> {
                counters.remove("item" + environments.size());
                String labels = tex.option();
                yield (labels.matches(".*(alph|Alph|oman|\\b[aAiI]\\b).*") ? "<ol type=a>" : "<ol>") + group()
                        + "</ol>";
            }
            case "tabular", "longtable", "tabularx" ->
                "<table><tr><td>" + content(name.endsWith("x") ? 2 : 1) + "</table>";
            case "quote", "quotation" -> "<blockquote>" + group() + "</blockquote>";
            case "equation", "displaymath" -> maths(untilEnd(name), true);
            case "align", "eqnarray", "gather", "multline" ->
                maths("\\begin{aligned}" + untilEnd(name) + "\\end{aligned}", true);
            case "Input", "Output", "Interaction" -> "<h2>" + name + "</h2><div>" + group() + "</div>";
            case "tikzpicture", "picture" -> {
                String nothing = notConverted("the " + name);
                untilEnd(name);
                yield nothing;
            }
            default ->
                (LAYOUT.containsKey(name) ? "" : notConverted("the environment " + name)) + "<div>"
                        + content(NumberUtils.toInt(LAYOUT.get(name))) + "</div>";
        };
    }

    /** Reads the rest of an environment as TeX. */
    private String untilEnd(String name) {
        StringBuilder inside = new StringBuilder(tex.until("\\end"));
        for (String ended = tex.argument();
                !ended.isEmpty() && !ended.replace("*", "").equals(name);
                ended = tex.argument()) {
            inside.append("\\end{" + ended + "}").append(tex.until("\\end"));
        }
        return inside.toString();
    }

    /** Converts an environment's content, after skipping its option and this many arguments. */
    private String content(int arguments) {
        tex.option();
        skipArguments(arguments);
        return group();
    }

    private String notConverted(String what) {
        if (warned.add(what)) {
            losses.accept("line " + tex.line() + ": " + what + " is not converted");
        }
        return "";
    }
}
