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
                .filter(cases -> new BoundFeasibility(task, cases.generator().profile()).excludes(bound))
                .isPresent();
    }

    /** Whether a drawn file reaches it and is valid. */
    boolean isShownPossible(long seed) {
        return attempts(seed)
                .map(file -> task.inputs()
                        .inspect(DataFile.of(
                                task.requireFormat().write(file, task.context().temp()))))
                .anyMatch(seen -> seen.report().isValid() && bound.isIn(seen.reached()));
    }

    /** Files that are drawn to reach it, and may not. */
    Stream<List<CaseValues>> attempts(long seed) {
        CaseGenerator drawer = task.requireFormat().generator();
        return IntStream.range(0, TestPlan.BOUND_ATTEMPTS)
                .mapToObj(attempt -> new TestPlan(drawer).reachingBound(bound.variable(), bound.greatest(), attempt))
                .flatMap(test ->
                        task.requireFormat().draw(drawer, test.options(), Dice.named(seed, test.name())).stream());
    }
}
