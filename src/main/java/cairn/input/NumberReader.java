package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.input.scan.InputErrors;
import cairn.input.scan.Place;
import cairn.input.scan.Window;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Reads an integer: eight bytes at a time or, if anything is amiss, with care. */
final class NumberReader {
    private final ByteSource source;
    private final Window window;

    NumberReader(ByteSource source) {
        this.source = source;
        this.window = source.window;
    }

    long read(Slot slot, long min, long max, boolean isCount) {
        long value = clean(min, max);
        return value == Long.MIN_VALUE ? carefulNumber(slot, min, max, isCount) : value;
    }

    /** Reads a faultless number in {@code min..max}. Otherwise stays put and returns {@link Long#MIN_VALUE}. */
    long clean(long min, long max) {
        Window in = window;
        if (in.end - in.at < Window.NUMBER_BYTES) {
            in.fill();
        }
        byte[] bytes = in.bytes;
        int start = source.startOfValue();
        if (start < 0) {
            return Long.MIN_VALUE;
        }
        boolean negative = bytes[start] == '-';
        int first = negative ? start + 1 : start;
        long value = 0;
        int end = first;
        long word = Digits.word(bytes, end);
        if (Digits.all(word)) {
            value = Digits.value(word);
            end += 8;
            word = Digits.word(bytes, end);
            if (Digits.all(word)) {
                value = value * 100_000_000 + Digits.value(word);
                end += 8;
                word = Digits.word(bytes, end);
            }
        }
        // A third whole word counts as none, which leaves a digit where a separator must be.
        int rest = Digits.count(word) & 7;
        value = Digits.append(value, word, rest);
        end += rest;
        // Nineteen digits cannot wrap past 2^64, so any overflow shows in the sign.
        boolean plain = end > first && end - first < 20 && value >= 0 && (bytes[first] != '0' || end == start + 1);
        value = negative ? -value : value;
        if (!plain || !endsToken(bytes[end]) || value < min || value > max) {
            return Long.MIN_VALUE;
        }
        in.at = end;
        source.lastLength = end - start;
        return value;
    }

    static boolean endsToken(byte next) {
        return next == ' ' || next == '\n' || next == '\r';
    }

    private long carefulNumber(Slot slot, long least, long most, boolean isCount) {
        source.reachToken(slot);
        boolean doubtful = source.hasDoubtfulBounds(slot);
        long min = doubtful ? slot.min : least;
        long max = doubtful ? slot.max : most;
        Range allowed = new Range(min, Math.max(min, max));
        Place place = source.window.place();
        Token token = new Token(source.window);
        if (!token.isInteger()) {
            token.refuse(source.findings, slot, allowed, isCount);
            return source.standIn(slot, least);
        }
        token.passNumber(source.findings, token.isZero(), true);
        source.lastLength = (int) (source.window.place().column() - place.column());
        OptionalLong value = token.value();
        if (value.isPresent() && value.getAsLong() >= min && value.getAsLong() <= max) {
            return slot.range.clamp(Math.max(least, Math.min(value.getAsLong(), most)));
        }
        String range = max < min ? "at least " + min + " and at most " + max : allowed.toString();
        Run run = source.input.run;
        String item = slot.hasComputedBounds && run != null ? " in item " + (run.index + 1) : "";
        String message = slot.variable + " is " + token.shown() + item
                + (isCount || value.isEmpty() ? ", out of range" : "") + ", allowed " + range;
        refuse(slot, place, message, allowed, isCount, value.isPresent() && slot.range.contains(value.getAsLong()));
        return source.standIn(slot, least);
    }

    private void refuse(Slot slot, Place place, String message, Range allowed, boolean isCount, boolean byOtherValue) {
        InputErrors findings = source.findings;
        if (isCount) {
            String advice =
                    findings.caseNumber > 1 ? "Correct this count, or the one before it. " : "Correct the count. ";
            throw findings.miscount(place, message, advice + CaseInput.OTHER_LIMITS, slot.variable, allowed);
        }
        String advice = "Correct the value. " + CaseInput.OTHER_LIMITS;
        if (message.startsWith(slot.variable + " is 0,")
                && slot.min == 1
                && (slot.kind instanceof Kind.Index || slot.kind instanceof Kind.Graph)) {
            advice = "Numbering starts at 1.";
        } else if (byOtherValue && slot.hasComputedBounds) {
            advice = "Its limits here follow from its place or from the values before it: correct it, or one of those.";
        } else if (byOtherValue) {
            String bounds = slot.operands.stream()
                    .map(bound -> bound.variable.name())
                    .distinct()
                    .collect(Collectors.joining(" and "));
            advice = bounds.isEmpty()
                    ? "Its limit comes from a number before it; check their order."
                    : "Its limits come from " + bounds + ": correct one or the other.";
        }
        findings.value(place, message, advice, slot.variable, allowed);
    }
}
