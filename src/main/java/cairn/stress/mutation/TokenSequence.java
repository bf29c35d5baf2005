package cairn.stress.mutation;

import cairn.exec.source.Lexer.Token;
import cairn.exec.source.Syntax;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Source tokens with their brackets matched, also those of templates. An index out of range gives an empty token. */
final class TokenSequence {
    private static final Token NONE = new Token(Token.Type.OPERATOR, "", 0, 0);
    private static final Pattern TEMPLATE_ARGUMENT_TOKEN = Pattern.compile("[\\w$]+|::|[,*&.+\\-\\[\\]()]");

    private final List<Token> tokens;
    private final int[] partner;

    TokenSequence(List<Token> tokens, Syntax syntax) {
        this.tokens = tokens;
        this.partner = new int[tokens.size()];
        Arrays.fill(partner, -1);
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < size(); at++) {
            if (is(at, "(", "[", "{")) {
                open.push(at);
            } else if (is(at, ")", "]", "}") && !open.isEmpty()) {
                pair(open.pop(), at);
            }
        }
        for (int at = size() - 1; at >= 0 && (syntax == Syntax.CPP || syntax == Syntax.JAVA); at--) {
            if (is(at, "<") && (isName(at - 1) || syntax == Syntax.JAVA)) {
                pairIfTemplate(at);
            }
        }
    }

    private void pair(int opening, int closing) {
        partner[opening] = closing;
        partner[closing] = opening;
    }

    /** Matches an angle bracket if only tokens of a type lie before the closing one, and no number follows that. */
    private void pairIfTemplate(int opening) {
        int at = opening + 1;
        while (!is(at, ")", "]")
                && (closing(at) > at
                        || TEMPLATE_ARGUMENT_TOKEN.matcher(text(at)).matches()
                        || (is(at, "?") && is(at - 1, "<", ","))
                        || (is(at, "=") && is(opening - 1, "template")))) {
            at = closing(at) + 1;
        }
        if (is(at, ">") && partner[at] < 0 && token(at + 1).type() != Token.Type.NUMBER) {
            pair(opening, at);
        }
    }

    int size() {
        return tokens.size();
    }

    Token token(int at) {
        return at >= 0 && at < size() ? tokens.get(at) : NONE;
    }

    String text(int at) {
        return token(at).text();
    }

    boolean is(int at, String... texts) {
        return List.of(texts).contains(text(at));
    }

    boolean isName(int at) {
        return token(at).type() == Token.Type.NAME;
    }

    boolean isBracket(int at) {
        return at >= 0 && at < size() && partner[at] >= 0;
    }

    /** The index of the bracket that closes the one at {@code at}; {@code at} itself if none opens there. */
    int closing(int at) {
        return isBracket(at) ? Math.max(at, partner[at]) : at;
    }

    /** The index of the bracket that opens the one at {@code at}; {@code at} itself if none closes there. */
    int opening(int at) {
        return isBracket(at) ? Math.min(at, partner[at]) : at;
    }

    /** The index of the first of these tokens in a range, outside nested brackets; {@code end} if there is none. */
    int find(int from, int end, String... texts) {
        int at = from;
        while (at < end && !is(at, texts)) {
            at = closing(at) + 1;
        }
        return Math.min(at, end);
    }

    /** The index of the innermost opening bracket around a token, or -1. */
    int enclosing(int index) {
        int at = index - 1;
        while (at >= 0 && closing(at) <= at) {
            at = opening(at) - 1;
        }
        return at;
    }

    boolean anyMatches(int from, int end, String pattern) {
        return IntStream.range(from, end).anyMatch(at -> text(at).matches(pattern));
    }

    /** The mutant that replaces the tokens from {@code first} to {@code last}, inclusive. */
    Mutant replace(int first, int last, String replacement, int rank) {
        return new Mutant(token(first).from(), token(last).to(), replacement, rank);
    }
}
