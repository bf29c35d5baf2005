package cairn.formats.write;

import static cairn.api.Aggregation.ALL;
import static cairn.api.Aggregation.MIN;

import cairn.formats.write.ScoreRules.Feature;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Says by a format's dependencies which tests each group needs, and which it shares with earlier groups. A needed test
 * that no dependency covers is copied into the group, unless that would change what the group's own tests earn.
 */
final class ScoreDependencies {
    /**
     * A group as the judge will score it.
     *
     * @param covered the tests that decide whether it passes, with those of its dependencies
     * @param ownTests those that it must list itself
     */
    record Linked(int number, Group group, Set<String> covered, List<Integer> dependencies, List<String> ownTests) {}

    private final ScoreRules rules;
    private final boolean hasShares;
    private final List<Linked> linked = new ArrayList<>();
    private final Map<String, List<Linked>> byFirstTest = new HashMap<>();

    ScoreDependencies(ScoreRules rules, boolean hasShares) {
        this.rules = rules;
        this.hasShares = hasShares;
    }

    /** The top groups of a shape, in their order unless one needs a later one. */
    List<Linked> link(ScoreShape shape) {
        List<Group> groups = shape.tree().children();
        Set<String> earlier = new HashSet<>();
        boolean isOrdered = true;
        for (Group group : groups) {
            isOrdered &= earlier.containsAll(shape.requiredBy(group));
            earlier.addAll(group.testNames());
        }
        // A group needs more tests than any group that it needs.
        Comparator<Group> byNeeds =
                Comparator.comparingInt(group -> shape.requiredBy(group).size());
        for (Group group : isOrdered ? groups : Lists.sorted(groups, byNeeds)) {
            Linked next = link(group, shape.requiredBy(group));
            linked.add(next);
            if (rules.hasDependencies() && (group.aggregation() == ALL || !rules.has(Feature.GATES_ON_ALL))) {
                byFirstTest
                        .computeIfAbsent(group.testNames().get(0), any -> new ArrayList<>())
                        .add(next);
            }
        }
        return linked;
    }

    private Linked link(Group group, Set<String> required) {
        Set<String> wanted = new LinkedHashSet<>(Lists.concat(List.copyOf(required), group.testNames()));
        Set<String> tests = new LinkedHashSet<>(group.testNames());
        Set<String> covered = new HashSet<>();
        Set<String> spared = new HashSet<>();
        Set<String> needs = new LinkedHashSet<>();
        List<Integer> dependencies = new ArrayList<>();
        for (Linked other : Lists.flatMap(wanted, test -> byFirstTest.getOrDefault(test, List.of()))) {
            boolean isShared =
                    rules.has(Feature.SHARED_MINIMUM) && other.group.aggregation() == MIN && group.aggregation() == MIN;
            boolean spares = spares(other.group, group, isShared);
            if ((spares ? wanted : required).containsAll(other.covered)) {
                dependencies.add(other.number);
                covered.addAll(other.covered);
                spared.addAll(spares || isShared ? other.covered : Set.of());
                tests.addAll(isShared ? other.group.testNames() : List.of());
                needs.addAll(isShared ? other.group.needs() : List.of(other.group.name()));
            }
        }
        Group judged = group;
        if (takesLeast(group) && group.children().isEmpty()) {
            tests.addAll(Lists.filter(required, test -> !covered.contains(test)));
            List<String> further = List.copyOf(tests).subList(group.parts().size(), tests.size());
            judged = group.withParts(Lists.concat(
                    group.parts(), Lists.map(further, test -> new Part.Test(test, group.points()))));
        }
        covered.addAll(tests);
        // Judges refuse an empty group.
        List<String> own = Lists.filter(tests, test -> !spared.contains(test));
        return new Linked(
                linked.size() + 1,
                judged.needing(List.copyOf(needs)),
                covered,
                Lists.sorted(dependencies, Comparator.naturalOrder()),
                own.isEmpty() ? group.testNames().subList(0, 1) : own);
    }

    /** True if depending on {@code other} scores the same as listing its tests in {@code group}. */
    private boolean spares(Group other, Group group, boolean isShared) {
        return takesLeast(group)
                && takesLeast(other)
                && (!hasShares
                        || group.aggregation() == ALL
                        || (isShared && other.needs().isEmpty()));
    }

    private static boolean takesLeast(Group group) {
        return group.aggregation() == MIN || group.aggregation() == ALL;
    }
}
