package cairn.problem;

import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import java.util.List;

/** Decides which subtasks a test counts in, and what it is worth there. */
public record Scoring(List<SubtaskDefinition> subtasks, List<TestRecipe> tests) {
    /**
     * The subtasks that a test counts in, out of those whose limits and rules it satisfies. A subtask with a list of
     * tests counts only those. A test that no subtask lists goes to the last subtask with a list.
     */
    public List<String> subtasksOf(String test, boolean isSample, List<String> satisfied) {
        List<SubtaskDefinition> lists = Lists.filter(subtasks, SubtaskDefinition::hasTestList);
        boolean unlisted = !isSample && lists.stream().noneMatch(subtask -> subtask.listsTest(test));
        return subtasks.stream()
                .filter(subtask -> satisfied.contains(subtask.name()))
                .filter(subtask -> !subtask.hasTestList()
                        || subtask.listsTest(test)
                        || (unlisted && subtask.equals(lists.get(lists.size() - 1))))
                .map(SubtaskDefinition::name)
                .toList();
    }

    /** The subtasks that an input counts in if it is not one of the problem's own tests. */
    public List<String> subtasksOf(Inputs.Facts input) {
        return subtasksOf("", false, input.subtasks());
    }

    /** The points that a test can earn in the first of its subtasks, or 0 if it has none. */
    public double pointsOf(SolvedTest test) {
        for (SubtaskDefinition subtask : subtasks) {
            if (test.subtasks().contains(subtask.name()) && !subtask.isEqualShares()) {
                long sharing = Lists.count(tests, each -> subtask.byTest() && subtask.listsTest(each.name()));
                return subtask.points() / Math.max(1.0, (double) sharing);
            }
        }
        return 0;
    }
}
