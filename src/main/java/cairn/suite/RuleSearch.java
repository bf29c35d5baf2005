package cairn.suite;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.generate.ChoiceEnumerator;
import cairn.generate.FormatProfile;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.Formula;
import cairn.input.Slot;
import cairn.input.ValueSource;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.support.message.JuryException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Tries all values that a rule looks at, with one variable at a bound. If they are few enough and all break it, that is a proof. */
final class RuleSearch implements ValueSource, Values {
    private static final long MOST_VALUES = 2_000_000;

    private final Task task;
    private final FormatProfile anatomy;
    private final VariableBound bound;

    private final Map<Variable, Long> chosen = new HashMap<>();

    private ChoiceEnumerator odometer = new ChoiceEnumerator(MOST_VALUES);
    private boolean reached;

    RuleSearch(Task task, FormatProfile anatomy, VariableBound bound) {
        this.task = task;
        this.anatomy = anatomy;
        this.bound = bound;
    }

    boolean excludes() {
        SubtaskDefinition subtask = task.scope().subtask().orElse(null);
        return task.code()
                .onFile(
                        "a drawn input",
                        () -> (subtask != null
                                        && subtask.rules().stream()
                                                .anyMatch(rule -> neverHolds(() -> subtask.meets(rule, this))))
                                || neverHolds(this::readsACaseAtTheBound));
    }

    private boolean neverHolds(BooleanSupplier attempt) {
        odometer = new ChoiceEnumerator(MOST_VALUES);
        try {
            do {

                reached = false;
                chosen.clear();
                if (attempt.getAsBoolean()) {
                    return false;
                }
            } while (odometer.advance());
            return true;
        } catch (ChoiceEnumerator.TooManyChoices | JuryException unknown) {
            return false;
        }
    }

    private boolean readsACaseAtTheBound() {
        CaseInput input = new CaseInput(task.limits(), self -> this);
        input.assumeCases(task.limits().of(Variable.T).max());
        try {
            input.read(task.requireFormat().format(), null);
            return reached;
        } catch (BrokenRuleException broken) {
            return false;
        }
    }

    /** A variable that stands once need only be tried at its bound. */
    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        boolean pinned = slot.variable.equals(bound.variable()) && !anatomy.isRepeated(slot.variable);
        if (min > max || (pinned && (bound.value() < min || bound.value() > max))) {
            throw new BrokenRuleException("it is out of range");
        }
        if (slot.hasLetters() || slot.kind instanceof Kind.Real || (pinned && reached)) {
            throw new ChoiceEnumerator.TooManyChoices();
        }
        long value = pinned ? odometer.choose(bound.value(), bound.value()) : odometer.choose(min, max);
        reached |= slot.variable.equals(bound.variable()) && value == bound.value();
        return value;
    }

    @Override
    public long get(Variable formula) {
        return Formula.value(formula, variable -> {
            if (anatomy.isRepeated(variable)) {
                throw new ChoiceEnumerator.TooManyChoices();
            }
            Range range = variable.equals(bound.variable())
                    ? new Range(bound.value(), bound.value())
                    : task.limits().of(variable);
            return chosen.computeIfAbsent(variable, first -> odometer.choose(range.min(), range.max()));
        });
    }

    @Override
    public double getReal(Variable variable) {
        throw new ChoiceEnumerator.TooManyChoices();
    }

    @Override
    public String getWord(Variable variable) {
        throw new ChoiceEnumerator.TooManyChoices();
    }

    @Override
    public long[] all(Variable variable) {
        throw new ChoiceEnumerator.TooManyChoices();
    }

    @Override
    public double[] allReals(Variable variable) {
        throw new ChoiceEnumerator.TooManyChoices();
    }

    @Override
    public String[] allWords(Variable variable) {
        throw new ChoiceEnumerator.TooManyChoices();
    }

    @Override
    public boolean reaches(Variable graph, long from, long to) {
        throw new ChoiceEnumerator.TooManyChoices();
    }
}
