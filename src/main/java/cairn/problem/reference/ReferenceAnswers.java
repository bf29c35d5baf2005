package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Checker;
import cairn.api.Problem;
import cairn.api.Solver;
import cairn.input.CaseReader;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.finding.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.FileAnswers;
import cairn.problem.KnownMistake;
import cairn.problem.OutputCheck;
import cairn.problem.QuickAnswers;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.problem.store.SolvedTest;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The answers of a problem that solves each case in Java. Every file is streamed, and each case is solved once. */
public final class ReferenceAnswers<C> extends FileAnswers {
    final Problem<C> problem;
    final Checker<C> checker;

    private final CaseFormat<C> cases;
    private final List<GuardedMistake<C>> mistakes;

    public ReferenceAnswers(Task task, CaseFormat<C> cases, Checker<C> checker, List<GuardedMistake<C>> mistakes) {
        super(task);
        this.cases = cases;
        this.problem = cases.problem();
        this.checker = checker;
        this.mistakes = mistakes;
    }

    /** Hears each case with its answer. */
    private interface Listener<C> {
        void solved(int caseNumber, Supplier<C> c, String answer) throws IOException;
    }

    private ValidationReport solveEach(InputStream in, Solver<C> solver, Listener<C> listener) throws IOException {
        CaseReader<C> reader = cases.reader(in);
        return cases.forEach(
                reader, c -> listener.solved(reader.caseNumber(), c, solver.answer(reader.caseNumber(), c.get())));
    }

    @Override
    public SolvedTest solve(String name, Path input, TempDir temp) {
        return solve(name, input, temp, (number, c, answer) -> {});
    }

    private SolvedTest solve(String name, Path input, TempDir temp, Listener<C> listener) {
        Path caseLengths = temp.newFile(".lengths");
        SolvedTest test = new SolvedTest(name, input, temp.newFile(".out"), caseLengths, 0, null, List.of());
        task.read(test.inputFile(), in -> {
            try (OutputStream out = TempDir.create(test.answer());
                    DataOutputStream lengths = new DataOutputStream(TempDir.create(caseLengths))) {
                return solveEach(in, problem, (number, c, answer) -> {
                    byte[] part = answer.getBytes(UTF_8);
                    out.write(part);
                    lengths.writeInt(part.length);
                    listener.solved(number, c, answer);
                });
            }
        });
        return test;
    }

    /** Once one test rejects a mistake, the others need not run it. */
    @Override
    public Confirmed confirm(String name, HashedFile input, TempDir temp, Set<String> surviving) {
        return task.onFile("the test " + name, () -> {
            ReferenceCheck<C> check = new ReferenceCheck<>(this, task, name);
            MistakeRunner<C> runner = new MistakeRunner<>(
                    this,
                    mistakes.stream()
                            .filter(mistake -> surviving.contains(mistake.name()))
                            .toList());
            SolvedTest test = solve(name, input.path(), temp, (number, c, answer) -> {
                check.confirm(number, c, answer);
                runner.run(number, c, answer);
            });
            surviving.removeAll(runner.rejected().keySet());
            return new Confirmed(test, check.byOracle, check.outcomes);
        });
    }

    @Override
    public ValidationReport print(InputStream in, OutputStream out, boolean explain) {
        return task.onFile(
                "the input",
                () -> solveEach(in, problem, (number, c, answer) -> {
                    out.write(answer.getBytes(UTF_8));
                    if (explain) {
                        out.write(("  " + problem.explain(c.get()).orElse("(the problem gives no reasons)") + "\n")
                                .getBytes(UTF_8));
                    }
                }));
    }

    @Override
    public QuickAnswers quickly() {
        return new QuickAnswers() {
            @Override
            public Optional<byte[]> to(byte[] input) {
                ByteArrayOutputStream answer = new ByteArrayOutputStream();
                boolean readable =
                        print(new ByteArrayInputStream(input), answer, false).isReadable();
                return readable ? Optional.of(answer.toByteArray()) : Optional.empty();
            }

            @Override
            public boolean accept(byte[] input, byte[] answer, byte[] output) {
                return check(
                                DataFile.of("a drawn input", input),
                                new ByteArrayInputStream(output),
                                null,
                                Comparison.TOKENS)
                        .mismatch()
                        .isEmpty();
            }
        };
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        return task.onFile("the test " + test.name(), () -> {
            try (StoredAnswers<C> stored = new StoredAnswers<>(test)) {
                return output.read(out -> check(stored, test.inputFile(), out, null, Comparison.TOKENS))
                        .mismatch();
            }
        });
    }

    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison) {
        return task.onFile(input.name(), () -> check(problem, input, output, answer, comparison));
    }

    /** Both of the jury's files are read to the end even after a mismatch: if either is broken, the contestant is not to blame. */
    private OutputCheck check(
            Solver<C> solver, DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException {
        try (InputStream in = openJury(input, "input");
                InputStream answers = answer == null ? InputStream.nullInputStream() : openJury(answer, "answer")) {
            CaseChecker<C> contestant = new CaseChecker<>(this, output, comparison);
            CaseChecker<C> jury =
                    new CaseChecker<>(this, BomStripper.of(answers).bytes(), comparison.inAnyLayout());
            ValidationReport report = solveEach(in, solver, (number, c, reference) -> {
                contestant.mark(number, c, reference);
                if (answer != null) {
                    jury.mark(number, c, reference);
                }
            });
            if (!report.isReadable()) {
                throw OutputCheck.invalidInput(input.name(), report);
            }
            Optional<Mismatch> broken = jury.finish();
            if (answer != null && broken.isPresent()) {
                throw OutputCheck.wrongAnswer(answer.name(), broken.get());
            }
            return new OutputCheck(report, contestant.finish());
        }
    }

    /** Opens a file whose failures name it, so that they are not taken for failures of the output. */
    private static InputStream openJury(DataFile file, String role) {
        String verb = "read the jury's " + role;
        try {
            return new ProxyInputStream(file.open()) {
                @Override
                protected void handleIOException(IOException e) {
                    throw UsageException.of(verb, file.name(), e);
                }
            };
        } catch (IOException e) {
            throw UsageException.of(verb, file.name(), e);
        }
    }

    OutputReader reader(InputStream output, Comparison comparison) {
        return new OutputReader(output, task.checking().lenient(comparison));
    }

    List<String> preview(C c) {
        return CaseWriter.preview(out -> cases.format().write(c, out));
    }

    /** Why the checker rejects this text as the whole answer to one case, if it does. */
    Optional<String> faultIn(String answer, C c, String reference) {
        OutputReader reader = reader(new ByteArrayInputStream(answer.getBytes(UTF_8)), Comparison.TOKENS);
        try {
            reader.check(checker, c, reference);
            reader.finish();
            return Optional.empty();
        } catch (Rejection rejection) {
            return Optional.of(rejection.reason());
        }
    }

    @Override
    public String credit(int confirmedByOracle) {
        return Phrases.grouped(confirmedByOracle) + " confirmed by the oracle";
    }

    @Override
    public Workers inTurn(Workers workers) {
        return task.parts().code().inTurn(workers);
    }

    private Stream<GuardedMistake<C>> applicable() {
        return mistakes.stream().filter(mistake -> mistake.appliesTo(task.limits()));
    }

    @Override
    public List<KnownMistake> mistakes() {
        return applicable()
                .map(mistake -> new KnownMistake(
                        mistake.name(),
                        mistake.mistake().description(),
                        file -> run(mistake, file),
                        file -> output(mistake.start(), file)))
                .toList();
    }

    private TestResult run(GuardedMistake<C> mistake, List<CaseValues> file) {
        return task.onFile("a drawn input", () -> {
            MistakeRunner<C> runner = new MistakeRunner<>(this, List.of(mistake));
            for (int number = 1; number <= file.size(); number++) {
                Supplier<C> c = cases.copies(file.get(number - 1));
                runner.run(number, c, problem.answer(number, c.get()));
                if (!runner.rejected().isEmpty()) {
                    return TestResult.unmeasured(Verdict.WA, number);
                }
            }
            return TestResult.unmeasured(Verdict.AC, 0);
        });
    }

    private Optional<String> output(GuardedMistake.Attempt<C> attempt, List<CaseValues> file) {
        Optional<String> printed = Optional.of("");
        for (int i = 0; i < file.size() && printed.isPresent(); i++) {
            printed = attempt.answer(i + 1, cases.replay().value(file.get(i))).map(printed.get()::concat);
        }
        return printed;
    }

    @Override
    public Map<String, Integer> mistakesRejectedBy(SolvedTest test) {
        return task.read(test.inputFile(), in -> {
            MistakeRunner<C> runner = new MistakeRunner<>(this, applicable().toList());
            try (StoredAnswers<C> stored = new StoredAnswers<>(test)) {
                solveEach(in, stored, runner::run);
            }
            return runner.rejected();
        });
    }
}
