package cairn.formats.write;

import static cairn.Fixtures.needs;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.api.Aggregation;
import cairn.cli.Cairn;
import cairn.formats.Formats;
import cairn.formats.Packager;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.problem.scoring.RandomProblem;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Random scored problems are written in every format and read again. Each keeps its points, or a warning says where not. */
class ScoringRoundTripTest {
    private static final Pattern CASE = Pattern.compile(
            "cannot score this problem exactly: with (.*), a solution gets ([0-9.]+) points? there, and ([0-9.]+) in cairn");
    private static final Pattern CLAUSE =
            Pattern.compile("(every (?:other )?test|t\\d(?:, t\\d)*) (?:earning )?(\\d+)%");

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.rangeClosed(Integer.getInteger("from", 1), Integer.getInteger("seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyOutcomeKeepsItsPointsOrAWarningNamesOneThatDoesNot(int seed) throws IOException {
        needs("cc");
        RandomProblem problem = RandomProblem.of(seed);
        Task task = Fixtures.folder(problem.writeTo(folder.resolve("p" + seed)));
        assertSamePoints(problem, task, "the spec");
        Suite suite = Fixtures.build(task, 1);
        assertAll(Formats.names().stream()
                .filter(name -> !name.equals("domjudge") && !name.equals("zip"))
                .map(format -> () -> {
                    Packager.Written written = Packages.write(format, suite, folder.resolve(format));
                    Task read = Fixtures.folder(Path.of(written.file()));
                    Matcher named = CASE.matcher(String.join("\n", written.warnings()));
                    if (named.find()) {
                        assertCaseIsReal(problem, read, named, format);
                    } else {
                        assertSamePoints(problem, read, format);
                    }
                }));
    }

    @ParameterizedTest
    @CsvSource({"6, hydro", "5, polygon", "1, kattis"})
    void programsGetTheSamePointsFromAPackageAndFromTheFolderThatItIsImportedAs(int seed, String format)
            throws IOException {
        needs("cc");
        RandomProblem problem = RandomProblem.of(seed);
        Path source = problem.writeTo(folder.resolve("p" + seed));
        Suite suite = Fixtures.build(Fixtures.folder(source), 1);
        Path file =
                Path.of(Packages.write(format, suite, folder.resolve(format)).file());
        Cairn.run("import", file, "-o", folder.resolve("imported")).exits(0);
        double[] shares = new double[problem.tests()];
        Arrays.fill(shares, 1);
        shares[1] = problem.isPartial() ? 0.5 : 0;
        Path solution = Fixtures.write(folder.resolve("s.c"), RandomProblem.solution(shares));
        assertClose(problem.earned(shares), judged(source, solution), "the spec");
        BigDecimal packaged = judged(file, solution);
        assertClose(new ReadTree(Fixtures.folder(file)).earned(shares), packaged, format);
        assertClose(packaged, judged(folder.resolve("imported"), solution), "the imported folder");
    }

    private static BigDecimal judged(Path problem, Path solution) {
        return Cairn.run("judge", problem, solution, "--json")
                .exits(1)
                .json()
                .getAsJsonArray("solutions")
                .get(0)
                .getAsJsonObject()
                .get("points")
                .getAsBigDecimal();
    }

    private static void assertSamePoints(RandomProblem problem, Task task, String where) {
        ReadTree read = new ReadTree(task);
        for (double[] shares : problem.outcomes()) {
            assertClose(problem.earned(shares), read.earned(shares), where + " on " + Arrays.toString(shares));
        }
    }

    /** The two totals of a warning are those that the problem and the package give in its case. */
    private static void assertCaseIsReal(RandomProblem problem, Task task, Matcher named, String format) {
        double[] shares = new double[problem.tests()];
        Arrays.fill(shares, -1);
        CLAUSE.matcher(named.group(1)).results().forEach(clause -> {
            double share = Integer.parseInt(clause.group(2)) / 100.0;
            Arrays.setAll(
                    shares,
                    i -> shares[i] < 0
                                    && (clause.group(1).startsWith("every")
                                            || clause.group(1).contains("t" + (i + 1)))
                            ? share
                            : shares[i]);
        });
        assertClose(new BigDecimal(named.group(3)), problem.earned(shares), format + " " + named.group());
        // HUSTOJ's checkers only accept or reject.
        double[] given =
                format.equals("fps") ? Arrays.stream(shares).map(Math::floor).toArray() : shares;
        assertClose(new BigDecimal(named.group(2)), new ReadTree(task).earned(given), format + " " + named.group());
    }

    private static void assertClose(BigDecimal expected, BigDecimal found, String where) {
        assertEquals(expected.doubleValue(), found.doubleValue(), 0.006, where);
    }

    /** A problem's tree, whose tests are known by the numbers that they hold, since a package renames and copies them. */
    private static final class ReadTree {
        private final Map<String, Integer> indices = new HashMap<>();
        private final Group tree;

        ReadTree(Task task) {
            List<String> subtasks = Lists.map(task.subtasks(), SubtaskDefinition::name);
            List<SolvedTest> tests = Lists.map(task.tests().recipes(), test -> {
                indices.put(
                        test.name(),
                        Integer.parseInt(test.input().orElseThrow().latin1Text().strip()) - 1);
                return new SolvedTest(test.name(), Path.of(""), Path.of(""), 0)
                        .withSubtasks(task.scoring().subtasksOf(test.name(), test.sample(), subtasks));
            });
            Group all = Group.ofTests("all", Aggregation.ALL, Points.of(100), indices.keySet());
            tree = subtasks.isEmpty()
                    ? Group.of("", Aggregation.SUM, List.of(all))
                    : task.scoring().tree(tests);
        }

        BigDecimal earned(double[] shares) {
            return tree.earned(test -> shares[indices.get(test.name())]);
        }
    }
}
