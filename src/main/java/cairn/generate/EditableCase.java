package cairn.generate;

import cairn.input.CaseValues;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A mutable copy of a case's values. A {@link CaseReplayer} tells whether they still form a valid case. */
public final class EditableCase {
    private final BitSet dropped = new BitSet();

    /** The original, which is copied only at the first edit, since most copies of a large case are never edited. */
    private @Nullable CaseValues unedited;

    private long[] numbers = new long[8];
    private @Nullable String[] texts = new String[8];
    private int size;

    EditableCase() {}

    public EditableCase(CaseValues values) {
        this.size = values.size();
        this.unedited = values;
    }

    private void edit() {
        if (unedited != null) {
            numbers = IntStream.range(0, size).mapToLong(unedited::number).toArray();
            texts = new String[size];
            Arrays.setAll(texts, unedited::text);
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

    /** Sets an integer, or a real as a multiple of its smallest decimal unit. */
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

    /** Drops the values from {@code from} up to, but not including, {@code to}. The others keep their positions. */
    public void drop(int from, int to) {
        dropped.set(from, to);
    }

    /** The first position at or after {@code from} that is not dropped, or -1. */
    int nextKept(int from) {
        int at = dropped.nextClearBit(from);
        return at < size ? at : -1;
    }
}
