package cairn.problem.program;

import cairn.exec.Arguments;
import cairn.exec.InteractiveRun;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.RunSlot;
import cairn.problem.CheckerProtocol.Call;
import cairn.problem.CheckerRun;
import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.commons.io.function.Uncheck;

/**
 * Runs the setter's interactor program on one test, relays data between it and a solution, and returns its verdict.
 *
 * @param call its output is the file that the interactor may write for the checker, which testlib calls TOUT
 */
record InteractorRunner(Task task, JuryProgram source, Program program, SolvedTest test, Call call) {
    /** An interactor may use this fraction of a checker's time, and twice the solution's time on top. */
    private static final int TIME_DIVISOR = 6;

    private static final long POLL_MILLIS = 10;

    /** An interactor that idles this long, after receiving all of a failed solution's output, does not reject that. */
    private static final long IDLE_MILLIS = 60;

    /** After a solution has failed, the interactor has this long to reject its output. */
    private static final long GRACE_MILLIS = 3000;

    /** Returns empty if the interactor is Java. The program gets copies of the test's files, so that it cannot change them. */
    static Optional<InteractorRunner> of(Task task, SolvedTest test, boolean isModel, TempDir temp) {
        return task.checking().interactorProgram().map(interactor -> {
            Program program = task.programs().compiled("the interactor", interactor);

            Path input = temp.copy(test.inputFile(), ".in");
            Path answer = temp.copy(DataFile.of(test.answer()), ".ans");
            // The model has no answer yet, so its TOUT is written to the answer file.
            Path tout = isModel ? test.answer() : temp.write(".tout", out -> {});
            Call call = new Call(
                    input, tout, answer, temp.newFolder(), task.scoring().pointsOf(test));
            return new InteractorRunner(task, interactor, program, test, call);
        });
    }

    /** Connects the interactor to a running solution, and returns why it rejects the solution, which is then stopped. */
    Optional<Mismatch> interact(InteractiveRun solution, Transcript transcript, long solutionMillis, RunSlot slot)
            throws IOException {
        long millis = program.timeMillis() / TIME_DIVISOR + 2 * solutionMillis;
        try (InteractiveRun interactor = program.start(arguments(), millis, InteractiveType.MAX_BYTES, slot)) {
            solution.pauseClockWhile(() -> !interactor.endsWithin(0) && interactor.idleMillis() == 0);
            interactor.pauseClockWhile(() -> !solution.endsWithin(0));
            Future<Boolean> queries = pipe(solution, interactor, Transcript.Side.SOLUTION, transcript);
            Future<Boolean> replies = pipe(interactor, solution, Transcript.Side.INTERACTOR, transcript);
            long sinceFailure = 0;
            while (!interactor.endsWithin(POLL_MILLIS)) {
                sinceFailure += hasFailed(solution) ? POLL_MILLIS : 0;
                if (sinceFailure > GRACE_MILLIS
                        || (sinceFailure > 0 && queries.isDone() && interactor.idleMillis() >= IDLE_MILLIS)) {
                    return Optional.empty();
                }
            }
            if (!interactor.result().withinLimits() && hasFailed(solution)) {
                return Optional.empty();
            }
            Optional<Mismatch> rejection = verdict(interactor.result());
            rejection.ifPresent(any -> solution.close());
            Workers.resultOf(queries);
            Workers.resultOf(replies);
            return rejection;
        } catch (JuryException fault) {
            throw fault.withSuffix("\n" + String.join("\n", transcript.end()));
        }
    }

    private static boolean hasFailed(InteractiveRun solution) {
        return solution.endsWithin(0) && !solution.result().finished();
    }

    /** Copies one side's output to the other. A failed solution does not close the interactor's input, as the early end would count as a wrong answer. */
    private static Future<Boolean> pipe(
            InteractiveRun from, InteractiveRun to, Transcript.Side side, Transcript transcript) {
        return Workers.inBackground(() -> Uncheck.get(() -> {
            byte[] buffer = new byte[1 << 13];
            for (int length = from.read(buffer); length >= 0; length = from.read(buffer)) {
                transcript.add(side, buffer, 0, length);
                to.send(buffer, 0, length);
            }
            if (side == Transcript.Side.INTERACTOR || from.result().finished()) {
                to.closeInput();
            }
            return true;
        }));
    }

    private Optional<Mismatch> verdict(RunResult run) {
        return new CheckerRun("the interactor", source, test.inputFile().name(), run, call).mismatch();
    }

    private Arguments arguments() {
        List<String> words = source.protocol().arguments(call, source.arguments());
        return new Arguments(words, List.of(call.input(), call.answer()), List.of(call.output(), call.feedback()));
    }

    /** Lets the interactor read a file in place of a solution's output, and then runs any checker. */
    Optional<Mismatch> judge(Path output) {
        long millis = program.timeMillis() / TIME_DIVISOR;
        Path replies = output.resolveSibling("replies");
        RunResult run = Uncheck.get(() -> program.run(arguments(), output, replies, millis, InteractiveType.MAX_BYTES));
        return verdict(run).or(this::checkTout);
    }

    /** Runs the problem's checker, if it has one, on the TOUT file of an interactor that has accepted. */
    Optional<Mismatch> checkTout() {
        return task.checking()
                .checker()
                .flatMap(any -> new AnswerFileChecker(task, true)
                        .compare(test.inputFile(), DataFile.of(test.answer()), DataFile.of(call.output()), 0));
    }
}
