package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.support.message.Escaper;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The token at the buffer's position, not yet consumed, which the slow paths inspect and report on. */
final class Token {
    private static final int FULL_WIDTH_EXCLAMATION_MARK = 0xFF01;
    private static final int MINUS_SIGN = 0x2212;
    private static final int REPLACEMENT = 0xFFFD;

    /** Why a token is not a number, and the buffer index of the character to point at. */
    private record Diagnosis(int index, String message, String advice) {}

    private final InputBuffer buffer;
    private final int start;
    private final int end;

    /** The token with full-width characters replaced by their ASCII forms. */
    private final String plain;

    Token(InputBuffer buffer) {
        this.buffer = buffer;
        this.start = buffer.index();
        StringBuilder text = new StringBuilder();
        int index = start;
        int visibleEnd = start;
        int visibleLength = 0;
        int c = buffer.codePoint(index);
        while (c != InputBuffer.END
                && !WhitespaceReader.isSpace(c)
                && !WhitespaceReader.isLineEnd(c)
                && index <= start + InputBuffer.MAX_LOOKAHEAD) {
            text.appendCodePoint(toAscii(c));
            index = buffer.after(index);
            if (!WhitespaceReader.isInvisible(c) || index > start + InputBuffer.MAX_LOOKAHEAD) {
                visibleEnd = index;
                visibleLength = text.length();
            }
            c = buffer.codePoint(index);
        }
        this.end = visibleEnd;
        this.plain = text.substring(0, visibleLength);
    }

    /** Converts a full-width character or a minus sign to ASCII. Full Unicode normalization would read "10⁶" as 106. */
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

    /** The integer's value, or empty if it does not fit a long. */
    OptionalLong value() {
        try {
            return OptionalLong.of(Long.parseLong(plain));
        } catch (NumberFormatException tooLarge) {
            return OptionalLong.empty();
        }
    }

    String escaped() {
        return Escaper.truncated(buffer.bytes, start, end, 30);
    }

    String ascii() {
        return plain;
    }

    /** Consumes a number, and reports each way in which it is not written canonically. */
    void consumeNumber(ErrorCollector errors, boolean isInteger) {
        buffer.setLastWidth(plain.length());
        if (plain.charAt(0) == '+') {
            errors.layout(LayoutError.PLUS_SIGN);
        } else if (plain.charAt(0) == '-' && plain.matches("-[0.]+")) {
            errors.layout(LayoutError.NEGATIVE_ZERO);
        }
        for (int i = 0; buffer.index() < end; i++, buffer.advance()) {
            if (isInteger && i == signLength() && plain.charAt(i) == '0' && i + 1 < plain.length()) {
                errors.layout(LayoutError.LEADING_ZERO);
            }
            if (buffer.peekByte() < 0) {
                errors.layoutCharacter(
                        i < signLength() ? LayoutError.NON_ASCII_SIGN : LayoutError.FULL_WIDTH_DIGIT, buffer.peek());
            }
        }
    }

    /** Consumes a token whose ASCII form is correct, and reports its full-width characters. */
    void consumeWord(ErrorCollector errors) {
        buffer.setLastWidth(plain.length());
        for (; buffer.index() < end; buffer.advance()) {
            if (buffer.peekByte() < 0) {
                errors.layoutCharacter(LayoutError.FULL_WIDTH_CHARACTER, buffer.peek());
            }
        }
    }

    /** Reports that this token is not the number that the slot expects, and consumes it unless the error is fatal. */
    void reportNotANumber(ErrorCollector errors, Slot slot, @Nullable Range allowed, boolean isFatal) {
        Diagnosis fault = diagnose(slot.variable.name(), slot.kind instanceof Kind.Real);
        advanceTo(fault.index());
        if (isFatal || isTooLong()) {
            throw errors.fatal(buffer.position(), fault.message(), fault.advice(), slot.variable, allowed);
        }
        errors.badToken(buffer.position(), fault.message(), fault.advice(), slot.variable, allowed);
        advanceTo(end);
    }

    /** Consumes characters up to a buffer index. */
    private void advanceTo(int index) {
        while (buffer.index() < index) {
            buffer.advance();
        }
    }

    /** Explains why this token is not a number. {@code wanted} is the name of the expected variable. */
    private Diagnosis diagnose(String wanted, boolean isReal) {
        String expected = "expected " + wanted + ", found ";
        for (int index = start; index < end; index = buffer.after(index)) {
            int c = buffer.codePoint(index);
            String hex = Escaper.hex(buffer.bytes[index]);
            if (c == InputBuffer.MALFORMED) {
                return new Diagnosis(
                        index, expected + "byte " + hex + ", not UTF-8", "Save the file as ASCII or UTF-8.");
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
