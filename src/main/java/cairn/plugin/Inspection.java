package cairn.plugin;

import cairn.api.Range;
import cairn.api.Variable;
import cairn.io.DataFile;
import cairn.text.BoundsHit;
import cairn.text.CaseReader;
import cairn.text.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one pass over an input shows.
 *
 * @param reached the least and the greatest value of each variable that it holds
 * @param subtasks the names of those that it satisfies; none unless it is readable
 */
public record Inspection(Report report, Map<Variable, Range> reached, List<String> subtasks) {
    public static Inspection of(PosedProblem<?> posed, DataFile input) {
        return posed.read(input, in -> of(posed, posed.reader(in)));
    }

    private static Inspection of(PosedProblem<?> posed, CaseReader<?> reader) {
        List<ScoredSubtask> satisfied = new ArrayList<>(posed.parts().subtasks());
        BoundsHit bounds = new BoundsHit(posed.limits());
        reader.heardBy(bounds);
        if (satisfied.stream().anyMatch(subtask -> !subtask.rules().isEmpty())) {
            reader.recording();
            while (reader.next() != null) {
                satisfied.removeIf(subtask -> !subtask.allows(reader.values()));
            }
        }
        Report report = reader.finish();
        Map<Variable, Range> reached = new HashMap<>();
        bounds.finish(reader).forEach((variable, seen) -> {
            if (seen.any()) {
                reached.put(variable, new Range(seen.least(), seen.greatest()));
            }
        });
        reached.forEach((variable, range) -> satisfied.removeIf(subtask -> !subtask.allows(variable, range)));
        return new Inspection(
                report,
                reached,
                report.isReadable()
                        ? satisfied.stream().map(ScoredSubtask::name).toList()
                        : List.of());
    }
}
