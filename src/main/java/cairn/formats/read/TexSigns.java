package cairn.formats.read;

import cairn.support.message.Markup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The commands of TeX that stand for a sign, set their text in a style, or mean nothing outside a printed page. */
final class TexSigns {
    /** The longer of two that start alike comes first. */
    static final List<Map.Entry<String, String>> LIGATURES = pairs("--- — -- – `` “ '' ” << « >> » ` ‘");

    private static final Map<String, String> ACCENTS = table(
            "' \u0301 ` \u0300 ^ \u0302 \" \u0308 ~ \u0303 c \u0327 v \u030C H \u030B r \u030A u \u0306 = \u0304");
    private static final Map<String, String> SYMBOLS = table(
            "ldots … dots … textbackslash \\ textasciitilde ~ textasciicircum ^ textless < textgreater > textbar |"
                    + " textunderscore _ textdollar $ textquotesingle ' textquotedbl \" textasciigrave ` textendash – textemdash — aa å AA Å o ø O Ø ae æ oe œ ss ß i ı l ł"
                    + " times × le ≤ leq ≤ ge ≥ geq ≥ euro € pounds £ S § og « fg » LaTeX LaTeX TeX TeX % % & & # # _ _ $ $ { { } }");

    private TexSigns() {}

    private static List<Map.Entry<String, String>> pairs(String words) {
        String[] each = words.split(" ", -1);
        return IntStream.range(0, each.length / 2)
                .mapToObj(i -> Map.entry(each[2 * i], each[2 * i + 1]))
                .toList();
    }

    private static Map<String, String> table(String words) {
        return pairs(words).stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    static Optional<String> accent(String command) {
        return Optional.ofNullable(ACCENTS.get(command));
    }

    /** In Markdown. */
    static Optional<String> symbol(String command) {
        return command.matches("[ ,;:\\n]|q?quad")
                ? Optional.of(" ")
                : command.matches("par|(small|med|big)skip")
                        ? Optional.of("\n\n")
                        : Optional.ofNullable(SYMBOLS.get(command)).map(Markup::markdown);
    }

    /** For a command that takes its text as an argument. */
    static Optional<UnaryOperator<String>> style(String command) {
        return switch (command) {
            case "textbf" -> declaration("bf");
            case "emph", "textit", "textsl", "underline" -> declaration("it");
            case "texttt", "t" -> declaration("tt");
            case "text", "textrm", "textsf", "textsc", "textnormal", "mbox", "fbox", "textsuperscript", "centerline" ->
                Optional.of(text -> text);
            case "caption" -> Optional.of(text -> "\n\n" + text + "\n\n");
            default -> Optional.empty();
        };
    }

    /** For one that holds until its group ends. */
    static Optional<UnaryOperator<String>> declaration(String command) {
        return switch (command) {
            case "bf", "bfseries" -> Optional.of(text -> MarkdownBlocks.between("**", text));
            case "it", "em", "itshape" -> Optional.of(text -> MarkdownBlocks.between("*", text));
            case "tt", "ttfamily" -> Optional.of(text -> MarkdownBlocks.code(MarkdownBlocks.plain(text)));
            default -> Optional.empty();
        };
    }

    /** How many arguments go with a command that is left out, or -1 if it is not. */
    static int argumentsIgnored(String command) {
        if (command.matches(
                "[-/!@]|(no)?indent|centering|ragged(left|right)|[hv]fill|hline|(top|mid|bottom)rule|(new|clear)page|pagebreak|relax|protect|strut"
                        + "|tiny|(script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge|rm|sf|problemyamlname|nextsample|remainingsamples|printsolvestats")) {
            return 0;
        }
        return command.matches("[hv]space|label|cline|color|textcolor|phantom")
                ? 1
                : command.equals("setlength") ? 2 : -1;
    }
}
