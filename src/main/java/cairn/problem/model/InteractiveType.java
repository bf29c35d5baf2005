package cairn.problem.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.InteractiveRun;
import cairn.exec.Program;
import cairn.exec.RunSlot;
import cairn.problem.Checker;
import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.TaskType;
import cairn.problem.TestResult;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/** An interactive task: the input is the interactor's secret, and the answer is what the model has said to it. */
public record InteractiveType(Task task) implements TaskType {
    /** Lets the model interact, and makes a test of what it has said. {@code failure} starts the message if it fails. */
    SolvedTest solve(Program model, long timeMillis, String name, Path input, TempDir temp, Supplier<String> failure) {
        Interaction.Outcome outcome = interact(model, timeMillis, name, input, Optional.empty(), temp);
        TestResult result = outcome.result();
        if (result.failed()) {
            String either =
                    outcome.silent() && task.checking().interactorProgram().isPresent()
                            ? "; so must the interactor"
                            : "";
            throw new JuryException(
                    failure.get() + ": " + result.message() + either + "\n" + String.join("\n", result.details()));
        }
        Path transcript = temp.write(".interaction", outcome.transcript().start());
        Path answer = temp.copyWithLf(DataFile.of(outcome.record()), true);
        return new SolvedTest(name, input, answer, null, result.cpuMillis(), transcript, List.of());
    }

    @Override
    public TestResult judge(Program program, SolvedTest test, long timeMillis) {
        try (TempDir temp = new TempDir()) {
            return interact(program, timeMillis, test.name(), test.input(), Optional.of(test), temp)
                    .result();
        }
    }

    /** Without a solved test, the program is the model. */
    private Interaction.Outcome interact(
            Program program, long timeMillis, String test, Path input, Optional<SolvedTest> solved, TempDir temp) {
        DataFile secret = DataFile.named("the test " + test, input);
        Optional<InteractorProgram> interactor = task.checking()
                .interactorProgram()
                .map(found -> new InteractorProgram(task, found, secret, solved, temp));
        Path said = temp.newFile(".out");
        IOFunction<RunSlot, Interaction.Outcome> run = slot -> {
            try (OutputStream out = solved.isEmpty() ? TempDir.create(said) : OutputStream.nullOutputStream();
                    InteractiveRun solution = program.start(List.of(), timeMillis, Interaction.MOST_BYTES, slot)) {
                Interaction interaction = new Interaction(solution, out);
                return interaction.outcome(
                        interactor.isPresent()
                                ? interaction.withProgram(interactor.get(), timeMillis, slot)
                                : interaction.withJava(new JavaInteractor(task), secret),
                        said);
            }
        };
        try {
            // A solution must not be started, and left waiting, while the setter's Java is busy with another.
            return interactor.isEmpty()
                    ? task.code().onFile(secret.name(), () -> RunSlot.take(run))
                    : interactor.get().checked(Uncheck.apply(RunSlot::take, run));
        } catch (JuryException fault) {
            throw fault.withSuffix("; the input is saved as " + task.saveFailure(test, input));
        }
    }

    @Override
    public Optional<Mismatch> judge(DataFile printed, SolvedTest test) {
        try (TempDir temp = new TempDir()) {
            JuryProgram interactor = task.checking().interactorProgram().orElse(null);
            return interactor == null
                    ? printed.read(
                            in -> new JavaInteractor(task).talk(test.inputFile(), in, OutputStream.nullOutputStream()))
                    : new InteractorProgram(task, interactor, test.inputFile(), Optional.of(test), temp)
                            .judge(temp.copy(printed, ".out"));
        } catch (JuryException fault) {
            throw fault.withSuffix("; the input is saved as " + task.saveFailure(test.name(), test.input()));
        }
    }

    @Override
    public Optional<DataFile> rightOutput(SolvedTest test) {
        return Optional.ofNullable(test.transcript())
                .flatMap(file -> Transcript.solutionsSide(DataFile.of(file).rawText()))
                .map(said -> DataFile.of("the model's words", said.getBytes(ISO_8859_1)));
    }

    @Override
    public Optional<Checker> checker() {
        return Optional.empty();
    }
}
