package cairn.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.FastRunResult;
import cairn.exec.FastRunner;
import cairn.exec.Program;
import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.Solver;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.work.Deadline;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Tries a program on files that nobody keeps: the quick way where that serves, with an ordinary run to confirm each failure. */
public final class CandidateRunner implements AutoCloseable {
    /** An input this short takes no honest program long, so a hang on it shows in a fraction of the time limit. */
    private static final int SHORT_INPUT = 20_000;

    /** Drawn files of more values and letters than this are too long for the quick way. */
    private static final int QUICK_WEIGHT = 50_000;

    private static final int HASTE = 8;

    /** An input that is not valid after all counts as passed. */
    private static final TestResult INVALID = TestResult.unmeasured(Verdict.AC, 0);

    /** How a program did on a file, and the answer if the quick way gave one. */
    record Outcome(TestResult result, Optional<byte[]> answer) {}

    final Task task;
    final Program program;
    private final CaseFormat<?> cases;
    private final Solver.Fast answers;
    private final FastRunner quick;
    private final AtomicLong passes = new AtomicLong();
    private final AtomicLong falseAlarms = new AtomicLong();

    public CandidateRunner(Task task, Program program) {
        this.task = task;
        this.program = program;
        this.cases = task.requireFormat();
        this.answers = task.solver().fast();
        this.quick = FastRunner.of(program);
    }

    static long weight(List<CaseValues> file) {
        return file.stream().mapToLong(CaseValues::weight).sum();
    }

    Outcome run(List<CaseValues> file) {
        if (weight(file) > QUICK_WEIGHT || !quick.isAvailable()) {
            return new Outcome(plainly(file, 1), Optional.empty());
        }
        byte[] input = cases.text(file).getBytes(UTF_8);
        Optional<byte[]> answer = answers.answer(input);
        Optional<FastRunResult> run = answer.flatMap(
                any -> quick.run(input, program.timeMillis() / (input.length < SHORT_INPUT ? HASTE : 1)));
        if (run.isPresent() && passes(input, answer.orElseThrow(), run.get())) {
            passes.incrementAndGet();
            return new Outcome(
                    new TestResult(Verdict.AC, 0, run.get().cpuMicros() / 1000, null, "", List.of(), null), answer);
        }
        TestResult result = plainly(file, 1);
        if (run.isPresent()
                && !result.equals(INVALID)
                && !result.failed()
                && falseAlarms.incrementAndGet() > 2 + passes.get() / 10) {
            quick.disable();
        }
        return new Outcome(result, answer);
    }

    private boolean passes(byte[] input, byte[] answer, FastRunResult run) {
        try {
            return run.finished()
                    && (Arrays.equals(answer, run.output())
                            || task.requireChecker().accepts(input, answer, run.output()));
        } catch (JuryException toldByTheOrdinaryRun) {
            return false;
        }
    }

    private TestResult plainly(List<CaseValues> file, int haste) {
        try (TempDir temp = new TempDir()) {
            return task.solve(file, temp)
                    .map(test -> task.type()
                            .judge(
                                    program,
                                    test,
                                    program.timeMillis()
                                            / (test.input().toFile().length() < SHORT_INPUT ? haste : 1)))
                    .orElse(INVALID);
        }
    }

    /** Shrinks for up to the budget, or for half of it if each failure is a wait for the time limit. */
    public Counterexample shrink(Counterexample found, long budgetMillis) {
        if (found.outcome().verdict() != Verdict.TLE) {
            return shrink(found, file -> run(file).result, Deadline.in(budgetMillis));
        }
        Counterexample hasty = shrink(found, file -> plainly(file, HASTE), Deadline.in(budgetMillis / 2));
        TestResult confirmed = plainly(hasty.cases(), 1);
        return confirmed.failed()
                ? new Counterexample(hasty.cases(), confirmed, hasty.settled())
                : shrink(found, file -> plainly(file, 1), Deadline.in(budgetMillis / 2));
    }

    private Counterexample shrink(
            Counterexample found, Function<List<CaseValues>, TestResult> target, Deadline deadline) {
        return Shrinker.shrink(task, target, found, numbers -> !deadline.hasPassed());
    }

    @Override
    public void close() {
        answers.close();
        quick.close();
    }
}
