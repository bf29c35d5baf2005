package cairn.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.judge.Jury;
import cairn.judge.Mismatch;
import cairn.judge.SolvedTest;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.PosedProblem;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.run.Source;
import cairn.text.CaseWriter;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Searches for an input on which a real program fails, and shrinks it. */
public final class Stress<C> {
    /** An input this short takes no honest program long, so a hang on it shows in a fraction of the time limit. */
    private static final int SHORT_INPUT = 20_000;

    /** A short search must not mean a long counterexample. */
    private static final long LEAST_SHRINKING_MILLIS = 10_000;

    private final Jury<C> jury;
    private final PosedProblem<C> posed;
    private final Program program;
    private final SizesTried<C> tried;

    private Stress(Jury<C> jury, Program program) {
        this.jury = jury;
        this.posed = jury.posed();
        this.program = program;
        this.tried = new SizesTried<>(posed);
    }

    /** Searches for up to the budget. The files tried, and their order, depend on the seed alone. */
    public static <C> StressReport run(Jury<C> jury, Source source, RunRules rules, long seed, long budgetMillis)
            throws IOException {
        try (Program program = Program.compile(source, rules)) {
            return program.compileError()
                    .map(error -> new StressReport(
                            Verdict.CE, seed, 0, 0, null, error.message(), error.details(), true, List.of()))
                    .orElseGet(() -> new Stress<>(jury, program).report(seed, budgetMillis));
        }
    }

    private StressReport report(long seed, long budgetMillis) {
        Optional<Counterexample<C>> found = search(seed, budgetMillis);
        if (found.isEmpty()) {
            return new StressReport(
                    Verdict.AC, seed, tried.files(), tried.cases(), null, null, List.of(), true, tried.unreached());
        }
        Counterexample<C> small = shrink(found.get(), Math.max(budgetMillis, LEAST_SHRINKING_MILLIS));
        String input = new String(CaseWriter.file(posed.format(), small.cases()), UTF_8);
        TestResult result = small.outcome();
        return new StressReport(
                result.verdict(),
                seed,
                tried.files(),
                tried.cases(),
                input,
                result.message(),
                details(small),
                small.settled(),
                List.of());
    }

    /** What goes below the input. That is shown whole, so its only case need not be again. */
    private List<String> details(Counterexample<C> small) {
        Mismatch mismatch = small.outcome().mismatch();
        if (mismatch != null && mismatch.caseNumber() > 0) {
            return small.cases().size() == 1 ? mismatch.answers() : mismatch.details();
        }
        try (Scratch scratch = new Scratch()) {
            byte[] answer = DataFile.of(solve(small.cases(), scratch).answer()).read(in -> in.readNBytes(1 << 12));
            return Stream.concat(
                            Words.labelled("expected", Visible.lines(answer, 10)).stream(),
                            small.outcome().details().stream())
                    .toList();
        }
    }

    private Optional<Counterexample<C>> search(long seed, long budgetMillis) {
        LongPredicate inTime = until(budgetMillis);
        return new ProbeFiles<>(posed)
                .endless(seed)
                .takeWhile(file -> tried.files() == 0 || inTime.test(0))
                .map(file -> {
                    tried.add(file);
                    return new Counterexample<>(file, run(file, 1), false);
                })
                .filter(each -> each.outcome().failed())
                .findFirst();
    }

    /** Shrinks for up to the budget, or for half of it if each failure is a wait for the time limit. */
    private Counterexample<C> shrink(Counterexample<C> found, long budgetMillis) {
        if (found.outcome().verdict() != Verdict.TLE) {
            return Shrinker.shrink(posed, file -> run(file, 1), found, until(budgetMillis));
        }
        Counterexample<C> hasty = Shrinker.shrink(posed, file -> run(file, 8), found, until(budgetMillis / 2));
        TestResult confirmed = run(hasty.cases(), 1);
        return confirmed.failed()
                ? new Counterexample<>(hasty.cases(), confirmed, hasty.settled())
                : Shrinker.shrink(posed, file -> run(file, 1), found, until(budgetMillis / 2));
    }

    private static LongPredicate until(long millis) {
        long start = System.nanoTime();
        return numbers -> (System.nanoTime() - start) / 1_000_000 < millis;
    }

    private TestResult run(List<C> file, int haste) {
        try (Scratch scratch = new Scratch()) {
            SolvedTest test = solve(file, scratch);
            return jury.run(
                    program, test, program.timeMillis() / (test.input().toFile().length() < SHORT_INPUT ? haste : 1));
        }
    }

    private SolvedTest solve(List<C> file, Scratch scratch) {
        return jury.model()
                .solve(
                        "drawn by stress",
                        scratch.write(".in", out -> CaseWriter.write(posed.format(), file, out)),
                        scratch);
    }
}
