package cairn.statement;

import cairn.support.message.Escaper;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a formula into TeX tokens, replacing aliases and collapsing whitespace to one space. The end is the token "".
 */
final class TexTokens {
    private static final Pattern TOKEN = Pattern.compile("(?s)\\\\[A-Za-z]+|\\\\.|[\\s\\p{Zs}\\u200B]+|.");

    private final String tex;
    private final Deque<String> ahead = new ArrayDeque<>();
    private int start;
    private int end;

    TexTokens(String tex) {
        this.tex = tex;
    }

    String peek() {
        if (ahead.isEmpty()) {
            Matcher found = TOKEN.matcher(tex);
            if (!found.find(end)) {
                return "";
            }
            start = found.start();
            end = found.end();
            String token = found.group().replaceAll("[\\s\\p{Zs}\\u200B]+", " ");
            String replaced = TexCommands.is(token, TexCommands.Kind.ALIAS) ? TexCommands.replacement(token) : token;
            TOKEN.matcher(replaced).results().map(MatchResult::group).forEach(ahead::add);
        }
        return ahead.getFirst();
    }

    String next() {
        String token = peek();
        ahead.poll();
        return token;
    }

    boolean skipIf(String token) {
        return peek().equals(token) && !next().isEmpty();
    }

    /** Skips a space, if one is next, and returns the following token without consuming it. */
    String peekPastSpace() {
        skipIf(" ");
        return peek();
    }

    /** Consumes the next source text if it matches the regular expression, and returns it without whitespace. */
    Optional<String> match(String regex) {
        Matcher found = Pattern.compile("\\s*(?:" + regex + ")")
                .matcher(tex)
                .region(ahead.isEmpty() ? end : start, tex.length());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        ahead.clear();
        end = found.end();
        return Optional.of(found.group().replaceAll("\\s", ""));
    }

    /** Consumes the text that must follow a command, or throws an error saying that the command needs {@code what}. */
    String require(String command, String regex, String what) {
        return match(regex).orElseThrow(() -> error(command + " needs " + what));
    }

    /** Returns a character, or throws if it is invisible or one of {@code special}. */
    String checkCharacter(String token, String special) {
        if (token.matches("\\p{C}")) {
            throw error("there is the invisible character " + token);
        }
        if (special.contains(token)) {
            throw error(token.equals("^") ? "^ cannot stand in text" : token + " must be written \\" + token);
        }
        return token;
    }

    /** An error located at the token that was last peeked or consumed. */
    InvalidTexException error(String cause) {
        String line = tex.strip().replaceAll("\\s+", " ");
        String shown = line.codePointCount(0, line.length()) > 60
                ? line.substring(0, line.offsetByCodePoints(0, 60)) + "…"
                : line;
        return new InvalidTexException(Escaper.text("in the maths \"" + shown + "\", " + cause), start);
    }

    /** Thrown for a formula that is unsafe, or that LaTeX or KaTeX cannot typeset. */
    static final class InvalidTexException extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int offset;

        private InvalidTexException(String message, int offset) {
            super(message);
            this.offset = offset;
        }
    }
}
