package cairn.suite;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.generate.GeneratorOptions;
import cairn.generate.PlannedTest;
import cairn.generate.RelaxedOptions;
import cairn.generate.TestPlan;
import cairn.input.BrokenRuleException;
import cairn.input.report.InvalidInputException;
import cairn.problem.Solver;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.message.Diagnostic;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Generates tests from the spec and the model alone: corner cases, large tests in many shapes, and small ones picked by answer. */
final class AutomaticTests {
    private static final int MAX_BOUND_TESTS = 8;
    /** In a suite with fewer tests than this, shaped tests alternate with the corner cases instead of following them. */
    private static final int FEW_TESTS = 24;
    /** Unless the setter has fixed the total, a subtask gets at least this many tests. */
    private static final int MIN_PER_SUBTASK = 8;

    private final TestMaker maker;
    private final Task task;
    private final TestPlan plan;
    private final LargeTests large;
    private final int maxTests;
    /** The name of the subtask that the tests are for, or "" for the whole problem. */
    private final String subtask;
    /** The problem's other tests, which must not be repeated. */
    private final TestSet others;

    private TestSet made = TestSet.EMPTY;

    private AutomaticTests(TestMaker maker, TestSet others, int maxTests) {
        this.maker = maker;
        this.task = maker.task;
        this.plan = new TestPlan(maker.generator());
        this.large = new LargeTests(maker);
        this.maxTests = maxTests;
        this.subtask = task.scope().subtask().map(SubtaskDefinition::name).orElse("");
        this.others = others;
    }

    /** Returns the problem's own tests and the automatic ones. Subtasks share those, and each is generated at its own limits. */
    static TestSet addTo(TestSet own, TestMaker maker) {
        Task task = maker.task;
        int total = task.tests().automatic();
        if (total == 0 || task.subtasks().stream().allMatch(SubtaskDefinition::isEqualShares)) {
            return total == 0 ? own : own.plus(new AutomaticTests(maker, own, total).make());
        }
        List<String> open = task.scoring().subtasksOf("", false, Lists.map(task.subtasks(), SubtaskDefinition::name));
        List<SubtaskDefinition> subtasks = Lists.filter(task.subtasks(), subtask -> open.contains(subtask.name()));
        // The unrestricted problem has the most ways to go wrong.
        ToIntFunction<SubtaskDefinition> weight = subtask -> subtask.isUnrestricted() ? 2 : 1;
        int weights = subtasks.stream().mapToInt(weight).sum();
        int given = 0;
        TestSet all = own;
        for (SubtaskDefinition subtask : subtasks) {
            int share = total * (given + weight.applyAsInt(subtask)) / weights - total * given / weights;
            int count = task.tests().automaticIsStated() ? share : Math.max(MIN_PER_SUBTASK, share);
            given += weight.applyAsInt(subtask);
            Optional<TestMaker> narrow = maker.within(subtask);
            if (narrow.isPresent() && count > 0) {
                all = all.plus(new AutomaticTests(narrow.get(), all, count).make());
            }
        }
        return all;
    }

    private TestSet make() {
        if (canGenerate()) {
            task.workers().beginStage("trying small cases on the model");
            // The small inputs run first, since a small one is easier to debug if the model fails.
            try (Solver.Fast solver = task.solver().fast()) {
                makeFrom(new CasePool(maker, solver, maxTests, plan.hasSizes()));
            }
        }
        return made;
    }

    private void makeFrom(CasePool pool) {
        // Large files of many cases mostly have the commonest answer, and picked ones must make up for them.
        int share = task.limits().of(Variable.T).max() >= 20 ? (maxTests + 1) / 2 : (3 * maxTests + 4) / 5;
        task.workers().beginStage("drawing the largest tests");
        List<LargeTests.Result> results = large.generateAll(plan.largeTests(share, maxTests < FEW_TESTS));
        results.forEach(result -> result.test().ifPresent(this::add));
        noteShortfall(results);
        task.workers().beginStage("looking for thresholds");
        int pairs = Math.min(
                maxTests / (plan.hasSizes() ? 12 : 8), (maxTests - made.tests().size()) / 2);
        fill(pool.thresholds(pairs).iterator(), Integer.MAX_VALUE);
        task.workers().beginStage("picking tests");
        int reserve =
                Math.min(Math.min(MAX_BOUND_TESTS, maxTests / 6), unreached().size());
        Iterator<CasePool.Pick> picks = pool.picks().iterator();
        fill(picks, maxTests - reserve);
        Map<VariableBound, String> obstacles = new HashMap<>();
        unreached().forEach(bound -> obstacles.put(bound, reach(bound, pool)));
        fill(picks, maxTests);
        BoundFeasibility spec = new BoundFeasibility(task, maker.generator().profile());
        for (VariableBound bound : unreached()) {
            if (isRead(bound.variable())
                    && othersInSubtask().noneMatch(test -> bound.isReachedIn(test.reached()))
                    && !(spec.isComputed(bound) || spec.isImpossible(bound))) {
                note(Diagnostic.warning(
                        "bound", bound.toString(), "no test reaches " + bound + ": " + obstacles.get(bound)));
            }
        }
    }

    /** Degenerate tests may reach full size in spite of a rule, so tests of full size must outnumber the undersized ones. */
    private void noteShortfall(List<LargeTests.Result> results) {
        List<RelaxedOptions> undersized = LargeTests.undersized(results);
        if (undersized.isEmpty() || 3 * undersized.size() < results.size()) {
            return;
        }
        RelaxedOptions worst = Collections.max(undersized, Comparator.comparingDouble(RelaxedOptions::targetVolume));
        Map<String, Long> targets = worst.targetSizes();
        long fullSized = new UndersizedTests(subtask, targets, 0, "").countFullSize(made.tests());
        if (fullSized < undersized.size()) {
            String message =
                    undersized.size() + " of the " + results.size() + " largest tests fall far short of the limits: "
                            + worst.explanations(Set.of()).get(0);
            UndersizedTests tooSmall = new UndersizedTests(subtask, targets, fullSized + 2, inSubtask(message));
            made = new TestSet(made.tests(), made.notes(), List.of(tooSmall));
        }
    }

    private void note(Diagnostic note) {
        made = made.plus(note.withMessage(inSubtask(note.message())));
    }

    private String inSubtask(String message) {
        return (subtask.isEmpty() ? "" : "in the subtask " + subtask + ", ") + message;
    }

    private Stream<BuiltTest> othersInSubtask() {
        return others.tests().stream()
                .filter(test -> subtask.isEmpty() || test.subtasks().contains(subtask));
    }

    /** False if no case satisfies the rules. That is a warning, or an error if the problem has only samples. */
    private boolean canGenerate() {
        String advice = "";
        for (long size : new long[] {4, 60, 1000}) {
            GeneratorOptions options = GeneratorOptions.random(size, size == 4 ? 6 : Long.MAX_VALUE);
            try {
                task.code().onFile("a drawn input", () -> maker.generator().oneCase(options, new Dice(size)));
                return true;
            } catch (BrokenRuleException broken) {
                advice = maker.adviceOn(broken);
            }
        }
        String scope = (subtask.isEmpty() ? "" : "the subtask " + subtask + " of ") + task.id();
        String message = "no test of " + scope + " can be drawn: " + advice;
        if (othersInSubtask().allMatch(BuiltTest::sample)) {
            throw task.juryError(message);
        }
        note(Diagnostic.warning(
                "undrawable", "", message + " If your own tests are enough, automaticTests(0) says so"));
        return false;
    }

    private void fill(Iterator<CasePool.Pick> picks, int upTo) {
        while (made.tests().size() < upTo && picks.hasNext()) {
            CasePool.Pick pick = picks.next();
            try {
                Path input =
                        task.requireFormat().write(pick.cases(), task.context().temp());
                add(maker.finish(new BuiltTest.Label(pick.name(), pick.purpose()), input));
            } catch (InvalidInputException invalid) {
                note(TestSet.skipped(pick.name(), invalid.report().worst().message()));
            }
        }
    }

    /** Adds a test under a name that starts with its subtask's, unless its input is a duplicate. */
    private void add(BuiltTest test) {
        TestSet all = others.plus(made);
        if (all.findInput(test.input()).isEmpty()) {
            String prefix = subtask.isEmpty() ? "" : subtask.replaceFirst("^[0-9]", "subtask$0") + "-";
            made = made.plus(TestSet.of(
                    test.named(all.freeName(prefix + test.name()), test.label().purpose())));
        }
    }

    /** The bounds that no automatic test reaches. The problem's own tests do not count, so that adding one changes no other. */
    private List<VariableBound> unreached() {
        return Lists.filter(
                VariableBound.allOf(task.limits()),
                bound -> made.tests().stream().noneMatch(test -> bound.isReachedIn(test.reached())));
    }

    private boolean isRead(Variable variable) {
        return others.plus(made).tests().stream()
                .anyMatch(test -> test.reached().containsKey(variable.name()));
    }

    /** Tries to reach a bound with a generated test, and then by editing a small case. Returns the reason to give if both fail. */
    private String reach(VariableBound bound, CasePool pool) {
        String obstacle = "";
        int attempts = isRead(bound.variable()) ? TestPlan.BOUND_ATTEMPTS + 1 : 0;
        for (int attempt = 0; attempt < attempts && unreached().contains(bound); attempt++) {
            PlannedTest planned = plan.reachingBound(bound.variable(), bound.isMax(), attempt);
            Optional<BuiltTest> test;
            if (attempt < TestPlan.BOUND_ATTEMPTS) {
                LargeTests.Result result = large.generate(planned);
                test = result.test();
                obstacle = result.obstacle().isEmpty() ? obstacle : result.obstacle();
            } else {
                BuiltTest.Label label = new BuiltTest.Label(planned.name(), planned.purpose());
                test = pool.reaching(bound).flatMap(file -> maker.makeIfValid(label, file));
            }
            if (test.isPresent() && bound.isReachedIn(test.get().reached())) {
                if (made.tests().size() >= maxTests) {
                    return "the suite is full; raise automaticTests";
                }
                add(test.get().named(planned.name(), planned.purpose()));
            }
        }
        String cause = obstacle.isEmpty() ? "finds no valid input with it" : "cannot get there, because of " + obstacle;
        boolean isCustom = maker.generator().customGenerator().isPresent();
        return (isCustom ? "none of the cases that draw has written has it" : "drawing " + cause)
                + ". If a valid input has it, put one in tests/; otherwise narrow the range in the spec";
    }
}
