package cairn.audit.selftest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.exec.Program;
import cairn.judge.Judge;
import cairn.judge.SolutionResult;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Checks that the model's answers are repeatable, differ between tests, and agree with the other accepted solutions. */
final class ModelSelfTest {
    private static final int TESTS_SOLVED_TWICE = 4;

    /** A test that takes longer is not solved again, unless all do. */
    private static final long QUICK_MILLIS = 200;

    /** Among fewer tests, equal answers may be a coincidence. */
    private static final int MIN_EQUAL_ANSWERS = 5;

    private ModelSelfTest() {}

    static void run(Suite suite, SelfTests log) {
        suite.task().answeringModel().ifPresent(model -> solveAgain(suite, model, log));
        List<HashedFile> answers = suite.tests().stream().map(BuiltTest::output).toList();
        if (answers.isEmpty() || suite.task().checker().isEmpty()) {
            return;
        }
        if (answers.stream()
                .allMatch(answer -> answer.bytes() < 1 << 10
                        && DataFile.of(answer.path()).rawText().isBlank())) {
            log.error("model", "", "the model prints nothing on any test, so a program that does nothing is accepted");
        } else if (answers.size() >= MIN_EQUAL_ANSWERS
                && answers.stream().map(HashedFile::sha256).distinct().count() == 1) {
            String start = DataFile.of(answers.get(0).path()).read(in -> new String(in.readNBytes(200), UTF_8));
            String message = "every test has the same answer, " + Corruption.quote(start);
            log.warn("model", "", message + ", so a program that only prints that is accepted");
        }
    }

    /** Runs the model again on a few quick tests, spread from the smallest to the largest. */
    private static void solveAgain(Suite suite, Solution model, SelfTests log) {
        Task task = suite.task();
        List<SolvedTest> quick = suite.solved().stream()
                .filter(test -> test.cpuMillis() <= QUICK_MILLIS)
                .toList();
        List<SolvedTest> choices = quick.isEmpty() ? suite.solved().subList(0, 1) : quick;
        List<SolvedTest> tests = IntStream.range(0, TESTS_SOLVED_TWICE)
                .mapToObj(i -> choices.get(i * (choices.size() - 1) / (TESTS_SOLVED_TWICE - 1)))
                .distinct()
                .toList();
        Program program = task.programs().model(model, task.runSettings());
        List<TestResult> results =
                task.workers().map(tests, test -> task.type().judge(program, test, program.timeMillis()));
        log.performed("the model twice on " + Phrases.count(tests.size(), "test"));
        for (int i = 0; i < tests.size(); i++) {
            if (results.get(i).failed() && results.get(i).verdict() != Verdict.TLE) {
                SolvedTest test = tests.get(i);
                String message = "the model " + program.name() + " is not repeatable: its answers differ when "
                        + test.name() + " is solved twice (" + results.get(i).message() + "); the input is saved as "
                        + task.saveFailure(test.name(), test.input())
                        + ". Look for an uninitialized variable, the clock or an unseeded random source; if it reads a file that has changed, build with --force";
                log.fatal("model", test.name(), message);
                return;
            }
        }
    }

    /** Compares the model's time with the limit, and its answers with those of the other accepted solutions. */
    static void crossCheck(Suite suite, Solution model, SelfTests log) {
        Task task = suite.task();
        long limit = task.runSettings().timeMillis(model.source().language());
        suite.solved().stream()
                .filter(test -> test.cpuMillis() > limit)
                .max(Comparator.comparingLong(SolvedTest::cpuMillis))
                .ifPresent(test -> log.warn(
                        "model",
                        test.name(),
                        "the model takes " + Phrases.seconds(test.cpuMillis()) + " s on " + test.name()
                                + ", over its limit of " + Phrases.seconds(limit) + " s"));
        boolean isImported = task.tests().areImported();
        Judge judge = suite.judge(task.runSettings());
        for (SolutionResult other : judge.checkOwn(each -> each.isAccepted() && (isImported || !each.equals(model)))) {
            String path = other.solution().path();
            if (other.verdict() == Verdict.WA && isImported) {
                log.error("solution", path, "an accepted solution disagrees with the answer files: " + other.summary());
            } else if (other.verdict() == Verdict.WA) {
                String test = requireNonNull(other.failedTest());
                Path saved = task.saveFailure(
                        test, requireNonNull(suite.byStem().get(test)).input().path());
                String message =
                        "the accepted solutions disagree: " + other.summary() + "; the input is saved as " + saved;
                String advice = ". If the answers are reals, put tolerance(1e-6) into setUp";
                log.fatal("solution", path, message + (task.checking().isExact() && expectsReal(other) ? advice : ""));
            } else if (!other.passed()) {
                log.warn("solution", path, other.summary());
            }
        }
    }

    /** True if the line of the answer that a solution got wrong contains a real number. */
    private static boolean expectsReal(SolutionResult result) {
        return result.failure().map(TestResult::mismatch).stream()
                .flatMap(wrong -> wrong.expected().stream())
                .anyMatch(line -> line.matches(".*[0-9][.][0-9].*"));
    }
}
