package cairn.problem;

import static java.util.Objects.requireNonNull;

import cairn.api.Aggregation;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.problem.scoring.Group;
import cairn.support.io.NaturalOrder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A subtask: its points, and the conditions under which a test counts in it.
 *
 * @param ranges the narrower range of each variable that it limits
 * @param conditions its further rules, by their text
 * @param listedTests the names of its tests, and ranges of names such as {@code t01..t05}; empty if any test may count
 * @param rule how its points follow from the results
 */
public record SubtaskDefinition(
        String name,
        BigDecimal points,
        Map<Variable, Range> ranges,
        Map<String, Predicate<Values>> conditions,
        List<String> listedTests,
        Rule rule) {
    /**
     * A subtask's place in the tree of scoring, as {@link Group} explains it.
     *
     * @param parts the names of the subtasks that it consists of; empty if it consists of tests
     * @param testPoints the points of its listed tests, in order; empty if they are all worth the same
     */
    public record Rule(
            Aggregation aggregation,
            List<String> parts,
            List<BigDecimal> testPoints,
            List<String> needs,
            List<String> checkerFlags,
            boolean roundsDown) {
        public static Rule of(Aggregation aggregation) {
            return new Rule(
                    aggregation, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), false);
        }

        public Rule with(Aggregation other, boolean rounds) {
            return new Rule(other, parts, testPoints, needs, checkerFlags, rounds);
        }
    }

    /** The subtask of a problem whose tests all share its points equally. */
    public static SubtaskDefinition equalShares(int points) {
        return new SubtaskDefinition(
                "tests", BigDecimal.valueOf(points), Map.of(), Map.of(), List.of(), Rule.of(Aggregation.SUM));
    }

    /** True if this subtask only shares points among the tests, and so has no bearing on how they are made or checked. */
    public boolean isEqualShares() {
        return name.equals("tests") && rule.equals(Rule.of(Aggregation.SUM)) && isUnrestricted() && !hasTestList();
    }

    public SubtaskDefinition scoredBy(Rule other) {
        return new SubtaskDefinition(name, points, ranges, conditions, listedTests, other);
    }

    /** True if each test earns its own share of the points. */
    boolean byTest() {
        return rule.aggregation.isSum();
    }

    public boolean hasTestList() {
        return !listedTests.isEmpty();
    }

    /** True if the subtask's list names a test, alone or in a range. */
    boolean listsTest(String test) {
        return listedTests.stream().anyMatch(entry -> {
            String[] ends = entry.split("[.][.]", 2);
            return NaturalOrder.compare(ends[0], test) <= 0 && NaturalOrder.compare(test, ends[ends.length - 1]) <= 0;
        });
    }

    /** The variables that the subtask limits. */
    public Set<Variable> variables() {
        return ranges.keySet();
    }

    /** The texts of the subtask's further rules. */
    public Set<String> rules() {
        return conditions.keySet();
    }

    /** True if the subtask has no limit or rule of its own, so that every valid input satisfies it. */
    public boolean isUnrestricted() {
        return ranges.isEmpty() && conditions.isEmpty();
    }

    /** These limits narrowed to the subtask's ranges, or empty if no input satisfies both. */
    public Optional<Limits> narrow(Limits limits) {
        Limits narrow = limits;
        try {
            for (Variable variable : limits.variables()) {
                Range own = ranges.get(variable);
                if (own != null) {
                    Range common = own.intersect(limits.of(variable));
                    narrow = narrow.with(variable, common.min(), common.max());
                }
            }
            narrow.variables().forEach(narrow::of);
            return Optional.of(narrow);
        } catch (IllegalArgumentException emptyRange) {
            return Optional.empty();
        }
    }

    boolean allows(Variable variable, Range reached) {
        Range range = ranges.get(variable);
        return range == null || (range.contains(reached.min()) && range.contains(reached.max()));
    }

    boolean allows(Values oneCase) {
        return conditions.values().stream().allMatch(condition -> condition.test(oneCase));
    }

    public boolean satisfiesRule(String text, Values oneCase) {
        return requireNonNull(conditions.get(text)).test(oneCase);
    }
}
