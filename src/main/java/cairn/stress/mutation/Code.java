package cairn.stress.mutation;

import cairn.exec.source.Language;
import cairn.exec.source.SourceToken;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A run of tokens with its brackets matched, those of templates too. A place outside it holds an empty token. */
final class Code {
    private static final SourceToken NONE = new SourceToken(SourceToken.Type.SIGN, "", 0, 0);
    private static final Pattern IN_TEMPLATE = Pattern.compile("[\\w$]+|::|[,*&.+\\-\\[\\]()]");

    private final List<SourceToken> tokens;
    private final int[] partner;

    Code(List<SourceToken> tokens, Language language) {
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
        for (int at = size() - 1; at >= 0 && (language == Language.CPP || language == Language.JAVA); at--) {
            if (is(at, "<") && (isName(at - 1) || language == Language.JAVA)) {
                pairIfTemplate(at);
            }
        }
    }

    private void pair(int opening, int closing) {
        partner[opening] = closing;
        partner[closing] = opening;
    }

    /** It is a template if only what a type can hold leads to a closing bracket, and no number follows that. */
    private void pairIfTemplate(int opening) {
        int at = opening + 1;
        while (!is(at, ")", "]")
                && (closing(at) > at
                        || IN_TEMPLATE.matcher(text(at)).matches()
                        || (is(at, "?") && is(at - 1, "<", ","))
                        || (is(at, "=") && is(opening - 1, "template")))) {
            at = closing(at) + 1;
        }
        if (is(at, ">") && partner[at] < 0 && token(at + 1).type() != SourceToken.Type.NUMBER) {
            pair(opening, at);
        }
    }

    int size() {
        return tokens.size();
    }

    SourceToken token(int at) {
        return at >= 0 && at < size() ? tokens.get(at) : NONE;
    }

    String text(int at) {
        return token(at).text();
    }

    boolean is(int at, String... texts) {
        return List.of(texts).contains(text(at));
    }

    boolean isName(int at) {
        return token(at).type() == SourceToken.Type.NAME;
    }

    boolean isBracket(int at) {
        return at >= 0 && at < size() && partner[at] >= 0;
    }

    /** The end of the bracket that opens here, or this very place. */
    int closing(int at) {
        return isBracket(at) ? Math.max(at, partner[at]) : at;
    }

    /** The start of the bracket that closes here, or this very place. */
    int opening(int at) {
        return isBracket(at) ? Math.min(at, partner[at]) : at;
    }

    /** The first of these signs outside brackets from one place up to another, or else that end. */
    int find(int from, int end, String... signs) {
        int at = from;
        while (at < end && !is(at, signs)) {
            at = closing(at) + 1;
        }
        return Math.min(at, end);
    }

    /** Where the innermost bracket around a place opens, or -1. */
    int enclosing(int place) {
        int at = place - 1;
        while (at >= 0 && closing(at) <= at) {
            at = opening(at) - 1;
        }
        return at;
    }

    boolean holds(int from, int end, String pattern) {
        return IntStream.range(from, end).anyMatch(at -> text(at).matches(pattern));
    }
}
