package cairn.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.io.JuryException;
import cairn.io.Unmarked;
import cairn.io.Words;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads an input file a case at a time, in constant memory, and validates it on the way. */
public final class CaseReader<C> {
    static final String CUT_SHORT = "The file may be cut short; add what is missing, or correct the count.";

    private final Format<C> format;
    private final Framing framing;
    private final Range allowedCases;
    private final Window window;
    private final Findings findings;
    private final Blanks blanks;
    private final CaseInput input;
    private final String closingLine;

    /** Whether a case may start with an empty line or a space, so that neither can be passed over before it. */
    private final boolean mayStartBlank;

    private @Nullable Tape tape;
    private boolean recording;
    private int declaredCases = 1;
    private int cases;
    private boolean finished;

    /** Starts reading. Like every method here, it may throw {@link UncheckedIOException}. The stream stays open. */
    public CaseReader(InputStream in, Format<C> format, Limits limits) {
        Unmarked text = Uncheck.apply(Unmarked::of, in);
        this.format = format;
        this.framing = format.framing();
        this.allowedCases = limits.of(Variable.T);
        this.window = new Window(text.bytes());
        this.findings = new Findings(window);
        this.blanks = new Blanks(window, findings);
        this.input = new CaseInput(limits, self -> new ByteSource(window, findings, self));
        this.closingLine = format.closingLine();
        boolean blank = false;
        for (Slot slot : input.slots.all) {
            blank |= slot.hasLetters() && (slot.min == 0 || (slot.kind instanceof Kind.Grid && slot.allows[' ']));
        }
        this.mayStartBlank = blank;
        window.fill();
        if (text.encoding().isPresent()) {
            String encoding = text.encoding().get();
            boolean utf8 = encoding.equals("UTF-8");
            findings.layout(utf8 ? Layout.BYTE_ORDER_MARK : Layout.WIDE_ENCODING, utf8 ? "" : " " + encoding);
        }
        try {
            readHeader();
        } catch (Findings.Stop stop) {
            finished = true;
        }
    }

    private void readHeader() {
        if (new String(window.bytes, 0, 4, ISO_8859_1).equals("PK\3\4")) {
            String advice = "Unpack it, and name one of the files in it.";
            throw findings.fatal(window.place(), "the file is a zip, not one input", advice, null, null);
        }
        if (!reachCase()) {
            String message = window.offset() == 0 ? "the file is empty" : "the file is empty but for blanks";
            throw findings.fatal(window.place(), message, "Check that this is the right file.", null, null);
        }
        if (framing == Framing.COUNTED) {
            declaredCases = input.count(Variable.T);
            input.endLine();
        }
    }

    /** Lets a listener hear the values of all cases from here on. */
    public CaseReader<C> heardBy(CaseListener listener) {
        input.listen(listener);
        return this;
    }

    /** Keeps the values of each case from here on, for {@link #tape}. */
    public CaseReader<C> recording() {
        recording = true;
        return this;
    }

    /** The values of the case that {@link #next} returned last. */
    public Tape tape() {
        return requireNonNull(tape);
    }

    /** The same by variable, until the next case is read. */
    public Values values() {
        return new TapeValues(tape(), 0, input.slots);
    }

    /** The number that a counted file starts with. */
    public int declaredCases() {
        return declaredCases;
    }

    /** The number of the case that {@link #next} returned last, from 1. */
    public int caseNumber() {
        return cases;
    }

    /** The next case, or null once the file ends or has a fault worse than layout. Then {@link #finish} tells which. */
    public @Nullable C next() {
        try {
            while (!finished && caseFollows()) {
                findings.caseNumber = cases + 1;
                C c = readCase();
                cases++;
                if (!findings.anyBadValue()) {
                    return c;
                }
            }
        } catch (Findings.Stop stop) {
            finished = true;
        }
        return null;
    }

    private C readCase() {
        tape = recording ? new Tape() : null;
        long start = window.offset();
        try {
            C c = input.read(format, tape);
            if (findings.anyFatal()) {
                // The format has caught what was meant to stop it.
                throw new Findings.Stop();
            }

            if (window.offset() == start && framing == Framing.ENDED_BY_ZERO) {
                throw new JuryException("the format reads nothing, so its cases never end");
            }
            return c;
        } catch (JuryException | OutOfMemoryError failure) {
            // A format may rely on its own rules, so after a broken one, its failure is the file's fault.
            if (findings.badValueInThisCase() || findings.anyFatal()) {
                throw new Findings.Stop();
            }
            throw failure;
        }
    }

    /** The variables that describe the file as far as it is read: the number of cases, and the totals. */
    public Map<Variable, Long> wholeFile() {
        Map<Variable, Long> values = new LinkedHashMap<>();
        if (framing != Framing.ONE_CASE) {
            values.put(Variable.T, (long) cases);
        }
        input.slots.totals.forEach(total -> values.put(total.slot.variable, total.sum));
        return values;
    }

    /** How many bytes have been read. */
    public long offset() {
        return window.offset();
    }

    /** Reads whatever is left, and reports on the whole file. */
    public Report finish() {
        C c = next();
        while (c != null) {
            c = next();
        }
        return findings.report(cases);
    }

    private boolean caseFollows() {
        findings.caseNumber = 0;
        if (framing == Framing.ENDED_BY_ZERO) {
            return caseFollowsBeforeZero();
        }
        if (cases == declaredCases) {
            return end("data after the last case", "Delete it, or correct the counts.");
        }
        if (!startsWithDigit() && !reachCase()) {
            String message = "the file ends after " + cases + " of " + declaredCases + " cases";
            throw findings.miscount(window.place(), message, CUT_SHORT, Variable.T, null);
        }
        return true;
    }

    private boolean caseFollowsBeforeZero() {
        if (!startsWithDigit() || !closingLine.equals("0")) {
            boolean more = reachCase();
            if (!more && !closingLine.isEmpty()) {
                String advice = "The file may be cut short. If it is whole, add a last line " + closingLine + ".";
                throw findings.miscount(
                        window.place(),
                        "the closing " + closingLine + " is missing: the file may be cut short",
                        advice,
                        null,
                        null);
            }
            if (!more || isClosingLine()) {
                if (cases < allowedCases.min()) {
                    throw wrongCaseCount(Words.count(cases, "case"));
                }
                return more ? endAfterClosingLine() : end("", "");
            }
            if (closingLine.equals("0") && cases == allowedCases.max() && !new Token(window).isInteger()) {
                return true;
            }
        }
        if (cases == allowedCases.max()) {
            throw wrongCaseCount("more than " + Words.count(cases, "case"));
        }
        return true;
    }

    /** Goes to where a case would start. Returns false if the file ends first. */
    private boolean reachCase() {
        window.fill();
        return mayStartBlank ? window.codePoint(window.at) != Window.END : blanks.skipEmptyLines();
    }

    /** A 0 ends the file whatever follows it. Any other closing line is a whole line. */
    private boolean isClosingLine() {
        if (closingLine.isEmpty()) {
            return false;
        }
        int start = window.at;
        boolean same = true;
        for (String wanted : closingLine.split(" +", -1)) {
            window.at = blanks.endOfBlanks();
            Token token = new Token(window);
            same = same
                    && (token.plain().equals(wanted)
                            || (token.isInteger()
                                    && token.value().isPresent()
                                    && Long.toString(token.value().getAsLong()).equals(wanted)));
            window.at = same ? token.end() : start;
        }
        int next = window.codePoint(blanks.endOfBlanks());
        window.at = start;
        return same && (closingLine.equals("0") || next == Window.END || Blanks.isLineEnd(next));
    }

    private boolean endAfterClosingLine() {
        int tokens = closingLine.split(" +", -1).length;
        for (int i = 0; i < tokens; i++) {
            blanks.skipInLine(i > 0);
            Token token = new Token(window);
            if (token.isInteger()) {
                token.passNumber(findings, token.isZero(), true);
            } else {
                token.passFolded(findings);
            }
        }
        if (!blanks.skipInLine(true) && !blanks.skipLineEnd()) {
            findings.layout(Layout.NO_FINAL_LINE_END);
        }
        return end(
                "data after the closing " + closingLine,
                "Delete it, or move the " + closingLine + " to the end. A count may also be too low.");
    }

    /** The quick test for the usual start of a case. */
    private boolean startsWithDigit() {
        byte next = window.bytes[window.at];
        return next >= '1' && next <= '9' && window.end - window.at >= Window.NUMBER_BYTES;
    }

    private Findings.Stop wrongCaseCount(String count) {
        String message = "the file has " + count + ", allowed " + allowedCases;
        String advice = "Change the number of cases. " + CaseInput.OTHER_LIMITS;
        return findings.miscount(window.place(), message, advice, Variable.T, allowedCases);
    }

    private boolean end(String surplus, String advice) {
        if (blanks.skipEmptyLines()) {
            throw findings.miscount(window.place(), surplus + ": " + new Token(window).shown(), advice, null, null);
        }
        input.checkTotals();
        finished = true;
        return false;
    }
}
