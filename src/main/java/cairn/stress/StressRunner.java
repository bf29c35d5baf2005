package cairn.stress;

import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.judge.Judge;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.output.Mismatch;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Sets programs against the model, and reports the smallest failure that it finds. */
public record StressRunner(Task task, RunSettings rules, long seed) {
    private static final long DEFAULT_BUDGET_MILLIS = 10_000;

    /** Tries the user's inputs first, and then drawn ones. The files tried, and their order, depend on the seed alone. */
    public StressReport run(Source source, boolean mayBeSlow, List<DataFile> inputs, OptionalLong budget)
            throws IOException {
        try (Program program = Program.compile(source, rules);
                CandidateRunner runner = new CandidateRunner(task, program)) {
            StressTest hunt = new StressTest(
                    runner, mayBeSlow ? StressTest.Suspicion.WRONG_ANSWERS : StressTest.Suspicion.ANYTHING);
            long millis =
                    budget.orElse(DEFAULT_BUDGET_MILLIS * source.language().timeFactor());
            Optional<TestResult> uncompiled = program.compileError().map(TestResult::of);
            // A short search must not mean a long counterexample.
            Optional<Counterexample> small = uncompiled.isPresent()
                    ? Optional.empty()
                    : hunt.find(inputs.stream().map(this::given).toList(), seed, millis)
                            .map(found -> {
                                task.workers().begin("shrinking the failure of " + program.name());
                                return runner.shrink(found, Math.max(millis, DEFAULT_BUDGET_MILLIS));
                            });
            Optional<TestResult> failure = uncompiled.or(() -> small.map(Counterexample::outcome));
            Verdict verdict = failure.map(TestResult::verdict).orElse(Verdict.AC);
            return new StressReport(
                    source.name(),
                    verdict,
                    seed,
                    hunt.tally.files,
                    hunt.tally.cases,
                    small.map(found -> task.requireFormat().text(found.cases())).orElse(null),
                    failure.map(TestResult::message).orElse(null),
                    small.map(this::details)
                            .or(() -> uncompiled.map(TestResult::details))
                            .orElse(List.of()),
                    small.map(Counterexample::settled).orElse(true),
                    failure.isEmpty() && !hunt.tally.isProof() ? hunt.tally.unreached() : List.of(),
                    verdict == Verdict.AC || verdict == Verdict.TLE ? hunt.tally.slowest : null,
                    hunt.tally.tried(),
                    failure.isEmpty() && hunt.tally.isProof(),
                    small.filter(any -> task.inputRules().validators().isEmpty())
                            .map(found -> doubt(found, source))
                            .orElse(null));
        }
    }

    /** The problem's own programs that must give the model's answers, however slowly. */
    public List<Source> bruteForces() {
        List<Source> sources = task.solutions().stream()
                .filter(solution -> solution.expected().answersRightly())
                .filter(solution -> !task.solver().model().equals(Optional.of(solution)))
                .map(solution -> solution.source())
                .toList();
        if (sources.isEmpty()) {
            throw new UsageException(
                    task.id() + " has no accepted or slow solution besides the model; name a source file to stress");
        }
        return sources;
    }

    /** Accepted solutions that disagree on an input are a sign that it breaks a rule. */
    private String doubt(Counterexample found, Source hunted) {
        try (TempDir temp = new TempDir()) {
            return new Judge(task, task.solve(found.cases(), temp).stream().toList(), CacheKey.UNKNOWN, rules)
                            .checkOwn(solution -> solution.isAccepted()
                                    && !solution.file().name().equals(hunted.name()))
                            .stream()
                            .filter(result -> result.verdict() == Verdict.WA || result.verdict() == Verdict.RE)
                            .map(result ->
                                    "the accepted " + result.solution().file().baseName()
                                            + " fails on this input too, so the whole guess is in doubt")
                            .findFirst()
                            .orElse("it is drawn from a guessed spec, so this is a failure only if the input is valid");
        }
    }

    private CandidateInput given(DataFile input) {
        return new CandidateInput(CandidateInput.Way.GIVEN, input.name(), () -> {
            try (TempDir temp = new TempDir()) {
                return Optional.of(task.requireFormat()
                        .casesIn(task.inputs().repair(input, temp).file()));
            }
        });
    }

    /** What goes below the input. That is shown whole, so its only case need not be again. */
    private List<String> details(Counterexample small) {
        if (task.checker().isEmpty()) {
            return small.outcome().notes();
        }
        Mismatch mismatch = small.outcome().mismatch();
        if (mismatch != null && !mismatch.expected().isEmpty()) {
            return small.cases().size() == 1 ? mismatch.answers() : mismatch.details();
        }
        try (TempDir temp = new TempDir()) {
            byte[] answer = DataFile.of(
                            task.solve(small.cases(), temp).orElseThrow().answer())
                    .read(in -> in.readNBytes(1 << 12));
            return Stream.concat(
                            Phrases.labelled("expected", Escaper.lines(answer, 10)).stream(),
                            small.outcome().notes().stream())
                    .toList();
        }
    }
}
