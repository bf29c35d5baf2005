package cairn.formats.read;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A TeX text without its comments, with its own macros expanded, and a place in it. Every line keeps its number. */
final class TexSource {
    private static final Pattern COMMENT = Pattern.compile(
            "(?s)(\\\\begin\\{(verbatim|lstlisting)}.*?\\\\end\\{\\2}|\\\\verb(\\S)[^\\n]*?\\3|\\\\.)|%[^\\n]*");
    private static final Pattern DEFINITION = Pattern.compile(
            "\\\\(?:(?:re)?newcommand|providecommand|def)\\*?\\s*\\{?\\\\([A-Za-z]+)}?\\s*(?:\\[([1-9])])?(?=\\s*\\{)");
    private static final int MOST_EXPANSIONS = 10_000;
    private static final int LONGEST = 1 << 22;

    /** Stands where a comment was, so that a line of only a comment ends no paragraph. */
    static final char NOTHING = '\u200B';

    private record Macro(int arguments, String body) {}

    private final StringBuilder text;
    private int at;

    TexSource(String tex) {
        this.text = new StringBuilder(COMMENT.matcher(tex)
                .replaceAll(found -> found.group(1) == null ? "" + NOTHING : Matcher.quoteReplacement(found.group())));
        expand(definitions());
        at = 0;
    }

    private Map<String, Macro> definitions() {
        Map<String, Macro> macros = new HashMap<>();
        for (Matcher found = DEFINITION.matcher(text); found.find(at); found.reset()) {
            String name = found.group(1);
            int arguments = found.group(2) == null ? 0 : Integer.parseInt(found.group(2));
            int start = found.start();
            at = found.end();
            macros.put(name, new Macro(arguments, argument().replace('\n', ' ')));
            replace(start, "");
        }
        return macros;
    }

    private void expand(Map<String, Macro> macros) {
        at = 0;
        for (int done = 0; done < MOST_EXPANSIONS && text.length() < LONGEST && text.indexOf("\\", at) >= 0; ) {
            int start = text.indexOf("\\", at);
            at = start + 1;
            Macro macro = macros.get(command());
            if (macro != null) {
                String body = macro.body;
                for (int i = 1; i <= macro.arguments && body.length() < LONGEST / 1000; i++) {
                    body = body.replace("#" + i, argument().replace('\n', ' '));
                }
                replace(start, body);
                done++;
            }
        }
    }

    /** Replaces all from a place up to the present one, and goes back there. */
    private void replace(int start, String other) {
        text.replace(
                start,
                at,
                other + text.substring(start, at).replaceAll("[^\\n]", "").replace("\n", NOTHING + "\n"));
        at = start;
    }

    boolean hasMore() {
        return at < text.length();
    }

    /** A space at the end. */
    char next() {
        return hasMore() ? text.charAt(at++) : ' ';
    }

    boolean skip(String start) {
        boolean found = at + start.length() <= text.length()
                && text.substring(at, at + start.length()).equals(start);
        at += found ? start.length() : 0;
        return found;
    }

    /** Goes on from where this stands, if it does. */
    void skipTo(String start) {
        at = Math.max(at, text.indexOf(start, at));
    }

    void skipBlanks() {
        while (hasMore() && " \t".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
    }

    /** The name that follows a backslash: some letters, or one other sign. */
    String command() {
        int start = at;
        while (hasMore() && text.charAt(at) < 128 && Character.isLetter(text.charAt(at))) {
            at++;
        }
        return at > start ? text.substring(start, at) : String.valueOf(next());
    }

    /** Passes blanks, and the brace that opens an argument if there is one. */
    boolean opensArgument() {
        int start = at;
        while (hasMore() && (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == NOTHING)) {
            at++;
        }
        boolean opens = skip("{");
        at = opens ? at : start;
        return opens;
    }

    /** The next argument as it is written. Empty if there is none in braces. */
    String argument() {
        StringBuilder inside = new StringBuilder();
        for (int depth = opensArgument() ? 1 : 0; depth > 0 && hasMore(); ) {
            char sign = next();
            depth += sign == '{' ? 1 : sign == '}' ? -1 : 0;
            inside.append(depth == 0 ? "" : sign == '\\' ? "\\" + next() : sign);
        }
        return inside.toString();
    }

    /** The same for one in brackets. */
    String option() {
        return skip("[") ? until("]") : "";
    }

    /** All up to an end that no backslash escapes, which is passed too. */
    String until(String end) {
        StringBuilder inside = new StringBuilder();
        while (hasMore() && !skip(end)) {
            char sign = next();
            inside.append(sign == '\\' && end.startsWith("$") ? "\\" + next() : sign);
        }
        return inside.toString().replace("" + NOTHING, "");
    }

    long line() {
        return 1 + text.chars().limit(at).filter(sign -> sign == '\n').count();
    }
}
