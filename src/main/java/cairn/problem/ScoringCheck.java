package cairn.problem;

import static java.util.Objects.requireNonNull;

import cairn.api.Aggregation;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import cairn.support.message.JuryException;
import java.math.BigDecimal;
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
            rule.parts()
                    .forEach(part ->
                            require(taken.add(part), subtask, "has the part " + part + ", which is a part already"));
            require(
                    rule.parts().isEmpty()
                            || (subtask.isUnrestricted()
                                    && !subtask.hasTestList()
                                    && rule.testPoints().isEmpty()
                                    && rule.checkerFlags().isEmpty()),
                    subtask,
                    "consists of subtasks, so give its limits, tests and checker flags to those");
            require(
                    rule.aggregation() != Aggregation.EXTRA || subtask.points().signum() == 0,
                    subtask,
                    "is EXTRA, so it must have 0 points");
            List<BigDecimal> parts = Lists.concat(
                    rule.testPoints(),
                    Lists.map(rule.parts(), part -> named(part, subtask).points()));
            BigDecimal whole = Points.exact(Group.combine(rule.aggregation(), parts));
            require(
                    parts.isEmpty() || whole.subtract(subtask.points()).abs().doubleValue() < 1e-5,
                    subtask,
                    "has " + Points.text(subtask.points()) + ", but the " + rule.aggregation() + " of its parts is "
                            + whole.toPlainString());
        }
    }

    /** {@code path} holds the subtasks that wait for this one, and {@code checked} those that lead to no cycle. */
    private void requireNoCycle(SubtaskDefinition subtask, Set<String> path, Set<String> checked) {
        String name = subtask.name();
        if (!path.add(name)) {
            List<String> cycle =
                    path.stream().dropWhile(other -> !other.equals(name)).toList();
            require(false, subtask, "depends on itself: " + String.join(" > ", cycle) + " > " + name);
        }
        if (!checked.contains(name)) {
            for (String other :
                    Lists.concat(subtask.rule().parts(), subtask.rule().needs())) {
                requireNoCycle(named(other, subtask), path, checked);
            }
        }
        checked.add(name);
        path.remove(name);
    }

    private SubtaskDefinition named(String name, SubtaskDefinition user) {
        require(subtasks.containsKey(name), user, "names " + name + ", which is no subtask");
        return requireNonNull(subtasks.get(name));
    }

    private void require(boolean holds, SubtaskDefinition subtask, String fault) {
        if (!holds) {
            throw new JuryException(author + ": the subtask " + subtask.name() + " " + fault);
        }
    }
}
