package cairn.suite;

import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Checks a suite's tests as a whole: that they cover every variable and subtask, are large enough, and have varied answers. */
final class SuiteChecks {
    private SuiteChecks() {}

    /** Throws if the tests cannot form a suite, and otherwise returns a set that holds only warnings. */
    static TestSet run(TestMaker maker, TestSet all) {
        Task task = maker.task;
        List<BuiltTest> tests = all.tests();
        requireCoverage(task, tests);
        List<Diagnostic> warnings = new ArrayList<>();
        List<String> emptyAnswers = new ArrayList<>();
        for (BuiltTest test : tests) {
            if (!task.subtasks().isEmpty() && test.subtasks().isEmpty() && !test.sample()) {
                String message = test.name() + " satisfies no subtask, so it decides no points";
                warnings.add(Diagnostic.warning("no-subtask", test.name(), message));
            }
            if (test.output().bytes() == 0 && !task.isPackage()) {
                emptyAnswers.add(test.name());
            }
        }
        Consumer<String> warn = message -> warnings.add(Diagnostic.warning("suite", "", message));
        all.shortfalls().stream()
                .filter(shortfall -> shortfall.metBy(tests) < shortfall.needed())
                .forEach(shortfall ->
                        warn.accept(shortfall.message() + ". To get tests of full size, " + maker.suggestDraw()));
        if (SameAnswerCheck.appliesTo(task)) {
            List<SameAnswerCheck.Test> answers = new ArrayList<>();
            tests.forEach(
                    test -> answers.add(new SameAnswerCheck.Test(test.input().bytes(), LargeTests.kindOf(test))));
            SameAnswerCheck.of(answers)
                    .ifPresent(same -> warn.accept(same + ", so a solution need not solve them. "
                            + (task.tests().draw().isPresent()
                                    ? "Let draw plant other answers too"
                                    : "If another answer takes planting, " + maker.suggestDraw())));
        }
        if (!emptyAnswers.isEmpty()) {
            warn.accept("the answer is empty in " + String.join(", ", emptyAnswers)
                    + "; QDUOJ refuses an empty file, and HUSTOJ skips it");
        }
        return new TestSet(List.of(), warnings, List.of());
    }

    /** A variable that is never read is a mistake in the spec, and a subtask without a test would give its points to anyone. */
    private static void requireCoverage(Task task, List<BuiltTest> tests) {
        if (tests.isEmpty()) {
            throw new UsageException("no test of " + task.id() + " is possible under the limits " + task.limits());
        }
        if (task.format().isPresent()
                && !task.scope().adjusted()
                && task.inputRules().trustsFormat()) {
            Set<String> seen = new HashSet<>();
            tests.forEach(test -> seen.addAll(test.reached().keySet()));
            List<String> unread = task.requireFormat().neverRead(seen);
            if (!unread.isEmpty()) {
                throw task.fault(unread.get(0));
            }
        }
        for (SubtaskDefinition subtask : task.subtasks()) {
            if (tests.stream().noneMatch(test -> test.subtasks().contains(subtask.name()))) {
                String message = "no test of " + task.id() + " satisfies the subtask " + subtask.name();
                throw task.scope().adjusted()
                        ? new UsageException(message + " under the limits " + task.limits())
                        : task.fault(message + "; put one in tests/, or add one in setUp");
            }
        }
    }
}
