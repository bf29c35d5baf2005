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
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.store.BuiltTest;
import cairn.stress.CandidateInput.Origin;
import cairn.suite.TestMaker;
import cairn.support.Lists;
import cairn.support.io.TempDir;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** Generates random inputs to try a solution on: single cases, a round of small files, or files of full size. */
public final class CandidateInputs {
    /** The stages of a round of small files: the most items in a case, and the most bits in a number. */
    private static final int[][] STAGES = {
        {1, 2}, {2, 2}, {3, 3}, {4, 2}, {4, 4}, {2, 7}, {6, 3}, {3, 12}, {2, 20}, {3, 34}, {3, 62}, {10, 3}, {8, 6},
        {12, 62}, {20, 5}, {50, 8}, {200, 62}
    };

    private static final int CASES_PER_STAGE = 40;
    private static final int FILES_PER_STAGE = 8;
    private static final int MAX_VARIATIONS = 12;
    private static final int MIXED_PER_ROUND = 12;

    final Task task;
    final CaseFormat<?> format;
    final CaseReplayer<?> replayer;
    final CaseGenerator generator;

    public CandidateInputs(Task task) {
        this.task = task;
        this.format = task.requireFormat();
        this.replayer = format.replayer();
        this.generator = format.generator();
    }

    /** Endless rounds of the automatic tests' shapes and the problem's own tests, each round with a new seed. */
    public Stream<CandidateInput> large(long seed) {
        TestPlan plan = new TestPlan(generator);
        List<PlannedTest> corners = plan.cornerCases();
        // Three corner cases come first, and the others after the first eight files.
        int early = Math.min(3, corners.size());
        List<PlannedTest> planned = new ArrayList<>(corners.subList(0, early));
        planned.addAll(plan.shaped());
        planned.addAll(Math.min(planned.size(), 8), corners.subList(early, corners.size()));
        Dice dice = Dice.named(seed, "stress");
        return Stream.iterate(true, first -> false).flatMap(first -> largeRound(planned, first, dice.next()));
    }

    private Stream<CandidateInput> largeRound(List<PlannedTest> planned, boolean first, long seed) {
        List<CandidateInput> shaped =
                Lists.map(planned, test -> ofShape(test.name(), (first ? test : test.randomized()).options(), seed));
        List<TestRecipe> recipes = Lists.filter(
                task.tests().recipes(), each -> first || each.input().isEmpty());
        List<CandidateInput> own = Lists.map(
                recipes, recipe -> new CandidateInput(Origin.LARGE, recipe.name(), () -> casesOf(recipe, seed)));
        List<CandidateInput> mixed = new ArrayList<>();
        for (int i = 0; i < MIXED_PER_ROUND; i++) {
            long spread = i % 3 == 2 ? 1000 : Long.MAX_VALUE;
            mixed.add(ofShape("mixed shapes", GeneratorOptions.random(Long.MAX_VALUE, spread), seed + i));
        }
        return RoundRobin.twoForOne(shaped, RoundRobin.of(List.of(own, mixed))).stream();
    }

    private CandidateInput ofShape(String name, GeneratorOptions options, long seed) {
        return new CandidateInput(
                Origin.LARGE, name, () -> format.generateCases(generator, options, Dice.named(seed, name)));
    }

    private Optional<List<CaseValues>> casesOf(TestRecipe recipe, long seed) {
        try (TempDir temp = new TempDir()) {
            Stream<BuiltTest> tests = new TestMaker(task, seed, temp).make(recipe).tests().stream();
            return tests.findFirst().map(test -> format.casesIn(test.solved().input()));
        }
    }

    /** One round of files of random cases and their {@link #variations}, from tiny to medium. */
    public List<List<CaseValues>> small(long seed) {
        return guarded(() -> {
            Dice dice = new Dice(seed);
            List<List<CaseValues>> files = new ArrayList<>();
            Set<String> seen = new HashSet<>();
            for (int[] stage : STAGES) {
                List<CaseValues> cases = simplestFirst(stage(dice, stage[0], stage[1]).stream(), seen);
                dice.shuffled(replayer.pack(cases)).stream()
                        .limit(FILES_PER_STAGE)
                        .forEach(file -> replayer.asFile(file).ifPresent(files::add));
            }
            return files;
        });
    }

    /** Sorts cases, and leaves out those whose text is in {@code seen}. Adds the texts of the others to it. */
    List<CaseValues> simplestFirst(Stream<CaseValues> cases, Set<String> seen) {
        return cases.filter(values -> seen.add(format.text(List.of(values))))
                .sorted(ShrinkMoves.SIMPLEST_FIRST)
                .toList();
    }

    private List<CaseValues> stage(Dice dice, int items, int bits) {
        List<CaseValues> cases = new ArrayList<>();
        long count = items > 20 ? FILES_PER_STAGE : Math.min(CASES_PER_STAGE, FILES_PER_STAGE * maxCases());
        long spread = bits > 60 ? Long.MAX_VALUE : 1L << bits;
        try {
            for (int i = 0; i < count; i++) {
                CaseValues values = generator.oneCase(GeneratorOptions.random(items, spread), dice);
                cases.add(values);
                cases.addAll(variations(values));
            }
        } catch (BrokenRuleException notAtThisSize) {
            // The stage keeps the cases that it has so far.
        }
        return cases;
    }

    /** The problem's own variations on a case. They keep properties that random cases rarely have, such as a xor of 0. */
    List<CaseValues> variations(CaseValues values) {
        return format.smaller(values)
                .limit(MAX_VARIATIONS)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The most cases that a file may have. */
    long maxCases() {
        return task.limits().of(Variable.T).max();
    }

    /** The simplest case that the generator can make. */
    Optional<CaseValues> simplestCase() {
        GeneratorOptions options =
                generator.customGenerator().isPresent() ? GeneratorOptions.random(1, 1) : new GeneratorOptions();
        task.limits().variables().stream()
                .filter(variable -> !(variable.kind() instanceof Kind.Real))
                .forEach(variable -> options.limit(variable, 1, 1));
        return randomCase(options, new Dice(0));
    }

    /** A random case, or empty if the format's rules cannot be met with these options. */
    Optional<CaseValues> randomCase(GeneratorOptions options, Dice dice) {
        try {
            return Optional.of(guarded(() -> generator.oneCase(options, dice)));
        } catch (BrokenRuleException broken) {
            return Optional.empty();
        }
    }

    /** Does work that calls the setter's Java, so that a failure or a hang of that is reported as a jury error. */
    <T> T guarded(IOSupplier<T> work) {
        return task.code().onFile("a drawn input", work);
    }
}
