package cairn.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Variable;
import cairn.io.Workers;
import cairn.plugin.PosedProblem;
import cairn.store.TestFiles;
import cairn.suite.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What strong data for a task must do. The problem's own suite says which outcomes and sizes there are. */
final class AuditGoals<C> {
    final PosedProblem<C> posed;
    final Suite<C> own;
    private final Workers workers;
    private final List<Goal> goals = new ArrayList<>();
    private final long mostNumbers;
    private @Nullable List<TestCoverage<C>> ownMeasured;

    AuditGoals(Suite<C> own, Workers workers) {
        this.posed = own.posed();
        this.own = own;
        this.workers = workers;
        this.mostNumbers = own.tests().stream()
                .mapToLong(test -> numbersIn(test.input().text().getBytes(UTF_8)))
                .max()
                .orElse(0);
        posed.limits()
                .variables()
                .forEach(variable ->
                        goals.addAll(Goal.bounds(variable, posed.limits().of(variable))));
        goals.add(Goal.LARGE_FILE);
        own.tally().outcomes().keySet().forEach(outcome -> goals.add(new Goal(Goal.Kind.BALANCE, outcome)));
        posed.features().forEach(feature -> goals.add(new Goal(Goal.Kind.FEATURE, feature.name())));
        posed.mistakes().forEach(mistake -> goals.add(new Goal(Goal.Kind.MISTAKE, mistake.name())));
    }

    private static long numbersIn(byte[] input) {
        return IntStream.range(0, input.length).filter(i -> input[i] <= ' ').count();
    }

    List<TestCoverage<C>> measure(List<TestFiles.Pair> pairs) {
        List<TestCoverage<C>> tests = workers.map(pairs, pair -> new TestCoverage<>(posed, pair));
        // The frame of a file is one number that no case holds.
        tests.stream()
                .filter(test -> 2 * (test.numbers + 1) >= mostNumbers)
                .forEach(test -> test.met.put(Goal.LARGE_FILE, 0));
        return tests;
    }

    /** The problem's own tests, in the order of the suite. */
    List<TestCoverage<C>> ownMeasured() {
        if (ownMeasured == null) {
            ownMeasured = measure(own.pairs());
        }
        return ownMeasured;
    }

    /** The goals that these readable tests leave unmet. */
    List<Goal> missedBy(List<TestCoverage<C>> tests) {
        Map<String, Integer> outcomes = outcomes(tests);
        long needed = neededOfEachOutcome(tests);
        return goals.stream()
                .filter(goal -> goal.kind() == Goal.Kind.BALANCE
                        ? outcomes.getOrDefault(goal.name(), 0) < needed
                        : tests.stream().noneMatch(test -> test.met.containsKey(goal)))
                .toList();
    }

    /** A tenth of the cases but, so that a few files can mend any amount of data, never more than a fifth of a file. */
    long neededOfEachOutcome(List<TestCoverage<C>> tests) {
        long cases = tests.stream().mapToLong(test -> test.cases).sum();
        return Math.max(1, Math.min(cases / 10, posed.limits().of(Variable.T).max() / 5));
    }

    Map<String, Integer> outcomes(List<TestCoverage<C>> tests) {
        Map<String, Integer> outcomes = new TreeMap<>();
        own.tally().outcomes().keySet().forEach(outcome -> outcomes.put(outcome, 0));
        tests.forEach(test -> test.outcomes.forEach((outcome, count) -> outcomes.merge(outcome, count, Integer::sum)));
        return outcomes;
    }
}
