package cairn.generate;

import cairn.api.Kind;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Slot;
import java.util.ArrayList;
import java.util.List;

/** Enumerates all the valid cases of a problem that has few, by trying every value in every position. */
public final class CaseEnumerator {
    private static final int MAX_CASES = 20_000;
    private static final long MAX_CHOICES = 1_000_000;

    private CaseEnumerator() {}

    /** All the valid cases. Empty if there are too many, or if the format cannot validate them. */
    public static List<CaseValues> allCases(CaseGenerator generator) {
        CaseReplayer<?> replayer = generator.replayer();
        ChoiceEnumerator choices = new ChoiceEnumerator(MAX_CHOICES);
        List<CaseValues> cases = new ArrayList<>();
        try {
            do {
                replayer.read((slot, min, max, isCount) -> choose(choices, slot, min, max))
                        .ifPresent(cases::add);
            } while (generator.mayEdit() && cases.size() <= MAX_CASES && choices.advance());
        } catch (ChoiceEnumerator.TooManyChoices tooMany) {
            return List.of();
        }
        return generator.mayEdit() && cases.size() <= MAX_CASES ? cases : List.of();
    }

    private static long choose(ChoiceEnumerator choices, Slot slot, long min, long max) {
        if (min > max) {
            throw new BrokenRuleException("no value is left");
        }
        // A real can be written in several ways.
        if (slot.kind instanceof Kind.Real) {
            throw new ChoiceEnumerator.TooManyChoices();
        }
        long value = choices.choose(min, max);
        if (!slot.isText()) {
            return value;
        }
        String alphabet = Slot.alphabetOf(slot.kind);
        StringBuilder word = new StringBuilder();
        while (word.length() < value) {
            word.append(alphabet.charAt((int) choices.choose(0, alphabet.length() - 1L)));
        }
        return CaseReplayer.fit(slot, word.toString(), value, min, max);
    }
}
