package cairn.stress;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.CaseReplayer;
import cairn.generate.GeneratorOptions;
import cairn.generate.PlannedTest;
import cairn.generate.RoundRobin;
import cairn.generate.TestPlan;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.suite.TestMaker;
import cairn.support.io.TempDir;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Files to try a solution on: a round of small ones, and the largest shapes. */
public final class CandidateInputs {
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

    final Task task;
    private final CaseReplayer<?> replay;
    final CaseGenerator drawer;

    private final List<PlannedTest> planned = new ArrayList<>();

    public CandidateInputs(Task task) {
        this.task = task;
        this.replay = task.requireFormat().replayer();
        this.drawer = task.requireFormat().generator();

        TestPlan plan = new TestPlan(drawer);
        List<PlannedTest> corners = plan.cornerCases();
        planned.addAll(corners.subList(0, Math.min(3, corners.size())));
        planned.addAll(plan.shaped());
        planned.addAll(
                Math.min(planned.size(), LARGE_FILES_A_ROUND),
                corners.subList(Math.min(3, corners.size()), corners.size()));
    }

    /** Round after round of the largest shapes and the problem's own tests, each round from a new seed. */
    public Stream<CandidateInput> large(long seed) {
        Dice dice = Dice.named(seed, "stress");
        Iterator<CandidateInput> probes = Stream.iterate(0, round -> round + 1)
                .flatMap(round -> round(round, dice.next()))
                .iterator();
        return Stream.generate(probes::next);
    }

    private Stream<CandidateInput> round(int round, long seed) {
        Stream<CandidateInput> mixed = IntStream.range(0, MIXED_A_ROUND)
                .mapToObj(i -> drawn(
                        "mixed shapes",
                        GeneratorOptions.random(Long.MAX_VALUE, i % 3 == 2 ? 1000 : Long.MAX_VALUE),
                        seed + i));
        Stream<CandidateInput> own = task.tests().recipes().stream()
                .filter(recipe -> round == 0 || recipe.input().isEmpty())
                .map(recipe -> new CandidateInput(CandidateInput.Way.LARGE, recipe.name(), () -> built(recipe, seed)));
        return RoundRobin.twoForOne(
                planned.stream()
                        .map(test -> drawn(test.name(), (round == 0 ? test : test.randomized()).options(), seed))
                        .toList(),
                RoundRobin.of(List.of(own.toList(), mixed.toList())))
                .stream();
    }

    private CandidateInput drawn(String name, GeneratorOptions steering, long seed) {
        return new CandidateInput(
                CandidateInput.Way.LARGE,
                name,
                () -> task.requireFormat().draw(drawer, steering, Dice.named(seed, name)));
    }

    private Optional<List<CaseValues>> built(TestRecipe recipe, long seed) {
        try (TempDir temp = new TempDir()) {
            return new TestMaker(task, seed, temp)
                    .make(recipe, note -> {})
                    .map(test -> task.requireFormat().casesIn(test.solved().input()));
        }
    }

    /** Files of random cases, from tiny to medium, with the problem's own variations on them. */
    public List<List<CaseValues>> small(long seed) {
        return task.code().onFile("a drawn input", () -> {
            Dice dice = new Dice(seed);
            List<List<CaseValues>> files = new ArrayList<>();
            Set<String> seen = new HashSet<>();
            for (int[] stage : STAGES) {
                List<CaseValues> simplestFirst = stage(dice, stage[0], stage[1]).stream()
                        .filter(tape -> seen.add(task.requireFormat().text(List.of(tape))))
                        .sorted(Simplicity::compare)
                        .toList();
                dice.shuffled(replay.pack(simplestFirst)).stream()
                        .limit(FILES_A_STAGE)
                        .forEach(file -> replay.asFile(file).ifPresent(files::add));
            }
            return files;
        });
    }

    private List<CaseValues> stage(Dice dice, int items, int bits) {
        List<CaseValues> cases = new ArrayList<>();
        long draws = items > 20
                ? FILES_A_STAGE
                : Math.min(DRAWS, FILES_A_STAGE * task.limits().of(Variable.T).max());
        try {
            for (int i = 0; i < draws; i++) {
                CaseValues tape =
                        drawer.oneCase(GeneratorOptions.random(items, bits > 60 ? Long.MAX_VALUE : 1L << bits), dice);
                cases.add(tape);
                task.requireFormat().smaller(tape).limit(VARIATIONS).forEach(smaller -> smaller.ifPresent(cases::add));
            }
        } catch (BrokenRuleException notAtThisSize) {
            // What the stage has so far is all that it gets.
        }
        return cases;
    }

    /** The simplest case that can be drawn. */
    static Optional<CaseValues> plainest(Task task, CaseGenerator drawer) {
        GeneratorOptions steering =
                drawer.customGenerator().isPresent() ? GeneratorOptions.random(1, 1) : new GeneratorOptions();
        task.limits().variables().stream()
                .filter(variable -> !(variable.kind() instanceof Kind.Real))
                .forEach(variable -> steering.limit(variable, 1, 1));
        return drawn(task, drawer, steering, new Dice(0));
    }

    static Optional<CaseValues> drawn(Task task, CaseGenerator drawer, GeneratorOptions steering, Dice dice) {
        try {
            return Optional.of(task.code().onFile("a drawn input", () -> drawer.oneCase(steering, dice)));
        } catch (BrokenRuleException broken) {
            return Optional.empty();
        }
    }
}
