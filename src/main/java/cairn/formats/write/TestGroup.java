package cairn.formats.write;

import cairn.problem.SubtaskDefinition;
import cairn.problem.store.BuiltTest;
import cairn.suite.Suite;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A subtask as a judge takes it. A test is its index in the suite.
 *
 * @param needs the numbers, from 1, of the earlier groups whose tests are all in this one
 * @param ownTests the tests that those lack. There is at least one, since judges refuse an empty group
 */
record TestGroup(
        int number,
        String name,
        String subtask,
        int points,
        boolean byTest,
        List<Integer> tests,
        List<Integer> needs,
        List<Integer> ownTests) {
    /** For a judge that cannot share a group's points among its tests, each of those tests becomes a group with a whole number of them. */
    static List<TestGroup> of(Suite suite, boolean sharesPoints) {
        List<TestGroup> groups = new ArrayList<>();
        List<BuiltTest> all = suite.tests();
        for (SubtaskDefinition subtask : suite.task().subtasks()) {
            List<Integer> tests = IntStream.range(0, all.size())
                    .filter(i -> all.get(i).subtasks().contains(subtask.name()))
                    .boxed()
                    .toList();
            if (tests.isEmpty()) {
                throw new UsageException("the subtask " + subtask.name() + " of "
                        + suite.task().id() + " has no test, and no judge takes an empty group; add one");
            }
            String name = subtask.name();
            int points = subtask.points();
            if (!subtask.byTest()) {
                groups.add(after(groups, name, name, points, tests));
            } else if (sharesPoints) {
                groups.add(new TestGroup(groups.size() + 1, name, name, points, true, tests, List.of(), tests));
            } else {
                for (int i = 0; i < tests.size(); i++) {
                    groups.add(after(
                            groups,
                            name + "-" + (i + 1),
                            name,
                            points * (i + 1) / tests.size() - points * i / tests.size(),
                            tests.subList(i, i + 1)));
                }
            }
        }
        return groups;
    }

    static TestGroup after(List<TestGroup> earlier, String name, String subtask, int points, List<Integer> tests) {
        List<TestGroup> needed = earlier.stream()
                .filter(group -> !group.byTest && tests.containsAll(group.tests))
                .toList();
        List<Integer> own = tests.stream()
                .filter(test -> needed.stream().noneMatch(group -> group.tests.contains(test)))
                .toList();
        return new TestGroup(
                earlier.size() + 1,
                name,
                subtask,
                points,
                false,
                tests,
                needed.stream().map(TestGroup::number).toList(),
                own.isEmpty() ? tests.subList(0, 1) : own);
    }

    /** A name that any judge takes, and that sorts in order, as in {@code 01-small}. */
    String label() {
        return String.format(Locale.ROOT, "%02d-%s", number, name.replaceAll("[^A-Za-z0-9_]+", "-"))
                .replaceFirst("-+$", "");
    }
}
