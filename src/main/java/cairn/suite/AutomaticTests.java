package cairn.suite;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.PlannedTest;
import cairn.generate.RelaxedOptions;
import cairn.generate.RoundRobin;
import cairn.generate.TestPlan;
import cairn.input.BrokenRuleException;
import cairn.input.finding.InvalidInputException;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a suite from the declarations and the model alone: corners, shaped largest tests, and picked small ones. */
final class AutomaticTests {
    private static final int MOST_BOUND_TESTS = 8;
    private static final int FEW = 24;

    private final TestMaker maker;
    private final Task task;
    private final @Nullable SubtaskDefinition subtask;
    private final CaseGenerator drawer;
    private final TestPlan plan;
    private final LargeTests large;
    private final Workers workers;
    private final List<BuiltTest> own;
    private final List<BuiltTest> tests = new ArrayList<>();
    private final Consumer<Diagnostic> notes;

    /** {@code own} are the problem's other tests, which are not repeated. */
    AutomaticTests(TestMaker maker, List<BuiltTest> own, Consumer<Diagnostic> notes) {
        this.maker = maker;
        this.task = maker.task;
        this.subtask = task.scope().subtask().orElse(null);
        this.drawer = maker.drawer();
        this.plan = new TestPlan(drawer);
        this.large = new LargeTests(maker);
        this.workers = maker.task.solver().workers();
        this.own = own;
        this.notes = notes;
    }

    /** What to do about a rule that drawing does not meet. */
    static String advice(BrokenRuleException broken, CaseGenerator drawer) {
        return drawer.customGenerator().isPresent()
                ? "no case from draw gets past " + RelaxedOptions.describe(broken)
                        + "; out.range(variable) gives it the limits that hold"
                : "chance does not meet " + RelaxedOptions.describe(broken) + ". Put tests that do in tests/, or "
                        + howToPlant(drawer);
    }

    static String howToPlant(CaseGenerator drawer) {
        return "say in setUp how to write such a case: " + drawer.profile().drawSkeleton();
    }

    List<BuiltTest> make(int most) {
        if (!canDraw()) {
            return List.of();
        }
        workers.begin("trying small cases on the model");
        // The small inputs run first: if the model fails, a small one is the better to look at.
        try (CasePool pool = new CasePool(maker, most)) {
            pool.fill(plan.hasSizes());
            return make(most, pool);
        }
    }

    private List<BuiltTest> make(int most, CasePool pool) {
        List<PlannedTest> planned = largeTests(most);
        // Large files of many cases mostly have the commonest answer, and picked ones must make up for them.
        int share = task.limits().of(Variable.T).max() >= 20 ? (most + 1) / 2 : (3 * most + 4) / 5;
        workers.begin("drawing the largest tests");
        List<LargeTests.Drawn> drawn = large.drawAll(planned.subList(0, Math.min(planned.size(), share)), workers);
        drawn.forEach(each -> each.test().ifPresent(this::keep));
        noteShortfall(drawn);
        workers.begin("looking for thresholds");
        pool.thresholds(Math.min(most / (plan.hasSizes() ? 12 : 8), (most - tests.size()) / 2))
                .forEach(this::finish);
        workers.begin("picking tests");
        int reserve = Math.min(Math.min(MOST_BOUND_TESTS, most / 6), unreached().size());
        Iterator<CasePool.Pick> picks = pool.picks().iterator();
        fill(picks, most - reserve);
        Map<VariableBound, String> obstacles = new HashMap<>();
        unreached().forEach(bound -> obstacles.put(bound, reach(bound, most, pool)));
        fill(picks, most);
        unreached().stream()
                .filter(bound -> isRead(bound.variable()) && counted().noneMatch(test -> bound.isIn(test.reached())))
                .filter(bound -> !new BoundFeasibility(task, drawer.profile()).excludes(bound))
                .forEach(bound -> notes.accept(Diagnostic.warning(
                        "bound", bound.toString(), "no test reaches " + bound + ": " + obstacles.get(bound))));
        return tests;
    }

    /** Where there is room for few, shapes take turns with corners. */
    private List<PlannedTest> largeTests(int most) {
        List<PlannedTest> planned = new ArrayList<>(plan.cornerCases());
        planned.removeIf(test -> !drawer.canSatisfy(test.options()));
        List<PlannedTest> shaped = plan.shaped().stream()
                .filter(test -> drawer.canSatisfy(test.options()))
                .toList();
        List<PlannedTest> others = Stream.of(plan.otherSizes(), plan.specialValues(), plan.mixed())
                .flatMap(List::stream)
                .toList();
        int at = most < FEW ? 3 : planned.size();
        for (PlannedTest test : RoundRobin.twoForOne(shaped, others)) {
            planned.add(Math.min(at, planned.size()), test);
            at += at % 3 == 0 ? 1 : 2;
        }
        return planned;
    }

    /** Some tests may reach full size by being degenerate, so they must outnumber those that fall short. */
    private void noteShortfall(List<LargeTests.Drawn> drawn) {
        List<LargeTests.Drawn> fellShort =
                drawn.stream().filter(each -> each.concessions().isUndersized()).toList();
        if (fellShort.isEmpty()) {
            return;
        }
        RelaxedOptions worst = fellShort.stream()
                .map(LargeTests.Drawn::concessions)
                .max(Comparator.comparingDouble(each -> each.targetSizes().values().stream()
                        .mapToDouble(aim -> StrictMath.log(aim + 1.0))
                        .sum()))
                .orElseThrow();
        Map<String, Long> aims = new TreeMap<>();
        worst.targetSizes().forEach((size, aim) -> aims.put(size.name(), aim));
        String name = subtask == null ? "" : subtask.name();
        long full = new UndersizedTests(name, aims, 0, "").metBy(tests);
        if (full < fellShort.size() && 3 * fellShort.size() >= drawn.size()) {
            String message = (subtask == null ? "" : "in the subtask " + name + ", ") + fellShort.size() + " of the "
                    + drawn.size() + " largest tests fall far short of the limits: "
                    + worst.explanations(Set.of()).get(0);
            maker.shortfalls.add(new UndersizedTests(name, aims, full + 2, message));
        }
    }

    /** The problem's other tests, as far as they count in the subtask that is being drawn. */
    private Stream<BuiltTest> counted() {
        return own.stream().filter(test -> subtask == null || test.subtasks().contains(subtask.name()));
    }

    private boolean canDraw() {
        BrokenRuleException obstacle = null;
        for (long items : new long[] {4, 60, 1000}) {
            try {
                task.code()
                        .onFile(
                                "a drawn input",
                                () -> drawer.oneCase(
                                        GeneratorOptions.random(items, items == 4 ? 6 : Long.MAX_VALUE),
                                        new Dice(items)));
                return true;
            } catch (BrokenRuleException broken) {
                obstacle = broken;
            }
        }
        String message = "no test of " + (subtask == null ? "" : "the subtask " + subtask.name() + " of ") + task.id()
                + " can be drawn: " + advice(requireNonNull(obstacle), drawer);
        if (counted().allMatch(BuiltTest::sample)) {
            throw task.fault(message);
        }
        notes.accept(Diagnostic.warning(
                "undrawable", "", message + " If your own tests are enough, automaticTests(0) says so"));
        return false;
    }

    private void fill(Iterator<CasePool.Pick> picks, int upTo) {
        while (tests.size() < upTo && picks.hasNext()) {
            finish(picks.next());
        }
    }

    private void finish(CasePool.Pick pick) {
        try {
            keep(maker.finish(new BuiltTest.Label(pick.name(), pick.purpose()), pick.cases()));
        } catch (InvalidInputException invalid) {
            notes.accept(Diagnostic.note(
                    "skipped",
                    pick.name(),
                    "skipped " + pick.name() + ": " + invalid.report().worst().message()));
        }
    }

    private Stream<BuiltTest> all() {
        return Stream.concat(own.stream(), tests.stream());
    }

    private String prefix() {
        return subtask == null ? "" : subtask.name().replaceFirst("^[0-9]", "subtask$0") + "-";
    }

    private void keep(BuiltTest test) {
        if (all().noneMatch(test::hasInputOf)) {
            String name = Phrases.uniqueName(
                    prefix() + test.name(), all().map(BuiltTest::name).toList());
            tests.add(test.labelled(new BuiltTest.Label(name, test.label().purpose())));
        }
    }

    /** The problem's own tests do not count here, so that adding one changes none of the drawn ones. */
    private List<VariableBound> unreached() {
        return VariableBound.allOf(task.limits()).stream()
                .filter(bound -> tests.stream().noneMatch(test -> bound.isIn(test.reached())))
                .toList();
    }

    private boolean isRead(Variable variable) {
        return all().anyMatch(test -> test.reached().containsKey(variable.name()));
    }

    /** Adds a test that reaches the bound, if none has by now: a drawn one, or else a small one with a value moved there. Returns why none might. */
    private String reach(VariableBound bound, int most, CasePool pool) {
        String obstacle = "";
        for (int attempt = 0;
                attempt <= TestPlan.BOUND_ATTEMPTS
                        && isRead(bound.variable())
                        && unreached().contains(bound);
                attempt++) {
            PlannedTest planned = plan.reachingBound(bound.variable(), bound.greatest(), attempt);
            BuiltTest.Label label = new BuiltTest.Label(planned.name(), planned.purpose());
            LargeTests.Drawn drawn = attempt < TestPlan.BOUND_ATTEMPTS
                    ? large.draw(planned)
                    : new LargeTests.Drawn(
                            pool.with(bound).flatMap(file -> maker.finishIfValid(label, file)),
                            new RelaxedOptions(),
                            "");
            Optional<BuiltTest> reaching = drawn.test().filter(test -> bound.isIn(test.reached()));
            if (reaching.isPresent() && tests.size() >= most) {
                return "the suite is full; raise automaticTests";
            }
            reaching.ifPresent(test -> keep(test.labelled(label)));
            obstacle = drawn.obstacle().isEmpty() ? obstacle : drawn.obstacle();
        }
        return (drawer.customGenerator().isPresent()
                        ? "none of the cases that draw has written has it"
                        : obstacle.isEmpty()
                                ? "drawing finds no valid input with it"
                                : "drawing cannot get there, because of " + obstacle)
                + ". If a valid input has it, put one in tests/; otherwise narrow the range in the spec";
    }
}
