package cairn.support.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Makes text safe to print by escaping control characters, unusual spaces and bytes that are not UTF-8. */
public final class Escaper {
    private Escaper() {}

    /** Escapes text, including its line ends. */
    public static String text(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            shown.append(escape(text.codePointAt(i)));
        }
        return shown.toString();
    }

    /** The first lines of some bytes, escaped and truncated, and then "..." if more follow. */
    public static List<String> lines(byte[] bytes, int mostLines) {
        List<String> lines = new ArrayList<>();
        int from = 0;
        while (from < bytes.length && lines.size() < mostLines) {
            int to = from;
            while (to < bytes.length && bytes[to] != '\n') {
                to++;
            }
            boolean crLf = to > from && to < bytes.length && bytes[to - 1] == '\r';
            lines.add(truncated(bytes, from, crLf ? to - 1 : to, 200));
            from = to + 1;
        }
        if (from < bytes.length) {
            lines.add("...");
        }
        return lines;
    }

    /** Escapes the first {@code most} characters of a byte range, and appends "..." if more follow. */
    public static String truncated(byte[] bytes, int from, int to, int most) {
        List<String> characters = characters(bytes, from, Math.min(to, from + 4 * most + 4));
        return characters.size() > most
                ? String.join("", characters.subList(0, most)) + "..."
                : String.join("", characters);
    }

    /** Decodes UTF-8 and escapes it, one entry for each character. A malformed byte is shown in hexadecimal. */
    public static List<String> characters(byte[] bytes, int from, int to) {
        List<String> characters = new ArrayList<>();
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
        CharBuffer text = CharBuffer.allocate(in.remaining());
        while (in.hasRemaining()) {
            boolean malformed = decoder.decode(in, text.clear(), true).isError();
            text.flip().codePoints().forEach(c -> characters.add(escape(c)));
            if (malformed) {
                characters.add("<" + hex(in.get()) + ">");
            }
        }
        return characters;
    }

    public static String hex(byte b) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(b);
    }

    public static String unicode(int c) {
        return String.format(Locale.ROOT, "U+%04X", c);
    }

    private static String escape(int c) {
        if (c >= ' ' && c < 0x7F) {
            return Character.toString(c);
        }
        return switch (c) {
            case '\t' -> "<TAB>";
            case '\r' -> "<CR>";
            case '\n' -> "<LF>";
            default ->
                c < 0x80 ? "<" + hex((byte) c) + ">" : isInvisible(c) ? "<" + unicode(c) + ">" : Character.toString(c);
        };
    }

    private static boolean isInvisible(int c) {
        return Character.isSpaceChar(c)
                || switch (Character.getType(c)) {
                    case Character.CONTROL, Character.FORMAT, Character.SURROGATE -> true;
                    case Character.PRIVATE_USE, Character.UNASSIGNED -> true;
                    default -> false;
                };
    }

    /** How many columns of a terminal the text takes. */
    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            boolean wide = Character.isIdeographic(c) || (c >= 0x3000 && c <= 0x30FF) || (c >= 0xFF01 && c <= 0xFF60);
            width += wide ? 2 : 1;
        }
        return width;
    }
}
