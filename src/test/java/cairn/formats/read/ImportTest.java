package cairn.formats.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.cli.Cairn;
import cairn.problem.Extras;
import cairn.problem.PictureFiles;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.support.Lists;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An imported folder keeps all that its package held, and gives the same points. */
class ImportTest {
    @TempDir
    Path folder;

    private ForeignPackage imported(ForeignPackage old) {
        ForeignPackage copy = new ForeignPackage(folder.resolve("new"));
        old.run("import", "-o", copy.path()).exits(0);
        return copy;
    }

    private static String withHeader(String header) {
        return "#include \"" + header + "\"\n" + ForeignPackage.program("FACTOR * a");
    }

    private static void writePicture(Path file, int width) throws IOException {
        Files.createDirectories(file.getParent());
        ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    }

    @Test
    void solutionsAndHeadersOfOneNameAllArrive() throws IOException {
        ForeignPackage old = ForeignPackage.kattis(folder)
                .with(
                        "submissions/accepted/main.c",
                        withHeader("factor.h"),
                        "submissions/accepted/factor.h",
                        "#define FACTOR 2\n")
                .with(
                        "submissions/wrong_answer/x/main.c",
                        withHeader("../f.h"),
                        "submissions/wrong_answer/f.h",
                        "#define FACTOR 3\n")
                .with("submissions/wrong_answer/y/main.c", ForeignPackage.program("0"));
        ForeignPackage copy = imported(old);
        assertEquals(4, Fixtures.folder(copy.path()).solutions().size());
        copy.run("judge", "-o", copy.out()).exits(0);
    }

    @Test
    void validatorArgumentsThatDifferByGroupAreNamed() throws IOException {
        ForeignPackage old = ForeignPackage.kattis(folder)
                .with("input_validators/any.c", "int main(void) { return 42; }\n")
                .with("data/sample/testdata.yaml", "input_validator_flags: small\n");
        old.run("import", "-o", folder.resolve("new")).exits(0).tells("other arguments for some tests");
    }

    @Test
    void aSolutionMayHaveAFolderToItself() throws IOException {
        ForeignPackage copy = imported(ForeignPackage.kattis(folder))
                .with(
                        "solutions/accepted/other/other.c",
                        withHeader("factor.h"),
                        "solutions/accepted/other/factor.h",
                        "#define FACTOR 2\n");
        assertEquals(
                "",
                copy.run("judge", "other.c", "-o", copy.out())
                        .exits(0)
                        .err()
                        .replaceAll("(?m)^(?!.*is not used).*\n", ""));
    }

    @Test
    void picturesOfOneNameAndOfOverlappingNamesStayApart() throws IOException {
        ForeignPackage old = ForeignPackage.pairs(folder, "old")
                .with(
                        "statement.md",
                        "# T\n\n![](1.png) ![](11.png) ![](a/1.png)\n\n## Input\n\nx\n\n## Output\n\ny\n");
        List<String> names = List.of("1.png", "11.png", "a/1.png");
        for (String name : names) {
            writePicture(old.path().resolve(name), names.indexOf(name) + 1);
        }
        Path copy = imported(old).path();
        List<Integer> widths = new ArrayList<>();
        for (Path picture : PictureFiles.namedIn(copy, Files.readString(copy.resolve("statement.md")))
                .toList()) {
            widths.add(ImageIO.read(picture.toFile()).getWidth());
        }
        assertEquals(List.of(1, 2, 3), widths);
    }

    @Test
    void aContestantMayIncludeAPublishedHeaderAndNoOther() throws IOException {
        ForeignPackage own = imported(ForeignPackage.kattis(folder))
                .with("attachments/open.h", "#define FACTOR 2\n", "secret.h", "#define FACTOR 2\n");
        assertEquals("AC 100", own.mark(withHeader("open.h")));
        assertEquals("CE 0", own.mark(withHeader("secret.h")));
        Path students = folder.resolve("class");
        Fixtures.write(students.resolve("ann/kattis.c"), withHeader("open.h"));
        Fixtures.write(students.resolve("bob/kattis.c"), ForeignPackage.HALF);
        assertTrue(own.run("judge", students, "-o", own.out()).out().matches("(?s).*ann[^\n]*100.*"));
        own.with("attachments/open.h", "#define FACTOR 3\n");
        assertFalse(own.run("judge", students, "-o", own.out()).out().matches("(?s).*ann[^\n]*100.*"));
    }

    @Test
    void aProblemWhoseOnlyTestIsItsSampleCanStillBeJudged() throws IOException {
        ForeignPackage old = ForeignPackage.in(folder, "old")
                .test("testdata/1", ".out", 7)
                .with(
                        "problem.yaml",
                        "title: 两倍\ntag: [数学]\n",
                        "problem.md",
                        "x\n\n```input1\n7\n```\n\n```output1\n14\n```\n");
        ForeignPackage copy = imported(old);
        assertEquals("AC 100", copy.mark(ForeignPackage.MODEL));
        assertEquals(Set.of("数学"), Fixtures.folder(copy.path()).extras().tags());
    }

    @Test
    void fileInputAndOutputSurvive() throws IOException {
        ForeignPackage old = ForeignPackage.hydro(folder, "time: 1s\nfilename: sum\n");
        String withFiles = ForeignPackage.MODEL.replace(
                "int a;", "int a; freopen(\"sum.in\", \"r\", stdin); freopen(\"sum.out\", \"w\", stdout);");
        for (ForeignPackage each : List.of(imported(old), old.convertedTo("hydro"))) {
            assertEquals("AC 100", each.mark(withFiles));
            assertTrue(each.mark(ForeignPackage.MODEL).endsWith(" 0"));
        }
    }

    @Test
    void thePackagesCompilerAndToleranceSurvive() throws IOException {
        ForeignPackage old = ForeignPackage.kattis(folder)
                .with("problem.yaml", "name: Twice\ntype: scoring\nvalidator_flags: float_absolute_tolerance 0.5\n");
        Task before = Fixtures.folder(old.path());
        Task after = Fixtures.folder(imported(old).path());
        assertEquals(before.runSettings(), after.runSettings());
        assertEquals(before.checking().comparison(), after.checking().comparison());
    }

    @Test
    void anImportOfAnArchiveGoesOnAfterABrokenProblem() throws IOException {
        Path archive = folder.resolve("archive");
        ForeignPackage.pairs(archive, "a");
        ForeignPackage.in(archive, "b").with("problem.yaml", "name: [");
        ForeignPackage.pairs(archive, "c");
        Path target = folder.resolve("new");
        Cairn.run("import", archive, "-o", target)
                .exits(2)
                .prints("imported 2 of 3 problems")
                .tells("problem.yaml is not YAML");
        assertEquals(List.of("a", "c"), Lists.map(ProblemFolder.list(target), ProblemFolder::nameOf));
        assertEquals("AC", new ForeignPackage(target.resolve("c")).mark(ForeignPackage.MODEL));
    }

    @Test
    void theSuggestedNameOfAnFpsItemIsUnderstood() throws IOException {
        String item =
                "<item><title>T</title><time_limit unit='s'>1</time_limit><memory_limit unit='mb'>64</memory_limit>"
                        + "<description>x</description><test_input>1</test_input><test_output>ANSWER</test_output></item>";
        Path file = Fixtures.write(
                folder.resolve("set.xml"),
                "<fps>" + item.replace("ANSWER", "3") + item.replace("ANSWER", "2") + "</fps>");
        Cairn.run("solve", file).exits(2).tells("such as " + file.resolve("1"));
        Path source = Fixtures.write(folder.resolve("twice.c"), ForeignPackage.MODEL);
        Cairn.run("judge", file.resolve("1"), source, "-o", folder.resolve("out"))
                .exits(1);
        Cairn.run("judge", file.resolve("2"), source, "-o", folder.resolve("out"))
                .exits(0);
        Cairn.run("import", file.resolve("2"), "-o", folder.resolve("new")).exits(0);
    }

    @ParameterizedTest
    @CsvSource({
        "grader.cpp, int main() {}, is a grader",
        "graders/grader.c, int main() {}, is a grader",
        "include/cpp/main.cpp, int main() {}, is a grader",
        "solutions/accepted/1.out, 2, an output-only task",
        "checker.c, // nextpass.in, several passes"
    })
    void whatCairnCannotJudgeIsRefusedInASettersFolder(String file, String text, String reason) throws IOException {
        ForeignPackage own = imported(ForeignPackage.hydro(folder, "checker_type: testlib\nchecker: wcmp\n"))
                .with(file, text);
        own.run("judge", "-o", own.out()).exits(2).tells(reason).tells("which cairn does not support");
    }

    @Test
    void aFolderSaysItsExtrasAndKeepsThemThroughHydroAndBack() throws IOException {
        ForeignPackage own = imported(ForeignPackage.kattis(folder))
                .with(
                        "attachments/tool.py",
                        "print(1)\n",
                        "editorial.md",
                        "Add.\n",
                        "editorial-2.zh.md",
                        "乘。\n",
                        "statement.zh.pdf",
                        "%PDF-1.1\n");
        Path spec = Fixtures.folder(own.path()).folder().orElseThrow().spec().orElseThrow();
        Files.writeString(
                spec,
                Files.readString(spec)
                        .replace("limits(", "credit(\"author\", \"Ann\"); tags(\"math\", \"easy\"); limits("));
        Extras extras = Fixtures.folder(own.path()).extras();
        assertEquals(Set.of("tool.py"), extras.attachments().keySet());
        assertEquals(Set.of("zh"), extras.pdfs().keySet());
        assertEquals(List.of("en", "zh"), Lists.map(extras.editorials(), Extras.Editorial::language));
        assertEquals(Optional.of("Ann"), extras.credit(Extras.Credit.AUTHOR));
        own.run("package", "--format", "dmoj", "-o", own.out())
                .exits(0)
                .tells("tool.py")
                .tells("statement.zh.pdf")
                .tells("editorial-2")
                .tells("math, easy");
        Path again = folder.resolve("again");
        own.convertedTo("hydro").run("import", "-o", again).exits(0);
        Extras kept = Fixtures.folder(again).extras();
        assertTrue(kept.attachments().containsKey("tool.py"));
        assertEquals(2, kept.editorials().size());
        assertEquals(extras.tags(), kept.tags());
    }
}
