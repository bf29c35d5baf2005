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

/** Proves that a bound is unreachable by brute force: with a variable at the bound, every choice of the other values breaks a rule. */
final class RuleSearch implements ValueSource, Values {
    private static final long MAX_CHOICES = 2_000_000;

    private final Task task;
    private final FormatProfile profile;
    private final VariableBound bound;
    private final Map<Variable, Long> chosen = new HashMap<>();

    private ChoiceEnumerator choices = new ChoiceEnumerator(MAX_CHOICES);
    private boolean reached;

    RuleSearch(Task task, FormatProfile profile, VariableBound bound) {
        this.task = task;
        this.profile = profile;
        this.bound = bound;
    }

    /** True if the bound is proved unreachable. False if it is reachable, or there are too many choices to try. */
    boolean excludes() {
        return task.code().onFile("a drawn input", () -> subtaskExcludes() || neverHolds(this::readsACaseAtTheBound));
    }

    private boolean subtaskExcludes() {
        SubtaskDefinition subtask = task.scope().subtask().orElse(null);
        return subtask != null
                && subtask.rules().stream().anyMatch(rule -> neverHolds(() -> subtask.satisfiesRule(rule, this)));
    }

    private boolean neverHolds(BooleanSupplier attempt) {
        choices = new ChoiceEnumerator(MAX_CHOICES);
        try {
            do {
                reached = false;
                chosen.clear();
                if (attempt.getAsBoolean()) {
                    return false;
                }
            } while (choices.advance());
            return true;
        } catch (ChoiceEnumerator.TooManyChoices | JuryException unknown) {
            return false;
        }
    }

    private boolean readsACaseAtTheBound() {
        CaseInput input = new CaseInput(task.limits(), self -> this);
        input.assumeCaseCount(task.limits().of(Variable.T).max());
        try {
            input.read(task.requireFormat().format(), null);
            return reached;
        } catch (BrokenRuleException broken) {
            return false;
        }
    }

    /** Chooses the next value. The bound's variable is tried only at the bound, unless it is repeated. */
    @Override
    public long next(Slot slot, long min, long max, boolean isCount) {
        boolean pinned = slot.variable.equals(bound.variable()) && !profile.isRepeated(slot.variable);
        if (min > max || (pinned && (bound.value() < min || bound.value() > max))) {
            throw new BrokenRuleException("it is out of range");
        }
        if (slot.isText() || slot.kind instanceof Kind.Real || (pinned && reached)) {
            throw new ChoiceEnumerator.TooManyChoices();
        }
        long value = pinned ? choices.choose(bound.value(), bound.value()) : choices.choose(min, max);
        reached |= slot.variable.equals(bound.variable()) && value == bound.value();
        return value;
    }

    @Override
    public long get(Variable formula) {
        return Formula.value(formula, variable -> {
            if (profile.isRepeated(variable)) {
                throw new ChoiceEnumerator.TooManyChoices();
            }
            Range allowed = task.limits().of(variable);
            Range range = variable.equals(bound.variable()) ? new Range(bound.value(), bound.value()) : allowed;
            return chosen.computeIfAbsent(variable, first -> choices.choose(range.min(), range.max()));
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
