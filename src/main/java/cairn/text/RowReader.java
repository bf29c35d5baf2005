package cairn.text;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.api.Variable;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the values of one variable, and holds them to their traits. Only a distinct row that is not sorted is kept. */
final class RowReader {
    private final CaseInput in;
    private final Slot slot;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final boolean distinct;
    private final boolean sorted;
    private @Nullable FirstPlaces numbers;
    private final Map<String, Integer> words = new HashMap<>();
    private long previous;
    private String previousWord = "";

    RowReader(CaseInput in, Slot slot, Trait[] wanted) {
        this.in = in;
        this.slot = slot;
        Collections.addAll(traits, wanted);
        this.distinct = traits.contains(Trait.DISTINCT);
        this.sorted = traits.contains(Trait.SORTED);
        if (traits.size() > (distinct ? 1 : 0) + (sorted ? 1 : 0)) {
            throw new IllegalArgumentException("a row can be DISTINCT and SORTED, but not " + traits);
        }
    }

    void read(Variable length, boolean oneALine) {
        Run run = in.begin(Run.Of.VALUES, slot, length, traits);
        // A bound that came as a row of the same length holds position by position.
        List<Slot> paired = slot.operands.stream()
                .filter(bound -> run.length > 0 && bound.row.length == run.length)
                .toList();
        long[] kept = new long[slot.isOperand ? run.length : 0];
        in.each(run, () -> {
            for (int i = 0; i < paired.size(); i++) {
                paired.get(i).latest = paired.get(i).row[run.index];
            }
            long value = in.next(slot, Long.MAX_VALUE, false);
            if (slot.isOperand) {
                kept[run.index] = value;
            }
            if (distinct || sorted) {
                check(run);
            }
            if (oneALine) {
                in.endLine();
            }
        });
        slot.row = kept;
    }

    private void check(Run run) {
        String word = slot.hasLetters() ? requireNonNull(slot.text()) : "";
        int earlier = -1;
        if (sorted && run.index > 0) {
            int order = slot.hasLetters() && !(slot.kind instanceof Kind.Digits && slot.latest != previous)
                    ? word.compareTo(previousWord)
                    : Long.compare(slot.latest, previous);
            if (order < 0) {
                in.source.broken(
                        shown() + " at position " + (run.index + 1) + " is below the value before it, but "
                                + slot.variable + " is sorted",
                        "Put the values in ascending order.");
            }
            earlier = order == 0 ? run.index - 1 : -1;
        } else if (!sorted) {
            earlier = slot.hasLetters() ? requireNonNullElse(words.putIfAbsent(word, run.index), -1) : firstPlace(run);
        }
        if (distinct && earlier >= 0) {
            in.source.broken(
                    shown() + " stands twice, at positions " + (earlier + 1) + " and " + (run.index + 1),
                    "All the values of " + slot.variable + " must differ: change one of the two.");
        }
        previous = slot.latest;
        previousWord = word;
    }

    private int firstPlace(Run run) {
        if (numbers == null) {
            numbers = new FirstPlaces(slot.range, run.length);
        }
        return numbers.putIfAbsent(slot.latest, run.index);
    }

    private String shown() {
        String text = in.getWord(slot.variable);
        return text.length() > 30 ? text.substring(0, 30) + "..." : text;
    }
}
