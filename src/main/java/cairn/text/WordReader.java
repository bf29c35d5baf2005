package cairn.text;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.io.Visible;
import cairn.io.Words;
import java.util.List;

/** Reads words, lines of text, long integers, rows of grids and tags. No letter is ever taken for another. */
final class WordReader {

    private final ByteSource source;
    private final Window window;
    private final Findings findings;

    WordReader(ByteSource source) {
        this.source = source;
        this.window = source.window;
        this.findings = source.findings;
    }

    /** Returns a word's length, or a tag's position among its words. */
    long read(Slot slot, long min, long max) {
        window.fill();
        if (slot.kind instanceof Kind.Tag tag) {
            return tag(slot, tag.words(), min, max);
        }
        slot.textLength = 0;
        if (!reach(slot, min)) {
            return 0;
        }
        Place start = window.place();
        if (slot.kind instanceof Kind.Digits) {
            passPadding();
        }
        boolean doubtful = findings.anyBadValue() && source.hasDoubtfulBounds(slot);
        Range allowed = doubtful ? slot.range : new Range(min, Math.max(min, max));
        long length = letters(slot, allowed);
        source.lastLength = (int) length;
        if (length > CaseInput.MOST_ITEMS || length > allowed.max() + Window.LONGEST_PIECE) {
            String limit = length > allowed.max()
                    ? wanted(slot, allowed)
                    : "cairn reads at most " + Words.grouped(CaseInput.MOST_ITEMS);
            throw findings.fatal(
                    start,
                    subject(slot) + " has more than "
                            + Words.count(Math.min(allowed.max(), CaseInput.MOST_ITEMS), noun(slot)) + ", " + limit,
                    "Shorten it. " + CaseInput.OTHER_LIMITS,
                    slot.variable,
                    allowed);
        }
        if (!endsHere(slot)) {
            refuseLetter(slot, allowed);
        } else if (!allowed.contains(length)) {
            boolean spaced = length < allowed.min() && window.bytes[window.at] == ' ';
            findings.nonNumber(
                    start,
                    subject(slot) + " has " + Words.count(length, noun(slot)) + ", " + wanted(slot, allowed),
                    spaced
                            ? "Write its " + noun(slot) + "s without spaces between them."
                            : "Correct it, or the length that is given for it.",
                    slot.variable,
                    allowed);
        } else {
            return length;
        }
        return Math.max(1, allowed.min());
    }

    /** Goes to the first letter. Returns false if the word is empty, as it may be. */
    private boolean reach(Slot slot, long min) {
        int first = window.at + (source.isMidLine() ? 1 : 0);
        boolean separated = !source.isMidLine() || window.bytes[window.at] == ' ';
        boolean isCell = slot.kind instanceof Kind.Grid;
        if (separated && slot.allows[window.bytes[first] & 0xFF] && (isCell || window.bytes[first] != ' ')) {
            window.at = first;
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

    private void passPadding() {
        if (window.bytes[window.at] == '+' && Character.isDigit(window.bytes[window.at + 1])) {
            findings.layout(Layout.PLUS_SIGN);
            window.at++;
        }
        for (int zeros = 0;
                zeros < Window.LONGEST_PIECE
                        && window.bytes[window.at] == '0'
                        && Character.isDigit(window.bytes[window.at + 1]);
                zeros++) {
            findings.layout(Layout.LEADING_ZERO);
            window.at++;
        }
    }

    /** Passes letters, but gives up soon after there are too many. Spaces at the end of a line of text are layout. */
    private long letters(Slot slot, Range allowed) {
        long most = Math.min(allowed.max(), CaseInput.MOST_ITEMS - Window.LONGEST_PIECE) + Window.LONGEST_PIECE;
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
            findings.layout(Layout.TRAILING_SPACE);
            while (slot.textLength > keep && slot.text[slot.textLength - 1] == ' ') {
                slot.textLength--;
            }
        }
        return slot.textLength;
    }

    /** Whether the word ends here. One that takes the rest of its line ends only where nothing but blanks follows. */
    private boolean endsHere(Slot slot) {
        window.fill();
        boolean blank = false;
        for (int at = window.at; at < window.at + Window.LONGEST_PIECE; at += Visible.bytesOf(window.codePoint(at))) {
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
        String found = c == Visible.MALFORMED
                ? "byte " + Visible.hex(window.bytes[window.at]) + ", not UTF-8,"
                : "\"" + Visible.text(Character.toString(c)) + "\"" + (c > 0x7F ? " (" + Visible.unicode(c) + ")" : "");
        boolean otherCase = c >= 0 && c < 0x80 && Character.isLetter(c) && slot.allows[c ^ 0x20];
        String message = subject(slot) + " has " + found + " as " + noun(slot) + " " + (slot.textLength + 1)
                + ", allowed \"" + Alphabets.shown(Slot.letters(slot.kind)) + "\"";
        String advice = otherCase
                ? "Change its letter case."
                : c >= 0xFF01 && c <= 0xFF5E ? "Switch the input method to half-width." : "Change or delete it.";
        findings.nonNumber(window.place(), message, advice, slot.variable, null);
        for (long passed = 0; !endsHere(slot); passed++) {
            if (passed > Math.min(allowed.max(), CaseInput.MOST_ITEMS) + Window.LONGEST_PIECE) {
                throw findings.fatal(window.place(), message, advice, slot.variable, null);
            }
            window.advance();
        }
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

    /** What follows a tag depends on it, so a wrong one ends the reading. */
    private long tag(Slot slot, List<String> words, long min, long max) {
        int first = window.at + (source.isMidLine() ? 1 : 0);
        for (int i = (int) min; i <= max && (first == window.at || window.bytes[window.at] == ' '); i++) {
            String word = words.get(i);
            int same = 0;
            while (same < word.length() && window.bytes[first + same] == word.charAt(same)) {
                same++;
            }
            if (same == word.length() && NumberReader.endsToken(window.bytes[first + same])) {
                window.at = first + same;
                source.lastLength = same;
                return i;
            }
        }
        source.reachToken(slot);
        Token token = new Token(window);
        List<String> choices = words.subList((int) min, (int) max + 1);
        if (!choices.contains(token.shown()) && !choices.contains(token.plain())) {
            boolean otherCase = choices.stream().anyMatch(token.plain()::equalsIgnoreCase);
            throw findings.miscount(
                    window.place(),
                    slot.variable + " is \"" + token.shown() + "\", allowed " + String.join(", ", choices),
                    otherCase ? "Change its letter case." : "Correct it, or the count of the items before it.",
                    slot.variable,
                    null);
        }
        source.lastLength = token.plain().length();
        token.passFolded(findings);
        return words.indexOf(token.plain());
    }
}
