package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.input.InputBuffer.Position;
import java.util.OptionalLong;

/** Reads an integer token: eight bytes at a time if it is valid, and otherwise slowly, to report the error. */
final class IntegerReader {
    private IntegerReader() {}

    /** Reads a well-formed integer in {@code min..max}, or reads nothing and returns {@link Long#MIN_VALUE}. */
    static long tryRead(InputBuffer buffer, long min, long max, boolean afterSpace) {
        byte[] bytes = buffer.bytes;
        int start = buffer.startOfValue(afterSpace);
        if (start < 0) {
            return Long.MIN_VALUE;
        }
        boolean negative = bytes[start] == '-';
        int first = negative ? start + 1 : start;
        long value = 0;
        int end = first;
        long word = PackedDigits.load(bytes, end);
        if (PackedDigits.allDigits(word)) {
            value = PackedDigits.value(word);
            end += 8;
            word = PackedDigits.load(bytes, end);
            if (PackedDigits.allDigits(word)) {
                value = value * 100_000_000 + PackedDigits.value(word);
                end += 8;
                word = PackedDigits.load(bytes, end);
            }
        }
        // A third word of eight digits counts as zero digits, so the separator check below fails.
        int rest = PackedDigits.leadingDigits(word) & 7;
        value = PackedDigits.append(value, word, rest);
        end += rest;
        // Nineteen digits cannot wrap past 2^64, so any overflow shows in the sign.
        boolean plain = end > first && end - first < 20 && value >= 0 && (bytes[first] != '0' || end == start + 1);
        value = negative ? -value : value;
        if (!plain || !endsToken(bytes[end]) || value < min || value > max) {
            return Long.MIN_VALUE;
        }
        buffer.consume(start, end);
        return value;
    }

    static boolean endsToken(byte next) {
        return next == ' ' || next == '\n' || next == '\r';
    }

    /** Reads an integer that {@link #tryRead} has refused, and reports what is wrong with it. */
    static long readSlowly(TextValueSource source, Slot slot, long least, long most, boolean isCount) {
        source.skipToToken(slot);
        boolean unreliable = source.hasUnreliableBounds(slot);
        long min = unreliable ? slot.min : least;
        long max = unreliable ? slot.max : most;
        Range allowed = new Range(min, Math.max(min, max));
        Position position = source.buffer.position();
        Token token = new Token(source.buffer);
        if (!token.isInteger()) {
            token.reportNotANumber(source.errors, slot, allowed, isCount);
            return source.substitute(slot, least);
        }
        token.consumeNumber(source.errors, true);
        OptionalLong value = token.value();
        if (value.isPresent() && value.getAsLong() >= min && value.getAsLong() <= max) {
            return slot.range.clamp(Math.max(least, Math.min(value.getAsLong(), most)));
        }
        String range = max < min ? "at least " + min + " and at most " + max : allowed.toString();
        int itemNumber = source.input.itemNumber();
        String item = slot.hasComputedBounds() && itemNumber > 0 ? " in item " + itemNumber : "";
        String message = slot.variable + " is " + token.escaped() + item
                + (isCount || value.isEmpty() ? ", out of range" : "") + ", allowed " + range;
        if (isCount) {
            String which = source.errors.caseNumber() > 1 ? "this count, or the one before it" : "the count";
            String advice = "Correct " + which + ". " + CaseInput.OTHER_LIMITS;
            throw source.errors.countMismatch(position, message, advice, slot.variable, allowed);
        }
        source.errors.badValue(position, message, advice(slot, value, !item.isEmpty()), slot.variable, allowed);
        return source.substitute(slot, least);
    }

    /** The advice for a value that is out of range. An empty value did not fit a long. */
    private static String advice(Slot slot, OptionalLong value, boolean hasBoundsOfItem) {
        boolean isPosition = slot.kind instanceof Kind.Index || slot.kind instanceof Kind.Graph;
        if (isPosition && slot.min == 1 && value.orElse(1) == 0 && !hasBoundsOfItem) {
            return "Numbering starts at 1.";
        }
        if (value.isEmpty() || !slot.range.contains(value.getAsLong())) {
            return "Correct the value. " + CaseInput.OTHER_LIMITS;
        }
        if (slot.hasComputedBounds()) {
            return "Its limits here depend on its position or on the values before it: correct it, or one of those.";
        }
        String bounds = slot.links.operandNames();
        return bounds.isEmpty()
                ? "Its limit comes from a number before it; check their order."
                : "Its limits come from " + bounds + ": correct one or the other.";
    }
}
