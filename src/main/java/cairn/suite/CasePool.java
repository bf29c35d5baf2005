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
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.work.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Many small and medium cases with the model's answers, from which tests are picked. It counts cases, never seconds. */
final class CasePool implements AutoCloseable {
    /** The runs of a compiled model that picking may take. One that has to start a runtime gets a fifth. */
    private static final int RUNS = 600;

    private static final int MOST_CASES_A_GROUP = 24_000;
    private static final long MOST_VALUES_A_GROUP = 600_000;
    private static final int MOST_RUNS_OF_DRAW = 30;
    private static final int MOST_EDITS = 1000;
    private static final int MOST_NEAR_MISSES = 4;
    private static final long ANY = Long.MAX_VALUE;

    /** Cases of a few sizes. Many bugs show only when all numbers are small, so most cases cap them by one bound. */
    private record Group(String name, List<Long> items, List<Long> spreads) {}

    private static final List<Group> BY_SIZE = List.of(
            new Group("small", List.of(6L, 8L, 12L, 16L), List.of(2L, 4L, 10L, 30L, 100L, ANY)),
            new Group("tiny", List.of(2L, 3L, 4L, 5L, 6L), List.of(2L, 3L, 5L, 10L, 30L, ANY)),
            new Group("medium", List.of(30L, 60L, 200L, 1000L), List.of(3L, 20L, 100L, 1000L, ANY, ANY)));

    private static final List<Group> BY_VALUE = List.of(
            new Group("small", List.of(4L), List.of(3L, 6L, 12L, 30L)),
            new Group("large", List.of(4L), List.of(ANY)),
            new Group("medium", List.of(4L), List.of(100L, 1000L, 100_000L, 1L << 32)));

    /** A file of picked cases. */
    record Pick(String name, String purpose, List<CaseValues> cases) {}

    private final TestMaker maker;
    private final Task task;
    private final CaseReplayer<?> replay;
    private final Workers workers;
    private final Solver.Fast quick;
    private final Predicate<String> isSpelledOut;
    private final Map<String, List<AnsweredCase>> groups = new LinkedHashMap<>();
    private final List<AnsweredCase> nearMisses = new ArrayList<>();
    private final ValueMutator edits;
    private final long runs;
    private final int tests;

    CasePool(TestMaker maker, int tests) {
        this.maker = maker;
        this.task = maker.task;
        this.replay = task.requireFormat().replayer();
        this.workers = maker.task.solver().workers();
        Optional<Source> model = task.solver().model().map(Solution::source);
        this.isSpelledOut = model.<Predicate<String>>map(source -> source.file().rawText()::contains)
                .orElse(word -> true);
        this.runs = Math.min(RUNS, 15L * tests)
                / (model.map(source -> source.language().timeFactor()).orElse(1) == 1 ? 1 : 5);
        this.tests = tests;
        this.edits = new ValueMutator(replay, maker.drawer(), task.limits());
        this.quick = task.solver().fast();
    }

    void fill(boolean hasSizes) {
        long perFile = task.limits().of(Variable.T).max();
        boolean costly = maker.drawer()
                .customGenerator()
                .filter(CustomGenerator::isProgram)
                .isPresent();
        long cases = Math.min(
                costly ? MOST_RUNS_OF_DRAW : MOST_CASES_A_GROUP,
                Math.max(runs / 3, Math.min(runs / 3, tests / 2) * perFile));
        for (Group group : hasSizes ? BY_SIZE : BY_VALUE) {
            List<List<CaseValues>> files = replay.pack(task.code().onFile("a drawn input", () -> draw(group, cases)));
            groups.put(group.name, answerAll(files.subList(0, (int) Math.min(files.size(), runs / 2 + 1))));
        }
        List<AnsweredCase> drawn = all();
        nearMisses.addAll(new NearMisses(edits, edited -> answerAll(replay.pack(edited)))
                .find(
                        answerAll(replay.pack(task.requireFormat().sampleCases())),
                        drawn,
                        (int) Math.min(MOST_EDITS, cases),
                        Dice.named(maker.seed, "near")));
    }

    private List<AnsweredCase> all() {
        return groups.values().stream()
                .flatMap(List::stream)
                .filter(AnsweredCase::isAnswered)
                .toList();
    }

    private List<AnsweredCase> answerAll(List<List<CaseValues>> files) {
        int alone = (int) Math.max(1, runs / 3 / Math.max(1, files.size()));
        return workers.map(files, file -> answer(file, alone)).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<CaseValues> draw(Group group, long cases) {
        Dice dice = Dice.named(maker.seed, group.name);
        Map<String, CaseValues> distinct = new LinkedHashMap<>();
        long values = 0;
        AtomicLong wasted = new AtomicLong();
        int failures = 0;
        for (long drawn = 0;
                drawn < 2 * cases
                        && distinct.size() < cases
                        && values < MOST_VALUES_A_GROUP
                        && !CaseGenerator.isTooWasteful(wasted.get(), values)
                        && failures < 3 + drawn / 50;
                drawn++) {
            try {
                CaseValues tape = maker.drawer()
                        .oneCase(
                                GeneratorOptions.random(dice.pick(group.items), dice.pick(group.spreads)),
                                dice,
                                wasted::addAndGet);
                distinct.putIfAbsent(task.requireFormat().text(List.of(tape)), tape);
                values += tape.weight();
            } catch (BrokenRuleException notAtThisSize) {
                failures++;
            }
        }
        return List.copyOf(distinct.values());
    }

    /**
     * Solves cases in one run. Unless each takes the same number of lines, their answers cannot be told apart; then so many
     * are run alone, and the others stay unanswered.
     */
    private List<AnsweredCase> answer(List<CaseValues> cases, int alone) {
        List<CaseValues> file = replay.asFile(cases).orElse(List.of());
        List<String> lines = lines(file);
        // Some judges refuse an empty answer file, and it tells nothing.
        if (lines.isEmpty()) {
            return List.of();
        }
        int each = lines.size() / file.size();
        if (cases.size() == 1 || (lines.size() % file.size() == 0 && (each == 1 || takes(each, cases.get(0))))) {
            return IntStream.range(0, cases.size())
                    .mapToObj(i -> AnsweredCase.of(
                            cases.get(i),
                            String.join("\n", lines.subList(i * each, (i + 1) * each)),
                            isSpelledOut,
                            maker.drawer().profile(),
                            task.limits()))
                    .toList();
        }
        return IntStream.range(0, cases.size())
                .boxed()
                .flatMap(i -> i < alone
                        ? answer(List.of(cases.get(i)), 0).stream()
                        : Stream.of(AnsweredCase.unanswered(cases.get(i))))
                .toList();
    }

    private boolean takes(int lines, CaseValues alone) {
        List<CaseValues> file = replay.asFile(List.of(alone)).orElse(List.of());
        return lines(file).size() == lines * file.size();
    }

    private List<String> lines(List<CaseValues> file) {
        if (file.isEmpty()) {
            return List.of();
        }
        byte[] input = task.requireFormat().text(file).getBytes(UTF_8);
        return Optional.of(input)
                .filter(bytes -> task.inputs()
                        .validate(DataFile.of("a drawn input", bytes))
                        .isValid())
                .flatMap(valid -> quick.answer(valid).or(() -> solved(file)))
                .map(answer -> new String(answer, UTF_8).lines().toList())
                .orElse(List.of());
    }

    private Optional<byte[]> solved(List<CaseValues> file) {
        try (TempDir temp = new TempDir()) {
            return task.solve(file, temp).map(test -> DataFile.of(test.answer()).read(in -> in.readNBytes(8 << 20)));
        }
    }

    /** A file of one of the cases with a value moved to a bound, if that leaves any valid. */
    Optional<List<CaseValues>> with(VariableBound bound) {
        return all().stream()
                .limit(200)
                .flatMap(candidate -> edits.with(candidate.tape(), bound.variable(), bound.value()).stream())
                .findFirst()
                .flatMap(tape -> replay.asFile(List.of(tape)));
    }

    /** Files for as long as there are cases, from each group in turn. */
    List<Pick> picks() {
        List<List<Pick>> byGroup = new ArrayList<>();
        groups.forEach((name, pool) -> byGroup.add(files(
                name,
                AnsweredCase.mostVariedFirst(pool),
                "a " + name + " case, picked for its answer: ",
                name + " cases, with each kind of answer in turn")));
        byGroup.add(files(
                        "near-miss",
                        nearMisses,
                        "a case whose answer one changed value has turned to ",
                        "cases whose answer one changed value has turned")
                .stream()
                .limit(MOST_NEAR_MISSES)
                .toList());
        return RoundRobin.of(byGroup);
    }

    /** The purpose of a file of one case ends with the kind of its answer. */
    private List<Pick> files(String name, List<AnsweredCase> order, String purposeOfOne, String purposeOfMany) {
        Map<CaseValues, String> kinds = new HashMap<>();
        order.forEach(candidate -> kinds.put(candidate.tape(), candidate.kind()));
        List<Pick> picks = new ArrayList<>();
        for (List<CaseValues> cases :
                replay.pack(order.stream().map(AnsweredCase::tape).toList())) {
            String kind = kinds.getOrDefault(cases.get(0), "");
            String purpose = cases.size() > 1 || kind.isEmpty() ? purposeOfMany : purposeOfOne + kind;
            replay.asFile(cases).ifPresent(file -> picks.add(new Pick(name + "-" + (picks.size() + 1), purpose, file)));
        }
        return picks;
    }

    /** Up to so many pairs of cases that differ by the least step in one number, and have different kinds of answer. */
    List<Pick> thresholds(int pairs) {
        return !maker.drawer().mayEdit()
                ? List.of()
                : new Thresholds(
                                task,
                                maker.drawer().profile(),
                                tape -> answer(List.of(tape), 0).stream().findFirst())
                        .find(all(), pairs, Dice.named(maker.seed, "thresholds"), workers);
    }

    @Override
    public void close() {
        quick.close();
    }
}
