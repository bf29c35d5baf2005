package cairn.judge;

import cairn.api.Interactor;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Workers;
import cairn.plugin.ProblemParts;
import cairn.run.LiveRun;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.run.Turn;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/** One run of a solution against the interactor. The solution's own failure counts unless the interactor objected first. */
final class Dialogue {
    /** How much either side may say. */
    static final long MOST_BYTES = 256L << 20;

    private static final long POLL_MILLIS = 10;

    /** An interactor that has slept this long, with all of a failed solution's words before it, has no objection to them. */
    private static final long SETTLED_MILLIS = 60;

    private static final long LAST_WORD_MILLIS = 3000;

    final Transcript transcript = new Transcript();

    private final Jury<?> jury;
    private final LiveRun solution;
    private final OutputStream words;

    /** Whatever the solution says also goes to {@code words}. */
    private Dialogue(Jury<?> jury, LiveRun solution, OutputStream words) {
        this.jury = jury;
        this.solution = solution;
        this.words = words;
    }

    /**
     * How a dialogue went.
     *
     * @param record what stands as the test's answer if the model spoke: the interactor's record, or else the model's words
     */
    record Outcome(TestResult result, Transcript transcript, Path record) {}

    /** Without an answer, the program is the model. Throws {@link JuryException} if the interactor is at fault. */
    static Outcome of(
            Jury<?> jury,
            Program program,
            long timeMillis,
            DataFile secret,
            Path input,
            Optional<Path> answer,
            Scratch scratch)
            throws IOException {
        ProblemParts<?> parts = jury.posed().parts();
        Optional<InteractorProgram> other =
                parts.interactorProgram().map(found -> new InteractorProgram(jury, found, input, answer, scratch));
        Path words = scratch.newFile(".out");
        IOFunction<Turn, Outcome> talk = turn -> {
            try (OutputStream out = answer.isEmpty() ? Scratch.create(words) : OutputStream.nullOutputStream();
                    LiveRun solution = program.start(List.of(), timeMillis, MOST_BYTES, turn)) {
                Dialogue dialogue = new Dialogue(jury, solution, out);
                Optional<Objection> objection = other.isPresent()
                        ? dialogue.withProgram(other.get(), timeMillis, secret, turn)
                        : dialogue.withJava(parts.interactor().orElseThrow(), secret);
                return new Outcome(dialogue.result(objection), dialogue.transcript, words);
            }
        };
        // A solution must not be started, and left waiting, while the setter's Java is busy with another.
        Outcome outcome =
                other.isPresent() ? Turn.take(talk) : jury.posed().onFile(secret.name(), () -> Turn.take(talk));
        return other.isEmpty() || outcome.result.failed()
                ? outcome
                : other.get().checked(outcome, secret);
    }

    private TestResult result(Optional<Objection> objection) {
        if (objection.isPresent()) {
            solution.close();
        }
        RunResult run = solution.result();
        TestResult result = objection
                .map(wrong -> TestResult.rejected(run, wrong))
                .orElseGet(() -> run.finished() ? TestResult.of(run, Optional.empty()) : TestResult.of(run));
        return result.failed() ? result.after(transcript.end()) : result;
    }

    private Optional<Objection> withJava(Interactor interactor, DataFile secret) {
        JavaEnd end = new JavaEnd(solution, transcript, words, MOST_BYTES);
        Optional<Objection> objection =
                new JavaInteractor(jury.posed(), interactor).talk(secret, end.heard(), end.said());
        return objection.filter(wrong -> !end.hasHeardAll() || solution.result().finished());
    }

    private Optional<Objection> withProgram(InteractorProgram program, long timeMillis, DataFile secret, Turn turn)
            throws IOException {
        try (LiveRun interactor = program.start(timeMillis, turn)) {
            solution.waitsFor(() -> !interactor.endsWithin(0) && interactor.idleMillis() == 0);
            interactor.waitsFor(() -> !solution.endsWithin(0));
            Future<Boolean> asked = pass(solution, Transcript.Side.SOLUTION, interactor);
            Future<Boolean> answered = pass(interactor, Transcript.Side.INTERACTOR, solution);
            long sinceFailure = 0;
            while (!interactor.endsWithin(POLL_MILLIS)) {
                sinceFailure += hasFailed() ? POLL_MILLIS : 0;
                if (sinceFailure > LAST_WORD_MILLIS
                        || (sinceFailure > 0 && asked.isDone() && interactor.idleMillis() >= SETTLED_MILLIS)) {
                    return Optional.empty();
                }
            }
            if (!interactor.result().withinLimits() && hasFailed()) {
                return Optional.empty();
            }
            Optional<Objection> objection = program.objection(interactor.result(), secret, transcript);
            if (objection.isPresent()) {
                solution.close();
            }
            Workers.resultOf(asked);
            Workers.resultOf(answered);
            return objection;
        }
    }

    private boolean hasFailed() {
        return solution.endsWithin(0) && !solution.result().finished();
    }

    /** The interactor never hears the end of a solution that has failed, so whatever it objects to is what was said. */
    private Future<Boolean> pass(LiveRun from, Transcript.Side side, LiveRun to) {
        return Workers.inBackground(() -> Uncheck.get(() -> {
            byte[] buffer = new byte[1 << 13];
            for (int length = from.read(buffer); length >= 0; length = from.read(buffer)) {
                transcript.add(side, buffer, 0, length);
                words.write(buffer, 0, side == Transcript.Side.SOLUTION ? length : 0);
                to.send(buffer, 0, length);
            }
            if (side == Transcript.Side.INTERACTOR || from.result().finished()) {
                to.endInput();
            }
            return true;
        }));
    }
}
