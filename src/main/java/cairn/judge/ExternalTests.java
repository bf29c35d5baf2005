package cairn.judge;

import cairn.problem.Inputs;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes tests that cairn has not built ready for programs: in their valid layout, and solved. */
public final class ExternalTests {
    private record Adopted(SolvedTest test, Optional<String> repairs) {}

    private ExternalTests() {}

    /** Throws {@link JuryException} if an input is invalid or an answer file is wrong. */
    public static List<SolvedTest> adopt(Task task, List<TestFiles.Pair> pairs, Consumer<String> notes) {
        List<SolvedTest> tests = new ArrayList<>();
        task.solver()
                .workers()
                .forEach(pairs, pair -> adopt(task, pair, task.context().temp()), adopted -> {
                    tests.add(adopted.test);
                    adopted.repairs.ifPresent(repairs -> notes.accept("solutions get a repaired copy of " + repairs));
                });
        return tests;
    }

    private static Adopted adopt(Task task, TestFiles.Pair pair, TempDir temp) {
        Inputs.Repaired input = task.inputs().repairJuryInput(pair.input(), temp);
        DataFile answer = pair.answer();
        SolvedTest test = answer == null
                ? task.solver().solve(pair.name(), input.file(), temp)
                : task.withAnswer(pair.name(), input.file(), answer, temp);
        List<String> subtasks = task.subtasks().isEmpty()
                ? List.of()
                : task.scoring().subtasksOf(task.inputs().inspect(test.inputFile()));
        return new Adopted(
                test.withSubtasks(subtasks), input.repairs(pair.input().name()));
    }
}
