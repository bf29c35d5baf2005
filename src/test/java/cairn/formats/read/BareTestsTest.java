package cairn.formats.read;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static cairn.formats.read.ForeignPackage.program;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Fixtures;
import cairn.cli.Cairn;
import cairn.exec.FileIo;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The options that say what bare tests lack, and the files that such tests are really saved as. */
class BareTestsTest {
    private static final String WITH_FILES = """
            #include <stdio.h>
            int main(void) {
            #ifndef ONLINE_JUDGE
                freopen("add.in", "r", stdin);
                freopen("add.out", "w", stdout);
            #endif
                int a; scanf("%d", &a); printf("%d\\n", 2 * a);
            }
            """;

    /** Accepts any output that is at least the answer, which is its third argument. */
    private static final String AT_LEAST = """
            #include <stdio.h>
            #include "read.h"
            int main(int count, char **args) { return number(args[2]) < number(args[3]); }
            """;

    private static final String READ_H =
            "static int number(char *path) { int n = 0; fscanf(fopen(path, \"r\"), \"%d\", &n); return n; }\n";

    @TempDir
    Path folder;

    private ForeignPackage bare() throws IOException {
        return ForeignPackage.in(folder, "add").test("1", ".out", 1).test("2", ".out", 7);
    }

    private ForeignPackage answering(String answer) throws IOException {
        ForeignPackage tests = ForeignPackage.in(folder, "add").with("1.in", "1\n");
        Files.write(folder.resolve("add/1.out"), Fixtures.bytes(answer));
        return tests;
    }

    private Path source(String name, String text) throws IOException {
        return write(folder.resolve("elsewhere").resolve(name), text);
    }

    private Path printing(String text) throws IOException {
        return source("print.c", "#include <stdio.h>\nint main(void) { puts(\"" + text + "\"); }\n");
    }

    @Test
    void aToleranceAndAnyCaseHoldOnlyWhileTheyAreGiven() throws IOException {
        ForeignPackage tests = answering("YES 0.333333\n");
        Path close = printing("yes 0.3333334");
        tests.run("judge", close, "--tolerance", "1e-6", "--ignore-case").exits(0);
        tests.run("judge", close, "--tolerance", "1e-8", "--ignore-case").exits(1);
        tests.run("judge", close, "--tolerance", "1e-6").exits(1);
        tests.run("judge", close).exits(1);
    }

    @Test
    void aModelAnswersTheTestsAndFindsItsHeader() throws IOException {
        ForeignPackage tests =
                ForeignPackage.in(folder, "add").with("1.in", "4\n").with("brute.c", program("0"));
        source("factor.h", "#define FACTOR 2\n");
        Path model = source("best.c", "#include \"factor.h\"\n" + program("FACTOR * a"));
        tests.run("judge", printing("8"), "--model", model).exits(0).tells("brute.c is not used");
        tests.run("judge", printing("0"), "--model", model).exits(1);
        Path imported = folder.resolve("imported");
        tests.run("import", "--model", model, "-o", imported).exits(0);
        Cairn.run("judge", imported, printing("8"), "-o", tests.out()).exits(0);
    }

    @Test
    void importCopiesNoHeaderFromOutsideAPackage() throws IOException {
        source("private.h", "");
        Path imported = folder.resolve("imported");
        bare().with("std.c", "#include \"../elsewhere/private.h\"\n#include \"own.h\"\n" + ForeignPackage.MODEL)
                .with("own.h", "")
                .run("import", "-o", imported)
                .exits(0);
        assertEquals(
                List.of("solutions/accepted/own.h"),
                Fixtures.contents(imported).keySet().stream()
                        .filter(name -> name.endsWith(".h"))
                        .toList());
    }

    @Test
    void aCheckersProtocolIsProvedUnlessItIsGiven() throws IOException {
        source("read.h", READ_H);
        Path checker = source("cmp.c", AT_LEAST);
        bare().run("judge", printing("99"), "--checker", checker).exits(0);
        bare().run("judge", printing("3"), "--checker", checker).exits(1);
        bare().run("judge", printing("99"), "--checker", checker, "--checker-protocol", "hustoj")
                .exits(1);
    }

    @Test
    void aCheckerAmongTheTestsIsNotTakenForTheirModel() throws IOException {
        ForeignPackage tests = bare().with("cmp.c", AT_LEAST).with("read.h", READ_H);
        Path imported = folder.resolve("imported");
        tests.run("import", "--checker", folder.resolve("add/cmp.c"), "-o", imported)
                .exits(0)
                .prints("0 solutions");
        Cairn.run("judge", imported, printing("99"), "-o", tests.out()).exits(0);
        Cairn.run("judge", imported, printing("3"), "-o", tests.out()).exits(1);
    }

    @Test
    void anImportedFolderKeepsEveryFact() throws IOException {
        Path imported = folder.resolve("imported");
        bare().run(
                        "import",
                        "-o",
                        imported,
                        "--file-io",
                        "{id}",
                        "--points",
                        60,
                        "--tolerance",
                        0.5,
                        "--ignore-case",
                        "--time-limit",
                        2)
                .exits(0);
        Task task = Fixtures.folder(imported);
        assertEquals(FileIo.named("add"), task.runSettings().fileIo());
        assertEquals(
                Comparison.TOKENS.ignoringCase(true).withTolerance(0.5, 0.5),
                task.checking().comparison());
        assertEquals(List.of(SubtaskDefinition.equalShares(60)), task.subtasks());
        assertEquals(2000, task.limits().timeMillis());
    }

    @ParameterizedTest
    @ValueSource(strings = {"hydro", "lemon", "polygon"})
    void aPackageKeepsTheFilesAndThePoints(String format) throws IOException {
        ForeignPackage tests = bare().with("std.c", WITH_FILES);
        tests.run("package", "--format", format, "--file-io", "add", "--points", 60, "-o", tests.out())
                .exits(0);
        Task task = Fixtures.folder(tests.out().resolve(format + "/add.zip"));
        assertEquals(FileIo.named("add"), task.runSettings().fileIo());
        assertEquals(60, task.scoring().points().intValue());
    }

    @Test
    void aPackageThatCannotCarryAFactSaysSo() throws IOException {
        ForeignPackage tests = bare();
        tests.run("package", "--format", "zip", "--file-io", "add", "--points", 60, "-o", tests.out())
                .exits(0)
                .tells("add.in and add.out", "points are not in the package");
        tests.run("package", "--format", "zip", "--tolerance", 0.1, "-o", tests.out())
                .exits(2)
                .tells("a tolerance");
    }

    @Test
    void pointsLeaveASpecsTestsAsTheyAre() throws IOException {
        ForeignPackage tests = ForeignPackage.pairs(folder, "add");
        Path imported = folder.resolve("imported");
        tests.run("import", "-o", imported).exits(0);
        Path found = Fixtures.folder(imported).folder().orElseThrow().spec().orElseThrow();
        Files.writeString(found, Files.readString(found).replace("draft();", "automaticTests(4);"));
        assertEquals(
                Cairn.run("judge", imported, printing("2"), "-o", tests.out(), "--json")
                        .json()
                        .get("tests"),
                Cairn.run("judge", imported, printing("2"), "-o", tests.out(), "--json", "--points", 10)
                        .json()
                        .get("tests"));
    }

    @Test
    void anOptionThatContradictsTheProblemIsRefusedByName() throws IOException {
        Path other = printing("1");
        ForeignPackage.pairs(folder, "std")
                .run("audit", "--model", other)
                .exits(2)
                .tells("has a model of its own", "--model");
        ForeignPackage checked = bare().with("checker.c", AT_LEAST).with("input.name", "in.txt\r\n");
        checked.run("audit", "--checker", other).exits(2).tells("its own checker", "--checker");
        checked.run("audit", "--tolerance", 0.1).exits(2).tells("its own checker", "--tolerance");
        checked.run("audit", "--file-io", "add").exits(2).tells("uses the files in.txt", "--file-io");
        checked.run("audit", "--tolerance", "-1").refuses(2, "--tolerance takes a positive number");
        Cairn.run("judge", Fixtures.JOHN, "--model", other).refuses(2, "--model");
    }

    @Test
    void freopenUnderIfndefOnlineJudgeCountsAndAModelMayUseTheStreams() throws IOException {
        ForeignPackage tests =
                ForeignPackage.in(folder, "add").with("1.in", "4\n").with("std.c", ForeignPackage.MODEL);
        tests.run("judge", source("files.c", WITH_FILES), "--file-io", "add", "--points", 100)
                .exits(0)
                .prints("100 of 100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hydro", "polygon", "hustoj"})
    void aProgramThatForgetsTheProblemsFilesGetsNothingAndTheCause(String judge) throws IOException {
        ForeignPackage problem = switch (judge) {
            case "hydro" -> bare().with("config.yaml", "filename: a+b\n");
            case "hustoj" -> bare().with("input.name", "input.txt\n").with("output.name", "a+b.out\n");
            default ->
                ForeignPackage.in(folder, "add")
                        .with("tests/01", "1\n")
                        .with("tests/01.a", "2\n")
                        .with("problem.xml", """
                    <problem><judging input-file="input.txt" output-file="a+b.out"><testset name="tests">
                    <time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
                    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
                    <tests><test/></tests></testset></judging></problem>
                    """);
        };
        problem.run("judge", source("forgets.c", ForeignPackage.MODEL)).exits(1).prints("did not write a+b.out");
        String input = judge.equals("hydro") ? "a+b.in" : "input.txt";
        problem.run(
                        "judge",
                        source("files.c", WITH_FILES.replace("add.in", input).replace("add.out", "a+b.out")))
                .exits(0);
    }

    @Test
    void theSameTextInAnotherEncodingIsWrongWithItsCause() throws IOException {
        String gbk = "\u00CA\u00C7\r\n";
        answering(gbk)
                .run("judge", printing("\\346\\230\\257"))
                .exits(1)
                .prints("WA", "the answers are in GBK, and the output is in UTF-8");
        String otherWord = answering(gbk)
                .run("judge", printing("\\345\\220\\246"))
                .exits(1)
                .out();
        assertFalse(otherWord.contains("GBK"), otherWord);
        ForeignPackage utf8 = answering("\u00E6\u0098\u00AF\n");
        utf8.run("judge", printing("\\312\\307"))
                .exits(1)
                .prints("WA", "the answers are in UTF-8, and the output is in GBK");
        utf8.with("checker.c", "int main(void) { return 1; }")
                .run("judge", printing("\\312\\307"), "--checker-protocol", "testlib")
                .exits(1)
                .prints("the output is in GBK");
    }

    @Test
    void aPythonSourceInGbkIsToldWhyItsTextIsLost() throws IOException {
        needs("python3");
        Path source = Files.write(folder.resolve("gbk.py"), Fixtures.bytes("print('\u00CA\u00C7')\n"));
        answering("\u00E6\u0098\u00AF\n").run("judge", source).exits(1).prints("not in UTF-8");
    }

    @Test
    void aFinalCtrlZIsLayoutInInputsAndAnswers() throws IOException {
        Path counter = source(
                "count.c",
                "#include <stdio.h>\nint main(void) { int n = 0; while (getchar() >= 0) n++; printf(\"%d\\n\", n); }");
        answering("4\r\n\u001A")
                .with("1.in", "1\u001A2\r\n\u001A\u001A\r\n")
                .run("judge", counter)
                .exits(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8190, 8191, 8192, 8193})
    void aCtrlZIsDroppedOnlyAtTheEndWhereverABufferEnds(int length) {
        String text = "x".repeat(length) + "\u001A\ny\n";
        DataFile file = BomStripper.file(DataFile.of("test", Fixtures.bytes(text + "\u001A\r\n")));
        assertEquals(text, file.read(in -> new String(in.readAllBytes(), ISO_8859_1)));
        assertEquals(length, (int) BomStripper.file(DataFile.of("test", Fixtures.bytes("x".repeat(length) + "\u001A")))
                .read(in -> in.readAllBytes().length));
    }

    @Test
    void aKattisPackagesSolutionsGetPyPyAndItsValidatorsCPython() throws IOException {
        needs("python3", "pypy3");
        String name = "import sys\nprint(sys.implementation.name)\n";
        ForeignPackage.in(folder, "kattis")
                .with("problem.yaml", "validation: custom\nlimits: {time_limit: 5}\n")
                .with("data/secret/1.in", "1\n")
                .with("data/secret/1.ans", "pypy\n")
                .with(
                        "output_validators/check.py",
                        "import sys\nsys.exit(42 if input() == 'pypy' and sys.implementation.name == 'cpython' else 43)\n")
                .run("judge", source("name.py", name))
                .exits(0);
        answering("pypy\n")
                .with("std.py", "#!/usr/bin/env pypy3\n" + name)
                .run("judge", source("name.py", name))
                .exits(0);
    }
}
