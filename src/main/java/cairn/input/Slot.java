package cairn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.support.pattern.Alphabet;
import cairn.support.pattern.Automaton;
import java.math.BigDecimal;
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
    final boolean isInteger;

    /** Whether it may be empty or hold spaces, so that nothing can follow it on its line. */
    final boolean endsItsLine;

    /** Whether any letters of its alphabet will do, and a space ends it. */
    final boolean isPlainWord;

    /** What reads it, if it cannot stand on a line like any value. */
    final String readOnlyBy;

    /** For a word, a long integer or a grid, which bytes may stand in it. Otherwise empty. */
    final boolean[] allows;
    /** What its tokens must match, if anything. */
    final @Nullable Automaton pattern;
    /** Whether the format has given it both bounds of its own. */
    boolean hasComputedBounds;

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

    /** Under a bound up to this one from the format, a value asks for no work but to be read. */
    long plainUpTo;

    long latest;

    /** The bounds that held for that value, unless it came by a short way. */
    long latestMin;

    long latestMax;

    /** The number of the case in which it was last read. */
    long readIn = -1;

    /** The number of the last case in which a value was refused, and a stand-in took its place. */
    long refusedIn = -1;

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
        this.pattern = kind instanceof Kind.Pattern token ? Automaton.of(token.expression()) : null;
        // It is for the pattern to say what is wrong with a token.
        String letters = letters(kind) + (pattern == null ? "" : Alphabet.letters("!-~"));
        this.allows = new boolean[letters.isEmpty() ? 0 : 256];
        for (int i = 0; i < letters.length(); i++) {
            allows[letters.charAt(i)] = true;
        }
        this.isInteger = !hasLetters() && !(kind instanceof Kind.Real || kind instanceof Kind.Tag);
        this.endsItsLine = hasLetters() && (min == 0 || allows[' ']);
        this.isPlainWord = hasLetters() && !endsItsLine && !(kind instanceof Kind.Digits);
        this.readOnlyBy = kind instanceof Kind.Graph
                ? "in.edges or in.parents"
                : kind instanceof Kind.Grid
                        ? "in.grid"
                        : kind instanceof Kind.Total || variable.equals(Variable.T) ? "cairn itself" : "";
    }

    /** Sets {@link #plainUpTo}, once the slots are tied and whenever a ceiling starts or stops resting. */
    void choosePath() {
        boolean plain = isInteger && floor == null && top == null && !isCount && !isOperand && totals.length == 0;
        for (Ceiling held : ceilingOf) {
            plain &= held.isResting();
        }
        if (ceiling == null) {
            plainUpTo = plain ? Long.MAX_VALUE : Long.MIN_VALUE;
        } else {
            plainUpTo = plain && ceiling.isResting() ? Long.MAX_VALUE - 1 : Long.MIN_VALUE;
        }
    }

    /** Whether {@link #latest} is all there is to tell one value from another. */
    boolean isExact() {
        return !hasLetters() && !(kind instanceof Kind.Real real && real.decimals() > real.scale());
    }

    /** What is equal for equal values: 1.5 is 1.50, but the word 010 is not 10. */
    Object key() {
        if (isExact()) {
            return latest;
        }
        String written = new String(text, 0, textLength, ISO_8859_1);
        return hasLetters() ? written : new BigDecimal(written).stripTrailingZeros();
    }

    /** The letters that a value of this kind consists of, or none if it is a number or a tag. */
    public static String letters(Kind kind) {
        if (kind instanceof Kind.Grid grid) {
            return grid.cells().letters();
        }
        if (kind instanceof Kind.Pattern token) {
            return Automaton.of(token.expression()).letters();
        }
        return kind instanceof Kind.Word word ? word.letters() : kind instanceof Kind.Digits ? "0123456789" : "";
    }

    public static boolean hasLetters(Variable variable) {
        return !letters(variable.kind()).isEmpty();
    }

    /** Whether its value is the length of some letters. */
    public boolean hasLetters() {
        return allows.length > 0;
    }

    public long latest() {
        return latest;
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
    @Nullable
    String text() {
        if (kind instanceof Kind.Tag tag) {
            return tag.words().get((int) latest);
        }
        return hasLetters() || kind instanceof Kind.Real ? new String(text, 0, textLength, ISO_8859_1) : null;
    }

    String written() {
        return requireNonNullElse(text(), Long.toString(latest));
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
