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
import java.util.stream.IntStream;

/** Mutates one value of a valid case, so that the case stays valid and keeps nearly all of its structure. */
public record ValueMutator(CaseReplayer<?> replayer, CaseGenerator generator, Limits limits) {
    private static final int TRIES = 12;

    /** The variables of a case that can change while all its sizes stay, in the order of the file. */
    public List<Variable> variables(CaseValues values) {
        return IntStream.range(0, values.size())
                .mapToObj(values::variable)
                .distinct()
                .filter(variable ->
                        generator.mayEdit() && !generator.profile().sizes.contains(variable))
                .toList();
    }

    /** Changes one value of a variable at random. Empty if a few tries find no valid case. */
    public Optional<CaseValues> mutate(CaseValues values, Variable variable, Dice dice) {
        List<Integer> places = positions(values, variable);
        for (int tries = 0; tries < TRIES; tries++) {
            // The two ends of a row are where loops go wrong.
            int at = dice.flip() ? dice.pick(places) : places.get(dice.flip() ? 0 : places.size() - 1);
            int other = dice.flip() ? dice.pick(places) : dice.below(values.size());
            EditableCase editable = !Slot.hasLetters(variable)
                    ? new EditableCase(values).set(at, number(values, at, other, dice))
                    : new EditableCase(values).set(at, word(values, at, other, dice));
            Optional<CaseValues> edited = replayer.read(editable)
                    .filter(next -> next.size() == values.size()
                            && (next.number(at) != values.number(at)
                                    || !Objects.equals(next.text(at), values.text(at))));
            if (edited.isPresent()) {
                return edited;
            }
        }
        return Optional.empty();
    }

    /** Changes one value of a random variable. Empty if a few tries find no valid case. */
    Optional<CaseValues> mutate(CaseValues values, Dice dice) {
        List<Variable> variables = variables(values);
        return variables.isEmpty() ? Optional.empty() : mutate(values, dice.pick(variables), dice);
    }

    /** Sets a variable's first value, or failing that its last, to a number. Empty if neither gives a valid case. */
    public Optional<CaseValues> with(CaseValues values, Variable variable, long value) {
        List<Integer> places = positions(values, variable);
        if (!variables(values).contains(variable) || Slot.hasLetters(variable)) {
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

    private static List<Integer> positions(CaseValues values, Variable variable) {
        return IntStream.range(0, values.size())
                .filter(at -> values.variable(at).equals(variable))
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
        String alphabet = Slot.letters(variable.kind());
        String word = requireNonNull(values.text(at));
        String edited =
                dice.below(6) == 0 ? requireNonNullElse(values.text(other), word) : withTypo(word, alphabet, dice);
        return edited.length() < word.length() && !generator.profile().isSize(variable)
                ? edited + alphabet.charAt(dice.below(alphabet.length()))
                : edited;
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
