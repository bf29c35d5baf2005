package cairn.formats.write;

import static cairn.Claims.assertContains;
import static cairn.api.Aggregation.ALL;
import static cairn.api.Aggregation.MAX;
import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;
import static cairn.api.Aggregation.SUM_UNTIL_ZERO;
import static cairn.formats.write.ScoreRules.Feature.GATES;
import static cairn.formats.write.ScoreRules.Feature.GATES_ON_ALL;
import static cairn.formats.write.ScoreRules.Feature.NESTING;
import static cairn.formats.write.ScoreRules.Feature.PARTIAL_POINTS;
import static cairn.formats.write.ScoreRules.Feature.POINTS_BY_TEST;
import static cairn.formats.write.ScoreRules.Feature.ROUNDS_DOWN;
import static cairn.formats.write.ScoreRules.Feature.SHARED_MINIMUM;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Aggregation;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.scoring.Points;
import cairn.problem.scoring.RandomProblem;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.io.HashedFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The nearest tree that a format can say, and the case in which it differs. */
class ScoreShapeTest {
    private static final ScoreRules GATED = ScoreRules.of(MIN, SUM, MAX).with(GATES, POINTS_BY_TEST, PARTIAL_POINTS);

    static List<ScoreRules> rules() {
        return List.of(
                GATED.with(ROUNDS_DOWN, ScoreRules.Feature.POINTS_IN_ANY_GROUP),
                ScoreRules.of(ALL, SUM)
                        .with(GATES, POINTS_BY_TEST, PARTIAL_POINTS)
                        .decimals(2),
                ScoreRules.of(ALL, MIN, SUM).with(GATES_ON_ALL, PARTIAL_POINTS),
                ScoreRules.of(MIN, SUM, MAX, SUM_UNTIL_ZERO)
                        .with(NESTING, PARTIAL_POINTS)
                        .decimals(6),
                ScoreRules.of(ALL, MIN).with(SHARED_MINIMUM, PARTIAL_POINTS, ROUNDS_DOWN),
                ScoreRules.of(MIN).with(SHARED_MINIMUM, PARTIAL_POINTS),
                ScoreRules.of(ALL));
    }

    private static List<ScoredGroup> linked(Group root, ScoreRules rules, boolean hasShares) {
        HashedFile none = new HashedFile(Path.of(""), 0, "");
        return new ScoreDependencies(rules, hasShares, name -> Packages.test(name, none, none))
                .link(new ScoreShape(root, rules, hasShares));
    }

    private static Optional<String> difference(Group root, ScoreRules rules, boolean isPartial) {
        boolean hasShares = isPartial && rules.has(PARTIAL_POINTS);
        Group written = root.withParts(Lists.map(linked(root, rules, hasShares), ScoredGroup::group));
        return new ScoreDifference(root, written, hasShares).find(isPartial);
    }

    /** Scores the groups as a judge would: from their own tests and the numbers of their dependencies. */
    private static double judged(List<ScoredGroup> groups, ScoreRules rules, ToDoubleFunction<String> shares) {
        double[] least = new double[groups.size() + 1];
        double total = 0;
        for (ScoredGroup each : groups) {
            double inherited = each.dependencies().stream()
                    .mapToDouble(number -> least[number])
                    .min()
                    .orElse(1);
            double cap = rules.has(SHARED_MINIMUM) ? inherited : Math.floor(inherited);
            double share =
                    Math.min(cap, own(each).stream().mapToDouble(shares).min().orElseThrow());
            least[each.number()] = each.group().aggregation() == ALL ? Math.floor(share) : share;
            Group alone = Group.of("", SUM, List.of(each.group().needing(List.of())));
            total += alone.earned(test ->
                            own(each).contains(test.name()) ? Math.min(cap, shares.applyAsDouble(test.name())) : cap)
                    .doubleValue();
        }
        return total;
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theNearestTreeKeepsTheRulesAndEitherEveryScoreOrAWarning(ScoreRules rules) {
        int exact = 0;
        for (int seed = 1; seed <= Integer.getInteger("seeds", 30); seed++) {
            RandomProblem problem = RandomProblem.of(seed);
            boolean hasShares = problem.isPartial() && rules.has(PARTIAL_POINTS);
            List<ScoredGroup> groups = linked(problem.tree(), rules, hasShares);
            Group written = problem.tree().withParts(Lists.map(groups, ScoredGroup::group));
            assertEquals(100, written.points().doubleValue(), "seed " + seed);
            for (Group group : written.groups()) {
                assertTrue(rules.aggregations().contains(group.aggregation()), "seed " + seed);
                assertTrue(group.children().isEmpty() || rules.has(NESTING), "seed " + seed);
                assertTrue(Points.exact(group.points()).scale() <= rules.decimals(), "seed " + seed);
                assertTrue(
                        group.hasEqualParts()
                                || rules.has(POINTS_BY_TEST)
                                || !group.children().isEmpty(),
                        "seed " + seed);
            }
            if (difference(problem.tree(), rules, problem.isPartial()).isEmpty()) {
                exact++;
                for (double[] shares : problem.outcomes()) {
                    ToDoubleFunction<String> given = test -> shares[test.charAt(1) - '1'];
                    double there = judged(
                            groups,
                            rules,
                            test -> hasShares ? given.applyAsDouble(test) : Math.floor(given.applyAsDouble(test)));
                    assertEquals(
                            problem.earned(shares).doubleValue(),
                            there,
                            0.001,
                            "seed " + seed + Arrays.toString(shares));
                }
            }
        }

        assertTrue(exact > 0);
    }

    private static List<String> own(ScoredGroup group) {
        return Lists.map(group.ownTests(), BuiltTest::name);
    }

    private static Group root(Group... groups) {
        return Group.of("", SUM, List.of(groups));
    }

    private static Group tests(String name, Aggregation aggregation, double points, String... tests) {
        return Group.ofTests(name, aggregation, Points.of(points), List.of(tests));
    }

    @Test
    void aWarningNamesTheSimplestCaseAndBothTotals() {
        assertEquals(
                Optional.of(
                        "the judge cannot score this problem exactly: with a earning 0%, and every other test 100%, a solution gets 38 points there, and 37.5 in cairn"),
                difference(root(tests("x", MIN, 12.5, "a"), tests("y", MIN, 37.5, "b")), GATED, false));
    }

    @Test
    void aGroupDependsOnOneThatItContainsUnlessAGateWouldCostPartialPoints() {
        Group nested = root(tests("small", MIN, 40, "a"), tests("all", MIN, 60, "a", "b"));
        assertEquals(List.of("b"), own(linked(nested, GATED, false).get(1)));
        assertEquals(List.of("a", "b"), own(linked(nested, GATED, true).get(1)));
        assertEquals(Optional.empty(), difference(nested, GATED, true));
    }

    @Test
    void aGroupComesAfterALaterOneThatItNeeds() {
        List<ScoredGroup> groups = linked(
                root(tests("x", SUM, 60, "a", "b").needing(List.of("y")), tests("y", MIN, 40, "c")), GATED, false);
        assertEquals(List.of("y", "x"), Lists.map(groups, each -> each.group().name()));
        assertEquals(List.of(1), groups.get(1).dependencies());
    }

    @Test
    void oneTestOfThousandsThatLosesAHalfPointIsFound() {
        List<Part.Test> tests =
                Lists.indexed(3000, i -> new Part.Test("t" + i, Points.of(i == 2500 || i == 2501 ? 1.5 : 1)));
        assertContains(
                difference(root(Group.of("x", SUM, tests)), GATED, false).orElseThrow(), "with t2500 earning 0%");
    }
}
