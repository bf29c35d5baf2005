package cairn.search;

import cairn.io.Cleanup;
import cairn.io.Scratch;
import cairn.judge.Judge;
import cairn.judge.TestResult;
import cairn.judge.TestRunner;
import cairn.judge.Verdict;
import cairn.plugin.PosedProblem;
import cairn.run.Program;
import cairn.text.CaseWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;

/** Searches for an input on which a real program fails, and shrinks it. */
public final class Stress<C> {
    /** An input this short takes no honest program long, so a hang on it shows in a fraction of the time limit. */
    private static final int SHORT_INPUT = 20_000;

    private final PosedProblem<C> posed;
    private final Program program;
    private final AtomicLong files = new AtomicLong();
    private final AtomicLong cases = new AtomicLong();

    public Stress(PosedProblem<C> posed, Program program) {
        this.posed = posed;
        this.program = program;
    }

    /** Searches for up to the budget. The files tried, and their order, depend on the seed alone. */
    public Optional<Counterexample<C>> search(long seed, long budgetMillis) {
        LongPredicate inTime = until(budgetMillis);
        return new ProbeFiles<>(posed)
                .endless(seed)
                .takeWhile(file -> files.get() == 0 || inTime.test(0))
                .map(file -> {
                    files.incrementAndGet();
                    cases.addAndGet(file.size());
                    return new Counterexample<>(file, run(file, 1), false);
                })
                .filter(tried -> tried.outcome().failed())
                .findFirst();
    }

    /** Shrinks for up to the budget, or for half of it if each failure is a wait for the time limit. */
    public Counterexample<C> shrink(Counterexample<C> found, long budgetMillis) {
        if (found.outcome().verdict() != Verdict.TLE) {
            return Shrinker.shrink(posed, file -> run(file, 1), found, until(budgetMillis));
        }
        Counterexample<C> hasty = Shrinker.shrink(posed, file -> run(file, 8), found, until(budgetMillis / 2));
        TestResult confirmed = run(hasty.cases(), 1);
        return confirmed.failed()
                ? new Counterexample<>(hasty.cases(), confirmed, hasty.settled())
                : Shrinker.shrink(posed, file -> run(file, 1), found, until(budgetMillis / 2));
    }

    public long filesTried() {
        return files.get();
    }

    public long casesTried() {
        return cases.get();
    }

    private static LongPredicate until(long millis) {
        long start = System.nanoTime();
        return numbers -> (System.nanoTime() - start) / 1_000_000 < millis;
    }

    private TestResult run(List<C> file, int haste) {
        byte[] bytes = CaseWriter.file(posed.format(), file);
        try (Scratch scratch = new Scratch()) {
            Path input =
                    Cleanup.uninterrupted(() -> Files.write(scratch.folder().resolve("input"), bytes));
            long timeMillis = program.timeMillis() / (bytes.length < SHORT_INPUT ? haste : 1);
            return TestRunner.run(posed, program, input, Judge.answerBytes(posed, input), timeMillis);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
