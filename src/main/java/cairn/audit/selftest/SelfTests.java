package cairn.audit.selftest;

import cairn.problem.Task;
import cairn.suite.Suite;
import cairn.support.message.JuryException;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tries the jury's own work on a suite: its checker, its model, its tolerance and its other accepted solutions.
 *
 * @param tried what was done, as in "the model twice on 4 tests"
 */
public record SelfTests(List<SelfTestFailure> flaws, List<String> tried) {
    private SelfTests() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    /** The trials of a build, which take a small share of its time. Returns warnings, and throws {@link JuryException} for a fatal flaw. */
    public static List<String> beforeWriting(Suite suite, Workers workers) {
        List<SelfTestFailure> flaws = quick(suite, workers).flaws;
        flaws.stream()
                .filter(flaw -> flaw.severity() == SelfTestFailure.Severity.FATAL)
                .findFirst()
                .ifPresent(flaw -> {
                    throw new JuryException("nothing was written, since " + flaw.message());
                });
        return flaws.stream().map(SelfTestFailure::message).toList();
    }

    /** Those, and the accepted solutions under sanitizers. */
    public static SelfTests all(Suite suite, Workers workers) {
        SelfTests trials = quick(suite, workers);
        SanitizerSelfTest.run(suite, workers, trials);
        return trials;
    }

    private static SelfTests quick(Suite suite, Workers workers) {
        Task task = suite.task();
        workers.begin("trying the jury's own work");
        Optional<String> key = suite.fingerprint()
                .map(known -> "trials " + known + InvalidFilesSelfTest.fingerprint(task)
                        + ValidatorSelfTest.fingerprint(task));
        // A fault saves the files that show it, which must be there each time.
        SelfTests trials =
                task.remembered().recall(key, SelfTests.class, () -> afresh(suite, workers), SelfTests::onlyWarn);
        task.answers().model().ifPresent(model -> trials.flaws.addAll(CrossCheck.of(suite, model, workers)));
        return trials;
    }

    private static SelfTests afresh(Suite suite, Workers workers) {
        SelfTests trials = new SelfTests();
        ModelSelfTest.run(suite, workers, trials);
        CheckerSelfTest.run(suite, workers, trials);
        ToleranceSelfTest.run(suite, trials);
        InvalidFilesSelfTest.run(suite.task(), trials);
        ValidatorSelfTest.run(suite, workers, trials);
        return trials;
    }

    private boolean onlyWarn() {
        return flaws.stream().allMatch(flaw -> flaw.severity() == SelfTestFailure.Severity.WARNING);
    }
}
