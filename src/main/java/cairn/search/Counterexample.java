package cairn.search;

import cairn.problem.TestResult;
import cairn.text.Tape;
import java.util.List;

/**
 * A valid file on which a solution fails.
 *
 * @param settled whether shrinking ran out of ideas, rather than out of time
 */
public record Counterexample(List<Tape> cases, TestResult outcome, boolean settled) {}
