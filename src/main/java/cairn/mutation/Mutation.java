package cairn.mutation;

import static java.util.Objects.requireNonNull;

import cairn.api.Expected;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.judge.Submissions;
import cairn.judge.TestResult;
import cairn.plugin.ProblemParts;
import cairn.plugin.Solution;
import cairn.run.Program;
import cairn.source.Source;
import cairn.text.CaseWriter;
import cairn.text.Tape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for gaps in a set of tests by mutating an accepted source. The cheap steps come first, and each gets a share of
 * the time that is left, so that a short budget still ends in confirmed gaps.
 */
public final class Mutation<C> implements AutoCloseable {
    private static final long USUAL_BUDGET_MILLIS = 50_000;
    private static final int SMALL_INPUTS = 200;
    private static final int LARGE_INPUTS = 8;
    private static final long SMALL_BYTES = 50_000;

    /** No one witness is shrunk for more of the budget than this. */
    private static final double SHRINKING_SHARE = 0.06;

    private final Jury<C> jury;
    private final Subject subject;
    private final Workers workers;
    private final List<SolvedTest> tests;
    private final long budgetMillis;
    private final Deadline end;
    private final Batches batches;
    private final PlainBatch unchanged;
    private final DrawnInputs<C> drawn;
    private final List<Gap> gaps = new ArrayList<>();
    private int broken;
    private int killed;
    private int noDifference;
    private int inputs;

    /** Does all the work. Throws {@link UsageException} unless the source passes the tests itself. */
    public Mutation(
            Jury<C> jury,
            Source source,
            List<SolvedTest> data,
            long seed,
            OptionalLong budget,
            Scratch scratch,
            Workers workers) {
        long usual = USUAL_BUDGET_MILLIS * source.language().timeFactor();
        this.budgetMillis = budget.orElse(usual);
        this.end = Deadline.in(budgetMillis);
        this.jury = jury;
        this.subject = new Subject(source);
        this.workers = workers;
        this.tests =
                data.stream().sorted(Comparator.comparingLong(Mutation::bytes)).toList();
        this.drawn = new DrawnInputs<>(jury, seed, scratch, workers);
        if (tests.isEmpty()) {
            throw new UsageException("there is no valid test to run mutants on");
        }
        workers.begin("compiling " + Words.count(subject.mutants.size(), "mutant"));
        this.unchanged = new PlainBatch(jury, source, jury.rules());
        requireAccepted();
        this.batches = new Batches(jury, subject, tests.get(0), scratch, workers, end);
        search((int) Math.max(1, budgetMillis / usual));
    }

    /** The model if it is a program, and otherwise the accepted solution that compiles and runs fastest. */
    public static Source usualSource(ProblemParts<?> parts) {
        Stream<Solution> accepted = parts.hasModelProgram()
                ? Stream.of(parts.model())
                : parts.solutions().stream().filter(solution -> solution.expected() == Expected.ACCEPTED);
        return accepted.map(solution -> Submissions.source(solution.file(), parts))
                .min(Comparator.comparing(Source::language))
                .orElseThrow(() -> new UsageException(
                        parts.id() + " has no accepted program to mutate; name a source after --mutants"));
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
        for (SolvedTest test : tests) {
            TestResult result = jury.run(program, test, program.timeMillis(), true);
            if (result.failed()) {
                throw new UsageException("only an accepted source can be mutated, and " + subject.source.name()
                        + " gets " + result.verdict() + " on " + test.name());
            }
        }
    }

    private void search(int effort) {
        int split = (int) Math.max(
                1, tests.stream().filter(test -> bytes(test) <= SMALL_BYTES).count());
        List<SolvedTest> large = tests.subList(split, tests.size());
        Set<Mutant> open = new LinkedHashSet<>(passing(subject.mutants, tests.subList(0, split), end.share(0.55)));
        Map<Mutant, SolvedTest> suspects = suspects(
                open, SMALL_INPUTS * effort / subject.source.language().timeFactor(), drawn::small, end.share(0.4));
        suspects.keySet().retainAll(passing(suspects.keySet(), large, end.share(0.4)));
        open.addAll(confirm(suspects, open.isEmpty() ? end : end.share(0.8)));
        open.retainAll(passing(open, large, end.share(0.8)));
        open.addAll(confirm(suspects(open, LARGE_INPUTS * effort, drawn::large, end.share(0.6)), end));
        noDifference = open.size();
    }

    private List<Mutant> passing(Collection<Mutant> mutants, List<SolvedTest> some, Deadline deadline) {
        if (some.isEmpty()) {
            return List.copyOf(mutants);
        }
        workers.begin("running " + Words.count(mutants.size(), "mutant") + " on " + Words.count(some.size(), "test"));
        Sweep sweep = new Sweep(batches, mutants, some, workers, deadline);
        broken += sweep.broken.size();
        killed += sweep.rejections.size();
        return sweep.passed;
    }

    /** Takes the mutants that a drawn input rejects out of those that are open. */
    private Map<Mutant, SolvedTest> suspects(
            Set<Mutant> open, int most, BiFunction<Integer, Deadline, List<SolvedTest>> draw, Deadline deadline) {
        Map<Mutant, SolvedTest> suspects = new LinkedHashMap<>();
        for (int round = 0, files = 0;
                round < most / 4 && files < most && !open.isEmpty() && !deadline.hasPassed();
                round++) {
            workers.begin("searching for witnesses against " + Words.count(open.size(), "mutant"));
            List<SolvedTest> some = draw.apply(round, deadline.share(0.5));
            files += some.size();
            Sweep sweep = new Sweep(batches, open, some, workers, deadline);
            suspects.putAll(sweep.rejections);
            open.removeAll(suspects.keySet());
            inputs += sweep.passed.size() == open.size() ? some.size() : 0;
        }
        return suspects;
    }

    /** Returns the suspects that are no different after all. */
    private List<Mutant> confirm(Map<Mutant, SolvedTest> suspects, Deadline deadline) {
        workers.begin("confirming " + Words.count(suspects.size(), "gap"));
        Confirmation<C> confirmation = new Confirmation<>(jury, subject, batches, unchanged, tests);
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
                        subject.shown(gap.mutant(), false),
                        subject.shown(gap.mutant(), true),
                        CaseWriter.text(jury.posed().format(), gap.witness().cases()),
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
                Subject.readable(subject.text).lines().toList());
    }

    /** The fewest inputs that reject all the survivors. */
    public List<List<Tape>> remedy() {
        workers.begin("choosing tests that kill the surviving mutants");
        return new Cover<>(jury, batches, gaps, drawn.scratch(), workers).files();
    }

    @Override
    public void close() {
        unchanged.close();
        batches.close();
    }
}
