package cairn.exec.source;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A source's text with its comments, or its comments and strings, blanked out. Both views keep every position. */
public final class SourceText {
    private static final Pattern INCLUDE =
            Pattern.compile("(?:#[ \\t]*|__has_)include(?:_next)?[ \\t(]*[\"<]([^\">\\n\\x00]+)[\">]");

    /** The text without comments. */
    public final String withStrings;

    /** The text without comments and string literals. */
    public final String code;

    /** An {@code #include} or {@code __has_include}: the header's name, the whole phrase, and its offset. */
    public record Include(String name, String phrase, int from) {}

    public SourceText(String text, Syntax syntax) {
        char[] all = text.toCharArray();
        IntStream.range(0, all.length).filter(at -> all[at] != '\n').forEach(at -> all[at] = ' ');
        char[] plain = all.clone();
        Lexer.scan(text, syntax, token -> {
            text.getChars(token.from(), token.to(), all, token.from());
            if (token.type() != Lexer.Token.Type.STRING) {
                text.getChars(token.from(), token.to(), plain, token.from());
            }
        });
        this.withStrings = new String(all);
        this.code = new String(plain);
    }

    public List<Include> includes() {
        return INCLUDE.matcher(withStrings)
                .results()
                .filter(found -> code.charAt(found.start()) != ' ')
                .map(found -> new Include(found.group(1), found.group(), found.start()))
                .toList();
    }

    /** The line number, from 1, of an offset in either view. */
    public static long lineAt(String view, int offset) {
        return view.substring(0, offset).chars().filter(c -> c == '\n').count() + 1;
    }
}
