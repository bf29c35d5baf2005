package cairn.formats.write;

import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for a solution's results to which a judge gives other points than cairn, by evaluating both trees. It tries each
 * test failing alone, and then seeded mixtures of tests and whole groups, the simplest first.
 *
 * @param takesShares false if the judge counts a partly right test as wrong
 */
record ScoreDifference(Group wanted, Group written, boolean takesShares) {
    private static final int MAX_TRIALS = 2000;
    /** Bounds the tests that all the trials evaluate, so that a large problem gets fewer trials. */
    private static final int MAX_WORK = 1_000_000;

    private static final int MAX_NAMES = 6;

    /** A solution's results: the percentage that some tests earn, and that of all the others. */
    private record Outcome(Map<String, Integer> percents, int others) {
        double shareOf(Part.Test test) {
            return percents.getOrDefault(test.name(), others) / 100.0;
        }

        /** As in "t01, t02 earning 0%, t03 earning 50%, and every other test 100%". */
        String text() {
            StringBuilder text = new StringBuilder();
            for (int percent : new TreeSet<>(percents.values())) {
                List<String> tests =
                        Lists.filter(percents.keySet(), test -> percents.getOrDefault(test, others) == percent);
                text.append(percent == others ? "" : names(tests) + " earning " + percent + "%, ");
            }
            return text + (text.length() == 0 ? "every test earning " : "and every other test ") + others + "%";
        }
    }

    /** {@code isPartial} is true if the checker can give a part of a test's points. */
    Optional<String> find(boolean isPartial) {
        return outcomes(isPartial ? List.of(0, 100, 50, 33) : List.of(0, 100))
                .flatMap(outcome -> difference(outcome).stream())
                .findFirst();
    }

    private Optional<String> difference(Outcome outcome) {
        BigDecimal here = Points.rounded(wanted.earned(outcome::shareOf), 3);
        BigDecimal there = Points.rounded(
                written.earned(test -> takesShares ? outcome.shareOf(test) : Math.floor(outcome.shareOf(test))), 3);
        return here.compareTo(there) == 0
                ? Optional.empty()
                : Optional.of("the judge cannot score this problem exactly: with " + outcome.text()
                        + ", a solution gets " + Points.text(there) + " there, and " + here + " in cairn");
    }

    private Stream<Outcome> outcomes(List<Integer> percents) {
        // In a large problem, only so many tests can be tried alone. Those whose own points have changed come first.
        Set<List<Object>> kept =
                Set.copyOf(Lists.map(written.tests(), test -> List.of(test.name(), Points.exact(test.points()))));
        List<String> tests = wanted.tests().stream()
                .sorted(Comparator.comparing(test -> kept.contains(List.of(test.name(), Points.exact(test.points())))))
                .map(Part::name)
                .distinct()
                .toList();
        List<List<String>> groups = Lists.map(Lists.concat(wanted.groups(), written.groups()), Group::testNames);
        int trials = Math.min(
                MAX_TRIALS, MAX_WORK / (wanted.tests().size() + written.tests().size() + 4 * groups.size()) + 20);
        Stream<Outcome> alone = percents.stream()
                .flatMap(percent -> tests.stream()
                        .limit(trials / 8)
                        .map(test -> new Outcome(Map.of(test, percent), percent == 100 ? 0 : 100)));
        Random random = new Random(1);
        Stream<Outcome> mixed = IntStream.range(0, trials).mapToObj(trial -> {
            Map<String, Integer> changed = new LinkedHashMap<>();
            for (int change = 0; change <= 6 * trial / trials; change++) {
                List<String> group = groups.get(random.nextInt(groups.size()));
                int percent = percents.get(random.nextInt(percents.size()));
                List<String> chosen = random.nextBoolean() ? group : List.of(group.get(random.nextInt(group.size())));
                chosen.forEach(test -> changed.put(test, percent));
            }
            return new Outcome(changed, trial % 3 == 0 ? 0 : 100);
        });
        return Stream.concat(Stream.concat(Stream.of(new Outcome(Map.of(), 100)), alone), mixed);
    }

    static String names(Collection<String> tests) {
        return tests.stream().limit(MAX_NAMES).collect(Collectors.joining(", "))
                + (tests.size() > MAX_NAMES ? " and " + (tests.size() - MAX_NAMES) + " more" : "");
    }
}
