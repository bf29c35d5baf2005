package cairn.search;

import cairn.io.Scratch;
import cairn.problem.PosedProblem;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.run.Program;
import cairn.text.Tape;
import cairn.work.Deadline;
import cairn.work.Workers;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Searches for an input on which a real program fails, and shrinks it. */
public final class ProgramSearch {
    /** An input this short takes no honest program long, so a hang on it shows in a fraction of the time limit. */
    private static final int SHORT_INPUT = 20_000;

    /** Files are tried so many at a time, whatever the number of workers, so that the seed alone decides the result. */
    private static final int BATCH = 4;

    final SizesTried tried;

    private final PosedProblem posed;

    private final Program program;
    private final Workers workers;

    /** If the program is a brute force, it is no fault of it to be slow, and nothing this heavy is tried again. */
    private final boolean mayBeSlow;

    private long tooHeavy = Long.MAX_VALUE;

    public ProgramSearch(PosedProblem posed, Program program, boolean mayBeSlow, Workers workers) {
        this.posed = posed;

        this.program = program;
        this.mayBeSlow = mayBeSlow;
        this.workers = posed.answers().inTurn(workers);
        this.tried = new SizesTried(posed.limits());
    }

    private record Tried(Probe probe, List<Tape> file, TestResult result) {}

    /** Tries the probes in order, for up to the budget. */
    public Optional<Counterexample> find(Stream<Probe> probes, long budgetMillis) {
        workers.begin("searching for a failure of " + program.name());
        Deadline deadline = Deadline.in(budgetMillis);
        Iterator<Probe> ahead = probes.iterator();
        int idle = 0;
        do {
            List<Probe> batch = Stream.generate(ahead::next)
                    .limit(tried.files == 0 ? 1 : BATCH)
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
        } while (!deadline.hasPassed() || (tried.files == 0 && idle < 100));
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
        workers.begin("shrinking the failure of " + program.name());
        if (found.outcome().verdict() != Verdict.TLE) {
            return shrink(found, 1, Deadline.in(budgetMillis));
        }
        Counterexample hasty = shrink(found, 8, Deadline.in(budgetMillis / 2));
        TestResult confirmed = run(hasty.cases(), 1);
        return confirmed.failed()
                ? new Counterexample(hasty.cases(), confirmed, hasty.settled())
                : shrink(found, 1, Deadline.in(budgetMillis / 2));
    }

    private Counterexample shrink(Counterexample found, int haste, Deadline deadline) {
        return Shrinker.shrink(posed, file -> run(file, haste), found, numbers -> !deadline.hasPassed());
    }

    private TestResult run(List<Tape> file, int haste) {
        try (Scratch scratch = new Scratch()) {
            return posed.solve(file, scratch)
                    .map(test -> posed.answers()
                            .judge(
                                    program,
                                    test,
                                    program.timeMillis()
                                            / (test.input().toFile().length() < SHORT_INPUT ? haste : 1)))
                    .orElseGet(() -> TestResult.unmeasured(Verdict.AC, 0));
        }
    }
}
