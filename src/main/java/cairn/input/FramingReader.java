package cairn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.OptionalLong;

/** Reads the parts of a file outside its cases: the case count, the closing line and the end of the file. */
final class FramingReader {
    private final TextValueSource source;
    private final InputBuffer buffer;
    private final ErrorCollector errors;
    private final WhitespaceReader whitespace;
    private final Framing framing;
    private final Range allowedCases;
    private final String closingLine;
    private final String[] closingTokens;

    /** True if some value may be empty or start with a space. The first case shows whether cases start with one. */
    private boolean anyMayLookBlank;

    private boolean anyMayBeEmpty;

    /** True if a word may contain zeros, so that the token 00 need not mean 0. */
    private boolean zerosAreText;

    private boolean integersOnly = true;

    /** True if a token 0 ends the file whatever follows it. Any other closing line must match a whole line. */
    private final boolean endsAtZero;

    private int declaredCases = 1;

    FramingReader(TextValueSource source, Format<?> format, Range allowedCases) {
        this.source = source;
        this.buffer = source.buffer;
        this.errors = source.errors;
        this.whitespace = source.whitespace;
        this.framing = format.framing();
        this.allowedCases = allowedCases;
        this.closingLine = format.closingLine();
        this.closingTokens = closingLine.split(" ", -1);
        for (Slot slot : source.input.slots.all) {
            anyMayLookBlank |= slot.endsItsLine && (slot.min == 0 || slot.kind instanceof Kind.Grid);
            anyMayBeEmpty |= slot.endsItsLine && slot.min == 0;
            zerosAreText |= Slot.alphabetOf(slot.kind).contains("0") && !(slot.kind instanceof Kind.Digits);
            integersOnly &= slot.isInteger;
        }
        this.endsAtZero = closingLine.equals("0") && !zerosAreText;
    }

    /** Returns the case count at the start of a counted file, and 1 for any other framing. */
    int readHeader() {
        if (new String(buffer.bytes, 0, 4, ISO_8859_1).equals("PK\3\4")) {
            String advice = "Unpack it, and name one of the files in it.";
            throw errors.fatal(buffer.position(), "the file is a zip, not one input", advice, null, null);
        }
        if (!skipToCase(0)) {
            String message = buffer.offset() == 0 ? "the file is empty" : "the file contains only whitespace";
            throw errors.fatal(buffer.position(), message, "Check that this is the right file.", null, null);
        }
        if (framing == Framing.COUNTED) {
            declaredCases = source.input.count(Variable.T);
            source.input.endLine();
        }
        return declaredCases;
    }

    /** True if another case follows the first {@code cases}. Otherwise this reads to the end of the file. */
    boolean caseFollows(int cases) {
        errors.setCaseNumber(0);
        if (framing == Framing.ENDED_BY_ZERO) {
            return caseFollowsUncounted(cases);
        }
        if (cases == declaredCases) {
            return requireEnd("data after the last case", "Delete it, or correct the counts.");
        }
        if (!startsWithDigit() && !skipToCase(cases)) {
            String message = "the file ends after " + cases + " of " + declaredCases + " cases";
            throw errors.countMismatch(buffer.position(), message, ErrorCollector.CUT_SHORT, Variable.T, null);
        }
        return true;
    }

    private boolean caseFollowsUncounted(int cases) {
        if (!endsAtZero || !startsWithDigit()) {
            boolean more = skipToCase(cases);
            if (!more && !closingLine.isEmpty()) {
                String message = "the closing " + closingLine + " is missing: the file may be cut short";
                String advice = "The file may be cut short. If it is whole, add a last line " + closingLine + ".";
                throw errors.countMismatch(buffer.position(), message, advice, null, null);
            }
            if (!more || isClosingLine()) {
                if (cases < allowedCases.min()) {
                    throw wrongCaseCount(Phrases.count(cases, "case"));
                }
                return more ? endAfterClosingLine() : requireEnd("", "");
            }
            // A token that is not a number is not an extra case either, so let the format report it.
            if (endsAtZero && integersOnly && cases == allowedCases.max() && !new Token(buffer).isInteger()) {
                return true;
            }
        }
        if (cases == allowedCases.max()) {
            throw wrongCaseCount("more than " + Phrases.count(cases, "case"));
        }
        return true;
    }

    /** Skips to the start of the case after the first {@code cases}. Returns false if the file ends first. */
    private boolean skipToCase(int cases) {
        buffer.fill();
        if (!(cases == 0 ? anyMayLookBlank : source.casesStartBlank())) {
            return whitespace.skipEmptyLines();
        }
        return anyMayBeEmpty ? buffer.peek() != InputBuffer.END : whitespace.skipBareLineEnds();
    }

    /** True if the next case might start like the closing line once its layout is normalized. */
    boolean mayStartLikeClosingLine(int cases) {
        if (framing != Framing.ENDED_BY_ZERO || closingLine.isEmpty() || (endsAtZero && startsWithDigit())) {
            return false;
        }
        int start = buffer.index();
        buffer.moveTo(whitespace.endOfWhitespace());
        String first = new Token(buffer).ascii();
        boolean hidden = cases == 0 || buffer.index() - start >= InputBuffer.MAX_LOOKAHEAD;
        buffer.moveTo(start);
        return first.equals(closingTokens[0])
                || (first.isEmpty() && hidden)
                || (RealReader.isDecimal(first)
                        && RealReader.isDecimal(closingTokens[0])
                        && new BigDecimal(first).compareTo(new BigDecimal(closingTokens[0])) == 0);
    }

    void requireNotClosingLine(CaseValues oneCase, Position start) {
        if (!errors.badValueInThisCase() && oneCase.startsWithLine(closingLine)) {
            String message = "a case starts like the closing line " + closingLine;
            String advice = "If the file ends here, put the " + closingLine + " on a line of its own.";
            throw errors.fatal(start, message, advice, null, null);
        }
    }

    private boolean isClosingLine() {
        int start = buffer.index();
        boolean same = !closingLine.isEmpty();
        for (int i = 0; same && i < closingTokens.length; i++) {
            buffer.moveTo(whitespace.endOfWhitespace());
            Token token = new Token(buffer);
            OptionalLong number = token.isInteger() && !zerosAreText ? token.value() : OptionalLong.empty();
            same = token.ascii().equals(closingTokens[i])
                    || (number.isPresent() && Long.toString(number.getAsLong()).equals(closingTokens[i]));
            buffer.moveTo(token.end());
        }
        int next = buffer.codePoint(whitespace.endOfWhitespace());
        buffer.moveTo(start);
        return same && (endsAtZero || next == InputBuffer.END || WhitespaceReader.isLineEnd(next));
    }

    private boolean endAfterClosingLine() {
        for (int i = 0; i < closingTokens.length; i++) {
            whitespace.skipInLine(i > 0);
            Token token = new Token(buffer);
            String written = new String(buffer.bytes, buffer.index(), token.end() - buffer.index(), ISO_8859_1);
            if (token.isInteger() && !written.equals(closingTokens[i])) {
                token.consumeNumber(errors, true);
            } else {
                token.consumeWord(errors);
            }
        }
        if (!whitespace.skipInLine(true) && !whitespace.skipLineEnd()) {
            errors.layout(LayoutError.NO_FINAL_LINE_END);
        }
        String advice = "Delete it, or move the " + closingLine + " to the end. A count may also be too low.";
        return requireEnd("data after the closing " + closingLine, advice);
    }

    /** The fast check for the usual start of a case. */
    private boolean startsWithDigit() {
        byte next = buffer.peekByte();
        return next >= '1' && next <= '9' && buffer.available() >= InputBuffer.NUMBER_BYTES;
    }

    private ErrorCollector.Stop wrongCaseCount(String count) {
        String message = "the file has " + count + ", allowed " + allowedCases;
        String advice = "Change the number of cases. " + CaseInput.OTHER_LIMITS;
        return errors.countMismatch(buffer.position(), message, advice, Variable.T, allowedCases);
    }

    private boolean requireEnd(String surplus, String advice) {
        if (whitespace.skipEmptyLines()) {
            String message = surplus + ": " + new Token(buffer).escaped();
            throw errors.countMismatch(buffer.position(), message, advice, null, null);
        }
        source.input.checkTotals();
        return false;
    }
}
