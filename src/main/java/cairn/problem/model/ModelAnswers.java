package cairn.problem.model;

import cairn.api.OutputChecker;
import cairn.cache.Fingerprint;
import cairn.finding.RefusedInput;
import cairn.finding.Report;
import cairn.io.DataFile;
import cairn.io.HashedFile;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.message.JuryException;
import cairn.message.UsageException;
import cairn.output.Comparison;
import cairn.output.Mismatch;
import cairn.problem.Answers;
import cairn.problem.CheckerProgram;
import cairn.problem.FileAnswers;
import cairn.problem.Inputs;
import cairn.problem.JuryPrograms;
import cairn.problem.OutputCheck;
import cairn.problem.PosedProblem;
import cairn.problem.QuickAnswers;
import cairn.problem.ScoredSubtask;
import cairn.problem.SetterCode;
import cairn.problem.Solution;
import cairn.run.Program;
import cairn.run.QuickProgram;
import cairn.run.QuickRun;
import cairn.run.RunResult;
import cairn.store.SolvedTest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The answers of a model that is a contestant-style program, compiled and run as any solution is. */
public class ModelAnswers extends FileAnswers {
    /** A model that is over the limit still gives an answer, and a warning. One that is this far over has failed. */
    static final long PATIENCE = 5;

    /**
     * What the setter has supplied.
     *
     * @param model throws if there is none, or several
     * @param trustsAnswerFiles whether an answer file must stand in for the model, as in a package
     */
    public record Parts(
            Supplier<Solution> model, boolean hasModel, Optional<OutputChecker> checker, boolean trustsAnswerFiles) {}

    private final Parts parts;

    ModelAnswers(PosedProblem posed, Parts parts) {
        super(posed);
        this.parts = parts;
    }

    public static Answers of(PosedProblem posed, Parts parts) {
        return posed.checking().isInteractive() ? new DialogueAnswers(posed, parts) : new ModelAnswers(posed, parts);
    }

    Program program() {
        return posed.parts().programs().get("the model", parts.model.get().source(), posed.rules());
    }

    @Override
    public SolvedTest solve(String name, Path input, Scratch scratch) {
        return solve(name, input, scratch, Optional.of(HashedFile.of(input)));
    }

    @Override
    public SolvedTest probe(String name, Path input, Scratch scratch) {
        return solve(name, input, scratch, Optional.empty());
    }

    /** Where answers come with the tests, there is no better word to hold them against. */
    @Override
    public SolvedTest adopt(String name, Path input, DataFile answer, Scratch scratch) {
        return posed.parts().keepsAnswers()
                ? new SolvedTest(name, input, scratch.copyWithLf(Unmarked.file(answer), true), null, 0, null, List.of())
                : super.adopt(name, input, answer, scratch);
    }

    /** The run is remembered if the input comes with its hash. */
    SolvedTest solve(String name, Path input, Scratch scratch, Optional<HashedFile> hashed) {
        Program program = program();
        Path printed = scratch.newFile(".out");
        long millis = PATIENCE * program.timeMillis();
        RunResult run = Uncheck.get(() -> hashed.isPresent()
                ? program.runOnce(
                        posed.remembered(), List.of(), hashed.get(), printed, millis, JuryPrograms.MOST_OUTPUT)
                : program.run(input, printed, millis, JuryPrograms.MOST_OUTPUT));
        if (!run.finished()) {
            throw JuryPrograms.failure(failsOn(name, input), run);
        }
        Path answer = scratch.copyWithLf(DataFile.of(printed), true);
        Uncheck.accept(Files::delete, printed);
        return new SolvedTest(name, input, answer, null, run.cpuMillis(), null, List.of());
    }

    @Override
    public QuickAnswers quickly() {
        Optional<QuickProgram> model = compiledModel().map(QuickProgram::of);
        long millis = program().timeMillis();
        return new QuickAnswers() {
            @Override
            public Optional<byte[]> to(byte[] input) {
                return model.flatMap(quick -> quick.run(input, millis))
                        .filter(QuickRun::finished)
                        .map(QuickRun::output);
            }

            @Override
            public Optional<SolvedTest> test(byte[] input, Scratch scratch) {
                return to(input)
                        .map(answer -> new SolvedTest(
                                "drawn",
                                scratch.write(".in", input),
                                scratch.write(".out", answer),
                                null,
                                0,
                                null,
                                List.of()));
            }

            @Override
            public boolean accept(byte[] input, byte[] answer, byte[] output) {
                return DataFile.of("the output", output)
                        .read(out -> comparer(0)
                                .compare(
                                        DataFile.of("the input", input),
                                        DataFile.of("the answer", answer),
                                        out,
                                        Comparison.TOKENS))
                        .isEmpty();
            }

            @Override
            public void close() {
                model.ifPresent(QuickProgram::close);
            }
        };
    }

    @Override
    public Optional<Program> compiledModel() {
        return judgesByOutput() && model().isPresent() ? Optional.of(program()) : Optional.empty();
    }

    String failsOn(String test, Path input) {
        return "the model " + program().name() + " fails on the test " + test + ", which is saved as "
                + posed.save(test, input);
    }

    @Override
    public Confirmed confirm(String name, HashedFile input, Scratch scratch, Set<String> surviving) {
        SolvedTest test = solve(name, input.path(), scratch, Optional.of(input));
        if (!posed.checking().isExact()) {
            check(test, DataFile.of(test.answer())).ifPresent(wrong -> {
                throw new JuryException("the checker rejects the model's own answer to the test " + name
                        + ", which is saved as " + posed.save(name, input.path()) + ": " + wrong.summary());
            });
        }
        return new Confirmed(test, 0, Map.of());
    }

    @Override
    public Report print(InputStream in, OutputStream out, boolean explain) throws IOException {
        if (explain) {
            throw new UsageException(
                    "--explain takes a Java reference with reasons, and the model of " + posed.id() + " is a program");
        }
        try (Scratch scratch = new Scratch()) {
            Inputs.Repaired input = posed.repair(DataFile.of("the input", in), scratch);
            Files.copy(solve("input", input.file(), scratch).answer(), out);
            return input.report();
        } catch (RefusedInput refused) {
            return refused.report();
        }
    }

    Comparer comparer(double worth) {
        return posed.checking()
                .checker()
                .<Comparer>map(checker ->
                        new ProgramComparer(posed.parts().programs().helper("the checker", checker), checker, worth))
                .or(() -> parts.checker.map(checker -> new JavaComparer(posed, checker)))
                .orElseGet(() -> posed.checking().comparesLines()
                        ? new LineComparer(new TokenComparer(posed))
                        : new TokenComparer(posed));
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        DataFile answer = DataFile.named("the answer of " + test.name(), test.answer());
        Comparer comparer = comparer(posed.worth(test.subtasks()));
        try {
            return output.read(out -> comparer.compare(test.inputFile(), answer, out, Comparison.TOKENS));
        } catch (JuryException fault) {
            throw withInput(fault, test.name(), test.input());
        }
    }

    JuryException withInput(JuryException fault, String test, Path input) {
        return fault.adding("; the input is saved as " + posed.save(test, input));
    }

    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException {
        if (parts.trustsAnswerFiles && answer != null) {
            Report report = posed.inputs().validate(input);
            if (!report.isReadable()) {
                throw OutputCheck.invalidInput(input.name(), report);
            }
            return new OutputCheck(report, comparer(0).compare(input, Unmarked.file(answer), output, comparison));
        }
        try (Scratch scratch = new Scratch()) {
            Inputs.Repaired repaired = posed.repairJurys(input, scratch);
            SolvedTest test = answer == null
                    ? solve(input.baseName(), repaired.file(), scratch)
                    : adopt(input.baseName(), repaired.file(), answer, scratch);
            return new OutputCheck(
                    repaired.report(),
                    comparer(0).compare(test.inputFile(), DataFile.of(test.answer()), output, comparison));
        }
    }

    @Override
    public String credit(int confirmedByOracle) {
        return posed.parts().keepsAnswers()
                ? "with the answers that came with them"
                : "answered by " + parts.model.get().path();
    }

    @Override
    public Optional<Solution> model() {
        return parts.hasModel || !posed.parts().keepsAnswers() ? Optional.of(parts.model.get()) : Optional.empty();
    }

    /** A plugin without a folder may make its programs in any way. */
    @Override
    public Optional<String> fingerprint() {
        if (posed.parts().folder().isEmpty()) {
            return Optional.empty();
        }
        ScoredSubtask subtask = posed.subtask();
        SetterCode code = posed.parts().code();
        List<Optional<String>> all = new ArrayList<>(List.of(
                posed.parts().keepsAnswers()
                        ? Optional.of(model().map(model -> Fingerprint.ofContent(model.file()))
                                        .orElse("") + posed.checking().tolerance() + " "
                                + posed.checking().relative() + posed.checking().ignoresCase()
                                + posed.checking().comparesLines())
                        : program().fingerprint()));
        Stream.of(
                        posed.id(),
                        posed.limits(),
                        posed.adjusted(),
                        subtask == null ? "" : subtask.name(),
                        code.timeoutMillis())
                .forEach(fact -> all.add(Optional.of(fact.toString())));
        code.sources().forEach(file -> all.add(Optional.of(Fingerprint.ofContent(file))));
        posed.checking().checker().ifPresent(program -> all.add(fingerprint("the checker", program)));
        posed.checking().interactor().ifPresent(program -> all.add(fingerprint("the interactor", program)));
        return Fingerprint.ofKnown(all);
    }

    private Optional<String> fingerprint(String role, CheckerProgram program) {
        return posed.parts()
                .programs()
                .helper(role, program)
                .fingerprint()
                .map(known -> role + program.convention() + program.arguments() + known);
    }
}
