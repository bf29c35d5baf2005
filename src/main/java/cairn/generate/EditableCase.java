package cairn.generate;

import cairn.input.CaseValues;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A case's values while they are being edited, before a {@link CaseReplayer} has said whether they make a case. */
public final class EditableCase {
    private final BitSet dropped = new BitSet();

    /** What it is read from until the first edit, since most drafts of a large case get none. */
    private @Nullable CaseValues unedited;

    private long[] numbers = new long[8];
    private @Nullable String[] texts = new String[8];
    private int size;

    EditableCase() {}

    public EditableCase(CaseValues tape) {
        this.size = tape.size();
        this.unedited = tape;
    }

    private void edit() {
        if (unedited != null) {
            numbers = IntStream.range(0, size).mapToLong(unedited::number).toArray();
            texts = new String[size];
            for (int at = 0; at < size; at++) {
                texts[at] = unedited.text(at);
            }
            unedited = null;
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
        return unedited == null ? numbers[at] : unedited.number(at);
    }

    @Nullable
    String text(int at) {
        return unedited == null ? texts[at] : unedited.text(at);
    }

    /** Changes an integer, or a real in its units. */
    public EditableCase set(int at, long number) {
        if (number != number(at)) {
            edit();
            numbers[at] = number;
            texts[at] = null;
        }
        return this;
    }

    public EditableCase set(int at, String word) {
        edit();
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
