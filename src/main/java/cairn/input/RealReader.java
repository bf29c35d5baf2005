package cairn.input;

import cairn.api.Kind;
import cairn.input.InputBuffer.Position;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a plain decimal number, and keeps its text as written: 1.50 stays 1.50. */
final class RealReader {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(?=[.]?[0-9])([0-9]*+)[.]?[0-9]*+");

    private RealReader() {}

    static boolean isDecimal(String token) {
        return DECIMAL.matcher(token).matches();
    }

    static long read(TextValueSource source, Slot slot, Kind.Real real) {
        source.buffer.fill();
        int start = source.startOfValue();
        int end = start < 0 ? -1 : parseFast(source.buffer.bytes, start, slot, real.scale());
        if (end < 0) {
            return readSlowly(source, slot, real);
        }
        slot.truncateText(0);
        slot.append(source.buffer.bytes, start, end - start);
        source.buffer.consume(start, end);
        return slot.latest();
    }

    /** Parses a valid real at {@code start} into the slot, and returns its end index, or -1 if it is not valid. */
    private static int parseFast(byte[] bytes, int start, Slot slot, int scale) {
        int first = bytes[start] == '-' ? start + 1 : start;
        long value = 0;
        int point = first;
        for (; isDigit(bytes[point]); point++) {
            value = 10 * value + bytes[point] - '0';
        }
        int end = point;
        if (bytes[point] == '.') {
            for (end++; isDigit(bytes[end]); end++) {
                value = 10 * value + bytes[end] - '0';
            }
        }
        int places = Math.max(0, end - point - 1);
        if (!isPlain(bytes, first, point, end) || places > scale || point - first + scale > 18) {
            return -1;
        }
        long units = value * PackedDigits.POWERS_OF_TEN[scale - places] * (1 - 2L * (first - start));
        slot.setLatest(units);
        return units < slot.min || units > slot.max || (value == 0 && first > start) ? -1 : end;
    }

    /**
     * Returns the end index of a valid real, or -1, but may neither store its value nor check what follows it. For most
     * reals the integer part alone shows that they are in range.
     */
    static int skipFast(byte[] bytes, int start, Slot slot, int scale) {
        // Signs are random, so a branch on the sign would be mispredicted.
        int minus = (((bytes[start] & 0xFF) ^ '-') - 1) >>> 31;
        long word = PackedDigits.load(bytes, start + minus);
        int digits = PackedDigits.leadingDigits(word);
        int point = start + minus + digits;
        int places = PackedDigits.leadingDigits(PackedDigits.load(bytes, point + 1));
        long unit = PackedDigits.POWERS_OF_TEN[scale];
        long whole = PackedDigits.append(0, word, digits & 7) * unit * (1 - 2L * minus);
        boolean isShort =
                digits > 0 && digits < 8 && digits + scale < 18 && places > 0 && places < 8 && places <= scale;
        return isShort
                        && bytes[point] == '.'
                        && (byte) word != 0
                        && whole - unit >= slot.min
                        && whole + unit <= slot.max
                ? point + 1 + places
                : parseFast(bytes, start, slot, scale);
    }

    private static boolean isPlain(byte[] bytes, int first, int point, int end) {
        return point > first
                && (bytes[first] != '0' || point == first + 1)
                && end != point + 1
                && IntegerReader.endsToken(bytes[end]);
    }

    private static boolean isDigit(byte next) {
        return (char) (next - '0') < 10;
    }

    private static long readSlowly(TextValueSource source, Slot slot, Kind.Real real) {
        source.skipToToken(slot);
        ErrorCollector errors = source.errors;
        Position position = source.buffer.position();
        Token token = new Token(source.buffer);
        Matcher parts = DECIMAL.matcher(token.ascii());
        slot.setText(slot.variable.show(slot.min));
        if (token.isTooLong() || !parts.matches()) {
            token.reportNotANumber(errors, slot, null, false);
            return slot.min;
        }
        BigDecimal value = new BigDecimal(token.ascii());
        String whole = parts.group(1);
        if (whole.length() > 1 && whole.startsWith("0")) {
            errors.layout(LayoutError.LEADING_ZERO);
        }
        if (whole.isEmpty() || token.ascii().endsWith(".")) {
            errors.layout(LayoutError.BARE_POINT);
        }
        token.consumeNumber(errors, false);
        BigDecimal units = value.movePointRight(real.scale());
        String found = slot.variable + " is " + token.escaped();
        if (value.scale() > real.decimals()) {
            String places = Phrases.count(value.scale(), "decimal place");
            String message = found + ", with " + places + ", allowed " + real.decimals();
            errors.badValue(position, message, "Round it.", slot.variable, null);
        } else if (units.compareTo(BigDecimal.valueOf(slot.min)) < 0
                || units.compareTo(BigDecimal.valueOf(slot.max)) > 0) {
            String message = found + ", allowed " + slot.variable.show(slot.min) + ".." + slot.variable.show(slot.max);
            errors.badValue(position, message, "Correct the value. " + CaseInput.OTHER_LIMITS, slot.variable, null);
        } else {
            slot.setText(value.toPlainString());
            return units.longValue();
        }
        return slot.min;
    }
}
