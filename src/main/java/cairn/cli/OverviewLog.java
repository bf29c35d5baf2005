package cairn.cli;

import cairn.api.Feature;
import cairn.suite.BoundsHit;
import cairn.suite.Task;
import cairn.text.CaseReader;
import cairn.text.Observed;
import cairn.text.Report;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** testlib's account of the bounds and features that one valid input reaches. */
final class OverviewLog<C> {
    private final Task<C> task;
    private final Map<String, Boolean> features = new TreeMap<>();
    private final Map<String, BoundsHit.Seen> variables = new TreeMap<>();

    OverviewLog(Task<C> task) {
        this.task = task;
    }

    Report read(InputStream in) {
        BoundsHit bounds = new BoundsHit(task.limits());
        List<Feature<C>> wanted = task.features();
        CaseReader<C> reader = new CaseReader<>(in, new Observed<>(task.format(), bounds), task.limits());
        for (C c = reader.next(); c != null; c = reader.next()) {
            for (Feature<C> feature : wanted) {
                features.merge(feature.name(), feature.occursIn(c, task.limits()), Boolean::logicalOr);
            }
        }
        Report report = reader.finish();
        bounds.finish(report.cases()).forEach((variable, seen) -> {
            // testlib leaves out names with a digit, which it takes for elements of an array.
            if (seen.any() && !variable.name().matches(".*[0-9].*")) {
                variables.put(variable.name(), seen);
            }
        });
        return report;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        variables.forEach((name, seen) -> lines.add("\"" + name + "\":"
                + (seen.least() == seen.range().min() ? " min-value-hit" : "")
                + (seen.ceilingHit() ? " max-value-hit" : "")));
        features.forEach((name, hit) -> lines.add("feature \"" + name + "\":" + (hit ? " hit" : "")));
        variables.forEach((name, seen) -> lines.add("constant-bounds \"" + name + "\": "
                + seen.range().min() + " "
                + (seen.ceilingVaries() ? "?" : Long.toString(seen.range().max()))));
        variables.keySet().forEach(name -> lines.add("variable \"" + name + "\""));
        return lines;
    }
}
