package cairn.exec.source;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A source as far as its tokens tell its parts. Both views keep its lines and columns. */
public final class SourceText {
    private static final Pattern INCLUDE =
            Pattern.compile("(?:#[ \\t]*|__has_)include(?:_next)?[ \\t(]*[\"<]([^\">\\n\\x00]+)[\">]");

    /** Without comments. */
    public final String withStrings;

    /** Without comments and strings. */
    public final String code;

    /** A header that is included or asked about, and the whole phrase that does so, which starts at {@code from}. */
    public record Include(String name, String phrase, int from) {}

    public SourceText(String text, Language language) {
        char[] all = text.toCharArray();
        IntStream.range(0, all.length).filter(at -> all[at] != '\n').forEach(at -> all[at] = ' ');
        char[] plain = all.clone();
        Lexer.scan(text, language, token -> {
            text.getChars(token.from(), token.to(), all, token.from());
            if (token.type() != SourceToken.Type.STRING) {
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

    /** The line of a place in either view, from 1. */
    public static long lineAt(String view, int place) {
        return view.substring(0, place).chars().filter(c -> c == '\n').count() + 1;
    }
}
