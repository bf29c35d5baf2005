package cairn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.input.finding.LayoutError;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.OptionalLong;

/** Reads what stands around the cases of a file: their number, or the line that closes them, and its end. */
final class FramingReader {

    private final TextValueSource source;
    private final InputBuffer window;
    private final ErrorCollector findings;
    private final WhitespaceReader blanks;
    private final Framing framing;
    private final Range allowedCases;
    private final String closingLine;
    private final String[] closingTokens;

    /** Whether any value may be empty or start with a space. The first case shows whether cases start with such a one. */
    private boolean anyMayLookBlank;

    private boolean anyMayBeEmpty;

    /** Whether a word may have zeros, so that 00 may be something other than 0. */
    private boolean zerosAreText;

    private boolean integersOnly = true;

    /** Whether a 0 ends the file whatever follows it. Any other closing line is a whole line. */
    private final boolean endsAtZero;

    private int declaredCases = 1;

    FramingReader(TextValueSource source, Format<?> format, Range allowedCases) {
        this.source = source;
        this.window = source.window;
        this.findings = source.findings;
        this.blanks = source.blanks;
        this.framing = format.framing();
        this.allowedCases = allowedCases;
        this.closingLine = format.closingLine();
        this.closingTokens = closingLine.split(" ", -1);
        for (Slot slot : source.input.slots.all) {
            anyMayLookBlank |= slot.endsItsLine && (slot.min == 0 || slot.kind instanceof Kind.Grid);
            anyMayBeEmpty |= slot.endsItsLine && slot.min == 0;
            zerosAreText |= Slot.letters(slot.kind).contains("0") && !(slot.kind instanceof Kind.Digits);
            integersOnly &= slot.isInteger;
        }
        this.endsAtZero = closingLine.equals("0") && !zerosAreText;
    }

    /** Returns the number that a counted file starts with, and 1 for any other. */
    int readHeader() {
        if (new String(window.bytes, 0, 4, ISO_8859_1).equals("PK\3\4")) {
            String advice = "Unpack it, and name one of the files in it.";
            throw findings.fatal(window.position(), "the file is a zip, not one input", advice, null, null);
        }
        if (!skipToCase(0)) {
            String message = window.offset() == 0 ? "the file is empty" : "the file is empty but for blanks";
            throw findings.fatal(window.position(), message, "Check that this is the right file.", null, null);
        }
        if (framing == Framing.COUNTED) {
            declaredCases = source.input.count(Variable.T);
            source.input.endLine();
        }
        return declaredCases;
    }

    /** Whether another case follows so many. If not, the file is read to its end. */
    boolean caseFollows(int cases) {
        findings.setCaseNumber(0);
        if (framing == Framing.ENDED_BY_ZERO) {
            return caseFollowsUncounted(cases);
        }
        if (cases == declaredCases) {
            return requireEnd("data after the last case", "Delete it, or correct the counts.");
        }
        if (!startsWithDigit() && !skipToCase(cases)) {
            String message = "the file ends after " + cases + " of " + declaredCases + " cases";
            throw findings.countMismatch(window.position(), message, ErrorCollector.CUT_SHORT, Variable.T, null);
        }
        return true;
    }

    private boolean caseFollowsUncounted(int cases) {
        if (!endsAtZero || !startsWithDigit()) {
            boolean more = skipToCase(cases);
            if (!more && !closingLine.isEmpty()) {
                String message = "the closing " + closingLine + " is missing: the file may be cut short";
                String advice = "The file may be cut short. If it is whole, add a last line " + closingLine + ".";
                throw findings.countMismatch(window.position(), message, advice, null, null);
            }
            if (!more || isClosingLine()) {
                if (cases < allowedCases.min()) {
                    throw wrongCaseCount(Phrases.count(cases, "case"));
                }
                return more ? endAfterClosingLine() : requireEnd("", "");
            }
            // What is no number is no further case either, and the format will name it.
            if (endsAtZero && integersOnly && cases == allowedCases.max() && !new Token(window).isInteger()) {
                return true;
            }
        }
        if (cases == allowedCases.max()) {
            throw wrongCaseCount("more than " + Phrases.count(cases, "case"));
        }
        return true;
    }

    /** Goes to where a case would start after so many. Returns false if the file ends first. */
    private boolean skipToCase(int cases) {
        window.fill();
        if (!(cases == 0 ? anyMayLookBlank : source.casesStartBlank())) {
            return blanks.skipEmptyLines();
        }
        return anyMayBeEmpty ? window.peek() != InputBuffer.END : blanks.skipBareLineEnds();
    }

    /** Whether the case that follows might start with the closing line, once its layout is repaired. */
    boolean mayStartLikeClosingLine(int cases) {
        if (framing != Framing.ENDED_BY_ZERO || closingLine.isEmpty() || (endsAtZero && startsWithDigit())) {
            return false;
        }
        int start = window.index();
        window.moveTo(blanks.endOfWhitespace());
        String first = new Token(window).ascii();
        boolean hidden = cases == 0 || window.index() - start >= InputBuffer.MAX_LOOKAHEAD;
        window.moveTo(start);
        return first.equals(closingTokens[0])
                || (first.isEmpty() && hidden)
                || (RealReader.isDecimal(first)
                        && RealReader.isDecimal(closingTokens[0])
                        && new BigDecimal(first).compareTo(new BigDecimal(closingTokens[0])) == 0);
    }

    void requireNotClosingLine(CaseValues oneCase, Position start) {
        if (!findings.badValueInThisCase() && oneCase.startsLike(closingLine)) {
            String message = "a case starts like the closing line " + closingLine;
            String advice = "If the file ends here, put the " + closingLine + " on a line of its own.";
            throw findings.fatal(start, message, advice, null, null);
        }
    }

    private boolean isClosingLine() {
        if (closingLine.isEmpty()) {
            return false;
        }
        int start = window.index();
        boolean same = true;
        for (int i = 0; same && i < closingTokens.length; i++) {
            window.moveTo(blanks.endOfWhitespace());
            Token token = new Token(window);
            OptionalLong number = token.isInteger() && !zerosAreText ? token.value() : OptionalLong.empty();
            same = token.ascii().equals(closingTokens[i])
                    || (number.isPresent() && Long.toString(number.getAsLong()).equals(closingTokens[i]));
            window.moveTo(token.end());
        }
        int next = window.codePoint(blanks.endOfWhitespace());
        window.moveTo(start);
        return same && (endsAtZero || next == InputBuffer.END || WhitespaceReader.isLineEnd(next));
    }

    private boolean endAfterClosingLine() {
        for (int i = 0; i < closingTokens.length; i++) {
            blanks.skipInLine(i > 0);
            Token token = new Token(window);
            if (token.isInteger() && !token.escaped().equals(closingTokens[i])) {
                token.consumeNumber(findings, token.isZero(), true);
            } else {
                token.consumeWord(findings);
            }
        }
        if (!blanks.skipInLine(true) && !blanks.skipLineEnd()) {
            findings.layout(LayoutError.NO_FINAL_LINE_END);
        }
        return requireEnd(
                "data after the closing " + closingLine,
                "Delete it, or move the " + closingLine + " to the end. A count may also be too low.");
    }

    /** The quick test for the usual start of a case. */
    private boolean startsWithDigit() {
        byte next = window.peekByte();
        return next >= '1' && next <= '9' && window.available() >= InputBuffer.NUMBER_BYTES;
    }

    private ErrorCollector.Stop wrongCaseCount(String count) {
        String message = "the file has " + count + ", allowed " + allowedCases;
        String advice = "Change the number of cases. " + CaseInput.OTHER_LIMITS;
        return findings.countMismatch(window.position(), message, advice, Variable.T, allowedCases);
    }

    private boolean requireEnd(String surplus, String advice) {
        if (blanks.skipEmptyLines()) {
            throw findings.countMismatch(window.position(), surplus + ": " + new Token(window).escaped(), advice, null, null);
        }
        source.input.checkTotals();
        return false;
    }
}
