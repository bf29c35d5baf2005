package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.api.Variable;
import cairn.exec.source.Source;
import cairn.generate.CaseGenerator;
import cairn.generate.CaseReplayer;
import cairn.generate.CustomGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.RoundRobin;
import cairn.generate.ValueMutator;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.problem.Solution;
import cairn.problem.Solver;
import cairn.problem.Task;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** Many small and medium random cases with the model's answers, from which tests are picked. Effort is never limited by time. */
final class CasePool {
    /** How often a compiled model may be run. One that has to start a runtime gets a fifth of that. */
    private static final int MAX_RUNS = 600;

    private static final int MAX_CASES_PER_GROUP = 24_000;
    private static final long MAX_VALUES_PER_GROUP = 600_000;
    private static final int MAX_GENERATOR_RUNS = 30;
    private static final int MAX_MUTATIONS = 1000;
    private static final int MAX_NEAR_MISSES = 4;
    private static final long ANY = Long.MAX_VALUE;

    /** The sizes and magnitudes to choose from. Many bugs show only when all numbers are small, so one magnitude caps them all. */
    private record Group(String name, List<Long> sizes, List<Long> magnitudes) {}

    private static final List<Group> BY_SIZE = List.of(
            new Group("small", List.of(6L, 8L, 12L, 16L), List.of(2L, 4L, 10L, 30L, 100L, ANY)),
            new Group("tiny", List.of(2L, 3L, 4L, 5L, 6L), List.of(2L, 3L, 5L, 10L, 30L, ANY)),
            new Group("medium", List.of(30L, 60L, 200L, 1000L), List.of(3L, 20L, 100L, 1000L, ANY, ANY)));

    private static final List<Group> BY_VALUE = List.of(
            new Group("small", List.of(4L), List.of(3L, 6L, 12L, 30L)),
            new Group("large", List.of(4L), List.of(ANY)),
            new Group("medium", List.of(4L), List.of(100L, 1000L, 100_000L, 1L << 32)));

    /** The cases picked for one test. */
    record Pick(String name, String purpose, List<CaseValues> cases) {}

    private final Task task;
    private final long seed;
    private final CaseGenerator generator;
    private final CaseReplayer<?> replayer;
    private final ValueMutator mutator;
    private final Solver.Fast solver;
    private final Predicate<String> isInModelSource;
    private final long runs;
    private final Map<String, List<AnsweredCase>> groups = new LinkedHashMap<>();
    private final List<AnsweredCase> answered = new ArrayList<>();
    private final List<AnsweredCase> nearMisses;

    /** Generates and solves enough cases for a suite of {@code tests} tests. */
    CasePool(TestMaker maker, Solver.Fast solver, int tests, boolean hasSizes) {
        this.task = maker.task;
        this.seed = maker.seed;
        this.generator = maker.generator();
        this.replayer = task.requireFormat().replayer();
        this.mutator = new ValueMutator(replayer, generator, task.limits());
        this.solver = solver;
        Source model = task.solver().model().map(Solution::source).orElse(null);
        this.isInModelSource = model == null ? word -> true : model.file().latin1Text()::contains;
        this.runs = Math.min(MAX_RUNS, 15L * tests)
                / (model == null || model.language().timeFactor() == 1 ? 1 : 5);

        boolean runsProgram =
                generator.customGenerator().filter(CustomGenerator::isProgram).isPresent();
        long casesPerFile = task.limits().of(Variable.T).max();
        long wanted = Math.max(runs / 3, Math.min(runs / 3, tests / 2) * casesPerFile);
        int cases = (int) Math.min(runsProgram ? MAX_GENERATOR_RUNS : MAX_CASES_PER_GROUP, wanted);
        for (Group group : hasSizes ? BY_SIZE : BY_VALUE) {
            List<CaseValues> generated = task.code().onFile("a drawn input", () -> generate(group, cases));
            groups.put(group.name, solveAll(generated, runs / 2 + 1));
        }
        groups.values().forEach(all -> answered.addAll(Lists.filter(all, AnsweredCase::isAnswered)));
        List<AnsweredCase> samples = solveAll(task.requireFormat().sampleCases(), ANY);
        this.nearMisses = new AnswerBoundaries(mutator, mutants -> solveAll(mutants, ANY))
                .nearMisses(samples, answered, Math.min(MAX_MUTATIONS, cases), Dice.named(seed, "near"));
    }

    private List<CaseValues> generate(Group group, long count) {
        Dice dice = Dice.named(seed, group.name);
        Map<String, CaseValues> distinct = new LinkedHashMap<>();
        long kept = 0;
        AtomicLong wasted = new AtomicLong();
        int failures = 0;
        for (long tries = 0; tries < 2 * count && distinct.size() < count && failures < 3 + tries / 50; tries++) {
            GeneratorOptions options = GeneratorOptions.random(dice.pick(group.sizes), dice.pick(group.magnitudes));
            try {
                CaseValues values = generator.oneCase(options, dice, wasted::addAndGet);
                distinct.putIfAbsent(task.requireFormat().text(List.of(values)), values);
                kept += values.weight();
            } catch (BrokenRuleException notAtThisSize) {
                failures++;
            }
            if (kept >= MAX_VALUES_PER_GROUP || CaseGenerator.isTooWasteful(wasted.get(), kept)) {
                break;
            }
        }
        return List.copyOf(distinct.values());
    }

    /** Packs cases into files, and solves those in the first {@code maxFiles}. */
    private List<AnsweredCase> solveAll(List<CaseValues> cases, long maxFiles) {
        List<List<CaseValues>> files =
                replayer.pack(cases).stream().limit(maxFiles).toList();
        int singleRuns = (int) Math.max(1, runs / 3 / Math.max(1, files.size()));
        List<AnsweredCase> solved = new ArrayList<>();
        task.solver().workers().forEach(files, file -> solve(file, singleRuns), solved::addAll);
        return solved;
    }

    /**
     * Solves cases in one run. The output can be split among them only if each takes the same number of lines. Otherwise the
     * first {@code singleRuns} cases are run alone, and the others stay unanswered.
     */
    private List<AnsweredCase> solve(List<CaseValues> cases, int singleRuns) {
        List<CaseValues> file = replayer.asFile(cases).orElse(List.of());
        List<String> lines = answerLines(file);
        // Some judges reject an empty answer file, and it tests nothing.
        if (lines.isEmpty()) {
            return List.of();
        }
        int each = lines.size() / file.size();
        boolean splits =
                cases.size() == 1 || (lines.size() % file.size() == 0 && (each == 1 || takes(each, cases.get(0))));
        List<AnsweredCase> solved = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            CaseValues values = cases.get(i);
            if (splits) {
                String answer = String.join("\n", lines.subList(i * each, (i + 1) * each));
                solved.add(AnsweredCase.of(values, answer, isInModelSource, generator.profile(), task.limits()));
            } else if (i < singleRuns) {
                solved.addAll(solve(List.of(values), 0));
            } else {
                solved.add(new AnsweredCase(values, "", false, Set.of(), 0));
            }
        }
        return solved;
    }

    /** True if the answer to this case alone has this many lines. */
    private boolean takes(int lines, CaseValues values) {
        List<CaseValues> file = replayer.asFile(List.of(values)).orElse(List.of());
        return answerLines(file).size() == lines * file.size();
    }

    private List<String> answerLines(List<CaseValues> file) {
        byte[] input = task.requireFormat().text(file).getBytes(UTF_8);
        if (file.isEmpty()
                || !task.inputs().validate(DataFile.of("a drawn input", input)).isValid()) {
            return List.of();
        }
        byte[] answer = solver.answer(input).or(() -> solveOnDisk(file)).orElse(new byte[0]);
        return new String(answer, UTF_8).lines().toList();
    }

    private Optional<byte[]> solveOnDisk(List<CaseValues> file) {
        try (TempDir temp = new TempDir()) {
            return task.solveGenerated(file, temp)
                    .map(test -> DataFile.of(test.answer()).read(in -> in.readNBytes(8 << 20)));
        }
    }

    /** A file of a pooled case with one value moved to a bound. Empty if that makes every case invalid. */
    Optional<List<CaseValues>> reaching(VariableBound bound) {
        return answered.stream()
                .limit(200)
                .flatMap(pooled -> mutator.with(pooled.values(), bound.variable(), bound.value()).stream())
                .findFirst()
                .flatMap(values -> replayer.asFile(List.of(values)));
    }

    /** All the cases packed into tests, the most useful first, and from each group in turn. */
    List<Pick> picks() {
        List<List<Pick>> byGroup = new ArrayList<>();
        groups.forEach((name, cases) -> {
            String purposeOfOne = "a " + name + " case, picked for its answer: ";
            String purposeOfMany = name + " cases, with each kind of answer in turn";
            byGroup.add(pack(name, AnsweredCase.mostVariedFirst(cases), purposeOfOne, purposeOfMany));
        });
        String turned = " whose answer one changed value has turned";
        List<Pick> near = pack("near-miss", nearMisses, "a case" + turned + " to ", "cases" + turned);
        byGroup.add(near.subList(0, Math.min(MAX_NEAR_MISSES, near.size())));
        return RoundRobin.of(byGroup);
    }

    /** Packs cases into tests. The kind of the answer is appended to {@code purposeOfOne}, for a test of one case. */
    private List<Pick> pack(String name, List<AnsweredCase> order, String purposeOfOne, String purposeOfMany) {
        List<Pick> picks = new ArrayList<>();
        int first = 0;
        for (List<CaseValues> cases : replayer.pack(Lists.map(order, AnsweredCase::values))) {
            String kind = order.get(first).kind();
            String purpose = cases.size() > 1 || kind.isEmpty() ? purposeOfMany : purposeOfOne + kind;
            replayer.asFile(cases)
                    .ifPresent(file -> picks.add(new Pick(name + "-" + (picks.size() + 1), purpose, file)));
            first += cases.size();
        }
        return picks;
    }

    /** Tests for up to this many pairs of cases that differ by the least step in one number, and in the kind of their answer. */
    List<Pick> thresholds(int pairs) {
        AnswerBoundaries search = new AnswerBoundaries(mutator, edited -> solve(edited, 0));
        return search.thresholds(
                answered, pairs, Dice.named(seed, "thresholds"), task.solver().workers());
    }
}
