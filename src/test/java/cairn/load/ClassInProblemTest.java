package cairn.load;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Fixtures;
import cairn.Ran;
import cairn.cli.Cairn;
import cairn.problem.Checking;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that a student hands in becomes a part of the problem, wherever the class lies. */
class ClassInProblemTest {
    private static final String RIGHT =
            "#include <stdio.h>\nint main(void) { int a; scanf(\"%d\", &a); printf(\"%d\\n\", 2 * a); }\n";

    @TempDir
    Path folder;

    private Path bare(String name) throws IOException {
        needs("cc");
        write(folder.resolve(name + "/1.in"), "1\n");
        write(folder.resolve(name + "/1.out"), "2\n");
        return folder.resolve(name);
    }

    private void handIn(Path student, String source) throws IOException {
        write(student.resolve(source), RIGHT);
        write(student.resolve("my.in"), "7\n");
        write(student.resolve("my.out"), "0\n");
    }

    /** A spec that leaves a file if it is ever loaded. */
    private String trap() {
        String trace = StringEscapeUtils.escapeJava(folder.resolve("loaded").toString());
        return "import cairn.api.*; public class Trap extends Spec { { new java.io.File(\"" + trace
                + "\").mkdir(); } protected void input(Input in) {} }";
    }

    private void assertNotLoaded() {
        assertFalse(Files.exists(folder.resolve("loaded")));
    }

    private static List<String> testsOf(Task task) {
        return task.tests().recipes().stream().map(TestRecipe::name).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"class/ann", "ann", "data/class/ann", "tests/ann", "src/ann", "src", "class/ann/tests"})
    void aClassAddsNoTestModelOrChecker(String place) throws IOException {
        Path problem = bare("old");
        handIn(problem.resolve(place), "main.c");
        write(problem.resolve(place).resolve("checker.c"), "int main(void) {}");
        Task task = Fixtures.folder(problem);
        assertEquals(List.of("test-1"), testsOf(task));
        assertEquals(List.of(), task.solutions());
        assertEquals(Checking.EXACT, task.checking());
    }

    @ParameterizedTest
    @ValueSource(strings = {"data", "tests"})
    void aFlatClassInASecondFolderOfTestsIsLeftOutByName(String place) throws IOException {
        Path problem = bare("old");
        write(problem.resolve("2.in"), "2\n");
        write(problem.resolve("2.out"), "4\n");
        handIn(problem.resolve(place), "ann.c");
        write(problem.resolve(place).resolve("main.c"), RIGHT);
        write(problem.resolve(place).resolve("checker.c"), "int main(void) {}");
        Task task = Fixtures.folder(problem);
        assertEquals(List.of("test-1", "test-2"), testsOf(task));
        assertEquals(List.of(), task.solutions());
        assertEquals(Checking.EXACT, task.checking());
        Cairn.run("judge", problem, write(folder.resolve("right.c"), RIGHT))
                .exits(0)
                .tells("nothing is taken from " + place);
    }

    @Test
    void theFolderWithTheMostTestsKeepsItsModelHoweverManySamplesThereAre() throws IOException {
        write(bare("old/data").resolve("add.c"), RIGHT);
        bare("old/samples");
        write(folder.resolve("old/samples/2.in"), "2\n");
        Task task = Fixtures.folder(folder.resolve("old"));
        assertEquals(3, testsOf(task).size());
        assertEquals("accepted/add.c", task.solutions().get(0).path());
    }

    @ParameterizedTest
    @ValueSource(strings = {"round", "round/ann"})
    void noSpecIsLoadedFromAPathThatIsNamedAsTheClassToo(String named) throws IOException {
        bare("round/add");
        write(folder.resolve("round/ann/Trap.java"), trap());
        write(folder.resolve("round/ann/solutions/a.c"), RIGHT);
        Cairn.run("judge", folder.resolve(named), folder.resolve(named)).refuses(2, "named as the class too");
        assertNotLoaded();
    }

    @Test
    void aNamedStudentWhoImitatesASetterIsNoProblemOfTheRound() throws IOException {
        bare("round/add");
        bare("round/mul");
        write(folder.resolve("round/ann/Trap.java"), trap());
        write(folder.resolve("round/ann/solutions/add.c"), RIGHT);
        Cairn.run("judge", folder.resolve("round"), folder.resolve("round/ann")).prints("add", "mul");
        assertNotLoaded();
    }

    @Test
    void aJurysOwnFoldersOfTestsStillCount() throws IOException {
        Path problem = bare("old");
        bare("old/big");
        write(bare("old/subtask2").resolve("gen.py"), "print(1)");
        assertEquals(List.of("test-1", "big-1", "subtask2-1"), testsOf(Fixtures.folder(problem)));
    }

    @Test
    void theClassThatIsJudgedAddsNoTestEvenByAStudentWithoutAProgram() throws IOException {
        Path problem = bare("old");
        write(problem.resolve("bob/a.c"), RIGHT);
        write(problem.resolve("ann/my.in"), "7\n");
        write(problem.resolve("ann/my.out"), "0\n");
        Cairn.run("judge", problem, problem.resolve("ann"), problem.resolve("bob"), "--points", 100)
                .prints("1 of 1 accepted");
    }

    @Test
    void aStudentsOnlySourceIsNotTheModel() throws IOException {
        write(folder.resolve("old/1.in"), "1\n");
        Cairn.run("judge", folder.resolve("old"), write(folder.resolve("old/ann.c"), RIGHT))
                .exits(2)
                .tells("has no answer file");
    }

    @Test
    void aClassInASpecsTestsAddsNone() throws IOException {
        bare("own/tests");
        handIn(folder.resolve("own/tests/class/ann"), "a.c");
        write(folder.resolve("own/Trap.java"), trap());
        assertEquals(List.of("test-1"), testsOf(Fixtures.folder(folder.resolve("own"))));
    }

    @Test
    void aClassInARoundAddsNoProblemAndNoSpec() throws IOException {
        bare("round/add");
        bare("round/mul");
        handIn(folder.resolve("round/class/ann"), "add.c");
        write(folder.resolve("round/class/Trap.java"), trap());
        Ran packed = Cairn.run(
                        "package", folder.resolve("round"), "--format", "zip", "--json", "-o", folder.resolve("out"))
                .exits(0);
        assertEquals(2, packed.json().getAsJsonArray("packages").size());
        assertNotLoaded();
    }

    @Test
    void aSpecAmongStudentsFilesIsNeverLoaded() throws IOException {
        Path problem = bare("old");
        write(problem.resolve("class/Trap.java"), trap());
        write(problem.resolve("class/solutions/a.c"), RIGHT);
        Path right = write(folder.resolve("right.c"), RIGHT);
        Cairn.run("judge", problem, right).exits(0);
        Cairn.run("judge", problem, right, write(problem.resolve("Trap.java"), trap()))
                .prints("AC");
        assertNotLoaded();
    }

    @Test
    void aClassBesideSpecsIsNamedAndNotLoaded() throws IOException {
        bare("round/own/tests");
        write(
                folder.resolve("round/own/Own.java"),
                "import cairn.api.*; public class Own extends Spec { Variable A = number(\"a\", 1, 9); protected void input(Input in) { in.line(A); } }");
        write(folder.resolve("round/class/Trap.java"), trap());
        Cairn.run("build", folder.resolve("round"), "-o", folder.resolve("out"))
                .exits(2)
                .tells("class has a spec", "is not loaded");
        assertNotLoaded();
    }

    @Test
    void aPluginsFolderLeavesOutTheClassThatIsJudged() throws IOException {
        Path plugin = folder.resolve("plugin");
        write(
                plugin.resolve("Mine.java"),
                "import cairn.api.*; public class Mine implements Plugin { public void register(Registry registry) {} }");
        write(plugin.resolve("class/ann/Trap.java"), trap());
        write(plugin.resolve("class/bob/a.c"), RIGHT);
        Cairn.run("judge", bare("old"), plugin.resolve("class"), "--plugin", plugin)
                .prints("AC");
        assertNotLoaded();
    }

    @Test
    void aSpecInAZipIsNeverLoaded() throws IOException {
        needs("cc");
        Path zip =
                Fixtures.zip(folder.resolve("old.zip"), "Trap.java", trap(), "tests/1.in", "1\n", "tests/1.out", "2\n");
        Cairn.run("judge", zip, write(folder.resolve("right.c"), RIGHT))
                .exits(0)
                .tells("Trap.java is not used", "never from an archive");
        assertNotLoaded();
    }
}
