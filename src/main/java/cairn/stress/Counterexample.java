package cairn.stress;

import cairn.input.CaseValues;
import cairn.problem.TestResult;
import java.util.List;

/**
 * A valid file on which a solution fails.
 *
 * @param settled whether shrinking ran out of ideas, rather than out of time
 */
public record Counterexample(List<CaseValues> cases, TestResult outcome, boolean settled) {}
