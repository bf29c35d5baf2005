package cairn.generate;

import cairn.input.CaseValues;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A case's values with edits applied. A {@link CaseReplayer} tells whether they still form a valid case. */
public final class EditableCase {
    private record Value(long number, @Nullable String text) {}

    private final CaseValues original;
    /** The changed and appended values, by position. The original is never copied, since it may be large. */
    private final Map<Integer, Value> edits = new HashMap<>();

    private final BitSet dropped = new BitSet();
    private int size;

    public EditableCase(CaseValues original) {
        this.original = original;
        this.size = original.size();
    }

    void add(long number, @Nullable String text) {
        edits.put(size++, new Value(number, text));
    }

    long number(int at) {
        Value edit = edits.isEmpty() ? null : edits.get(at);
        return edit == null ? original.number(at) : edit.number;
    }

    @Nullable
    String text(int at) {
        Value edit = edits.isEmpty() ? null : edits.get(at);
        return edit == null ? original.text(at) : edit.text;
    }

    /** Sets an integer, or a real as a multiple of its smallest decimal unit. */
    public EditableCase set(int at, long number) {
        edits.put(at, new Value(number, number == number(at) ? text(at) : null));
        return this;
    }

    public EditableCase set(int at, String word) {
        edits.put(at, new Value(number(at), word));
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
