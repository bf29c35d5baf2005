package cairn.load;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Specs;
import cairn.Volume;
import cairn.cli.Cairn;
import cairn.formats.Formats;
import cairn.formats.write.Packages;
import cairn.released.Released;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plugins that use the whole registry: their errors, their own checkers, and their packages. */
class PluginTest {
    private static final Path EXAMPLE = Path.of("docs/examples/pairsum").toAbsolutePath();

    @TempDir
    Path folder;

    private Ran with(Path plugin, Object... args) {
        return Cairn.run(
                Stream.concat(Stream.of(args), Stream.of("--plugin", plugin)).toArray());
    }

    /** The problem "sum", written the long way, with one change to its source. */
    private Path sum(String from, String to) throws IOException {
        return Released.sum(folder, from, to);
    }

    @Test
    void aNewProblemPassesEveryCommandUnderSmallLimits() {
        runEveryCommandOnANewProblem(List.of("hydro"), "--limit", "N=5", "--limit", "T=3", "--cpp-flags", "-O0");
    }

    @Volume
    @Test
    void aNewProblemPassesEveryCommandAsWritten() {
        runEveryCommandOnANewProblem(Formats.names());
    }

    private void runEveryCommandOnANewProblem(List<String> formats, Object... options) {
        needs("setsid", "c++");
        Path plugin = folder.resolve("2-Sum");
        Cairn.run("new", "2-Sum", "-o", folder).exits(0).prints("cairn build " + plugin);
        Function<String, Ran> cairn = command -> with(
                plugin,
                Stream.of(command.split(" "), new Object[] {"2-Sum", "-o", folder.resolve("out")}, options)
                        .flatMap(Stream::of)
                        .toArray());
        cairn.apply("build").exits(0).prints("answered by accepted/model.cpp");
        cairn.apply("audit").exits(0);
        cairn.apply("judge").exits(0);
        formats.forEach(format -> cairn.apply("package --format " + format).exits(0));
        Cairn.run("new", "2-Sum", "-o", folder).refuses(2, "already exists");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            in.count(N)                   | in.cuont(N)                        | SumProblem.java:25: error: cannot find symbol
            return "sum";                 | return "hdu1729";                  | duplicate id: the problem hdu1729 is already defined
            registry.format(this, this);  | ;                                  | sum has no format
            .with(T, 1, 20)               | .with(N, 1, 20)                    | needs limits for Variable.T
            "highest",                    | "smallest",                        | already has a test named smallest
            "highest",                    | "../up",                           | the test name "../up"
            limits.of(A)::max             | () -> 1 / limits.name().indexOf('o') | the generator of the test highest of sum threw java.lang.ArithmeticException
            limits.of(A)::max             | () -> 1_000_000_001                | the test highest of sum is invalid data: highest.in:3:1: a is 1000000001
            dice.in(limits.of(A))         | new Random().nextInt(99)           | the test largest of sum is not reproducible
            Arrays.stream(a).sum() +      | (int) Arrays.stream(a).sum() +     | the oracle disagrees with the reference
            Arrays.stream(a).sum() +      | a[9] +                             | SumProblem.answer threw java.lang.ArrayIndexOutOfBoundsException
            Arrays.stream(a).sum() + "\\n" | null                               | returned null
            1 2 3                         | 1 2                                | the test sample-1 of sum is invalid data
            out.line(a);                  | out.line(LongStream.of(a).map(x -> -x).toArray()); | does not write back what it read
            """)
    void aFaultNamesThePluginAndThePart(String from, String to, String message) throws IOException {
        Path plugin = sum(from, to);
        with(plugin, "build", "sum", "-o", folder.resolve("out")).exits(3).tells("plugin " + plugin + ": ", message);
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"kattis", "domjudge", "icpc", "hydro", "fps"})
    void aPackageThatNeedsAStatementNamesItsLack(String format) throws IOException {
        Path plugin = sum("registry.statement(this, \"en\",", "registry.editorial(this,");
        with(plugin, "package", "sum", "--format", format, "-o", folder).refuses(3, "sum has no statement");
    }

    @Test
    void aPluginAddsTestsAndMistakesToABundledProblem() throws IOException {
        write(folder.resolve("more/More.java"), """
                import cairn.api.*;
                import cairn.games.*;
                class More implements Plugin {
                    public void register(Registry registry) {
                        registry.test(John.PROBLEM, "mine", "one odd loss", (limits, dice) -> java.util.List.of(Piles.of(4321, 4321)));
                        registry.mistake(John.PROBLEM, Mistake.of("odd", "", (k, p) -> John.print(John.wins(p) || p.equals(Piles.of(4321, 4321)))));
                    }
                }
                """);
        with(folder.resolve("more"), "generate", "bzoj1022", "mine").exits(0).prints("4321 4321");
        int mistakes = Fixtures.task("bzoj1022").mistakes().known().size() + 1;
        with(folder.resolve("more"), "build", "bzoj1022", "-o", folder)
                .exits(0)
                .prints(mistakes + " of " + mistakes + " mistakes");
    }

    @Test
    void aRuleThatRandomInputsNeverMeetStillGivesASmallCounterexample() throws IOException {
        needs("setsid", "cc");
        write(folder.resolve("up/Up.java"), """
                import cairn.api.*;
                import java.util.*;
                class Up implements Plugin, Problem<long[]>, Format<long[]> {
                    static final Variable N = Variable.count("n", "numbers"), A = Variable.each("a", N);
                    static long[] up(long n) { return java.util.stream.LongStream.rangeClosed(1, n).map(i -> 1001 * i * (n - 1)).toArray(); }
                    public String id() { return "up"; }
                    public List<Limits> profiles() { return List.of(Limits.profile("p", 9000, 99).with(N, 1, 12).with(A, 0, 1 << 30)); }
                    public Framing framing() { return Framing.ONE_CASE; }
                    public String answer(int k, long[] a) { return a.length + "\\n"; }
                    public void write(long[] a, Output out) { out.line(a.length); out.line(a); }
                    public long[] read(Input in) {
                        int n = in.count(N);
                        in.endLine();
                        long[] a = in.numbers(A, n);
                        in.require(n == 1 || Arrays.equals(a, up(n)), "the numbers follow from n");
                        in.endLine();
                        return a;
                    }
                    public void register(Registry registry) {
                        registry.format(this, this);
                        registry.test(this, "longest", "", (limits, dice) -> List.of(up(limits.of(N).max())));
                    }
                }
                """);
        Path wrong =
                Specs.program(folder.resolve("wrong.c"), "int n; scanf(\"%d\", &n); printf(\"%d\\n\", n < 3 ? n : 3);");
        with(folder.resolve("up"), "stress", "up", wrong, "--budget", 120)
                .exits(1)
                .prints("3003 6006 9009 12012\n");
    }

    @Test
    void theSameProblemTwiceIsADuplicateId() throws IOException {
        PathUtils.copyDirectory(EXAMPLE, folder.resolve("copy"));
        with(folder.resolve("copy"), "list", "--plugin", EXAMPLE).refuses(3, "copy: duplicate id", EXAMPLE.toString());
    }

    @Test
    void theExampleValidatesItsRuleAndAcceptsAnyRightAnswer() throws IOException {
        Cairn.feed("3 -1\n-5 4 -5\n", "validate", "pairsum", "--plugin", EXAMPLE)
                .exits(1)
                .prints("2:6: the rule \"the numbers a must all differ\" is broken");
        assertEquals(
                "2 -1\n-5 4\n",
                Cairn.feed("2 −1 －5 4", "normalize", "pairsum", "--plugin", EXAMPLE)
                        .out());
        Path input = write(folder.resolve("a.in"), "4 1\n-2 0 3 1\n");
        Path answer = write(folder.resolve("a.ans"), "4 2\n");
        with(EXAMPLE, "check", "pairsum", input, write(folder.resolve("a.out"), "3 1\n"), answer, "--exact")
                .exits(0);
        with(EXAMPLE, "check", "pairsum", input, write(folder.resolve("a.out"), "1 2\n"))
                .exits(1)
                .prints("do not add up to k");
        with(
                        EXAMPLE,
                        "check",
                        "pairsum",
                        input,
                        write(folder.resolve("a.out"), "1 x\n"),
                        answer,
                        "--protocol",
                        "testlib")
                .exits(2)
                .tells("wrong output format");
    }

    @Test
    void theExampleIsJudgedStressedAndAudited() throws IOException {
        needs("setsid", "python3");
        with(EXAMPLE, "judge", "pairsum").exits(0);
        Path wrong = write(
                folder.resolve("wrong.py"),
                Files.readString(EXAMPLE.resolve("solutions/two_ends.py")).replace("low < high", "low <= high"));
        with(EXAMPLE, "stress", "pairsum", wrong, "-o", folder.resolve("data/1.in"), "--budget", 120)
                .exits(1);
        assertTrue(Files.readString(folder.resolve("data/1.in")).startsWith("2 "));
        with(EXAMPLE, "solve", "pairsum", folder.resolve("data/1.in"), "-o", folder.resolve("data/1.out"))
                .exits(0);
        with(EXAMPLE, "audit", "pairsum", folder.resolve("data"), "--strengthen", folder.resolve("data"))
                .exits(1);
        with(EXAMPLE, "audit", "pairsum", folder.resolve("data")).exits(0);
    }

    @Test
    void aPackageCarriesTheExamplesCheckerOrRefuses() throws Exception {
        for (String format : List.of("zip", "fps", "luogu", "dmoj", "uoj", "lemon")) {
            with(EXAMPLE, "package", "pairsum", "--format", format, "-o", folder)
                    .refuses(2, "has its own checker");
        }
        with(EXAMPLE, "package", "pairsum", "--format", "icpc", "-o", folder).exits(0);
        Set<String> icpc = Packages.files(folder.resolve("icpc/pairsum.zip")).keySet();
        assertTrue(
                icpc.containsAll(List.of("pairsum/output_validator/run", "pairsum/data/valid_output/test_group.yaml")));
        with(EXAMPLE, "package", "pairsum", "--format", "kattis", "-o", folder).exits(0);
        Path root =
                Packages.unpack(folder.resolve("kattis/pairsum.zip"), folder).resolve("pairsum");
        assertEquals(
                "custom",
                Packages.yaml(Files.readString(root.resolve("problem.yaml"))).get("validation"));
        Ran.process(root, Map.of(), "2 0\n1 1\n", root.resolve("input_validators/cairn/run"))
                .exits(43)
                .tells("must all differ");
        Object[] checker = {
            root.resolve("output_validators/cairn/run"),
            "data/sample/01-sample-1.in",
            "data/sample/01-sample-1.ans",
            folder
        };
        Ran.process(root, Map.of(), "4 2\n", checker).exits(42);
        Ran.process(root, Map.of(), "4 4\n", checker).exits(43);
        with(root.resolve("input_validators/cairn/plugin1.jar"), "list")
                .exits(0)
                .prints("Pair Sum");
    }
}
