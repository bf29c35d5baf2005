package cairn.problem.model;

import cairn.exec.ExitReason;
import cairn.exec.InteractiveRun;
import cairn.exec.RunResult;
import cairn.exec.RunSlot;
import cairn.problem.TestResult;
import cairn.problem.output.Mismatch;
import cairn.support.io.DataFile;
import cairn.support.work.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.commons.io.function.Uncheck;

/** One run of a solution against the interactor. The solution's own failure counts unless the interactor objected first. */
final class Interaction {
    /** How much either side may say. */
    static final long MOST_BYTES = 256L << 20;

    private static final long POLL_MILLIS = 10;

    /** An interactor that has slept this long, with all of a failed solution's words before it, has no objection to them. */
    private static final long SETTLED_MILLIS = 60;

    private static final long LAST_WORD_MILLIS = 3000;

    private final Transcript transcript = new Transcript();

    private final InteractiveRun solution;
    private final OutputStream words;

    /** Whatever the solution says also goes to {@code words}. */
    Interaction(InteractiveRun solution, OutputStream words) {
        this.solution = solution;
        this.words = words;
    }

    /**
     * How a dialogue went.
     *
     * @param record what stands as the test's answer if the model spoke: the interactor's record, or else the model's words
     * @param silent whether both sides waited for each other
     */
    record Outcome(TestResult result, Transcript transcript, Path record, boolean silent) {}

    Outcome outcome(Optional<Mismatch> objection, Path record) {
        if (objection.isPresent()) {
            solution.close();
        }
        RunResult run = solution.result();
        TestResult result =
                objection.isPresent() || run.finished() ? TestResult.of(run, objection) : TestResult.of(run);
        boolean silent = objection.isEmpty() && run.exitReason() == ExitReason.DEADLOCKED;
        return new Outcome(
                result.failed() ? result.withTranscript(transcript.end()) : result, transcript, record, silent);
    }

    Optional<Mismatch> withJava(JavaInteractor interactor, DataFile secret) {
        SolutionStreams end = new SolutionStreams(solution, transcript, words, MOST_BYTES);
        Optional<Mismatch> objection = interactor.talk(secret, end.heard(), end.said());
        return objection.filter(wrong -> !end.hasHeardAll() || solution.result().finished());
    }

    Optional<Mismatch> withProgram(InteractorProgram program, long timeMillis, RunSlot turn) throws IOException {
        try (InteractiveRun interactor = program.start(timeMillis, turn)) {
            solution.pauseClockWhile(() -> !interactor.endsWithin(0) && interactor.idleMillis() == 0);
            interactor.pauseClockWhile(() -> !solution.endsWithin(0));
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
            Optional<Mismatch> objection = program.verdict(interactor.result(), transcript);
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
    private Future<Boolean> pass(InteractiveRun from, Transcript.Side side, InteractiveRun to) {
        return Workers.inBackground(() -> Uncheck.get(() -> {
            byte[] buffer = new byte[1 << 13];
            for (int length = from.read(buffer); length >= 0; length = from.read(buffer)) {
                transcript.add(side, buffer, 0, length);
                words.write(buffer, 0, side == Transcript.Side.SOLUTION ? length : 0);
                to.send(buffer, 0, length);
            }
            if (side == Transcript.Side.INTERACTOR || from.result().finished()) {
                to.closeInput();
            }
            return true;
        }));
    }
}
