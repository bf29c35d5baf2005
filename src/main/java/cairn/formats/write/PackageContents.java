package cairn.formats.write;

import cairn.api.Limits;
import cairn.formats.file.ZipWriter;
import cairn.judge.SolutionResult;
import cairn.problem.Checking;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.statement.StatementSource;
import cairn.suite.Suite;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that goes into a package.
 *
 * @param subtasks none if the package has no points
 * @param resources the time and memory to package, which may differ from the profile's
 * @param changes which of them the user chose
 * @param results how the problem's own solutions do under those
 */
record PackageContents(
        Suite suite,
        List<TestGroup> subtasks,
        List<Statement> statements,
        ResourceLimits resources,
        ResourceLimits.Overrides changes,
        Credits credits,
        List<SolutionResult> results) {
    Task task() {
        return suite.task();
    }

    String id() {
        return task().id();
    }

    Limits limits() {
        return task().limits();
    }

    /** The statement that gives the problem its title. */
    Statement statement() {
        return statements.get(0);
    }

    /** The files of the statements' pictures, by their names in a package. */
    Map<String, Path> pictures() {
        Map<String, Path> pictures = new TreeMap<>();
        statements.forEach(statement -> pictures.putAll(statement.pictures()));
        return pictures;
    }

    Optional<StatementSource> editorial() {
        return StatementSource.editorial(task());
    }

    Checking checking() {
        return task().checking();
    }

    boolean isInteractive() {
        return task().checking().isInteractive();
    }

    boolean isScored() {
        return !subtasks.isEmpty();
    }

    /** The subtasks or, with none, all tests as one group of 100 points. */
    List<TestGroup> groups() {
        List<Integer> all = IntStream.range(0, suite.tests().size()).boxed().toList();
        return isScored() ? subtasks : List.of(TestGroup.after(List.of(), "all", "all", 100, all));
    }

    int points() {
        return groups().stream().mapToInt(TestGroup::points).sum();
    }

    /** The tests of group after group, for a judge without dependencies: a test may come several times. */
    List<BuiltTest> copiedTests() {
        return tests(TestGroup::tests);
    }

    /** The same for a judge with dependencies. */
    List<BuiltTest> ownTests() {
        return tests(TestGroup::ownTests);
    }

    private List<BuiltTest> tests(Function<TestGroup, List<Integer>> listed) {
        return groups().stream()
                .map(listed)
                .flatMap(List::stream)
                .map(suite.tests()::get)
                .toList();
    }

    BuiltTest test(int index) {
        return suite.tests().get(index);
    }

    /** What the validators are to get for a group's tests. */
    List<String> validatorArguments(TestGroup group) {
        String last = test(group.tests().get(group.tests().size() - 1)).name();
        List<String> usual = task().inputRules().programs().stream()
                .findFirst()
                .map(validator -> validator.program().arguments())
                .orElse(List.of());
        if (!isScored()) {
            return usual;
        }
        return task().tests()
                .validatorArguments(last)
                .orElse(task().inputRules().trustsFormat() ? List.of("--group", group.subtask()) : usual);
    }

    /** Stores each test once, as {@code STEM.in} and {@code STEM.out}, and returns the stems in order. */
    List<String> storeTests(ZipWriter folder) throws IOException {
        for (Map.Entry<String, BuiltTest> test : suite.byStem().entrySet()) {
            folder.add(test.getKey() + ".in", test.getValue().input());
            folder.add(test.getKey() + ".out", test.getValue().output());
        }
        return List.copyOf(suite.byStem().keySet());
    }

    /** Room for twice the longest answer. */
    long outputMib() {
        return 2
                * (suite.tests().stream()
                                .mapToLong(test -> test.output().bytes() >> 20)
                                .max()
                                .orElse(0)
                        + 1);
    }

    /** The source contest and the user's credits, on one line. */
    String creditLine() {
        return Stream.of(
                        task().statements().source(),
                        credits.author().map(name -> "author: " + name),
                        credits.rightsOwner().map(name -> "rights: " + name),
                        credits.license().map(name -> "licence: " + name))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; "));
    }

    /** The limits, for the user to type in. */
    String resourcesText() {
        return Phrases.seconds(resources.timeMillis()) + " s and " + resources.memoryMib() + " MiB";
    }

    Optional<SolutionResult> resultOf(Solution solution) {
        return results.stream()
                .filter(result -> result.solution().equals(solution))
                .findFirst();
    }
}
