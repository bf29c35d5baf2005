package cairn.suite;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.draw.Anatomy;
import cairn.message.JuryException;
import cairn.message.Unwind;
import cairn.problem.PosedProblem;
import cairn.problem.ScoredSubtask;
import cairn.text.BrokenRule;
import cairn.text.CaseInput;
import cairn.text.Formula;
import cairn.text.Slot;
import cairn.text.ValueSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Tries all values that a rule looks at, with one variable at a bound. If they are few enough and all break it, that is a proof. */
final class RuleSearch implements ValueSource, Values {
    private static final long MOST_VALUES = 2_000_000;

    /** There are too many values, or some that cannot be counted through. */
    private static final class Undecided extends Unwind {
        private static final long serialVersionUID = 1;

        Undecided() {
            super("undecided");
        }
    }

    private final PosedProblem posed;
    private final Anatomy anatomy;
    private final VariableBound bound;

    /** The choices of the present attempt, each as what is left of its range. */
    private final List<Range> choices = new ArrayList<>();

    private final Map<Variable, Long> chosen = new HashMap<>();
    private int made;
    private double ways;
    private long values;
    private boolean reached;

    RuleSearch(PosedProblem posed, Anatomy anatomy, VariableBound bound) {
        this.posed = posed;
        this.anatomy = anatomy;
        this.bound = bound;
    }

    boolean excludes() {
        ScoredSubtask subtask = posed.subtask();
        return posed.onFile(
                "a drawn input",
                () -> (subtask != null
                                && subtask.rules().stream()
                                        .anyMatch(rule -> neverHolds(() -> subtask.meets(rule, this))))
                        || neverHolds(this::readsACaseAtTheBound));
    }

    private boolean neverHolds(BooleanSupplier attempt) {
        choices.clear();
        values = 0;
        try {
            do {
                made = 0;
                ways = 1;
                reached = false;
                chosen.clear();
                if (attempt.getAsBoolean()) {
                    return false;
                }
            } while (advance());
            return true;
        } catch (Undecided | JuryException unknown) {
            return false;
        }
    }

    private boolean advance() {
        while (!choices.isEmpty()) {
            Range last = choices.remove(choices.size() - 1);
            if (last.min() < last.max()) {
                return choices.add(new Range(last.min() + 1, last.max()));
            }
        }
        return false;
    }

    private long choose(long min, long max) {
        ways *= (double) max - (double) min + 1;
        if (++values > MOST_VALUES || ways > MOST_VALUES) {
            throw new Undecided();
        }
        if (made == choices.size()) {
            choices.add(new Range(min, max));
        }
        return choices.get(made++).min();
    }

    private boolean readsACaseAtTheBound() {
        CaseInput input = new CaseInput(posed.limits(), self -> this);
        input.assumeCases(posed.limits().of(Variable.T).max());
        try {
            input.read(posed.cases().format(), null);
            return reached;
        } catch (BrokenRule broken) {
            return false;
        }
    }

    /** A variable that stands once need only be tried at its bound. */
    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        boolean pinned = slot.variable.equals(bound.variable()) && !anatomy.isRepeated(slot.variable);
        if (min > max || (pinned && (bound.value() < min || bound.value() > max))) {
            throw new BrokenRule("it is out of range");
        }
        if (slot.hasLetters() || slot.kind instanceof Kind.Real || (pinned && reached)) {
            throw new Undecided();
        }
        long value = pinned ? choose(bound.value(), bound.value()) : choose(min, max);
        reached |= slot.variable.equals(bound.variable()) && value == bound.value();
        return value;
    }

    @Override
    public long get(Variable formula) {
        return Formula.value(formula, variable -> {
            if (anatomy.isRepeated(variable)) {
                throw new Undecided();
            }
            Range range = variable.equals(bound.variable())
                    ? new Range(bound.value(), bound.value())
                    : posed.limits().of(variable);
            return chosen.computeIfAbsent(variable, first -> choose(range.min(), range.max()));
        });
    }

    @Override
    public double getReal(Variable variable) {
        throw new Undecided();
    }

    @Override
    public String getWord(Variable variable) {
        throw new Undecided();
    }

    @Override
    public long[] all(Variable variable) {
        throw new Undecided();
    }

    @Override
    public double[] allReals(Variable variable) {
        throw new Undecided();
    }

    @Override
    public String[] allWords(Variable variable) {
        throw new Undecided();
    }

    @Override
    public boolean reaches(Variable graph, long from, long to) {
        throw new Undecided();
    }
}
