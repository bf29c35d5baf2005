package cairn.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A source as far as a pattern can tell its parts. Both views keep its lines and columns. */
public final class SourceText {
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
    private static final String QUOTED = "'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern C_LIKE =
            Pattern.compile("(?s)(//[^\\n]*+|/[*].*?[*]/)|" + STRING + "|'(?:[^'\\\\\\n]|\\\\.)'");
    private static final Pattern PYTHON =
            Pattern.compile("(?s)(#[^\\n]*+)|\"\"\".*?\"\"\"|'''.*?'''|" + STRING + "|" + QUOTED);
    private static final Pattern PASCAL = Pattern.compile("(?s)(//[^\\n]*+|[{].*?[}]|[(][*].*?[*][)])|'[^'\\n]*+'");

    /** Without comments. */
    public final String withStrings;

    /** Without comments and strings. */
    public final String code;

    public SourceText(byte[] bytes, Language language) {
        String text = new String(bytes, UTF_8);
        Pattern parts = language == Language.PYTHON ? PYTHON : language == Language.PASCAL ? PASCAL : C_LIKE;
        this.withStrings = parts.matcher(text).replaceAll(part -> part.group(1) == null ? "$0" : blank(part));
        this.code = parts.matcher(text).replaceAll(SourceText::blank);
    }

    private static String blank(MatchResult part) {
        return part.group().replaceAll("[^\\n]", " ");
    }

    /** The line of a place in either view, from 1. */
    public static long lineAt(String view, int place) {
        return view.substring(0, place).chars().filter(c -> c == '\n').count() + 1;
    }
}
