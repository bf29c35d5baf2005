package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.input.finding.LayoutError;
import cairn.support.message.ControlFlowException;
import cairn.support.message.Escaper;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one reader of inputs. Each read first tries the bytes as the valid layout would have them. If anything is amiss
 * it starts again from the same place, a character at a time, to name the fault and read through it where it can.
 * This class reads what stands between the values.
 */
final class TextValueSource implements ValueSource {
    final InputBuffer window;
    final ErrorCollector findings;
    final WhitespaceReader blanks;
    final CaseInput input;

    /** The columns that the last value took. */
    private int lastLength;

    private final IntegerReader integers;

    /** Where the case being read starts, and whether a case has started with a value that may look blank. */
    private long caseStart;

    private boolean casesStartBlank;

    private @Nullable WordReader words;

    /** The number of the slot read last, or -1 at the start of a line. */
    private int lastSlot = -1;

    private @Nullable Run lastRun;

    /** By slot number, how many values have been read since the count of their items was. */
    private final long[] itemsRead;

    /** The variables of this case for which the format got a substitute in place of an invalid value. */
    private final Set<Variable> substituted = new HashSet<>();

    TextValueSource(InputBuffer window, ErrorCollector findings, CaseInput input) {
        this.window = window;
        this.findings = findings;
        this.blanks = new WhitespaceReader(window, findings);
        this.input = input;
        this.itemsRead = new long[input.slots.all.length];
        this.integers = new IntegerReader(this);
    }

    void startCase() {
        caseStart = window.offset();
        substituted.clear();
    }

    /** Notes that the next value may be empty or start with a space, which matters if it is the first of its case. */
    void expectBlankValue() {
        casesStartBlank |= window.offset() == caseStart;
    }

    boolean casesStartBlank() {
        return casesStartBlank;
    }

    boolean isMidLine() {
        return lastSlot >= 0;
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        long value;
        boolean empty = false;
        if (slot.isInteger) {
            value = integers.read(slot, min, max, isCount);
        } else if (slot.kind instanceof Kind.Real real) {
            value = RealReader.read(this, slot, real);
        } else if (slot.kind instanceof Kind.Tag tag) {
            value = words().readTag(slot, tag.words(), (int) min, (int) max);
        } else {
            value = words().read(slot, min, max);
            empty = value == 0;
        }
        lastSlot = empty ? lastSlot : slot.index;
        itemsRead[slot.index]++;
        if (isCount || slot.isCount) {
            for (Slot item : input.slots.all) {
                if (slot.variable.equals(item.countedBy)) {
                    itemsRead[item.index] = 0;
                }
            }
        }
        return value;
    }

    /** Created on first use, so that an input of numbers does not load the class. */
    private WordReader words() {
        if (words == null) {
            words = new WordReader(this);
        }
        return words;
    }

    /** The fast path: reads a well-formed integer in range, or reads nothing and returns {@link Long#MIN_VALUE}. */
    long tryInteger(Slot slot, long min, long max) {
        long value = integers.tryRead(min, max);
        if (value != Long.MIN_VALUE) {
            lastSlot = slot.index;
            itemsRead[lastSlot]++;
        }
        return value;
    }

    /** Where the next value starts if the layout is valid up to it, and otherwise -1. */
    int startOfValue() {
        return !isMidLine() ? window.index() : window.peekByte() == ' ' ? window.index() + 1 : -1;
    }

    /** Moves past the well-formed value that lies between two indices of the buffer. */
    void consume(int start, int end) {
        lastLength = end - start;
        window.moveTo(end);
    }

    /** Notes how many columns a value took that the slow path has just read. */
    void setLastLength(long columns) {
        lastLength = (int) columns;
    }

    /** Skips a well-formed line of simple words and reals, within their latest bounds, or reads nothing and returns false. */
    boolean skipValidLine(Slot[] line) {
        window.fill();
        byte[] bytes = window.bytes;
        int at = window.index();
        for (int i = 0; i < line.length; i++) {
            Slot slot = line[i];
            at = slot.kind instanceof Kind.Real real
                    ? RealReader.skipFast(bytes, at, slot, real.scale())
                    : WordReader.endOfValidWord(bytes, at, slot.inAlphabet, slot.latestMin(), slot.latestMax());
            if (at < 0 || bytes[at++] != (i + 1 < line.length ? ' ' : '\n')) {
                return false;
            }
        }
        for (Slot slot : line) {
            itemsRead[slot.index]++;
        }
        window.moveTo(at);
        window.startLine();
        return true;
    }

    @Override
    public void begin(Run run) {
        if (findings.anyBadValue() && isSubstituted(run.count)) {
            throw findings.stopOutOfSync();
        }
        lastRun = run;
    }

    /** What the format gets in place of a refused value. */
    long substitute(Slot slot, long value) {
        substituted.add(slot.variable);
        return slot.range.clamp(value);
    }

    private boolean isSubstituted(@Nullable Variable variable) {
        if (variable != null && variable.kind() instanceof Kind.Computed computed) {
            return isSubstituted(computed.left()) || isSubstituted(computed.right());
        }
        return substituted.contains(variable);
    }

    /** A spec may have chosen the rest of its line by a stand-in, and then the line's shape is no further fault. */
    private void wrongLineLength(LayoutError kind, Position place, String detail, boolean suspect) {
        boolean inSpec = isMidLine() && input.slots.all[lastSlot].isDeclaredInSpec();
        findings.stopIfBadTokenOnThisLine();
        if (inSpec && findings.badValueOnThisLine()) {
            throw findings.stopOutOfSync();
        }
        findings.wrongLineLength(kind, place, detail, suspect);
    }

    @Override
    public void endLine() {
        if (window.peekByte() == '\n') {
            window.moveTo(window.index() + 1);
            window.startLine();
        } else {
            readLineEndSlowly();
        }
        lastSlot = -1;
    }

    @Override
    public void broken(String rule, String advice) {
        // After a bad value the format was handed a stand-in, which proves nothing.
        if (!findings.badValueInThisCase()) {
            findings.badValue(positionOfLastValue(), Escaper.text(rule), advice, null, null);
        }
    }

    @Override
    public void unmet(String promise) {
        broken("the rule \"" + promise + "\" is broken", CaseInput.MEET_THE_RULE);
    }

    @Override
    public void brokenAtLetter(int letter, String rule, String advice) {
        lastLength -= letter;
        broken(rule, advice);
        lastLength += letter;
    }

    @Override
    public long line() {
        return window.line();
    }

    @Override
    public void brokenIn(long line, String quoted, String rule, String advice) {
        if (!findings.badValueInThisCase()) {
            findings.badValueInEarlierLine(line, quoted, rule, advice);
        }
    }

    @Override
    public ControlFlowException exceeded(Variable variable, @Nullable Range allowed, String message, String advice) {
        return findings.countMismatch(positionOfLastValue(), message, advice, variable, allowed);
    }

    /** Whether a bound of this slot may have come from a bad value, which would turn one fault into two. */
    boolean hasUnreliableBounds(Slot slot) {
        return findings.anyBadValue()
                && (findings.badValueOnThisLine()
                        || (slot.hasComputedBounds() && findings.badValueInThisCase())
                        || isSubstituted(slot.links.floorVariable)
                        || isSubstituted(slot.links.ceilingVariable));
    }

    /** Goes on to the slot's token, through whatever stands before it. */
    void skipToToken(Slot slot) {
        if (isMidLine()) {
            if (blanks.skipInLine(true)) {
                return;
            }
            if (window.peek() != InputBuffer.END) {
                wrongLineLength(LayoutError.LINE_ENDS_EARLY, window.position(), " " + describeMissing(slot), isItem(slot));
                blanks.skipLineEnd();
            }
        }
        if (!blanks.skipEmptyLines()) {
            throw endsEarly(slot);
        }
    }

    ErrorCollector.Stop endsEarly(Slot slot) {
        return findings.endsEarly(describeMissing(slot), slot.variable, isItem(slot));
    }

    /** True if the slot's value belongs to one of a counted number of items. */
    private boolean isItem(Slot slot) {
        return input.run() != null || input.slots.find(slot.countedBy) != null;
    }

    /** Says that a value is missing, as in "case 1 has 2 of 3 piles". */
    private String describeMissing(Slot slot) {
        Run run = input.run();
        Slot count = input.slots.find(slot.countedBy);
        String progress = run != null
                ? run.progress() + run.reason()
                : count != null
                        ? itemsRead[slot.index] + " of " + count.latest() + " "
                                + count.variable.items().orElseThrow()
                        : "";
        return (progress.isEmpty() ? "" : "case " + findings.caseNumber() + " has " + progress + ", ") + "expected "
                + slot.variable;
    }

    private void readLineEndSlowly() {
        Position place = window.position();
        if (blanks.skipInLine(isMidLine())) {
            Slot slot = isMidLine() ? input.slots.all[lastSlot] : null;
            String reason = slot == null ? "" : reasonForEnd(slot);
            String detail =
                    (slot == null ? "" : " after " + slot.variable) + ", found " + new Token(window).escaped() + reason;
            // After a whole case in its right shape, a count that runs on is more likely a surplus item than a style.
            boolean suspect = !reason.isEmpty() || input.run() != null || findings.caseNumber() > 1;
            wrongLineLength(LayoutError.LINE_TOO_LONG, place, detail, suspect);
        } else if (!blanks.skipLineEnd()) {
            findings.layout(LayoutError.NO_FINAL_LINE_END);
        }
    }

    private String reasonForEnd(Slot slot) {
        Slot count = input.slots.find(slot.countedBy);
        if (count != null) {
            return " (" + count.variable + " is " + count.latest() + ")";
        }
        return lastRun != null && slot.equals(lastRun.slot) && lastRun.index() == lastRun.length
                ? lastRun.reason()
                : "";
    }

    private Position positionOfLastValue() {
        Position here = window.position();
        return isMidLine()
                ? new Position(here.line(), Math.max(1, here.column() - lastLength), here.offset() - lastLength)
                : window.previousLine();
    }
}
