package cairn.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a second command takes from the cache, and each edit that must make it do the work again. */
class CachedBuildTest {
    private static final String WRONG = "solutions/wrong_answer/thrice.c";

    @TempDir
    Path folder;

    /** A statement for a spec's Java, or with {@code inC} a program, that leaves a letter each time that it runs. */
    private String trace(boolean inC) {
        String file = "\"" + folder.resolve("trace") + "\"";
        return inC
                ? "FILE *f = fopen(" + file + ", \"a\"); fputs(\"x\", f); fclose(f);"
                : "try (var f = new java.io.FileWriter(" + file
                        + ", true)) { f.write('x'); } catch (java.io.IOException e) { throw new Error(e); }";
    }

    private boolean hasRun() throws IOException {
        return Files.deleteIfExists(folder.resolve("trace"));
    }

    private Twice problem(String more) throws IOException {
        return Twice.in(
                folder,
                "test(\"mine\", (dice, out) -> { " + trace(false) + " out.line(1); out.line(dice.between(1, 100)); });"
                        + more);
    }

    @Test
    void unchangedTestsAreNotMadeAgainAndComeBackWhole() throws IOException {
        Twice twice = problem("automaticTests(6); subtask(\"all\", 100);").with("tests/crlf.in", "1\r\n9\r\n");
        Ran first = twice.build().exits(0).tells("repaired the layout");
        Map<String, String> built = Fixtures.contents(twice.out());
        assertTrue(hasRun());

        PathUtils.deleteDirectory(twice.out());
        assertEquals(first, twice.build());
        assertEquals(built, Fixtures.contents(twice.out()));
        twice.with(WRONG, Twice.printing("puts(\"0\");"))
                .with("editorial.md", "Easy.")
                .build()
                .exits(0);
        assertFalse(hasRun());
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tests/one.in               | 1/5/                                      |
            tests/two.in               | 1/5/                                      |
            tests/one.ans              | 2/4/6/                                    |
            samples/1.in               | 1/5/                                      |
            solutions/accepted/model.c | int puts(const char *); int main(void) { puts("1"); } |
            checker.c                  | int main(void) {}                         |
            Helper.java                | class Helper {}                           |
            generators/one.c           | int puts(const char *); int main(void) { puts("1\\n8"); } |
            README.md                  | text                                      | --seed=2
            README.md                  | text                                      | --limit=a=99
            README.md                  | text                                      | --c-flags=-O1
            """)
    void anyChangeThatCouldMatterMakesThemAgain(String file, String text, String option) throws IOException {
        Twice twice = problem("test(\"printed\", \"one\");")
                .with("generators/one.c", "int puts(const char *); int main(void) { puts(\"1\\n7\"); }");
        twice.build().exits(0);
        assertTrue(hasRun());
        twice.with(file, text.replace('/', '\n'))
                .run("build", "-o", twice.out(), option == null ? "--json" : option)
                .exits(0);
        assertTrue(hasRun());
    }

    @Test
    void aResourceThatIsReadLateCountsToo() throws IOException {
        Twice twice = Twice.in(
                folder, "test(\"mine\", (dice, out) -> { out.line(1); out.line(resource(\"/notes.txt\").strip()); });");
        twice.with("notes.txt", "5").build().exits(0);
        twice.with("notes.txt", "6").build().exits(0);
        assertEquals("12\n", twice.built("01-mine.out"));
    }

    @Test
    void aSolutionRunsAgainOnlyIfItOrTheTestsChangeOrItIsNamed() throws IOException {
        Twice twice = Twice.in(folder, "").with(WRONG, Twice.printing(trace(true) + "printf(\"%d\\n\", 3 * a);"));
        JsonObject first = twice.run("judge", "--no-sandbox", "--json").exits(0).json();
        assertTrue(hasRun());
        assertEquals(
                first.toString().replace("\"remembered\":false", "\"remembered\":true"),
                twice.run("judge", "--no-sandbox", "--json").exits(0).json().toString());
        twice.run("judge", "--no-sandbox").exits(0).prints("not run again: 2 unchanged solutions");
        assertFalse(hasRun());

        twice.run("judge", "--no-sandbox", twice.path().resolve(WRONG)).exits(1);
        assertTrue(hasRun());
        twice.run("judge", "--no-sandbox", "--time-limit", "2").exits(0);
        assertTrue(hasRun());
        twice.with("tests/two.in", "1\n5\n").run("judge", "--no-sandbox").exits(0);
        assertTrue(hasRun());
    }

    @Test
    void oneThatIsNotAsExpectedAlwaysRuns() throws IOException {
        Twice twice = Twice.in(folder, "").with(WRONG, Twice.printing(trace(true) + "printf(\"%d\\n\", 2 * a);"));
        for (int i = 0; i < 2; i++) {
            twice.run("judge", "--no-sandbox").exits(1).prints("NOT AS EXPECTED");
            assertTrue(hasRun());
        }
    }
}
