package cairn.audit;

import cairn.api.Variable;
import cairn.suite.Suite;
import cairn.suite.Task;
import cairn.suite.TestFiles;
import cairn.suite.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What strong data for a task must do. The problem's own suite says which outcomes and sizes there are. */
final class Standard<C> {
    final Task<C> task;
    final Suite<C> own;
    private final Workers workers;
    private final List<Goal> goals = new ArrayList<>();
    private final long mostNumbers;
    private @Nullable List<Measured<C>> ownMeasured;

    Standard(Suite<C> own, Workers workers) {
        this.task = own.task();
        this.own = own;
        this.workers = workers;
        this.mostNumbers = own.tests().stream()
                .mapToLong(test -> numbersIn(test.input()))
                .max()
                .orElse(0);
        task.limits()
                .variables()
                .forEach(variable ->
                        goals.addAll(Goal.bounds(variable, task.limits().of(variable))));
        goals.add(Goal.LARGE_FILE);
        own.tally().outcomes().keySet().forEach(outcome -> goals.add(new Goal(Goal.Kind.BALANCE, outcome)));
        task.features().forEach(feature -> goals.add(new Goal(Goal.Kind.FEATURE, feature.name())));
        task.mistakes().forEach(mistake -> goals.add(new Goal(Goal.Kind.MISTAKE, mistake.name())));
    }

    private static long numbersIn(byte[] input) {
        return IntStream.range(0, input.length).filter(i -> input[i] <= ' ').count();
    }

    List<Measured<C>> measure(List<TestFiles.Pair> pairs) {
        List<Measured<C>> tests = workers.map(pairs, pair -> new Measured<>(task, pair));
        // The frame of a file is one number that no case holds.
        tests.stream()
                .filter(test -> 2 * (test.numbers + 1) >= mostNumbers)
                .forEach(test -> test.met.put(Goal.LARGE_FILE, 0));
        return tests;
    }

    /** The problem's own tests, in the order of the suite. */
    List<Measured<C>> ownMeasured() {
        if (ownMeasured == null) {
            ownMeasured = measure(own.pairs());
        }
        return ownMeasured;
    }

    /** The goals that these readable tests leave unmet. */
    List<Goal> missedBy(List<Measured<C>> tests) {
        Map<String, Integer> outcomes = outcomes(tests);
        long needed = neededOfEachOutcome(tests);
        return goals.stream()
                .filter(goal -> goal.kind() == Goal.Kind.BALANCE
                        ? outcomes.getOrDefault(goal.name(), 0) < needed
                        : tests.stream().noneMatch(test -> test.met.containsKey(goal)))
                .toList();
    }

    /** A tenth of the cases but, so that a few files can mend any amount of data, never more than a fifth of a file. */
    long neededOfEachOutcome(List<Measured<C>> tests) {
        long cases = tests.stream().mapToLong(test -> test.cases).sum();
        return Math.max(1, Math.min(cases / 10, task.limits().of(Variable.T).max() / 5));
    }

    Map<String, Integer> outcomes(List<Measured<C>> tests) {
        Map<String, Integer> outcomes = new TreeMap<>();
        own.tally().outcomes().keySet().forEach(outcome -> outcomes.put(outcome, 0));
        tests.forEach(test -> test.outcomes.forEach((outcome, count) -> outcomes.merge(outcome, count, Integer::sum)));
        return outcomes;
    }
}
