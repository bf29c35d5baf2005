package cairn.exec.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a source into tokens. Any encoding passes through if the text was decoded as ISO 8859-1. */
public final class Lexer {
    private static final String NUMBER = "(?<number>[.]?[0-9](?:[eEpP][-+]|'(?=\\w)|[\\w.])*+)";
    private static final String NAME = "(?<name>[\\w$\\x80-\\xFF]++)";
    private static final String OPERATOR = "<<=|>>>?=|[.]{3}|<=>|->|::|[+][+]|--|<<|&&|[|][|]|[-+*/%&|^<>=!]=|.";
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\\\r?.)*+\"|'(?:[^'\\\\\\n]++|\\\\\\r?.)*+'";
    private static final String TEXT_BLOCK = "\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"";
    private static final String RAW = "(?:u8|[uUL])?R\"(?<fence>[^ (]{0,16})[(].*?[)]\\k<fence>\"";

    private static final Pattern C =
            pattern("//(?:[^\\n\\\\]++|\\\\\\r?.)*+|/[*].*?[*]/", RAW + "|(?:u8|[uUL])?(?:" + QUOTED + ")", "");
    private static final Pattern JAVA = pattern("//[^\\n]*+|/[*].*?[*]/", TEXT_BLOCK + "|" + QUOTED, "");
    private static final Pattern PYTHON = pattern(
            "#[^\\n]*+",
            "[rRbBfFuU]{0,2}(?:" + TEXT_BLOCK + "|" + TEXT_BLOCK.replace('"', '\'') + "|" + QUOTED + ")",
            "//=?|[*][*]=?|>>(?!=)|");

    private static final Pattern PASCAL = pattern("//[^\\n]*+|[{].*?[}]|[(][*].*?[*][)]", "'[^'\\n]*+'", "");

    private Lexer() {}

    /** Builds a language's token pattern. In C and Java, {@code >>} is two tokens, since it may close two templates. */
    private static Pattern pattern(String comment, String string, String operators) {
        return Pattern.compile("(?s)(?<space>\\\\\\r?\\n|[^\\S\\n]++|" + comment + ")|(?<end>\\n)|(?<string>" + string
                + ")|" + NUMBER + "|" + NAME + "|" + operators + OPERATOR);
    }

    public static List<SourceToken> tokens(String text, Language language) {
        List<SourceToken> tokens = new ArrayList<>();
        scan(text, language, tokens::add);
        return tokens;
    }

    static void scan(String text, Language language, Consumer<SourceToken> receiver) {
        Matcher next = (switch (language) {
                    case PYTHON -> PYTHON;
                    case JAVA -> JAVA;
                    case PASCAL -> PASCAL;
                    default -> C;
                })
                .matcher(text);
        int directives = 0;
        boolean inDirective = false;
        while (next.find()) {
            if (next.group("end") != null) {
                inDirective = false;
            } else if (next.group("space") == null) {
                if (!inDirective && next.group().equals("#")) {
                    inDirective = true;
                    directives++;
                }
                receiver.accept(
                        new SourceToken(typeOf(next), next.group(), next.start(), inDirective ? directives : 0));
            }
        }
    }

    private static SourceToken.Type typeOf(Matcher token) {
        if (token.group("string") != null) {
            return SourceToken.Type.STRING;
        }
        return token.group("number") != null
                ? SourceToken.Type.NUMBER
                : token.group("name") != null ? SourceToken.Type.NAME : SourceToken.Type.OPERATOR;
    }
}
