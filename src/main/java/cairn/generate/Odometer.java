package cairn.generate;

import cairn.api.Range;
import cairn.support.message.ControlFlowException;
import java.util.ArrayList;
import java.util.List;

/** Counts through all the ways to make some choices, where each choice may decide which others there are. */
public final class Odometer {
    /** There are too many ways, or some that cannot be counted through. */
    public static final class Uncountable extends ControlFlowException {
        private static final long serialVersionUID = 1;

        public Uncountable() {
            super("uncountable");
        }
    }

    private final long most;

    /** The choices of the present way, each as what is left of its range. */
    private final List<Range> choices = new ArrayList<>();

    private int made;
    private double ways = 1;
    private long madeInAll;

    /** It gives up after so many choices, or as soon as one way's ranges promise more. */
    public Odometer(long most) {
        this.most = most;
    }

    public long choose(long min, long max) {
        ways *= (double) max - (double) min + 1;
        if (++madeInAll > most || ways > (double) most) {
            throw new Uncountable();
        }
        if (made == choices.size()) {
            choices.add(new Range(min, max));
        }
        return choices.get(made++).min();
    }

    /** Goes on to the next way, if there is one. */
    public boolean advance() {
        made = 0;
        ways = 1;
        while (!choices.isEmpty()) {
            Range last = choices.remove(choices.size() - 1);
            if (last.min() < last.max()) {
                return choices.add(new Range(last.min() + 1, last.max()));
            }
        }
        return false;
    }
}
