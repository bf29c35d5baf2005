package cairn.draw;

import cairn.text.Tape;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A case's values while they are being edited, before a {@link Replay} has said whether they make a case. */
public final class Draft {
    private long[] numbers;
    private @Nullable String[] texts;
    private final BitSet dropped = new BitSet();
    private int size;

    Draft() {
        this.numbers = new long[8];
        this.texts = new String[8];
    }

    public Draft(Tape tape) {
        this.size = tape.size();
        this.numbers = new long[size];
        this.texts = new String[size];
        for (int at = 0; at < size; at++) {
            numbers[at] = tape.number(at);
            texts[at] = tape.text(at);
        }
    }

    void add(long number, @Nullable String text) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * size);
            texts = Arrays.copyOf(texts, 2 * size);
        }
        numbers[size] = number;
        texts[size++] = text;
    }

    public long number(int at) {
        return numbers[at];
    }

    @Nullable
    String text(int at) {
        return texts[at];
    }

    /** Changes an integer, or a real in its units. */
    public Draft set(int at, long number) {
        if (number != numbers[at]) {
            numbers[at] = number;
            texts[at] = null;
        }
        return this;
    }

    public Draft set(int at, String word) {
        texts[at] = word;
        return this;
    }

    /** Leaves out the values from one place up to another. The places of the others stay as they are. */
    public void drop(int from, int to) {
        dropped.set(from, to);
    }

    /** The first place from here on that is not dropped, or -1. */
    int nextKept(int from) {
        int at = dropped.nextClearBit(from);
        return at < size ? at : -1;
    }
}
