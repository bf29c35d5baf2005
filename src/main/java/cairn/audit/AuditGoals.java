package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.api.Variable;
import cairn.input.Slot;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.suite.SameAnswerCheck;
import cairn.suite.Suite;
import cairn.suite.UndersizedTests;
import cairn.suite.VariableBound;
import cairn.support.io.DataFile;
import cairn.support.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What strong data for a task must do. The problem's own suite says which outcomes and sizes there are. */
final class AuditGoals {
    final Task task;

    final Suite own;

    final Map<Goal, BoundGoal> bounds = new HashMap<>();
    private final Map<Goal, UndersizedTests> shortfalls = new LinkedHashMap<>();
    private final Workers workers;
    private final List<Goal> goals = new ArrayList<>();
    private final boolean hasLetters;
    private final long mostNumbers;
    private @Nullable List<TestCoverage> ownCoverage;

    AuditGoals(Task task, Suite own) {

        this.task = task;
        this.own = own;
        this.workers = task.solver().workers();
        this.hasLetters = task.limits().variables().stream().anyMatch(Slot::hasLetters);
        this.mostNumbers = own.tests().stream()
                .mapToLong(test -> lengthOf(test.input().path()))
                .max()
                .orElse(0);
        VariableBound.allOf(task.limits())
                .forEach(bound -> add(Goal.bound(bound.variable(), bound.value()), new BoundGoal(task, bound)));
        goals.add(Goal.LARGE_FILE);
        own.shortfalls().forEach(shortfall -> shortfalls.put(Goal.fullSizeIn(shortfall.subtask()), shortfall));
        goals.addAll(shortfalls.keySet());
        if (SameAnswerCheck.appliesTo(task)) {
            goals.add(Goal.OTHER_ANSWERS);
        }
        for (SubtaskDefinition subtask : task.subtasks()) {
            task.within(subtask).ifPresent(narrow -> {
                goals.add(Goal.anyTestIn(subtask));
                Goal.boundsOf(subtask, task.limits()).forEach((goal, bound) -> add(goal, new BoundGoal(narrow, bound)));
            });
        }
        own.tally().outcomes().keySet().forEach(outcome -> goals.add(new Goal(Goal.Kind.BALANCE, outcome)));
        task.features().forEach(feature -> goals.add(new Goal(Goal.Kind.FEATURE, feature.name())));
        task.mistakes().known().forEach(mistake -> goals.add(new Goal(Goal.Kind.MISTAKE, mistake.name())));
    }

    private void add(Goal goal, BoundGoal bound) {
        goals.add(goal);
        bounds.put(goal, bound);
    }

    /** An input's length in numbers or, if it has words, in bytes. */
    private long lengthOf(Path input) {
        return hasLetters ? input.toFile().length() : DataFile.of(input).read(AuditGoals::numbersIn);
    }

    private static long numbersIn(InputStream input) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long separators = 0;
        for (int length = input.read(buffer); length > 0; length = input.read(buffer)) {
            for (int i = 0; i < length; i++) {
                separators += buffer[i] == ' ' || buffer[i] == '\n' ? 1 : 0;
            }
        }
        return separators;
    }

    List<TestCoverage> measurePairs(List<TestFiles.Pair> pairs) {
        return workers.map(pairs, pair -> withSize(TestCoverage.of(task, pair)));
    }

    List<TestCoverage> measure(List<SolvedTest> tests) {
        return workers.map(tests, test -> withSize(TestCoverage.of(task, test)));
    }

    private TestCoverage withSize(TestCoverage test) {
        if (test.solved != null && 2 * lengthOf(test.solved.input()) >= mostNumbers) {
            test.met.put(Goal.LARGE_FILE, 0);
        }
        return test;
    }

    /** The problem's own tests, in the order of the suite. */
    List<TestCoverage> ownCoverage() {
        if (ownCoverage == null) {
            ownCoverage = measure(own.solved());
        }
        return ownCoverage;
    }

    /**
     * Whether a goal that the data misses counts against it. A bound of a problem whose tests are drawn does unless the spec rules it
     * out. A profile with tests of its own promises that its goals can be met. Elsewhere, only a goal known to be possible counts.
     */
    boolean isAsked(Goal goal, boolean shownPossible) {
        BoundGoal bound = bounds.get(goal);
        boolean drawn = task.tests().automatic() > 0;
        if (bound != null && !task.inputRules().trustsFormat()) {
            return !task.inputRules().validators().isEmpty() && bound.isShownPossible(own.seed());
        }
        if (shownPossible
                || goal.kind() == Goal.Kind.LARGEST
                || isBeyondOwnSuite(goal)
                || !missedBy(ownCoverage()).contains(goal)) {
            return true;
        }
        return bound != null
                ? (drawn || !task.scope().adjusted()) && !bound.isOutOfReach()
                : !drawn && !task.scope().adjusted();
    }

    /** Whether this is a bound that the problem's own suite was kept from reaching. */
    private boolean isBeyondOwnSuite(Goal goal) {
        return task.limits().variables().stream().anyMatch(variable -> {
            long max = task.limits().of(variable).max();
            return max > own.task().limits().of(variable).max() && goal.equals(Goal.bound(variable, max));
        });
    }

    /** The goals that these readable tests leave unmet. */
    List<Goal> missedBy(List<TestCoverage> tests) {
        Map<String, Integer> outcomes = outcomes(tests);
        long needed = neededOfEachOutcome(tests);
        return goals.stream()
                .filter(goal -> switch (goal.kind()) {
                    case BALANCE -> outcomes.getOrDefault(goal.name(), 0) < needed;
                    case LARGEST -> lack(goal, tests).isPresent();
                    default -> tests.stream().noneMatch(test -> test.met.containsKey(goal));
                })
                .toList();
    }

    /** How these tests miss a goal for the largest ones, if they do. */
    Optional<String> lack(Goal goal, List<TestCoverage> tests) {
        UndersizedTests shortfall = shortfalls.get(goal);
        if (shortfall == null) {
            return SameAnswerCheck.of(tests.stream()
                            .map(test -> requireNonNull(test.answer))
                            .toList())
                    .map(SameAnswerCheck::toString);
        }
        long full = tests.stream()
                .filter(test -> shortfall.isMetBy(test.subtasks, name -> test.greatest.getOrDefault(name, 0L)))
                .count();
        return Optional.of(shortfall.message()).filter(message -> full < shortfall.needed());
    }

    /** A tenth of the cases but, so that a few files can mend any amount of data, never more than a fifth of a file. */
    long neededOfEachOutcome(List<TestCoverage> tests) {
        long cases = tests.stream().mapToLong(test -> test.cases).sum();
        return Math.max(1, Math.min(cases / 10, task.limits().of(Variable.T).max() / 5));
    }

    Map<String, Integer> outcomes(List<TestCoverage> tests) {
        Map<String, Integer> outcomes = new TreeMap<>();
        own.tally().outcomes().keySet().forEach(outcome -> outcomes.put(outcome, 0));
        tests.forEach(test -> test.outcomes.forEach((outcome, count) -> outcomes.merge(outcome, count, Integer::sum)));
        return outcomes;
    }
}
