package cairn.problem;

import cairn.api.Range;
import cairn.input.finding.ValidationReport;
import java.util.List;
import java.util.Map;

/**
 * What one pass over an input shows.
 *
 * @param reached the least and the greatest value of each variable that it holds, by name
 * @param subtasks the names of those that it satisfies; none unless it is readable
 */
public record InputFacts(ValidationReport report, Map<String, Range> reached, List<String> subtasks) {}
