package cairn.audit.selftest;

import cairn.problem.Task;
import cairn.suite.Suite;
import cairn.support.cache.CacheKey;
import cairn.support.message.Diagnostic;
import cairn.support.message.JuryException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Tries the jury's own work on a suite: its checker, its model, its tolerance and its other accepted solutions.
 *
 * @param tried what was done, as in "the model twice on 4 tests"
 */
public record SelfTests(List<Diagnostic> findings, List<String> tried) {
    private SelfTests() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    /** The trials of a build, which take a small share of its time. Returns warnings, and throws {@link JuryException} for a fatal flaw. */
    public static List<String> beforeWriting(Suite suite) {
        List<Diagnostic> flaws = quick(suite).findings;
        flaws.stream()
                .filter(flaw -> flaw.severity() == Diagnostic.Severity.FATAL)
                .findFirst()
                .ifPresent(flaw -> {
                    throw new JuryException("nothing was written, since " + flaw.message());
                });
        return flaws.stream().map(Diagnostic::message).toList();
    }

    /** Those, and the accepted solutions under sanitizers. */
    public static SelfTests all(Suite suite) {
        SelfTests trials = quick(suite);
        SanitizerSelfTest.run(suite, trials);
        return trials;
    }

    private static SelfTests quick(Suite suite) {
        Task task = suite.task();
        suite.task().workers().begin("trying the jury's own work");
        Supplier<CacheKey> key = () -> CacheKey.of(
                suite.key(),
                task.cache().modelKey(),
                task.cache().validatorsKey(),
                suite.tests().stream()
                        .map(test -> task.tests().validatorArguments(test.name()))
                        .toList(),
                InvalidFilesSelfTest.files(task));
        // A fault saves the files that show it, which must be there each time.
        SelfTests trials = task.cache().get(key, SelfTests.class, () -> afresh(suite), SelfTests::onlyWarn);
        task.solver().model().ifPresent(model -> trials.findings.addAll(CrossCheck.of(suite, model)));
        return trials;
    }

    private static SelfTests afresh(Suite suite) {
        SelfTests trials = new SelfTests();
        ModelSelfTest.run(suite, trials);
        CheckerSelfTest.run(suite, trials);
        ToleranceSelfTest.run(suite, trials);
        InvalidFilesSelfTest.run(suite.task(), trials);
        ValidatorSelfTest.run(suite, trials);
        return trials;
    }

    private boolean onlyWarn() {
        return findings.stream().allMatch(flaw -> flaw.severity() == Diagnostic.Severity.WARNING);
    }
}
