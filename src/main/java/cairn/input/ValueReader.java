package cairn.input;

import cairn.api.Kind;
import cairn.api.Variable;
import cairn.support.message.ControlFlowException;
import org.jspecify.annotations.Nullable;

/** Takes each value from its source within its bounds, adds it to the sums, and passes it on to whoever listens. */
final class ValueReader {
    /** A case may be held in memory, so a count or a length has a limit even if the profile's is higher. */
    static final int MAX_ITEMS = 10_000_000;

    private final Slots slots;
    private final ValueSource source;
    private @Nullable CaseListener listener;
    private @Nullable CaseValues tape;

    /** The file, for as long as its values need only be read, and not passed on. */
    private @Nullable TextValueSource fastSource;

    private boolean midLine;

    ValueReader(Slots slots, ValueSource source) {
        this.slots = slots;
        this.source = source;
    }

    void listen(CaseListener hearer) {
        listener = hearer;
        fastSource = null;
    }

    void startCase(@Nullable CaseValues onto) {
        slots.startCase();
        midLine = false;
        tape = onto;
        fastSource = listener == null && onto == null && source instanceof TextValueSource file ? file : null;
    }

    @Nullable
    CaseValues recorded() {
        return tape;
    }

    /** The tape of this case, which starts here if there was none. */
    CaseValues startRecording() {
        if (tape == null) {
            tape = new CaseValues();
            fastSource = null;
        }
        return tape;
    }

    boolean isMidLine() {
        return midLine;
    }

    /** The same as {@link #next}, by a short way for a faultless integer on which nothing else depends. */
    long number(Slot slot, long named) {
        TextValueSource file = fastSource;
        return file != null
                        && slot.links.allowsFastPath(named)
                        && tryFastPath(file, slot, slot.min, named < slot.max ? named : slot.max)
                ? slot.latest()
                : next(slot, named, false);
    }

    /** Reads an integer between two bounds that the format has computed. */
    long numberBetween(Slot slot, long least, long most) {
        slot.markComputedBounds();
        TextValueSource file = fastSource;
        long min = Math.max(least, slot.min);
        long max = Math.min(most, slot.max);
        return file != null && slot.links.allowsFastPath(most) && tryFastPath(file, slot, min, max)
                ? slot.latest()
                : next(slot, least, most, slot.isCount);
    }

    /** Reads a further value of a variable whose bounds have not changed since {@link #next} read one. */
    long nextWithSameBounds(Slot slot) {
        TextValueSource file = fastSource;
        return file != null
                        && slot.isInteger
                        && !slot.links.hasChecks()
                        && tryFastPath(file, slot, slot.latestMin(), slot.latestMax())
                ? slot.latest()
                : next(slot, Long.MAX_VALUE, false);
    }

    private boolean tryFastPath(TextValueSource file, Slot slot, long min, long max) {
        long value = file.tryInteger(slot, min, max);
        if (value == Long.MIN_VALUE) {
            return false;
        }
        slot.setLatest(value, slots.caseNumber());
        midLine = true;
        return true;
    }

    /** Passes up to so many faultless integers within the bounds of the one just read, if no one needs them. */
    int skipValid(Slot slot, int most) {
        TextValueSource file = fastSource;
        if (file == null || !slot.isInteger || slot.links.hasChecks()) {
            return 0;
        }
        long min = slot.latestMin();
        long max = slot.latestMax();

        int passed = 0;
        for (; passed < most; passed++) {
            long value = file.tryInteger(slot, min, max);
            if (value == Long.MIN_VALUE) {
                break;
            }
            slot.setLatest(value);
        }

        return passed;
    }

    /** The same for whole lines like the one just read, but never the last of a run, whose values may be asked for. */
    void skipValidLines(Slot[] line, Run run) {
        TextValueSource file = fastSource;
        if (file == null || line.length == 0) {
            return;
        }
        for (Slot slot : line) {
            if (slot.links.hasChecks() || !(slot.isSimpleWord || slot.kind instanceof Kind.Real)) {
                return;
            }
        }
        int passed = 0;
        for (int most = run.length - run.index() - 2; passed < most && file.skipValidLine(line); ) {
            passed++;
        }
        run.advance(passed);
    }

    /** Reads a value that is at most {@code named}, a bound that the format gives. */
    long next(Slot slot, long named, boolean asCount) {
        return next(slot, Long.MIN_VALUE, named, asCount);
    }

    private long next(Slot slot, long least, long named, boolean asCount) {
        long atMost = slot.links.upperBound(named);
        long atLeast = Math.max(least, slot.links.lowerBound());
        long min = Math.max(atLeast, asCount ? Math.max(0, slot.min) : slot.min);
        long max = Math.min(slot.max, atMost);
        slot.setLatestBounds(min, max);
        slot.setLatest(source.next(slot, min, max, asCount), slots.caseNumber());
        midLine = true;
        if (slot.links.hasChecks() || asCount) {
            checkValue(slot, asCount);
        }
        if (listener != null) {
            listener.value(slot, atMost);
        }
        if (tape != null) {
            tape.value(slot, atMost);
        }
        return slot.latest();
    }

    private void checkValue(Slot slot, boolean asCount) {
        if (slot.pattern != null) {
            PatternCheck.check(slot, slot.pattern, source);
        }
        slot.links.check(source);
        // A spec's count is only a number until something is read that often.
        if ((asCount || slot.isCount)
                && slot.latest() > MAX_ITEMS
                && !slot.variable.equals(Variable.T)
                && !slot.isDeclaredInSpec()) {
            throw tooMany(slot.variable, slot.latest());
        }
    }

    /** A variable's value as the length of a run. */
    int length(Variable count) {
        if (count.kind() instanceof Kind.Real) {
            throw new IllegalArgumentException(count + " is a real, so it cannot count anything");
        }
        long length = Math.max(0, slots.valueOf(count));
        if (length > MAX_ITEMS) {
            throw tooMany(count, length);
        }
        return (int) length;
    }

    private ControlFlowException tooMany(Variable count, long length) {
        String message = count + " is " + length + ", but cairn reads at most " + MAX_ITEMS + " items a case";
        return source.exceeded(count, null, message, "Split the case.");
    }

    void endLine() {
        midLine = false;
        if (fastSource != null) {
            fastSource.endLine();
            return;
        }
        source.endLine();
        if (listener != null) {
            listener.endLine();
        }
        if (tape != null) {
            tape.endLine();
        }
    }

    void assumeCases(long cases) {
        Slot slot = slots.find(Variable.T);
        if (slot != null) {
            slot.setLatest(cases, 0);
            checkValue(slot, false);
        }
    }
}
