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

/** Changes one value of a valid case, so that it stays valid and keeps nearly all of its structure. */
public record ValueEdits(CaseReplayer<?> replay, CaseGenerator drawer, Limits limits) {
    private static final int TRIES = 12;

    /** The variables of a case that can change while all its sizes stay, in the order of the file. */
    public List<Variable> variables(CaseValues tape) {
        return IntStream.range(0, tape.size())
                .mapToObj(tape::variable)
                .distinct()
                .filter(variable -> drawer.mayEdit() && !drawer.anatomy().sizes.contains(variable))
                .toList();
    }

    /** The case with another value in one of the variable's places, if a few tries find a valid one. */
    public Optional<CaseValues> of(CaseValues tape, Variable variable, Dice dice) {
        List<Integer> places = IntStream.range(0, tape.size())
                .filter(at -> tape.variable(at).equals(variable))
                .boxed()
                .toList();
        for (int tries = 0; tries < TRIES; tries++) {
            // The two ends of a row are where loops go wrong.
            int at = dice.flip() ? dice.pick(places) : places.get(dice.flip() ? 0 : places.size() - 1);
            int other = dice.flip() ? dice.pick(places) : dice.below(tape.size());
            EditableCase draft = !Slot.hasLetters(variable)
                    ? new EditableCase(tape).set(at, number(tape, at, other, dice))
                    : new EditableCase(tape).set(at, word(tape, at, other, dice));
            Optional<CaseValues> edited = replay.read(draft)
                    .filter(next -> next.size() == tape.size()
                            && (next.number(at) != tape.number(at) || !Objects.equals(next.text(at), tape.text(at))));
            if (edited.isPresent()) {
                return edited;
            }
        }
        return Optional.empty();
    }

    /** The same, for a variable that chance picks. */
    Optional<CaseValues> of(CaseValues tape, Dice dice) {
        List<Variable> variables = variables(tape);
        return variables.isEmpty() ? Optional.empty() : of(tape, dice.pick(variables), dice);
    }

    /** The case with this number in the first or the last place of a variable, if it is valid so. */
    public Optional<CaseValues> with(CaseValues tape, Variable variable, long value) {
        int[] places = IntStream.range(0, tape.size())
                .filter(at -> tape.variable(at).equals(variable))
                .toArray();
        if (!variables(tape).contains(variable) || Slot.hasLetters(variable)) {
            return Optional.empty();
        }
        return IntStream.of(places[0], places[places.length - 1])
                .boxed()
                .flatMap(
                        at -> replay
                                .read(new EditableCase(tape).set(at, value))
                                .filter(edited -> edited.number(at) == value)
                                .stream())
                .findFirst();
    }

    private long number(CaseValues tape, int at, int other, Dice dice) {
        Range range = limits.of(tape.variable(at));
        return range.clamp(
                switch (dice.below(6)) {
                    case 0 -> dice.skewed(range);
                    case 1, 2 -> tape.number(other);
                    default -> tape.number(at) + (dice.flip() ? 1 : -1);
                });
    }

    /** A word whose length is given keeps it: what an edit adds or takes is made up for at its end. */
    private String word(CaseValues tape, int at, int other, Dice dice) {
        Variable variable = tape.variable(at);
        String letters = Slot.letters(variable.kind());
        String word = requireNonNull(tape.text(at));
        String edited = dice.below(6) == 0 ? requireNonNullElse(tape.text(other), word) : withSlip(word, letters, dice);
        return edited.length() < word.length() && !drawer.anatomy().isSize(variable)
                ? edited + letters.charAt(dice.below(letters.length()))
                : edited;
    }

    /** The word with one letter inserted, deleted, replaced or swapped with the next. */
    static String withSlip(String original, String letters, Dice dice) {
        StringBuilder word = new StringBuilder(original);
        char letter = letters.charAt(dice.below(letters.length()));
        int place = dice.below(word.length() + 1);
        int slip = place == word.length() ? 0 : dice.below(place + 1 < word.length() ? 4 : 3);
        return (switch (slip) {
                    case 0 -> word.insert(place, letter);
                    case 1 -> word.deleteCharAt(place);
                    case 2 -> word.replace(place, place + 1, String.valueOf(letter));
                    default -> word.deleteCharAt(place).insert(place + 1, original.charAt(place));
                })
                .toString();
    }
}
