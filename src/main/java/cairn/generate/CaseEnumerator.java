package cairn.generate;

import cairn.api.Kind;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.input.ValueSource;
import java.util.ArrayList;
import java.util.List;

/** Enumerates all the valid cases of a problem that has few, by trying every value in every position. */
public final class CaseEnumerator implements ValueSource {
    private static final int MAX_CASES = 20_000;
    private static final long MAX_CHOICES = 1_000_000;

    private final ChoiceEnumerator choices = new ChoiceEnumerator(MAX_CHOICES);

    private CaseEnumerator() {}

    /** All the valid cases. Empty if there are too many, or if the format cannot validate them. */
    public static List<CaseValues> allCases(CaseGenerator generator) {
        CaseReplayer<?> replayer = new CaseReplayer<>(generator.format, generator.limits);
        CaseEnumerator domain = new CaseEnumerator();
        List<CaseValues> cases = new ArrayList<>();
        try {
            do {
                replayer.read(domain).ifPresent(cases::add);
            } while (generator.mayEdit() && cases.size() <= MAX_CASES && domain.choices.advance());
        } catch (ChoiceEnumerator.TooManyChoices tooMany) {
            return List.of();
        }
        return generator.mayEdit() && cases.size() <= MAX_CASES ? cases : List.of();
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        if (min > max) {
            throw new BrokenRuleException("no value is left");
        }
        // A real can be written in several ways.
        if (slot.kind instanceof Kind.Real) {
            throw new ChoiceEnumerator.TooManyChoices();
        }
        long value = choices.choose(min, max);
        if (!slot.hasLetters()) {
            return value;
        }
        String alphabet = Slot.letters(slot.kind);
        StringBuilder word = new StringBuilder();
        while (word.length() < value) {
            word.append(alphabet.charAt((int) choices.choose(0, alphabet.length() - 1L)));
        }
        return EditedValueSource.fit(slot, word.toString(), value, min, max);
    }
}
