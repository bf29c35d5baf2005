package cairn.statement;

import cairn.support.io.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The commands that a formula may use: those that LaTeX with the AMS packages and KaTeX share, and that only set type. */
final class TexWords {
    /** What follows a command, or where it may stand. Each is a section of {@code commands.txt}. */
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
    private static final Map<String, String> MEANINGS = new HashMap<>();

    static {
        Kind kind = Kind.SYMBOL;
        for (String line :
                Resources.resource("cairn/statement/commands.txt").lines().toList()) {
            if (line.startsWith("# ")) {
                kind = Kind.valueOf(line.substring(2, line.indexOf(':')).toUpperCase(Locale.ROOT));
            } else if (!line.isEmpty()) {
                for (String word : List.of(line.split(" "))) {
                    String[] sides = word.split("=", 2);
                    if (sides.length == 2) {
                        MEANINGS.put(sides[0], sides[1]);
                    }
                    KINDS.put(sides[0], kind);
                }
            }
        }
        KINDS.put("\\ ", Kind.ANYWHERE);
    }

    private TexWords() {}

    static Optional<Kind> kind(String token) {
        return Optional.ofNullable(KINDS.get(token));
    }

    static boolean is(String token, Kind kind) {
        return KINDS.get(token) == kind;
    }

    /** What stands in for an alias or a font switch; any other token stands for itself. */
    static String meaning(String token) {
        return MEANINGS.getOrDefault(token, token);
    }
}
