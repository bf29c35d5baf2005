package cairn.judge;

import static java.util.Objects.requireNonNull;

import cairn.api.Mistake;
import cairn.api.Solver;
import cairn.plugin.PosedProblem;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs mistakes over the cases of one file, each until it first goes wrong. */
public final class MistakeRunner<C> {
    private final PosedProblem<C> posed;
    private final Map<String, Solver<C>> running = new LinkedHashMap<>();
    private final Map<String, Integer> rejected = new LinkedHashMap<>();

    public MistakeRunner(PosedProblem<C> posed, List<Mistake<C>> mistakes) {
        this.posed = posed;
        for (Mistake<C> mistake : mistakes) {
            running.put(mistake.name(), mistake.start());
        }
    }

    public void run(int caseNumber, C c, String reference) {
        Iterator<Map.Entry<String, Solver<C>>> solvers = running.entrySet().iterator();
        while (solvers.hasNext()) {
            Map.Entry<String, Solver<C>> solver = solvers.next();
            if (goesWrong(solver.getValue(), caseNumber, c, reference)) {
                rejected.put(solver.getKey(), caseNumber);
                solvers.remove();
            }
        }
    }

    private boolean goesWrong(Solver<C> solver, int caseNumber, C c, String reference) {
        String answer;
        try {
            answer = requireNonNull(solver.answer(caseNumber, c));
        } catch (RuntimeException | StackOverflowError crash) {
            return true;
        }
        return !answer.equals(reference) && posed.faultIn(answer, c, reference).isPresent();
    }

    /** The mistakes that went wrong, each with the number of the case. */
    public Map<String, Integer> rejected() {
        return rejected;
    }
}
