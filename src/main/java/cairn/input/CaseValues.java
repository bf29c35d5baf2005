package cairn.input;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Output;
import cairn.api.Variable;
import cairn.input.structure.PackedNumbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The recorded values, line ends and item runs of one case, whether it was generated or read from a file. */
public final class CaseValues implements CaseListener {
    /** The range of value indices that each item of one run covers. */
    public final class Span {
        public final ItemCursor run;
        private final int[] starts;

        private Span(ItemCursor run) {
            this.run = run;
            this.starts = new int[run.length + 1];
            starts[0] = size;
        }

        void endItem(int item) {
            starts[item + 1] = size;
        }

        /** The index of an item's first value. For the item after the last, this is the end of the run. */
        public int start(int item) {
            return starts[item];
        }
    }

    private final List<Span> spans = new ArrayList<>();
    private final PackedNumbers numbers = new PackedNumbers();
    private final PackedNumbers slotNumbers = new PackedNumbers();
    private Slot[] slots = {};
    private @Nullable String[] texts = {};

    /** How many line ends come before each value, and after the last. */
    private final PackedNumbers lineEnds = new PackedNumbers();

    private int size;

    @Override
    public void value(Slot slot, long atMost) {
        if (slot.index >= slots.length) {
            slots = Arrays.copyOf(slots, slot.index + 4);
        }
        String text = slot.text();
        if (text != null && size >= texts.length) {
            texts = Arrays.copyOf(texts, size + size / 2 + 8);
        }
        if (size < texts.length) {
            texts[size] = text;
        }
        slots[slot.index] = slot;
        slotNumbers.set(size, slot.index);
        numbers.set(size, slot.latest());
        lineEnds.set(++size, 0);
    }

    @Override
    public void endLine() {
        lineEnds.set(size, lineEnds.get(size) + 1);
    }

    Span begin(ItemCursor run) {
        spans.add(new Span(run));
        return spans.get(spans.size() - 1);
    }

    /** Returns an action that drops everything recorded from now on. */
    Runnable snapshot() {
        int values = size;
        long ends = lineEnds.get(size);
        int runs = spans.size();
        return () -> {
            size = values;
            lineEnds.set(values, ends);
            spans.subList(runs, spans.size()).clear();
        };
    }

    public int size() {
        return size;
    }

    public long number(int at) {
        return numbers.get(at);
    }

    public Variable variable(int at) {
        return slot(at).variable;
    }

    private Slot slot(int at) {
        return slots[(int) slotNumbers.get(at)];
    }

    /** A word, tag or real as it is written. Null for an integer. */
    public @Nullable String text(int at) {
        return at < texts.length ? texts[at] : null;
    }

    /** The runs, in the order in which they start. */
    public List<Span> spans() {
        return Collections.unmodifiableList(spans);
    }

    /** The number of values plus the number of characters in words: a measure of the case's size. */
    public long weight() {
        long weight = size;
        for (int at = 0; texts.length > 0 && at < size; at++) {
            weight += slot(at).isText() ? number(at) : 0;
        }
        return weight;
    }

    /** True if the case's first line equals {@code line} or, when that is {@code 0}, starts with it. */
    public boolean startsWithLine(String line) {
        StringJoiner first = new StringJoiner(" ");
        for (int at = 0; at < size && lineEnds.get(at) == 0 && at <= (line.equals("0") ? 0 : line.length()); at++) {
            first.add(requireNonNullElse(text(at), Long.toString(number(at))));
        }
        return first.toString().equals(line);
    }

    public void writeTo(Output out) {
        for (int at = 0; at <= size; at++) {
            for (long ends = lineEnds.get(at); ends > 0; ends--) {
                out.endLine();
            }
            String text = at < size ? text(at) : null;
            if (text != null) {
                out.word(text);
            } else if (at < size) {
                out.number(number(at));
            }
        }
    }
}
