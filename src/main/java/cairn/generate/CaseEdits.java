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
 * Edits a valid case more boldly than {@link ValueEdits}: it copies, drops and swaps items, splices two cases, and puts
 * in the literals of a source. The format then takes each variable's values in turn, so that it can put up with a few
 * too many or too few.
 */
public record CaseEdits(ValueEdits values, List<Long> numbers, List<String> words) {
    private record Value(
            Variable variable, long number, @Nullable String text) {
        Value plus(long more) {
            return new Value(variable, number + more, text);
        }
    }

    /** The case after one edit, if that leaves it valid. */
    public Optional<CaseValues> of(CaseValues tape, CaseValues other, Dice dice) {
        if (!values.drawer().mayEdit() || tape.size() == 0) {
            return Optional.empty();
        }
        List<Value> edited = valuesOf(tape);
        int way = dice.below(10);
        if (way < 3 && !tape.spans().isEmpty()) {
            editItems(edited, dice.pick(tape.spans()), dice);
        } else if (way == 3) {
            List<Value> tail = valuesOf(other);
            edited.subList(dice.below(edited.size()), edited.size()).clear();
            edited.addAll(tail.subList(dice.below(tail.size() + 1), tail.size()));
        } else if (way < 6) {
            int at = dice.below(edited.size());
            edited.set(at, withLiteral(edited.get(at), dice));
        } else {
            return values.of(tape, dice);
        }
        return read(edited);
    }

    private static List<Value> valuesOf(CaseValues tape) {
        return IntStream.range(0, tape.size())
                .mapToObj(at -> new Value(tape.variable(at), tape.number(at), tape.text(at)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Moves, copies or drops one item. */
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
        IntStream.iterate(span.start(0) - 1, at -> at >= 0, at -> at - 1)
                .filter(at -> Formula.operands(span.run.count).contains(edited.get(at).variable))
                .findFirst()
                .ifPresent(count -> edited.set(count, edited.get(count).plus(more)));
    }

    private Value withLiteral(Value value, Dice dice) {
        String text = value.text;
        if (text == null && !numbers.isEmpty()) {
            long literal = dice.pick(numbers);
            long number = dice.below(4) > 0 ? literal : dice.flip() ? value.number + literal : value.number * literal;
            // A count of millions would take long to read, and be no small input.
            return values.drawer().anatomy().lengths.contains(value.variable) && number > 300
                    ? value
                    : new Value(value.variable, number + (dice.flip() ? 0 : dice.between(-1, 1)), null);
        }
        if (text == null || words.isEmpty() || !Slot.hasLetters(value.variable)) {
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
        return values.replay().read((slot, min, max, isCount) -> {
            List<Value> column = columns.get(slot.variable);
            int turn = taken.merge(slot.variable, 1, Integer::sum) - 1;
            if (column == null || min > max || turn > 2 * edited.size() + 300 || (slot.hasLetters() && min > 1000)) {
                throw new BrokenRuleException("a value is missing");
            }
            Value value = column.get(turn % column.size());
            String text = value.text;
            boolean isShort = text != null && slot.hasLetters() && !text.isEmpty() && text.length() < min;
            return EditedValueSource.give(
                    slot, isShort ? requireNonNull(text).repeat((int) min) : text, value.number, min, max);
        });
    }
}
