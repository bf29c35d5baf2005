package cairn.audit;

import cairn.api.Dice;
import cairn.generate.CaseGenerator;
import cairn.generate.TestPlan;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.suite.BoundFeasibility;
import cairn.suite.VariableBound;
import cairn.support.io.DataFile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A bound that a test of the problem, or of one of its subtasks, must reach. */
record BoundGoal(Task task, VariableBound bound) {
    boolean isOutOfReach() {
        return task.format()
                .filter(cases -> new BoundFeasibility(task, cases.drawer().anatomy()).excludes(bound))
                .isPresent();
    }

    /** Whether a drawn file reaches it and is valid. */
    boolean isShownPossible(long seed) {
        return attempts(seed)
                .map(file -> task.inputs()
                        .inspect(DataFile.of(
                                task.cases().write(file, task.context().temp()))))
                .anyMatch(seen -> seen.report().isValid() && bound.isIn(seen.reached()));
    }

    /** Files that are drawn to reach it, and may not. */
    Stream<List<CaseValues>> attempts(long seed) {
        CaseGenerator drawer = task.cases().drawer();
        return IntStream.range(0, TestPlan.WAYS_TO_REACH)
                .mapToObj(attempt -> new TestPlan(drawer).reaching(bound.variable(), bound.greatest(), attempt))
                .flatMap(test -> task.cases().draw(drawer, test.steering(), Dice.named(seed, test.name())).stream());
    }
}
