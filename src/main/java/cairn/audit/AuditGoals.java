package cairn.audit;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.audit.AuditReport.Exemption;
import cairn.generate.CaseGenerator;
import cairn.generate.FormatProfile;
import cairn.generate.PlannedTest;
import cairn.generate.TestPlan;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.problem.CaseFormat;
import cairn.problem.Inputs;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.suite.AnswerKind;
import cairn.suite.BoundFeasibility;
import cairn.suite.Suite;
import cairn.suite.UndersizedTests;
import cairn.suite.VariableBound;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The goals that strong tests of a problem meet. The problem's own suite shows which outcomes and sizes are possible. */
final class AuditGoals {
    /** A bound to reach, with the problem as the bound's subtask, if any, restricts it. */
    private record BoundGoal(Task task, VariableBound bound) {}

    final Task task;
    final Suite suite;
    private final List<Goal> goals = new ArrayList<>();
    private final Map<Goal, BoundGoal> bounds = new HashMap<>();
    private final Map<Goal, UndersizedTests> undersized = new LinkedHashMap<>();

    private final long longestInput;
    private final FormatProfile profile;
    private @Nullable List<TestFacts> suiteFacts;

    AuditGoals(Task task, Suite suite) {
        this.task = task;
        this.suite = suite;

        this.longestInput =
                suite.solved().stream().mapToLong(this::lengthOf).max().orElse(0);
        this.profile = TestFacts.profileOf(task);
        VariableBound.allOf(task.limits()).forEach(end -> addBound(Goal.bound(end.variable(), end.value()), task, end));
        goals.add(Goal.LARGE_FILE);
        suite.undersized().forEach(tests -> undersized.put(Goal.fullSizeIn(tests.subtask()), tests));
        goals.addAll(undersized.keySet());
        if (AnswerKind.mustVary(task)) {
            goals.add(Goal.VARIED_ANSWERS);
        }
        for (SubtaskDefinition subtask : task.subtasks()) {
            task.restrictedTo(subtask).ifPresent(restricted -> {
                goals.add(Goal.anyTestIn(subtask));
                Goal.boundsOf(subtask, task.limits()).forEach((goal, bound) -> addBound(goal, restricted, bound));
            });
        }
        suite.tally().outcomes().keySet().forEach(outcome -> goals.add(new Goal(Goal.Kind.BALANCE, outcome)));
        task.features().forEach(feature -> goals.add(new Goal(Goal.Kind.FEATURE, feature.name())));
        task.mistakes().known().forEach(mistake -> goals.add(new Goal(Goal.Kind.MISTAKE, mistake.name())));
    }

    private void addBound(Goal goal, Task restricted, VariableBound bound) {
        goals.add(goal);
        bounds.put(goal, new BoundGoal(restricted, bound));
    }

    /** An input's length in tokens or, if the problem has words, in bytes. */
    private long lengthOf(SolvedTest test) {
        boolean hasWords = task.limits().variables().stream().anyMatch(Slot::isText);
        Path input = test.input();
        return hasWords ? input.toFile().length() : DataFile.of(input).read(AuditGoals::countTokens);
    }

    private static long countTokens(InputStream input) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long separators = 0;
        for (int length = input.read(buffer); length > 0; length = input.read(buffer)) {
            for (int i = 0; i < length; i++) {
                separators += buffer[i] == ' ' || buffer[i] == '\n' ? 1 : 0;
            }
        }
        return separators;
    }

    /** Measures tests from elsewhere, and finds the faults of their files. */
    List<TestFacts> measure(TestFiles files) {
        return task.solver().workers().map(files.pairs(), pair -> {
            TestFacts facts = new TestFacts(task, profile, pair.input().baseName(), pair.name(), "");
            FileFaults.solve(task, pair, facts::addFault).ifPresent(test -> facts.measure(test, isLarge(test)));
            return facts;
        });
    }

    TestFacts measure(String name, BuiltTest test) {
        TestFacts facts =
                new TestFacts(task, profile, name + ".in", name, test.label().purpose());
        facts.measure(test.solved().renamed(name), isLarge(test.solved()));
        return facts;
    }

    private boolean isLarge(SolvedTest test) {
        return 2 * lengthOf(test) >= longestInput;
    }

    /** The facts of the problem's own tests, in the order of the suite. */
    List<TestFacts> suiteFacts() {
        if (suiteFacts == null) {
            List<Map.Entry<String, BuiltTest>> tests =
                    List.copyOf(suite.byStem().entrySet());
            suiteFacts = task.solver().workers().map(tests, test -> measure(test.getKey(), test.getValue()));
        }
        return suiteFacts;
    }

    /**
     * Why a missed goal does not count against the tests, or null if it counts. A goal that the problem's own suite
     * meets always counts. A profile without automatic tests promises that all its goals can be met.
     */
    @Nullable
    Exemption exemption(Goal goal) {
        BoundGoal bound = bounds.get(goal);
        if (bound != null && !task.inputRules().trustsFormat()) {
            boolean isPossible = !task.inputRules().validators().isEmpty()
                    && filesAimedAt(goal).anyMatch(file -> isValidAndReaches(file, bound));
            return isPossible ? null : Exemption.GUESSED;
        }
        if (goal.kind() == Goal.Kind.LARGEST
                || isAboveSuiteLimits(goal)
                || !missedBy(suiteFacts()).contains(goal)) {
            return null;
        }
        boolean isAutomatic = task.tests().automatic() > 0;
        if (bound != null && (isAutomatic || !task.scope().adjusted())) {
            BoundFeasibility feasibility = new BoundFeasibility(
                    bound.task, bound.task.requireFormat().generator().profile());
            if (feasibility.isImpossible(bound.bound)) {
                return Exemption.IMPOSSIBLE;
            }
            return feasibility.isComputed(bound.bound) ? Exemption.COMPUTED_RANGE : null;
        }
        return isAutomatic || task.scope().adjusted() ? Exemption.MISSED_BY_OWN_TESTS : null;
    }

    private static boolean isValidAndReaches(List<CaseValues> file, BoundGoal goal) {
        Path input = goal.task.requireFormat().write(file, goal.task.context().temp());
        Inputs.Facts facts = goal.task.inputs().inspect(DataFile.of(input));
        return facts.report().isValid() && goal.bound.isReachedIn(facts.reached());
    }

    /** Generates files that aim at a goal's bound, and may miss it. There are none for a goal of another kind. */
    Stream<List<CaseValues>> filesAimedAt(Goal goal) {
        BoundGoal target = bounds.get(goal);
        if (target == null) {
            return Stream.empty();
        }
        CaseFormat<?> format = target.task.requireFormat();
        CaseGenerator generator = format.generator();

        return IntStream.range(0, TestPlan.BOUND_ATTEMPTS).boxed().flatMap(attempt -> {
            PlannedTest test =
                    new TestPlan(generator).reachingBound(target.bound.variable(), target.bound.isMax(), attempt);
            return format.generateCases(generator, test.options(), Dice.named(suite.seed(), test.name())).stream();
        });
    }

    /** True for an upper bound that the {@link ComparisonLimits} kept the problem's own suite from reaching. */
    private boolean isAboveSuiteLimits(Goal goal) {
        return task.limits().variables().stream().anyMatch(variable -> {
            long max = task.limits().of(variable).max();
            return max > suite.task().limits().of(variable).max() && goal.equals(Goal.bound(variable, max));
        });
    }

    List<Goal> missedBy(List<TestFacts> tests) {
        Map<String, Integer> outcomes = outcomes(tests);
        long needed = casesNeededPerOutcome(tests);
        return Lists.filter(goals, goal -> switch (goal.kind()) {
            case BALANCE -> outcomes.getOrDefault(goal.name(), 0) < needed;
            case LARGEST -> weaknessOfLargest(goal, tests).isPresent();
            default -> tests.stream().noneMatch(test -> test.meets(goal));
        });
    }

    /** The message for a goal that these tests miss. */
    String describe(Goal goal, List<TestFacts> tests) {
        String name = goal.name();
        boolean occurs = tests.stream().anyMatch(test -> test.features.contains(name));
        return switch (goal.kind()) {
            case BOUND, SUBTASK -> "never reached: " + name;
            case FEATURE -> (occurs ? "never decides an answer: " : "never reached: ") + name;
            case BALANCE ->
                "too rare: " + name + " is the outcome of "
                        + Phrases.count(outcomes(tests).getOrDefault(name, 0), "case") + ", and should be of "
                        + casesNeededPerOutcome(tests) + " or more";
            case LARGEST -> weaknessOfLargest(goal, tests).orElseThrow();
            case MISTAKE, MUTANT, PROGRAM -> "no test rejects " + name;
        };
    }

    /** How the tests miss a goal of the kind {@code LARGEST}, if they do. */
    private Optional<String> weaknessOfLargest(Goal goal, List<TestFacts> tests) {
        UndersizedTests sizes = undersized.get(goal);
        if (sizes == null) {
            return AnswerKind.sameInLargest(Lists.map(tests, TestFacts::answerKind));
        }
        long fullSize = Lists.count(tests, test -> test.isFullSize(sizes));
        return fullSize < sizes.needed() ? Optional.of(sizes.message()) : Optional.empty();
    }

    /** A tenth of the cases, but at most a fifth of one file's, so that a few new files can balance any set of tests. */
    private long casesNeededPerOutcome(List<TestFacts> tests) {
        long cases = tests.stream().mapToLong(TestFacts::cases).sum();
        return Math.max(1, Math.min(cases / 10, task.limits().of(Variable.T).max() / 5));
    }

    /** The number of cases of each outcome, including the outcomes that only the problem's own suite has. */
    Map<String, Integer> outcomes(List<TestFacts> tests) {
        Map<String, Integer> outcomes = new TreeMap<>();
        suite.tally().outcomes().keySet().forEach(outcome -> outcomes.put(outcome, 0));
        tests.forEach(
                test -> test.outcomes().forEach((outcome, count) -> outcomes.merge(outcome, count, Integer::sum)));
        return outcomes;
    }
}
