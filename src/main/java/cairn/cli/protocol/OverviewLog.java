package cairn.cli.protocol;

import cairn.api.Feature;
import cairn.api.Kind;
import cairn.input.BoundsHit;
import cairn.input.CaseReader;
import cairn.input.finding.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.support.io.DataFile;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** testlib's account of the bounds and features that one valid input reaches. */
final class OverviewLog {
    private final Task task;
    private final Map<String, Boolean> features = new TreeMap<>();
    private final Map<String, BoundsHit.Seen> variables = new TreeMap<>();

    OverviewLog(Task task) {
        this.task = task;
    }

    ValidationReport read(DataFile input) {
        return task.read(input, in -> read(task.requireFormat(), in));
    }

    private <C> ValidationReport read(CaseFormat<C> cases, InputStream in) {
        BoundsHit bounds = new BoundsHit(task.limits());
        List<Feature<C>> wanted = cases.features();
        CaseReader<C> reader = cases.reader(in).heardBy(bounds);
        for (C c = reader.next(); c != null; c = reader.next()) {
            for (Feature<C> feature : wanted) {
                features.merge(feature.name(), feature.occursIn(c, task.limits()), Boolean::logicalOr);
            }
        }
        ValidationReport report = reader.finish();
        bounds.finish(reader).forEach((variable, seen) -> {
            // testlib leaves out names with a digit, which it takes for elements of an array.
            if (!(variable.kind() instanceof Kind.Real || variable.kind() instanceof Kind.Tag)
                    && !variable.name().matches(".*[0-9].*")) {
                variables.put(variable.name(), seen);
            }
        });
        return report;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        variables.forEach((name, seen) -> lines.add("\"" + name + "\":"
                + (seen.least == seen.range.min() ? " min-value-hit" : "")
                + (seen.ceilingHit ? " max-value-hit" : "")));
        features.forEach((name, hit) -> lines.add("feature \"" + name + "\":" + (hit ? " hit" : "")));
        variables.forEach((name, seen) -> lines.add("constant-bounds \"" + name + "\": "
                + seen.range.min() + " "
                + (seen.ceilingVaries ? "?" : Long.toString(seen.range.max()))));
        variables.keySet().forEach(name -> lines.add("variable \"" + name + "\""));
        return lines;
    }
}
