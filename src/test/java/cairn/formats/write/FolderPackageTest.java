package cairn.formats.write;

import static cairn.Fixtures.contents;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Twice;
import cairn.Volume;
import cairn.cli.Cairn;
import cairn.released.Released;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packages of problem folders. */
class FolderPackageTest {
    @TempDir
    Path folder;

    /** A copy of an example, with 4 automatic tests. */
    private Path withFewTests(String id) throws IOException {
        Path copy = folder.resolve("examples").resolve(id);
        for (Map.Entry<String, String> file :
                contents(Path.of("docs/examples", id)).entrySet()) {
            String text = file.getValue();
            if (file.getKey().endsWith(".java")) {
                text = text.contains("setUp() {") ? text : text.replaceFirst("}\\s*$", "protected void setUp() {} }");
                text = text.replace("setUp() {", "setUp() { automaticTests(4);");
            }
            write(copy.resolve(file.getKey()), text);
        }
        return copy;
    }

    @Volume
    @ParameterizedTest
    @CsvSource({"window, n=40 total=100 T=5", "maze, h=8 w=8", "shelf, n=20 q=20", "fence, n=20"})
    void theExamplesAreBuiltJudgedAndPackagedAndTheirValidatorsRun(String id, String limits) throws Exception {
        needs("cc", "c++", "python3");
        Path example = withFewTests(id);
        Function<String, Ran> cairn = command -> Cairn.run(Stream.concat(
                        Stream.of((command + (" " + limits).replace(" ", " --limit ")).split(" ")),
                        Stream.of(example, "-o", folder, "--cpp-flags", "-O0"))
                .toArray());
        assertFalse(cairn.apply("build").exits(0).err().contains("is not used"));
        cairn.apply("judge").exits(0);
        cairn.apply("package --format icpc").exits(0);
        Path root = Packages.unpack(folder.resolve("icpc/" + id + ".zip"), folder.resolve("site"))
                .resolve(id);
        Path input = root.resolve("data/sample/01-sample-1.in");
        Path answer = root.resolve("data/sample/01-sample-1.ans");
        assertEquals(Files.readString(folder.resolve(id + "/01-sample-1.out")), Files.readString(answer));
        Path validator = root.resolve("input_validators/cairn/run");
        Ran.process(folder, Map.of(), Files.readString(input), validator).exits(42);
        Ran.process(folder, Map.of(), Files.readString(input) + "1\n", validator)
                .exits(43);
        Object[] checker = {root.resolve("output_validator/run"), input, answer, folder};
        List<String> rightAndWrong = Map.of("maze", List.of("DDRR", "DRDR")).get(id);
        assertEquals(rightAndWrong != null, Files.exists(root.resolve("output_validator")));
        if (rightAndWrong != null) {
            Ran.process(folder, Map.of(), rightAndWrong.get(0), checker).exits(42);
            Ran.process(folder, Map.of(), rightAndWrong.get(1), checker).exits(43);
        }
    }

    @Volume
    @ParameterizedTest
    @CsvSource({"guess, WA as expected, output_validator/run", "pairs, 30 = 30+0+0, data/secret/test_group.yaml"})
    void theInteractiveAndTheScoredExampleAreJudgedAndPackaged(String id, String verdict, String file)
            throws Exception {
        needs("cc", "c++", "python3");
        Path example = withFewTests(id);
        Cairn.run("judge", example, "-o", folder, "--limit", "n=100000", "--time-limit", 0.2)
                .exits(0)
                .prints(verdict);
        Cairn.run("package", example, "--format", "icpc", "-o", folder, "--limit", "n=100000")
                .exits(0);
        Path root = Packages.unpack(folder.resolve("icpc/" + id + ".zip"), folder.resolve("site"));
        assertTrue(Files.exists(root.resolve(id).resolve(file)));
    }

    @Test
    void aCheckerThatNoJudgeBuildsIsRefused() throws IOException {
        Twice twice = Twice.in(folder, "").with("checker.pas", "begin end.");
        twice.run("package", "--format", "kattis", "-o", twice.out()).refuses(2, "no package takes one in Pascal");
    }

    @Test
    void aPackageCarriesOnlyItsOwnProblemsClasses() throws IOException {
        Twice first = Twice.named(folder, "First", "");
        Twice second = Twice.named(folder, "Second", "");
        Cairn.run("package", first.path(), second.path(), "--format", "kattis", "-o", first.out())
                .exits(0);
        Path validator = Packages.unpack(first.out().resolve("kattis/second.zip"), folder.resolve("site"))
                .resolve("second/input_validators/cairn");
        assertEquals(
                Set.of("Second.class"),
                Packages.files(validator.resolve("plugin1.jar")).keySet());
        assertFalse(Files.exists(validator.resolve("plugin2.jar")));
    }

    @Test
    void whatCannotBePackagedIsRefusedBeforeAnyTestIsMade() throws IOException {
        Twice twice = Twice.in(folder, "tolerance(1e-6); test(\"never\", (dice, out) -> out.line(1 / 0));");
        Function<String, Ran> pack = format -> twice.run("package", "--format", format, "-o", twice.out());
        pack.apply("zip").refuses(2, "has a tolerance");
        twice.run("package", "--format", "icpc", "--language", "zh").refuses(2, "language of twice");
        twice.without(Twice.MODEL);
        pack.apply("kattis").refuses(3, "no accepted solution", "solutions/accepted");
        twice.without("statement.md");
        pack.apply("icpc").refuses(3, "no statement", "statement.md");
    }

    @Test
    void aSolutionThatNeedsAHeaderOfTheFolderGetsAWarning() throws IOException {
        Twice twice = Twice.in(folder, "")
                .with("two.h", "#define TWO 2\n")
                .with(Twice.MODEL, "#include \"two.h\"\n" + Twice.printing("printf(\"%d\\n\", TWO * a);"));
        twice.run("package", "--format", "kattis", "-o", twice.out()).exits(0).tells("accepted/model.c includes two.h");
    }

    @Test
    void aPackagedCheckerNeverRunsAModelProgram() throws Exception {
        needs("python3");
        Path plugin = Released.sum(
                folder,
                "registry.mistake(this,",
                "registry.outputChecker(this, (values, jury, reply) -> reply.expect(\"it\", jury.word(\"it\"))); List.<Mistake<long[]>>of(",
                "registry.solution(this, Expected.ACCEPTED,",
                "registry.model(this,");
        Cairn.run("package", plugin, "--format", "kattis", "-o", folder, "--limit", "T=2", "--limit", "N=5")
                .exits(0);
        Path run = Packages.unpack(folder.resolve("kattis/sum.zip"), folder.resolve("site"))
                .resolve("sum/output_validators/cairn/run");
        Object[] checker = {
            run, write(folder.resolve("a.in"), "1\n1\n5\n"), write(folder.resolve("a.ans"), "9\n"), folder
        };
        Ran.process(folder, Map.of(), "9\n", checker).exits(42);
    }
}
