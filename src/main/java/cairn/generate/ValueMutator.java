package cairn.generate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.input.Slot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Mutates one value of a valid case, so that the case stays valid and keeps nearly all of its structure. */
public record ValueMutator(CaseReplayer<?> replayer, CaseGenerator generator, Limits limits) {
    private static final int TRIES = 12;

    /** The variables of a case that can change while all its sizes stay, in the order of the file. */
    public List<Variable> variables(CaseValues values) {
        List<Integer> places = positions(
                values,
                each -> generator.mayEdit() && !generator.profile().sizes.contains(each));
        return places.stream().map(values::variable).distinct().toList();
    }

    /** Changes one value of a variable at random. Empty if a few tries find no valid case. */
    public Optional<CaseValues> mutate(CaseValues values, Variable variable, Dice dice) {
        List<Integer> places = positions(values, variable::equals);
        for (int tries = 0; tries < TRIES; tries++) {
            // The two ends of a row are where loops go wrong.
            int at = dice.flip() ? dice.pick(places) : places.get(dice.flip() ? 0 : places.size() - 1);
            int other = dice.flip() ? dice.pick(places) : dice.below(values.size());
            EditableCase editable = !Slot.isText(variable)
                    ? new EditableCase(values).set(at, number(values, at, other, dice))
                    : new EditableCase(values).set(at, word(values, at, other, dice));
            CaseValues edited = replayer.read(editable)
                    .filter(next -> next.size() == values.size())
                    .orElse(values);
            if (edited.number(at) != values.number(at) || !Objects.equals(edited.text(at), values.text(at))) {
                return Optional.of(edited);
            }
        }
        return Optional.empty();
    }

    /** Sets a variable's first value, or failing that its last, to a number. Empty if neither gives a valid case. */
    public Optional<CaseValues> with(CaseValues values, Variable variable, long value) {
        List<Integer> places = positions(values, variable::equals);
        if (!variables(values).contains(variable) || Slot.isText(variable)) {
            return Optional.empty();
        }
        for (int at : List.of(places.get(0), places.get(places.size() - 1))) {
            Optional<CaseValues> edited = replayer.read(new EditableCase(values).set(at, value));
            if (edited.isPresent() && edited.get().number(at) == value) {
                return edited;
            }
        }
        return Optional.empty();
    }

    /** The positions in a case of the values of the matching variables. */
    public static List<Integer> positions(CaseValues values, Predicate<Variable> wanted) {
        return IntStream.range(0, values.size())
                .filter(at -> wanted.test(values.variable(at)))
                .boxed()
                .toList();
    }

    private long number(CaseValues values, int at, int other, Dice dice) {
        Range range = limits.of(values.variable(at));
        long number = switch (dice.below(6)) {
            case 0 -> dice.skewed(range);
            case 1, 2 -> values.number(other);
            default -> values.number(at) + (dice.flip() ? 1 : -1);
        };
        return range.clamp(number);
    }

    /** Mutates a word. If another variable gives its length, a shortened word is padded at its end. */
    private String word(CaseValues values, int at, int other, Dice dice) {
        Variable variable = values.variable(at);
        String alphabet = Slot.alphabetOf(variable.kind());
        String word = requireNonNull(values.text(at));
        String edited =
                dice.below(6) == 0 ? requireNonNullElse(values.text(other), word) : withTypo(word, alphabet, dice);
        boolean needsPadding =
                edited.length() < word.length() && !generator.profile().isSize(variable);
        return needsPadding ? edited + alphabet.charAt(dice.below(alphabet.length())) : edited;
    }

    /** The word with one character inserted, deleted, replaced or swapped with the next. */
    static String withTypo(String original, String alphabet, Dice dice) {
        StringBuilder word = new StringBuilder(original);
        char letter = alphabet.charAt(dice.below(alphabet.length()));
        int place = dice.below(word.length() + 1);
        int edit = place == word.length() ? 0 : dice.below(place + 1 < word.length() ? 4 : 3);
        switch (edit) {
            case 0 -> word.insert(place, letter);
            case 1 -> word.deleteCharAt(place);
            case 2 -> word.setCharAt(place, letter);
            default -> word.deleteCharAt(place).insert(place + 1, original.charAt(place));
        }
        return word.toString();
    }
}
