package cairn.problem.reference;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs mistakes over the cases of one file, each until it first goes wrong. */
final class MistakeRunner<C> {
    private final ReferenceAnswers<C> answers;
    private final Map<String, GuardedMistake.Attempt<C>> running = new LinkedHashMap<>();
    private final Map<String, Integer> rejected = new LinkedHashMap<>();

    MistakeRunner(ReferenceAnswers<C> answers, List<GuardedMistake<C>> mistakes) {
        this.answers = answers;
        for (GuardedMistake<C> mistake : mistakes) {
            running.put(mistake.name(), mistake.start());
        }
    }

    void run(int caseNumber, Supplier<C> c, String reference) {
        running.entrySet().removeIf(mistake -> {
            Optional<String> answer = mistake.getValue().answer(caseNumber, c.get());
            boolean wrong = answer.isEmpty()
                    || (!answer.get().equals(reference)
                            && answers.faultIn(answer.get(), c.get(), reference).isPresent());
            if (wrong) {
                rejected.put(mistake.getKey(), caseNumber);
            }
            return wrong;
        });
    }

    /** The mistakes that went wrong, each with the number of the case. */
    Map<String, Integer> rejected() {
        return rejected;
    }
}
