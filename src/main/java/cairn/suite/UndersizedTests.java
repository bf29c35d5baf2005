package cairn.suite;

import cairn.api.Range;
import cairn.problem.store.BuiltTest;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * A rule has kept most of the largest automatic tests far below the limits.
 *
 * @param subtask the one that they were drawn for, or none
 * @param aims the sizes that they should have had, by name
 * @param needed how many tests of half those sizes it takes to make up for that
 */
public record UndersizedTests(String subtask, Map<String, Long> aims, long needed, String message) {
    /** Whether a test with these subtasks and these greatest values is of full size. */
    public boolean isMetBy(List<String> subtasks, ToLongFunction<String> greatest) {
        return (subtask.isEmpty() || subtasks.contains(subtask))
                && aims.entrySet().stream().allMatch(aim -> greatest.applyAsLong(aim.getKey()) >= aim.getValue() / 2);
    }

    long metBy(Collection<BuiltTest> tests) {
        return tests.stream()
                .filter(test -> isMetBy(
                        test.subtasks(),
                        name -> test.reached()
                                .getOrDefault(name, new Range(0, 0))
                                .max()))
                .count();
    }
}
