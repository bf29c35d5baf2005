package cairn.problem.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.DataFile;
import cairn.io.HashedFile;
import cairn.io.Scratch;
import cairn.message.JuryException;
import cairn.message.UsageException;
import cairn.output.Comparison;
import cairn.output.Mismatch;
import cairn.problem.CheckerProgram;
import cairn.problem.OutputCheck;
import cairn.problem.PosedProblem;
import cairn.problem.TestResult;
import cairn.run.LiveRun;
import cairn.run.MachineTurn;
import cairn.run.Program;
import cairn.store.SolvedTest;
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
    DialogueAnswers(PosedProblem posed, Parts parts) {
        super(posed, parts);
    }

    @Override
    SolvedTest solve(String name, Path input, Scratch scratch, Optional<HashedFile> unused) {
        Dialogue.Outcome outcome =
                talk(program(), PATIENCE * program().timeMillis(), name, input, Optional.empty(), scratch);
        TestResult result = outcome.result();
        if (result.failed()) {
            String either =
                    outcome.silent() && posed.checking().interactor().isPresent() ? "; so must the interactor" : "";
            throw new JuryException(failsOn(name, input) + ": " + result.message() + either + "\n"
                    + String.join("\n", result.details()));
        }
        Path dialogue = scratch.write(".interaction", outcome.transcript().start());
        return new SolvedTest(
                name,
                input,
                scratch.copyWithLf(DataFile.of(outcome.record()), true),
                null,
                result.cpuMillis(),
                dialogue,
                List.of());
    }

    /** Another jury's interactor may keep what it knows in the answer file. */
    @Override
    public SolvedTest adopt(String name, Path input, DataFile answer, Scratch scratch) {
        return new SolvedTest(name, input, scratch.copy(answer, ".ans"), null, 0, null, List.of());
    }

    @Override
    public TestResult judge(Program program, SolvedTest test, long timeMillis) {
        try (Scratch scratch = new Scratch()) {
            return talk(program, timeMillis, test.name(), test.input(), Optional.of(test), scratch)
                    .result();
        }
    }

    /** Without an answer, the program is the model. A checker may read the record of a dialogue that the interactor accepts. */
    private Dialogue.Outcome talk(
            Program program, long timeMillis, String test, Path input, Optional<SolvedTest> answer, Scratch scratch) {
        DataFile secret = DataFile.named("the test " + test, input);
        Optional<InteractorProgram> other =
                posed.checking().interactor().map(found -> new InteractorProgram(posed, found, input, answer, scratch));
        Path words = scratch.newFile(".out");
        IOFunction<MachineTurn, Dialogue.Outcome> talk = turn -> {
            try (OutputStream out = answer.isEmpty() ? Scratch.create(words) : OutputStream.nullOutputStream();
                    LiveRun solution = program.start(List.of(), timeMillis, Dialogue.MOST_BYTES, turn)) {
                Dialogue dialogue = new Dialogue(solution, out);
                return dialogue.outcome(
                        other.isPresent()
                                ? dialogue.withProgram(other.get(), timeMillis, secret, turn)
                                : dialogue.withJava(new JavaInteractor(posed), secret),
                        words);
            }
        };
        try {
            // A solution must not be started, and left waiting, while the setter's Java is busy with another.
            return other.isEmpty()
                    ? posed.onFile(secret.name(), () -> MachineTurn.take(talk))
                    : other.get().checked(Uncheck.apply(MachineTurn::take, talk), secret, recordChecker());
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
        try (Scratch scratch = new Scratch()) {
            CheckerProgram other = posed.checking().interactor().orElse(null);
            return other == null
                    ? printed.read(
                            in -> new JavaInteractor(posed).talk(test.inputFile(), in, OutputStream.nullOutputStream()))
                    : new InteractorProgram(posed, other, test.input(), Optional.of(test), scratch)
                            .hear(scratch.copy(printed, ".out"), test.inputFile(), recordChecker());
        } catch (JuryException fault) {
            throw withInput(fault, test.name(), test.input());
        }
    }

    private Optional<Comparer> recordChecker() {
        return posed.checking().checker().map(any -> comparer(0));
    }

    /** No file can show a dialogue wrong. */
    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        return Optional.empty();
    }

    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison) {
        throw new UsageException(
                posed.id() + " is interactive, so no output can be checked by itself; use cairn judge");
    }

    @Override
    public boolean judgesByOutput() {
        return false;
    }
}
