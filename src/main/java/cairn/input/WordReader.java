package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.input.finding.LayoutError;
import cairn.input.scan.Alphabets;
import cairn.input.scan.Blanks;
import cairn.input.scan.InputErrors;
import cairn.input.scan.Place;
import cairn.input.scan.Window;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads words, lines of text, long integers and rows of grids. No letter is ever taken for another. */
final class WordReader {
    private final ByteSource source;
    private final Window window;
    private final InputErrors findings;

    /** The grid whose row last had a wrong length, and that length. If more rows have it, the fault is the width. */
    private @Nullable Run misfitGrid;

    private long misfitLength;

    WordReader(ByteSource source) {
        this.source = source;
        this.window = source.window;
        this.findings = source.findings;
    }

    /** Returns the word's length. */
    long read(Slot slot, long min, long max) {
        window.fill();
        slot.textLength = 0;
        return slot.isPlainWord && clean(slot, min, max) ? slot.textLength : careful(slot, min, max);
    }

    /** Reads a faultless word without spaces that lies whole in the window. Otherwise stays put and returns false. */
    private boolean clean(Slot slot, long min, long max) {
        int start = source.startOfValue();
        int end = start < 0 ? -1 : cleanEnd(window.bytes, start, slot.allows, min, max);
        if (end >= 0) {
            source.pass(slot, start, end);
        }
        return end >= 0;
    }

    /** Where a faultless word that starts here ends, or -1. */
    static int cleanEnd(byte[] bytes, int start, boolean[] allows, long min, long max) {
        int end = start;
        while (allows[bytes[end] & 0xFF]) {
            end++;
        }
        return end - start >= min && end - start <= max && NumberReader.endsToken(bytes[end]) ? end : -1;
    }

    private long careful(Slot slot, long min, long max) {
        if (!reach(slot, min)) {
            if (max < 0 && !source.hasDoubtfulBounds(slot)) {
                refuseBounds(slot, window.place(), min, max);
            }
            return 0;
        }
        Place start = window.place();
        if (slot.kind instanceof Kind.Digits) {
            passPadding(slot);
        }
        boolean doubtful = source.hasDoubtfulBounds(slot);
        Range allowed = doubtful ? slot.range : new Range(min, Math.max(min, max));
        long length = letters(slot, allowed);
        source.lastLength = (int) length;
        if (length > ValueReader.MOST_ITEMS || length > allowed.max() + Window.LONGEST_PIECE) {
            String limit = length > allowed.max()
                    ? wanted(slot, allowed)
                    : "cairn reads at most " + Phrases.grouped(ValueReader.MOST_ITEMS);
            throw findings.fatal(
                    start,
                    subject(slot) + " has more than "
                            + Phrases.count(Math.min(allowed.max(), ValueReader.MOST_ITEMS), noun(slot)) + ", " + limit,
                    "Shorten it. " + CaseInput.OTHER_LIMITS,
                    slot.variable,
                    allowed);
        }
        if (!endsHere(slot)) {
            refuseLetter(slot, allowed);
        } else if (!allowed.contains(length) && !PatternCheck.refuses(slot)) {
            refuseLength(slot, start, allowed);
        } else if (max < min && !doubtful) {
            refuseBounds(slot, start, min, max);
        } else {
            return length;
        }
        return source.standIn(slot, Math.max(1, allowed.min()));
    }

    private void refuseBounds(Slot slot, Place start, long min, long max) {
        findings.value(
                start,
                subject(slot) + " must have at least " + min + " and at most " + Phrases.count(max, noun(slot)),
                "Correct the length that is given for it.",
                slot.variable,
                null);
    }

    private void refuseLength(Slot slot, Place start, Range allowed) {
        if (slot.kind instanceof Kind.Grid) {
            if (slot.textLength == misfitLength && Objects.equals(source.input.run, misfitGrid)) {
                return;
            }
            misfitGrid = source.input.run;
            misfitLength = slot.textLength;
        }
        boolean spaced = slot.textLength < allowed.min()
                && window.bytes[window.at] == ' '
                && slot.allows[window.bytes[window.at + 1] & 0xFF];
        findings.nonNumber(
                start,
                subject(slot) + " has " + Phrases.count(slot.textLength, noun(slot)) + ", " + wanted(slot, allowed),
                spaced
                        ? "Write its " + noun(slot) + "s without spaces between them."
                        : "Correct it, or the length that is given for it.",
                slot.variable,
                allowed);
    }

    /** Goes to the first letter. Returns false if the word is empty, as it may be. */
    private boolean reach(Slot slot, long min) {
        int first = window.at + (source.isMidLine() ? 1 : 0);
        boolean separated = !source.isMidLine() || window.bytes[window.at] == ' ';
        boolean isCell = slot.kind instanceof Kind.Grid;
        boolean mayLookBlank = min == 0 || (isCell && slot.allows[' ']);
        source.casesStartBlank |= mayLookBlank && window.offset() == source.caseStart;
        if (separated && slot.allows[window.bytes[first] & 0xFF] && (isCell || window.bytes[first] != ' ')) {
            window.at = first;
            return true;
        }
        return reachPastFault(slot, min, mayLookBlank);
    }

    private boolean reachPastFault(Slot slot, long min, boolean mayLookBlank) {
        if (min > 0 && mayLookBlank && !source.isMidLine()) {
            if (!source.blanks.skipBareLineEnds()) {
                throw source.endsEarly(slot);
            }
            return true;
        }
        if (min > 0) {
            source.reachToken(slot);
            return true;
        }
        if (!source.isMidLine() && window.codePoint(window.at) == Window.END && source.input.run != null) {
            throw source.endsEarly(slot);
        }
        return source.blanks.skipInLine(source.isMidLine());
    }

    private void passPadding(Slot slot) {
        if (window.bytes[window.at] == '+' && Character.isDigit(window.bytes[window.at + 1])) {
            findings.layout(LayoutError.PLUS_SIGN);
            window.at++;
        }
        int zeros = 0;
        while (window.bytes[window.at + zeros] == '0' && Character.isDigit(window.bytes[window.at + zeros + 1])) {
            if (++zeros > Window.LONGEST_PIECE) {
                String message = slot.variable + " has more than " + Window.LONGEST_PIECE + " leading zeros";
                throw findings.fatal(window.place(), message, "Delete them.", slot.variable, null);
            }
        }
        if (zeros > 0) {
            findings.layout(LayoutError.LEADING_ZERO);
            window.at += zeros;
        }
    }

    /** Passes letters, but gives up soon after there are too many. Spaces at the end of a line of text are layout. */
    private long letters(Slot slot, Range allowed) {
        long most = Math.min(allowed.max(), ValueReader.MOST_ITEMS - Window.LONGEST_PIECE) + Window.LONGEST_PIECE;
        int from;
        do {
            window.fill();
            from = window.at;
            int end = from;
            while (slot.allows[window.bytes[end] & 0xFF]) {
                end++;
            }
            slot.append(window.bytes, from, end - from);
            window.at = end;
        } while (window.at > from && window.at == window.end && slot.textLength <= most);
        int keep = slot.kind instanceof Kind.Grid ? (int) allowed.min() : 0;
        if (slot.textLength > keep
                && slot.textLength <= most
                && slot.text[slot.textLength - 1] == ' '
                && endsHere(slot)) {
            int length = slot.textLength;
            while (slot.textLength > keep && slot.text[slot.textLength - 1] == ' ') {
                slot.textLength--;
            }
            // They are named when the line end is read.
            window.at = Math.max(0, window.at - (length - slot.textLength));
        }
        return slot.textLength;
    }

    /** Whether the word ends here. One that takes the rest of its line ends only where nothing but blanks follows. */
    private boolean endsHere(Slot slot) {
        window.fill();
        boolean blank = false;
        for (int at = window.at; at < window.at + Window.LONGEST_PIECE; at += Escaper.bytesOf(window.codePoint(at))) {
            int c = window.codePoint(at);
            if (c == Window.END || Blanks.isLineEnd(c)) {
                return true;
            }
            blank |= Blanks.isSpace(c);
            if (!Blanks.isSpace(c) && !Blanks.isInvisible(c)) {
                break;
            }
        }
        return blank && !slot.allows[' '];
    }

    private void refuseLetter(Slot slot, Range allowed) {
        int c = window.codePoint(window.at);
        String found = c == Escaper.MALFORMED
                ? "byte " + Escaper.hex(window.bytes[window.at]) + ", not UTF-8,"
                : "\"" + Escaper.text(Character.toString(c)) + "\"" + (c > 0x7F ? " (" + Escaper.unicode(c) + ")" : "");
        boolean otherCase = c >= 0 && c < 0x80 && Character.isLetter(c) && slot.allows[c ^ 0x20];
        String message = subject(slot) + " has " + found + " as " + noun(slot) + " " + (slot.textLength + 1)
                + ", allowed \"" + Alphabets.shown(Slot.letters(slot.kind)) + "\"";
        String advice = otherCase ? "Change its letter case." : adviceOn(c);
        findings.nonNumber(window.place(), message, advice, slot.variable, null);
        for (long passed = 0; !endsHere(slot); passed++) {
            if (passed > Math.min(allowed.max(), ValueReader.MOST_ITEMS) + Window.LONGEST_PIECE) {
                throw findings.fatal(window.place(), message, advice, slot.variable, null);
            }
            window.advance();
        }
    }

    private static String adviceOn(int c) {
        if (c >= 0xFF01 && c <= 0xFF5E) {
            return LayoutError.FULL_WIDTH_LETTER.advice + ".";
        }
        return Blanks.isSpace(c) ? "Type an ordinary space, or delete it." : "Change or delete it.";
    }

    private String subject(Slot slot) {
        return slot.kind instanceof Kind.Grid
                ? "row " + (requireNonNull(source.input.run).index + 1)
                : slot.variable.name();
    }

    private static String noun(Slot slot) {
        return slot.kind instanceof Kind.Grid ? "cell" : slot.kind instanceof Kind.Digits ? "digit" : "letter";
    }

    private static String wanted(Slot slot, Range allowed) {
        if (allowed.min() < allowed.max()) {
            return "allowed " + allowed;
        }
        return (slot.top != null && slot.top.equals(slot.floor) ? slot.top + " is " : "but must have ") + allowed.max();
    }
}
