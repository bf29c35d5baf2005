package cairn.formats.markup;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A cursor over TeX text, with comments removed and the text's own macros expanded. Every line keeps its number. */
final class TexScanner {
    private static final Pattern COMMENT = Pattern.compile(
            "(?s)(\\\\begin\\{(verbatim|lstlisting)}.*?\\\\end\\{\\2}|\\\\verb(\\S)[^\\n]*?\\3|\\\\.)|%[^\\n]*");
    private static final Pattern DEFINITION = Pattern.compile(
            "\\\\(?:(?:re)?newcommand|providecommand|def)\\*?\\s*\\{?\\\\([A-Za-z]+)}?\\s*(?:\\[([1-9])])?(?=\\s*\\{)");
    private static final int MAX_EXPANSIONS = 10_000;
    private static final int MAX_LENGTH = 1 << 22;

    /** Marks where a comment or a macro was removed, so that a line left empty does not end a paragraph. */
    public static final char REMOVED = '\u200B';

    private record Macro(int arguments, String body) {}

    private final StringBuilder text;
    private int at;

    public TexScanner(String tex) {
        this.text = new StringBuilder(COMMENT.matcher(tex)
                .replaceAll(found -> found.group(1) == null ? "" + REMOVED : Matcher.quoteReplacement(found.group())));
        expand(definitions());
        at = 0;
    }

    private Map<String, Macro> definitions() {
        Map<String, Macro> macros = new HashMap<>();
        for (Matcher found = DEFINITION.matcher(text); found.find(at); found.reset()) {
            int arguments = found.group(2) == null ? 0 : Integer.parseInt(found.group(2));
            at = found.end();
            macros.put(found.group(1), new Macro(arguments, argument().replace('\n', ' ')));
            replace(found.start(), "");
        }
        return macros;
    }

    private void expand(Map<String, Macro> macros) {
        at = 0;
        for (int done = 0; done < MAX_EXPANSIONS && text.length() < MAX_LENGTH && text.indexOf("\\", at) >= 0; ) {
            int start = text.indexOf("\\", at);
            at = start + 1;
            Macro macro = macros.get(commandName());
            if (macro != null) {
                String body = macro.body;
                for (int i = 1; i <= macro.arguments && body.length() < MAX_LENGTH / 1000; i++) {
                    body = body.replace("#" + i, argument().replace('\n', ' '));
                }
                replace(start, body);
                done++;
            }
        }
    }

    /** Replaces the text from {@code start} up to the cursor, keeping its line ends, and moves the cursor back there. */
    private void replace(int start, String replacement) {
        String lineEnds = text.substring(start, at).replaceAll("[^\\n]", "");
        text.replace(start, at, replacement + lineEnds.replace("\n", REMOVED + "\n"));
        at = start;
    }

    boolean hasMore() {
        return at < text.length();
    }

    /** Reads the next character, or returns a space at the end. */
    char next() {
        return hasMore() ? text.charAt(at++) : ' ';
    }

    /** Reads what a regular expression matches at the cursor, or returns "" if it does not match. */
    String read(String regex) {
        Matcher matcher = Pattern.compile(regex).matcher(text).region(at, text.length());
        String found = matcher.lookingAt() ? matcher.group() : "";
        at += found.length();
        return found;
    }

    boolean skip(String literal) {
        boolean found = literal.equals(text.substring(at, Math.min(text.length(), at + literal.length())));
        at += found ? literal.length() : 0;
        return found;
    }

    /** Reads the name after a backslash: a run of letters, or one other character. */
    String commandName() {
        return hasMore() ? read("(?s)[A-Za-z]+|.") : " ";
    }

    /** Skips whitespace and an opening brace, if an argument comes next. */
    boolean opensArgument() {
        return !read("[\\p{javaWhitespace}" + REMOVED + "]*\\{").isEmpty();
    }

    /** Reads the next argument in braces verbatim, or returns "" if there is none. */
    String argument() {
        StringBuilder inside = new StringBuilder();
        for (int depth = opensArgument() ? 1 : 0; depth > 0 && hasMore(); ) {
            char c = next();
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            inside.append(depth == 0 ? "" : c == '\\' ? "\\" + next() : c);
        }
        return inside.toString();
    }

    void skipArguments(int count) {
        IntStream.range(0, count).forEach(each -> argument());
    }

    /** Reads an optional argument in brackets, or returns "" if there is none. */
    String option() {
        return skip("[") ? until("]") : "";
    }

    /** Reads up to a delimiter, and skips that too. An escaped dollar sign is no delimiter. */
    String until(String end) {
        StringBuilder inside = new StringBuilder();
        while (hasMore() && !skip(end)) {
            char c = next();
            inside.append(c == '\\' && end.startsWith("$") ? "\\" + next() : c);
        }
        return inside.toString().replace("" + REMOVED, "");
    }

    long line() {
        return 1 + text.chars().limit(at).filter(c -> c == '\n').count();
    }
}
