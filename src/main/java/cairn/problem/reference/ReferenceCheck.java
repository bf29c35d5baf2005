package cairn.problem.reference;

import cairn.problem.Task;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Holds the reference's answers to one test against the problem's checker and oracle, and counts what they are. */
final class ReferenceCheck<C> {
    final Map<String, Integer> outcomes = new TreeMap<>();
    int byOracle;

    private final ReferenceAnswers<C> answers;
    private final Task task;
    private final String test;

    ReferenceCheck(ReferenceAnswers<C> answers, Task task, String test) {
        this.answers = answers;
        this.task = task;
        this.test = test;
    }

    /** Throws {@link JuryException} if the checker or the oracle disagrees with the reference. */
    void confirm(int number, Supplier<C> c, String answer) {
        Optional<String> oracle = answers.problem.oracle(number, c.get());
        Optional<String> fault = Optional.empty();
        if (!answer.isEmpty() && !answer.endsWith("\n")) {
            fault = Optional.of("the reference's answer lacks its final line end");
        } else if (!answers.checker.acceptsOnlyTheReference()) {
            fault = answers.faultIn(answer, c.get(), answer)
                    .map(why -> "the checker rejects the reference's answer: " + why);
        }
        if (fault.isEmpty() && oracle.isPresent() && !oracle.get().equals(answer)) {
            fault = answers.faultIn(oracle.get(), c.get(), answer)
                    .map(why -> "the oracle disagrees with the reference: " + why);
        }
        if (fault.isPresent()) {
            throw task.fault("in case " + number + " of the test " + test + " of " + task.id() + ", " + fault.get()
                    + "; the case is " + String.join(" / ", answers.preview(c.get())));
        }
        byOracle += oracle.isPresent() ? 1 : 0;
        answers.problem.outcome(c.get()).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
    }
}
