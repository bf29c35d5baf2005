package cairn.problem;

import static java.util.Objects.requireNonNull;

import cairn.api.Aggregation;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.io.NaturalOrder;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Decides which subtasks a test counts in, and makes the tree of scoring for a set of tests. */
public final class Scoring {
    private final Map<String, SubtaskDefinition> definitions = new LinkedHashMap<>();
    private final List<SubtaskDefinition> subtasks = new ArrayList<>();
    /** For each of the problem's own tests, the subtasks that list it. */
    private final Map<String, List<String>> listings = new HashMap<>();
    /** For each subtask, the tests that it lists, in order, with their points. */
    private final Map<String, Map<String, BigDecimal>> listedPoints = new HashMap<>();

    /** Each subtask's place in {@link #subtasks}. */
    private final Map<String, Integer> places = new HashMap<>();

    private final List<String> unrestricted = new ArrayList<>();
    private final List<String> withoutList = new ArrayList<>();
    private final List<String> withList = new ArrayList<>();
    private final String author;

    /** Throws {@link JuryException} if the definitions make no tree. */
    public Scoring(String author, List<SubtaskDefinition> all, List<TestRecipe> tests) {
        this.author = author;
        if (!all.isEmpty()) {
            all.forEach(subtask -> definitions.put(subtask.name(), subtask));
            new ScoringCheck(author, definitions).run();
            subtasks.addAll(Lists.filter(all, subtask -> subtask.rule().parts().isEmpty()));
            NavigableSet<String> names = new TreeSet<>(NaturalOrder::compare);
            tests.forEach(test -> names.add(test.name()));
            names.forEach(name -> listings.put(name, new ArrayList<>()));
            subtasks.forEach(subtask -> index(subtask, names));
        }
    }

    /** Indexes a subtask, so that finding a test's subtasks takes no longer when there are thousands. */
    private void index(SubtaskDefinition subtask, NavigableSet<String> names) {
        places.put(subtask.name(), places.size());
        if (subtask.isUnrestricted()) {
            unrestricted.add(subtask.name());
        }
        (subtask.hasTestList() ? withList : withoutList).add(subtask.name());
        Set<String> listed = new LinkedHashSet<>();
        for (String entry : subtask.listedTests()) {
            String[] ends = entry.split("[.][.]", names.contains(entry) ? 1 : 2);
            String last = ends[ends.length - 1];
            names.tailSet(ends[0], true).stream()
                    .takeWhile(name -> NaturalOrder.compare(name, last) <= 0)
                    .forEach(listed::add);
        }
        List<BigDecimal> own = subtask.rule().testPoints();
        if (!own.isEmpty() && own.size() != listed.size()) {
            throw new JuryException(author + ": the subtask " + subtask.name() + " lists "
                    + Phrases.count(listed.size(), "test") + ", and its testPoints are for " + own.size());
        }
        Map<String, BigDecimal> points = new LinkedHashMap<>();
        for (Part test : Group.ofTests("", subtask.rule().aggregation(), subtask.points(), listed)
                .parts()) {
            points.put(test.name(), own.isEmpty() ? test.points() : own.get(points.size()));
            requireNonNull(listings.get(test.name())).add(subtask.name());
        }
        listedPoints.put(subtask.name(), points);
    }

    /** All the subtasks, including those that consist of others. */
    public List<SubtaskDefinition> definitions() {
        return List.copyOf(definitions.values());
    }

    /** The subtasks that consist of tests. */
    List<SubtaskDefinition> subtasks() {
        return Collections.unmodifiableList(subtasks);
    }

    /** The names of the subtasks that every valid input satisfies. */
    List<String> unrestricted() {
        return Collections.unmodifiableList(unrestricted);
    }

    public SubtaskDefinition named(String subtask) {
        return requireNonNull(definitions.get(subtask));
    }

    /** The problem's own tests that a subtask lists, in order, with their points. */
    public Map<String, BigDecimal> listedIn(String subtask) {
        return listedPoints.getOrDefault(subtask, Map.of());
    }

    /**
     * The subtasks that a test counts in, out of those whose limits and rules it satisfies. A subtask with a list of
     * tests counts only those. A test that no subtask lists goes to the last subtask with a list.
     */
    public List<String> subtasksOf(String test, boolean isSample, List<String> satisfied) {
        List<String> listing = listings.containsKey(test)
                ? listings.get(test)
                : Lists.filter(withList, name -> !test.isEmpty() && named(name).listsTest(test));
        if (listing.isEmpty() && !isSample && !withList.isEmpty()) {
            listing = List.of(withList.get(withList.size() - 1));
        }
        return Stream.concat(listing.stream(), withoutList.stream())
                .filter(name -> named(name).isUnrestricted() ? !satisfied.isEmpty() : satisfied.contains(name))
                .sorted(Comparator.comparing(places::get))
                .toList();
    }

    /** The subtasks that an input counts in if it is not one of the problem's own tests. */
    public List<String> subtasksOf(Inputs.Facts input) {
        return subtasksOf("", false, input.subtasks());
    }

    /** The points that a test can earn in the first of its subtasks that gives it any, or else 0. */
    public double pointsOf(SolvedTest test) {
        return test.subtasks().stream()
                .map(this::named)
                .filter(subtask -> !subtask.isEqualShares())
                .mapToDouble(subtask -> listedIn(subtask.name())
                        .getOrDefault(test.listedName(), subtask.points())
                        .doubleValue())
                .filter(points -> points > 0)
                .findFirst()
                .orElse(0);
    }

    /** The checker flags that a test's subtasks add to the problem's. A test has one verdict, so they must agree. */
    public List<String> checkerFlagsOf(SolvedTest test) {
        List<List<String>> flags = test.subtasks().stream()
                .map(name -> named(name).rule().checkerFlags())
                .distinct()
                .toList();
        if (flags.size() > 1) {
            throw new JuryException(
                    author + ": the test " + test.name() + " is in the subtasks " + String.join(", ", test.subtasks())
                            + ", whose checker flags differ; give each its own copy of the test, and list it with tests(...)");
        }
        return flags.isEmpty() ? List.of() : flags.get(0);
    }

    /** True if it matters to a subtask under which name a test stands in it, so that equal tests must be kept apart. */
    public boolean tellsTestsApart(String subtask) {
        SubtaskDefinition.Rule rule = named(subtask).rule();
        return !rule.testPoints().isEmpty()
                || !rule.checkerFlags().isEmpty()
                || rule.aggregation() == Aggregation.SUM_UNTIL_ZERO;
    }

    /** The points of the whole problem, or 0 if it has none. */
    public BigDecimal points() {
        return tree(List.of()).points();
    }

    /** False if there are no subtasks, or only such as have no points and merely group the tests. */
    public boolean hasPoints() {
        return subtasks.stream().anyMatch(subtask -> subtask.points().signum() > 0);
    }

    /** The tree of scoring over some tests, each of which knows its subtasks. */
    public Group tree(List<SolvedTest> tests) {
        Map<String, List<SolvedTest>> members = new HashMap<>();
        for (SolvedTest test : tests) {
            for (String name : test.subtasks()) {
                members.computeIfAbsent(name, any -> new ArrayList<>()).add(test);
            }
        }
        Set<String> top = new LinkedHashSet<>(definitions.keySet());
        definitions.values().forEach(subtask -> subtask.rule().parts().forEach(top::remove));
        return Group.of("", Aggregation.SUM, Lists.map(top, name -> group(named(name), members)));
    }

    private Group group(SubtaskDefinition subtask, Map<String, List<SolvedTest>> members) {
        SubtaskDefinition.Rule rule = subtask.rule();
        List<Part> parts = rule.parts().isEmpty()
                ? tests(subtask, members.getOrDefault(subtask.name(), List.of()))
                : Lists.map(rule.parts(), name -> group(named(name), members));
        Group group = Group.of(subtask.name(), rule.aggregation(), parts).scaledTo(subtask.points());
        return group.needing(rule.needs()).withCheckerFlags(rule.checkerFlags()).roundingDown(rule.roundsDown());
    }

    /** A subtask's tests with their weights. Where the listed ones have their own points, a further test adds nothing to a sum. */
    private List<Part> tests(SubtaskDefinition subtask, List<SolvedTest> members) {
        Map<String, BigDecimal> own = subtask.rule().testPoints().isEmpty() ? Map.of() : listedIn(subtask.name());
        Map<String, Integer> order = new HashMap<>();
        if (subtask.rule().aggregation() == Aggregation.SUM_UNTIL_ZERO) {
            listedIn(subtask.name()).keySet().forEach(name -> order.put(name, order.size()));
        }
        Comparator<SolvedTest> byList =
                Comparator.comparingInt(test -> order.getOrDefault(test.listedName(), order.size()));
        BigDecimal further = subtask.byTest() ? BigDecimal.ZERO : subtask.points();
        return Lists.map(
                Lists.sorted(members, byList),
                test -> new Part.Test(test.name(), own.getOrDefault(test.listedName(), further)));
    }
}
