package cairn.suite;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.judge.SolvedTest;
import cairn.store.BuiltTest;
import java.util.Map;

/**
 * A finished test, as it is stored and as programs are judged on it.
 *
 * @param reached the least and the greatest value of each variable in it, if cairn draws tests for this problem
 */
public record SuiteTest(BuiltTest built, SolvedTest solved, Map<Variable, Range> reached) {}
