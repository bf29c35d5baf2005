package cairn.search;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Variable;
import cairn.draw.Drawer;
import cairn.draw.PlannedTest;
import cairn.draw.Replay;
import cairn.draw.RoundRobin;
import cairn.draw.Steering;
import cairn.draw.TestPlan;
import cairn.io.Scratch;
import cairn.problem.PosedProblem;
import cairn.problem.TestRecipe;
import cairn.suite.TestMaker;
import cairn.text.BrokenRule;
import cairn.text.Tape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Files to try a solution on: a round of small ones, and the largest shapes. */
public final class ProbeFiles {
    /** The stages of a round: the most items in a case, and the most bits in a number. */
    private static final int[][] STAGES = {
        {1, 2}, {2, 2}, {3, 3}, {4, 2}, {4, 4}, {2, 7}, {6, 3}, {3, 12}, {2, 20}, {3, 34}, {3, 62}, {10, 3}, {8, 6},
        {12, 62}, {20, 5}, {50, 8}, {200, 62}
    };

    private static final int DRAWS = 40;
    private static final int VARIATIONS = 12;
    private static final int FILES_A_STAGE = 8;
    private static final int LARGE_FILES_A_ROUND = 8;
    private static final int MIXED_A_ROUND = 12;

    final PosedProblem posed;
    private final Replay<?> replay;
    final Drawer drawer;

    private final List<PlannedTest> planned = new ArrayList<>();

    public ProbeFiles(PosedProblem posed) {
        this.posed = posed;
        this.replay = posed.cases().replay();
        this.drawer = posed.cases().drawer();

        TestPlan plan = new TestPlan(drawer);
        List<PlannedTest> corners = plan.corners();
        planned.addAll(corners.subList(0, Math.min(3, corners.size())));
        planned.addAll(plan.shaped());
        planned.addAll(
                Math.min(planned.size(), LARGE_FILES_A_ROUND),
                corners.subList(Math.min(3, corners.size()), corners.size()));
    }

    /** Round after round of the largest shapes and the problem's own tests, each round from a new seed. */
    public Stream<Probe> large(long seed) {
        Dice dice = Dice.named(seed, "stress");
        Iterator<Probe> probes = Stream.iterate(0, round -> round + 1)
                .flatMap(round -> round(round, dice.next()))
                .iterator();
        return Stream.generate(probes::next);
    }

    private Stream<Probe> round(int round, long seed) {
        Stream<Probe> mixed = IntStream.range(0, MIXED_A_ROUND)
                .mapToObj(i -> drawn(
                        "mixed shapes", Steering.varied(Long.MAX_VALUE, i % 3 == 2 ? 1000 : Long.MAX_VALUE), seed + i));
        Stream<Probe> own = posed.parts().recipes().stream()
                .filter(recipe -> round == 0 || !(recipe instanceof TestRecipe.Given))
                .map(recipe -> new Probe(Probe.Way.LARGE, recipe.name(), () -> built(recipe, seed)));
        return RoundRobin.twoForOne(
                planned.stream()
                        .map(test -> drawn(test.name(), (round == 0 ? test : test.loosened()).steering(), seed))
                        .toList(),
                RoundRobin.of(List.of(own.toList(), mixed.toList())))
                .stream();
    }

    private Probe drawn(String name, Steering steering, long seed) {
        return new Probe(Probe.Way.LARGE, name, () -> posed.cases().draw(drawer, steering, Dice.named(seed, name)));
    }

    private Optional<List<Tape>> built(TestRecipe recipe, long seed) {
        try (Scratch scratch = new Scratch()) {
            return new TestMaker(posed, seed, scratch)
                    .make(recipe, note -> {})
                    .map(test -> posed.cases().in(test.solved().input()));
        }
    }

    /** Files of random cases, from tiny to medium, with the problem's own variations on them. */
    public List<List<Tape>> small(long seed) {
        return posed.onFile("a drawn input", () -> {
            Dice dice = new Dice(seed);
            List<List<Tape>> files = new ArrayList<>();
            Set<String> seen = new HashSet<>();
            for (int[] stage : STAGES) {
                List<Tape> simplestFirst = stage(dice, stage[0], stage[1]).stream()
                        .filter(tape -> seen.add(posed.cases().text(List.of(tape))))
                        .sorted(Simplicity::compare)
                        .toList();
                dice.shuffled(replay.pack(simplestFirst)).stream()
                        .limit(FILES_A_STAGE)
                        .forEach(file -> replay.asFile(file).ifPresent(files::add));
            }
            return files;
        });
    }

    private List<Tape> stage(Dice dice, int items, int bits) {
        List<Tape> cases = new ArrayList<>();
        long draws = items > 20
                ? FILES_A_STAGE
                : Math.min(DRAWS, FILES_A_STAGE * posed.limits().of(Variable.T).max());
        try {
            for (int i = 0; i < draws; i++) {
                Tape tape = drawer.oneCase(Steering.varied(items, bits > 60 ? Long.MAX_VALUE : 1L << bits), dice);
                cases.add(tape);
                posed.cases().smaller(tape).limit(VARIATIONS).forEach(smaller -> smaller.ifPresent(cases::add));
            }
        } catch (BrokenRule notAtThisSize) {
            // What the stage has so far is all that it gets.
        }
        return cases;
    }

    /** The simplest case that can be drawn. */
    static Optional<Tape> plainest(PosedProblem posed, Drawer drawer) {
        Steering steering = drawer.own().isPresent() ? Steering.varied(1, 1) : new Steering();
        posed.limits().variables().stream()
                .filter(variable -> !(variable.kind() instanceof Kind.Real))
                .forEach(variable -> steering.limit(variable, 1, 1));
        return drawn(posed, drawer, steering, new Dice(0));
    }

    static Optional<Tape> drawn(PosedProblem posed, Drawer drawer, Steering steering, Dice dice) {
        try {
            return Optional.of(posed.onFile("a drawn input", () -> drawer.oneCase(steering, dice)));
        } catch (BrokenRule broken) {
            return Optional.empty();
        }
    }
}
