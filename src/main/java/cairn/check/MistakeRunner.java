package cairn.check;

import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.plugin.ProblemParts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs mistakes over the cases of one file, each until it first goes wrong. */
public final class MistakeRunner<C> {
    private final ProblemParts<C> parts;
    private final Map<String, KnownMistake.Attempt<C>> running = new LinkedHashMap<>();
    private final Map<String, Integer> rejected = new LinkedHashMap<>();

    public MistakeRunner(PosedProblem<C> posed, List<KnownMistake<C>> mistakes) {
        this.parts = posed.parts();
        for (KnownMistake<C> mistake : mistakes) {
            running.put(mistake.name(), mistake.start());
        }
    }

    public void run(int caseNumber, Supplier<C> c, String reference) {
        running.entrySet().removeIf(mistake -> {
            Optional<String> answer = mistake.getValue().answer(caseNumber, c.get());
            boolean wrong = answer.isEmpty()
                    || (!answer.get().equals(reference)
                            && CaseChecker.faultIn(answer.get(), parts, c.get(), reference)
                                    .isPresent());
            if (wrong) {
                rejected.put(mistake.getKey(), caseNumber);
            }
            return wrong;
        });
    }

    /** The mistakes that went wrong, each with the number of the case. */
    public Map<String, Integer> rejected() {
        return rejected;
    }
}
