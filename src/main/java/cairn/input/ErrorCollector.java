package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.input.report.InputError;
import cairn.input.report.InputError.Kind;
import cairn.input.report.InputError.Topic;
import cairn.input.report.LineExcerpt;
import cairn.input.report.ValidationReport;
import cairn.support.message.ControlFlowException;
import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects a file's errors in bounded memory, and drops those that are only consequences of an earlier one. */
final class ErrorCollector {
    static final String CUT_SHORT = "The file may be cut short; add what is missing, or correct the count.";

    /** At most this many invalid values are listed; the rest are only counted. */
    private static final int MAX_LISTED = 20;

    /** Unwinds the format's {@code read} after a fatal error. */
    static final class Stop extends ControlFlowException {
        private static final long serialVersionUID = 1;

        Stop() {
            super("a fatal error");
        }
    }

    /** An error after which the reader may be out of sync with the file, and the number of invalid values before it. */
    private record Suspect(InputError error, long valueCount) {}

    /** The case being read, or 0. */
    private int caseNumber;

    private final InputBuffer buffer;
    private final Map<LayoutError, InputError> layouts = new EnumMap<>(LayoutError.class);
    private final List<InputError> values = new ArrayList<>();
    private long valueCount;
    private int caseOfLastValue = -1;
    private long lineOfLastValue;
    private @Nullable InputError fatal;
    private @Nullable Suspect suspectLine;
    private @Nullable Suspect badToken;

    ErrorCollector(InputBuffer buffer) {
        this.buffer = buffer;
    }

    int caseNumber() {
        return caseNumber;
    }

    void setCaseNumber(int number) {
        caseNumber = number;
    }

    void layout(LayoutError kind) {
        layout(kind, "");
    }

    void layout(LayoutError kind, String detail) {
        layout(kind, buffer.position(), detail, kind == LayoutError.LEADING_ZERO ? Topic.LEADING_ZERO : Topic.OTHER);
    }

    /** Reports a layout error caused by one character, and names its code point. */
    void layoutCharacter(LayoutError kind, int c) {
        layout(kind, layouts.containsKey(kind) ? "" : " (" + (c == '\r' ? "CR" : Escaper.unicode(c)) + ")");
    }

    private void layout(LayoutError kind, Position position, String detail, Topic topic) {
        InputError first = layouts.get(kind);
        if (first != null) {
            layouts.put(kind, first.with(Kind.LAYOUT, first.advice(), first.times() + 1, first.topic()));
        } else {
            String advice = kind.advice + ", or run cairn normalize.";
            InputError error = error(position, kind.message + detail, advice, null, null);
            layouts.put(kind, error.with(Kind.LAYOUT, advice, 1, topic));
        }
    }

    /**
     * Reports a line with too few or too many values. That is only a layout error if the counts still work out. If they
     * do not, and this was the first such line and is {@code suspect}, it is blamed for a missing or extra item.
     */
    void wrongLineLength(LayoutError kind, Position position, String detail, boolean suspect) {
        boolean isShort = kind == LayoutError.LINE_ENDS_EARLY;
        InputError opposite = layouts.get(isShort ? LayoutError.LINE_TOO_LONG : LayoutError.LINE_ENDS_EARLY);
        boolean isFirst = !layouts.containsKey(kind);
        boolean followsOpposite = opposite != null && opposite.times() == 1 && caseNumber == opposite.caseNumber() + 1;
        if (suspectLine != null && isFirst && followsOpposite) {
            // One case is short and the next is long, or the reverse. The counts can only work out by accident.
            throw blame(suspectLine, "Read as it is, it would shift numbers between this case and the next.");
        }
        layout(kind, position, detail, suspect && isShort ? Topic.MISSING_ITEM : Topic.OTHER);
        if (suspect && isFirst && opposite == null) {
            suspectLine = new Suspect(requireNonNull(layouts.get(kind)), valueCount);
        }
    }

    void badValue(
            Position position, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        caseOfLastValue = caseNumber;
        lineOfLastValue = position.line();
        if (valueCount++ < MAX_LISTED) {
            values.add(error(position, message, advice, variable, allowed));
        }
    }

    /** Reports an error in a line that is no longer in the buffer. */
    void badValueInEarlierLine(long line, String quoted, String message, String advice) {
        caseOfLastValue = caseNumber;
        if (valueCount++ < MAX_LISTED) {
            LineExcerpt text = new LineExcerpt("", quoted);
            values.add(
                    new InputError(Kind.VALUE, line, 1, caseNumber, message, advice, null, null, text, 1, Topic.OTHER));
        }
    }

    /** Reports a malformed token. Reading continues only if its line turns out to have the right number of values. */
    void badToken(Position position, String message, String advice, Variable variable, @Nullable Range allowed) {
        stopIfBadTokenOnThisLine();
        badToken = new Suspect(error(position, message, advice, variable, allowed), valueCount);
        badValue(position, message, advice, variable, allowed);
    }

    void stopIfBadTokenOnThisLine() {
        if (badToken != null && badToken.error.line() == buffer.line()) {
            forgetValuesAfter(badToken);
            fatal = badToken.error.asFatal(badToken.error.advice());
            throw new Stop();
        }
    }

    /** Records a fatal error that no earlier error explains. Returns the exception to throw. */
    Stop fatal(Position position, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        stopIfBadTokenOnThisLine();
        fatal = error(position, message, advice, variable, allowed).asFatal(advice);
        return new Stop();
    }

    /** Records that counts and data disagree, blaming an earlier line of the wrong length if there is one. */
    Stop countMismatch(
            Position position, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        if (suspectLine != null) {
            return blame(suspectLine, "Reading on from here fails in line " + position.line() + ": " + message + ".");
        }
        return fatal(position, message, advice, variable, allowed);
    }

    /** Stops reading because the file ends before a value, which may be one of a counted number of items. */
    Stop endsEarly(String missing, Variable variable, boolean isItem) {
        Stop stop = countMismatch(buffer.position(), "the file ends early: " + missing, CUT_SHORT, variable, null);
        if (isItem && suspectLine == null) {
            fatal = requireNonNull(fatal).with(Kind.FATAL, CUT_SHORT, 1, Topic.MISSING_ITEM);
        }
        return stop;
    }

    /** Stops reading because what follows depends on an invalid value. */
    Stop stopOutOfSync() {
        String consequence = "Reading on from here fails in line " + lineOfLastValue + ".";
        return suspectLine == null ? new Stop() : blame(suspectLine, consequence);
    }

    private Stop blame(Suspect suspect, String consequence) {
        forgetValuesAfter(suspect);
        layouts.remove(LayoutError.LINE_ENDS_EARLY);
        layouts.remove(LayoutError.LINE_TOO_LONG);
        fatal = suspect.error.asFatal("Make the numbers and their count agree. " + consequence);
        return new Stop();
    }

    private void forgetValuesAfter(Suspect suspect) {
        valueCount = suspect.valueCount;
        values.subList((int) Math.min(valueCount, values.size()), values.size()).clear();
    }

    boolean anyFatal() {
        return fatal != null;
    }

    boolean anyBadValue() {
        return valueCount > 0;
    }

    boolean badValueOnThisLine() {
        return lineOfLastValue == buffer.line();
    }

    boolean badValueInThisCase() {
        return caseOfLastValue == caseNumber;
    }

    ValidationReport report(int cases) {
        List<InputError> all = new ArrayList<>(layouts.values());
        all.addAll(values);
        if (fatal != null) {
            all.add(fatal);
        }
        if (all.size() > 1) {
            all.sort(Comparator.comparingLong(InputError::line).thenComparingLong(InputError::column));
        }
        return new ValidationReport(all, valueCount - values.size(), cases);
    }

    /** An error of the kind VALUE, which callers may change. */
    private InputError error(
            Position at, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        String name = variable == null ? null : variable.name();
        LineExcerpt text = buffer.excerpt(at);
        return new InputError(
                Kind.VALUE, at.line(), at.column(), caseNumber, message, advice, name, allowed, text, 1, Topic.OTHER);
    }
}
