package cairn.problem.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.Arguments;
import cairn.exec.ExitReason;
import cairn.exec.InteractiveRun;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.RunSlot;
import cairn.problem.Checker;
import cairn.problem.Task;
import cairn.problem.TaskType;
import cairn.problem.TestResult;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/** Judges a solution by running it against the interactor, whose secret is the test's input. The model is run so too, for the answer. */
record InteractiveType(Task task) implements TaskType {
    /** The most that either side may print. */
    static final long MAX_BYTES = 256L << 20;

    /** A solution's run, and why the interactor or the checker rejects it, if either does. */
    private record Outcome(RunResult run, Optional<Mismatch> rejection) {
        TestResult result(Transcript transcript) {
            TestResult result =
                    rejection.isPresent() || run.finished() ? TestResult.of(run, rejection) : TestResult.of(run);
            return result.failed() ? result.withTranscript(transcript.end()) : result;
        }
    }

    /**
     * Runs the model against the interactor. The answer is the interactor's TOUT file or, if that stays empty, the
     * model's output. {@code failure} starts the message if the model fails.
     */
    SolvedTest solve(Program model, long timeMillis, String name, Path input, TempDir temp, Supplier<String> failure)
            throws IOException {
        Path printed = temp.newFile(".out");
        Path tout = temp.write(".tout", out -> {});
        try (OutputStream out = TempDir.create(printed)) {
            Transcript transcript = new Transcript(out);
            Outcome outcome = interact(model, timeMillis, new SolvedTest(name, input, tout, 0), true, transcript);
            TestResult result = outcome.result(transcript);
            if (result.failed()) {
                boolean deadlocked = outcome.rejection.isEmpty() && outcome.run.exitReason() == ExitReason.DEADLOCKED;
                String advice =
                        deadlocked && task.checking().interactorProgram().isPresent() ? "; so must the interactor" : "";
                throw new JuryException(
                        failure.get() + ": " + result.message() + advice + "\n" + String.join("\n", result.details()));
            }
            out.flush();
            Path answer = temp.copyWithLf(DataFile.of(Files.size(tout) > 0 ? tout : printed), true);
            Path start = temp.write(".interaction", transcript.start());
            return new SolvedTest(name, input, answer, null, result.cpuMillis(), start, List.of());
        }
    }

    @Override
    public TestResult judge(Program program, SolvedTest test, long timeMillis) {
        Transcript transcript = new Transcript(OutputStream.nullOutputStream());
        return interact(program, timeMillis, test, false, transcript).result(transcript);
    }

    /** The solution's own failure counts, unless the interactor has rejected it first. */
    private Outcome interact(
            Program program, long timeMillis, SolvedTest test, boolean isModel, Transcript transcript) {
        try (TempDir temp = new TempDir()) {
            Optional<InteractorRunner> interactor = InteractorRunner.of(task, test, isModel, temp);
            IOFunction<RunSlot, Outcome> run = slot -> {
                try (InteractiveRun solution = program.start(Arguments.NONE, timeMillis, MAX_BYTES, slot)) {
                    Optional<Mismatch> rejection = interactor.isPresent()
                            ? interactor.get().interact(solution, transcript, timeMillis, slot)
                            : new JavaInteractor.Connection(solution, transcript).interact(task, test);
                    return new Outcome(solution.result(), rejection);
                }
            };
            if (interactor.isEmpty()) {
                // A solution must not be started, and left waiting, while the setter's Java is busy with another.
                return task.code().onFile(test.inputFile().name(), () -> RunSlot.take(run));
            }
            Outcome outcome = Uncheck.apply(RunSlot::take, run);
            boolean accepted = outcome.rejection.isEmpty() && outcome.run.finished();
            return accepted ? new Outcome(outcome.run, interactor.get().checkTout()) : outcome;
        } catch (JuryException fault) {
            throw task.withSavedInput(fault, test);
        }
    }

    @Override
    public Optional<Mismatch> judge(DataFile printed, SolvedTest test) {
        try (TempDir temp = new TempDir()) {
            Optional<InteractorRunner> program = InteractorRunner.of(task, test, false, temp);
            return program.isPresent()
                    ? program.get().judge(temp.copy(printed, ".out"))
                    : printed.read(in ->
                            new JavaInteractor(task).interact(test.inputFile(), in, OutputStream.nullOutputStream()));
        } catch (JuryException fault) {
            throw task.withSavedInput(fault, test);
        }
    }

    @Override
    public Optional<DataFile> rightOutput(SolvedTest test) {
        return Optional.ofNullable(test.transcript())
                .flatMap(file -> Transcript.solutionOutput(DataFile.of(file).latin1Text()))
                .map(output -> DataFile.of("the model's output", output.getBytes(ISO_8859_1)));
    }

    @Override
    public Optional<Checker> checker() {
        return Optional.empty();
    }
}
