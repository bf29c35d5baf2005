package cairn.formats.write;

import static cairn.api.Aggregation.ALL;
import static cairn.api.Aggregation.MIN;

import cairn.formats.write.ScoreRules.Feature;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Says by a format's dependencies which tests each group needs, and which it shares with earlier groups. A needed test
 * that no dependency covers is copied into the group, unless that would change what the group's own tests earn.
 */
final class ScoreDependencies {

    private final ScoreRules rules;
    private final boolean hasShares;
    private final Function<String, BuiltTest> named;
    private final Map<String, List<ScoredGroup>> byFirstTest = new HashMap<>();
    /** For each group so far, the tests that decide whether it passes, with those of its dependencies. */
    private final List<Set<String>> deciding = new ArrayList<>();

    ScoreDependencies(ScoreRules rules, boolean hasShares, Function<String, BuiltTest> named) {
        this.named = named;
        this.rules = rules;
        this.hasShares = hasShares;
    }

    /** The top groups of a shape, in their order unless one needs a later one. */
    List<ScoredGroup> link(ScoreShape shape) {
        List<Group> groups = shape.groups();
        Set<String> earlier = new HashSet<>();
        boolean isOrdered = true;
        for (Group group : groups) {
            isOrdered &= earlier.containsAll(shape.requiredBy(group));
            earlier.addAll(group.testNames());
        }
        // A group needs more tests than any group that it needs.
        Comparator<Group> byNeeds =
                Comparator.comparingInt(group -> shape.requiredBy(group).size());
        return Lists.map(
                isOrdered ? groups : Lists.sorted(groups, byNeeds), group -> link(group, shape.requiredBy(group)));
    }

    private ScoredGroup link(Group group, Set<String> required) {
        Set<String> wanted = new LinkedHashSet<>(Lists.concat(List.copyOf(required), group.testNames()));
        Set<String> tests = new LinkedHashSet<>(group.testNames());
        Set<String> covered = new HashSet<>();
        Set<String> spared = new HashSet<>();
        Set<String> needs = new LinkedHashSet<>();
        Set<Integer> dependencies = new TreeSet<>();
        for (ScoredGroup other : Lists.flatMap(wanted, test -> byFirstTest.getOrDefault(test, List.of()))) {
            Set<String> its = deciding.get(other.number() - 1);
            boolean isShared =
                    rules.has(Feature.SHARED_MINIMUM) && other.aggregation() == MIN && group.aggregation() == MIN;
            boolean spares = spares(other.group(), group, isShared);
            if ((spares ? wanted : required).containsAll(its)) {
                dependencies.add(other.number());
                covered.addAll(its);
                spared.addAll(spares || isShared ? its : Set.of());
                tests.addAll(isShared ? other.group().testNames() : List.of());
                needs.addAll(isShared ? other.group().needs() : List.of(other.name()));
            }
        }
        Group judged = group;
        if (takesLeast(group) && !rules.has(Feature.NESTING)) {
            tests.addAll(Lists.filter(required, test -> !covered.contains(test)));
            List<String> further = List.copyOf(tests).subList(group.parts().size(), tests.size());
            judged = group.withParts(Lists.concat(
                    group.parts(), Lists.map(further, test -> new Part.Test(test, group.points()))));
        }
        covered.addAll(tests);
        deciding.add(covered);
        List<BuiltTest> all = Lists.map(judged.tests(), test -> named.apply(test.name()));
        List<BuiltTest> own = Lists.filter(all, test -> !spared.contains(test.name()));
        // Judges refuse an empty group.
        ScoredGroup linked = new ScoredGroup(
                deciding.size(),
                judged.needing(List.copyOf(needs)),
                all,
                List.copyOf(dependencies),
                own.isEmpty() ? all.subList(0, 1) : own);
        if (rules.hasDependencies() || (rules.has(Feature.GATES_ON_ALL) && group.aggregation() == ALL)) {
            byFirstTest
                    .computeIfAbsent(all.get(0).name(), any -> new ArrayList<>())
                    .add(linked);
        }
        return linked;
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
