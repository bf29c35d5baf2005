package cairn.search;

import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.PosedProblem;
import cairn.run.Program;
import cairn.text.CaseWriter;
import cairn.text.Tape;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Searches for an input on which a real program fails, and shrinks it. */
public final class ProgramSearch<C> {
    /** An input this short takes no honest program long, so a hang on it shows in a fraction of the time limit. */
    private static final int SHORT_INPUT = 20_000;

    /** Files are tried so many at a time, whatever the number of workers, so that the seed alone decides the result. */
    private static final int BATCH = 4;

    final SizesTried tried;

    private final Jury<C> jury;
    private final PosedProblem<C> posed;
    private final String name;
    private final Program program;
    private final Workers workers;

    /** If the program is a brute force, it is no fault of it to be slow, and nothing this heavy is tried again. */
    private final boolean mayBeSlow;

    private long tooHeavy = Long.MAX_VALUE;

    public ProgramSearch(Jury<C> jury, String name, Program program, boolean mayBeSlow, Workers workers) {
        this.jury = jury;
        this.posed = jury.posed();
        this.name = name;
        this.program = program;
        this.mayBeSlow = mayBeSlow;
        this.workers = jury.inTurn(workers);
        this.tried = new SizesTried(posed.limits());
    }

    private record Tried(Probe probe, List<Tape> file, TestResult result) {}

    /** Tries the probes in order, for up to the budget. */
    public Optional<Counterexample> find(Stream<Probe> probes, long budgetMillis) {
        workers.begin("searching for a failure of " + name);
        LongPredicate inTime = until(budgetMillis);
        Iterator<Probe> ahead = probes.iterator();
        int idle = 0;
        do {
            List<Probe> batch = Stream.generate(ahead::next)
                    .limit(tried.files() == 0 ? 1 : BATCH)
                    .toList();
            for (Optional<Tried> attempt : workers.map(
                    batch,
                    probe -> probe.cases()
                            .get()
                            .filter(file -> weight(file) < tooHeavy)
                            .map(file -> new Tried(probe, file, run(file, 1))))) {
                idle = attempt.isPresent() ? 0 : idle + 1;
                if (attempt.filter(this::isFailure).isPresent()) {
                    return attempt.map(failure -> new Counterexample(failure.file, failure.result, false));
                }
            }
        } while (inTime.test(0) || (tried.files() == 0 && idle < 100));
        return Optional.empty();
    }

    private boolean isFailure(Tried attempt) {
        if (mayBeSlow && attempt.result.verdict().exceedsALimit()) {
            tooHeavy = Math.min(tooHeavy, Math.max(20, weight(attempt.file) / 4));
            return false;
        }
        tried.add(attempt.probe.name(), attempt.file, attempt.result.cpuMillis());
        return attempt.result.failed();
    }

    private static long weight(List<Tape> file) {
        return file.stream().mapToLong(Tape::weight).max().orElse(0);
    }

    /** Shrinks for up to the budget, or for half of it if each failure is a wait for the time limit. */
    public Counterexample shrink(Counterexample found, long budgetMillis) {
        workers.begin("shrinking the failure of " + name);
        if (found.outcome().verdict() != Verdict.TLE) {
            return Shrinker.shrink(posed, file -> run(file, 1), found, until(budgetMillis));
        }
        Counterexample hasty = Shrinker.shrink(posed, file -> run(file, 8), found, until(budgetMillis / 2));
        TestResult confirmed = run(hasty.cases(), 1);
        return confirmed.failed()
                ? new Counterexample(hasty.cases(), confirmed, hasty.settled())
                : Shrinker.shrink(posed, file -> run(file, 1), found, until(budgetMillis / 2));
    }

    private static LongPredicate until(long millis) {
        long start = System.nanoTime();
        return numbers -> (System.nanoTime() - start) / 1_000_000 < millis;
    }

    private TestResult run(List<Tape> file, int haste) {
        try (Scratch scratch = new Scratch()) {
            return solve(file, scratch)
                    .map(test -> jury.run(
                            program,
                            test,
                            program.timeMillis() / (test.input().toFile().length() < SHORT_INPUT ? haste : 1),
                            false))
                    .orElseGet(() -> TestResult.unmeasured(Verdict.AC, 0));
        }
    }

    /** Nothing if the bytes are not valid after all: no program is held to such a file. */
    public Optional<SolvedTest> solve(List<Tape> file, Scratch scratch) {
        Path input = scratch.write(".in", out -> CaseWriter.write(posed.format(), file, out));
        return posed.read(DataFile.of(input), posed::validate).isValid()
                ? Optional.of(jury.model().solve("drawn", input, scratch))
                : Optional.empty();
    }
}
