package cairn.formats.write;

import static java.util.Objects.requireNonNull;

import cairn.formats.file.ZipWriter;
import cairn.judge.SolutionResult;
import cairn.problem.Checking;
import cairn.problem.Extras.Credit;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.statement.StatementSource;
import cairn.suite.Suite;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Everything that goes into one problem's package, in any format.
 *
 * @param limits the time and memory limits to package, which may differ from the profile's
 * @param results the results of the problem's own solutions under those limits
 */
public record PackageContents(
        Suite suite,

        List<Statement> statements,
        ResourceLimits limits,
        PackageOptions options,
        List<SolutionResult> results,
        Carried carried,
        Map<String, String> stemsByName) {

    public Task task() {
        return suite.task();
    }

    public String id() {
        return task().id();
    }

    public String title() {
        return statements.get(0).title();
    }

    public long timeMillis() {
        return limits.timeMillis();
    }

    public long memoryMib() {
        return limits.memoryMib();
    }

    /** The picture files of all the statements, keyed by their names in a package. */
    public Map<String, Path> pictures() {
        Map<String, Path> pictures = new TreeMap<>();
        statements.forEach(statement -> pictures.putAll(statement.pictures()));
        return pictures;
    }

    public Optional<StatementSource> editorial() {
        return StatementSource.editorial(task());
    }

    public Checking checking() {
        return task().checking();
    }

    public boolean isInteractive() {
        return checking().isInteractive();
    }

    public boolean isScored() {
        return !options.passFail() && task().scoring().hasPoints();
    }

    /** The name of a test's files in the suite's folder, without the extension, as in {@code 03-all-ones}. */
    public String stem(BuiltTest test) {
        return requireNonNull(stemsByName.get(test.name()));
    }

    /** Stores each test once, as {@code STEM.in} and {@code STEM.out}. */
    public void storeTests(ZipWriter folder) {
        suite.byStem().forEach((stem, test) -> folder.addTest(stem, test, ".out"));
    }

    /** An output limit that leaves room for twice the longest answer. */
    public long outputMib() {
        LongStream sizes =
                suite.tests().stream().mapToLong(test -> test.output().bytes());
        return 2 * ((sizes.max().orElse(0) >> 20) + 1);
    }

    /** A credit of the problem. The user's options win over what the problem says. */
    public Optional<String> credit(Credit kind) {
        return Optional.ofNullable(options.credits().get(kind))
                .or(() -> task().extras().credit(kind));
    }

    /** The source contest and the other credits, on one line. */
    public String creditLine() {
        return Stream.of(
                        credit(Credit.SOURCE),
                        credit(Credit.AUTHOR).map(name -> "author: " + name),
                        credit(Credit.RIGHTS_OWNER).map(name -> "rights: " + name),
                        credit(Credit.LICENSE).map(name -> "licence: " + name))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; "));
    }

    /** The time and memory limits, for the user to type into a judge's site. */
    public String limitsText() {
        return Phrases.seconds(timeMillis()) + " s and " + memoryMib() + " MiB";
    }

    public Optional<SolutionResult> resultOf(Solution solution) {
        return results.stream()
                .filter(result -> result.solution().equals(solution))
                .findFirst();
    }
}
