package cairn.judge;

import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.message.JuryException;
import cairn.problem.Inputs;
import cairn.problem.PosedProblem;
import cairn.store.SolvedTest;
import cairn.store.TestFiles;
import cairn.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes tests that cairn has not built ready for programs: in their valid layout, and solved. */
public final class ForeignTests {
    private record Adopted(SolvedTest test, Optional<String> repairs) {}

    private ForeignTests() {}

    /** Throws {@link JuryException} if an input is invalid or an answer file is wrong. */
    public static List<SolvedTest> adopt(
            PosedProblem posed, List<TestFiles.Pair> pairs, Scratch scratch, Workers workers, Consumer<String> notes) {
        List<SolvedTest> tests = new ArrayList<>();
        posed.answers().inTurn(workers).forEach(pairs, pair -> adopt(posed, pair, scratch), adopted -> {
            tests.add(adopted.test);
            adopted.repairs.ifPresent(repairs -> notes.accept("solutions get a repaired copy of " + repairs));
        });
        return tests;
    }

    private static Adopted adopt(PosedProblem posed, TestFiles.Pair pair, Scratch scratch) {
        Inputs.Repaired input = posed.repairJurys(pair.input(), scratch);
        DataFile answer = pair.answer();
        SolvedTest test = answer == null
                ? posed.answers().solve(pair.name(), input.file(), scratch)
                : posed.answers().adopt(pair.name(), input.file(), answer, scratch);
        List<String> subtasks = posed.subtasks().isEmpty()
                ? List.of()
                : posed.counting(posed.inputs().inspect(test.inputFile()));
        return new Adopted(test.satisfying(subtasks), input.repairs(pair.input()));
    }
}
