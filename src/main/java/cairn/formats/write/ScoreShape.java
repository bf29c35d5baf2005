package cairn.formats.write;

import static cairn.api.Aggregation.ALL;
import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;
import static java.util.Objects.requireNonNull;

import cairn.api.Aggregation;
import cairn.formats.write.ScoreRules.Feature;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reshapes a tree of scoring into the nearest that a format can say: its nesting, aggregations and points. A group may be
 * split or merged, so what it needs is kept aside as a set of tests, of which {@link ScoreDependencies} makes dependencies.
 */
final class ScoreShape {
    /** The most copies of tests that are made so that each test of a sum keeps what the sum needs. */
    private static final int MAX_COPIES = 1000;

    private final ScoreRules rules;
    private final boolean hasShares;
    private final Map<String, Group> original = new HashMap<>();
    private final Map<String, Set<String>> required = new HashMap<>();
    private final Group tree;

    /** {@code hasShares} is true if a test can earn a part of its points on the judge. */
    ScoreShape(Group root, ScoreRules rules, boolean hasShares) {
        this.rules = rules;
        this.hasShares = hasShares;
        root.groups().forEach(group -> original.put(group.name(), group));
        List<Group> groups = Lists.flatMap(root.children(), group -> shaped(group, Set.of()));
        tree = rules.adjustment()
                .apply((Group) rounded(root.withParts(groups), Points.rounded(root.points(), rules.decimals())));
    }

    List<Group> groups() {
        return tree.children();
    }

    /** The tests that must be wholly right for one of {@link #groups} to earn anything. */
    Set<String> requiredBy(Group group) {
        return required.getOrDefault(group.name(), Set.of());
    }

    /** The groups that stand for a group. {@code inherited} are the tests that the groups above it need. */
    private List<Group> shaped(Group group, Set<String> inherited) {
        Aggregation kind = nearestKind(group);
        boolean isNested = !group.children().isEmpty();
        boolean isMerged = isNested
                && !kind.isSum()
                && kind != Aggregation.MAX
                && (group.aggregation() == ALL || !rules.has(Feature.NESTING));
        boolean isUneven = !group.hasEqualParts()
                && (kind.isSum() ? !rules.has(Feature.POINTS_BY_TEST) : rules.has(Feature.NESTING));
        Set<String> needed = new LinkedHashSet<>(inherited);
        addNeeds(isMerged ? Lists.concat(List.of(group), group.groups()) : List.of(group), needed, new HashSet<>());
        if (isMerged || !(isNested || isUneven || !rules.aggregations().contains(kind))) {
            return List.of(requiring(flattened(group, kind), needed));
        }
        List<Group> parts = group.partsAsGroups(i -> freeName(group.name() + "-" + (i + 1)));
        if (rules.has(Feature.NESTING)) {
            Group nested = Group.of(group.name(), kind, Lists.flatMap(parts, part -> shaped(part, Set.of())));
            return List.of(requiring(nested.scaledTo(group.points()), needed));
        }
        boolean keepsNeeds = rules.hasDependencies() || parts.size() * needed.size() <= MAX_COPIES;
        return Lists.flatMap(
                Group.of("", SUM, parts).scaledTo(group.points()).children(),
                part -> shaped(part, keepsNeeds ? needed : Set.of()));
    }

    /** A group of all the tests in or below a group. */
    private Group flattened(Group group, Aggregation kind) {
        boolean keepsParts = kind.isSum()
                ? group.aggregation().isSum()
                : kind == group.aggregation() && group.children().isEmpty() && rules.has(Feature.POINTS_IN_ANY_GROUP);
        Group flat = keepsParts
                ? Group.of(group.name(), kind, group.parts())
                : Group.ofTests(group.name(), kind, group.points(), group.testNames());
        Group last = group.groups().stream().reduce(group, (earlier, later) -> later);
        return flat.withCheckerFlags(rules.has(Feature.CHECKER_FLAGS) ? last.checkerFlags() : List.of())
                .roundingDown(rules.has(Feature.ROUNDS_DOWN));
    }

    /** The format's aggregation that is nearest to a group's, or {@code SUM} if the group must be split to say it. */
    private Aggregation nearestKind(Group group) {
        boolean isOneTest = group.parts().size() == 1
                && group.children().isEmpty()
                && group.aggregation() != ALL
                && group.aggregation() != Aggregation.EXTRA;
        List<Aggregation> wanted = switch (isOneTest ? MIN : group.aggregation()) {
            case MIN -> isOneTest && hasShares ? List.of(MIN, SUM, ALL) : List.of(MIN, ALL);
            case ALL -> List.of(ALL, MIN);
            case EXTRA -> List.of(Aggregation.EXTRA, ALL, MIN);
            default -> List.of(group.aggregation());
        };
        Optional<Aggregation> kind = hasShares
                ? Lists.first(wanted, rules.aggregations()::contains)
                : Lists.first(rules.aggregations(), wanted::contains);
        return kind.orElse(SUM);
    }

    /** Adds the tests of all the groups that some groups need, directly or not. */
    private void addNeeds(List<Group> groups, Set<String> tests, Set<String> seen) {
        for (String name : Lists.flatMap(groups, Group::needs)) {
            Group needed = requireNonNull(original.get(name));
            if (seen.add(name)) {
                addNeeds(Lists.concat(List.of(needed), needed.groups()), tests, seen);
                tests.addAll(needed.testNames());
            }
        }
    }

    /** A nested format takes the least of the group and the tests that it needs. */
    private Group requiring(Group group, Set<String> needed) {
        if (needed.isEmpty() || !rules.has(Feature.NESTING)) {
            required.put(group.name(), needed);
            return group;
        }
        Group gate = Group.ofTests(freeName(group.name() + "-needs"), MIN, group.points(), needed);
        return Group.of(freeName(group.name() + "-if"), MIN, List.of(gate, group));
    }

    private String freeName(String name) {
        return original.containsKey(name) || required.containsKey(name) ? freeName(name + "-2") : name;
    }

    /** Gives a part the points {@code total}, and its parts points that the format can say and that still add up. */
    private Part rounded(Part part, BigDecimal total) {
        if (!(part.scaledTo(total) instanceof Group group)
                || (group.children().isEmpty() && !rules.has(Feature.POINTS_BY_TEST))) {
            return part.scaledTo(total);
        }
        List<Part> parts = new ArrayList<>();
        BigDecimal before = BigDecimal.ZERO;
        for (Part each : group.parts()) {
            BigDecimal after = before.add(each.points());
            parts.add(rounded(each, Points.exact(roundedDown(after).subtract(roundedDown(before)))));
            before = group.aggregation().isSum() ? after : before;
        }
        return group.withParts(parts);
    }

    private BigDecimal roundedDown(BigDecimal points) {
        return Points.rounded(points, Math.max(6, rules.decimals())).setScale(rules.decimals(), RoundingMode.FLOOR);
    }
}
