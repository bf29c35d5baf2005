package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Formula;
import cairn.input.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Mutates a valid case for a stress test, more broadly than {@link ValueMutator}: it copies, drops and moves items, splices
 * two cases, and inserts literals from a program's source. The format then reads each variable's values from a cyclic list,
 * so a few too many or too few do no harm.
 */
public record CaseMutator(ValueMutator valueMutator, List<Long> numbers, List<String> words) {
    private record Value(
            Variable variable, long number, @Nullable String text) {}

    /** Applies one random mutation, which may splice in the end of {@code other}. Empty if the result is invalid. */
    public Optional<CaseValues> mutate(CaseValues values, CaseValues other, Dice dice) {
        if (!valueMutator.generator().mayEdit() || values.size() == 0) {
            return Optional.empty();
        }
        List<Value> edited = valuesOf(values);
        int kind = dice.below(10);
        if (kind < 3 && !values.spans().isEmpty()) {
            editItems(edited, dice.pick(values.spans()), dice);
        } else if (kind == 3) {
            List<Value> tail = valuesOf(other);
            edited.subList(dice.below(edited.size()), edited.size()).clear();
            edited.addAll(tail.subList(dice.below(tail.size() + 1), tail.size()));
        } else if (kind < 6) {
            int at = dice.below(edited.size());
            edited.set(at, withLiteral(edited.get(at), dice));
        } else {
            List<Variable> variables = valueMutator.variables(values);
            return variables.isEmpty() ? Optional.empty() : valueMutator.mutate(values, dice.pick(variables), dice);
        }
        return read(edited);
    }

    private static List<Value> valuesOf(CaseValues values) {
        return IntStream.range(0, values.size())
                .mapToObj(at -> new Value(values.variable(at), values.number(at), values.text(at)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Moves, copies or drops one item of a loop, and adjusts the loop's count. */
    private static void editItems(List<Value> edited, CaseValues.Span span, Dice dice) {
        if (span.run.length == 0) {
            return;
        }
        int item = dice.below(span.run.length);
        List<Value> place = edited.subList(span.start(item), span.start(item + 1));
        List<Value> copy = List.copyOf(place);
        int more = dice.below(3) - 1;
        int target = span.start(dice.below(span.run.length + 1));
        if (more <= 0) {
            place.clear();
            target -= target > span.start(item) ? copy.size() : 0;
        }
        edited.addAll(target, more < 0 ? List.of() : copy);
        for (int at = span.start(0) - 1; at >= 0; at--) {
            Value count = edited.get(at);
            if (Formula.operands(span.run.count).contains(count.variable)) {
                edited.set(at, new Value(count.variable, count.number + more, count.text));
                return;
            }
        }
    }

    private Value withLiteral(Value value, Dice dice) {
        String text = value.text;
        if (text == null && !numbers.isEmpty()) {
            long literal = dice.pick(numbers);
            long number = dice.below(4) > 0 ? literal : dice.flip() ? value.number + literal : value.number * literal;
            // A count of millions would be slow to read, and the input would no longer be small.
            return valueMutator.generator().profile().lengths.contains(value.variable) && number > 300
                    ? value
                    : new Value(value.variable, number + (dice.flip() ? 0 : dice.between(-1, 1)), null);
        }
        if (text == null || words.isEmpty() || !Slot.isText(value.variable)) {
            return value;
        }
        String word = dice.pick(words);
        int from = dice.below(text.length() + 1);
        int to = dice.flip() ? from : Math.min(text.length(), from + word.length());
        return new Value(value.variable, 0, text.substring(0, from) + word + text.substring(to));
    }

    private Optional<CaseValues> read(List<Value> edited) {
        Map<Variable, List<Value>> columns = edited.stream().collect(Collectors.groupingBy(Value::variable));
        Map<Variable, Integer> taken = new HashMap<>();
        return valueMutator.replayer().read((slot, min, max, isCount) -> {
            List<Value> column = columns.get(slot.variable);
            int turn = taken.merge(slot.variable, 1, Integer::sum) - 1;
            if (column == null || min > max || turn > 2 * edited.size() + 300 || (slot.isText() && min > 1000)) {
                throw new BrokenRuleException("a value is missing");
            }
            Value value = column.get(turn % column.size());
            String text = value.text;
            boolean isShort = text != null && slot.isText() && !text.isEmpty() && text.length() < min;
            return CaseReplayer.fit(
                    slot, isShort ? requireNonNull(text).repeat((int) min) : text, value.number, min, max);
        });
    }
}
