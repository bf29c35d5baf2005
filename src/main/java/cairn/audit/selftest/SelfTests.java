package cairn.audit.selftest;

import cairn.problem.Task;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.message.Diagnostic;
import cairn.support.message.Escaper;
import cairn.support.message.JuryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Tests the jury's own work on a suite: the model, the checker, the tolerance, the validator and the accepted solutions.
 *
 * @param performed what was run, as in "the model twice on 4 tests"
 */
public record SelfTests(List<Diagnostic> findings, List<String> performed) {

    public Optional<Diagnostic> firstFatal() {
        return Lists.first(findings, finding -> finding.severity() == Diagnostic.Severity.FATAL);
    }

    /** False after a fault, because the files that show the fault must be saved each time. */
    private boolean isCacheable() {
        return findings.stream().allMatch(finding -> finding.severity() == Diagnostic.Severity.WARNING);
    }

    /** Runs the self-tests that are quick enough for every build. Returns warnings, and throws {@link JuryException} for a fatal fault. */
    public static List<String> runQuick(Suite suite) {

        SelfTests report = quick(suite);
        report.firstFatal().ifPresent(fault -> {
            throw new JuryException("nothing was written, since " + fault.message());
        });
        return Lists.map(report.findings, Diagnostic::message);
    }

    /** Runs the quick self-tests, and then the accepted solutions under sanitizers. */
    public static SelfTests all(Suite suite) {
        SelfTests log = quick(suite);
        new SolutionSelfTest(suite.task(), suite, log).runSanitizers();
        return log;
    }

    private static SelfTests quick(Suite suite) {
        Task task = suite.task();
        task.workers().beginStage("running the self-tests");
        SelfTests fresh = new SelfTests(new ArrayList<>(), new ArrayList<>());
        RejectionSelfTest rejections = new RejectionSelfTest(task, suite, fresh);
        Supplier<CacheKey> key = () -> CacheKey.of(suite.key(), task.cache().modelKey(), rejections.key());
        Supplier<SelfTests> run = () -> {
            new ModelSelfTest(task, suite, fresh).run();
            if (task.checking().isOwnCode()) {
                new CheckerSelfTest(task, fresh).run(suite);
            }
            rejections.run();
            return fresh;
        };
        SelfTests cached = task.cache().get(key, SelfTests.class, run, SelfTests::isCacheable);
        SelfTests log = new SelfTests(new ArrayList<>(cached.findings), new ArrayList<>(cached.performed));
        task.solver().model().ifPresent(new SolutionSelfTest(task, suite, log)::crossCheck);
        return log;
    }

    void performed(String what) {
        performed.add(what);
    }

    void warn(String kind, String subject, String message) {
        findings.add(Diagnostic.warning(kind, subject, message));
    }

    void error(String kind, String subject, String message) {
        findings.add(Diagnostic.error(kind, subject, message));
    }

    void fatal(String kind, String subject, String message) {
        findings.add(Diagnostic.fatal(kind, subject, message));
    }

    /** True if an error about this subject has been found, and not merely a warning. */
    boolean hasFaultIn(String subject) {
        return findings.stream()
                .anyMatch(found -> found.subject().equals(subject) && found.severity() != Diagnostic.Severity.WARNING);
    }

    /** Quotes the start of an output on one line. */
    static String quote(String output) {
        String line = output.strip().replaceAll("\\s*\n\\s*", " / ");
        return "\"" + Escaper.text(line.length() > 40 ? line.substring(0, 40) + "..." : line) + "\"";
    }
}
