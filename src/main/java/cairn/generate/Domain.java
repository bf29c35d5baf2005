package cairn.generate;

import cairn.api.Kind;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.input.ValueSource;
import java.util.ArrayList;
import java.util.List;

/** Finds every valid case of a problem that has few, by trying every value in every place. */
public final class Domain implements ValueSource {
    private static final int MOST_CASES = 20_000;
    private static final long MOST_CHOICES = 1_000_000;

    private final Odometer odometer = new Odometer(MOST_CHOICES);

    private Domain() {}

    /** All the cases, or none if they are too many, or if the format cannot vouch for them. */
    public static List<CaseValues> of(CaseGenerator drawer) {
        CaseReplayer<?> replay = new CaseReplayer<>(drawer.format(), drawer.limits());
        Domain domain = new Domain();
        List<CaseValues> cases = new ArrayList<>();
        try {
            do {
                replay.read(domain).ifPresent(cases::add);
            } while (drawer.mayEdit() && cases.size() <= MOST_CASES && domain.odometer.advance());
        } catch (Odometer.Uncountable tooMany) {
            return List.of();
        }
        return drawer.mayEdit() && cases.size() <= MOST_CASES ? cases : List.of();
    }

    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        if (min > max) {
            throw new BrokenRuleException("no value is left");
        }
        // A real has several spellings.
        if (slot.kind instanceof Kind.Real) {
            throw new Odometer.Uncountable();
        }
        long value = odometer.choose(min, max);
        if (!slot.hasLetters()) {
            return value;
        }
        String letters = Slot.letters(slot.kind);
        StringBuilder word = new StringBuilder();
        while (word.length() < value) {
            word.append(letters.charAt((int) odometer.choose(0, letters.length() - 1L)));
        }
        return EditedValueSource.give(slot, word.toString(), value, min, max);
    }
}
