package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.input.finding.InputError;
import cairn.input.finding.InputError.Topic;
import cairn.input.finding.LayoutError;
import cairn.input.finding.LineExcerpt;
import cairn.input.finding.ValidationReport;
import cairn.support.message.ControlFlowException;
import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects a file's findings in bounded space, and keeps the consequences of a fault from being listed as faults. */
final class ErrorCollector {
    static final String CUT_SHORT = "The file may be cut short; add what is missing, or correct the count.";

    /** At most this many invalid values are listed; the rest are only counted. */
    private static final int MAX_LISTED = 20;

    /** Unwinds the format's {@code read} after a fatal finding. */
    static final class Stop extends ControlFlowException {
        private static final long serialVersionUID = 1;

        Stop() {
            super("a fatal finding");
        }
    }

    /** A finding after which the reader may be out of step with the file, and how much had been found by then. */
    private record Suspect(InputError error, long valueCount) {}

    /** The case being read, or 0. */
    private int caseNumber;

    private final InputBuffer window;
    private final Map<LayoutError, InputError> layouts = new EnumMap<>(LayoutError.class);
    private final Map<LayoutError, Long> times = new EnumMap<>(LayoutError.class);
    private final List<InputError> values = new ArrayList<>();
    private long valueCount;
    private int caseOfLastValue = -1;
    private long lineOfLastValue;
    private @Nullable InputError fatal;
    private @Nullable Suspect misshapenLine;
    private @Nullable Suspect nonNumber;

    ErrorCollector(InputBuffer window) {
        this.window = window;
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
        layout(kind, window.position(), detail, kind == LayoutError.LEADING_ZERO ? Topic.LEADING_ZERO : Topic.OTHER);
    }

    /** Notes an odd character by its code point. */
    void layoutCharacter(LayoutError kind, int c) {
        boolean first = !times.containsKey(kind);
        layout(kind, first ? " (" + (c == '\r' ? "CR" : Escaper.unicode(c)) + ")" : "");
    }

    private void layout(LayoutError kind, Position place, String detail, Topic topic) {
        if (times.merge(kind, 1L, Long::sum) == 1) {
            String advice = kind.advice + ", or run cairn normalize.";
            InputError error = error(InputError.Kind.LAYOUT, place, kind.message + detail, advice, null, null);
            layouts.put(kind, error.withTopic(topic));
        }
    }

    /**
     * Notes a line that ends early or runs on. That is mere layout if the counts still work out. If they do not, and
     * this was the first such line and is {@code suspect}, then an item is missing or surplus here.
     */
    void wrongLineLength(LayoutError kind, Position place, String detail, boolean suspect) {
        stopIfBadTokenOnThisLine();
        long earlier =
                times.getOrDefault(LayoutError.LINE_ENDS_EARLY, 0L) + times.getOrDefault(LayoutError.LINE_TOO_LONG, 0L);
        Suspect first = misshapenLine;
        if (first != null
                && earlier == 1
                && !layouts.containsKey(kind)
                && caseNumber == first.error.caseNumber() + 1) {
            // One case is short and the next is long, or the reverse. The counts can only work out by accident.
            throw blame(first, "Read as it stands, it would shift numbers between this case and the next.");
        }
        layout(kind, place, detail, suspect && kind == LayoutError.LINE_ENDS_EARLY ? Topic.MISSING_ITEM : Topic.OTHER);
        if (earlier == 0 && suspect) {
            misshapenLine = new Suspect(requireNonNull(layouts.get(kind)), valueCount);
        }
    }

    void badValue(Position place, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        caseOfLastValue = caseNumber;
        lineOfLastValue = place.line();
        if (valueCount++ < MAX_LISTED) {
            values.add(error(InputError.Kind.VALUE, place, message, advice, variable, allowed));
        }
    }

    /** Notes a fault in a line that the window no longer holds. */
    void badValueInEarlierLine(long line, String quoted, String message, String advice) {
        caseOfLastValue = caseNumber;
        if (valueCount++ < MAX_LISTED) {
            LineExcerpt excerpt = new LineExcerpt("", quoted);
            values.add(new InputError(
                    InputError.Kind.VALUE, line, 1, caseNumber, message, advice, null, null, excerpt, 1));
        }
    }

    /** Notes a token that is not what was asked for. Reading goes on only if its line then proves to have the right shape. */
    void badToken(Position place, String message, String advice, Variable variable, @Nullable Range allowed) {
        stopIfBadTokenOnThisLine();
        nonNumber = new Suspect(error(InputError.Kind.VALUE, place, message, advice, variable, allowed), valueCount);
        badValue(place, message, advice, variable, allowed);
    }

    void stopIfBadTokenOnThisLine() {
        Suspect doubt = nonNumber;
        if (doubt != null && doubt.error.line() == window.line()) {
            forgetValuesAfter(doubt);
            fatal = doubt.error.asFatal(doubt.error.advice());
            throw new Stop();
        }
    }

    /** Ends the reading for a fault that stands on its own. */
    Stop fatal(Position place, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        stopIfBadTokenOnThisLine();
        fatal = error(InputError.Kind.FATAL, place, message, advice, variable, allowed);
        return new Stop();
    }

    /** Ends the reading because counts and data disagree, which an earlier misshapen line would explain. */
    Stop countMismatch(Position place, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        Suspect doubt = misshapenLine;
        if (doubt != null) {
            return blame(doubt, "Reading on regardless fails in line " + place.line() + ": " + message + ".");
        }
        return fatal(place, message, advice, variable, allowed);
    }

    /** Stops reading because the file ends before a value, which may be one of a counted number of items. */
    Stop endsEarly(String missing, Variable variable, boolean isItem) {
        Stop stop = countMismatch(window.position(), "the file ends early: " + missing, CUT_SHORT, variable, null);
        if (isItem && misshapenLine == null) {
            fatal = requireNonNull(fatal).withTopic(Topic.MISSING_ITEM);
        }
        return stop;
    }

    /** Ends the reading because what follows depends on a value that has been refused. */
    Stop stopOutOfSync() {
        Suspect doubt = misshapenLine;
        return doubt == null
                ? new Stop()
                : blame(doubt, "Reading on regardless fails in line " + lineOfLastValue + ".");
    }

    private Stop blame(Suspect doubt, String consequence) {
        forgetValuesAfter(doubt);
        layouts.remove(LayoutError.LINE_ENDS_EARLY);
        layouts.remove(LayoutError.LINE_TOO_LONG);
        fatal = doubt.error.asFatal("Make the numbers and their count agree. " + consequence);
        return new Stop();
    }

    private void forgetValuesAfter(Suspect doubt) {
        valueCount = doubt.valueCount;
        values.subList((int) Math.min(valueCount, values.size()), values.size()).clear();
    }

    boolean anyFatal() {
        return fatal != null;
    }

    boolean anyBadValue() {
        return valueCount > 0;
    }

    boolean badValueOnThisLine() {
        return lineOfLastValue == window.line();
    }

    boolean badValueInThisCase() {
        return caseOfLastValue == caseNumber;
    }

    ValidationReport report(int cases) {
        List<InputError> all = new ArrayList<>();
        for (Map.Entry<LayoutError, InputError> layout : layouts.entrySet()) {
            all.add(layout.getValue().withTimes(times.getOrDefault(layout.getKey(), 1L)));
        }
        all.addAll(values);
        if (fatal != null) {
            all.add(fatal);
        }
        if (all.size() > 1) {
            all.sort(Comparator.comparingLong(InputError::line).thenComparingLong(InputError::column));
        }
        return new ValidationReport(all, valueCount - values.size(), cases);
    }

    private InputError error(
            InputError.Kind kind,
            Position place,
            String message,
            String advice,
            @Nullable Variable variable,
            @Nullable Range allowed) {
        String name = variable == null ? null : variable.name();
        LineExcerpt text = window.excerpt(place);
        return new InputError(kind, place.line(), place.column(), caseNumber, message, advice, name, allowed, text, 1);
    }
}
