package cairn.stress;

import cairn.input.CaseValues;
import cairn.problem.TestResult;
import java.util.List;

/**
 * A valid input file on which a solution fails, and the result of that run.
 *
 * @param minimal true if it has been shrunk as far as possible, and not merely until time ran out
 */
public record Counterexample(List<CaseValues> cases, TestResult result, boolean minimal) {}
