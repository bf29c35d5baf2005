package cairn.export;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes text as a YAML scalar. */
final class Yaml {
    private static final Pattern SPECIAL = Pattern.compile("[\"\\\\\\p{Cc}\\u2028\\u2029\\uFEFF\\uFFFE\\uFFFF]");

    private Yaml() {}

    static String quote(String text) {
        return '"'
                + SPECIAL.matcher(text)
                        .replaceAll(special ->
                                Matcher.quoteReplacement(escape(special.group().charAt(0))))
                + '"';
    }

    /** A line {@code key: "value"}, or nothing without a value. */
    static String line(String key, Optional<String> value) {
        return value.map(text -> key + ": " + quote(text) + "\n").orElse("");
    }

    private static String escape(char c) {
        return c == '"' || c == '\\' ? "\\" + c : "\\u" + HexFormat.of().toHexDigits(c);
    }
}
