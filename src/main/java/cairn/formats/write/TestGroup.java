package cairn.formats.write;

import cairn.problem.SubtaskDefinition;
import cairn.problem.store.BuiltTest;
import cairn.suite.Suite;
import cairn.support.io.FileNames;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A subtask as a judge sees it.
 *
 * @param dependencies the numbers, from 1, of the earlier groups whose tests are all in this one
 * @param ownTests the tests that no dependency has. There is at least one, since judges refuse an empty group
 */
public record TestGroup(
        int number,
        String name,
        String subtask,
        int points,
        boolean byTest,
        List<BuiltTest> tests,
        List<Integer> dependencies,
        List<BuiltTest> ownTests) {
    /** The groups of a suite. Unless the judge scores by test, each test of such a subtask becomes a group of whole points. */
    public static List<TestGroup> of(Suite suite, boolean judgeScoresByTest) {
        List<TestGroup> groups = new ArrayList<>();
        for (SubtaskDefinition subtask : suite.task().subtasks()) {
            String name = subtask.name();
            int points = subtask.points().intValue();
            List<BuiltTest> tests = suite.testsOf(subtask);
            if (tests.isEmpty()) {
                throw new UsageException("the subtask " + name + " of "
                        + suite.task().id() + " has no test, and no judge takes an empty group; add one");
            }
            if (!subtask.byTest()) {
                groups.add(after(groups, name, name, points, tests));
            } else if (judgeScoresByTest) {
                groups.add(new TestGroup(groups.size() + 1, name, name, points, true, tests, List.of(), tests));
            } else {
                for (int i = 0; i < tests.size(); i++) {
                    int share = points * (i + 1) / tests.size() - points * i / tests.size();
                    groups.add(after(groups, name + "-" + (i + 1), name, share, tests.subList(i, i + 1)));
                }
            }
        }
        return groups;
    }

    /** An all-or-nothing group, which depends on each of the earlier groups that it contains. */
    static TestGroup after(List<TestGroup> earlier, String name, String subtask, int points, List<BuiltTest> tests) {
        List<Integer> dependencies = new ArrayList<>();
        List<BuiltTest> remaining = new ArrayList<>(tests);
        for (TestGroup group : earlier) {
            if (!group.byTest && tests.containsAll(group.tests)) {
                dependencies.add(group.number);
                remaining.removeAll(group.tests);
            }
        }
        List<BuiltTest> ownTests = remaining.isEmpty() ? tests.subList(0, 1) : remaining;
        return new TestGroup(earlier.size() + 1, name, subtask, points, false, tests, dependencies, ownTests);
    }

    public BuiltTest lastTest() {
        return tests.get(tests.size() - 1);
    }

    /** A name that any judge accepts, and that sorts in order, as in {@code 01-small}. */
    public String label() {
        return String.format(Locale.ROOT, "%02d-%s", number, FileNames.safe(name, "-"))
                .replaceFirst("-+$", "");
    }
}
