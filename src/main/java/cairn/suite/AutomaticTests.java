package cairn.suite;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.draw.Drawer;
import cairn.draw.PlannedTest;
import cairn.draw.Steering;
import cairn.draw.TestPlan;
import cairn.finding.RefusedInput;
import cairn.io.Scratch;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.problem.ScoredSubtask;
import cairn.store.BuiltTest;
import cairn.text.BrokenRule;
import cairn.work.Workers;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a suite from the declarations and the model alone: corners, shaped largest tests, and picked small ones. */
final class AutomaticTests {
    /** Once the largest tests have taken this much, further shapes are drawn smaller. */
    private static final long MOST_BYTES = 160_000_000;

    private static final int MOST_BOUND_TESTS = 8;
    private static final int FEW = 24;

    private final TestMaker maker;
    private final PosedProblem posed;
    private final @Nullable ScoredSubtask subtask;
    private final Drawer drawer;
    private final TestPlan plan;
    private final Workers workers;
    private final List<BuiltTest> own;
    private final List<BuiltTest> tests = new ArrayList<>();
    private final Consumer<String> notes;

    /** {@code own} are the problem's other tests, which are not repeated. */
    AutomaticTests(TestMaker maker, List<BuiltTest> own, Workers workers, Consumer<String> notes) {
        this.maker = maker;
        this.posed = maker.posed;
        this.subtask = posed.subtask();
        this.drawer = maker.drawer();
        this.plan = new TestPlan(drawer);
        this.workers = maker.posed.answers().inTurn(workers);
        this.own = own;
        this.notes = notes;
    }

    static String advice(BrokenRule broken) {
        return "chance does not meet the rule \"" + broken.getMessage()
                + "\". Write tests that do: in tests/, or in setUp with test(\"name\", (dice, out) -> ...)";
    }

    List<BuiltTest> make(int most) {
        if (!canDraw()) {
            return List.of();
        }
        workers.begin("trying small cases on the model");
        // The small inputs run first: if the model fails, a small one is the better to look at.
        CasePool pool = new CasePool(maker, plan.hasSizes(), most, workers);
        List<PlannedTest> planned = largeTests(most);
        // Large files of many cases mostly have the commonest answer, and picked ones must make up for them.
        int share = posed.limits().of(Variable.T).max() >= 20 ? (most + 1) / 2 : (3 * most + 4) / 5;
        workers.begin("drawing the largest tests");
        drawAll(planned.subList(0, Math.min(planned.size(), share)));
        workers.begin("looking for thresholds");
        pool.thresholds(Math.min(most / (plan.hasSizes() ? 12 : 8), (most - tests.size()) / 2))
                .forEach(this::finish);
        workers.begin("picking tests");
        int reserve = Math.min(Math.min(MOST_BOUND_TESTS, most / 6), unreached().size());
        Iterator<CasePool.Pick> picks = pool.picks().iterator();
        fill(picks, most - reserve);
        Map<VariableBound, String> obstacles = new HashMap<>();
        unreached().forEach(bound -> obstacles.put(bound, reach(bound, most)));
        fill(picks, most);
        unreached().stream()
                .filter(bound -> isRead(bound.variable()) && counted().noneMatch(test -> bound.isIn(test.reached())))
                .filter(bound -> !new Reach(posed, drawer.anatomy()).excludes(bound))
                .forEach(bound -> notes.accept("warning: no test reaches " + bound + ": " + obstacles.get(bound)));
        return tests;
    }

    /** Where there is room for few, shapes take turns with corners. */
    private List<PlannedTest> largeTests(int most) {
        List<PlannedTest> planned = new ArrayList<>(plan.corners());
        planned.removeIf(test -> !drawer.canFollow(test.steering()));
        int at = most < FEW ? 3 : planned.size();
        for (PlannedTest shaped : plan.shaped()) {
            if (drawer.canFollow(shaped.steering())) {
                planned.add(Math.min(at, planned.size()), shaped);
                at += at % 3 == 0 ? 1 : 2;
            }
        }
        return planned;
    }

    /** The problem's other tests, as far as they count in the subtask that is being drawn. */
    private Stream<BuiltTest> counted() {
        return own.stream().filter(test -> subtask == null || test.subtasks().contains(subtask.name()));
    }

    private boolean canDraw() {
        BrokenRule obstacle = null;
        for (long items : new long[] {4, 60, 1000}) {
            try {
                return posed.onFile(
                                        "a drawn input",
                                        () -> drawer.oneCase(Steering.varied(items, Long.MAX_VALUE), new Dice(items)))
                                .size()
                        >= 0;
            } catch (BrokenRule broken) {
                obstacle = broken;
            }
        }
        String message = "no test of " + (subtask == null ? "" : "the subtask " + subtask.name() + " of ") + posed.id()
                + " can be drawn: " + advice(requireNonNull(obstacle));
        if (counted().allMatch(BuiltTest::sample)) {
            throw posed.fault(message);
        }
        notes.accept("warning: " + message + "; automaticTests(0) says that you have");
        return false;
    }

    private void drawAll(List<PlannedTest> planned) {
        long bytes = 0;
        // The batches have a fixed size, so that what is drawn smaller does not depend on the number of workers.
        for (int from = 0; from < planned.size(); from += 4) {
            boolean smaller = bytes > MOST_BYTES;
            List<PlannedTest> batch = planned.subList(from, Math.min(planned.size(), from + 4)).stream()
                    .map(test -> smaller ? test.smaller() : test)
                    .toList();
            for (Drawn drawn : workers.map(batch, this::draw)) {
                drawn.test.ifPresent(this::keep);
                bytes += drawn.test.map(test -> test.input().bytes()).orElse(0L);
            }
        }
    }

    /** A test, or what kept it from being drawn. */
    private record Drawn(Optional<BuiltTest> test, String obstacle) {}

    /** Some judges refuse an empty answer file, so chance gets a few tries to ask something. */
    private Drawn draw(PlannedTest test) {
        Drawn drawn = draw(test, test.formerName());
        for (int again = 1;
                again < 6
                        && drawn.test
                                .filter(made -> made.output().bytes() == 0
                                        && made.input().bytes() < 1 << 16)
                                .isPresent();
                again++) {
            drawn = draw(test, test.formerName() + again);
        }
        return drawn;
    }

    private Drawn draw(PlannedTest test, String chance) {
        try {
            Path input = maker.scratch.newFile(".in");
            Optional<String> obstacle = posed.onFile("the test " + test.name(), () -> {
                try (OutputStream out = Scratch.create(input)) {
                    return drawer.write(test.steering(), Dice.named(maker.seed, chance), out);
                }
            });
            String purpose = test.purpose()
                    + obstacle.map(rule -> ", but smaller so that " + rule).orElse("");
            return new Drawn(
                    Optional.of(maker.finish(new BuiltTest.Label(test.name(), purpose), input)), obstacle.orElse(""));
        } catch (BrokenRule broken) {
            return new Drawn(Optional.empty(), String.valueOf(broken.getMessage()));
        } catch (RefusedInput invalid) {
            // A format that counts things in fields of its own may be misled by an item that was drawn again.
            return new Drawn(Optional.empty(), invalid.report().worst().message());
        }
    }

    private void fill(Iterator<CasePool.Pick> picks, int upTo) {
        while (tests.size() < upTo && picks.hasNext()) {
            finish(picks.next());
        }
    }

    private void finish(CasePool.Pick pick) {
        try {
            keep(maker.finish(new BuiltTest.Label(pick.name(), pick.purpose()), pick.cases()));
        } catch (RefusedInput invalid) {
            notes.accept(
                    "skipped " + pick.name() + ": " + invalid.report().worst().message());
        }
    }

    private Stream<BuiltTest> all() {
        return Stream.concat(own.stream(), tests.stream());
    }

    private void keep(BuiltTest test) {
        if (all().noneMatch(test::hasInputOf)) {
            String prefix = subtask == null ? "" : subtask.name().replaceFirst("^[0-9]", "subtask$0") + "-";
            String name = Words.unique(
                    prefix + test.name(), all().map(BuiltTest::name).toList());
            tests.add(test.labelled(new BuiltTest.Label(name, test.label().purpose())));
        }
    }

    /** The problem's own tests do not count here, so that adding one changes none of the drawn ones. */
    private List<VariableBound> unreached() {
        return VariableBound.allOf(posed.limits()).stream()
                .filter(bound -> tests.stream().noneMatch(test -> bound.isIn(test.reached())))
                .toList();
    }

    private boolean isRead(Variable variable) {
        return all().anyMatch(test -> test.reached().containsKey(variable.name()));
    }

    /** Adds a test that reaches the bound, if none has by now. Returns why none might. */
    private String reach(VariableBound bound, int most) {
        String obstacle = "";
        for (int attempt = 0;
                attempt < TestPlan.WAYS_TO_REACH
                        && isRead(bound.variable())
                        && unreached().contains(bound);
                attempt++) {
            Drawn drawn = draw(plan.reaching(bound.variable(), bound.greatest(), attempt));
            Optional<BuiltTest> reaching = drawn.test.filter(test -> bound.isIn(test.reached()));
            if (reaching.isPresent() && tests.size() >= most) {
                return "the suite is full; raise automaticTests";
            }
            reaching.ifPresent(this::keep);
            obstacle = drawn.obstacle.isEmpty() ? obstacle : drawn.obstacle;
        }
        return (obstacle.isEmpty()
                        ? "drawing finds no valid input with it"
                        : "drawing cannot get there while " + obstacle)
                + "; if there is one, put it in tests/, and if not, declare the bound that there is";
    }
}
