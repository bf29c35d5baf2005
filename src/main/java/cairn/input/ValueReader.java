package cairn.input;

import cairn.api.Kind;
import cairn.api.Variable;
import cairn.support.message.ControlFlowException;
import cairn.support.message.Phrases;
import cairn.support.pattern.Alphabet;
import cairn.support.pattern.Automaton;
import org.jspecify.annotations.Nullable;

/** Gets each value from the source within its bounds, checks it, and passes it to the listener and recording. */
final class ValueReader {
    /** A case may be held in memory, so counts and lengths are capped even if the profile allows more. */
    static final int MAX_ITEMS = 10_000_000;

    /** The result of a fast path that has read nothing. */
    private static final long NONE = Long.MIN_VALUE;

    private final Slots slots;
    private final ValueSource source;
    private @Nullable CaseListener listener;
    private @Nullable CaseValues recorded;

    /** The source, while it is a file and nothing listens or records, so that the fast paths apply. Otherwise null. */
    private @Nullable TextValueSource fastSource;

    private boolean midLine;

    ValueReader(Slots slots, ValueSource source) {
        this.slots = slots;
        this.source = source;
    }

    void listen(CaseListener newListener) {
        listener = newListener;
        fastSource = null;
    }

    void startCase(@Nullable CaseValues onto) {
        slots.startCase();
        midLine = false;
        recorded = onto;
        fastSource = listener == null && onto == null && source instanceof TextValueSource text ? text : null;
    }

    @Nullable
    CaseValues recorded() {
        return recorded;
    }

    /** Returns this case's recording, and starts one now if there is none. */
    CaseValues startRecording() {
        if (recorded == null) {
            recorded = new CaseValues();
            fastSource = null;
        }
        return recorded;
    }

    boolean isMidLine() {
        return midLine;
    }

    /** Reads a value within the format's bounds, by the fast path if it is an integer that nothing depends on. */
    long read(Slot slot, long least, long most, boolean asCount) {
        long min = Math.max(least, slot.min);
        long max = Math.min(most, slot.max);
        long value = !asCount && slot.links.allowsFastPath(most) ? tryFastPath(slot, min, max) : NONE;
        return value != NONE ? value : next(slot, least, most, asCount);
    }

    /** Reads a further value of a variable whose bounds have not changed since {@link #next} read one. */
    long nextWithSameBounds(Slot slot) {
        boolean fast = slot.isInteger && !slot.links.hasChecks();
        long value = fast ? tryFastPath(slot, slot.latestMin(), slot.latestMax()) : NONE;
        return value != NONE ? value : next(slot, false);
    }

    private long tryFastPath(Slot slot, long min, long max) {
        long value = fastSource == null ? NONE : fastSource.tryInteger(slot, min, max);
        if (value != NONE) {
            slot.setLatest(value, slots.caseNumber());
            midLine = true;
        }
        return value;
    }

    /** Skips the valid integers that follow in a row, if nothing needs them. */
    void skipValidIntegers(Slot slot, ItemCursor row) {
        if (fastSource != null && slot.isInteger && !slot.links.hasChecks()) {
            row.advance(fastSource.skipValidIntegers(slot, row.length - row.index() - 1));
        }
    }

    /** Skips valid lines like the one just read, but never the last of the run, whose values the format may ask for. */
    void skipValidLines(Slot[] line, ItemCursor run) {
        boolean skippable = line.length > 0;
        for (Slot slot : line) {
            skippable &= !slot.links.hasChecks() && (slot.isSimpleWord || slot.kind instanceof Kind.Real);
        }
        if (skippable && fastSource != null) {
            run.advance(fastSource.skipValidLines(line, run.length - run.index() - 2));
        }
    }

    /** Reads a value for which the format passes no bounds, and stores its bounds for the fast paths. */
    long next(Slot slot, boolean asCount) {
        return next(slot, Long.MIN_VALUE, Long.MAX_VALUE, asCount);
    }

    private long next(Slot slot, long least, long most, boolean asCount) {
        long atMost = slot.links.upperBound(most);
        long min = Math.max(slot.links.lowerBound(least), asCount ? Math.max(0, slot.min) : slot.min);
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
        if (recorded != null) {
            recorded.value(slot, atMost);
        }
        return slot.latest();
    }

    private void checkValue(Slot slot, boolean asCount) {
        if (slot.pattern != null) {
            checkPattern(slot, slot.pattern);
        }
        slot.links.check(source);
        // A spec's count is capped only when it is used as a length.
        boolean huge = (asCount || slot.isCount) && slot.latest() > MAX_ITEMS;
        if (huge && !slot.variable.equals(Variable.T) && !slot.isDeclaredInSpec()) {
            throw tooMany(slot.variable, slot.latest());
        }
    }

    /** Checks a token against its regular expression, and reports the first character that does not fit. */
    private void checkPattern(Slot slot, Automaton pattern) {
        int state = 0;
        int matched = 0;
        for (; matched < slot.textLength(); matched++) {
            int next = pattern.next(state, slot.charAt(matched));
            if (next == Automaton.NONE) {
                break;
            }
            state = next;
        }
        if (matched < slot.textLength() || pattern.shortest(state) > 0) {
            String message = describeMismatch(slot, matched, pattern.charactersFrom(state));
            source.reportAtCharacter(matched, message, "Change it to that form.");
        }
    }

    private static String describeMismatch(Slot slot, int matched, String expected) {
        String choices = "\"" + Alphabet.abbreviate(expected) + "\"";
        String cause = matched == slot.textLength()
                ? "it ends where one of " + choices + " must follow"
                : expected.isEmpty()
                        ? "it must end after " + Phrases.count(matched, "letter")
                        : "letter " + (matched + 1) + " is \"" + slot.charAt(matched) + "\", allowed " + choices;
        return slot.variable + " is \"" + slot.abbreviated(40) + "\", which does not match "
                + ((Kind.Pattern) slot.kind).expression() + ": " + cause;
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
        return source.limitExceeded(count, null, message, "Split the case.");
    }

    void endLine() {
        midLine = false;
        source.endLine();
        if (listener != null) {
            listener.endLine();
        }
        if (recorded != null) {
            recorded.endLine();
        }
    }
}
