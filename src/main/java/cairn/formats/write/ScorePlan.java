package cairn.formats.write;

import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;
import static java.util.Objects.requireNonNull;

import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.Scoring;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.message.UsageException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A problem's points as one format says them.
 *
 * @param tree the nearest tree of scoring that the format can say
 * @param groups the groups at its top, each after those that it depends on
 * @param warnings where the judge will score otherwise than cairn
 */
public record ScorePlan(
        Group tree, List<ScoredGroup> groups, Map<String, BuiltTest> testsByName, List<String> warnings) {
    /** A problem without points gets one group of all its tests, which is worth 100. */
    public static ScorePlan of(PackageContents contents, ScoreRules rules) {
        Map<String, BuiltTest> tests = new LinkedHashMap<>();
        contents.suite().tests().forEach(test -> tests.put(test.name(), test));
        boolean isByTest = !contents.options().passFail()
                && contents.task().folder().stream().anyMatch(own -> own.kind().equals(ProblemFolder.BARE_TESTS));
        Group all = Group.ofTests("all", isByTest ? SUM : MIN, Points.of(100), tests.keySet());
        Group wanted = contents.isScored()
                ? contents.task()
                        .scoring()
                        .tree(Lists.map(tests.values(), test -> test.solved().renamed(test.name())))
                : Group.of("", SUM, List.of(all));
        Lists.first(wanted.groups(), group -> group.parts().isEmpty()).ifPresent(empty -> {
            throw new UsageException("the subtask " + empty.name() + " of " + contents.id()
                    + " has no test, and no judge takes an empty group; add one");
        });
        Optional<JuryProgram> checker = contents.checking().program().filter(any -> contents.isScored() || isByTest);
        boolean isPartial = checker.flatMap(JuryProgram::partialPoints).isPresent();
        boolean hasShares = isPartial && rules.has(ScoreRules.Feature.PARTIAL_POINTS);
        Function<String, BuiltTest> named = name -> requireNonNull(tests.get(name));
        ScoreShape shape = new ScoreShape(wanted, rules, hasShares);
        List<ScoredGroup> groups = new ScoreDependencies(rules, hasShares, named).link(shape);
        Group tree = wanted.withParts(Lists.map(groups, ScoredGroup::group));
        ScorePlan plan = new ScorePlan(tree, groups, tests, new ArrayList<>());
        new ScoreDifference(wanted, tree, hasShares).find(isPartial).ifPresent(plan.warnings::add);
        plan.checkTests(contents.task().scoring(), !contents.isScored() && rules.has(ScoreRules.Feature.CHECKER_FLAGS));
        return plan;
    }

    /** Warns of tests that are left out, and of those that lose their flags. Without points, a format may give flags test by test. */
    private void checkTests(Scoring scoring, boolean hasFlagsByTest) {
        Set<String> outside = new LinkedHashSet<>(testsByName.keySet());
        outside.removeIf(name -> test(name).sample());
        Set<String> changed = new LinkedHashSet<>();
        for (Group group : Lists.filter(tree.groups(), each -> each.children().isEmpty())) {
            for (String name : group.testNames()) {
                outside.remove(name);
                if (!hasFlagsByTest
                        && !scoring.checkerFlagsOf(test(name).solved()).equals(group.checkerFlags())) {
                    changed.add(name);
                }
            }
        }
        if (!changed.isEmpty()) {
            warnings.add(
                    "these tests will be checked without the checker flags of their subtask, so verdicts may differ: "
                            + ScoreDifference.names(changed));
        }
        if (!outside.isEmpty()) {
            warnings.add("these tests are in no subtask, so a judge with subtasks will not run them: "
                    + ScoreDifference.names(outside) + "; add a subtask with the problem's full limits");
        }
    }

    public BigDecimal points() {
        return tree.points();
    }

    public BuiltTest test(String name) {
        return requireNonNull(testsByName.get(name));
    }
}
