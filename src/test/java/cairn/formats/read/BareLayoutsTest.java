package cairn.formats.read;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The layouts of bare tests, and the points that their names give them. */
class BareLayoutsTest {
    @TempDir
    Path folder;

    private Path source(String name, String text) throws IOException {
        return Fixtures.write(folder.resolve(name), text);
    }

    private Path printing(String number) throws IOException {
        return source("print.c", ForeignPackage.program(number));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add.in# add.out#",
                "ADD#.IN add#.out",
                "Test0#/ADD.INP Test0#/ADD.OUT",
                "#/input.txt #/output.txt",
                "data/subtask#/1.in data/subtask#/1.out"
            })
    void eachTestOfAUsualLayoutHasItsOwnAnswer(String names) throws IOException {
        ForeignPackage tests = ForeignPackage.in(folder, "add");
        for (int number = 1; number <= 3; number++) {
            String[] pair = names.replace("#", "" + number).split(" ", -1);
            tests.with(pair[0], number + "\n").with(pair[1], 2 * number + "\n");
        }
        tests.run("judge", source("right.c", ForeignPackage.MODEL)).exits(0).prints("AC on 3 tests");
        tests.run("judge", printing("2")).exits(1);
    }

    @Test
    void pointsInNamesAreHustojsAndGroupTestsUpToTheDot() throws IOException {
        ForeignPackage tests = ForeignPackage.in(folder, "add")
                .test("a.1[20]", ".out", 1)
                .test("a.2[50]", ".out", 2)
                .test("b[30]", ".out", 1);
        assertEquals("WA 30", tests.mark(ForeignPackage.program("2")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"testdata", "data", "subtask1"})
    void aPackageThatIsNamedLikeAFolderOfTestsKeepsItsPoints(String name) throws IOException {
        ForeignPackage tests =
                ForeignPackage.in(folder, name).test("a[30]", ".out", 1).test("b[70]", ".out", 7);
        assertEquals("WA 30", tests.convertedTo("hydro").mark(ForeignPackage.program("2")));
    }

    @Test
    void bareTestsEarnPointsTestByTestInAPackage() throws IOException {
        ForeignPackage tests =
                ForeignPackage.in(folder, "add").test("1", ".out", 1).test("2", ".out", 7);
        assertEquals("WA 50", tests.convertedTo("hydro").mark(ForeignPackage.program("2")));
    }
}
