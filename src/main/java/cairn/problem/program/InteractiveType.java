package cairn.problem.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.Arguments;
import cairn.exec.ExitReason;
import cairn.exec.InteractiveRun;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.exec.RunSlot;
import cairn.problem.Checker;
import cairn.problem.CheckerProtocol.Call;
import cairn.problem.CheckerRun;
import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.TaskType;
import cairn.problem.TestResult;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.work.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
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

    /**
     * Runs the setter's interactor program on one test, relays data between it and a solution, and returns its verdict.
     *
     * @param call its output is the file that the interactor may write for the checker, which testlib calls TOUT
     */
    private record InteractorRunner(Task task, JuryProgram source, Program program, SolvedTest test, Call call) {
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
            try (InteractiveRun interactor = program.start(arguments(), millis, MAX_BYTES, slot)) {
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
            List<String> words = source.protocol()
                    .arguments(
                            call,
                            Lists.concat(source.arguments(), task.scoring().checkerFlagsOf(test)));
            return new Arguments(words, List.of(call.input(), call.answer()), List.of(call.output(), call.feedback()));
        }

        /** Lets the interactor read a file in place of a solution's output, and then runs any checker. */
        Optional<Mismatch> judge(Path output) {
            long millis = program.timeMillis() / TIME_DIVISOR;
            Path replies = output.resolveSibling("replies");
            RunResult run = Uncheck.get(() -> program.run(arguments(), output, replies, millis, MAX_BYTES));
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
}
