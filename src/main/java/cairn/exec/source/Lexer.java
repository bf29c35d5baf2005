package cairn.exec.source;

import java.util.Map;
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

    public static void scan(String text, Syntax syntax, Consumer<Token> receiver) {
        Map<Syntax, Pattern> patterns = Map.of(Syntax.JAVA, JAVA, Syntax.PYTHON, PYTHON, Syntax.PASCAL, PASCAL);
        Matcher next = patterns.getOrDefault(syntax, C).matcher(text);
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
                receiver.accept(new Token(typeOf(next), next.group(), next.start(), inDirective ? directives : 0));
            }
        }
    }

    private static Token.Type typeOf(Matcher token) {
        if (token.group("string") != null) {
            return Token.Type.STRING;
        }
        return token.group("number") != null
                ? Token.Type.NUMBER
                : token.group("name") != null ? Token.Type.NAME : Token.Type.OPERATOR;
    }

    /**
     * A token of a source, starting at the offset {@code from}. Comments and whitespace are not tokens.
     *
     * @param directive the number, from 1, of the preprocessor directive that holds the token, or 0
     */
    public record Token(Type type, String text, int from, int directive) {
        public enum Type {
            NAME,
            NUMBER,
            STRING,
            OPERATOR
        }

        public int to() {
            return from + text.length();
        }
    }
}
