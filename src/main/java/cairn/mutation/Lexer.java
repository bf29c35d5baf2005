package cairn.mutation;

import cairn.source.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits C, C++, Java or Python into tokens. The text has a character for each byte, so any encoding passes through. */
final class Lexer {
    private static final String NUMBER = "(?<number>[.]?[0-9](?:[eEpP][-+]|'(?=\\w)|[\\w.])*+)";
    private static final String NAME = "(?<name>[\\w$\\x80-\\xFF]++)";
    private static final String SIGN = "<<=|>>>?=|[.]{3}|<=>|->|::|[+][+]|--|<<|&&|[|][|]|[-+*/%&|^<>=!]=|.";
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

    private Lexer() {}

    /** In C and Java, {@code >>} is two tokens, since it may close two templates. */
    private static Pattern pattern(String comment, String string, String signs) {
        return Pattern.compile("(?s)(?<blank>\\\\\\r?\\n|[^\\S\\n]++|" + comment + ")|(?<end>\\n)|(?<string>" + string
                + ")|" + NUMBER + "|" + NAME + "|" + signs + SIGN);
    }

    static List<Token> tokens(String text, Language language) {
        Matcher next = (language == Language.PYTHON ? PYTHON : language == Language.JAVA ? JAVA : C).matcher(text);
        List<Token> tokens = new ArrayList<>();
        int line = 1;
        int directives = 0;
        boolean inDirective = false;
        while (next.find()) {
            if (next.group("end") != null) {
                inDirective = false;
            } else if (next.group("blank") == null) {
                if (!inDirective && next.group().equals("#")) {
                    inDirective = true;
                    directives++;
                }
                tokens.add(new Token(typeOf(next), next.group(), next.start(), line, inDirective ? directives : 0));
            }
            line += (int) next.group().chars().filter(c -> c == '\n').count();
        }
        return tokens;
    }

    private static Token.Type typeOf(Matcher token) {
        if (token.group("string") != null) {
            return Token.Type.STRING;
        }
        return token.group("number") != null
                ? Token.Type.NUMBER
                : token.group("name") != null ? Token.Type.NAME : Token.Type.SIGN;
    }
}
