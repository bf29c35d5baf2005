package cairn.audit;

import cairn.api.Dice;
import cairn.draw.Drawer;
import cairn.draw.TestPlan;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.problem.PosedProblem;
import cairn.suite.Reach;
import cairn.suite.VariableBound;
import cairn.text.Tape;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A bound that a test of the problem, or of one of its subtasks, must reach. */
record BoundGoal(PosedProblem posed, VariableBound bound) {
    boolean isOutOfReach() {
        return posed.inputs()
                .asCases()
                .filter(cases -> new Reach(posed, cases.drawer().anatomy()).excludes(bound))
                .isPresent();
    }

    /** Whether a drawn file reaches it and is valid. */
    boolean isShownPossible(long seed, Scratch scratch) {
        return attempts(seed)
                .map(file -> posed.inputs().inspect(DataFile.of(posed.cases().write(file, scratch))))
                .anyMatch(seen -> seen.report().isValid() && bound.isIn(seen.reached()));
    }

    /** Files that are drawn to reach it, and may not. */
    Stream<List<Tape>> attempts(long seed) {
        Drawer drawer = posed.cases().drawer();
        return IntStream.range(0, TestPlan.WAYS_TO_REACH)
                .mapToObj(attempt -> new TestPlan(drawer).reaching(bound.variable(), bound.greatest(), attempt))
                .flatMap(test -> posed.cases().draw(drawer, test.steering(), Dice.named(seed, test.name())).stream());
    }
}
