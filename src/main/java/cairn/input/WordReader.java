package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.pattern.Alphabet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads words, tags, lines of text, big integers and grid rows. Only a tag's characters are normalized. */
final class WordReader {
    private final TextValueSource source;
    private final InputBuffer buffer;
    private final ErrorCollector errors;

    /** The last grid with a row of the wrong length. Further rows of that same length are not reported again. */
    private @Nullable ItemCursor wrongWidthGrid;

    private long wrongWidth;

    WordReader(TextValueSource source) {
        this.source = source;
        this.buffer = source.buffer;
        this.errors = source.errors;
    }

    /** Reads a word into the slot and returns its length, or reads a tag and returns its index. */
    long read(Slot slot, long min, long max) {
        buffer.fill();
        if (slot.kind instanceof Kind.Tag tag) {
            return readTag(slot, tag.words(), (int) min, (int) max);
        }
        slot.truncateText(0);
        int start = slot.isSimpleWord ? source.startOfValue() : -1;
        int end = start < 0 ? -1 : endOfValidWord(buffer.bytes, start, slot.inAlphabet, min, max);
        if (end < 0) {
            return readSlowly(slot, min, max);
        }
        slot.append(buffer.bytes, start, end - start);
        buffer.consume(start, end);
        return slot.textLength();
    }

    private int readTag(Slot slot, List<String> words, int min, int max) {
        int start = source.startOfValue();
        for (int i = min; i <= max && start >= 0; i++) {
            String word = words.get(i);
            int same = 0;
            while (same < word.length() && buffer.bytes[start + same] == word.charAt(same)) {
                same++;
            }
            if (same == word.length() && IntegerReader.endsToken(buffer.bytes[start + same])) {
                buffer.consume(start, start + same);
                return i;
            }
        }
        return min + readTagSlowly(slot, words.subList(min, max + 1));
    }

    /** What follows a tag depends on the tag, so an unknown one is fatal. */
    private int readTagSlowly(Slot slot, List<String> choices) {
        source.skipToToken(slot);
        Token token = new Token(buffer);
        if (!choices.contains(token.ascii())) {
            boolean otherCase = choices.stream().anyMatch(token.ascii()::equalsIgnoreCase);
            String message = slot.variable + " is \"" + token.escaped() + "\", allowed " + String.join(", ", choices);
            String advice = otherCase ? "Change its letter case." : "Correct it, or the count of the items before it.";
            throw errors.countMismatch(buffer.position(), message, advice, slot.variable, null);
        }
        token.consumeWord(errors);
        return choices.indexOf(token.ascii());
    }

    /** The end index of the valid word at {@code start}, or -1 if there is none. */
    static int endOfValidWord(byte[] bytes, int start, boolean[] inAlphabet, long min, long max) {
        int end = start;
        while (inAlphabet[bytes[end] & 0xFF]) {
            end++;
        }
        return end - start >= min && end - start <= max && IntegerReader.endsToken(bytes[end]) ? end : -1;
    }

    private long readSlowly(Slot slot, long min, long max) {
        if (!skipToWord(slot, min)) {
            if (max < 0 && !source.hasUnreliableBounds(slot)) {
                reportEmptyRange(slot, buffer.position(), min, max);
            }
            return 0;
        }
        Position start = buffer.position();
        if (slot.kind instanceof Kind.Digits) {
            skipSignAndZeros(slot);
        }
        boolean unreliable = source.hasUnreliableBounds(slot);
        Range allowed = unreliable ? slot.range : new Range(min, Math.max(min, max));
        long length = readCharacters(slot, allowed);
        buffer.setLastWidth(length);
        if (length > ValueReader.MAX_ITEMS || length > allowed.max() + InputBuffer.MAX_LOOKAHEAD) {
            String limit = length > allowed.max()
                    ? expectedLength(slot, allowed)
                    : "cairn reads at most " + Phrases.grouped(ValueReader.MAX_ITEMS);
            String most = Phrases.count(Math.min(allowed.max(), ValueReader.MAX_ITEMS), noun(slot));
            String message = subject(slot) + " has more than " + most + ", " + limit;
            throw errors.fatal(start, message, "Shorten it. " + CaseInput.OTHER_LIMITS, slot.variable, allowed);
        }
        if (!endsHere(slot)) {
            reportCharacter(slot, allowed);
        } else if (!allowed.contains(length) && (slot.pattern == null || slot.pattern.matches(slot.token()))) {
            // A token that also breaks its pattern is left to the pattern check, whose message says more.
            reportLength(slot, start, allowed);
        } else if (max < min && !unreliable) {
            reportEmptyRange(slot, start, min, max);
        } else {
            return length;
        }
        return source.substitute(slot, Math.max(1, allowed.min()));
    }

    private void reportEmptyRange(Slot slot, Position start, long min, long max) {
        String message =
                subject(slot) + " must have at least " + min + " and at most " + Phrases.count(max, noun(slot));
        errors.badValue(start, message, "Correct the length that is given for it.", slot.variable, null);
    }

    private void reportLength(Slot slot, Position start, Range allowed) {
        if (slot.kind instanceof Kind.Grid) {
            if (slot.textLength() == wrongWidth && Objects.equals(source.input.run(), wrongWidthGrid)) {
                return;
            }
            wrongWidthGrid = source.input.run();
            wrongWidth = slot.textLength();
        }
        boolean spaced = slot.textLength() < allowed.min()
                && buffer.peekByte() == ' '
                && slot.inAlphabet[buffer.bytes[buffer.index() + 1] & 0xFF];
        String found = subject(slot) + " has " + Phrases.count(slot.textLength(), noun(slot));
        String advice = spaced
                ? "Write its " + noun(slot) + "s without spaces between them."
                : "Correct it, or the length that is given for it.";
        errors.badToken(start, found + ", " + expectedLength(slot, allowed), advice, slot.variable, allowed);
    }

    /** Skips to the word's first character. Returns false if the word is empty and is allowed to be. */
    private boolean skipToWord(Slot slot, long min) {
        int first = source.startOfValue();
        boolean isCell = slot.kind instanceof Kind.Grid;
        boolean mayLookBlank = min == 0 || (isCell && slot.inAlphabet[' ']);
        if (mayLookBlank) {
            source.expectBlankValue();
        }
        if (first >= 0 && slot.inAlphabet[buffer.bytes[first] & 0xFF] && (isCell || buffer.bytes[first] != ' ')) {
            buffer.moveTo(first);
            return true;
        }
        return skipToWordSlowly(slot, min, mayLookBlank);
    }

    private boolean skipToWordSlowly(Slot slot, long min, boolean mayLookBlank) {
        if (min <= 0) {
            if (!source.isMidLine() && buffer.peek() == InputBuffer.END && source.input.run() != null) {
                throw source.endsEarly(slot);
            }
            return source.whitespace.skipInLine(source.isMidLine());
        }
        if (!mayLookBlank || source.isMidLine()) {
            source.skipToToken(slot);
        } else if (!source.whitespace.skipBareLineEnds()) {
            throw source.endsEarly(slot);
        }
        return true;
    }

    private void skipSignAndZeros(Slot slot) {
        if (buffer.peekByte() == '+' && Character.isDigit(buffer.bytes[buffer.index() + 1])) {
            errors.layout(LayoutError.PLUS_SIGN);
            buffer.advance();
        }
        int zeros = 0;
        while (buffer.bytes[buffer.index() + zeros] == '0'
                && Character.isDigit(buffer.bytes[buffer.index() + zeros + 1])) {
            if (++zeros > InputBuffer.MAX_LOOKAHEAD) {
                String message = slot.variable + " has more than " + InputBuffer.MAX_LOOKAHEAD + " leading zeros";
                throw errors.fatal(buffer.position(), message, "Delete them.", slot.variable, null);
            }
        }
        if (zeros > 0) {
            errors.layout(LayoutError.LEADING_ZERO);
            buffer.moveTo(buffer.index() + zeros);
        }
    }

    /** Reads the word, stopping soon after it is too long. Trailing spaces are left as a layout error. */
    private long readCharacters(Slot slot, Range allowed) {
        long most =
                Math.min(allowed.max(), ValueReader.MAX_ITEMS - InputBuffer.MAX_LOOKAHEAD) + InputBuffer.MAX_LOOKAHEAD;
        int from;
        do {
            buffer.fill();
            from = buffer.index();
            int end = from;
            while (slot.inAlphabet[buffer.bytes[end] & 0xFF]) {
                end++;
            }
            slot.append(buffer.bytes, from, end - from);
            buffer.moveTo(end);
        } while (buffer.index() > from && buffer.available() == 0 && slot.textLength() <= most);
        int keep = slot.kind instanceof Kind.Grid ? (int) allowed.min() : 0;
        if (slot.inAlphabet[' '] && slot.textLength() <= most && endsHere(slot)) {
            while (slot.textLength() > keep && slot.charAt(slot.textLength() - 1) == ' ') {
                // The space is reported when the line end is read.
                slot.truncateText(slot.textLength() - 1);
                buffer.moveTo(Math.max(0, buffer.index() - 1));
            }
        }
        return slot.textLength();
    }

    /** True if the word ends here. One that may contain spaces ends only where the rest of the line is blank. */
    private boolean endsHere(Slot slot) {
        buffer.fill();
        boolean blank = false;
        for (int at = buffer.index(); at < buffer.index() + InputBuffer.MAX_LOOKAHEAD; at = buffer.after(at)) {
            int c = buffer.codePoint(at);
            if (c == InputBuffer.END || WhitespaceReader.isLineEnd(c)) {
                return true;
            }
            blank |= WhitespaceReader.isSpace(c);
            if (!WhitespaceReader.isSpace(c) && !WhitespaceReader.isInvisible(c)) {
                break;
            }
        }
        return blank && !slot.inAlphabet[' '];
    }

    private void reportCharacter(Slot slot, Range allowed) {
        int c = buffer.peek();
        String found = c == InputBuffer.MALFORMED
                ? "byte " + Escaper.hex(buffer.peekByte()) + ", not UTF-8,"
                : "\"" + Escaper.text(Character.toString(c)) + "\"" + (c > 0x7F ? " (" + Escaper.unicode(c) + ")" : "");
        boolean otherCase = c >= 0 && c < 0x80 && Character.isLetter(c) && slot.inAlphabet[c ^ 0x20];
        String message = subject(slot) + " has " + found + " as " + noun(slot) + " " + (slot.textLength() + 1)
                + ", allowed \"" + Alphabet.abbreviate(Slot.alphabetOf(slot.kind)) + "\"";
        String advice = otherCase ? "Change its letter case." : adviceOn(c);
        errors.badToken(buffer.position(), message, advice, slot.variable, null);
        for (long passed = 0; !endsHere(slot); passed++) {
            if (passed > Math.min(allowed.max(), ValueReader.MAX_ITEMS) + InputBuffer.MAX_LOOKAHEAD) {
                throw errors.fatal(buffer.position(), message, advice, slot.variable, null);
            }
            buffer.advance();
        }
    }

    private static String adviceOn(int c) {
        if (Token.isFullWidth(c)) {
            return LayoutError.FULL_WIDTH_CHARACTER.advice + ".";
        }
        return WhitespaceReader.isSpace(c) ? "Type an ordinary space, or delete it." : "Change or delete it.";
    }

    private String subject(Slot slot) {
        return slot.kind instanceof Kind.Grid ? "row " + source.input.itemNumber() : slot.variable.name();
    }

    private static String noun(Slot slot) {
        return slot.kind instanceof Kind.Grid ? "cell" : slot.kind instanceof Kind.Digits ? "digit" : "letter";
    }

    private static String expectedLength(Slot slot, Range allowed) {
        if (allowed.min() < allowed.max()) {
            return "allowed " + allowed;
        }
        Variable length = slot.links.ceilingVariable;
        return (length != null && length.equals(slot.links.floorVariable) ? length + " is " : "but must have ")
                + allowed.max();
    }
}
