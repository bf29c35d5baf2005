package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.exec.Program;
import cairn.exec.source.Source;
import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.Solution;
import cairn.problem.Solver;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.store.SolvedTest;
import cairn.stress.CandidateInput;
import cairn.stress.CandidateInputs;
import cairn.stress.mutation.Confirmation.Gap;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Deadline;
import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for gaps in a set of tests by mutating an accepted source. The cheap steps come first, and each gets a share of
 * the time that is left, so that a short budget still ends in confirmed gaps.
 */
public final class Mutation implements AutoCloseable {
    private static final long USUAL_BUDGET_MILLIS = 50_000;
    private static final int SMALL_INPUTS = 200;
    private static final int LARGE_INPUTS = 8;
    private static final int LARGE_A_ROUND = 4;
    private static final long MILLIS_A_NEW_TEST = 10_000;
    private static final long SMALL_BYTES = 50_000;

    /** No one witness is shrunk for more of the budget than this. */
    private static final double SHRINKING_SHARE = 0.06;

    private final Task task;
    private final MutatedSource subject;
    private final Workers workers;
    private final List<SolvedTest> tests;
    private final long budgetMillis;
    private final Deadline end;
    private final Batches batches;
    private final PlainBatch unchanged;
    private final long seed;
    private final TempDir temp;
    private final Solver.Fast quick;
    private final List<Gap> gaps = new ArrayList<>();
    private int broken;
    private int killed;
    private int noDifference;
    private int inputs;

    /** Does all the work. Throws {@link UsageException} unless the source passes the tests itself. */
    public Mutation(Task task, Source source, List<SolvedTest> data, long seed, OptionalLong budget) {
        long usual = USUAL_BUDGET_MILLIS * source.language().timeFactor();
        this.budgetMillis = budget.orElse(usual);
        this.end = Deadline.in(budgetMillis);
        this.task = task;
        this.subject = new MutatedSource(source);
        this.workers = task.workers();
        this.tests =
                data.stream().sorted(Comparator.comparingLong(Mutation::bytes)).toList();
        this.seed = seed;
        this.temp = task.context().temp();
        if (tests.isEmpty()) {
            throw new UsageException("there is no valid test to run mutants on");
        }
        workers.begin("compiling " + Phrases.count(subject.mutants.size(), "mutant"));
        this.unchanged = new PlainBatch(task, source, task.runSettings());
        requireAccepted();
        this.batches = new Batches(task, subject, tests.get(0), end);
        this.quick = task.solver().fast();
        try (quick) {
            search((int) Math.max(1, budgetMillis / usual));
        }
    }

    /** The model, or else the accepted solution that compiles and runs fastest. */
    public static Source usualSource(Task task) {
        Stream<Source> accepted =
                task.solutions().stream().filter(Solution::isAccepted).map(Solution::source);
        return task.solver()
                .model()
                .map(Solution::source)
                .or(() -> accepted.min(Comparator.comparing(Source::language)))
                .orElseThrow(() -> new UsageException(
                        task.id() + " has no accepted program to mutate; name a source after --mutants"));
    }

    /** Whether the problem has an accepted source to edit, and a layout by which to draw witnesses. */
    public static boolean isPossible(Task task) {
        return task.format().isPresent() && task.solutions().stream().anyMatch(Solution::isAccepted);
    }

    private static long bytes(SolvedTest test) {
        return test.input().toFile().length();
    }

    private void requireAccepted() {
        subject.source.requireUsable();
        Program program = unchanged.program();
        if (!unchanged.compiles()) {
            throw new UsageException(subject.source.name() + " does not compile, so it cannot be mutated");
        }
        workers.map(tests, test -> {
            TestResult result = task.type().judge(program, test, program.timeMillis());
            if (result.failed()) {
                throw new UsageException("only an accepted source can be mutated, and " + subject.source.name()
                        + " gets " + result.verdict() + " on " + test.name());
            }
            return result;
        });
    }

    private void search(int effort) {
        int split = (int) Math.max(
                1, tests.stream().filter(test -> bytes(test) <= SMALL_BYTES).count());
        List<SolvedTest> large = tests.subList(split, tests.size());
        Set<Mutant> open = new LinkedHashSet<>(passing(subject.mutants, tests.subList(0, split), end.share(0.55)));
        Map<Mutant, SolvedTest> suspects = suspects(
                open, SMALL_INPUTS * effort / subject.source.language().timeFactor(), this::small, end.share(0.4));
        suspects.keySet().retainAll(passing(suspects.keySet(), large, end.share(0.4)));
        open.addAll(confirm(suspects, open.isEmpty() ? end : end.share(0.8)));
        open.retainAll(passing(open, large, end.share(0.8)));
        open.addAll(confirm(suspects(open, LARGE_INPUTS * effort, this::large, end.share(0.6)), end));
        noDifference = open.size();
    }

    private List<Mutant> passing(Collection<Mutant> mutants, List<SolvedTest> some, Deadline deadline) {
        if (some.isEmpty()) {
            return List.copyOf(mutants);
        }
        workers.begin(
                "running " + Phrases.count(mutants.size(), "mutant") + " on " + Phrases.count(some.size(), "test"));
        Sweep sweep = new Sweep(batches, mutants, some, workers, deadline);
        broken += sweep.broken.size();
        killed += sweep.rejections.size();
        return sweep.passed;
    }

    /** Takes the mutants that a drawn input rejects out of those that are open. */
    private Map<Mutant, SolvedTest> suspects(
            Set<Mutant> open, int most, IntFunction<Stream<CandidateInput>> draw, Deadline deadline) {
        Map<Mutant, SolvedTest> suspects = new LinkedHashMap<>();
        for (int round = 0, files = 0;
                round < most / 4 && files < most && !open.isEmpty() && !deadline.hasPassed();
                round++) {
            workers.begin("searching for witnesses against " + Phrases.count(open.size(), "mutant"));
            List<SolvedTest> some = solved(draw.apply(round).toList(), deadline.share(0.5));
            files += some.size();
            Sweep sweep = new Sweep(batches, open, some, workers, deadline);
            suspects.putAll(sweep.rejections);
            open.removeAll(suspects.keySet());
            inputs += sweep.passed.size() == open.size() ? some.size() : 0;
        }
        return suspects;
    }

    /** From tiny to medium, the smallest first. */
    private Stream<CandidateInput> small(int round) {
        return new CandidateInputs(task)
                .small(Dice.named(seed, "mutants " + round).next()).stream().map(CandidateInput::drawn);
    }

    /** The largest sizes, each round in other shapes. */
    private Stream<CandidateInput> large(int round) {
        return new CandidateInputs(task)
                .large(seed)
                .skip((long) LARGE_A_ROUND * round)
                .limit(LARGE_A_ROUND);
    }

    private List<SolvedTest> solved(List<CandidateInput> probes, Deadline deadline) {
        List<SolvedTest> solved = new ArrayList<>();
        task.solver()
                .workers()
                .forEach(
                        probes,
                        probe -> deadline.hasPassed()
                                ? Optional.<SolvedTest>empty()
                                : probe.cases().get().flatMap(this::solved),
                        test -> test.ifPresent(solved::add));
        return solved;
    }

    private Optional<SolvedTest> solved(List<CaseValues> file) {
        return Optional.of(file)
                .filter(small -> small.stream().mapToLong(CaseValues::weight).sum() < SMALL_BYTES / 10)
                .map(small -> task.requireFormat().text(small).getBytes(UTF_8))
                .filter(input -> task.inputs()
                        .validate(DataFile.of("a drawn input", input))
                        .isValid())
                .flatMap(input -> quick.test(input, temp))
                .or(() -> task.solve(file, temp));
    }

    /** Returns the suspects that are no different after all. */
    private List<Mutant> confirm(Map<Mutant, SolvedTest> suspects, Deadline deadline) {
        workers.begin("confirming " + Phrases.count(suspects.size(), "gap"));
        Confirmation confirmation = new Confirmation(task, subject, batches, unchanged, tests);
        List<Mutant> mutants = List.copyOf(suspects.keySet());
        long shrinking = Math.min(
                (long) (SHRINKING_SHARE * (double) budgetMillis), deadline.millisLeft() / Math.max(1, mutants.size()));
        List<Confirmation.Result> results = workers.map(
                mutants, mutant -> confirmation.of(mutant, requireNonNull(suspects.get(mutant)), deadline, shrinking));
        results.stream().flatMap(result -> Stream.ofNullable(result.gap())).forEach(gaps::add);
        killed += (int) results.stream()
                .filter(result -> result.finding() == Confirmation.Finding.KILLED)
                .count();
        return IntStream.range(0, mutants.size())
                .filter(i -> results.get(i).finding() == Confirmation.Finding.NO_DIFFERENCE)
                .mapToObj(mutants::get)
                .toList();
    }

    public MutationReport report() {
        List<MutationReport.Survivor> survivors = gaps.stream()
                .sorted(Comparator.comparingInt(gap -> gap.mutant().from()))
                .map(gap -> new MutationReport.Survivor(
                        subject.line(gap.mutant()),
                        subject.changedLines(gap.mutant(), false),
                        subject.changedLines(gap.mutant(), true),
                        task.requireFormat().text(gap.witness().cases()),
                        gap.witness().outcome().verdict(),
                        gap.witness().outcome().message()))
                .toList();
        int total = subject.mutants.size();
        return new MutationReport(
                subject.source.name(),
                total,
                broken,
                killed,
                noDifference,
                total - broken - killed - noDifference - gaps.size(),
                inputs,
                survivors,
                MutatedSource.decodeForDisplay(subject.text).lines().toList());
    }

    /** The names of the survivors, as in "line 7 as x++;". */
    public List<String> survivors() {
        return gaps.stream()
                .map(Gap::mutant)
                .sorted(Comparator.comparingInt(Mutant::from))
                .map(this::nameOf)
                .toList();
    }

    private String nameOf(Mutant mutant) {
        return "line " + subject.line(mutant) + " as " + subject.changedLines(mutant, true);
    }

    /** Those of them that a test rejects. */
    public List<String> rejectedBy(SolvedTest test) {
        List<Mutant> all = gaps.stream().map(Gap::mutant).toList();
        return new Sweep(batches, all, List.of(test), workers, Deadline.in(MILLIS_A_NEW_TEST))
                .rejections.keySet().stream().map(this::nameOf).toList();
    }

    /**
     * Inputs that together reject all the survivors. Those that were drawn come first: they hold more than their shrunk forms,
     * and so catch more besides. Where a file holds several cases, the witnesses also share files.
     */
    public List<List<CaseValues>> witnesses() {
        CaseFormat<?> cases = task.requireFormat();
        List<Path> drawn =
                gaps.stream().map(gap -> gap.found().input()).distinct().toList();
        List<CaseValues> together = new ArrayList<>(
                gaps.stream().flatMap(gap -> gap.witness().cases().stream()).toList());
        int files = cases.replayer().pack(together).size();
        drawn.forEach(input -> together.addAll(cases.firstCasesIn(input, 1 << 16)));
        return Stream.concat(
                        drawn.stream().map(cases::casesIn),
                        cases.replayer().pack(together).stream().limit(files < gaps.size() ? files : 0))
                .toList();
    }

    @Override
    public void close() {
        unchanged.close();
        batches.close();
    }
}
