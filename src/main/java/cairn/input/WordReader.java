package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.Window.Place;
import cairn.input.finding.LayoutError;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.pattern.Alphabet;
import java.util.List;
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

    /** Reads a word into the slot, and returns its length. */
    long read(Slot slot, long min, long max) {
        window.fill();
        slot.truncateText(0);
        int start = slot.isPlainWord ? source.startOfValue() : -1;
        int end = start < 0 ? -1 : cleanEnd(window.bytes, start, slot.allows, min, max);
        if (end < 0) {
            return careful(slot, min, max);
        }
        slot.append(window.bytes, start, end - start);
        source.pass(start, end);
        return end - start;
    }

    /** Reads one of {@code words}, and returns its index, which is in {@code min..max}. */
    int readTag(Slot slot, List<String> words, int min, int max) {
        window.fill();
        int start = source.startOfValue();
        for (int i = min; i <= max && start >= 0; i++) {
            String word = words.get(i);
            int same = 0;
            while (same < word.length() && window.bytes[start + same] == word.charAt(same)) {
                same++;
            }
            if (same == word.length() && NumberReader.endsToken(window.bytes[start + same])) {
                source.pass(start, start + same);
                return i;
            }
        }
        return min + readTagSlowly(slot, words.subList(min, max + 1));
    }

    /** What follows a tag depends on the tag, so an unknown one is fatal. */
    private int readTagSlowly(Slot slot, List<String> choices) {
        source.reachToken(slot);
        Token token = new Token(window);
        if (!choices.contains(token.plain())) {
            boolean otherCase = choices.stream().anyMatch(token.plain()::equalsIgnoreCase);
            String message = slot.variable + " is \"" + token.shown() + "\", allowed " + String.join(", ", choices);
            String advice = otherCase ? "Change its letter case." : "Correct it, or the count of the items before it.";
            throw findings.miscount(window.place(), message, advice, slot.variable, null);
        }
        source.passed(token.plain().length());
        token.passFolded(findings);
        return choices.indexOf(token.plain());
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
        source.passed(length);
        if (length > ValueReader.MOST_ITEMS || length > allowed.max() + Window.LONGEST_PIECE) {
            String limit = length > allowed.max()
                    ? wanted(slot, allowed)
                    : "cairn reads at most " + Phrases.grouped(ValueReader.MOST_ITEMS);
            String most = Phrases.count(Math.min(allowed.max(), ValueReader.MOST_ITEMS), noun(slot));
            String message = subject(slot) + " has more than " + most + ", " + limit;
            throw findings.fatal(start, message, "Shorten it. " + CaseInput.OTHER_LIMITS, slot.variable, allowed);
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
        String message =
                subject(slot) + " must have at least " + min + " and at most " + Phrases.count(max, noun(slot));
        findings.value(start, message, "Correct the length that is given for it.", slot.variable, null);
    }

    private void refuseLength(Slot slot, Place start, Range allowed) {
        if (slot.kind instanceof Kind.Grid) {
            if (slot.textLength() == misfitLength && Objects.equals(source.input.run(), misfitGrid)) {
                return;
            }
            misfitGrid = source.input.run();
            misfitLength = slot.textLength();
        }
        boolean spaced = slot.textLength() < allowed.min()
                && window.peekByte() == ' '
                && slot.allows[window.bytes[window.index() + 1] & 0xFF];
        String found = subject(slot) + " has " + Phrases.count(slot.textLength(), noun(slot));
        String advice = spaced
                ? "Write its " + noun(slot) + "s without spaces between them."
                : "Correct it, or the length that is given for it.";
        findings.nonNumber(start, found + ", " + wanted(slot, allowed), advice, slot.variable, allowed);
    }

    /** Goes to the first letter. Returns false if the word is empty, as it may be. */
    private boolean reach(Slot slot, long min) {
        int first = source.startOfValue();
        boolean isCell = slot.kind instanceof Kind.Grid;
        boolean mayLookBlank = min == 0 || (isCell && slot.allows[' ']);
        if (mayLookBlank) {
            source.expectBlankValue();
        }
        if (first >= 0 && slot.allows[window.bytes[first] & 0xFF] && (isCell || window.bytes[first] != ' ')) {
            window.moveTo(first);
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
        if (!source.isMidLine() && window.peek() == Window.END && source.input.run() != null) {
            throw source.endsEarly(slot);
        }
        return source.blanks.skipInLine(source.isMidLine());
    }

    private void passPadding(Slot slot) {
        if (window.peekByte() == '+' && Character.isDigit(window.bytes[window.index() + 1])) {
            findings.layout(LayoutError.PLUS_SIGN);
            window.advance();
        }
        int zeros = 0;
        while (window.bytes[window.index() + zeros] == '0'
                && Character.isDigit(window.bytes[window.index() + zeros + 1])) {
            if (++zeros > Window.LONGEST_PIECE) {
                String message = slot.variable + " has more than " + Window.LONGEST_PIECE + " leading zeros";
                throw findings.fatal(window.place(), message, "Delete them.", slot.variable, null);
            }
        }
        if (zeros > 0) {
            findings.layout(LayoutError.LEADING_ZERO);
            window.moveTo(window.index() + zeros);
        }
    }

    /** Passes letters, but gives up soon after there are too many. Spaces at the end of a line of text are layout. */
    private long letters(Slot slot, Range allowed) {
        long most = Math.min(allowed.max(), ValueReader.MOST_ITEMS - Window.LONGEST_PIECE) + Window.LONGEST_PIECE;
        int from;
        do {
            window.fill();
            from = window.index();
            int end = from;
            while (slot.allows[window.bytes[end] & 0xFF]) {
                end++;
            }
            slot.append(window.bytes, from, end - from);
            window.moveTo(end);
        } while (window.index() > from && window.available() == 0 && slot.textLength() <= most);
        int keep = slot.kind instanceof Kind.Grid ? (int) allowed.min() : 0;
        if (slot.textLength() > keep
                && slot.textLength() <= most
                && slot.charAt(slot.textLength() - 1) == ' '
                && endsHere(slot)) {
            int length = slot.textLength();
            while (slot.textLength() > keep && slot.charAt(slot.textLength() - 1) == ' ') {
                slot.truncateText(slot.textLength() - 1);
            }
            // They are named when the line end is read.
            window.moveTo(Math.max(0, window.index() - (length - slot.textLength())));
        }
        return slot.textLength();
    }

    /** Whether the word ends here. One that takes the rest of its line ends only where nothing but blanks follows. */
    private boolean endsHere(Slot slot) {
        window.fill();
        boolean blank = false;
        for (int at = window.index(); at < window.index() + Window.LONGEST_PIECE; at = window.after(at)) {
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
        int c = window.peek();
        String found = c == Window.MALFORMED
                ? "byte " + Escaper.hex(window.peekByte()) + ", not UTF-8,"
                : "\"" + Escaper.text(Character.toString(c)) + "\"" + (c > 0x7F ? " (" + Escaper.unicode(c) + ")" : "");
        boolean otherCase = c >= 0 && c < 0x80 && Character.isLetter(c) && slot.allows[c ^ 0x20];
        String message = subject(slot) + " has " + found + " as " + noun(slot) + " " + (slot.textLength() + 1)
                + ", allowed \"" + Alphabet.abbreviate(Slot.letters(slot.kind)) + "\"";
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
        if (Token.isFullWidth(c)) {
            return LayoutError.FULL_WIDTH_LETTER.advice + ".";
        }
        return Blanks.isSpace(c) ? "Type an ordinary space, or delete it." : "Change or delete it.";
    }

    private String subject(Slot slot) {
        return slot.kind instanceof Kind.Grid ? "row " + source.input.itemNumber() : slot.variable.name();
    }

    private static String noun(Slot slot) {
        return slot.kind instanceof Kind.Grid ? "cell" : slot.kind instanceof Kind.Digits ? "digit" : "letter";
    }

    private static String wanted(Slot slot, Range allowed) {
        if (allowed.min() < allowed.max()) {
            return "allowed " + allowed;
        }
        Variable length = slot.links.top;
        return (length != null && length.equals(slot.links.floor) ? length + " is " : "but must have ") + allowed.max();
    }
}
