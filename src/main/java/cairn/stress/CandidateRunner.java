package cairn.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.FastRunner;
import cairn.exec.Program;
import cairn.input.CaseValues;
import cairn.problem.Solver;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.work.Deadline;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Judges a program on generated inputs. It uses a fork server where it can, and confirms each failure by an ordinary run. */
public final class CandidateRunner implements AutoCloseable {
    /** No correct program takes long on an input this short, so a hang shows within a fraction of the time limit. */
    private static final int SHORT_INPUT_BYTES = 20_000;

    private static final int SHORT_TIME_DIVISOR = 8;

    /** A file of more values and characters than this gets an ordinary run. */
    private static final int MAX_FAST_WEIGHT = 50_000;

    /** An input that a validator refuses counts as passed. */
    private static final TestResult INVALID = TestResult.unmeasured(Verdict.AC, 0);

    /** A program's result on an input, and the jury's answer if that was computed in memory. */
    record Outcome(TestResult result, Optional<byte[]> answer) {}

    final Task task;
    final Program program;
    private final Solver.Fast solver;
    private final FastRunner fast;
    private final AtomicLong passes = new AtomicLong();
    private final AtomicLong falseAlarms = new AtomicLong();

    public CandidateRunner(Task task, Program program) {
        this.task = task;
        this.program = program;
        this.solver = task.solver().fast();
        this.fast = FastRunner.of(program);
    }

    /** The number of values and characters in a file. */
    public static long weight(List<CaseValues> file) {
        return file.stream().mapToLong(CaseValues::weight).sum();
    }

    Outcome run(List<CaseValues> file) {
        if (weight(file) > MAX_FAST_WEIGHT || !fast.isAvailable()) {
            return new Outcome(judge(file, false), Optional.empty());
        }
        byte[] input = task.requireFormat().text(file).getBytes(UTF_8);
        Optional<byte[]> answer = solver.answer(input);
        Optional<FastRunner.Result> run = answer.flatMap(any -> fast.run(input, timeLimit(input.length, true)));
        if (run.isPresent() && passes(input, answer.orElseThrow(), run.get())) {
            passes.incrementAndGet();
            long millis = run.get().cpuMicros() / 1000;
            return new Outcome(new TestResult(Verdict.AC, 0, millis, null, "", List.of(), null), answer);
        }
        TestResult result = judge(file, false);
        boolean falseAlarm = run.isPresent() && !result.equals(INVALID) && !result.failed();
        if (falseAlarm && falseAlarms.incrementAndGet() > 2 + passes.get() / 10) {
            fast.disable();
        }
        return new Outcome(result, answer);
    }

    private boolean passes(byte[] input, byte[] answer, FastRunner.Result run) {
        try {
            return run.finished()
                    && (Arrays.equals(answer, run.output())
                            || task.requireChecker().accepts(input, answer, run.output()));
        } catch (JuryException reportedByTheOrdinaryRun) {
            return false;
        }
    }

    private long timeLimit(long inputBytes, boolean shortened) {
        return program.timeMillis() / (shortened && inputBytes < SHORT_INPUT_BYTES ? SHORT_TIME_DIVISOR : 1);
    }

    /** Judges an ordinary run. If {@code shortened}, a short input gets only a fraction of the time limit. */
    private TestResult judge(List<CaseValues> file, boolean shortened) {
        try (TempDir temp = new TempDir()) {
            SolvedTest test = task.solveGenerated(file, temp).orElse(null);
            long bytes = test == null ? 0 : test.input().toFile().length();
            return test == null ? INVALID : task.type().judge(program, test, timeLimit(bytes, shortened));
        }
    }

    /** Shrinks a counterexample within a budget. A TLE is first shrunk under a shortened time limit, in half of that budget. */
    public Counterexample shrink(Counterexample found, long budgetMillis) {
        if (found.result().verdict() != Verdict.TLE) {
            return shrink(found, file -> run(file).result, budgetMillis);
        }
        Counterexample unconfirmed = shrink(found, file -> judge(file, true), budgetMillis / 2);
        TestResult result = judge(unconfirmed.cases(), false);
        return result.failed()
                ? new Counterexample(unconfirmed.cases(), result, unconfirmed.minimal())
                : shrink(found, file -> judge(file, false), budgetMillis / 2);
    }

    private Counterexample shrink(Counterexample found, Function<List<CaseValues>, TestResult> judge, long millis) {
        Deadline deadline = Deadline.in(millis);
        return new Shrinker(task, judge, found, weight -> !deadline.hasPassed()).shrink();
    }

    @Override
    public void close() {
        solver.close();
        fast.close();
    }
}
