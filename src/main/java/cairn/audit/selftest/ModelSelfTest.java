package cairn.audit.selftest;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.Program;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import java.util.List;
import java.util.stream.IntStream;

/** Whether the model gives the same answers again, and whether those tell the tests apart. */
final class ModelSelfTest {
    private static final int TESTS_AGAIN = 4;

    /** A test that takes longer is not solved again, unless all do. */
    private static final long QUICK_MILLIS = 200;

    /** Among fewer tests, equal answers may be chance. */
    private static final int FEWEST_ALIKE = 5;

    private ModelSelfTest() {}

    static void run(Suite suite, SelfTests trials) {
        suite.task().answeringModel().ifPresent(model -> solveAgain(suite, model, trials));
        List<HashedFile> outputs = suite.tests().stream()
                .map(BuiltTest::output)
                .filter(any -> suite.task().checker().isPresent())
                .toList();
        if (!outputs.isEmpty()
                && outputs.stream()
                        .allMatch(output ->
                                output.bytes() < 1 << 10 && output.text().isBlank())) {
            trials.findings()
                    .add(Diagnostic.error(
                            "model",
                            "",
                            "the model prints nothing on any test, so a program that does nothing is accepted"));
        } else if (outputs.size() >= FEWEST_ALIKE
                && outputs.stream().map(HashedFile::sha256).distinct().count() == 1) {
            String answer = DataFile.of(outputs.get(0).path())
                    .read(in -> CorruptedOutputs.shown(new String(in.readNBytes(200), UTF_8)));
            trials.findings()
                    .add(Diagnostic.warning(
                            "model",
                            "",
                            "every test has the same answer, " + answer
                                    + ", so a program that only prints that is accepted"));
        }
    }

    /** The tests are spread from the smallest to the largest of the quick ones. */
    private static void solveAgain(Suite suite, Solution model, SelfTests trials) {
        Task task = suite.task();
        List<SolvedTest> quick = suite.solved().stream()
                .filter(test -> test.cpuMillis() <= QUICK_MILLIS)
                .toList();
        List<SolvedTest> tests = quick.isEmpty()
                ? suite.solved().subList(0, 1)
                : IntStream.range(0, TESTS_AGAIN)
                        .mapToObj(i -> quick.get(i * (quick.size() - 1) / (TESTS_AGAIN - 1)))
                        .distinct()
                        .toList();
        Program program = task.programs().model(model, task.runSettings());
        List<TestResult> results =
                suite.task().workers().map(tests, test -> task.type().judge(program, test, program.timeMillis()));
        trials.tried().add("the model twice on " + Phrases.count(tests.size(), "test"));
        IntStream.range(0, tests.size())
                .filter(i -> results.get(i).failed() && results.get(i).verdict() != Verdict.TLE)
                .limit(1)
                .forEach(i -> {
                    SolvedTest test = tests.get(i);
                    trials.findings()
                            .add(
                                    Diagnostic.fatal(
                                            "model",
                                            "",
                                            "the model " + program.name()
                                                    + " is not repeatable: its answers differ when " + test.name()
                                                    + " is solved twice ("
                                                    + results.get(i).message() + "); the input is saved as "
                                                    + task.saveFailure(test.name(), test.input())
                                                    + ". Look for a variable without a value, the clock or an unseeded random source; if it reads a file that has changed, build with --force"));
                });
    }
}
