package cairn.suite;

import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * The finding that a rule has kept many of the largest automatic tests far below the limits.
 *
 * @param subtask the subtask that the tests were generated for, or "" for the whole problem
 * @param targets the target of each size, by name
 * @param needed how many tests must reach half of every target to make up for the shortfall
 */
public record UndersizedTests(String subtask, Map<String, Long> targets, long needed, String message) {
    /** True if a test is of full size, given its subtasks and the greatest value of each of its variables. */
    public boolean isFullSize(List<String> subtasks, ToLongFunction<String> greatest) {
        return (subtask.isEmpty() || subtasks.contains(subtask))
                && targets.entrySet().stream()
                        .allMatch(aim -> greatest.applyAsLong(aim.getKey()) >= aim.getValue() / 2);
    }

    /** Counts the tests that are of full size. */
    long countFullSize(List<BuiltTest> tests) {
        return Lists.count(tests, test -> isFullSize(test.subtasks(), test::greatest));
    }
}
