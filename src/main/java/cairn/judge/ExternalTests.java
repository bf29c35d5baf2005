package cairn.judge;

import cairn.problem.Inputs;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Prepares tests that cairn has not built for judging: it repairs the layout of their inputs, and solves them. */
public final class ExternalTests {
    private record Prepared(SolvedTest test, Optional<String> repairs) {}

    private ExternalTests() {}

    /** Prepares the tests, and reports each repair. Throws {@link JuryException} for an invalid input or a wrong answer file. */
    public static List<SolvedTest> prepare(Task task, List<TestFiles.Pair> pairs, Consumer<String> notes) {
        List<SolvedTest> tests = new ArrayList<>();
        task.solver().workers().forEach(pairs, pair -> prepare(task, pair), prepared -> {
            tests.add(prepared.test);
            prepared.repairs.ifPresent(repairs -> notes.accept("solutions get a repaired copy of " + repairs));
        });
        return tests;
    }

    private static Prepared prepare(Task task, TestFiles.Pair pair) {
        TempDir temp = task.context().temp();
        Inputs.Repaired input = task.inputs().repairJuryInput(pair.input(), temp);
        SolvedTest test = pair.answer() == null
                ? task.solver().solve(pair.name(), input.file(), temp)
                : task.withAnswer(pair.name(), input.file(), pair.answer(), temp);
        if (!task.subtasks().isEmpty()) {
            test = test.withSubtasks(task.scoring().subtasksOf(task.inputs().inspect(test.inputFile())));
        }
        return new Prepared(test, input.repairs(pair.input().name()));
    }
}
