package cairn.statement.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the $...$ and $$...$$ formulas in raw Markdown, and skips literal dollars such as prices. It does not recognise
 * code or links.
 */
final class FormulaFinder {
    private static final Pattern ESCAPE_OR_DOLLARS = Pattern.compile("\\\\.|\\$+");

    /** Inline maths. A dollar inside {@code \text} does not close it, and it cannot contain a backtick. */
    private static final Pattern INLINE =
            Pattern.compile("(?s)\\$((?:\\\\text[a-z]*\\{[^{}`]*}|\\\\.|[^$`\\\\])++)\\$(?![0-9])");

    private static final Pattern DISPLAY = Pattern.compile("(?s)\\$\\$((?:\\\\.|[^$`\\\\]|\\$(?!\\$))++)\\$\\$");
    private static final Pattern NEW_BLOCK = Pattern.compile("\n[ \t>]*(\n|[-+*] |[0-9]+[.)] |#|\\||~~~)");
    private static final Pattern BLANK_LINE = Pattern.compile("\n[ \t>]*\n");
    private static final Pattern QUOTED_DOLLAR = Pattern.compile("'\\$'|\"\\$\"|“\\$”|‘\\$’|\\(\\$\\)|（\\$）|\\*\\$\\*");
    private static final Pattern CONTROL_WORD = Pattern.compile("\\\\[A-Za-z]");
    private static final Pattern INCOMPLETE = Pattern.compile("[-+*/=,;:(|\\p{IsHan}\\u3000-\\u303F\\uFF00-\\uFFEF]$");
    private static final Pattern PROSE = Pattern.compile(
            "[\\p{IsHan}\\u3000-\\u303F\\uFF00-\\uFFEF]|[\\w,.]\\s+\\p{L}{2}|\\p{L}{2}\\s+\\w|^\\p{L}{2,}$"
                    + "|^[,.;:)/*=]|[-+*/=,;:(]$|^\\W*$|^[^|]*\\|[^|]*$");

    private FormulaFinder() {}

    /** A formula from {@code start} to {@code end}, its dollars included. */
    record Span(int start, int end, String tex, boolean display) {}

    /** The formulas of a text whose lines end with LF. */
    static List<Span> find(String text) {
        List<Span> spans = new ArrayList<>();
        Matcher delimiter = ESCAPE_OR_DOLLARS.matcher(text);
        for (int from = 0; delimiter.find(from); ) {
            Optional<Span> span = switch (delimiter.group()) {
                case "$" -> inline(text, delimiter.start());
                case "$$" -> display(text, delimiter.start());
                default -> Optional.empty();
            };
            span.ifPresent(spans::add);
            from = span.map(Span::end).orElse(delimiter.end());
        }
        return spans;
    }

    private static Optional<Span> inline(String text, int start) {
        Matcher found = INLINE.matcher(text).region(start, text.length());
        if (!found.lookingAt() || NEW_BLOCK.matcher(found.group(1)).find() || isCurrency(text, start)) {
            return Optional.empty();
        }
        String tex = found.group(1);
        boolean opensAnother = found.end() < text.length()
                && text.substring(found.end(), found.end() + 1).matches("[A-Za-z\\\\]")
                && (!tex.stripTrailing().equals(tex) || INCOMPLETE.matcher(tex).find());
        return !opensAnother && (tex.strip().equals(tex) || isTexLike(tex))
                ? Optional.of(span(text, found, false))
                : Optional.empty();
    }

    /** True if this dollar follows a number, or is quoted, as in "the sign '$'". */
    private static boolean isCurrency(String text, int at) {
        Matcher quoted = QUOTED_DOLLAR.matcher(text).region(Math.max(0, at - 1), text.length());
        return at > 0 && (Character.isDigit(text.charAt(at - 1)) || quoted.lookingAt());
    }

    private static Optional<Span> display(String text, int start) {
        Matcher found = DISPLAY.matcher(text).region(start, text.length());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        String tex = found.group(1);
        boolean fenced = tex.lines().findFirst().orElse("").isBlank()
                && lineBefore(text, start).matches("[ \t>]*");
        boolean isMaths = fenced
                ? !tex.isBlank()
                : !BLANK_LINE.matcher(tex).find()
                        && (tex.strip().equals(tex) || tex.matches("(?s).*[=^_<].*") || isTexLike(tex));
        return isMaths ? Optional.of(span(text, found, true)) : Optional.empty();
    }

    private static boolean isTexLike(String tex) {
        return CONTROL_WORD.matcher(tex).find() || !PROSE.matcher(tex.strip()).find();
    }

    /** The matched formula, without the markers that start its later lines in a block quote. */
    private static Span span(String text, Matcher found, boolean display) {
        long quoteDepth = (found.group(1).contains("\n") ? lineBefore(text, found.start()) : "")
                .chars()
                .takeWhile(c -> c == '>' || c == ' ')
                .filter(c -> c == '>')
                .count();
        String tex = found.group(1).replaceAll("\n( *>){0," + quoteDepth + "}", "\n");
        return new Span(found.start(), found.end(), tex, display);
    }

    private static String lineBefore(String text, int at) {
        return text.substring(text.lastIndexOf('\n', at) + 1, at);
    }
}
