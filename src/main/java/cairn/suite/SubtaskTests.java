package cairn.suite;

import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.function.Consumer;

/** Shares the automatic tests among a problem's subtasks, each drawn at its own bounds. */
final class SubtaskTests {
    /** A subtask gets this many even if the suite then grows past its usual size. */
    private static final int FEWEST = 8;

    private SubtaskTests() {}

    /** Adds the automatic tests to those that there are. */
    static void draw(TestMaker maker, List<BuiltTest> tests, Consumer<Diagnostic> notes) {
        Task parts = maker.task;
        List<String> open = maker.task
                .scoring()
                .subtasksOf(
                        "",
                        false,
                        parts.subtasks().stream().map(SubtaskDefinition::name).toList());
        List<SubtaskDefinition> drawnFor = parts.subtasks().stream()
                .filter(subtask -> open.contains(subtask.name()))
                .toList();
        int shares = drawnFor.stream().mapToInt(SubtaskTests::shares).sum();
        int given = 0;
        int most = parts.tests().automatic();
        for (SubtaskDefinition subtask : drawnFor) {
            int share = most * (given + shares(subtask)) / shares - most * given / shares;
            int count = parts.tests().automaticIsStated() ? share : Math.max(FEWEST, share);
            given += shares(subtask);
            maker.within(subtask)
                    .filter(possible -> count > 0)
                    .ifPresent(inner -> tests.addAll(new AutomaticTests(
                                    inner,
                                    List.copyOf(tests),
                                    note -> notes.accept(note.withMessage(
                                            "in the subtask " + subtask.name() + ", " + note.message())))
                            .make(count)));
        }
    }

    /** The whole problem has the most ways to go wrong. */
    private static int shares(SubtaskDefinition subtask) {
        return subtask.isUnrestricted() ? 2 : 1;
    }

    /** A subtask without a test would give its points to anyone, and a test outside all subtasks decides none. */
    static void check(Task task, List<BuiltTest> tests, Consumer<Diagnostic> notes) {
        for (SubtaskDefinition subtask : task.subtasks()) {
            if (tests.stream().noneMatch(test -> test.subtasks().contains(subtask.name()))) {
                String message = "no test of " + task.id() + " satisfies the subtask " + subtask.name();
                throw task.scope().adjusted()
                        ? new UsageException(message + " under the limits " + task.limits())
                        : task.fault(message + "; put one in tests/, or add one in setUp");
            }
        }
        tests.stream()
                .filter(test -> !task.subtasks().isEmpty() && test.subtasks().isEmpty() && !test.sample())
                .forEach(test -> notes.accept(Diagnostic.warning(
                        "no-subtask", test.name(), test.name() + " satisfies no subtask, so it decides no points")));
    }
}
