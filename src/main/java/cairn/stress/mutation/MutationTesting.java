package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import cairn.stress.CandidateRunner;
import cairn.stress.Counterexample;
import cairn.stress.mutation.MutantProgram.Results;
import cairn.support.Lists;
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
import java.util.stream.Stream;

/**
 * Mutation testing: looks for mutants of an accepted source that pass every test, and yet fail on some generated input. The
 * cheap steps come first, and each gets a share of the time that is left, so that a short budget still confirms some survivors.
 */
public final class MutationTesting implements AutoCloseable {
    private static final long DEFAULT_BUDGET_MILLIS = 50_000;
    private static final int SMALL_INPUTS = 200;
    private static final int LARGE_INPUTS = 8;
    private static final int LARGE_PER_ROUND = 4;
    private static final long MILLIS_PER_NEW_TEST = 10_000;
    private static final long SMALL_BYTES = 50_000;

    /** The most of the budget, in percent, that shrinking one counterexample may take. */
    private static final int SHRINKING_PERCENT = 6;

    /** A mutant that passes every test, with the generated input that first rejected it, and that input shrunk. */
    private record Survivor(Mutant mutant, SolvedTest found, Counterexample shrunk) {}

    private final Task task;
    private final Workers workers;
    private final MutatedSource subject;
    private final List<SolvedTest> tests;
    private final long budgetMillis;
    private final long seed;
    private final MutantProgram original;
    private final MutantRunner runner;
    private final Solver.Fast solver;
    private final List<Survivor> survivors = new ArrayList<>();
    private int killed;
    private int uncompiled;
    private int inputsSearched;

    /** The mutants that no test and no generated input has rejected so far. */
    private final Set<Mutant> open = new LinkedHashSet<>();

    /** Does all the work. Throws {@link UsageException} unless the source itself passes the tests. */
    public MutationTesting(Task task, Source source, List<SolvedTest> tests, long seed, OptionalLong budget) {
        long defaultMillis = DEFAULT_BUDGET_MILLIS * source.language().timeFactor();
        this.budgetMillis = budget.orElse(defaultMillis);
        Deadline end = Deadline.in(budgetMillis);
        this.task = task;
        this.workers = task.workers();
        this.subject = new MutatedSource(source);
        this.tests = Lists.sorted(tests, Comparator.comparing(MutationTesting::size));
        this.seed = seed;
        if (tests.isEmpty()) {
            throw new UsageException("there is no valid test to run mutants on");
        }
        workers.beginStage("compiling " + Phrases.count(subject.mutants.size(), "mutant"));
        this.original = new MutantProgram(task, source, task.runSettings());
        requireAccepted(source);
        this.runner = new MutantRunner(task, subject, this.tests.get(0), end);
        this.solver = task.solver().fast();
        try (solver) {
            search((int) Math.max(1, budgetMillis / defaultMillis), end);
        }
    }

    /** The source to mutate by default: the model, or else the accepted solution in the fastest language. */
    public static Source defaultSource(Task task) {
        Stream<Source> accepted =
                task.solutions().stream().filter(Solution::isAccepted).map(Solution::source);
        Optional<Source> model = task.solver().model().map(Solution::source);
        return model.or(() -> accepted.min(Comparator.comparing(Source::syntax)))
                .orElseThrow(() -> new UsageException(
                        task.id() + " has no accepted program to mutate; name a source after --mutants"));
    }

    /** True if the problem has an accepted source to mutate, and a format by which to generate inputs. */
    public static boolean isPossible(Task task) {
        return task.format().isPresent() && task.solutions().stream().anyMatch(Solution::isAccepted);
    }

    private static long size(SolvedTest test) {
        return test.input().toFile().length();
    }

    private void requireAccepted(Source source) {
        source.requireUsable();
        if (!original.compiles()) {
            throw new UsageException(source.name() + " does not compile, so it cannot be mutated");
        }
        workers.map(tests, test -> {
            TestResult result = original.judge(test, 1);
            if (result.failed()) {
                throw new UsageException("only an accepted source can be mutated, and " + source.name() + " gets "
                        + result.verdict() + " on " + test.name());
            }
            return result;
        });
    }

    /** Goes from small to large, with the tests before generated inputs. {@code effort} multiplies the number of those. */
    private void search(int effort, Deadline end) {
        int split = (int) Math.max(1, Lists.count(tests, test -> size(test) <= SMALL_BYTES));
        List<SolvedTest> large = tests.subList(split, tests.size());
        open.addAll(passing(subject.mutants, tests.subList(0, split), end.afterFraction(0.55)));
        int smallInputs = SMALL_INPUTS * effort / subject.source.language().timeFactor();
        Map<Mutant, SolvedTest> failing = findFailures(smallInputs, this::smallRound, end.afterFraction(0.4));
        failing.keySet().retainAll(passing(failing.keySet(), large, end.afterFraction(0.4)));
        confirm(failing, open.isEmpty() ? end : end.afterFraction(0.8));
        open.retainAll(passing(open, large, end.afterFraction(0.8)));
        confirm(findFailures(LARGE_INPUTS * effort, this::largeRound, end.afterFraction(0.6)), end);
    }

    /** Runs mutants on some of the tests, counts those that are killed or do not compile, and returns those that pass. */
    private List<Mutant> passing(Collection<Mutant> mutants, List<SolvedTest> some, Deadline deadline) {
        if (some.isEmpty()) {
            return List.copyOf(mutants);
        }
        workers.beginStage(
                "running " + Phrases.count(mutants.size(), "mutant") + " on " + Phrases.count(some.size(), "test"));
        Results results = runner.run(mutants, some, deadline);
        uncompiled += results.uncompiled().size();
        killed += results.rejected().size();
        return results.passed();
    }

    /** Runs the open mutants on up to {@code max} generated inputs. Returns those that fail, which are no longer open. */
    private Map<Mutant, SolvedTest> findFailures(
            int max, IntFunction<Stream<CandidateInput>> rounds, Deadline deadline) {
        Map<Mutant, SolvedTest> failing = new LinkedHashMap<>();
        int files = 0;
        for (int round = 0; round < max / 4 && files < max && !open.isEmpty() && !deadline.hasPassed(); round++) {
            workers.beginStage("searching for counterexamples to " + Phrases.count(open.size(), "mutant"));
            List<CandidateInput> inputs = rounds.apply(round).toList();
            Deadline half = deadline.afterFraction(0.5);
            List<SolvedTest> solved = new ArrayList<>();
            task.solver().workers().forEach(inputs, input -> solve(input, half), test -> test.ifPresent(solved::add));
            files += solved.size();
            Results results = runner.run(open, solved, deadline);
            failing.putAll(results.rejected());
            open.removeAll(failing.keySet());
            inputsSearched += results.passed().size() == open.size() ? solved.size() : 0;
        }
        return failing;
    }

    private Stream<CandidateInput> smallRound(int round) {
        long roundSeed = Dice.named(seed, "mutants " + round).next();
        return new CandidateInputs(task).small(roundSeed).stream().map(CandidateInput::small);
    }

    private Stream<CandidateInput> largeRound(int round) {
        Stream<CandidateInput> all = new CandidateInputs(task).large(seed);
        return all.skip((long) LARGE_PER_ROUND * round).limit(LARGE_PER_ROUND);
    }

    /** Makes a test of an input, unless it is invalid or time is up. A short one is solved in memory if possible. */
    private Optional<SolvedTest> solve(CandidateInput candidate, Deadline deadline) {
        List<CaseValues> file =
                deadline.hasPassed() ? null : candidate.cases().get().orElse(null);
        if (file == null) {
            return Optional.empty();
        }
        TempDir temp = task.context().temp();
        if (CandidateRunner.weight(file) >= SMALL_BYTES / 10) {
            return task.solveGenerated(file, temp);
        }
        byte[] input = task.requireFormat().text(file).getBytes(UTF_8);
        boolean isValid =
                task.inputs().validate(DataFile.of("a drawn input", input)).isValid();
        return isValid ? solver.test(input, temp).or(() -> task.solveGenerated(file, temp)) : Optional.empty();
    }

    /** Checks failures as a judge would: with a plain compile, the problem's limits and its checker. */
    private void confirm(Map<Mutant, SolvedTest> failing, Deadline deadline) {
        workers.beginStage("confirming " + Phrases.count(failing.size(), "gap"));
        long millis =
                Math.min(budgetMillis * SHRINKING_PERCENT / 100, deadline.millisLeft() / Math.max(1, failing.size()));
        List<Map.Entry<Mutant, SolvedTest>> all = List.copyOf(failing.entrySet());
        workers.forEach(all, each -> confirm(each.getKey(), each.getValue(), deadline, millis), Runnable::run);
    }

    /** Returns the update that records what has become of a mutant, so that the updates can be made in order. */
    private Runnable confirm(Mutant mutant, SolvedTest input, Deadline deadline, long shrinkingMillis) {
        try (MutantProgram plain = runner.plain(mutant)) {
            if (deadline.hasPassed()) {
                return () -> {};
            }
            // A mutant that is only a little too slow would pass on another day, so it gets twice the time.
            TestResult result = plain.compiles() ? plain.judge(input, 2) : null;
            if (result == null || !result.failed() || !originalPasses(input)) {
                return () -> open.add(mutant);
            }
            Results onTests = plain.run(List.of(mutant), tests, deadline);
            if (onTests.passed().isEmpty()) {
                return () -> killed += onTests.rejected().size();
            }
            Counterexample found = new Counterexample(task.requireFormat().casesIn(input.input()), result, false);
            long millis = Math.min(shrinkingMillis, deadline.millisLeft());
            Counterexample shrunk = result.verdict().exceedsLimit() ? found : shrink(plain.program(), found, millis);
            return () -> survivors.add(new Survivor(mutant, input, shrunk));
        }
    }

    private Counterexample shrink(Program mutant, Counterexample found, long millis) {
        try (CandidateRunner shrinker = new CandidateRunner(task, mutant);
                TempDir temp = new TempDir()) {
            Counterexample small = shrinker.shrink(found, millis);
            Optional<SolvedTest> test = task.solveGenerated(small.cases(), temp);
            return test.isPresent() && originalPasses(test.get()) ? small : found;
        }
    }

    /** An input on which the original source fails too says nothing about a mutant. */
    private boolean originalPasses(SolvedTest input) {
        return !original.judge(input, 1).failed();
    }

    public MutationReport report() {
        int total = subject.mutants.size();

        return new MutationReport(
                subject.source.name(),
                total,
                uncompiled,
                killed,
                open.size(),
                total - uncompiled - killed - open.size() - survivors.size(),
                inputsSearched,
                Lists.map(inSourceOrder(), this::describe),
                subject.lines());
    }

    private MutationReport.Survivor describe(Survivor survivor) {
        return new MutationReport.Survivor(
                subject.line(survivor.mutant),
                subject.changedLines(survivor.mutant, false),
                subject.changedLines(survivor.mutant, true),
                task.requireFormat().text(survivor.shrunk.cases()),
                survivor.shrunk.result().verdict(),
                survivor.shrunk.result().message());
    }

    private List<Survivor> inSourceOrder() {
        return Lists.sorted(survivors, Comparator.comparingInt(survivor -> survivor.mutant.from()));
    }

    /** The names of the survivors, as in "line 7 as x++;". */
    public List<String> survivors() {
        return Lists.map(inSourceOrder(), survivor -> subject.nameOf(survivor.mutant));
    }

    /** The names of the survivors that a new test rejects. */
    public List<String> rejectedBy(SolvedTest test) {
        List<Mutant> mutants = Lists.map(survivors, Survivor::mutant);
        Results results = runner.run(mutants, List.of(test), Deadline.in(MILLIS_PER_NEW_TEST));
        return Lists.map(results.rejected().keySet(), subject::nameOf);
    }

    /**
     * Inputs that together reject all the survivors. The unshrunk ones come first, since they catch more besides. Where a
     * file holds several cases, the shrunk ones follow, packed together.
     */
    public List<List<CaseValues>> counterexamples() {
        CaseFormat<?> format = task.requireFormat();
        List<Path> unshrunk =
                survivors.stream().map(each -> each.found.input()).distinct().toList();
        List<CaseValues> together = new ArrayList<>(Lists.flatMap(survivors, each -> each.shrunk.cases()));
        int files = format.replayer().pack(together).size();
        unshrunk.forEach(input -> together.addAll(format.firstCasesIn(input, 1 << 16)));
        Stream<List<CaseValues>> packed =
                format.replayer().pack(together).stream().limit(files < survivors.size() ? files : 0);
        return Stream.concat(unshrunk.stream().map(format::casesIn), packed).toList();
    }

    @Override
    public void close() {
        original.close();
        runner.close();
    }
}
