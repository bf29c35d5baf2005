package cairn.formats.write;

import static java.util.Objects.requireNonNull;

import cairn.api.Aggregation;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.Scoring;
import cairn.problem.scoring.Group;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.message.UsageException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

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
        Group all = Group.ofTests(
                "all", isByTest ? Aggregation.SUM : Aggregation.MIN, BigDecimal.valueOf(100), tests.keySet());
        Group wanted = contents.isScored()
                ? contents.task().scoring().tree(Lists.map(tests.values(), BuiltTest::solved))
                : Group.of("", Aggregation.SUM, List.of(all));
        Lists.first(wanted.groups(), group -> group.parts().isEmpty()).ifPresent(empty -> {
            throw new UsageException("the subtask " + empty.name() + " of " + contents.id()
                    + " has no test, and no judge takes an empty group; add one");
        });
        boolean isPartial = (contents.isScored() || isByTest)
                && contents.checking()
                        .program()
                        .flatMap(JuryProgram::partialPoints)
                        .isPresent();
        boolean hasShares = isPartial && rules.has(ScoreRules.Feature.PARTIAL_POINTS);
        List<ScoreDependencies.Linked> linked =
                new ScoreDependencies(rules, hasShares).link(new ScoreShape(wanted, rules, hasShares));
        Group tree = wanted.withParts(Lists.map(linked, ScoreDependencies.Linked::group));
        Function<String, BuiltTest> named = name -> requireNonNull(tests.get(name));
        List<ScoredGroup> groups = Lists.map(
                linked,
                each -> new ScoredGroup(
                        each.number(),
                        each.group(),
                        Lists.map(each.group().tests(), test -> named.apply(test.name())),
                        each.dependencies(),
                        Lists.map(each.ownTests(), named)));
        Stream<Optional<String>> warnings = Stream.of(
                new ScoreDifference(wanted, tree, hasShares).find(isPartial),
                warning(
                        reflagged(contents, tree, rules, named),
                        " will be checked without the checker flags of their subtask, so verdicts may differ"),
                warning(outside(tests.values(), tree), " are in no subtask, so a judge with subtasks will not run them")
                        .map(text -> text + "; add a subtask with the problem's full limits"));
        return new ScorePlan(
                tree, groups, tests, warnings.flatMap(Optional::stream).toList());
    }

    /** The tests whose checker flags change. Without points, a format that has flags gives them test by test. */
    private static List<String> reflagged(
            PackageContents contents, Group tree, ScoreRules rules, Function<String, BuiltTest> named) {
        Scoring scoring = contents.task().scoring();
        return tree.groups().stream()
                .filter(group -> group.children().isEmpty()
                        && (contents.isScored() || !rules.has(ScoreRules.Feature.CHECKER_FLAGS)))
                .flatMap(group -> group.testNames().stream()
                        .filter(test -> !scoring.checkerFlagsOf(
                                        named.apply(test).solved())
                                .equals(group.checkerFlags())))
                .distinct()
                .toList();
    }

    private static List<String> outside(Collection<BuiltTest> tests, Group tree) {
        Set<String> inGroups = Set.copyOf(tree.testNames());
        return Lists.map(
                Lists.filter(tests, test -> !test.sample() && !inGroups.contains(test.name())), BuiltTest::name);
    }

    private static Optional<String> warning(List<String> tests, String fault) {
        return tests.isEmpty()
                ? Optional.empty()
                : Optional.of("these tests" + fault + ": " + ScoreDifference.names(tests));
    }

    public BigDecimal points() {
        return tree.points();
    }

    public BuiltTest test(String name) {
        return requireNonNull(testsByName.get(name));
    }
}
