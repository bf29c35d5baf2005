package cairn.problem.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.LiveRun;
import cairn.exec.Program;
import cairn.exec.RunSlot;
import cairn.problem.CheckerProgram;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The answers of an interactive problem: an input is the interactor's secret, and its answer what the model has said. */
final class DialogueAnswers extends ModelAnswers {
    DialogueAnswers(Task task, Parts parts) {
        super(task, parts);
    }

    @Override
    SolvedTest solve(String name, Path input, TempDir temp, Optional<HashedFile> unused) {
        Interaction.Outcome outcome =
                talk(program(), PATIENCE * program().timeMillis(), name, input, Optional.empty(), temp);
        TestResult result = outcome.result();
        if (result.failed()) {
            String either =
                    outcome.silent() && task.checking().interactor().isPresent() ? "; so must the interactor" : "";
            throw new JuryException(failsOn(name, input) + ": " + result.message() + either + "\n"
                    + String.join("\n", result.details()));
        }
        Path dialogue = temp.write(".interaction", outcome.transcript().start());
        return new SolvedTest(
                name,
                input,
                temp.copyWithLf(DataFile.of(outcome.record()), true),
                null,
                result.cpuMillis(),
                dialogue,
                List.of());
    }

    /** Another jury's interactor may keep what it knows in the answer file. */
    @Override
    public SolvedTest adopt(String name, Path input, DataFile answer, TempDir temp) {
        return new SolvedTest(name, input, temp.copy(answer, ".ans"), null, 0, null, List.of());
    }

    @Override
    public TestResult judge(Program program, SolvedTest test, long timeMillis) {
        try (TempDir temp = new TempDir()) {
            return talk(program, timeMillis, test.name(), test.input(), Optional.of(test), temp)
                    .result();
        }
    }

    /** Without an answer, the program is the model. A checker may read the record of a dialogue that the interactor accepts. */
    private Interaction.Outcome talk(
            Program program, long timeMillis, String test, Path input, Optional<SolvedTest> answer, TempDir temp) {
        DataFile secret = DataFile.named("the test " + test, input);
        Optional<InteractorProgram> other =
                task.checking().interactor().map(found -> new InteractorProgram(task, found, input, answer, temp));
        Path words = temp.newFile(".out");
        IOFunction<RunSlot, Interaction.Outcome> talk = turn -> {
            try (OutputStream out = answer.isEmpty() ? TempDir.create(words) : OutputStream.nullOutputStream();
                    LiveRun solution = program.start(List.of(), timeMillis, Interaction.MOST_BYTES, turn)) {
                Interaction dialogue = new Interaction(solution, out);
                return dialogue.outcome(
                        other.isPresent()
                                ? dialogue.withProgram(other.get(), timeMillis, secret, turn)
                                : dialogue.withJava(new JavaInteractor(task), secret),
                        words);
            }
        };
        try {
            // A solution must not be started, and left waiting, while the setter's Java is busy with another.
            return other.isEmpty()
                    ? task.onFile(secret.name(), () -> RunSlot.take(talk))
                    : other.get().checked(Uncheck.apply(RunSlot::take, talk), secret, recordChecker());
        } catch (JuryException fault) {
            throw withInput(fault, test, input);
        }
    }

    @Override
    public Optional<DataFile> rightOutput(SolvedTest test) {
        return Optional.ofNullable(test.dialogue())
                .flatMap(file -> Transcript.solutionsSide(DataFile.of(file).text()))
                .map(said -> DataFile.of("the model's words", said.getBytes(UTF_8)));
    }

    @Override
    public Optional<Mismatch> judge(DataFile printed, SolvedTest test) {
        try (TempDir temp = new TempDir()) {
            CheckerProgram other = task.checking().interactor().orElse(null);
            return other == null
                    ? printed.read(
                            in -> new JavaInteractor(task).talk(test.inputFile(), in, OutputStream.nullOutputStream()))
                    : new InteractorProgram(task, other, test.input(), Optional.of(test), temp)
                            .hear(temp.copy(printed, ".out"), test.inputFile(), recordChecker());
        } catch (JuryException fault) {
            throw withInput(fault, test.name(), test.input());
        }
    }

    private Optional<Comparer> recordChecker() {
        return task.checking().checker().map(any -> comparer(0));
    }

    /** No file can show a dialogue wrong. */
    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        return Optional.empty();
    }

    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison) {
        throw new UsageException(task.id() + " is interactive, so no output can be checked by itself; use cairn judge");
    }

    @Override
    public boolean judgesByOutput() {
        return false;
    }
}
