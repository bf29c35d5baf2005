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
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The state of one variable while a file is read: its limits, looked up once, and its latest value. */
public final class Slot {
    public final Variable variable;
    public final Kind kind;
    public final Range range;

    /** The variable's index in {@link Limits#variables}. */
    final int index;

    final long min;
    final long max;
    final boolean isCount;
    final boolean isInteger;

    /** True if a value may be empty or contain spaces, so that nothing can follow it on its line. */
    final boolean endsItsLine;

    /** True for a word that a space ends, and that needs no check for leading zeros. */
    final boolean isSimpleWord;

    /** For a variable that cannot be read like an ordinary value, what reads it instead. Otherwise empty. */
    final String readOnlyBy;

    /** For a word, a big integer or a grid, which bytes it may contain. Otherwise empty. */
    final boolean[] inAlphabet;
    /** The regular expression that tokens must match, if any. */
    final @Nullable Automaton pattern;
    /** The count of the items, if the variable occurs once for each item. */
    final @Nullable Variable countedBy;

    final SlotLinks links;

    private boolean hasComputedBounds;

    private long latest;
    private long latestMin;
    private long latestMax;
    private long readInCase = -1;

    /** The latest word or real, as it is written. */
    private byte[] text = new byte[32];

    private int textLength;

    Slot(int index, Variable variable, Limits limits, Slots slots) {
        this.index = index;
        this.variable = variable;
        this.kind = variable.kind();
        this.range = limits.of(variable);
        this.min = range.min();
        this.max = range.max();
        this.isCount = variable.items().isPresent();
        this.pattern = kind instanceof Kind.Pattern token ? Automaton.of(token.expression()) : null;
        // Accept any visible character here, so that the pattern check reports what is wrong.
        String alphabet = alphabetOf(kind) + (pattern == null ? "" : Alphabet.expand("!-~"));
        this.inAlphabet = new boolean[alphabet.isEmpty() ? 0 : 256];
        for (int i = 0; i < alphabet.length(); i++) {
            inAlphabet[alphabet.charAt(i)] = true;
        }
        this.isInteger = !isText() && !(kind instanceof Kind.Real || kind instanceof Kind.Tag);
        this.endsItsLine = isText() && (min == 0 || inAlphabet[' ']);
        this.isSimpleWord = isText() && !endsItsLine && !(kind instanceof Kind.Digits);
        this.readOnlyBy = kind instanceof Kind.Graph
                ? "in.edges or in.parents"
                : kind instanceof Kind.Grid
                        ? "in.grid"
                        : kind instanceof Kind.Total || variable.equals(Variable.T) ? "cairn itself" : "";
        this.countedBy = variable.countedBy().orElse(null);
        this.links = new SlotLinks(this, slots, limits);
    }

    boolean isDeclaredInSpec() {
        return variable.declaration().isPresent();
    }

    /** True if {@link #latest} identifies a value, unlike for a word or a real with very many decimals. */
    boolean isExact() {
        return !isText() && !(kind instanceof Kind.Real real && real.decimals() > real.scale());
    }

    /** A key that is equal for equal values: 1.5 equals 1.50, but the word 010 differs from 10. */
    Object key() {
        if (isExact()) {
            return latest;
        }
        return isText() ? token() : new BigDecimal(token()).stripTrailingZeros();
    }

    /** The characters that a value of this kind may contain. Empty for a number or a tag. */
    public static String alphabetOf(Kind kind) {
        if (kind instanceof Kind.Grid grid) {
            return grid.cells().letters();
        }
        if (kind instanceof Kind.Pattern token) {
            return Automaton.of(token.expression()).alphabet();
        }
        return kind instanceof Kind.Word word ? word.letters() : kind instanceof Kind.Digits ? "0123456789" : "";
    }

    public static boolean isText(Variable variable) {
        return !alphabetOf(variable.kind()).isEmpty();
    }

    /** True if the variable is text, so that its numeric value is its length. */
    public boolean isText() {
        return inAlphabet.length > 0;
    }

    public long latest() {
        return latest;
    }

    void setLatest(long value) {
        latest = value;
    }

    /** Stores a value, and the case that read it. */
    void setLatest(long value, long caseNumber) {
        latest = value;
        readInCase = caseNumber;
    }

    /** The number of the last case that read the variable, or -1. */
    long readInCase() {
        return readInCase;
    }

    /** Stores the bounds of the value being read, for the fast paths to apply to the values that follow it. */
    void setLatestBounds(long least, long most) {
        latestMin = least;
        latestMax = most;
    }

    long latestMin() {
        return latestMin;
    }

    long latestMax() {
        return latestMax;
    }

    /** True once the format has passed its own lower and upper bound for the variable. */
    boolean hasComputedBounds() {
        return hasComputedBounds;
    }

    void markComputedBounds() {
        hasComputedBounds = true;
    }

    /** The greatest next value that keeps all sums within their limits. */
    public long roomInSums() {
        return links.room();
    }

    /** The latest word, tag or real, as it is written. Null for an integer. */
    @Nullable
    String text() {
        if (kind instanceof Kind.Tag tag) {
            return tag.words().get((int) latest);
        }
        return isText() || kind instanceof Kind.Real ? new String(text, 0, textLength, ISO_8859_1) : null;
    }

    String token() {
        return requireNonNullElse(text(), Long.toString(latest));
    }

    /** The latest value for a message, truncated to {@code most} characters. */
    String abbreviated(int most) {
        return token().length() > most ? token().substring(0, most) + "..." : token();
    }

    public void setText(String ascii) {
        text = ascii.getBytes(ISO_8859_1);
        textLength = text.length;
    }

    int textLength() {
        return textLength;
    }

    char charAt(int index) {
        return (char) text[index];
    }

    void truncateText(int length) {
        textLength = length;
    }

    void append(byte[] bytes, int from, int length) {
        if (textLength + length > text.length) {
            text = Arrays.copyOf(text, Math.max(textLength + length, text.length + text.length / 2));
        }
        System.arraycopy(bytes, from, text, textLength, length);
        textLength += length;
    }
}
