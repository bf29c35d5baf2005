package cairn.problem;

import static java.util.Objects.requireNonNull;

import cairn.api.Aggregation;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import cairn.support.message.JuryException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Refuses subtasks that make no tree: unknown names, cycles, and points that disagree with those of the parts. */
record ScoringCheck(String author, Map<String, SubtaskDefinition> subtasks) {
    void run() {
        Set<String> checked = new HashSet<>();
        Set<String> taken = new HashSet<>();
        for (SubtaskDefinition subtask : subtasks.values()) {
            requireNoCycle(subtask, new LinkedHashSet<>(), checked);
            SubtaskDefinition.Rule rule = subtask.rule();
            List<BigDecimal> points = new ArrayList<>(rule.testPoints());
            for (String part : rule.parts()) {
                if (!taken.add(part)) {
                    throw fault(subtask, "has the part " + part + ", which is a part already");
                } else if (!subtask.isUnrestricted()
                        || subtask.hasTestList()
                        || !rule.checkerFlags().isEmpty()) {
                    throw fault(subtask, "consists of subtasks, so give its limits, tests and checker flags to those");
                }
                points.add(requireNonNull(subtasks.get(part)).points());
            }
            BigDecimal whole = Points.exact(Group.combine(rule.aggregation(), points));
            boolean isFixed = !points.isEmpty() || rule.aggregation() == Aggregation.EXTRA;
            if (isFixed && whole.subtract(subtask.points()).abs().doubleValue() > 1e-5) {
                throw fault(
                        subtask,
                        "has " + Points.text(subtask.points()) + ", but the " + rule.aggregation() + " of its parts is "
                                + whole);
            }
        }
    }

    /** {@code path} holds the subtasks that wait for this one, and {@code checked} those that lead to no cycle. */
    private void requireNoCycle(SubtaskDefinition subtask, Set<String> path, Set<String> checked) {
        if (!path.add(subtask.name())) {
            throw fault(subtask, "depends on itself: " + String.join(" > ", path) + " > " + subtask.name());
        }
        SubtaskDefinition.Rule rule = subtask.rule();
        for (String other : Lists.concat(rule.parts(), rule.needs())) {
            if (!subtasks.containsKey(other)) {
                throw fault(subtask, "names " + other + ", which is no subtask");
            } else if (!checked.contains(other)) {
                requireNoCycle(subtasks.get(other), path, checked);
            }
        }
        checked.add(subtask.name());
        path.remove(subtask.name());
    }

    private JuryException fault(SubtaskDefinition subtask, String what) {
        return new JuryException(author + ": the subtask " + subtask.name() + " " + what);
    }
}
