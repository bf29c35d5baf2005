package cairn.stress;

import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.judge.Judge;
import cairn.judge.SolutionResult;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.output.Mismatch;
import cairn.stress.CandidateInput.Origin;
import cairn.stress.StressTest.Focus;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The work of {@code cairn stress}: compiles a solution, runs a {@link StressTest} on it, and shrinks and reports any failure. */
public record StressRunner(Task task, RunSettings settings, long seed) {
    private static final long DEFAULT_BUDGET_MILLIS = 10_000;

    /** Tries the user's inputs first, and then generated ones. Those, and their order, depend on the seed alone. */
    public StressReport run(Source source, boolean mayBeSlow, List<DataFile> inputs, OptionalLong budget)
            throws IOException {
        long millis = budget.orElse(DEFAULT_BUDGET_MILLIS * source.language().timeFactor());
        try (Program program = Program.compile(source, settings);
                CandidateRunner runner = new CandidateRunner(task, program)) {
            StressTest test = new StressTest(runner, mayBeSlow ? Focus.WRONG_ANSWERS : Focus.ANYTHING);
            Optional<TestResult> uncompiled = program.compileError().map(TestResult::of);
            List<CandidateInput> given = Lists.map(inputs, this::given);
            Optional<Counterexample> first = uncompiled.isEmpty() ? test.find(given, seed, millis) : Optional.empty();
            first.ifPresent(any -> task.workers().beginStage("shrinking the failure of " + program.name()));
            // A short search must not mean a long counterexample.
            long shrinkingMillis = Math.max(millis, DEFAULT_BUDGET_MILLIS);
            Counterexample found = first.isPresent() ? runner.shrink(first.get(), shrinkingMillis) : null;
            TestResult failure = found == null ? uncompiled.orElse(null) : found.result();
            return new StressReport(
                    source.name(),
                    failure == null ? Verdict.AC : failure.verdict(),
                    seed,
                    test.files(),
                    test.cases(),
                    found == null ? null : task.requireFormat().text(found.cases()),
                    failure == null ? null : failure.message(),
                    found == null ? uncompiled.map(TestResult::details).orElse(List.of()) : details(found),
                    found == null || found.minimal(),
                    failure == null ? test.unreached() : List.of(),
                    failure == null || failure.verdict() == Verdict.TLE ? test.slowest() : null,
                    test.tried(),
                    failure == null && test.hasTriedEveryInput(),
                    found != null && task.inputRules().validators().isEmpty() ? doubt(found, source) : null);
        }
    }

    /** The problem's solutions, other than the model, that must give right answers, however slowly. */
    public List<Source> bruteForces() {
        List<Solution> others = Lists.filter(
                task.solutions(),
                own -> own.expected().isCorrectIfItFinishes()
                        && !task.solver().model().equals(Optional.of(own)));
        if (others.isEmpty()) {
            throw new UsageException(
                    task.id() + " has no accepted or slow solution besides the model; name a source file to stress");
        }
        return Lists.map(others, Solution::source);
    }

    /** Says why an input that no validator has checked may be invalid. An accepted solution that fails on it is a sign of that. */
    private String doubt(Counterexample found, Source tested) {
        try (TempDir temp = new TempDir()) {
            Judge judge = new Judge(
                    task, task.solveGenerated(found.cases(), temp).stream().toList(), CacheKey.UNKNOWN, settings);
            for (SolutionResult result :
                    judge.checkOwn(own -> own.isAccepted() && !own.file().name().equals(tested.name()))) {
                if (result.verdict() == Verdict.WA || result.verdict() == Verdict.RE) {
                    String name = result.solution().file().baseName();
                    return "the accepted " + name + " fails on this input too, so the whole guess is in doubt";
                }
            }
            return "it is drawn from a guessed spec, so this is a failure only if the input is valid";
        }
    }

    private CandidateInput given(DataFile input) {
        return new CandidateInput(Origin.GIVEN, input.name(), () -> {
            try (TempDir temp = new TempDir()) {
                Path repaired = task.inputs().repair(input, temp).file();
                return Optional.of(task.requireFormat().casesIn(repaired));
            }
        });
    }

    /** The lines to print below the input. That is printed whole, so a single case is not repeated here. */
    private List<String> details(Counterexample found) {
        TestResult result = found.result();
        if (task.checker().isEmpty()) {
            return result.notes();
        }
        Mismatch mismatch = result.mismatch();
        if (mismatch != null && !mismatch.expected().isEmpty()) {
            return found.cases().size() == 1 ? mismatch.answerDetails() : mismatch.details();
        }
        try (TempDir temp = new TempDir()) {
            Path answer = task.solveGenerated(found.cases(), temp).orElseThrow().answer();
            List<String> expected = DataFile.of(answer).read(in -> Escaper.lines(in.readNBytes(1 << 12), 10));
            return Lists.concat(Phrases.labelled("expected", expected), result.notes());
        }
    }
}
