package cairn.formats.read;

import cairn.problem.SubtaskDefinition;
import cairn.problem.SubtaskDefinition.Rule;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import cairn.support.message.JuryException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Turns the tree of scoring that a reader has found in a package into the problem's subtasks. */
public final class ScoreImport {
    private final PackageReader reader;
    /** The subtask's name for each of the package's names. */
    private final Map<String, String> names = new HashMap<>();

    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private ScoreImport(PackageReader reader) {
        this.reader = reader;
    }

    /** Declares the groups whose sum is a solution's total. They have the names that the package gives them. */
    public static void declare(PackageReader reader, List<Group> groups) {
        ScoreImport subtasks = new ScoreImport(reader);
        groups.forEach(subtasks::add);
        List<SubtaskDefinition> all = reader.task().subtasks();
        all.forEach(subtask -> subtask.rule().needs().replaceAll(name -> subtasks.names.getOrDefault(name, name)));
    }

    /** Adds a group after its parts, and returns its name. */
    private String add(Group group) {
        boolean isInRange = Stream.concat(Stream.of(group), group.parts().stream())
                .allMatch(part -> part.points().signum() >= 0 && part.points().doubleValue() <= 1_000_000);
        if (group.parts().isEmpty() || !isInRange) {
            throw new JuryException(reader.name() + ": the group " + group.name()
                    + (isInRange ? " has no test" : " has points that are not in 0..1,000,000"));
        }
        String name = newName(group.name());
        Rule rule = Rule.of(group.aggregation()).with(group.aggregation(), group.roundsDown());
        rule.needs().addAll(group.needs());
        Map<String, BigDecimal> tests = new LinkedHashMap<>();
        if (group.children().isEmpty()) {
            group.parts()
                    .forEach(test -> tests.merge(
                            test.name(), test.points(), (a, b) -> Group.combine(group.aggregation(), List.of(a, b))));
            List<BigDecimal> points = Lists.map(tests.values(), Points::exact);
            rule.testPoints().addAll(Set.copyOf(points).size() > 1 ? points : List.of());
            rule.checkerFlags().addAll(group.checkerFlags());
        } else {
            group.partsAsGroups(i -> name + "-" + (i + 1))
                    .forEach(part -> rule.parts().add(add(part)));
        }
        reader.task()
                .subtasks()
                .add(new SubtaskDefinition(
                        name, Points.exact(group.points()), Map.of(), Map.of(), List.copyOf(tests.keySet()), rule));
        return name;
    }

    private String newName(String given) {
        String safe = PackageReader.safeName(given, "group");
        String base = safe.matches("(?i)[0-9]+|(sample|added).*") ? "group-" + safe : safe;
        String name = base;
        for (int copy = 2; !taken.add(name); copy++) {
            name = base + "-" + copy;
        }
        names.putIfAbsent(given, name);
        return name;
    }
}
