package cairn.statement.markup;

import cairn.support.io.Resources;
import cairn.support.message.Escaper;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a formula into TeX tokens, replacing aliases and collapsing whitespace to one space. The end is the token "".
 * {@code commands.txt} lists the allowed commands: those that KaTeX and LaTeX with the AMS packages share, and that
 * only typeset.
 */
public final class TexTokens {
    /** A control sequence, a run of whitespace, or one character. */
    public static final Pattern TOKEN = Pattern.compile("(?s)\\\\[A-Za-z]+|\\\\.|[\\s\\p{Zs}\\u200B]+|.");

    /** The arguments that a command takes, or where it may appear. Each kind is a section of {@code commands.txt}. */
    enum Kind {
        SYMBOL,
        ANYWHERE,
        DELIMITER,
        OPERATOR,
        SIZED,
        ONE,
        OPTION_AND_ONE,
        TWO,
        TEXT,
        FONT,
        INFIX,
        SPECIAL,
        ALIAS
    }

    private static final Map<String, Kind> KINDS = new HashMap<>();
    private static final Map<String, String> REPLACEMENTS = new HashMap<>();

    static {
        Kind kind = Kind.SYMBOL;
        for (String line :
                Resources.resource("cairn/statement/commands.txt").lines().toList()) {
            if (line.startsWith("# ")) {
                kind = Kind.valueOf(line.substring(2, line.indexOf(':')).toUpperCase(Locale.ROOT));
            } else if (!line.isEmpty()) {
                for (String entry : List.of(line.split(" "))) {
                    String[] sides = entry.split("=", 2);
                    if (sides.length == 2) {
                        REPLACEMENTS.put(sides[0], sides[1]);
                    }
                    KINDS.put(sides[0], kind);
                }
            }
        }
        KINDS.put("\\ ", Kind.ANYWHERE);
    }

    private final String tex;
    private final Deque<String> ahead = new ArrayDeque<>();
    private int start;
    private int end;

    TexTokens(String tex) {
        this.tex = tex;
    }

    /** The kind of a command. Throws if the command is not allowed. */
    Kind requireKind(String command) {
        Kind kind = KINDS.get(command);
        if (kind == null) {
            throw error(command + " is not among the commands that are safe and that every judge has");
        }
        return kind;
    }

    static boolean is(String token, Kind kind) {
        return KINDS.get(token) == kind;
    }

    /** The replacement for an alias or a font switch. Any other token is returned unchanged. */
    static String replacement(String token) {
        return REPLACEMENTS.getOrDefault(token, token);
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
            String replaced = is(token, Kind.ALIAS) ? replacement(token) : token;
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
            throw error(token.equals("^") ? "^ is not allowed in text" : token + " must be written \\" + token);
        }
        return token;
    }

    /** An error located at the token that was last peeked or consumed. */
    InvalidTexException error(String cause) {
        String shown = Markdown.shortened(tex.strip().replaceAll("\\s+", " "), "…");
        return new InvalidTexException(Escaper.text("in the maths \"" + shown + "\", " + cause), start);
    }

    /** Thrown for a formula that is unsafe, or that LaTeX or KaTeX cannot typeset. */
    public static final class InvalidTexException extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int offset;

        private InvalidTexException(String message, int offset) {
            super(message);
            this.offset = offset;
        }
    }
}
