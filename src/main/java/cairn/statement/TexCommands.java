package cairn.statement;

import cairn.support.io.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The TeX commands allowed in a formula: those that KaTeX and LaTeX with the AMS packages share, and that only typeset.
 */
final class TexCommands {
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

    private TexCommands() {}

    static Optional<Kind> kind(String token) {
        return Optional.ofNullable(KINDS.get(token));
    }

    static boolean is(String token, Kind kind) {
        return KINDS.get(token) == kind;
    }

    /** The replacement for an alias or a font switch. Any other token is returned unchanged. */
    static String replacement(String token) {
        return REPLACEMENTS.getOrDefault(token, token);
    }
}
