package cairn.statement;

import cairn.support.message.Escaper;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A formula as TeX's tokens, with aliases replaced and each run of white space made one space. "" is the end. */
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
            String meant = TexWords.is(token, TexWords.Kind.ALIAS) ? TexWords.meaning(token) : token;
            TOKEN.matcher(meant).results().map(MatchResult::group).forEach(ahead::add);
        }
        return ahead.getFirst();
    }

    String next() {
        String token = peek();
        ahead.poll();
        return token;
    }

    boolean take(String token) {
        return peek().equals(token) && !next().isEmpty();
    }

    /** The next token that is no space, which stays unread. */
    String peekPastSpace() {
        take(" ");
        return peek();
    }

    /** Reads the text that comes next, if it has this form, and gives it without white space. */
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

    /** As {@link #match}, for what a command must be followed by. */
    String literal(String command, String regex, String what) {
        return match(regex).orElseThrow(() -> refuse(command + " needs " + what));
    }

    /** A character, unless it is invisible or one of {@code special}. */
    String plain(String token, String special) {
        if (token.matches("\\p{C}")) {
            throw refuse("there is the invisible character " + token);
        }
        if (special.contains(token)) {
            throw refuse(token.equals("^") ? "^ cannot stand in text" : token + " must be written \\" + token);
        }
        return token;
    }

    /** A fault at the token that was last looked at. */
    Refused refuse(String cause) {
        String line = tex.strip().replaceAll("\\s+", " ");
        String shown = line.codePointCount(0, line.length()) > 60
                ? line.substring(0, line.offsetByCodePoints(0, 60)) + "…"
                : line;
        return new Refused(Escaper.text("in the maths \"" + shown + "\", " + cause), start);
    }

    /** A formula that is unsafe, or that LaTeX or KaTeX would not set. */
    static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int offset;

        private Refused(String message, int offset) {
            super(message);
            this.offset = offset;
        }
    }
}
