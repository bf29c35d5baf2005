package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.input.finding.LayoutError;
import cairn.support.message.Escaper;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The run of non-blank characters at the window's position, looked at without being passed. */
final class Token {
    private static final int FULL_WIDTH_EXCLAMATION_MARK = 0xFF01;
    private static final int MINUS_SIGN = 0x2212;
    private static final int REPLACEMENT = 0xFFFD;

    /** Why a token is no number, and the index of the character to point at. */
    private record Diagnosis(int index, String message, String advice) {}

    private final InputBuffer window;
    private final int start;
    private final int end;

    /** The token with full-width forms made plain. */
    private final String plain;

    Token(InputBuffer window) {
        this.window = window;
        this.start = window.index();
        StringBuilder text = new StringBuilder();
        int index = start;
        int visibleEnd = start;
        int visibleLength = 0;
        int c = window.codePoint(index);
        while (c != InputBuffer.END && !WhitespaceReader.isSpace(c) && !WhitespaceReader.isLineEnd(c) && index <= start + InputBuffer.MAX_LOOKAHEAD) {
            text.appendCodePoint(toAscii(c));
            index = window.after(index);
            if (!WhitespaceReader.isInvisible(c) || index > start + InputBuffer.MAX_LOOKAHEAD) {
                visibleEnd = index;
                visibleLength = text.length();
            }
            c = window.codePoint(index);
        }
        this.end = visibleEnd;
        this.plain = text.substring(0, visibleLength);
    }

    /** Only the full-width block is folded: folding everything would read a superscript "10⁶" as 106. */
    private static int toAscii(int c) {
        if (isFullWidth(c)) {
            return c - FULL_WIDTH_EXCLAMATION_MARK + '!';
        }
        return c == MINUS_SIGN ? '-' : c == InputBuffer.MALFORMED ? REPLACEMENT : c;
    }

    static boolean isFullWidth(int c) {
        return c >= FULL_WIDTH_EXCLAMATION_MARK && c <= FULL_WIDTH_EXCLAMATION_MARK + '~' - '!';
    }

    int end() {
        return end;
    }

    boolean isTooLong() {
        return end - start > InputBuffer.MAX_LOOKAHEAD;
    }

    boolean isInteger() {
        for (int i = signLength(); i < plain.length(); i++) {
            if (plain.charAt(i) < '0' || plain.charAt(i) > '9') {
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

    String escaped() {
        return Escaper.cut(window.bytes, start, end, 30);
    }

    /** The token with full-width forms made plain. */
    String ascii() {
        return plain;
    }

    /** Passes a number, naming whatever is odd in how it is written. */
    void consumeNumber(ErrorCollector findings, boolean isZero, boolean isInteger) {
        if (plain.charAt(0) == '+') {
            findings.layout(LayoutError.PLUS_SIGN);
        } else if (plain.charAt(0) == '-' && isZero) {
            findings.layout(LayoutError.NEGATIVE_ZERO);
        }
        for (int i = 0; window.index() < end; i++, window.advance()) {
            if (isInteger && i == signLength() && plain.charAt(i) == '0' && i + 1 < plain.length()) {
                findings.layout(LayoutError.LEADING_ZERO);
            }
            if (window.peekByte() < 0) {
                findings.layoutCharacter(
                        i < signLength() ? LayoutError.NON_ASCII_SIGN : LayoutError.FULL_WIDTH_DIGIT, window.peek());
            }
        }
    }

    /** Passes a token whose plain form is known to be right, naming its full-width characters. */
    void consumeWord(ErrorCollector findings) {
        for (; window.index() < end; window.advance()) {
            if (window.peekByte() < 0) {
                findings.layoutCharacter(LayoutError.FULL_WIDTH_CHARACTER, window.peek());
            }
        }
    }

    /** Notes that this is not the number that the slot wants, and passes it unless that ends the reading. */
    void reportNotANumber(ErrorCollector findings, Slot slot, @Nullable Range allowed, boolean isFatal) {
        Diagnosis fault = diagnose(slot.variable.name(), slot.kind instanceof Kind.Real);
        advanceTo(fault.index());
        if (isFatal || isTooLong()) {
            throw findings.fatal(window.position(), fault.message(), fault.advice(), slot.variable, allowed);
        }
        findings.badToken(window.position(), fault.message(), fault.advice(), slot.variable, allowed);
        advanceTo(Integer.MAX_VALUE);
    }

    /** Passes characters up to an index, or to the token's end if that comes first. */
    private void advanceTo(int index) {
        while (window.index() < Math.min(index, end)) {
            window.advance();
        }
    }

    /** Says why this, which should have been {@code wanted}, is no number. */
    private Diagnosis diagnose(String wanted, boolean isReal) {
        String expected = "expected " + wanted + ", found ";
        for (int index = start; index < end; index = window.after(index)) {
            int c = window.codePoint(index);
            String hex = Escaper.hex(window.bytes[index]);
            if (c == InputBuffer.MALFORMED) {
                return new Diagnosis(index, expected + "byte " + hex + ", not UTF-8", "Save the file as ASCII or UTF-8.");
            }
            if (c < ' ' || c == 0x7F) {
                String advice =
                        "Delete it. If there are many, the file is binary, or UTF-16 without a byte order mark.";
                return new Diagnosis(index, expected + "byte " + hex + ", which is not text", advice);
            }
            if (WhitespaceReader.isInvisible(c)) {
                String message = expected + "an invisible character (" + Escaper.unicode(c) + ") inside " + escaped();
                return new Diagnosis(index, message, "Delete it, or put a space in its place.");
            }
            if ((toAscii(c) == ',' || c == '、') && plain.matches("[-+0-9.,、]+")) {
                String advice = isReal
                        ? "Write a decimal point as a dot, and no thousands separators."
                        : "Separate numbers with a space, and write them without thousands separators.";
                return new Diagnosis(index, expected + "a comma in " + escaped(), advice);
            }
        }
        if (isTooLong()) {
            String message = expected + "a token that is too long, more than " + InputBuffer.MAX_LOOKAHEAD + " bytes";
            return new Diagnosis(start, message, "Check that this is the right file.");
        }
        if (plain.matches("[-+]?[.]?[0-9].*")) {
            String message = expected + escaped() + ", which is not a plain " + (isReal ? "decimal" : "integer");
            return new Diagnosis(start, message, "Write it out in digits.");
        }
        return new Diagnosis(
                start, expected + "text \"" + escaped() + "\"", "A number belongs here: correct or delete the text.");
    }

    private int signLength() {
        return plain.startsWith("-") || plain.startsWith("+") ? 1 : 0;
    }
}
