package cairn.formats.markup;

import cairn.support.message.Markup;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Converts a statement from TeX to Markdown. An unknown command gets a warning with its line, and its text is kept. */
public final class TexConverter {
    private static final int MAX_DEPTH = 60;
    private static final int MAX_WARNINGS = 20;

    private static final Map<String, String> LIGATURES = table("--- — -- – `` “ '' ” << « >> » ` ‘");

    private static final Map<String, String> ACCENTS = table(
            "' \u0301 ` \u0300 ^ \u0302 \" \u0308 ~ \u0303 c \u0327 v \u030C H \u030B r \u030A u \u0306 = \u0304");
    private static final Map<String, String> SYMBOLS = table(
            "ldots … dots … textbackslash \\ textasciitilde ~ textasciicircum ^ textless < textgreater > textbar |"
                    + " textunderscore _ textdollar $ textquotesingle ' textquotedbl \" textasciigrave ` textendash – textemdash — aa å AA Å o ø O Ø ae æ oe œ ss ß i ı l ł"
                    + " times × le ≤ leq ≤ ge ≥ geq ≥ euro € pounds £ S § og « fg » LaTeX LaTeX TeX TeX % % & & # # _ _ $ $ { { } }");

    /** Commands that set the style of the rest of their group. */
    private static final String DECLARATION = "bf|bfseries|it|em|itshape|tt|ttfamily";

    /** Commands that set the style of their argument. */
    private static final String STYLE =
            "text(bf|it|sl|tt|rm|sf|sc|normal|superscript)?|emph|underline|t|[mf]box|centerline|caption";

    /** Commands that matter only on a printed page, and take no argument. */
    private static final String IGNORED =
            "[-/!@]|(no)?indent|centering|ragged(left|right)|[hv]fill|hline|(top|mid|bottom)rule|(new|clear)page|pagebreak|relax|protect|strut"
                    + "|tiny|(script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge|rm|sf|problemyamlname|nextsample|remainingsamples|printsolvestats";

    private final StatementContext context;
    private final String location;

    private final Set<String> warned = new HashSet<>();
    private TexScanner tex = new TexScanner("");
    private String title = "";
    private int depth;

    /** {@code location} names the text in warnings. */
    public TexConverter(StatementContext context, String location) {
        this.context = context;
        this.location = location;
    }

    /** Parses alternating keys and values, which are separated by spaces. */
    private static Map<String, String> table(String pairs) {
        Map<String, String> table = new HashMap<>();
        String[] words = pairs.split(" ", -1);
        for (int i = 0; i < words.length; i += 2) {
            table.put(words[i], words[i + 1]);
        }
        return table;
    }

    public String markdown(String text) {
        tex = new TexScanner(text);
        // Skip any preamble.
        tex.read("(?s).*?(?=\\\\problemname)");
        StringBuilder out = new StringBuilder();
        while (tex.hasMore()) {
            out.append(group());
        }
        return MarkdownBlocks.finish(out.toString());
    }

    /** The argument of {@code \problemname} in the converted text, or else the fallback. */
    public String titleOr(String fallback) {
        return title.isBlank() ? fallback : title;
    }

    /** Converts up to the end of the current group or environment. */
    private String group() {
        if (++depth > MAX_DEPTH) {
            throw context.root().error(position() + ": its braces are nested too deeply");
        }
        StringBuilder out = new StringBuilder();
        while (tex.hasMore() && tex.read("}|\\\\end\\{[^}]*}?").isEmpty()) {
            String command = tex.skip("\\") ? tex.commandName() : null;
            if (command != null && command.matches(DECLARATION)) {
                out.append(styled(command, group()));
                break;
            }
            out.append(command == null ? character() : command(command));
        }
        depth--;
        return out.toString();
    }

    private String character() {
        String ligature = LIGATURES.get(tex.read("---?|``?|''|<<|>>"));
        if (ligature != null) {
            return ligature;
        }
        char c = tex.next();
        return switch (c) {
            case '{' -> group();
            case '$' ->
                tex.skip("$") ? MarkdownBlocks.displayMath(tex.until("$$")) : MarkdownBlocks.math(tex.until("$"));
            case '&' -> MarkdownBlocks.CELL;
            case '~', ' ', '\t' -> " ";
            case '\n' -> tex.read("[ \t]*\n?").endsWith("\n") ? "\n\n" : " ";
            default -> c < ' ' || c == TexScanner.REMOVED ? "" : Markup.markdown(String.valueOf(c));
        };
    }

    private String argument() {
        return tex.opensArgument() ? group() : "";
    }

    private static String styled(String command, String text) {
        return switch (command) {
            case "textbf", "bf", "bfseries" -> MarkdownBlocks.emphasize("**", text);
            case "emph", "textit", "textsl", "underline", "it", "em", "itshape" -> MarkdownBlocks.emphasize("*", text);
            case "texttt", "t", "tt", "ttfamily" -> MarkdownBlocks.code(MarkdownBlocks.plainText(text));
            case "caption" -> "\n\n" + text + "\n\n";
            default -> text;
        };
    }

    private String command(String name) {
        if (name.matches(STYLE)) {
            return styled(name, argument());
        } else if (name.matches(IGNORED + "|[hv]space|label|cline|color|textcolor|phantom|setlength")) {
            tex.skip("*");
            tex.skipArguments(name.matches(IGNORED) ? 0 : name.equals("setlength") ? 2 : 1);
            return "";
        } else if (ACCENTS.containsKey(name)) {
            tex.read("[ \t]*");
            String letter = tex.opensArgument() ? group() : tex.skip("\\i") ? "i" : String.valueOf(tex.next());
            return Normalizer.normalize(letter.replace('ı', 'i') + ACCENTS.get(name), Normalizer.Form.NFC);
        }
        return SYMBOLS.containsKey(name) ? Markup.markdown(SYMBOLS.get(name)) : structure(name);
    }

    /** Converts a command that is neither a style nor a character. */
    private String structure(String name) {
        return switch (name) {
            case " ", ",", ";", ":", "\n", "quad", "qquad" -> " ";
            case "par", "smallskip", "medskip", "bigskip" -> "\n\n";
            case "begin" -> "\n\n" + environment(tex.argument()) + "\n\n";
            case "section", "subsection", "subsubsection", "paragraph" -> {
                tex.skip("*");
                String mark = name.equals("section") ? "## " : "### ";
                yield "\n\n" + mark + argument().strip() + "\n\n";
            }
            case "problemname" -> {
                title = MarkdownBlocks.plainText(argument());
                yield "";
            }
            case "item" -> MarkdownBlocks.ITEM + Markup.markdown(tex.option());
            case "\\", "newline", "tabularnewline" -> {
                tex.option();
                yield MarkdownBlocks.ROW;
            }
            case "(" -> MarkdownBlocks.math(tex.until("\\)"));
            case "[" -> MarkdownBlocks.displayMath(tex.until("\\]"));
            case "verb" -> MarkdownBlocks.code(tex.until(String.valueOf(tex.next())));
            case "url" -> "<" + tex.argument() + ">";
            case "href" -> {
                String url = tex.argument().replace("\\", "");
                yield "[" + argument() + "](<" + url + ">)";
            }
            case "footnote" -> " (" + argument().strip() + ")";
            case "includegraphics" -> picture(0);
            case "illustration" -> picture(1) + argument() + "\n\n";
            case "multicolumn" -> {
                String columns = tex.argument();
                int emptyCells = columns.matches("[1-9]") ? Integer.parseInt(columns) - 1 : 0;
                tex.skipArguments(1);
                yield argument() + MarkdownBlocks.CELL.repeat(emptyCells);
            }
            default -> notConverted("\\" + name);
        };
    }

    private String picture(int argumentsBeforePath) {
        tex.option();
        tex.skipArguments(argumentsBeforePath);
        return "\n\n" + context.picture(tex.argument().strip(), "", position()) + "\n\n";
    }

    private String environment(String name) {
        String end = "\\end{" + name + "}";
        String kind = name.replace("*", "");
        return switch (kind) {
            case "itemize", "description", "shortitems" -> MarkdownBlocks.list(content(0), false);
            case "enumerate", "shortnums" -> MarkdownBlocks.list(content(0), true);
            case "tabular", "longtable" -> MarkdownBlocks.table(content(1));
            case "tabularx" -> MarkdownBlocks.table(content(2));
            case "verbatim", "lstlisting", "alltt" -> MarkdownBlocks.fenced(tex.until(end));
            case "equation", "displaymath" -> MarkdownBlocks.displayMath(tex.until(end));
            case "align", "eqnarray", "gather" ->
                MarkdownBlocks.displayMath("\\begin{aligned}" + tex.until(end) + "\\end{aligned}");
            case "Input", "Output", "Interaction" -> "## " + kind + "\n\n" + group();
            case "center", "figure", "table", "flushleft", "flushright", "quote" -> content(0);
            case "minipage", "subfigure" -> content(1);
            case "wrapfigure" -> content(2);
            case "tikzpicture", "picture", "comment" -> {
                notConverted("the " + kind);
                tex.until(end);
                yield "";
            }
            default -> notConverted("the environment " + name) + group();
        };
    }

    /** Converts an environment's content, after skipping its option and this many arguments. */
    private String content(int arguments) {
        tex.option();
        tex.skipArguments(arguments);
        return group();
    }

    private String position() {
        return location + ":" + tex.line();
    }

    private String notConverted(String what) {
        if (warned.size() < MAX_WARNINGS && warned.add(what)) {
            context.warnings().accept(position() + ": " + what + " is not converted");
        }
        return "";
    }
}
