package cairn.text;

import cairn.api.Input;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.io.Visible;
import java.util.OptionalLong;

/**
 * The one reader of inputs. Each read first tries the bytes as the valid layout would have them. If anything is amiss
 * it starts again from the same place, a character at a time, to name the fault and read through it where it can.
 */
final class NumberReader implements Input {
    /** A case is held in memory, so a count has a limit even if the profile's is higher. */
    static final int MOST_ITEMS = 10_000_000;

    static final String OTHER_LIMITS = "If the file is meant for other limits, pass --profile or --limit.";

    private final Window window;
    private final Findings findings;
    private final Blanks blanks;
    private final Limits limits;
    private final Slot[] slots;

    /** The slot of the number read last, or -1 at the start of a line. */
    private int lastSlot = -1;

    private int lastLength;

    NumberReader(Window window, Findings findings, Limits limits) {
        this.window = window;
        this.findings = findings;
        this.blanks = new Blanks(window, findings);
        this.limits = limits;
        this.slots = Slot.allOf(limits);
    }

    void startCase() {
        for (Slot slot : slots) {
            if (slot.ceiling != null && !slot.ceiling.upper.variable.equals(Variable.T)) {
                slot.ceiling.startCase();
            }
        }
    }

    @Override
    public long number(Variable variable, long atMost) {
        return read(variable, atMost, false);
    }

    @Override
    public int count(Variable variable) {
        return (int) read(variable, Long.MAX_VALUE, true);
    }

    private long read(Variable variable, long named, boolean asCount) {
        int index = indexOf(variable);
        Slot slot = slots[index];
        long atMost = slot.ceiling == null ? named : slot.ceiling.next(named);
        long value = cleanNumber(asCount ? Math.max(0, slot.min) : slot.min, Math.min(slot.max, atMost));
        if (value == Long.MIN_VALUE) {
            value = carefulNumber(slot, atMost, asCount);
        }
        slot.seen++;
        lastSlot = index;
        if (slot.ceiling != null) {
            slot.ceiling.heardLower(value);
        }
        for (Ceiling ceiling : slot.ceilingOf) {
            long lower = ceiling.heardUpper(value);
            if (lower > value) {
                require(
                        false,
                        ceiling.lower.variable + " is " + lower + ", but must be at most " + variable + ", which is "
                                + value);
            }
        }
        if (asCount || slot.isCount) {
            counted(slot, value);
        }
        return value;
    }

    private void counted(Slot slot, long count) {
        slot.latest = count;
        slot.sum += count;
        if (slot.sum > slot.mostInTotal || (count > MOST_ITEMS && !slot.variable.equals(Variable.T))) {
            throw tooMany(slot);
        }
        for (Slot item : slots) {
            if (slot.equals(item.countedBy)) {
                item.seen = 0;
            }
        }
    }

    @Override
    public void endLine() {
        if (window.bytes[window.at] == '\n') {
            window.at++;
            window.startLine();
        } else {
            carefulLineEnd();
        }
        lastSlot = -1;
    }

    @Override
    public void require(boolean holds, String rule) {
        // After a bad value the format was handed a stand-in, which proves nothing.
        if (!holds && !findings.badValueInThisCase()) {
            findings.value(placeOfLastNumber(), Visible.text(rule), "Change the values to meet this rule.", null, null);
        }
    }

    /** A profile has a handful of variables, so a scan is quicker than a map. */
    private int indexOf(Variable variable) {
        for (int i = 0; i < slots.length; i++) {
            if (slots[i].variable.equals(variable)) {
                return i;
            }
        }
        throw new IllegalArgumentException("the profile " + limits.name() + " has no limits for " + variable);
    }

    /** Reads a faultless number in {@code min..max}. Otherwise stays put and returns {@link Long#MIN_VALUE}. */
    private long cleanNumber(long min, long max) {
        Window in = window;
        if (in.end - in.at < Window.NUMBER_BYTES) {
            in.fill();
        }
        byte[] bytes = in.bytes;
        int start = in.at;
        if (lastSlot >= 0 && bytes[start++] != ' ') {
            return Long.MIN_VALUE;
        }
        boolean negative = bytes[start] == '-';
        int first = negative ? start + 1 : start;
        long value = 0;
        int end = first;
        long word = Digits.word(bytes, end);
        if (Digits.all(word)) {
            value = Digits.value(word);
            end += 8;
            word = Digits.word(bytes, end);
            if (Digits.all(word)) {
                value = value * 100_000_000 + Digits.value(word);
                end += 8;
                word = Digits.word(bytes, end);
            }
        }
        // A third whole word counts as none, which leaves a digit where a separator must be.
        int rest = Digits.count(word) & 7;
        value = Digits.append(value, word, rest);
        end += rest;
        // Nineteen digits cannot wrap past 2^64, so any overflow shows in the sign.
        boolean plain = end > first && end - first < 20 && value >= 0 && (bytes[first] != '0' || end == start + 1);
        value = negative ? -value : value;
        if (!plain || !endsNumber(bytes[end]) || value < min || value > max) {
            return Long.MIN_VALUE;
        }
        in.at = end;
        lastLength = end - start;
        return value;
    }

    private static boolean endsNumber(byte next) {
        return next == ' ' || next == '\n' || next == '\r';
    }

    private long carefulNumber(Slot slot, long atMost, boolean isCount) {
        reachToken(slot);
        // A ceiling that comes from a bad value would turn one fault into two.
        long max = ceilingIsDoubtful(slot) ? slot.max : Math.min(slot.max, atMost);
        Range allowed = new Range(slot.min, Math.max(slot.min, max));
        Place place = window.place();
        Token token = new Token(window);
        slot.isBad = true;
        if (!token.isInteger()) {
            Token.Fault fault = token.fault(slot.variable.name());
            token.passTo(fault.index());
            if (isCount || token.isTooLong()) {
                throw findings.fatal(window.place(), fault.message(), fault.advice(), slot.variable, allowed);
            }
            findings.nonNumber(window.place(), fault.message(), fault.advice(), slot.variable, allowed);
            token.passTo(Integer.MAX_VALUE);
            return slot.min;
        }
        token.passInteger(findings);
        lastLength = (int) (window.place().column() - place.column());
        OptionalLong value = token.value();
        if (value.isPresent() && value.getAsLong() >= slot.min && value.getAsLong() <= max) {
            slot.isBad = false;
            return Math.min(value.getAsLong(), Math.max(slot.min, atMost));
        }
        String range = max < slot.min ? "at least " + slot.min + " and at most " + max : allowed.toString();
        String message = slot.variable + " is " + token.shown() + (isCount || value.isEmpty() ? ", out of range" : "")
                + ", allowed " + range;
        if (isCount) {
            String advice =
                    findings.caseNumber > 1 ? "Correct this count, or the one before it. " : "Correct the count. ";
            throw findings.miscount(place, message, advice + OTHER_LIMITS, slot.variable, allowed);
        }
        boolean overCeiling = value.isPresent() && slot.range.contains(value.getAsLong());
        String advice = overCeiling
                ? "Its limit comes from a number before it; check their order."
                : "Correct the value. " + OTHER_LIMITS;
        findings.value(place, message, advice, slot.variable, allowed);
        return slot.min;
    }

    private boolean ceilingIsDoubtful(Slot slot) {
        return findings.badValueOnThisLine()
                || (slot.ceiling != null && slot.ceiling.upper.isBad && findings.badValueInThisCase());
    }

    private void reachToken(Slot slot) {
        if (lastSlot >= 0) {
            if (blanks.skipInLine(true)) {
                return;
            }
            if (window.codePoint(window.at) != Window.END) {
                String detail = " " + slot.missingFrom(findings.caseNumber);
                findings.misshapenLine(Layout.LINE_ENDS_EARLY, window.place(), detail, slot.countedBy != null);
                blanks.skipLineEnd();
            }
        }
        if (!blanks.skipEmptyLines()) {
            String message = "the file ends early: " + slot.missingFrom(findings.caseNumber);
            throw findings.miscount(window.place(), message, CaseReader.CUT_SHORT, slot.variable, null);
        }
    }

    private void carefulLineEnd() {
        Place place = window.place();
        if (blanks.skipInLine(lastSlot >= 0)) {
            Slot last = lastSlot < 0 ? null : slots[lastSlot];
            Slot count = last == null ? null : last.countedBy;
            String detail = (last == null ? "" : " after " + last.variable) + ", found " + new Token(window).shown()
                    + (count == null ? "" : " (" + count.variable + " is " + count.latest + ")");
            // After a whole case in its right shape, a count that runs on is more likely a surplus item than a style.
            findings.misshapenLine(Layout.LINE_RUNS_ON, place, detail, count != null || findings.caseNumber > 1);
        } else if (!blanks.skipLineEnd()) {
            findings.layout(Layout.NO_FINAL_LINE_END);
        }
    }

    private Findings.Stop tooMany(Slot count) {
        Variable total = count.total;
        if (total != null && count.sum > count.mostInTotal) {
            return badTotal(total, count, placeOfLastNumber());
        }
        String message =
                count.variable + " is " + count.latest + ", but cairn reads at most " + MOST_ITEMS + " items a case";
        return findings.fatal(placeOfLastNumber(), message, "Split the case.", count.variable, null);
    }

    /** Checks the lower limits of sums, once the last case is read. */
    void checkTotals() {
        for (Slot count : slots) {
            Variable total = count.total;
            if (total != null && count.sum < limits.of(total).min()) {
                throw badTotal(total, count, window.place());
            }
        }
    }

    private Findings.Stop badTotal(Variable total, Slot count, Place place) {
        String message =
                total + ", the sum of " + count.variable + ", reaches " + count.sum + ", allowed " + limits.of(total);
        return findings.miscount(
                place, message, "Change the number of cases. " + OTHER_LIMITS, total, limits.of(total));
    }

    private Place placeOfLastNumber() {
        Place here = window.place();
        return lastSlot < 0
                ? window.previousLine()
                : new Place(here.line(), here.column() - lastLength, here.offset() - lastLength);
    }
}
