package cairn.text;

import cairn.io.Visible;
import java.text.Normalizer;
import java.util.OptionalLong;

/** The run of non-blank characters at the window's position, looked at without being passed. */
final class Token {
    private static final int MINUS_SIGN = 0x2212;

    /** Why a token is no number, and the index of the character to point at. */
    record Fault(int index, String message, String advice) {}

    private final Window window;
    private final int start;
    private final int end;

    /** The token with full-width forms made plain. */
    private final String plain;

    Token(Window window) {
        this.window = window;
        this.start = window.at;
        StringBuilder text = new StringBuilder();
        int index = start;
        int visibleEnd = start;
        int visibleLength = 0;
        int c = window.codePoint(index);
        while (c != Window.END && !Blanks.isSpace(c) && !Blanks.isLineEnd(c) && index <= start + Window.LONGEST_PIECE) {
            text.appendCodePoint(plain(c));
            index += Visible.bytesOf(c);
            if (!Blanks.isInvisible(c) || index > start + Window.LONGEST_PIECE) {
                visibleEnd = index;
                visibleLength = text.length();
            }
            c = window.codePoint(index);
        }
        this.end = visibleEnd;
        this.plain = text.substring(0, visibleLength);
    }

    /** Only the full-width block is folded: folding everything would read a superscript "10⁶" as 106. */
    private static int plain(int c) {
        if (c >= 0xFF01 && c <= 0xFF5E) {
            return Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC)
                    .charAt(0);
        }
        return c == MINUS_SIGN ? '-' : c == Visible.MALFORMED ? '?' : c;
    }

    boolean isTooLong() {
        return end - start > Window.LONGEST_PIECE;
    }

    boolean isInteger() {
        for (int i = signLength(); i < plain.length(); i++) {
            if (!isDigit(plain.charAt(i))) {
                return false;
            }
        }
        return plain.length() > signLength() && !isTooLong();
    }

    /** The value of an integer, or nothing if it does not fit a long. */
    OptionalLong value() {
        try {
            return OptionalLong.of(Long.parseLong(plain));
        } catch (NumberFormatException tooLarge) {
            return OptionalLong.empty();
        }
    }

    boolean isZero() {
        return isInteger() && value().orElse(1) == 0;
    }

    String shown() {
        return Visible.cut(window.bytes, start, end, 30);
    }

    /** Passes an integer, naming whatever is odd in how it is written. */
    void passInteger(Findings findings) {
        if (plain.charAt(0) == '+') {
            findings.layout(Layout.PLUS_SIGN);
        } else if (plain.charAt(0) == '-' && isZero()) {
            findings.layout(Layout.NEGATIVE_ZERO);
        }
        for (int i = 0; window.at < end; i++, window.advance()) {
            if (i == signLength() && plain.charAt(i) == '0' && i + 1 < plain.length()) {
                findings.layout(Layout.LEADING_ZERO);
            }
            if (window.bytes[window.at] < 0) {
                findings.character(
                        i < signLength() ? Layout.ODD_SIGN : Layout.FULL_WIDTH_DIGIT, window.codePoint(window.at));
            }
        }
    }

    /** Passes characters up to an index, or to the token's end if that comes first. */
    void passTo(int index) {
        while (window.at < Math.min(index, end)) {
            window.advance();
        }
    }

    /** Says why this, which should have been {@code wanted}, is no integer. */
    Fault fault(String wanted) {
        String expected = "expected " + wanted + ", found ";
        for (int index = start; index < end; index += Visible.bytesOf(window.codePoint(index))) {
            int c = window.codePoint(index);
            String hex = Visible.hex(window.bytes[index]);
            if (c == Visible.MALFORMED) {
                return new Fault(index, expected + "byte " + hex + ", not UTF-8", "Save the file as ASCII or UTF-8.");
            }
            if (c < ' ' || c == 0x7F) {
                String advice =
                        "Delete it. If there are many, the file is binary, or UTF-16 without a byte order mark.";
                return new Fault(index, expected + "byte " + hex + ", which is not text", advice);
            }
            if (Blanks.isInvisible(c)) {
                String message = expected + "an invisible character (" + Visible.unicode(c) + ") inside " + shown();
                return new Fault(index, message, "Delete it, or put a space in its place.");
            }
            if ((plain(c) == ',' || c == '、') && plain.matches("[-+0-9.,、]+")) {
                String advice = "Separate numbers with a space, and write them without thousands separators.";
                return new Fault(index, expected + "a comma in " + shown(), advice);
            }
        }
        if (isTooLong()) {
            String message = expected + "a token that is too long, more than " + Window.LONGEST_PIECE + " bytes";
            return new Fault(start, message, "Check that this is the right file.");
        }
        if (plain.matches("[-+]?[.]?[0-9].*")) {
            return new Fault(start, expected + shown() + ", which is not a plain integer", "Write it out in digits.");
        }
        return new Fault(start, expected + "text \"" + shown() + "\"", "An input holds only numbers: delete the text.");
    }

    private int signLength() {
        return plain.startsWith("-") || plain.startsWith("+") ? 1 : 0;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
