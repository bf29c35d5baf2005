package cairn.trial;

import cairn.message.JuryException;
import cairn.problem.PosedProblem;
import cairn.suite.Suite;
import cairn.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tries the jury's own work on a suite: its checker, its model, its tolerance and its other accepted solutions.
 *
 * @param tried what was done, as in "the model twice on 4 tests"
 */
public record JuryTrials(List<Flaw> flaws, List<String> tried) {
    private JuryTrials() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    /** The trials of a build, which take a small share of its time. Returns warnings, and throws {@link JuryException} for a fatal flaw. */
    public static List<String> beforeWriting(Suite suite, Workers workers) {
        List<Flaw> flaws = quick(suite, workers).flaws;
        flaws.stream()
                .filter(flaw -> flaw.severity() == Flaw.Severity.FATAL)
                .findFirst()
                .ifPresent(flaw -> {
                    throw new JuryException("nothing was written, since " + flaw.message());
                });
        return flaws.stream().map(Flaw::message).toList();
    }

    /** Those, and the accepted solutions under sanitizers. */
    public static JuryTrials all(Suite suite, Workers workers) {
        JuryTrials trials = quick(suite, workers);
        SanitizerTrial.run(suite, workers, trials);
        return trials;
    }

    private static JuryTrials quick(Suite suite, Workers workers) {
        PosedProblem posed = suite.posed();
        workers.begin("trying the jury's own work");
        Optional<String> key = suite.fingerprint()
                .map(known -> "trials " + known + OwnTrials.fingerprint(posed) + ValidatorTrial.fingerprint(posed));
        // A fault saves the files that show it, which must be there each time.
        JuryTrials trials =
                posed.remembered().recall(key, JuryTrials.class, () -> afresh(suite, workers), JuryTrials::onlyWarn);
        posed.answers().model().ifPresent(model -> trials.flaws.addAll(CrossCheck.of(suite, model, workers)));
        return trials;
    }

    private static JuryTrials afresh(Suite suite, Workers workers) {
        JuryTrials trials = new JuryTrials();
        ModelTrial.run(suite, workers, trials);
        CheckerTrial.run(suite, workers, trials);
        ToleranceTrial.run(suite, trials);
        OwnTrials.run(suite.posed(), trials);
        ValidatorTrial.run(suite, workers, trials);
        return trials;
    }

    private boolean onlyWarn() {
        return flaws.stream().allMatch(flaw -> flaw.severity() == Flaw.Severity.WARNING);
    }
}
