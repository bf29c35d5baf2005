package cairn.text;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Output;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The values of one case in order, with its line ends and its runs. It holds values, so any input has one, drawn or not. */
public final class Tape implements CaseListener {
    /** Where the items of one run lie on the tape. */
    public final class Span {
        public final Run run;
        private final int[] starts;

        private Span(Run run) {
            this.run = run;
            this.starts = new int[run.length + 1];
            starts[0] = size;
        }

        void endItem(int item) {
            starts[item + 1] = size;
        }

        /** The place of an item's first value. After the last item, that is the end. */
        public int start(int item) {
            return starts[item];
        }
    }

    private final List<Span> spans = new ArrayList<>();
    private long[] numbers = new long[8];
    private Slot[] slots = new Slot[8];
    private @Nullable String[] texts = {};

    /** How many line ends come before each value, and after the last. */
    private int[] lineEnds = new int[9];

    private int size;

    @Override
    public void value(Slot slot, long atMost) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, size + size / 2);
            slots = Arrays.copyOf(slots, numbers.length);
            lineEnds = Arrays.copyOf(lineEnds, numbers.length + 1);
        }
        String text = slot.text();
        if (text != null || texts.length > 0) {
            texts = texts.length < numbers.length ? Arrays.copyOf(texts, numbers.length) : texts;
            texts[size] = text;
        }
        numbers[size] = slot.latest;
        slots[size] = slot;
        lineEnds[++size] = 0;
    }

    @Override
    public void endLine() {
        lineEnds[size]++;
    }

    Span begin(Run run) {
        spans.add(new Span(run));
        return spans.get(spans.size() - 1);
    }

    /** Returns what cuts the tape back to its present length. */
    Runnable snapshot() {
        int values = size;
        int ends = lineEnds[size];
        int runs = spans.size();
        return () -> {
            size = values;
            lineEnds[values] = ends;
            spans.subList(runs, spans.size()).clear();
        };
    }

    public int size() {
        return size;
    }

    public long number(int at) {
        return numbers[at];
    }

    public Variable variable(int at) {
        return slots[at].variable;
    }

    /** A word, tag or real as it is written. Null for an integer. */
    public @Nullable String text(int at) {
        return at < texts.length ? texts[at] : null;
    }

    /** The runs, in the order in which they start. */
    public List<Span> spans() {
        return Collections.unmodifiableList(spans);
    }

    /** How many values it has, with each letter of a word counted as one. */
    public long weight() {
        long weight = size;
        for (int at = 0; texts.length > 0 && at < size; at++) {
            weight += slots[at].hasLetters() ? numbers[at] : 0;
        }
        return weight;
    }

    /** Whether its first line is this one, or for the line {@code 0}, starts with it. */
    public boolean startsLike(String line) {
        StringJoiner first = new StringJoiner(" ");
        for (int at = 0; at < size && lineEnds[at] == 0 && at <= (line.equals("0") ? 0 : line.length()); at++) {
            first.add(requireNonNullElse(text(at), Long.toString(numbers[at])));
        }
        return first.toString().equals(line);
    }

    public void writeTo(Output out) {
        for (int at = 0; at <= size; at++) {
            for (int ends = lineEnds[at]; ends > 0; ends--) {
                out.endLine();
            }
            String text = at < size ? text(at) : null;
            if (text != null) {
                out.word(text);
            } else if (at < size) {
                out.number(numbers[at]);
            }
        }
    }
}
