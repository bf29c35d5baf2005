package cairn.search;

import cairn.api.Expected;
import cairn.check.Mismatch;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.judge.Submissions;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.ProblemParts;
import cairn.run.CompileError;
import cairn.run.Program;
import cairn.run.RunRules;
import cairn.source.Source;
import cairn.text.CaseWriter;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Sets programs against the model, and reports the smallest failure that it finds. */
public record Stress<C>(Jury<C> jury, RunRules rules, long seed, Workers workers) {
    private static final long DEFAULT_BUDGET_MILLIS = 10_000;

    /** Tries the user's inputs first, and then drawn ones. The files tried, and their order, depend on the seed alone. */
    public StressReport run(Source source, boolean mayBeSlow, List<DataFile> inputs, OptionalLong budget)
            throws IOException {
        try (Program program = Program.compile(source, rules)) {
            CompileError error = program.compileError().orElse(null);
            if (error != null) {
                return new StressReport(
                        source.name(),
                        Verdict.CE,
                        seed,
                        0,
                        0,
                        null,
                        error.message(),
                        error.details(),
                        true,
                        List.of(),
                        null);
            }
            long millis =
                    budget.orElse(DEFAULT_BUDGET_MILLIS * source.language().timeFactor());
            ProgramSearch<C> search = new ProgramSearch<>(jury, source.name(), program, mayBeSlow, workers);
            Iterator<Probe> drawn = new ProbeFiles<>(jury).endless(seed, false).iterator();
            Stream<Probe> probes = Stream.concat(inputs.stream().map(this::given), Stream.generate(drawn::next));
            // A short search must not mean a long counterexample.
            Counterexample small = search.find(probes, millis)
                    .map(found -> search.shrink(found, Math.max(millis, DEFAULT_BUDGET_MILLIS)))
                    .orElse(null);
            SizesTried tried = search.tried;
            if (small == null) {
                return new StressReport(
                        source.name(),
                        Verdict.AC,
                        seed,
                        tried.files(),
                        tried.cases(),
                        null,
                        null,
                        List.of(),
                        true,
                        tried.unreached(),
                        tried.slowest());
            }
            TestResult result = small.outcome();
            return new StressReport(
                    source.name(),
                    result.verdict(),
                    seed,
                    tried.files(),
                    tried.cases(),
                    CaseWriter.text(jury.posed().format(), small.cases()),
                    result.message(),
                    details(search, small),
                    small.settled(),
                    List.of(),
                    result.verdict() == Verdict.TLE ? tried.slowest() : null);
        }
    }

    /** The problem's own programs that must give the model's answers, however slowly. */
    public List<Source> bruteForces() {
        ProblemParts<C> parts = jury.posed().parts();
        List<Source> sources = parts.solutions().stream()
                .filter(solution ->
                        solution.expected() == Expected.ACCEPTED || solution.expected() == Expected.TIME_LIMIT_EXCEEDED)
                .filter(solution -> !parts.hasModelProgram() || !solution.equals(parts.model()))
                .map(solution -> Submissions.source(solution.file(), parts))
                .toList();
        if (sources.isEmpty()) {
            throw new UsageException(
                    parts.id() + " has no accepted or slow solution besides the model; name a source file to stress");
        }
        return sources;
    }

    private Probe given(DataFile input) {
        return new Probe(input.name(), () -> {
            try (Scratch scratch = new Scratch()) {
                return Optional.of(
                        jury.posed().cases(jury.posed().repair(input, scratch).file()));
            }
        });
    }

    /** What goes below the input. That is shown whole, so its only case need not be again. */
    private List<String> details(ProgramSearch<C> search, Counterexample small) {
        if (jury.posed().parts().isInteractive()) {
            return small.outcome().notes();
        }
        Mismatch mismatch = small.outcome().mismatch();
        if (mismatch != null && !mismatch.expected().isEmpty()) {
            return small.cases().size() == 1 ? mismatch.answers() : mismatch.details();
        }
        try (Scratch scratch = new Scratch()) {
            byte[] answer = DataFile.of(
                            search.solve(small.cases(), scratch).orElseThrow().answer())
                    .read(in -> in.readNBytes(1 << 12));
            return Stream.concat(
                            Words.labelled("expected", Visible.lines(answer, 10)).stream(),
                            small.outcome().notes().stream())
                    .toList();
        }
    }
}
