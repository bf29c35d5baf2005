package cairn.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is kept about one variable while a file is read: its limits, looked up once, and its latest value. */
public final class Slot {
    public final Variable variable;
    public final Kind kind;
    public final Range range;

    /** Its place among the variables of the limits. */
    final int number;

    final long min;
    final long max;
    final boolean isCount;

    /** For a word, a long integer or a grid, which bytes may stand in it. Otherwise empty. */
    final boolean[] allows;

    /** The variables that bound it, where those must be read first. */
    @Nullable
    Variable floor;

    @Nullable
    Variable top;

    /** The slots that those are made of. */
    final List<Slot> operands = new ArrayList<>();

    /** What holds it to another variable that may be read later, and others to it. */
    @Nullable
    Ceiling ceiling;

    Ceiling[] ceilingOf = {};
    Total[] totals = {};

    /** For an item's variable, the slot of its count, and how often it has been read since that. */
    @Nullable
    Slot countedBy;

    long seen;

    /** Whether it bounds another variable, and if so its values, when they last came as a row. */
    boolean isOperand;

    long[] row = {};

    /** Whether any of the above asks for work after each value. */
    boolean hasDuties;

    long latest;

    /** The number of the case in which it was last read. */
    long readIn = -1;

    /** Whether the last value that was read with care was refused. */
    boolean isBad;

    /** The letters of the latest word, or the spelling of the latest real. */
    byte[] text = new byte[32];

    int textLength;

    Slot(int number, Variable variable, Limits limits) {
        this.number = number;
        this.variable = variable;
        this.kind = variable.kind();
        this.range = limits.of(variable);
        this.min = range.min();
        this.max = range.max();
        this.isCount = variable.items().isPresent();
        String letters = letters(kind);
        this.allows = new boolean[letters.isEmpty() ? 0 : 256];
        for (int i = 0; i < letters.length(); i++) {
            allows[letters.charAt(i)] = true;
        }
    }

    /** The letters that a value of this kind consists of, or none if it is a number or a tag. */
    public static String letters(Kind kind) {
        if (kind instanceof Kind.Grid grid) {
            return grid.cells().letters();
        }
        return kind instanceof Kind.Word word ? word.letters() : kind instanceof Kind.Digits ? "0123456789" : "";
    }

    /** Whether its value is the length of some letters. */
    public boolean hasLetters() {
        return allows.length > 0;
    }

    public long latest() {
        return latest;
    }

    /** Whether its lower bound is another variable. */
    public boolean hasFloor() {
        return floor != null;
    }

    /** The most that it can be without breaking a total. */
    public long room() {
        long room = Long.MAX_VALUE;
        for (Total total : totals) {
            room = Math.min(room, total.roomFor(this));
        }
        return room;
    }

    /** The latest word, tag or real, as it is written. Null for an integer. */
    public @Nullable String text() {
        if (kind instanceof Kind.Tag tag) {
            return tag.words().get((int) latest);
        }
        return hasLetters() || kind instanceof Kind.Real ? new String(text, 0, textLength, ISO_8859_1) : null;
    }

    public void setText(String ascii) {
        text = ascii.getBytes(ISO_8859_1);
        textLength = text.length;
    }

    void append(byte[] bytes, int from, int length) {
        if (textLength + length > text.length) {
            text = Arrays.copyOf(text, Math.max(textLength + length, text.length + text.length / 2));
        }
        System.arraycopy(bytes, from, text, textLength, length);
        textLength += length;
    }
}
