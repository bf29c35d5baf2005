package cairn.input;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.support.message.ControlFlowException;
import cairn.support.message.Escaper;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads values from the text of an input file. Each read has a fast path that assumes the canonical layout. If that
 * fails, a slow path reads the same bytes a character at a time, reports the error, and recovers where it can. This
 * class handles the separators and line ends, and leaves the tokens to one reader for each kind of value.
 */
final class TextValueSource implements ValueSource {
    final InputBuffer buffer;
    final ErrorCollector errors;
    final WhitespaceReader whitespace;
    final CaseInput input;

    /** The byte offset at which the current case starts. */
    private long caseStart;

    /** True once a case has started with a value that may be empty or start with a space. */
    private boolean casesStartBlank;

    /** Created on first use, so that an input of numbers does not load the class. */
    private @Nullable WordReader words;

    /** The index of the slot read last, or -1 at the start of a line. */
    private int lastSlot = -1;

    private @Nullable ItemCursor lastRun;

    /** For each slot index, how many values have been read since the count of their items was. */
    private final long[] itemsRead;

    /** The variables of this case for which the format got a substitute in place of an invalid value. */
    private final Set<Variable> substituted = new HashSet<>();

    TextValueSource(InputBuffer buffer, ErrorCollector errors, CaseInput input) {
        this.buffer = buffer;
        this.errors = errors;
        this.whitespace = new WhitespaceReader(buffer, errors);
        this.input = input;
        this.itemsRead = new long[input.slots.all.length];
    }

    void startCase() {
        caseStart = buffer.offset();
        substituted.clear();
    }

    /** Notes that the next value may be empty or start with a space, which matters if it is the first of its case. */
    void expectBlankValue() {
        casesStartBlank |= buffer.offset() == caseStart;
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
        if (slot.isInteger) {
            value = IntegerReader.tryRead(buffer, min, max, isMidLine());
            value = value != Long.MIN_VALUE ? value : IntegerReader.readSlowly(this, slot, min, max, isCount);
        } else if (slot.kind instanceof Kind.Real real) {
            value = RealReader.read(this, slot, real);
        } else {
            words = words == null ? new WordReader(this) : words;
            value = words.read(slot, min, max);
        }
        lastSlot = value == 0 && slot.isText() ? lastSlot : slot.index;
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

    /** The fast path: reads a well-formed integer in range, or reads nothing and returns {@link Long#MIN_VALUE}. */
    long tryInteger(Slot slot, long min, long max) {
        long value = IntegerReader.tryRead(buffer, min, max, isMidLine());
        if (value != Long.MIN_VALUE) {
            lastSlot = slot.index;
            itemsRead[lastSlot]++;
        }
        return value;
    }

    /** Skips up to {@code most} further valid integers of a row, with their latest bounds. Returns how many. */
    int skipValidIntegers(Slot slot, int most) {
        long min = slot.latestMin();
        long max = slot.latestMax();
        int skipped = 0;
        for (; skipped < most; skipped++) {
            long value = IntegerReader.tryRead(buffer, min, max, true);
            if (value == Long.MIN_VALUE) {
                break;
            }
            slot.setLatest(value);
        }
        itemsRead[slot.index] += skipped;
        return skipped;
    }

    /** The buffer index of the next value, or -1 if the expected space does not come first. */
    int startOfValue() {
        return buffer.startOfValue(isMidLine());
    }

    /** Skips up to {@code most} valid lines of simple words and reals, with their latest bounds. Returns how many. */
    int skipValidLines(Slot[] line, int most) {
        int skipped = 0;
        while (skipped < most && skipValidLine(line)) {
            skipped++;
        }
        for (Slot slot : line) {
            itemsRead[slot.index] += skipped;
        }
        return skipped;
    }

    private boolean skipValidLine(Slot[] line) {
        buffer.fill();
        byte[] bytes = buffer.bytes;
        int at = buffer.index();
        for (int i = 0; i < line.length; i++) {
            Slot slot = line[i];
            at = slot.kind instanceof Kind.Real real
                    ? RealReader.skipFast(bytes, at, slot, real.scale())
                    : WordReader.endOfValidWord(bytes, at, slot.inAlphabet, slot.latestMin(), slot.latestMax());
            if (at < 0 || bytes[at++] != (i + 1 < line.length ? ' ' : '\n')) {
                return false;
            }
        }
        buffer.startLine(at);
        return true;
    }

    @Override
    public void beginRun(ItemCursor run) {
        if (errors.anyBadValue() && isSubstituted(run.count)) {
            throw errors.stopOutOfSync();
        }
        lastRun = run;
    }

    /** Returns the in-range value that the format gets in place of an invalid one. */
    long substitute(Slot slot, long value) {
        substituted.add(slot.variable);
        return slot.range.clamp(value);
    }

    private boolean isSubstituted(@Nullable Variable variable) {
        return Formula.operands(variable).stream().anyMatch(substituted::contains);
    }

    /**
     * Reports a line with too few or too many values. If a spec may have chosen the rest of the line from a substituted
     * value, that is no separate error, and reading stops.
     */
    private void wrongLineLength(LayoutError kind, Position position, String detail, boolean suspect) {
        boolean inSpec = isMidLine() && input.slots.all[lastSlot].isDeclaredInSpec();
        errors.stopIfBadTokenOnThisLine();
        if (inSpec && errors.badValueOnThisLine()) {
            throw errors.stopOutOfSync();
        }
        errors.wrongLineLength(kind, position, detail, suspect);
    }

    @Override
    public void endLine() {
        if (buffer.peekByte() == '\n') {
            buffer.startLine(buffer.index() + 1);
        } else {
            readLineEndSlowly();
        }
        lastSlot = -1;
    }

    @Override
    public void reportBrokenRequirement(String promise) {
        reportBrokenRule("the rule \"" + promise + "\" is broken", CaseInput.MEET_THE_RULE);
    }

    @Override
    public void reportAtCharacter(int index, String rule, String advice) {
        // After an invalid value the format got a substitute, so a broken rule proves nothing.
        if (!errors.badValueInThisCase()) {
            errors.badValue(positionOfLastValue(index), Escaper.text(rule), advice, null, null);
        }
    }

    @Override
    public long line() {
        return buffer.line();
    }

    @Override
    public void reportAtLine(long line, String quoted, String rule, String advice) {
        if (!errors.badValueInThisCase()) {
            errors.badValueInEarlierLine(line, quoted, rule, advice);
        }
    }

    @Override
    public ControlFlowException limitExceeded(
            Variable variable, @Nullable Range allowed, String message, String advice) {
        return errors.countMismatch(positionOfLastValue(0), message, advice, variable, allowed);
    }

    /** True if this slot's bounds may come from a substituted value, which would report one error twice. */
    boolean hasUnreliableBounds(Slot slot) {
        return errors.anyBadValue()
                && (errors.badValueOnThisLine()
                        || (slot.hasComputedBounds() && errors.badValueInThisCase())
                        || isSubstituted(slot.links.floorVariable)
                        || isSubstituted(slot.links.ceilingVariable));
    }

    /** Skips whitespace and line ends up to the slot's token, reporting each as a layout error. */
    void skipToToken(Slot slot) {
        if (isMidLine()) {
            if (whitespace.skipInLine(true)) {
                return;
            }
            if (buffer.peek() != InputBuffer.END) {
                wrongLineLength(
                        LayoutError.LINE_ENDS_EARLY, buffer.position(), " " + describeMissing(slot), isItem(slot));
                whitespace.skipLineEnd();
            }
        }
        if (!whitespace.skipEmptyLines()) {
            throw endsEarly(slot);
        }
    }

    ErrorCollector.Stop endsEarly(Slot slot) {
        return errors.endsEarly(describeMissing(slot), slot.variable, isItem(slot));
    }

    /** True if the slot's value belongs to one of a counted number of items. */
    private boolean isItem(Slot slot) {
        return input.run() != null || input.slots.find(slot.countedBy) != null;
    }

    /** Describes a missing value, as in "case 1 has 2 of 3 piles, expected a". */
    private String describeMissing(Slot slot) {
        ItemCursor run = input.run();
        Slot count = input.slots.find(slot.countedBy);
        String progress = run == null ? "" : run.progress() + run.reason();
        if (run == null && count != null) {
            progress = itemsRead[slot.index] + " of " + count.latest() + " "
                    + count.variable.items().orElseThrow();
        }
        String expected = "expected " + slot.variable;
        return progress.isEmpty() ? expected : "case " + errors.caseNumber() + " has " + progress + ", " + expected;
    }

    private void readLineEndSlowly() {
        Position position = buffer.position();
        if (whitespace.skipInLine(isMidLine())) {
            Slot slot = isMidLine() ? input.slots.all[lastSlot] : null;
            String reason = slot == null ? "" : reasonForEnd(slot);
            String detail =
                    (slot == null ? "" : " after " + slot.variable) + ", found " + new Token(buffer).escaped() + reason;
            // After a whole case in the right layout, a long line is more likely an extra item than a style.
            boolean suspect = !reason.isEmpty() || input.run() != null || errors.caseNumber() > 1;
            wrongLineLength(LayoutError.LINE_TOO_LONG, position, detail, suspect);
        } else if (!whitespace.skipLineEnd()) {
            errors.layout(LayoutError.NO_FINAL_LINE_END);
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

    private Position positionOfLastValue(int character) {
        return isMidLine() ? buffer.positionInLastValue(character) : buffer.previousLine();
    }
}
