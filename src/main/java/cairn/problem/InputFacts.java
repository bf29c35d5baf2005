package cairn.problem;

import cairn.api.Range;
import cairn.input.report.ValidationReport;
import java.util.List;
import java.util.Map;

/**
 * What validating an input shows: its errors, the bounds that it reaches, and its subtasks.
 *
 * @param reached the least and the greatest value of each variable in the input, by name
 * @param subtasks the names of the subtasks that the input satisfies; empty unless it is readable
 */
public record InputFacts(ValidationReport report, Map<String, Range> reached, List<String> subtasks) {}
