package cairn.scan;

import static java.util.Objects.requireNonNull;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.finding.Excerpt;
import cairn.finding.Finding;
import cairn.finding.Layout;
import cairn.finding.Report;
import cairn.message.Unwind;
import cairn.message.Visible;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects a file's findings in bounded space, and keeps the consequences of a fault from being listed as faults. */
public final class Findings {
    static final int MOST_VALUES = 20;

    /** Unwinds the format's {@code read} after a fatal finding. */
    public static final class Stop extends Unwind {
        private static final long serialVersionUID = 1;

        public Stop() {
            super("a fatal finding");
        }
    }

    /** A finding after which the reader may be out of step with the file, and how much had been found by then. */
    private record Doubt(Finding finding, long values) {}

    /** The case being read, or 0. */
    public int caseNumber;

    private final Window window;
    private final Map<Layout, Finding> layouts = new EnumMap<>(Layout.class);
    private final Map<Layout, Long> times = new EnumMap<>(Layout.class);
    private final List<Finding> values = new ArrayList<>();
    private long valueCount;
    private int caseOfLastValue = -1;
    private long lineOfLastValue;
    private @Nullable Finding fatal;
    private @Nullable Doubt misshapenLine;
    private @Nullable Doubt nonNumber;

    public Findings(Window window) {
        this.window = window;
    }

    public void layout(Layout kind) {
        layout(kind, "");
    }

    public void layout(Layout kind, String detail) {
        layout(kind, window.place(), detail);
    }

    /** Notes an odd character by its code point. */
    public void character(Layout kind, int c) {
        boolean first = !times.containsKey(kind);
        layout(kind, first ? " (" + (c == '\r' ? "CR" : Visible.unicode(c)) + ")" : "");
    }

    private void layout(Layout kind, Place place, String detail) {
        if (times.merge(kind, 1L, Long::sum) == 1) {
            layouts.put(kind, finding(Finding.Kind.LAYOUT, place, kind.message + detail, kind.advice, null, null));
        }
    }

    /**
     * Notes a line that ends early or runs on. That is mere layout if the counts still work out. If they do not, and
     * this was the first such line and is {@code suspect}, then an item is missing or surplus here.
     */
    public void misshapenLine(Layout kind, Place place, String detail, boolean suspect) {
        stopIfNonNumberOnThisLine();
        long earlier = times.getOrDefault(Layout.LINE_ENDS_EARLY, 0L) + times.getOrDefault(Layout.LINE_RUNS_ON, 0L);
        Doubt first = misshapenLine;
        if (first != null
                && earlier == 1
                && !layouts.containsKey(kind)
                && caseNumber == first.finding.caseNumber() + 1) {
            // One case is short and the next is long, or the reverse. The counts can only work out by accident.
            throw blame(first, "Read as it stands, it would shift numbers between this case and the next.");
        }
        layout(kind, place, detail);
        if (earlier == 0 && suspect) {
            misshapenLine = new Doubt(requireNonNull(layouts.get(kind)), valueCount);
        }
    }

    public void value(
            Place place, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        caseOfLastValue = caseNumber;
        lineOfLastValue = place.line();
        if (valueCount++ < MOST_VALUES) {
            values.add(finding(Finding.Kind.VALUE, place, message, advice, variable, allowed));
        }
    }

    /** Notes a fault in a line that the window no longer holds. */
    public void earlierValue(long line, String quoted, String message, String advice) {
        caseOfLastValue = caseNumber;
        if (valueCount++ < MOST_VALUES) {
            Excerpt excerpt = new Excerpt("", quoted);
            values.add(new Finding(Finding.Kind.VALUE, line, 1, caseNumber, message, advice, null, null, excerpt, 1));
        }
    }

    /** Notes a token that is not what was asked for. Reading goes on only if its line then proves to have the right shape. */
    public void nonNumber(Place place, String message, String advice, Variable variable, @Nullable Range allowed) {
        stopIfNonNumberOnThisLine();
        nonNumber = new Doubt(finding(Finding.Kind.VALUE, place, message, advice, variable, allowed), valueCount);
        value(place, message, advice, variable, allowed);
    }

    public void stopIfNonNumberOnThisLine() {
        Doubt doubt = nonNumber;
        if (doubt != null && doubt.finding.line() == window.line()) {
            forgetValuesAfter(doubt);
            fatal = doubt.finding.asFatal(doubt.finding.advice());
            throw new Stop();
        }
    }

    /** Ends the reading for a fault that stands on its own. */
    public Stop fatal(
            Place place, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        stopIfNonNumberOnThisLine();
        fatal = finding(Finding.Kind.FATAL, place, message, advice, variable, allowed);
        return new Stop();
    }

    /** Ends the reading because counts and data disagree, which an earlier misshapen line would explain. */
    public Stop miscount(
            Place place, String message, String advice, @Nullable Variable variable, @Nullable Range allowed) {
        Doubt doubt = misshapenLine;
        if (doubt != null) {
            return blame(doubt, "Reading on regardless fails in line " + place.line() + ": " + message + ".");
        }
        return fatal(place, message, advice, variable, allowed);
    }

    /** Ends the reading because what follows depends on a value that has been refused. */
    public Stop outOfStep() {
        Doubt doubt = misshapenLine;
        return doubt == null
                ? new Stop()
                : blame(doubt, "Reading on regardless fails in line " + lineOfLastValue + ".");
    }

    private Stop blame(Doubt doubt, String consequence) {
        forgetValuesAfter(doubt);
        layouts.remove(Layout.LINE_ENDS_EARLY);
        layouts.remove(Layout.LINE_RUNS_ON);
        fatal = doubt.finding.asFatal("Make the numbers and their count agree. " + consequence);
        return new Stop();
    }

    private void forgetValuesAfter(Doubt doubt) {
        valueCount = doubt.values;
        values.subList((int) Math.min(valueCount, values.size()), values.size()).clear();
    }

    public boolean anyFatal() {
        return fatal != null;
    }

    public boolean anyBadValue() {
        return valueCount > 0;
    }

    public boolean badValueOnThisLine() {
        return lineOfLastValue == window.line();
    }

    public boolean badValueInThisCase() {
        return caseOfLastValue == caseNumber;
    }

    public Report report(int cases) {
        List<Finding> all = new ArrayList<>();
        for (Map.Entry<Layout, Finding> layout : layouts.entrySet()) {
            all.add(layout.getValue().repeated(times.getOrDefault(layout.getKey(), 1L)));
        }
        all.addAll(values);
        if (fatal != null) {
            all.add(fatal);
        }
        if (all.size() > 1) {
            all.sort(Comparator.comparingLong(Finding::line).thenComparingLong(Finding::column));
        }
        return new Report(all, valueCount - values.size(), cases);
    }

    private Finding finding(
            Finding.Kind kind,
            Place place,
            String message,
            String advice,
            @Nullable Variable variable,
            @Nullable Range allowed) {
        String name = variable == null ? null : variable.name();
        String remedy = kind == Finding.Kind.LAYOUT ? advice + ", or run cairn normalize." : advice;
        return new Finding(
                kind,
                place.line(),
                place.column(),
                caseNumber,
                message,
                remedy,
                name,
                allowed,
                window.excerpt(place),
                1);
    }
}
