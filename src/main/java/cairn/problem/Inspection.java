package cairn.problem;

import cairn.api.Range;
import cairn.finding.Report;
import java.util.List;
import java.util.Map;

/**
 * What one pass over an input shows.
 *
 * @param reached the least and the greatest value of each variable that it holds, by name
 * @param subtasks the names of those that it satisfies; none unless it is readable
 */
public record Inspection(Report report, Map<String, Range> reached, List<String> subtasks) {}
