package cairn.problem.model;

import cairn.api.OutputChecker;
import cairn.exec.FastRunResult;
import cairn.exec.FastRunner;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.input.finding.InvalidInputException;
import cairn.input.finding.ValidationReport;
import cairn.problem.Answers;
import cairn.problem.CheckerProgram;
import cairn.problem.FileAnswers;
import cairn.problem.Inputs;
import cairn.problem.JuryPrograms;
import cairn.problem.OutputCheck;
import cairn.problem.QuickAnswers;
import cairn.problem.SetterCode;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.Fingerprint;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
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

    ModelAnswers(Task task, Parts parts) {
        super(task);
        this.parts = parts;
    }

    public static Answers of(Task task, Parts parts) {
        return task.checking().isInteractive() ? new DialogueAnswers(task, parts) : new ModelAnswers(task, parts);
    }

    Program program() {
        return task.parts().programs().get("the model", parts.model.get().source(), task.rules());
    }

    @Override
    public SolvedTest solve(String name, Path input, TempDir temp) {
        return solve(name, input, temp, Optional.of(HashedFile.of(input)));
    }

    @Override
    public SolvedTest probe(String name, Path input, TempDir temp) {
        return solve(name, input, temp, Optional.empty());
    }

    /** Where answers come with the tests, there is no better word to hold them against. */
    @Override
    public SolvedTest adopt(String name, Path input, DataFile answer, TempDir temp) {
        return task.parts().keepsAnswers()
                ? new SolvedTest(name, input, temp.copyWithLf(BomStripper.file(answer), true), null, 0, null, List.of())
                : super.adopt(name, input, answer, temp);
    }

    /** The run is remembered if the input comes with its hash. */
    SolvedTest solve(String name, Path input, TempDir temp, Optional<HashedFile> hashed) {
        Program program = program();
        Path printed = temp.newFile(".out");
        long millis = PATIENCE * program.timeMillis();
        RunResult run = Uncheck.get(() -> hashed.isPresent()
                ? program.runOnce(task.remembered(), List.of(), hashed.get(), printed, millis, JuryPrograms.MOST_OUTPUT)
                : program.run(input, printed, millis, JuryPrograms.MOST_OUTPUT));
        if (!run.finished()) {
            throw JuryPrograms.failure(failsOn(name, input), run);
        }
        Path answer = temp.copyWithLf(DataFile.of(printed), true);
        Uncheck.accept(Files::delete, printed);
        return new SolvedTest(name, input, answer, null, run.cpuMillis(), null, List.of());
    }

    @Override
    public QuickAnswers quickly() {
        Optional<FastRunner> model = compiledModel().map(FastRunner::of);
        long millis = program().timeMillis();
        return new QuickAnswers() {
            @Override
            public Optional<byte[]> to(byte[] input) {
                return model.flatMap(quick -> quick.run(input, millis))
                        .filter(FastRunResult::finished)
                        .map(FastRunResult::output);
            }

            @Override
            public Optional<SolvedTest> test(byte[] input, TempDir temp) {
                return to(input)
                        .map(answer -> new SolvedTest(
                                "drawn",
                                temp.write(".in", input),
                                temp.write(".out", answer),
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
                model.ifPresent(FastRunner::close);
            }
        };
    }

    @Override
    public Optional<Program> compiledModel() {
        return judgesByOutput() && model().isPresent() ? Optional.of(program()) : Optional.empty();
    }

    String failsOn(String test, Path input) {
        return "the model " + program().name() + " fails on the test " + test + ", which is saved as "
                + task.save(test, input);
    }

    @Override
    public Confirmed confirm(String name, HashedFile input, TempDir temp, Set<String> surviving) {
        SolvedTest test = solve(name, input.path(), temp, Optional.of(input));
        if (!task.checking().isExact()) {
            check(test, DataFile.of(test.answer())).ifPresent(wrong -> {
                throw new JuryException("the checker rejects the model's own answer to the test " + name
                        + ", which is saved as " + task.save(name, input.path()) + ": " + wrong.summary());
            });
        }
        return new Confirmed(test, 0, Map.of());
    }

    @Override
    public ValidationReport print(InputStream in, OutputStream out, boolean explain) throws IOException {
        if (explain) {
            throw new UsageException(
                    "--explain takes a Java reference with reasons, and the model of " + task.id() + " is a program");
        }
        try (TempDir temp = new TempDir()) {
            Inputs.Repaired input = task.repair(DataFile.of("the input", in), temp);
            Files.copy(solve("input", input.file(), temp).answer(), out);
            return input.report();
        } catch (InvalidInputException refused) {
            return refused.report();
        }
    }

    Comparer comparer(double worth) {
        return task.checking()
                .checker()
                .<Comparer>map(checker ->
                        new ProgramComparer(task.parts().programs().helper("the checker", checker), checker, worth))
                .or(() -> parts.checker.map(checker -> new JavaComparer(task, checker)))
                .orElseGet(() -> task.checking().comparesLines()
                        ? new LineComparer(new TokenComparer(task))
                        : new TokenComparer(task));
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        DataFile answer = DataFile.named("the answer of " + test.name(), test.answer());
        Comparer comparer = comparer(task.worth(test.subtasks()));
        try {
            return output.read(out -> comparer.compare(test.inputFile(), answer, out, Comparison.TOKENS));
        } catch (JuryException fault) {
            throw withInput(fault, test.name(), test.input());
        }
    }

    JuryException withInput(JuryException fault, String test, Path input) {
        return fault.adding("; the input is saved as " + task.save(test, input));
    }

    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException {
        if (parts.trustsAnswerFiles && answer != null) {
            ValidationReport report = task.inputs().validate(input);
            if (!report.isReadable()) {
                throw OutputCheck.invalidInput(input.name(), report);
            }
            return new OutputCheck(report, comparer(0).compare(input, BomStripper.file(answer), output, comparison));
        }
        try (TempDir temp = new TempDir()) {
            Inputs.Repaired repaired = task.repairJurys(input, temp);
            SolvedTest test = answer == null
                    ? solve(input.baseName(), repaired.file(), temp)
                    : adopt(input.baseName(), repaired.file(), answer, temp);
            return new OutputCheck(
                    repaired.report(),
                    comparer(0).compare(test.inputFile(), DataFile.of(test.answer()), output, comparison));
        }
    }

    @Override
    public String credit(int confirmedByOracle) {
        return task.parts().keepsAnswers()
                ? "with the answers that came with them"
                : "answered by " + parts.model.get().path();
    }

    @Override
    public Optional<Solution> model() {
        return parts.hasModel || !task.parts().keepsAnswers() ? Optional.of(parts.model.get()) : Optional.empty();
    }

    /** A plugin without a folder may make its programs in any way. */
    @Override
    public Optional<String> fingerprint() {
        if (task.parts().folder().isEmpty()) {
            return Optional.empty();
        }
        SubtaskDefinition subtask = task.subtask();
        SetterCode code = task.parts().code();
        List<Optional<String>> all = new ArrayList<>(List.of(
                task.parts().keepsAnswers()
                        ? Optional.of(model().map(model -> Fingerprint.ofContent(model.file()))
                                        .orElse("") + task.checking().tolerance() + " "
                                + task.checking().relative() + task.checking().ignoresCase()
                                + task.checking().comparesLines())
                        : program().fingerprint()));
        Stream.of(
                        task.id(),
                        task.limits(),
                        task.adjusted(),
                        subtask == null ? "" : subtask.name(),
                        code.timeoutMillis())
                .forEach(fact -> all.add(Optional.of(fact.toString())));
        code.sources().forEach(file -> all.add(Optional.of(Fingerprint.ofContent(file))));
        task.checking().checker().ifPresent(program -> all.add(fingerprint("the checker", program)));
        task.checking().interactor().ifPresent(program -> all.add(fingerprint("the interactor", program)));
        return Fingerprint.ofKnown(all);
    }

    private Optional<String> fingerprint(String role, CheckerProgram program) {
        return task.parts()
                .programs()
                .helper(role, program)
                .fingerprint()
                .map(known -> role + program.convention() + program.arguments() + known);
    }
}
