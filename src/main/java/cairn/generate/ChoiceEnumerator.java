package cairn.generate;

import cairn.api.Range;
import cairn.support.message.ControlFlowException;
import java.util.ArrayList;
import java.util.List;

/** Enumerates all the combinations of a sequence of choices, where a choice may determine which choices follow. */
public final class ChoiceEnumerator {
    /** Thrown if there are too many combinations, or some that cannot be enumerated. */
    public static final class TooManyChoices extends ControlFlowException {
        private static final long serialVersionUID = 1;

        public TooManyChoices() {
            super("uncountable");
        }
    }

    private final long maxChoices;

    /** The choices of the current combination, each as the remainder of its range. */
    private final List<Range> choices = new ArrayList<>();

    private int made;
    private double combinations = 1;
    private long totalMade;

    /** Gives up after {@code maxChoices} choices in all, or once a combination's ranges multiply to more than that. */
    public ChoiceEnumerator(long maxChoices) {
        this.maxChoices = maxChoices;
    }

    public long choose(long min, long max) {
        combinations *= (double) max - (double) min + 1;
        if (++totalMade > maxChoices || combinations > (double) maxChoices) {
            throw new TooManyChoices();
        }
        if (made == choices.size()) {
            choices.add(new Range(min, max));
        }
        return choices.get(made++).min();
    }

    /** Moves to the next combination. False if there is none. */
    public boolean advance() {
        made = 0;
        combinations = 1;
        while (!choices.isEmpty()) {
            Range last = choices.remove(choices.size() - 1);
            if (last.min() < last.max()) {
                return choices.add(new Range(last.min() + 1, last.max()));
            }
        }
        return false;
    }
}
